//! Which part of the seed each kind of game draws on.

use crate::dice::Stream;

/// The branches of the seed. Stored transcripts depend on these numbers.
#[derive(Clone, Copy)]
pub enum Branch {
    NimMatches = 1,
    RpsMatches = 2,
    SharkRounds = 3,
    RpsArena = 4,
}

impl Branch {
    pub fn of(self, seed: Stream) -> Stream {
        seed.branch(self as usize)
    }
}
