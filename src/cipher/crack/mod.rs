//! Finds the cipher and the key of an English text.
//!
//! Each key is an explanation of the text, and its cost is the bits needed to
//! state the key plus the bits needed to state what it decrypts to. So a long
//! key must earn its length, and different ciphers can be compared. A confidence
//! is an explanation's share of the probability, "not English" being one of them.

mod english;
mod ngram;
mod vigenere;

use english::{ENGLISH, RANDOM_LETTER, cost_as_noise};
use ngram::BIT;

use super::{Cipher, Direction, Family, Key};

const SAMPLE_BYTES: usize = 400;
const MOST_CANDIDATES: usize = 5;

/// Stating that the text is not English.
const NOISE_COST: u32 = 4 * BIT;

/// Explanations this much dearer than the best add nothing to any confidence.
const NEGLIGIBLE: u32 = 40 * BIT;

/// What one unit of cost does to a probability. It is a little above 2^(−1/8),
/// because real English is less predictable than the table believes.
const ODDS_PER_UNIT: f64 = 0.928;

#[derive(Debug)]
pub struct Candidate {
    pub cipher: Cipher,
    pub confidence: f64,
}

#[derive(Debug)]
pub struct Cracked {
    /// Best first, no two with the same plain text.
    pub candidates: Vec<Candidate>,
    pub reads_as_english: bool,
    /// How many bytes were judged, if not all.
    pub sampled: Option<usize>,
}

struct Explanation {
    cipher: Cipher,
    plain: Vec<u8>,
    cost: u32,
}

pub fn crack(text: &[u8], only: Option<Family>) -> Cracked {
    let (skipped, sample) = sample(text);
    let families = only
        .map_or(vec![Family::Caesar, Family::Not, Family::Xor, Family::Vigenere], |family| {
            vec![family]
        });
    let mut explanations: Vec<_> = families
        .into_iter()
        .flat_map(|family| keys(family, sample))
        .filter_map(|(cipher, key_cost)| explain(sample, cipher, key_cost))
        .collect();
    explanations.sort_by_key(|explanation| explanation.cost);

    let noise = NOISE_COST + cost_as_noise(sample);
    let cheapest = explanations.first().map_or(noise, |best| best.cost.min(noise));
    let weight = |cost: u32| match cost - cheapest {
        excess @ ..NEGLIGIBLE => (0..excess).fold(1.0, |weight, _| weight * ODDS_PER_UNIT),
        _ => 0.0,
    };
    let total = explanations.iter().fold(weight(noise), |total, each| total + weight(each.cost));

    let mut candidates: Vec<Candidate> = Vec::new();
    let mut place_of = std::collections::BTreeMap::new();
    for Explanation { cipher, plain, cost } in explanations {
        if candidates.len() >= MOST_CANDIDATES && weight(cost) == 0.0 {
            break;
        }
        // Keys that give the same text pool their chances, under the simplest of them.
        let place = *place_of.entry(plain).or_insert_with(|| {
            candidates.push(Candidate { cipher: rewound(cipher, skipped), confidence: 0.0 });
            candidates.len() - 1
        });
        candidates[place].confidence += weight(cost) / total;
    }
    candidates.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    candidates.truncate(MOST_CANDIDATES);
    Cracked {
        reads_as_english: candidates
            .first()
            .is_some_and(|best| best.confidence > weight(noise) / total),
        sampled: (sample.len() < text.len()).then_some(sample.len()),
        candidates,
    }
}

/// The first stretch that is varied enough to be prose, and all that precedes it.
fn sample(text: &[u8]) -> (&[u8], &[u8]) {
    let from = |start: usize| &text[start..text.len().min(start + SAMPLE_BYTES)];
    let sameness = |&start: &usize| {
        let changes =
            from(start).windows(3).filter(|run| run[0] != run[1] && run[0] != run[2]).count();
        (SAMPLE_BYTES * 3 / 4).saturating_sub(changes)
    };
    let start = (0..text.len()).step_by(SAMPLE_BYTES).min_by_key(sameness).unwrap_or(0);
    (&text[..start], from(start))
}

/// Turns a key that fits the sample into one that fits the text from its start.
fn rewound(mut cipher: Cipher, skipped: &[u8]) -> Cipher {
    if let Cipher::Vigenere(Key(key)) = &mut cipher {
        let used = skipped.iter().filter(|byte| byte.is_ascii_alphabetic()).count() % key.len();
        key.rotate_right(used);
    }
    cipher
}

