//! How surprising a text is if it is English, and if it is not.
//!
//! Letters are costed by the three symbols before them, from `english.bin`.
//! Capitals and punctuation, which that table ignores, are costed by rule.

use std::sync::LazyLock;

use super::ngram::{BIT, Context, GAP, ROW_BYTES, SYMBOLS, Symbol, symbols};

/// One letter out of 26.
pub const RANDOM_LETTER: u32 = 38;

/// The most that it costs for a text to begin or end in the middle of a word.
const CUT_WORD: u32 = 4 * BIT;

type Costs = [u8; SYMBOLS];

pub struct English {
    by_context: Vec<&'static Costs>,
}

pub static ENGLISH: LazyLock<English> = LazyLock::new(|| {
    let (rows, _) = include_bytes!("english.bin").as_chunks::<ROW_BYTES>();
    let mut rows = rows.iter().peekable();
    let mut by_context: Vec<&Costs> = Vec::with_capacity(Context::COUNT);
    for index in 0..Context::COUNT {
        by_context.push(
            match rows.next_if(|row| usize::from(u16::from_le_bytes([row[0], row[1]])) == index) {
                Some([_, _, costs @ ..]) => costs,
                None => {
                    by_context[Context(index)
                        .shorter()
                        .expect("the table starts with the empty context")
                        .0]
                }
            },
        );
    }
    English { by_context }
});

impl English {
    pub fn costs_after(&self, context: Context) -> &Costs {
        self.by_context[context.0]
    }

    pub fn cost(&self, text: &[u8]) -> u32 {
        self.word_cost(text) + style_cost(text)
    }

    /// The cost of the letters, and of where the words end.
    pub fn word_cost(&self, text: &[u8]) -> u32 {
        let symbols = symbols(text);
        let (head, tail) = symbols.split_at(symbols.len().min(3));
        let (at_word_start, context) = self.run(Context::UNKNOWN.then(GAP), head);
        let in_mid_word = self.run(Context::UNKNOWN, head).0 + CUT_WORD;
        let (rest, context) = self.run(context, tail);
        let ending = match symbols.last() {
            Some(&GAP) => 0,
            _ => self.run(context, &[GAP]).0.min(CUT_WORD),
        };
        at_word_start.min(in_mid_word) + rest + ending
    }

    fn run(&self, context: Context, symbols: &[Symbol]) -> (u32, Context) {
        symbols.iter().fold((0, context), |(cost, context), &symbol| {
            (cost + u32::from(self.costs_after(context)[usize::from(symbol)]), context.then(symbol))
        })
    }
}

/// The cost of `text` as something other than English: random letters, random
/// bytes, or a few bytes over and over, whichever fits best.
pub fn cost_as_noise(text: &[u8]) -> u32 {
    let symbol_cost = |&symbol: &Symbol| if symbol == GAP { 3 * BIT } else { RANDOM_LETTER + 1 };
    let random_letters = symbols(text).iter().map(symbol_cost).sum::<u32>() + style_cost(text);
    let random_bytes = text.len() as u32 * 8 * BIT;

    let log = |number: u32| u128::from(number).pow(BIT).ilog2();
    let (mut seen, mut kinds, mut repetitive) = ([0; 256], 1, 0);
    for (length, &byte) in (0..).zip(text) {
        let seen = &mut seen[usize::from(byte)];
        repetitive += log(length + kinds);
        repetitive =
            if *seen == 0 { repetitive + 7 * BIT - log(kinds) } else { repetitive - log(*seen) };
        kinds += u32::from(*seen == 0);
        *seen += 1;
    }
    random_letters.min(random_bytes).min(repetitive)
}

/// The cost of the capitals, and of the bytes that fill the gaps between words.
fn style_cost(text: &[u8]) -> u32 {
    const NOT_TEXT: u32 = 18 * BIT;
    let (mut cost, mut previous, mut capitals) = (0, b'\n', 0);
    for chunk in text.utf8_chunks() {
        for byte in chunk.valid().bytes() {
            if byte.is_ascii_alphabetic() {
                let capital = byte.is_ascii_uppercase();
                cost += case_cost(capital, previous, capitals);
                capitals = if capital { capitals + 1 } else { 0 };
            } else {
                cost += match byte {
                    b' ' => BIT / 2,
                    _ if byte == previous || (previous, byte) == (b'\r', b'\n') => 2 * BIT,
                    b',' | b'.' | b'\n' => 4 * BIT,
                    b'0'..=b'9' if previous.is_ascii_digit() => 4 * BIT,
                    b'\'' | b'-' | b'"' | b'!' | b'?' | b'\r' | 128.. => 7 * BIT,
                    b'0'..=b'9' | b':' | b';' | b'(' | b')' | b'\t' => 9 * BIT,
                    b'!'..=b'~' => 12 * BIT,
                    _ => NOT_TEXT,
                };
            }
            previous = byte;
        }
        cost += chunk.invalid().len() as u32 * NOT_TEXT;
    }
    cost
}

/// `capitals` is how many of the letters just before this one were capitals.
fn case_cost(capital: bool, previous: u8, capitals: u32) -> u32 {
    match (capital, capitals, previous.is_ascii_alphabetic()) {
        (false, 0 | 1, _) | (true, 2.., _) => 0,
        (true, _, false) if previous == b'\n' => 0,
        (true, _, false) | (true, 1, true) | (false, 2.., false) => 3 * BIT,
        (true, 0, true) | (false, 2.., true) => 9 * BIT,
    }
}
