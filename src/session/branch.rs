//! Which part of the seed each kind of game draws on.

use std::collections::BTreeMap;

use crate::dice::Stream;

/// The branches of the seed. Stored transcripts depend on these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Branch {
    NimMatches = 1,
    RpsMatches = 2,
    SharkRounds = 3,
    RpsArena = 4,
    HeapMatches = 5,
    FirstToMatches = 6,
}

impl Branch {
    pub fn of(self, seed: Stream) -> Stream {
        seed.branch(self as usize)
    }
}

/// Each kind of match is counted apart, so that starting one changes no other's dice.
#[derive(Clone, Debug)]
pub struct Streams {
    pub seed: Stream,
    started: BTreeMap<Branch, usize>,
}

impl Streams {
    pub fn new(seed: Stream) -> Self {
        Self { seed, started: BTreeMap::new() }
    }

    pub fn next_match(&self, branch: Branch) -> Stream {
        branch.of(self.seed).branch(self.started.get(&branch).copied().unwrap_or(0))
    }

    /// For a match that did start. One that was refused uses up no dice.
    pub fn count_match(&mut self, branch: Branch) {
        *self.started.entry(branch).or_default() += 1;
    }
}
