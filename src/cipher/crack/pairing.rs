//! Two keyed ciphers, one over the other, where the outer key can be found alone.

use super::findings::Findings;
use super::part::Part;
use super::peel::Peeled;
use crate::cipher::families::substitution::SUBSTITUTION;
use crate::cipher::families::vigenere::VIGENERE;
use crate::cipher::families::{FAMILIES, affine, grid, railfence, vigenere};
use crate::cipher::family::{Family, Guess, Kind};
use crate::cipher::search::counts::{LetterCounts, repeats};
use crate::cipher::search::{MOST_BYTES_TRANSPOSED, Puzzle, Sample, Stage, shift_counts};

pub struct Pairing {
    /// The stage after which it is tried.
    pub after: Stage,
    /// Whether the two could give such counts of the letters.
    suits: fn(&LetterCounts) -> bool,
    outer: fn(&Sample) -> Option<Guess>,
    /// The families that are looked for under that, and the stages that find them.
    pub is_inner: fn(&Family) -> bool,
    pub stages: &'static [Stage],
}

pub static PAIRINGS: [Pairing; 6] = [
    // A transposition leaves the counts of the letters as they were.
    Pairing {
        after: Stage::ShortKeys,
        suits: LetterCounts::fit_one_alphabet,
        outer: |sample| Some(affine::by_counts(&LetterCounts::of(sample.text))),
        is_inner: is_transposition,
        stages: &[Stage::ShortKeys],
    },
    Pairing {
        after: Stage::Alphabets,
        suits: LetterCounts::fit_several_alphabets,
        outer: |sample| Some(vigenere::by_counts(sample)),
        is_inner: is_transposition,
        stages: &[Stage::ShortKeys],
    },
    Pairing {
        after: Stage::Alphabets,
        suits: LetterCounts::fit_several_alphabets,
        outer: vigenere::by_aligning_columns,
        is_inner: |family| [&affine::AFFINE, &SUBSTITUTION].contains(&family),
        stages: &[Stage::AllKeys, Stage::Alphabets, Stage::LongKeys],
    },
    // Under a transposition, the text may run backwards.
    Pairing {
        after: Stage::Alphabets,
        suits: LetterCounts::fit_english,
        outer: order_by_repeats,
        is_inner: is_transposition,
        stages: &[Stage::AllKeys],
    },
    Pairing {
        after: Stage::LongKeys,
        suits: |counts| counts.fit_one_alphabet() && !counts.fit_english(),
        outer: order_over_substitution,
        is_inner: |family| *family == SUBSTITUTION,
        stages: &[Stage::Alphabets, Stage::LongKeys],
    },
    Pairing {
        after: Stage::LongKeys,
        suits: LetterCounts::fit_several_alphabets,
        outer: order_over_vigenere,
        is_inner: |family| *family == VIGENERE,
        stages: &[Stage::ShortKeys],
    },
];

impl Pairing {
    /// What is under the outer cipher, if `peeled` could have one.
    pub fn peel<'a>(&self, peeled: &Peeled<'a>) -> Option<Peeled<'a>> {
        let sample = peeled.sample();
        let is_fitting = (self.suits)(&LetterCounts::of(sample.text));
        if !is_fitting || !peeled.has_room_for(2) || !sample.has_enough_letters() {
            return None;
        }
        peeled.under_cipher((self.outer)(&sample)?)
    }
}

fn is_transposition(family: &Family) -> bool {
    family.kind == Kind::Transposition
}

/// The transposition that brings back the most repeats, if it brings back many.
fn order_by_repeats(sample: &Sample) -> Option<Guess> {
    const LEAST_BYTES: usize = 150;
    if !(LEAST_BYTES..=MOST_BYTES_TRANSPOSED).contains(&sample.whole.len()) {
        return None;
    }
    let repeats_under = |guess: &Guess| repeats(&guess.decrypt(sample.whole));
    let mut guesses = railfence::keys(sample, 0);
    guesses.extend(grid::by_repeats(sample));
    let best = guesses.into_iter().max_by_key(repeats_under)?;
    (repeats_under(&best) > repeats(sample.whole) * 5 / 4).then_some(best)
}

/// The repeats give an order that is nearly right. That is enough to find most of the
/// alphabet, and then the words give the order exactly.
fn order_over_substitution(sample: &Sample) -> Option<Guess> {
    let mut letters = order_by_repeats(sample)?.decrypt(sample.whole);
    letters.retain(u8::is_ascii_alphabetic);
    let alphabets = (SUBSTITUTION.search)(&Puzzle::new(Sample::of(&letters), Stage::Alphabets));
    order_by_words(&alphabets.first()?.decrypt(sample.whole))
}

fn order_over_vigenere(sample: &Sample) -> Option<Guess> {
    if sample.whole.len() > MOST_BYTES_TRANSPOSED {
        return None;
    }
    order_by_words(&shift_counts::unshifted_in_strips(sample.whole, grid::LONGEST_SHORT_KEY)?)
}

/// The transposition that makes the best English of `text`.
fn order_by_words(text: &[u8]) -> Option<Guess> {
    let (peeled, mut findings) = (Peeled::nothing_from(Part::all_of(text)), Findings::default());
    let puzzle = Puzzle::new(peeled.sample(), Stage::ShortKeys);
    for family in FAMILIES.into_iter().filter(|family| is_transposition(family)) {
        findings.consider(&peeled, (family.search)(&puzzle));
    }
    let best = findings.best()?;
    Some(best.layers[0].clone().at_cost(best.key_cost))
}
