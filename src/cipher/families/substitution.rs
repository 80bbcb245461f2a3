//! A whole alphabet that stands in for the plain one: other letters, numbers or symbols.

use std::collections::BTreeSet;

use crate::cipher::code_table::CodeTable;
use crate::cipher::engine::Engine;
use crate::cipher::english::{BIT, Spacing};
use crate::cipher::family::{Cipher, Family, Guess, KeyError, KeyForm, Keying, Kind, Secret};
use crate::cipher::search::alphabets::{self, Alphabet};
use crate::cipher::search::counts::LetterCounts;
use crate::cipher::search::{Puzzle, Stage};
use crate::cipher::shuffle::Scope;
use crate::cipher::tokens::read_pairs;

const MOST_GUESSES: usize = 200;

pub static SUBSTITUTION: Family = Family {
    name: "substitution",
    about: "Writes A to Z as the letters of its key, and then as those that the key lacks. \
        A key such as 17=e,4=t says what each number or symbol stands for.",
    example: "encrypt substitution Hello --key zebras",
    kind: Kind::Replacement,
    keying: Keying::Keyed(KeyForm {
        rule: "a keyword or a whole alphabet, of the letters A to Z only, or pairs such as \
            `17=e,4=t` with no symbol twice",
        is_bytes: false,
        read,
    }),
    scopes: &[],
    search,
};

fn read(key: &[u8], _: Scope) -> Result<Cipher, KeyError> {
    if !key.iter().all(u8::is_ascii_alphabetic) {
        return pairs(&String::from_utf8_lossy(key)).map(in_tokens).ok_or(KeyError::AgainstRule);
    }
    let key = key.to_ascii_lowercase();
    // Twenty-six letters with only a slip or two among them were meant as an alphabet.
    let missing: Vec<u8> = (b'a'..=b'z').filter(|letter| !key.contains(letter)).collect();
    let twice = (0..key.len()).find(|&at| key[..at].contains(&key[at]));
    if let (26, 1..=2, Some(at)) = (key.len(), missing.len(), twice) {
        return Err(KeyError::Repeats { twice: key[at].into(), missing: missing[0].into() });
    }
    let mut letters = Vec::new();
    for letter in key.into_iter().chain(missing) {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    Ok(substitution(letters))
}

/// `letters` holds the encrypted form of each of a to z.
fn substitution(letters: Vec<u8>) -> Cipher {
    let engine = Engine::for_letters(|plain| letters[usize::from(plain)] - b'a');
    Cipher::replacing(&SUBSTITUTION, Secret::Text(letters), engine)
}

/// The tokens of a key such as `17=e,4=_`, each with its plain character. `_` is a space.
fn pairs(key: &str) -> Option<Vec<(String, u8)>> {
    let mut seen = BTreeSet::new();
    let pair = |(token, plain): (String, String)| match plain.as_bytes() {
        _ if !seen.insert(token.clone()) => None,
        b"_" => Some((token, b' ')),
        &[plain] => Some((token, plain)),
        _ => None,
    };
    read_pairs(key).filter(|pairs| !pairs.is_empty())?.into_iter().map(pair).collect()
}

pub fn in_tokens(mut pairs: Vec<(String, u8)>) -> Cipher {
    pairs.sort_by_key(|&(_, plain)| (!plain.is_ascii_alphabetic(), plain.to_ascii_lowercase()));
    let written = |(token, plain): &(String, u8)| match plain {
        b' ' => format!("{token}=_"),
        _ => format!("{token}={}", char::from(plain.to_ascii_lowercase())),
    };
    let key = pairs.iter().map(written).collect::<Vec<_>>().join(",");
    Cipher::encoding(&SUBSTITUTION, CodeTable::new(pairs, "in the key")).with_key(key)
}

/// The one key that decrypts as the tokens of `outer` and then the alphabet of `inner` do.
pub fn merged(outer: &Cipher, inner: &Cipher) -> Option<Cipher> {
    let through_inner =
        |(token, plain): (String, u8)| Some((token, *inner.decrypt(&[plain]).ok()?.first()?));
    let pairs: Vec<_> =
        pairs(outer.key_text())?.into_iter().map(through_inner).collect::<Option<_>>()?;
    let can_be_written =
        |&(_, plain): &(String, u8)| plain.is_ascii_alphabetic() || b" ?".contains(&plain);
    pairs.iter().all(can_be_written).then(|| in_tokens(pairs))
}

fn search(puzzle: &Puzzle) -> Vec<Guess> {
    let counts = LetterCounts::of(puzzle.sample.text);
    let kinds = counts.0.iter().filter(|&&count| count > 0).count() as u32;
    let least_cost = (8 + 3 * kinds) * BIT;
    if !puzzle.sample.has_enough_letters()
        || !puzzle.suits(LetterCounts::fit_one_alphabet)
        || least_cost > puzzle.most_key_cost
    {
        return Vec::new();
    }
    let spacing = match (puzzle.stage, Spacing::of(puzzle.sample.text)) {
        (Stage::Alphabets, spacing) => spacing,
        (Stage::LongKeys, Spacing::Words) => Spacing::Unspaced,
        _ => return Vec::new(),
    };
    let guess = |(alphabet, cost): (Alphabet, u32)| {
        let mut letters = vec![0; 26];
        for (letter, plain) in (b'a'..).zip(alphabet) {
            letters[usize::from(plain)] = letter;
        }
        substitution(letters).at_cost(5 * BIT + cost)
    };
    let mut alphabets = alphabets::likely(&puzzle.sample, spacing, puzzle.known);
    alphabets.truncate(MOST_GUESSES);
    let mut guesses: Vec<_> = alphabets.into_iter().map(guess).collect();
    if let Some(crib) = puzzle.crib
        && guesses.first().is_none_or(|best| !crib.is_in(&best.decrypt(puzzle.sample.text)))
    {
        let alphabets = alphabets::with_crib(&puzzle.sample, spacing, puzzle.known, crib);
        guesses.extend(alphabets.into_iter().map(guess));
    }
    guesses
}
