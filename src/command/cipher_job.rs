//! What the cipher commands ask to have done to a text.

use crate::cipher::{Cipher, Clues, Direction};

#[derive(Clone, Debug)]
pub struct CipherJob {
    pub direction: Direction,
    pub cipher: Cipher,
    pub hex: bool,
    pub debug: bool,
}

#[derive(Clone, Debug)]
pub struct CrackJob {
    pub clues: Clues,
    pub hex: bool,
}
