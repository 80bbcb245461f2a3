//! The ways to look for a key. They know of letters and their costs, not of ciphers.

pub mod alphabets;
mod anneal;
mod beam;
pub mod columns;
pub mod counts;
pub mod key_cost;
pub mod masks;
mod puzzle;
mod refine;
pub mod shifts;

pub use puzzle::{Excerpt, KnownLetters, MOST_BYTES_TRANSPOSED, Puzzle, Sample, Wave};
pub use refine::refine;
