//! The two ciphers that the coursework asks for.

use crate::cipher::{Scope, not, shifting};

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
            Self::Caesar => shifting(1, Scope::Everything),
            Self::Not => not(),
        };
        cipher.encrypt(phrase.as_bytes())
    }
}
