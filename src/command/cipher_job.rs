//! What the cipher commands ask to have done to a text.

use crate::cipher::{Cipher, Direction, Family};

#[derive(Clone, Debug)]
pub struct CipherJob {
    pub direction: Direction,
    pub cipher: Cipher,
    pub hex: bool,
    pub debug: bool,
}

#[derive(Clone, Debug)]
pub struct CrackJob {
    pub only: Option<Family>,
    pub hex: bool,
}
