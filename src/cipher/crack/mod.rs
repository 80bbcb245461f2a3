//! Finds the ciphers and the keys of an English text.
//!
//! Each stack of ciphers is an explanation of the text. Its cost is the bits needed to
//! state the keys plus the bits needed to state what they decrypt to, so a long key must
//! earn its length, and different ciphers can be compared. The searches run from the
//! cheapest to the dearest, and stop once an explanation is beyond doubt.

mod ledger;
mod pairing;
mod peel;
mod profile;
mod ranking;

use std::ops::ControlFlow;

use ledger::Ledger;
use pairing::PAIRINGS;
use peel::Peeled;
pub use profile::Profile;
pub use ranking::{Cracked, Decryption};

use super::families::FAMILIES;
use super::family::{Family, Kind};
use super::search::{KnownLetters, Puzzle, Wave};

/// What the user knows already.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clues {
    pub family: Option<&'static Family>,
    /// For a substitution.
    pub known: KnownLetters,
}

/// `None` if `progress`, which is told how many waves of how many are done, calls it off.
pub fn crack(
    text: &[u8],
    clues: &Clues,
    progress: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Cracked> {
    let mut inquiry = Inquiry {
        named: clues.family,
        known: &clues.known,
        ledger: Ledger::default(),
        progress,
        waves_done: 0,
    };
    match inquiry.run(text) {
        ControlFlow::Break(EarlyEnd::CalledOff) => None,
        _ => Some(ranking::rank(inquiry.ledger, text)),
    }
}

enum EarlyEnd {
    BeyondDoubt,
    CalledOff,
}

struct Inquiry<'a> {
    named: Option<&'static Family>,
    known: &'a KnownLetters,
    ledger: Ledger,
    progress: &'a mut dyn FnMut(usize, usize) -> ControlFlow<()>,
    waves_done: usize,
}

impl Inquiry<'_> {
    fn run(&mut self, text: &[u8]) -> ControlFlow<EarlyEnd> {
        let whole = Peeled::nothing_from(text);
        self.ledger.admit_noise(&whole);
        // A named encoding has to be peeled first. Under it there may be anything.
        let encoding = self.named.take_if(|family| family.kind == Kind::Encoding);
        if encoding.is_none() {
            self.search(&whole, Wave::Listing, |_| true)?;
        }
        let mut cores = peel::encodings(whole, encoding);
        for core in &cores {
            self.ledger.admit_noise(core);
        }
        // Pairs of ciphers are dear to look for, so only the plainest text gets that, both ways.
        let mut paired = Vec::new();
        if let (None, Some(plainest)) = (self.named, cores.first()) {
            paired.push(plainest.clone());
            paired.extend(plainest.reversed());
            let reversed: Vec<_> = cores.iter().filter_map(Peeled::reversed).collect();
            cores.extend(reversed);
        }
        for wave in Wave::ALL {
            for core in &cores {
                let has_had_its_turn = wave == Wave::Listing && core.layers.is_empty();
                if !has_had_its_turn {
                    self.search(core, wave, |_| true)?;
                }
            }
            for core in &paired {
                self.search_pairings(core, wave)?;
            }
            self.waves_done += 1;
        }
        ControlFlow::Continue(())
    }

    fn search_pairings(&mut self, core: &Peeled, after: Wave) -> ControlFlow<EarlyEnd> {
        for pairing in PAIRINGS.iter().filter(|pairing| pairing.after == after) {
            self.report_progress()?;
            if let Some(inner) = pairing.peel(core) {
                for &wave in pairing.waves {
                    self.search(&inner, wave, pairing.is_inner)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Gives one turn to each family that `is_wanted` and that the user has not ruled out.
    fn search(
        &mut self,
        core: &Peeled,
        wave: Wave,
        is_wanted: fn(&Family) -> bool,
    ) -> ControlFlow<EarlyEnd> {
        if wave == Wave::Listing && !core.layers.is_empty() && self.named.is_none() {
            self.ledger.admit_as_it_stands(core);
        }
        let sample = core.sample();
        for family in FAMILIES {
            self.report_progress()?;
            let is_allowed = self.named.is_none_or(|named| named == family);
            if is_allowed && is_wanted(family) && core.has_room_for(1) {
                let allowance = self.ledger.allowance(core);
                let puzzle = Puzzle { sample, wave, allowance, known: self.known };
                self.ledger.admit(core, (family.search)(&puzzle));
            }
        }
        if self.ledger.is_beyond_doubt() {
            return ControlFlow::Break(EarlyEnd::BeyondDoubt);
        }
        ControlFlow::Continue(())
    }

    fn report_progress(&mut self) -> ControlFlow<EarlyEnd> {
        (self.progress)(self.waves_done, Wave::ALL.len()).map_break(|()| EarlyEnd::CalledOff)
    }
}

#[cfg(test)]
mod tests;
