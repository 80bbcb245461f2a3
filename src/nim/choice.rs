//! How a person picks their move.

use super::strategy::Strategy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Stones(usize),
    /// Heaps are counted from 0.
    FromHeap {
        stones: usize,
        heap: usize,
    },
    Strategy(Strategy),
}
