//! The phrases that are put through a program, along the routes that the sample found.

use super::attempt::Attempt;
use super::samples::{Cipher, SAMPLE, Samples};
use crate::check::drive::{Arrival, Driver};

/// Every letter, in phrases short enough for a beginner's buffer.
const LETTERS: [&str; 8] =
    ["lazydog", "quickfox", "jumpvest", "brownhat", "LAZYDOG", "QUICKFOX", "JUMPVEST", "BROWNHAT"];
/// One for each of those, for a program that asks. Each takes a letter just past `z`.
const SHIFTS: [i64; 8] = [2, 3, 14, 25, 1, 10, 7, 13];
/// Every digit and mark but `~`, and last some with spaces.
const SYMBOLS: [&str; 6] = ["#7,(3%0*", "+9/<1$&4", ":@5)[2.=", "^`{8-6;?", "]_|>\"'!\\}", SPACED];
const MIXED: [&str; 4] = ["QUICKfox", "WaltZ_07", "#JUMP{9}", SPACED];
const SPACED: &str = "#% (+ :<";

/// A list is empty if no rule of the assignment needs it, or if its cipher was not found.
pub struct Recorded {
    pub samples: Samples,
    pub letters: Vec<Attempt>,
    pub symbols: Vec<Attempt>,
    /// Each also in debug mode, if that shows codes and the result itself cannot be read.
    pub flipped: Vec<(Attempt, Option<Attempt>)>,
    pub words: Vec<(Cipher, Attempt)>,
    /// A phrase is encrypted, and then the program's own result is decrypted, if that can be done.
    pub round_trips: Vec<(Attempt, Option<Attempt>)>,
}

impl Recorded {
    pub fn new(driver: &mut Driver, samples: Samples, rules: &[&str]) -> Self {
        let (usual, half) = (samples.usual_shift(), samples.good_half());
        let mut attempt = |rule: &str, model: Option<&Attempt>, phrase: &str, shift: i64| {
            driver.way.route =
                model.filter(|_| rule == "words" || rules.contains(&rule))?.run.route.clone();
            let run = driver.run(format!("{rule}: \"{phrase}\""));
            Some(Attempt::new(run, phrase, samples.version.shift.unwrap_or(shift)))
        };
        let [caesar, not, decrypting] =
            [Cipher::Caesar, Cipher::Not, Cipher::Decrypt].map(|it| samples.model(it));
        // This comes first, so that the program is known to take its prompts' replies.
        let three = format!(
            "{} {} {}",
            half.chars().rev().take(4).collect::<String>(),
            &half[..2],
            &half[1..]
        );
        let words = [(Cipher::Caesar, caesar), (Cipher::Not, not)].into_iter();
        let words = words
            .filter_map(|(cipher, model)| Some((cipher, attempt("words", model, &three, usual)?)))
            .collect();
        let letters = LETTERS
            .into_iter()
            .zip(SHIFTS)
            .filter_map(|it| attempt("letters", caesar, it.0, it.1))
            .collect();
        let symbols = SYMBOLS
            .iter()
            .filter_map(|it| attempt("symbols", caesar, &with_symbols(&samples, it)?, usual))
            .collect();

        let is_illegible =
            not.is_some_and(|it| !it.shows(&samples.expected(Cipher::Not, SAMPLE, 0), false));
        let by_codes = samples
            .samples_of(Cipher::Not)
            .into_iter()
            .find(|it| is_illegible && it.shows_codes(SAMPLE.as_bytes()));
        let flipped = MIXED
            .iter()
            .filter_map(|it| {
                Some((attempt("not", not, it, usual)?, attempt("not", by_codes, it, usual)))
            })
            .collect();

        let mut round_trips = Vec::new();
        for (phrase, shift) in
            [(&half[1..], usual), ("lazydog", 3), ("QUICKFOX", 10), ("jumpvest", 14)]
        {
            if let Some(encrypted) = attempt("decrypt", caesar, phrase, shift).filter(|it| {
                it.arrival != Arrival::Broke
                    || caesar.is_some_and(|model| model.arrival == it.arrival)
            }) {
                let secret = own_result(&samples, &encrypted);
                let is_typable =
                    secret.len() < 200 && secret.bytes().all(|byte| matches!(byte, b' '..=b'~'));
                let decrypted =
                    attempt("decrypt", decrypting.filter(|_| is_typable), &secret, shift);
                round_trips.push((encrypted, decrypted));
            }
        }
        Self { samples, letters, symbols, flipped, words, round_trips }
    }
}

/// Symbols that are kept need letters around them, to tell the result from the phrase. What a
/// shift should make of a code beyond the printable ones is anyone's guess.
fn with_symbols(samples: &Samples, symbols: &str) -> Option<String> {
    if samples.version.shifts_symbols {
        let stays_printable = |it: &char| (32..127).contains(&(*it as i64 + samples.usual_shift()));
        Some(symbols.chars().filter(stays_printable).collect()).filter(|it: &String| !it.is_empty())
    } else {
        let (start, end) = samples.good_half().split_at(3);
        Some(format!("{start}{symbols}{end}"))
    }
}

/// What the program made of a phrase or, if that cannot be read, what it should have.
pub fn own_result(samples: &Samples, encrypted: &Attempt) -> String {
    let shown =
        samples.model(Cipher::Caesar).and_then(|model| samples.slot(model)?.content(encrypted));
    let shift = encrypted.run.number_given.unwrap_or(samples.usual_shift());
    let secret = shown.unwrap_or_else(|| samples.shifted(&encrypted.phrase, shift));
    secret.trim_matches(|c: char| c.is_control() || c == ' ').to_owned()
}
