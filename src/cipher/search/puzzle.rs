//! A text to be cracked, as a search is given it.

use std::collections::BTreeSet;

use super::counts::LetterCounts;
use super::crib::Crib;
use crate::cipher::english::{GAP, Symbol, symbol, without_numbers};
use crate::cipher::shuffle::Scope;
use crate::cipher::tokens::{symbol_sets, visible_symbols};

/// Trying a key of a transposition takes the whole text, so it must not be longer than this.
pub const MOST_BYTES_TRANSPOSED: usize = 20_000;

/// A longer text is not read as numbers or symbols, because each way to do so takes a pass.
const MOST_BYTES_TOKENIZED: usize = 100_000;

/// A longer text is judged on this much of it.
const SAMPLE_BYTES: usize = 10_000;

/// A sample starts at a multiple of this many bytes.
const CHUNK_BYTES: usize = 400;

/// A text is checked for repeating itself after up to this many bytes.
const LONGEST_PERIOD: usize = 40;

/// For each letter of the encrypted text, the plain letter if the user knows it.
/// Both are places from 0 to 25.
pub type KnownLetters = [Option<u8>; 26];

pub const NOTHING_KNOWN: KnownLetters = [None; 26];

/// The searches run in stages, so that all the quick ones come before the slow ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Ciphers with so few keys that all are tried.
    AllKeys,
    ShortKeys,
    Alphabets,
    /// Playfair and Hill, and Beaufort and autokey on a short text.
    RareCiphers,
    /// Long keys, and texts whose spaces are not between their words.
    LongKeys,
}

impl Stage {
    pub const ALL: [Self; 5] =
        [Self::AllKeys, Self::ShortKeys, Self::Alphabets, Self::RareCiphers, Self::LongKeys];
}

pub struct Puzzle<'a> {
    pub sample: Sample<'a>,
    pub stage: Stage,
    /// A key that costs more than this cannot beat what has been found.
    pub most_key_cost: u32,
    pub known: &'a KnownLetters,
    pub crib: Option<&'a Crib>,
    /// Whether the user named this cipher.
    pub is_named: bool,
}

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub whole: &'a [u8],
    /// The part that is judged.
    pub text: &'a [u8],
    /// How many bytes come before that part, and how many of them are letters.
    pub skipped: usize,
    pub skipped_letters: usize,
}

/// Where the sample of a text starts. Finding that may take a pass over all of it.
#[derive(Clone, Copy)]
pub struct Excerpt {
    skipped: usize,
    skipped_letters: usize,
}

impl Excerpt {
    /// The sample starts at the first chunk that is varied enough to be prose.
    pub fn of(whole: &[u8]) -> Self {
        let skipped =
            whole.chunks_exact(CHUNK_BYTES).position(is_varied).unwrap_or(0) * CHUNK_BYTES;
        let letters = whole[..skipped].iter().filter(|byte| byte.is_ascii_alphabetic());
        Self { skipped, skipped_letters: letters.count() }
    }

    pub fn in_text(self, whole: &[u8]) -> Sample<'_> {
        let Self { skipped, skipped_letters } = self;
        Sample { whole, text: head(&whole[skipped..], SAMPLE_BYTES), skipped, skipped_letters }
    }
}

impl<'a> Sample<'a> {
    pub fn of(whole: &'a [u8]) -> Self {
        Excerpt::of(whole).in_text(whole)
    }

    /// The sample that starts where the text does.
    pub fn at_start(&self) -> Self {
        Excerpt { skipped: 0, skipped_letters: 0 }.in_text(self.whole)
    }

