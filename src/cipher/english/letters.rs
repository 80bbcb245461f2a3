//! The cost of each symbol after the four before it. It is quick, and it sees
//! when a text is nearly English, so the searches steer by it.

use std::sync::LazyLock;

use super::symbols::{Context, ROW_BYTES, SYMBOLS, Symbol};

pub static SPACED: LazyLock<LetterModel> =
    LazyLock::new(|| LetterModel::new(include_bytes!("tables/spaced.bin")));

pub static UNSPACED: LazyLock<LetterModel> =
    LazyLock::new(|| LetterModel::new(include_bytes!("tables/unspaced.bin")));

/// For one word that is not in the dictionary.
pub static SPELLING: LazyLock<LetterModel> =
    LazyLock::new(|| LetterModel::new(include_bytes!("tables/spelling.bin")));

pub struct LetterModel {
    rows: &'static [[u8; ROW_BYTES]],
    /// For every context, the row of the longest ending of it that has one.
    row_of: Vec<u16>,
}

impl LetterModel {
    fn new(table: &'static [u8]) -> Self {
        let (rows, _) = table.as_chunks::<ROW_BYTES>();
        let context_of = |&[.., a, b, c, d]: &[u8; ROW_BYTES]| u32::from_le_bytes([a, b, c, d]);
        let mut listed = rows.iter().map(|row| context_of(row) as usize).zip(0..).peekable();
        let mut row_of = Vec::with_capacity(Context::COUNT);
        row_of.push(0);
        for _ in 0..Context::LENGTH {
            let shorter = row_of.len();
            for _ in 1..Context::BASE {
                row_of.extend_from_within(..shorter);
            }
            while let Some((context, row)) = listed.next_if(|&(at, _)| at < row_of.len()) {
                row_of[context] = row;
            }
        }
        Self { rows, row_of }
    }

    #[inline]
    pub fn costs_after(&self, context: Context) -> &[u8] {
        &self.rows[usize::from(self.row_of[context.0])][..SYMBOLS]
    }

    #[inline]
    pub fn cost(&self, context: Context, symbol: Symbol) -> u32 {
        self.costs_after(context)[usize::from(symbol)].into()
    }

    pub fn cost_of_all(&self, mut context: Context, symbols: &[Symbol]) -> u32 {
        let mut total = 0;
        for &symbol in symbols {
            total += self.cost(context, symbol);
            context = context.then(symbol);
        }
        total
    }
}
