//! Playfair's cipher: each pair of letters is replaced by another pair from a square.

use crate::cipher::english::{BIT, Spacing};
use crate::cipher::family::{Cipher, Family, Guess, KeyError, KeyForm, Keying, Kind};
use crate::cipher::letter_groups::GroupCipher;
use crate::cipher::search::{Puzzle, Stage, key_cost, squares};
use crate::cipher::square::Square;

/// There are 24! squares that differ in what they do.
const RANDOM_SQUARE: u32 = 79 * BIT;

pub static PLAYFAIR: Family = Family {
    name: "playfair",
    about: "Replaces each pair of letters by another from a square of 5 by 5 that starts with \
        its key. J becomes I, and X fills a pair.",
    example: "encrypt playfair Hello --key monarchy",
    kind: Kind::LetterGroups,
    keying: Keying::Keyed(KeyForm {
        rule: "a keyword, a phrase or all 25 letters of the square, of the letters A to Z only",
        is_bytes: false,
        read: |key, _| Ok(playfair(Square::read(key).ok_or(KeyError::AgainstRule)?, key.to_vec())),
    }),
    scopes: &[],
    search,
};

fn playfair(square: Square, key: Vec<u8>) -> Cipher {
    Cipher::grouping(&PLAYFAIR, key, GroupCipher::Playfair(square))
}

fn search(puzzle: &Puzzle) -> Vec<Guess> {
    if puzzle.stage != Stage::RareCiphers || !puzzle.sample.is_for_letter_groups() {
        return Vec::new();
    }
    let letters = Spacing::Unspaced.symbols(puzzle.sample.whole);
    let guess = |key: Vec<u8>| {
        let cost = 10 * BIT + key_cost::of_letters(&key).min(RANDOM_SQUARE);
        Some(playfair(Square::read(&key)?, key).at_cost(cost))
    };
    let may_be_any_square = puzzle.most_key_cost > RANDOM_SQUARE;
    squares::likely_keys(&letters, may_be_any_square).into_iter().filter_map(guess).collect()
}