/// The keys worth trying, each with its cost: the less likely a person is to pick it, the more.
fn keys(family: Family, sample: &[u8]) -> Vec<(Cipher, u32)> {
    let caesar = |shift, letters_only| Cipher::Caesar { shift, letters_only };
    match family {
        Family::Caesar => {
            let textbook = (0..26).map(|shift| (caesar(shift, true), RANDOM_LETTER));
            // Letters repeat after 26 and the rest after 128, so there are 1,664 shifts.
            let full = (1..=832).flat_map(|shift| [shift, -shift]).map(|shift| {
                let bits = match shift {
                    1..=25 => 6,
                    -25..=127 => 10,
                    _ => 16,
                };
                (caesar(shift, false), bits * BIT)
            });
            textbook.chain(full).collect()
        }
        Family::Rot13 => vec![(Cipher::ROT13, 0)],
        Family::Not => vec![(Cipher::Not, 3 * BIT)],
        Family::Xor => (1..=255).map(|byte| (Cipher::Xor(Key(vec![byte])), 10 * BIT)).collect(),
        Family::Vigenere => {
            let letters = sample.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
            (1..=vigenere::LONGEST_KEY.min(letters))
                .flat_map(|length| vigenere::likely_keys(sample, length))
                .map(|key| {
                    let as_word = ENGLISH.word_cost(&key);
                    let cost = 5 * BIT + as_word.min(key.len() as u32 * RANDOM_LETTER);
                    (Cipher::Vigenere(Key(key)), cost)
                })
                .collect()
        }
    }
}

/// `None` if the key leaves no letter at all.
fn explain(sample: &[u8], cipher: Cipher, key_cost: u32) -> Option<Explanation> {
    let plain = cipher.apply(Direction::Decrypt, sample);
    // Caesar never turns a letter into something else, so such bytes speak against the key.
    let impossible =
        |(before, after): &(&u8, &u8)| before.is_ascii_alphabetic() && !after.is_ascii_alphabetic();
    let objections = match cipher {
        Cipher::Caesar { .. } => plain.iter().zip(sample).filter(impossible).count() as u32,
        _ => 0,
    };
    let cost = key_cost + ENGLISH.cost(&plain) + objections * 16 * BIT;
    plain.iter().any(u8::is_ascii_alphabetic).then_some(Explanation { cipher, plain, cost })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Stream;

    const PLAIN: &str =
        "Meet me behind the library after lunch, and bring the answers to the second problem.";

    #[track_caller]
    fn recovers(plain: &str, cipher: &Cipher) {
        let cracked = crack(&cipher.apply(Direction::Encrypt, plain.as_bytes()), None);
        assert_eq!(&cracked.candidates[0].cipher, cipher);
        assert!(cracked.reads_as_english && cracked.candidates[0].confidence > 0.9, "{cracked:?}");
    }

    #[test]
    fn finds_every_kind_of_cipher_unaided() {
        for shift in 0..26 {
            recovers(PLAIN, &Cipher::Caesar { shift, letters_only: true });
        }
        for shift in [1, 3, -4, 27, 100, 700] {
            recovers(PLAIN, &Cipher::Caesar { shift, letters_only: false });
        }
        recovers(PLAIN, &Cipher::Not);
        for key in [1, b' ', b'K', 0x80] {
            recovers(PLAIN, &Cipher::xor(&[key]).unwrap());
        }
        for key in ["qz", "lemon", "xkcdwvut", "thunderstorm"] {
            recovers(PLAIN, &Cipher::vigenere(key.as_bytes()).unwrap());
        }
    }

    #[test]
    fn reads_text_with_no_spaces() {
        let plain = PLAIN.replace([' ', ',', '.'], "").to_uppercase();
        recovers(&plain, &Cipher::vigenere(b"lemon").unwrap());
    }

    #[test]
    fn a_sample_from_the_middle_gives_the_key_for_the_start() {
        let plain = format!("Dear{}{}", "=".repeat(1000), PLAIN.repeat(100));
        recovers(&plain, &Cipher::vigenere(b"lemon").unwrap());
    }

    #[test]
    fn noise_does_not_read_as_english() {
        let mut dice = Stream::new(1).dice();
        for bytes in [0..=255, 97..=122, 32..=126, 48..=57, 97..=97] {
            let noise: Vec<u8> = (0..60).map(|_| dice.roll(bytes.clone()) as u8).collect();
            let cracked = crack(&noise, None);
            assert!(!cracked.reads_as_english, "{bytes:?}");
            assert!(cracked.candidates.iter().all(|candidate| candidate.confidence < 0.05));
        }
    }

    #[test]
    fn the_table_is_under_64_kb() {
        assert!(include_bytes!("english.bin").len() <= 64_000);
    }
}
