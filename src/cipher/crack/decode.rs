//! Takes off the encodings, which can be found without reading what is under them.
//!
//! Many encodings can read the same text. The plainest readings are kept, which are those
//! that cost the least as noise.

use super::any_alphabet;
use super::clues::Clues;
use super::findings::SCREENED_BYTES;
use super::peel::{LAYER_COST, Peeled};
use crate::cipher::english::{self, BIT};
use crate::cipher::families::FAMILIES;
use crate::cipher::families::bacon::BACON;
use crate::cipher::families::polybius::POLYBIUS;
use crate::cipher::families::reverse::REVERSE_WORDS;
use crate::cipher::family::{Cipher, Family, Guess, Kind, Secret};
use crate::cipher::search::counts::LetterCounts;
use crate::cipher::search::{Puzzle, Sample, Stage};

/// How many ordinary readings are searched, and how many that guess at the symbols.
const MOST_READINGS: usize = 3;
const MOST_GUESSED_READINGS: usize = 2;

/// A guess at the symbols must give at least this much text, and twice as much under another layer.
const LEAST_BYTES_GUESSED: usize = 4;

/// Another encoding is looked for under such a guess only in this much text.
const LEAST_BYTES_NESTED: usize = 24;

/// An encoding is looked for under ciphers whose keys cost less than this.
const MOST_OUTER_KEY_COST: u32 = 10 * BIT;

/// Every reading takes a pass over the whole text. So in a longer one than this, no cipher
/// over an encoding is looked for, and only the least random reading is followed.
const MOST_BYTES_EXPLORED: usize = 30_000;

/// The texts that are worth searching, out of `whole` and its decodings.
/// The plainest comes first. If the user named an encoding, it is the outermost.
pub fn readings<'a>(whole: Peeled<'a>, clues: &Clues) -> Vec<Peeled<'a>> {
    let encoding = clues.family.filter(|family| family.kind == Kind::Encoding);
    let mut found = if encoding.is_some() { whole.decoded(encoding) } else { vec![whole] };
    let mut next = 0;
    while let Some(outer) = found.get(next) {
        let mut inner = Vec::new();
        if outer.has_room_for(1) && (!outer.is_guessed() || outer.text.len() >= LEAST_BYTES_NESTED)
        {
            inner.extend(outer.decoded(None));
        }
        if outer.has_room_for(2) && !outer.is_guessed() {
            inner.extend(outer.decoded_under_cipher());
        }
        if outer.text.len() > MOST_BYTES_EXPLORED {
            inner.sort_by_key(Peeled::total_as_noise);
            inner.truncate(1);
        }
        add_new(&mut found, inner);
        next += 1;
    }
    // Tokens are looked for in the text as it was given, and in its plainest reading.
    found.sort_by_key(Peeled::total_as_noise);
    let mut as_tokens = Vec::new();
    for (rank, outer) in found.iter().enumerate() {
        if (rank == 0 || outer.layers.is_empty()) && outer.has_room_for(2) && !outer.is_guessed() {
            as_tokens.extend(outer.read_as_tokens(&found, clues));
        }
    }
    add_new(&mut found, as_tokens);

    plainest(found)
}

fn add_new<'a>(found: &mut Vec<Peeled<'a>>, readings: Vec<Peeled<'a>>) {
    for reading in readings {
        if found.iter().all(|known| known.text != reading.text) {
            found.push(reading);
        }
    }
}

/// Nearly any letters are base64 of something, but that something is far more random.
fn plainest(mut found: Vec<Peeled>) -> Vec<Peeled> {
    found.sort_by_key(Peeled::total_as_noise);
    let cost_of_first = |readings: &[Peeled]| readings.first().map_or(0, Peeled::total_as_noise);
    let is_near =
        |it: &Peeled, least| it.total_as_noise() <= least + least / 8 + u64::from(24 * BIT);
    // Guesses and ordinary readings keep different gaps, so their costs compare only roughly.
    let rough_least = cost_of_first(&found) * 5 / 4;
    let (mut guessed, mut ordinary): (Vec<_>, _) = found.into_iter().partition(Peeled::is_guessed);
    let least = cost_of_first(&guessed).min(rough_least);
    guessed.retain(|it| is_near(it, least));
    // A guess can rule out the text as it was given, but not an encoding that needs no guess.
    let least = cost_of_first(&ordinary);
    // English in capitals is base64 of something, and that can be plainer if it repeats itself.
    let english = ordinary.iter().find(|it| !it.layers.is_empty() && it.starts_like_english());
    let english = Vec::from_iter(english.cloned());
    ordinary.retain(|it| {
        is_near(it, if it.layers.is_empty() { least.min(rough_least) } else { least })
    });
    guessed.truncate(MOST_GUESSED_READINGS);
    ordinary.truncate(MOST_READINGS);
    add_new(&mut ordinary, english);
    ordinary.extend(guessed);
    ordinary.sort_by_key(Peeled::total_as_noise);
    ordinary
}

