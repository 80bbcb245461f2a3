//! Joins two layers that a person would call one cipher.
//!
//! The search reads tokens as arbitrary letters and then finds a substitution of those.
//! The answer should be one key that says what each token stands for.

use crate::cipher::families::polybius::{self, POLYBIUS};
use crate::cipher::families::substitution::{self, SUBSTITUTION};
use crate::cipher::family::{Cipher, Kind, undo};

/// `layers`, which decrypt `text`, with any such two made one.
pub fn merged(layers: &[Cipher], text: &[u8]) -> Vec<Cipher> {
    let is_table =
        |layer: &Cipher| layer.is_encoding() && [&SUBSTITUTION, &POLYBIUS].contains(&layer.family);
    let (Some(at), [.., inner]) = (layers.iter().rposition(is_table), layers) else {
        return layers.to_vec();
    };
    let outer = &layers[at];
    // A transposition between the two does not mind which letters it moves.
    let is_transposition = |layer: &Cipher| layer.family.kind == Kind::Transposition;
    let between = layers.get(at + 1..layers.len() - 1);
    let joined = if !between.is_some_and(|between| between.iter().all(is_transposition)) {
        None
    } else if *outer.family == SUBSTITUTION && inner.has_one_alphabet() && is_on_letters(inner) {
        substitution::merged(outer, inner)
    } else if *inner.family == SUBSTITUTION {
        polybius::merged(outer, inner, &undo(&layers[..at], text))
    } else {
        None
    };
    match joined {
        Some(joined) => [&layers[..at], &[joined], &layers[at + 1..layers.len() - 1]].concat(),
        None => layers.to_vec(),
    }
}

/// Whether `cipher` leaves alone the spaces and marks between the tokens.
fn is_on_letters(cipher: &Cipher) -> bool {
    cipher.encrypt(b" ,.") == b" ,."
}