    /// The whole text, if it can be read as numbers or symbols, and otherwise nothing.
    pub fn as_tokens(&self) -> &'a str {
        if self.whole.len() > MOST_BYTES_TOKENIZED {
            return "";
        }
        str::from_utf8(self.whole).unwrap_or_default()
    }

    /// If the text is written in two or three symbols, the orders in which they could be
    /// a dot, a dash and a gap, or A, B and a gap.
    pub fn orders_of_two_or_three_symbols(&self) -> Vec<String> {
        const LEAST_SYMBOLS: usize = 12;
        let text = self.as_tokens();
        let mut orders = Vec::new();
        for set in symbol_sets(text, 3) {
            if visible_symbols(text).filter(|it| set.contains(it)).nth(LEAST_SYMBOLS - 1).is_none()
            {
                continue;
            }
            for first in &set {
                for second in set.iter().filter(|&second| second != first) {
                    let third = set.iter().find(|third| ![first, second].contains(third));
                    if third.is_none_or(|third| could_be_gap(third, text)) {
                        orders.push(format!("{first}{second}{}", third.unwrap_or(&"")));
                    }
                }
            }
        }
        orders
    }

    /// After how many bytes the sample repeats itself, if it does so from start to end.
    pub fn period(&self) -> Option<usize> {
        let text = self.text.trim_ascii_end();
        (1..=LONGEST_PERIOD.min(text.len() / 3))
            .find(|&period| text[period..] == text[..text.len() - period])
    }

    /// Whether a cipher of letter groups is worth trying. Each key takes the whole text.
    pub fn is_for_letter_groups(&self) -> bool {
        self.whole.len() <= MOST_BYTES_TRANSPOSED && self.has_enough_letters()
    }

    pub fn head(&self, bytes: usize) -> &'a [u8] {
        head(self.text, bytes)
    }

    /// The symbols that a transposition would move, for each scope that differs from the
    /// last. There are none if the text is too long for a key to be tried on it.
    pub fn movable_symbols(&self) -> Vec<(Scope, Vec<Symbol>)> {
        if self.whole.len() > MOST_BYTES_TRANSPOSED || !self.has_enough_letters() {
            return Vec::new();
        }
        let text = String::from_utf8_lossy(self.whole);
        let moved = |scope: Scope| {
            let moved = text.chars().filter(|&c| scope.moves(c));
            (scope, moved.map(|c| u8::try_from(c).map_or(GAP, symbol)).collect::<Vec<_>>())
        };
        let mut scopes = Scope::ALL.map(moved).to_vec();
        // With no marks in the text, the letters alone is the plainer way to say it.
        if scopes[1].1.len() == scopes[2].1.len() {
            scopes.remove(1);
        }
        scopes.dedup_by_key(|(_, symbols)| symbols.len());
        scopes
    }

    /// Whether there are enough letters in it for a cipher of letters to explain it.
    pub fn has_enough_letters(&self) -> bool {
        let has_one_in = |bytes: usize, text: &[u8]| {
            let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
            letters > 0 && bytes * letters >= text.len()
        };
        has_one_in(3, self.text) || has_one_in(2, &without_numbers(self.text).0)
    }
}

/// A gap comes in runs of at most two lengths: one between letters, and one between words.
/// A symbol that stands only at the ends of the text is a quote or a bullet.
fn could_be_gap(symbol: &str, text: &str) -> bool {
    let symbols = Vec::from_iter(visible_symbols(text));
    let runs = symbols.chunk_by(|a, b| a == b).filter(|run| run[0] == symbol);
    let is_inside =
        text.trim().trim_start_matches(symbol).trim_end_matches(symbol).contains(symbol);
    is_inside && BTreeSet::from_iter(runs.map(<[_]>::len)).len() <= 2
}

/// Whether a chunk is more than a row of dashes or zeros, even under a repeating key.
fn is_varied(stretch: &[u8]) -> bool {
    (1..=LONGEST_PERIOD.min(stretch.len())).all(|period| {
        let repeats = stretch.iter().zip(&stretch[period..]).filter(|(byte, later)| byte == later);
        3 * repeats.count() <= stretch.len()
    })
}

/// At most so many `bytes` from the start, cutting no character in two.
fn head(text: &[u8], bytes: usize) -> &[u8] {
    let is_inside = |at: &usize| text.get(*at).is_some_and(|byte| byte & 0xc0 == 0x80);
    let end = (bytes - 3..=bytes).rfind(|at| !is_inside(at)).unwrap_or(bytes);
    &text[..end.min(text.len())]
}

impl<'a> Puzzle<'a> {
    /// With nothing known, and nothing found yet.
    pub fn new(sample: Sample<'a>, stage: Stage) -> Self {
        Self {
            sample,
            stage,
            most_key_cost: u32::MAX,
            known: &NOTHING_KNOWN,
            crib: None,
            is_named: false,
        }
    }

    /// Whether the counts of the letters `fit` a cipher, or the user named it anyway.
    pub fn suits(&self, fit: fn(&LetterCounts) -> bool) -> bool {
        self.is_named || fit(&LetterCounts::of(self.sample.text))
    }

    /// The whole search of a cipher with few keys: all of them, in the first stage only.
    pub fn all_keys<Keys: IntoIterator>(&self, keys: impl FnOnce() -> Keys) -> Vec<Keys::Item> {
        if self.stage == Stage::AllKeys { keys().into_iter().collect() } else { Vec::new() }
    }
}
