//! Turns costs into confidences. A confidence is an explanation's share of the
//! probability, with "this is not English" as one of the rivals.

use std::collections::BTreeSet;

use super::decode::is_guess;
use super::findings::{Explanation, Findings};
use super::merge::merged;
use super::part::Part;
use crate::cipher::english::{BIT, GAP, Symbol, symbol};
use crate::cipher::family::{Cipher, Secret, readable, undo};

const MOST_DECRYPTIONS: usize = 5;

/// An explanation that costs this much more than the best has a confidence of 0.
const NEGLIGIBLE: u64 = 48 * BIT as u64;

/// What one unit of cost does to a probability. It is above 2^(−1/8),
/// because real English is less predictable than the tables believe.
const ODDS_PER_UNIT: f64 = 0.935;

/// A letter is in doubt if the rivals that read it otherwise have this share.
const DOUBT: f64 = 0.03;

#[derive(Debug)]
pub struct Decryption<'a> {
    pub part: Part<'a>,
    /// Outermost first.
    pub layers: Vec<Cipher>,
    /// What the layers make of the part.
    pub plain: Vec<u8>,
    pub confidence: f64,
}

#[derive(Debug, Default)]
pub struct Cracked<'a> {
    /// Best first, no two with the same letters. Each has at least one layer.
    pub decryptions: Vec<Decryption<'a>>,
    /// What is left under the encodings, if nothing reads as English.
    pub unsolved: Option<Decryption<'a>>,
    /// For a to z in the best plain text, whether some other letter might belong there.
    pub doubtful: [bool; 26],
    /// How many bytes were judged, if not all.
    pub sampled: Option<usize>,
}

impl<'a> Decryption<'a> {
    fn new(part: Part<'a>, layers: Vec<Cipher>, confidence: f64) -> Self {
        Self { plain: undo(&layers, &part.text()), part, layers, confidence }
    }

    /// The plain text, within all that was plain already.
    pub fn answer(&self) -> Vec<u8> {
        self.part.replaced_by(&self.plain, &self.layers)
    }

    pub fn changes_nothing(&self) -> bool {
        changes_nothing(&self.layers)
    }
}

pub fn rank<'a>(findings: Findings<'a>, text: &'a [u8]) -> Cracked<'a> {
    let mut found = distinct(&findings);
    let (part, encodings) = match &findings.as_noise {
        Some(plainest) => (plainest.part.clone(), plainest.layers.clone()),
        None => (Part::all_of(text), Vec::new()),
    };
    // A text that is mostly plain stays as it is, though a few names in it look like noise.
    let mut as_noise = findings.cost_as_noise();
    let stands = |it: &Explanation| changes_nothing(&it.layers) && it.cost < it.cost_as_garbled;
    if part.is_under_half() && encodings.iter().all(is_guess) && found.iter().any(|it| stands(it.1))
    {
        found.retain(|(_, it)| stands(it) || it.cost < as_noise.min(it.cost_as_garbled));
        if stands(found[0].1) {
            as_noise = u64::MAX;
        }
    }
    let Some(&(best_plain, best)) = found.first() else {
        return Cracked {
            unsolved: Some(Decryption::new(part, encodings, 1.0)),
            ..Cracked::default()
        };
    };
    let not_english = as_noise.min(best.cost_as_garbled);
    let weight = |cost: u64| odds(cost - best.cost.min(not_english));
    let total = weight(not_english) + found.iter().map(|(_, it)| weight(it.cost)).sum::<f64>();

    let (mut decryptions, mut doubts) = (Vec::new(), [0.0; 26]);
    for (plain, Explanation { part, layers, cost, .. }) in found.iter().copied() {
        let confidence = weight(*cost) / total;
        if decryptions.len() < MOST_DECRYPTIONS {
            let part = if changes_nothing(layers) { Part::all_of(text) } else { part.clone() };
            let layers = merged(layers, &part.text());
            decryptions.push(Decryption::new(part, layers, confidence));
        }
        if *part == best.part {
            for letter in letters_read_otherwise(best_plain, plain) {
                doubts[usize::from(letter)] += confidence;
            }
        }
    }
    Cracked {
        decryptions,
        unsolved: (best.cost >= not_english)
            .then(|| Decryption::new(part, encodings, weight(not_english) / total)),
        doubtful: doubts.map(|doubt| doubt > DOUBT),
        sampled: findings.is_sampled.then_some(best_plain.len()),
    }
}

/// The explanations with their plain samples, cheapest first. Those with the same letters and
/// digits are one answer.
fn distinct<'f, 'a>(findings: &'f Findings<'a>) -> Vec<(&'f Vec<u8>, &'f Explanation<'a>)> {
    let mut found = Vec::from_iter(&findings.explanations);
    found.sort_by_key(|(_, explanation)| explanation.cost);
    let mut seen = BTreeSet::new();
    found.retain(|(plain, it)| seen.insert(letters(&it.part.replaced_by(plain, &[]))));
    if let Some(crib) = findings.crib.as_ref().filter(|_| findings.is_sampled) {
        found.truncate(MOST_DECRYPTIONS);
        found.retain(|(_, it)| {
            let plain = undo(&it.layers, &it.part.text());
            crib.is_in(&it.part.replaced_by(&readable(&it.layers, &plain), &[]))
        });
    }
    found
}

fn changes_nothing(layers: &[Cipher]) -> bool {
    matches!(layers, [only] if only.secret == Secret::Shift(0))
}

/// With its digits, and in small letters.
fn letters(text: &[u8]) -> Vec<u8> {
    text.iter().map(u8::to_ascii_lowercase).filter(u8::is_ascii_alphanumeric).collect()
}

/// Multiplied out, because `powi` may round differently from one platform to the next.
fn odds(extra_cost: u64) -> f64 {
    if extra_cost >= NEGLIGIBLE {
        return 0.0;
    }
    (0..extra_cost).fold(1.0, |odds, _| odds * ODDS_PER_UNIT)
}

/// The letters of `best` that `rival` has another letter in place of.
fn letters_read_otherwise(best: &[u8], rival: &[u8]) -> BTreeSet<Symbol> {
    let pairs = best.iter().zip(rival).map(|(&ours, &theirs)| (symbol(ours), symbol(theirs)));
    let differing = pairs.filter(|&(ours, theirs)| ours != theirs && ours.max(theirs) < GAP);
    differing.map(|(ours, _)| ours).collect()
}
