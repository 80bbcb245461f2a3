//! The heaps that a game starts with, what may be taken, and who wins.

use std::ops::RangeInclusive;

use super::take_set::TakeSet;
use crate::text::{number, trim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapRules {
    pub opening: Vec<usize>,
    pub takes: TakeSet,
    /// Whoever has no move wins, where otherwise they lose.
    pub misere: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapMove {
    /// Counted from 0.
    pub heap: usize,
    pub take: usize,
}

/// The name of a heap, which is counted from 0.
pub fn letter(heap: usize) -> char {
    char::from(b'a' + heap as u8)
}

impl HeapRules {
    pub const MOST_HEAPS: usize = 10;
    pub const STONES: RangeInclusive<usize> = 1..=10_000;

    /// The number of stones that `typed` is, if a heap can have so many.
    pub fn stones(typed: &str) -> Option<usize> {
        number(trim(typed)).filter(|stones| Self::STONES.contains(stones))
    }

    /// Every legal move, heap by heap, and fewest stones first.
    pub fn moves(&self, heaps: &[usize]) -> Vec<HeapMove> {
        let from =
            |heap: usize| self.takes.each(heaps[heap]).map(move |take| HeapMove { heap, take });
        (0..heaps.len()).flat_map(from).collect()
    }

    /// The heaps that have a move.
    pub fn playable_heaps(&self, heaps: &[usize]) -> Vec<usize> {
        (0..heaps.len()).filter(|&heap| heaps[heap] >= self.takes.smallest()).collect()
    }

    pub fn is_over(&self, heaps: &[usize]) -> bool {
        heaps.iter().all(|&size| size < self.takes.smallest())
    }

    /// Whether whoever leaves `heaps` has plainly won: the other player has no move or, in
    /// misère, no move but the last.
    pub fn is_plainly_won(&self, heaps: &[usize]) -> bool {
        if !self.misere {
            return self.is_over(heaps);
        }
        matches!(self.playable_heaps(heaps)[..], [only] if heaps[only] < 2 * self.takes.smallest())
    }
}

impl HeapMove {
    /// What this move leaves of `heaps`.
    pub fn after(self, heaps: &[usize]) -> Vec<usize> {
        let mut left = heaps.to_vec();
        left[self.heap] -= self.take;
        left
    }
}