impl Peeled<'_> {
    /// This text under `outer`, if there is one, and then under `encoding`. `text` is what
    /// `outer` leaves.
    fn decoded_by(&self, outer: Option<&Guess>, text: &[u8], encoding: Guess) -> Option<Self> {
        let decoded = encoding.decrypt(text);
        // A wrong outer key must not pass by turning what it cannot read into gaps.
        let encodes_back =
            || essential_bytes(&encoding.cipher.encrypt(&decoded)).eq(essential_bytes(text));
        if decoded.is_empty() || decoded == text || (outer.is_some() && !encodes_back()) {
            return None;
        }
        let gaps_cost =
            if encoding.cipher.encodes_bytes() { cost_of_gaps(text, decoded.len()) } else { 0 };
        let cost = encoding.cost + gaps_cost + outer.map_or(0, |outer| outer.cost + LAYER_COST);
        let outer = outer.map(|outer| outer.cipher.clone());
        Some(self.under(outer.into_iter().chain([encoding.cipher]), cost, decoded))
    }

    /// What the encodings that can read this text make of it, or `only` one of them.
    pub fn decoded(&self, only: Option<&Family>) -> Vec<Self> {
        let puzzle = Puzzle::new(self.sample(), Stage::AllKeys);
        let guesses = match only {
            Some(named) => [named.usual_reading(), (named.search)(&puzzle)].concat(),
            None => Vec::from_iter(all_encodings().flat_map(|family| (family.search)(&puzzle))),
        };
        let readings = guesses.into_iter().filter_map(|it| self.decoded_by(None, &self.text, it));
        readings.filter(Self::is_plausible).collect()
    }

    /// The readings of this text as tokens, other than those that one of `known` has covered.
    fn read_as_tokens(&self, known: &[Self], clues: &Clues) -> Vec<Self> {
        let letters = |it: &Self| it.text.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        let covered: Vec<_> = known
            .iter()
            .filter(|it| it.layers.len() == self.layers.len() + 1)
            .map(letters)
            .collect();
        let guesses = any_alphabet::readings(self.sample().as_tokens(), &clues.known).into_iter();
        let readings = guesses.filter_map(|guess| self.decoded_by(None, &self.text, guess));
        readings.filter(|it| it.is_plausible() && !covered.contains(&letters(it))).collect()
    }

    fn starts_like_english(&self) -> bool {
        let start = self.sample().head(SCREENED_BYTES);
        english::rough_cost(start) < english::noise_cost(start)
    }

    /// Whether one of its encodings needed a guess at what the symbols mean.
    fn is_guessed(&self) -> bool {
        self.layers.iter().any(is_guess)
    }

    /// A wrong guess at the symbols tends to give the same few letters over and over. That
    /// would pass for a simple text, and crowd out the right reading.
    fn is_plausible(&self) -> bool {
        let Some((_, outer)) = self.layers.split_last().filter(|(last, _)| is_guess(last)) else {
            return true;
        };
        let counts = LetterCounts::of(self.sample().text);
        // An encoding of letters, such as `a1z26`, reads too many texts to build a guess on.
        outer.iter().all(|layer| !layer.is_encoding() || layer.encodes_bytes())
            && self.text.len() >= LEAST_BYTES_GUESSED * if outer.is_empty() { 1 } else { 2 }
            && counts.coincidence() < 0.1 + 1.5 / f64::from(counts.total().max(1))
    }

    /// Whether this reading of a text is about as likely as the `other`.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.is_guessed() && self.total_as_noise() <= other.total_as_noise() + u64::from(40 * BIT)
    }

    /// The two best decodings under a simple cipher, if they make more sense than this does.
    fn decoded_under_cipher(&self) -> Vec<Self> {
        // An encoding has few kinds of character, or no spaces. Prose is not worth the time.
        let kinds = (0..=255).filter(|byte| self.sample().text.contains(byte)).count();
        let spaces = self.text.iter().filter(|&&byte| byte == b' ').count();
        if self.text.len() > MOST_BYTES_EXPLORED || (kinds > 20 && spaces > 0) {
            return Vec::new();
        }
        let puzzle = Puzzle::new(self.sample(), Stage::AllKeys);
        let outer_ciphers = FAMILIES
            .iter()
            .filter(|family| family.kind != Kind::Encoding && ***family != REVERSE_WORDS)
            .flat_map(|family| (family.search)(&puzzle));
        // Over a square or over Bacon's bits, a simple cipher only changes the symbols.
        let has_fixed_symbols = |family: &&Family| ![&POLYBIUS, &BACON].contains(family);
        let encodings: Vec<_> =
            all_encodings().filter(has_fixed_symbols).flat_map(Family::usual_reading).collect();
        let decoded_under = |outer: Guess| {
            let text = outer.decrypt(&self.text);
            let decoded = |encoding: &Guess| self.decoded_by(Some(&outer), &text, encoding.clone());
            let is_needed = |inner: &Self| {
                let encoding = &inner.layers[inner.layers.len() - 1];
                let puzzle = Puzzle::new(Sample::of(&text), Stage::AllKeys);
                // Where either order gives the same text, the encoding is the outer layer.
                let other_way = outer.decrypt(&encoding.decrypt(&self.text).unwrap_or_default());
                other_way != *inner.text && !(encoding.family.search)(&puzzle).is_empty()
            };
            encodings.iter().filter_map(decoded).filter(is_needed).collect::<Vec<_>>()
        };
        let mut found: Vec<_> = outer_ciphers
            .filter(|guess| guess.cost < MOST_OUTER_KEY_COST)
            .flat_map(decoded_under)
            .filter(|inner| inner.total_as_noise() < self.total_as_noise())
            .collect();
        found.sort_by_key(Self::total_as_noise);
        found.dedup_by(|a, b| a.text == b.text);
        found.truncate(2);
        found
    }
}

