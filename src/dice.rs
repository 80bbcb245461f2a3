//! Seeded randomness that comes out the same in every release, on every platform.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The largest seed: the last integer that jq and JavaScript keep whole.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// A place in the tree of randomness that grows from a session's seed.
///
/// Drawing from one branch disturbs no other, so nothing typed between two
/// moves can change a game.
#[derive(Clone, Copy, Debug)]
pub struct Stream(u64);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn branch(self, label: usize) -> Self {
        Self(self.dice().0.next_u64().wrapping_add(label as u64))
    }

    pub fn dice(self) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// A sequence of draws. They are derived from the generator's raw output here,
/// because rand's own range sampling changes between its releases.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A number from `range`, each as likely as the next to within 2^-64.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let choices = (range.end() - range.start() + 1) as u128;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected values come from a separate implementation of SplitMix64 and
    // xoshiro256++. If this fails, stored transcripts no longer replay.
    #[test]
    fn draws_are_pinned() {
        let mut dice = Stream::new(42).dice();
        let piles = [(); 8].map(|()| dice.roll(20..=50));
        assert_eq!(piles, [45, 29, 50, 41, 44, 38, 23, 38]);

        let mut dice = Stream::new(42).branch(1).branch(7).dice();
        let throws = [(); 12].map(|()| dice.roll(0..=2));
        assert_eq!(throws, [0, 1, 2, 2, 0, 0, 2, 1, 0, 0, 0, 0]);

        let fraction = Stream::new(42).dice().fraction();
        assert_eq!(fraction * 16_777_216.0, 13661773.0);
    }
}
