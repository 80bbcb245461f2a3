//! The takes that a strategy picks among on one pile, and how often it picks each.

use std::ops::RangeInclusive;

use crate::dice::Dice;

/// How often 1, 2 and 3 stones were taken.
pub type TakeCounts = [usize; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Evenly(RangeInclusive<usize>),
    /// At least one of the counts is not 0.
    Counted(TakeCounts),
}

impl Takes {
    pub fn only(take: usize) -> Self {
        Self::Evenly(take..=take)
    }

    /// Each take that can happen, fewest stones first, with its weight.
    pub fn weighted(&self) -> impl Iterator<Item = (usize, usize)> {
        let (least, most) = match self {
            Self::Evenly(range) => (*range.start(), *range.end()),
            Self::Counted(counts) => (1, counts.len()),
        };
        let weight = move |take: usize| match self {
            Self::Evenly(_) => 1,
            Self::Counted(counts) => counts[take - 1],
        };
        (least..most + 1).map(move |take| (take, weight(take))).filter(|&(_, weight)| weight > 0)
    }

    pub fn pick(&self, mut dice: Dice) -> usize {
        let mut ticket = dice.roll(1..=self.weighted().map(|(_, weight)| weight).sum());
        for (take, weight) in self.weighted() {
            if ticket <= weight {
                return take;
            }
            ticket -= weight;
        }
        unreachable!("the ticket is no larger than the sum of the weights")
    }
}
