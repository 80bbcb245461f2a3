//! The layout of `english.bin`, shared by its reader and its generator.
//!
//! The file is a list of rows. A row is a [`Context`] as two bytes, low byte
//! first, then the cost of each symbol after that context, one byte each.

/// A letter from 0 to 25, or [`GAP`].
pub type Symbol = u8;

/// Whatever stands between two words.
pub const GAP: Symbol = 26;
pub const SYMBOLS: usize = 27;
pub const ROW_BYTES: usize = 2 + SYMBOLS;

/// Costs are in eighths of a bit: a thing of probability p costs −8 log2 p.
/// Being integers, they add up the same on every platform.
pub const BIT: u32 = 8;

/// Up to three symbols before the next one, as the digits of a number in base 28.
/// The latest is the lowest digit, and a digit of 0 is a symbol that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context(pub usize);

impl Context {
    const BASE: usize = SYMBOLS + 1;
    pub const COUNT: usize = Self::BASE.pow(3);
    pub const UNKNOWN: Self = Self(0);

    pub fn then(self, symbol: Symbol) -> Self {
        Self((self.0 * Self::BASE + usize::from(symbol) + 1) % Self::COUNT)
    }

    /// The same context with its oldest symbol forgotten. It is a smaller number.
    pub fn shorter(self) -> Option<Self> {
        let oldest = self.0.checked_ilog(Self::BASE)?;
        Some(Self(self.0 % Self::BASE.pow(oldest)))
    }
}

/// The letters of `text`, with one gap for each run of anything else.
pub fn symbols(text: &[u8]) -> Vec<Symbol> {
    let symbol = |byte: &u8| (byte | 0x20).wrapping_sub(b'a').min(GAP);
    let mut symbols: Vec<_> = text.iter().map(symbol).collect();
    symbols.dedup_by(|this, previous| *this == GAP && *previous == GAP);
    symbols
}
