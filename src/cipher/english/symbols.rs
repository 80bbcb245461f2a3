//! The layout of the tables, shared by their readers and their generator.
//! Numbers are stored with their low byte first.
//!
//! A table of letters is a list of rows, in order of context. A row is the cost of
//! each symbol, one byte each, and then the [`Context`] that they follow, in four.
//!
//! The table of words has four parts:
//! 1. The number of nodes and the number of words, in four bytes each.
//! 2. The nodes of a trie, level by level. Each has a bit for every symbol that
//!    leads on from it, and the bit of [`GAP`] if a word ends there. Words are
//!    numbered in that order. The first is the empty one, a sentence's edge.
//! 3. For each word: its cost alone, what it adds to the cost of a word that is
//!    not listed as following it, and in two bytes how many are listed.
//! 4. Those lists, each in order: a word's number in two bytes, and its cost.

/// Costs are in eighths of a bit: a thing of probability p costs −8 log2 p.
/// Being integers, they add up the same on every platform.
pub const BIT: u32 = 8;

/// A letter from 0 to 25, [`GAP`] or [`APOSTROPHE`].
pub type Symbol = u8;

/// Whatever stands between two words.
pub const GAP: Symbol = 26;
pub const APOSTROPHE: Symbol = 27;
pub const SYMBOLS: usize = 28;
pub const ROW_BYTES: usize = SYMBOLS + 4;

pub fn symbol(byte: u8) -> Symbol {
    if byte == b'\'' { APOSTROPHE } else { (byte | 0x20).wrapping_sub(b'a').min(GAP) }
}

/// Up to four symbols before the next one, as the digits of a number in base 32.
/// The latest is the lowest digit, and a digit of 0 is a symbol that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context(pub usize);

impl Context {
    pub const BASE: usize = 32;
    pub const LENGTH: usize = 4;
    pub const COUNT: usize = Self::BASE.pow(Self::LENGTH as u32);
    pub const UNKNOWN: Self = Self(0);

    pub fn then(self, symbol: Symbol) -> Self {
        Self((self.0 * Self::BASE + usize::from(symbol) + 1) % Self::COUNT)
    }
}
