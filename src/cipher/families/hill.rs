//! Hill's cipher: each group of two or three letters is multiplied by a matrix.

use crate::cipher::english::{BIT, RANDOM_LETTER, Spacing};
use crate::cipher::family::{Cipher, Family, Guess, KeyError, KeyForm, Keying, Kind};
use crate::cipher::letter_groups::GroupCipher;
use crate::cipher::matrix::Matrix;
use crate::cipher::search::counts::LetterCounts;
use crate::cipher::search::{Puzzle, Stage, key_cost, matrices, shifts};

/// A key is looked for only in a text with this many letters for each of its entries.
const LEAST_LETTERS_PER_ENTRY: usize = 4;

pub static HILL: Family = Family {
    name: "hill",
    about: "Multiplies each two or three letters by its key, a matrix that is given row by row. \
        X fills the last group.",
    example: "encrypt hill Help --key 3,3,2,5",
    kind: Kind::LetterGroups,
    keying: Keying::Keyed(KeyForm {
        rule: "four or nine letters, or numbers with commas, that make a matrix whose \
            determinant is odd and no multiple of 13",
        is_bytes: false,
        read: |key, _| read(key).ok_or(KeyError::AgainstRule),
    }),
    scopes: &[],
    search,
};

fn read(key: &[u8]) -> Option<Cipher> {
    let number = |text: &str| Some(text.trim().parse::<i64>().ok()?.rem_euclid(26) as u8);
    let entries = if key.iter().all(u8::is_ascii_alphabetic) {
        Spacing::Unspaced.symbols(key)
    } else {
        str::from_utf8(key).ok()?.split(',').map(number).collect::<Option<_>>()?
    };
    let matrix = Matrix::new(entries)?;
    let cipher = GroupCipher::Hill { inverse: matrix.inverse()?, key: matrix };
    Some(Cipher::grouping(&HILL, key.to_vec(), cipher))
}

/// The key is shown as a word if it spells one, and otherwise as numbers.
fn guess(key: Matrix) -> Option<Guess> {
    let word = shifts::as_word(&key.entries);
    let cost = key_cost::of_letters(&word);
    let numbers: Vec<_> = key.entries.iter().map(u8::to_string).collect();
    let is_word = cost + 2 * BIT < word.len() as u32 * RANDOM_LETTER;
    Some(
        read(&if is_word { word } else { numbers.join(",").into_bytes() })?
            .at_cost(10 * BIT + cost),
    )
}

fn search(puzzle: &Puzzle) -> Vec<Guess> {
    if puzzle.stage != Stage::RareCiphers
        || !puzzle.sample.is_for_letter_groups()
        || !puzzle.suits(LetterCounts::fit_several_alphabets)
    {
        return Vec::new();
    }
    let letters = Spacing::Unspaced.symbols(puzzle.sample.whole);
    let sizes = [2, 3].into_iter().filter(|&size| {
        letters.len().is_multiple_of(size)
            && letters.len() >= size * size * LEAST_LETTERS_PER_ENTRY
            && (size * size) as u32 * RANDOM_LETTER < puzzle.most_key_cost
    });
    sizes.flat_map(|size| matrices::likely_keys(&letters, size)).filter_map(guess).collect()
}
