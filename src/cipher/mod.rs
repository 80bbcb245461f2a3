//! Classroom ciphers on bytes, and the means to break them. None protects anything.

mod crack;
mod engine;

pub use crack::{Candidate, crack};
pub use engine::Engine;

/// A cipher by name, before it has a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Caesar,
    Rot13,
    Not,
    Xor,
    Vigenere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cipher {
    Caesar { shift: i64, letters_only: bool },
    Not,
    Xor(Key),
    Vigenere(Key),
}

/// At least one byte, and for Vigenère nothing but letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyError {
    Empty,
    NotLetters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Encrypt,
    Decrypt,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Caesar, Self::Rot13, Self::Not, Self::Xor, Self::Vigenere];

    pub fn name(self) -> &'static str {
        match self {
            Self::Caesar => "caesar",
            Self::Rot13 => "rot13",
            Self::Not => "not",
            Self::Xor => "xor",
            Self::Vigenere => "vigenere",
        }
    }
}

impl Cipher {
    pub const ROT13: Self = Self::Caesar { shift: 13, letters_only: true };

    pub fn xor(key: &[u8]) -> Result<Self, KeyError> {
        Key::new(key).map(Self::Xor)
    }

    pub fn vigenere(key: &[u8]) -> Result<Self, KeyError> {
        if !key.iter().all(u8::is_ascii_alphabetic) {
            return Err(KeyError::NotLetters);
        }
        Key::new(&key.to_ascii_lowercase()).map(Self::Vigenere)
    }

    pub fn family(&self) -> Family {
        match self {
            Self::Caesar { .. } => Family::Caesar,
            Self::Not => Family::Not,
            Self::Xor(_) => Family::Xor,
            Self::Vigenere(_) => Family::Vigenere,
        }
    }

    pub fn apply(&self, direction: Direction, text: &[u8]) -> Vec<u8> {
        let mut bytes = text.to_vec();
        Engine::new(self, direction).apply(&mut bytes);
        bytes
    }

    /// The bytes of `text` that decrypting will not bring back, each once, in order of code.
    pub fn casualties(&self, text: &[u8]) -> Vec<u8> {
        Engine::new(self, Direction::Encrypt).casualties(text)
    }
}

impl Key {
    fn new(bytes: &[u8]) -> Result<Self, KeyError> {
        if bytes.is_empty() { Err(KeyError::Empty) } else { Ok(Self(bytes.to_vec())) }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

#[cfg(test)]
mod tests;
