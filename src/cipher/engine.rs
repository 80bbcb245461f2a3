//! The one implementation of each cipher, for a phrase and for a file alike.
//!
//! The loops over bytes use no table and no branch, so the compiler vectorises
//! them, and `multiversion` picks the widest instructions that the processor has.

use multiversion::multiversion;

use super::{Cipher, Direction};

/// A cipher at work. It keeps its place in the key, so text may come in pieces.
#[derive(Debug)]
pub enum Engine {
    /// Steps forward: below 26 for letters, below 128 for other ASCII.
    Shift {
        letters: u8,
        others: u8,
    },
    Xor {
        key: Vec<u8>,
        place: usize,
    },
    Vigenere {
        shifts: Vec<u8>,
        place: usize,
    },
}

/// A short key is repeated to at least this length, to give the vector loop a long run.
const XOR_RUN: usize = 256;

impl Engine {
    pub fn new(cipher: &Cipher, direction: Direction) -> Self {
        // Going back by some steps is going forward by the rest of the circle.
        let forward = |shift: i64, circle: u8| {
            let steps = shift.rem_euclid(circle.into()) as u8;
            match direction {
                Direction::Encrypt => steps,
                Direction::Decrypt => (circle - steps) % circle,
            }
        };
        match cipher {
            &Cipher::Caesar { shift, letters_only } => Self::Shift {
                letters: forward(shift, 26),
                others: if letters_only { 0 } else { forward(shift, 128) },
            },
            Cipher::Not => Self::Xor { key: vec![0xff; XOR_RUN], place: 0 },
            Cipher::Xor(key) => {
                Self::Xor { key: key.0.repeat(XOR_RUN.div_ceil(key.0.len())), place: 0 }
            }
            Cipher::Vigenere(key) => Self::Vigenere {
                shifts: key.0.iter().map(|letter| forward((letter - b'a').into(), 26)).collect(),
                place: 0,
            },
        }
    }

    pub fn apply(&mut self, bytes: &mut [u8]) {
        match self {
            Self::Shift { letters, others } => shift_all(bytes, *letters, *others),
            Self::Xor { key, place } => *place = xor_all(bytes, key, *place),
            Self::Vigenere { shifts, place } => {
                for byte in bytes {
                    let uses_key = byte.is_ascii_alphabetic();
                    *byte = shift(*byte, shifts[*place], 0);
                    *place += usize::from(uses_key);
                    if *place == shifts.len() {
                        *place = 0;
                    }
                }
            }
        }
    }

    /// The bytes that are no letters but would be shifted onto one, where they
    /// collide with a real letter. Each is given once, in order of code.
    pub fn casualties(&self, bytes: &[u8]) -> Vec<u8> {
        match *self {
            Self::Shift { others, .. } if others != 0 && any_collides(bytes, others) => {
                (0..128).filter(|&byte| collides(byte, others) && bytes.contains(&byte)).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A letter's place in the alphabet from 0. Anything else gives 26 or more.
#[inline(always)]
fn alphabet_place(byte: u8) -> u8 {
    (byte | 0x20).wrapping_sub(b'a')
}

#[inline(always)]
fn shift(byte: u8, letters: u8, others: u8) -> u8 {
    let place = alphabet_place(byte);
    let wrap = if place >= 26 - letters { 26 } else { 0 };
    let as_letter = byte.wrapping_add(letters).wrapping_sub(wrap);
    let as_other = if byte < 128 { byte.wrapping_add(others) & 127 } else { byte };
    if place < 26 { as_letter } else { as_other }
}

#[inline(always)]
fn collides(byte: u8, others: u8) -> bool {
    let lands_on_letter = alphabet_place(byte.wrapping_add(others) & 127) < 26;
    (byte < 128) & (alphabet_place(byte) >= 26) & lands_on_letter
}

#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn shift_all(bytes: &mut [u8], letters: u8, others: u8) {
    for byte in bytes {
        *byte = shift(*byte, letters, others);
    }
}

#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn any_collides(bytes: &[u8], others: u8) -> bool {
    bytes.iter().fold(false, |found, &byte| found | collides(byte, others))
}

/// Starts at `place` in the key, and returns the place after the last byte.
#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn xor_all(mut bytes: &mut [u8], key: &[u8], mut place: usize) -> usize {
    while !bytes.is_empty() {
        let (run, rest) = bytes.split_at_mut(bytes.len().min(key.len() - place));
        for (byte, mask) in run.iter_mut().zip(&key[place..]) {
            *byte ^= mask;
        }
        place = (place + run.len()) % key.len();
        bytes = rest;
    }
    place
}
