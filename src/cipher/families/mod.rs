//! The catalogue. To add a cipher, give it a file here and an entry in [`FAMILIES`].
//! Help, completion, refusals and the cracker all read that.

pub mod affine;
mod base64;
pub mod caesar;
pub mod grid;
mod morse;
mod numbers;
pub mod railfence;
pub mod reverse;
mod rot47;
pub mod substitution;
pub mod vigenere;
pub mod xor;

use super::family::Family;

/// Where two give the same text at the same cost, `crack` names the earlier.
pub static FAMILIES: [&Family; 19] = [
    &caesar::CAESAR,
    &caesar::ROT13,
    &xor::NOT,
    &xor::XOR,
    &vigenere::VIGENERE,
    &affine::ATBASH,
    &affine::AFFINE,
    &substitution::SUBSTITUTION,
    &rot47::ROT47,
    &reverse::REVERSE,
    &railfence::RAILFENCE,
    &grid::COLUMNAR,
    &grid::BLOCK,
    &base64::BASE64,
    &numbers::HEX,
    &numbers::BINARY,
    &numbers::DECIMAL,
    &numbers::A1Z26,
    &morse::MORSE,
];

#[cfg(test)]
pub mod tests;
