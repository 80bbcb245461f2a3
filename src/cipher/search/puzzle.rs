//! A text to be cracked, as a search is given it.

use crate::cipher::english::{GAP, Symbol, symbol};
use crate::cipher::shuffle::Scope;

/// Trying a key of a transposition takes the whole text, so it must not be longer than this.
pub const MOST_BYTES_TRANSPOSED: usize = 20_000;

/// A longer text is judged on this much of it.
const SAMPLE_BYTES: usize = 10_000;

/// The steps in which the start of a sample is looked for.
const STRETCH: usize = 400;

/// For each letter of the encrypted text, the plain letter if the user knows it.
/// Both are places from 0 to 25.
pub type KnownLetters = [Option<u8>; 26];

pub const NOTHING_KNOWN: KnownLetters = [None; 26];

/// The cheap searches all have their turn before the dear ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Where there are few enough keys to try them all.
    Listing,
    ShortKeys,
    Alphabets,
    /// Long keys, and spaces that mislead.
    LongShots,
}

impl Wave {
    pub const ALL: [Self; 4] = [Self::Listing, Self::ShortKeys, Self::Alphabets, Self::LongShots];
}

pub struct Puzzle<'a> {
    pub sample: Sample<'a>,
    pub wave: Wave,
    /// A key that costs more than this cannot beat what has been found.
    pub allowance: u32,
    pub known: &'a KnownLetters,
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
    /// The start of a short text. In a long one, where it is first varied enough to be prose.
    pub fn of(whole: &[u8]) -> Self {
        let skipped = whole.chunks(STRETCH).position(is_varied).unwrap_or(0) * STRETCH;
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

    pub fn head(&self, bytes: usize) -> &'a [u8] {
        head(self.text, bytes)
    }

    /// The symbols that a transposition would move, for each scope that differs from the
    /// last. There are none if the text is too long for a key to be tried on it.
    pub fn movable_symbols(&self) -> Vec<(Scope, Vec<Symbol>)> {
        if self.whole.len() > MOST_BYTES_TRANSPOSED || !self.is_lettered() {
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
    pub fn is_lettered(&self) -> bool {
        let letters = self.text.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        letters > 0 && 3 * letters >= self.text.len()
    }
}

/// A row of dashes or of zeros repeats itself, and still does under a key that repeats.
fn is_varied(stretch: &[u8]) -> bool {
    const LONGEST_PERIOD: usize = 40;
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
    pub fn new(sample: Sample<'a>, wave: Wave) -> Self {
        Self { sample, wave, allowance: u32::MAX, known: &NOTHING_KNOWN }
    }

    /// A search that lists all its keys in the first wave, and has none after it.
    pub fn listing<Keys: IntoIterator>(&self, keys: impl FnOnce() -> Keys) -> Vec<Keys::Item> {
        if self.wave == Wave::Listing { keys().into_iter().collect() } else { Vec::new() }
    }
}
