//! The two ciphers that the coursework asks for.

use crate::cipher::{Cipher, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Caesar,
    Not,
}

impl Scheme {
    pub const BOTH: [Self; 2] = [Self::Caesar, Self::Not];

    pub fn name(self) -> &'static str {
        match self {
            Self::Caesar => "Caesar",
            Self::Not => "NOT",
        }
    }

    pub fn of(self, phrase: &str) -> Vec<u8> {
        let cipher = match self {
            Self::Caesar => Cipher::Caesar { shift: 1, letters_only: false },
            Self::Not => Cipher::Not,
        };
        cipher.apply(Direction::Encrypt, phrase.as_bytes())
    }
}