/// The cost of the irregular gaps in an encoded `text` of so many `bytes`. Hex and its like
/// skip all gaps. If that were free, they would seem the plainest reading of any digits, even
/// of those whose gaps mark letters and words.
fn cost_of_gaps(text: &[u8], bytes: usize) -> u32 {
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || b",-:;".contains(byte);
    let start = &text[..text.len().min(MOST_BYTES_EXPLORED)];
    let (gaps, groups): (Vec<&[u8]>, Vec<_>) =
        start.chunk_by(|a, b| is_gap(a) == is_gap(b)).partition(|run| is_gap(&run[0]));
    let gaps = Vec::from_iter(gaps.into_iter().filter(|gap| !gap.contains(&b'\n')));
    let gap_changes = gaps.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let is_group_a_byte = groups.len() == bytes || start.len() < text.len();
    let size_changes = groups.windows(2).filter(|pair| pair[0].len() != pair[1].len()).count();
    // Lines of uneven length mark words or sentences, and were not just wrapped.
    let lines = start.split(|&byte| byte == b'\n');
    let lines = Vec::from_iter(lines.map(|line| line.split(is_gap).count()));
    let line_changes = lines.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let changes = gap_changes + 2 * line_changes + if is_group_a_byte { 0 } else { size_changes };
    changes.saturating_sub(2) as u32 * 2 * BIT
}

/// Whether `layer` is an encoding whose symbols had to be guessed.
pub fn is_guess(layer: &Cipher) -> bool {
    layer.is_encoding() && layer.secret != Secret::None
}

fn all_encodings() -> impl Iterator<Item = &'static Family> {
    FAMILIES.into_iter().filter(|family| family.kind == Kind::Encoding)
}

/// An encoded text without its gaps, padding and letter case, which vary between writers.
fn essential_bytes(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| !b" \r\n,:-/=".contains(byte)).map(u8::to_ascii_lowercase)
}
