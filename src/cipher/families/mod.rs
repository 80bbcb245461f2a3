//! The catalogue. To add a cipher, give it a file here and an entry in [`FAMILIES`].
//! Help, completion, refusals and the cracker all read that.

pub mod affine;
mod ascii_shift;
pub mod bacon;
pub mod caesar;
pub mod grid;
mod hill;
mod morse;
mod numbers;
mod padding;
mod playfair;
pub mod polybius;
pub mod railfence;
pub mod reverse;
mod rfc4648;
pub mod substitution;
mod url;
pub mod vigenere;
pub mod xor;

use super::family::Family;

/// Where two give the same text at the same cost, `crack` names the earlier.
pub static FAMILIES: [&Family; 29] = [
    &caesar::CAESAR,
    &caesar::ROT13,
    &xor::NOT,
    &xor::XOR,
    &vigenere::VIGENERE,
    &affine::ATBASH,
    &affine::AFFINE,
    &substitution::SUBSTITUTION,
    &ascii_shift::ROT47,
    &ascii_shift::ASCII_SHIFT,
    &vigenere::BEAUFORT,
    &vigenere::AUTOKEY,
    &playfair::PLAYFAIR,
    &hill::HILL,
    &reverse::REVERSE,
    &reverse::REVERSE_WORDS,
    &railfence::RAILFENCE,
    &grid::COLUMNAR,
    &grid::BLOCK,
    &rfc4648::BASE64,
    &rfc4648::BASE32,
    &url::URL,
    &numbers::HEX,
    &numbers::BINARY,
    &numbers::DECIMAL,
    &numbers::A1Z26,
    &morse::MORSE,
    &polybius::POLYBIUS,
    &bacon::BACON,
];

#[cfg(test)]
pub mod tests;
