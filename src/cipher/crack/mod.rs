//! Finds the ciphers and the keys of an English text.
//!
//! Each stack of ciphers is an explanation of the text. Its cost is the bits needed to
//! state the keys plus the bits needed to state what they decrypt to. So different ciphers can
//! be compared, and a long key wins only if it gives a much better text. The searches run from
//! the quickest to the slowest, and stop once an explanation is beyond doubt.

mod any_alphabet;
mod clues;
mod decode;
mod findings;
mod merge;
mod pairing;
mod part;
mod peel;
mod profile;
mod ranking;

use std::ops::ControlFlow;

pub use clues::Clues;
use findings::Findings;
use pairing::PAIRINGS;
use peel::Peeled;
pub use profile::Profile;
pub use ranking::{Cracked, Decryption};

use super::families::FAMILIES;
use super::family::{Cipher, Family, Kind};
use super::search::{Crib, Puzzle, Stage};

/// How many of the readings of a text are also searched backwards.
const MOST_REVERSED: usize = 2;

/// `None` if `progress`, which is told how many stages of how many are done, calls it off.
pub fn crack<'a>(
    text: &'a [u8],
    clues: &Clues,
    progress: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Cracked<'a>> {
    let mut cracker = Cracker {
        // A named encoding has to be peeled first. Under it there may be anything.
        named: clues.family.filter(|family| family.kind != Kind::Encoding),
        clues,
        findings: Findings::new(clues.crib.clone()),
        progress,
        stages_done: 0,
    };
    cracker.run(text).continue_value()?;
    if cracker.named.is_none() {
        cracker.findings.consider_other_word_order();
    }
    Some(ranking::rank(cracker.findings, text))
}

/// Whether `encoding` can read `text` or a part of it, with any key.
pub fn is_written_in(encoding: &Family, text: &[u8]) -> bool {
    Peeled::parts_of(text).iter().any(|part| !part.decoded(Some(encoding)).is_empty())
}

/// What is searched of one part of a text.
struct Readings<'a> {
    for_one_cipher: Vec<Peeled<'a>>,
    /// Pairs of ciphers are slow to find, so they are tried on one reading and its reverse.
    for_pairs: Vec<Peeled<'a>>,
}

/// Its methods break if the search is called off.
struct Cracker<'a, 'b> {
    named: Option<&'static Family>,
    clues: &'b Clues,
    findings: Findings<'a>,
    progress: &'b mut dyn FnMut(usize, usize) -> ControlFlow<()>,
    stages_done: usize,
}

impl<'a> Cracker<'a, '_> {
    /// A part that is nearly right reads well too, so the search ends only between stages.
    fn run(&mut self, text: &'a [u8]) -> ControlFlow<()> {
        let parts = Peeled::parts_of(text);
        if self.named == self.clues.family {
            for part in &parts {
                self.findings.consider_as_noise(part);
                self.search(part, Stage::AllKeys, |_| true)?;
            }
        }
        if self.findings.is_beyond_doubt() {
            return ControlFlow::Continue(());
        }
        let parts = Vec::from_iter(parts.into_iter().map(|part| self.readings(part)));
        for stage in Stage::ALL {
            for readings in &parts {
                self.search_readings(readings, stage)?;
            }
            if self.findings.is_beyond_doubt() {
                break;
            }
            self.stages_done += 1;
        }
        ControlFlow::Continue(())
    }

    fn readings(&mut self, part: Peeled<'a>) -> Readings<'a> {
        let (mut for_one_cipher, mut for_pairs) = (decode::readings(part, self.clues), Vec::new());
        for peeled in &for_one_cipher {
            self.findings.consider_as_noise(peeled);
        }
        if let (None, Some(plainest)) = (self.named, for_one_cipher.first()) {
            for_pairs.extend([plainest.clone()].into_iter().chain(plainest.reversed()));
            let reversed = for_one_cipher.iter().take(MOST_REVERSED).filter_map(Peeled::reversed);
            for_one_cipher.extend(Vec::from_iter(reversed));
        }
        Readings { for_one_cipher, for_pairs }
    }

    fn search_readings(&mut self, readings: &Readings<'a>, stage: Stage) -> ControlFlow<()> {
        for (rank, peeled) in readings.for_one_cipher.iter().enumerate() {
            let is_done = stage == Stage::AllKeys && peeled.layers.is_empty();
            // Playfair's search takes most of the time that one text is allowed.
            let is_too_slow = stage == Stage::RareCiphers && rank > 0;
            if !is_done && !is_too_slow {
                self.search(peeled, stage, |_| true)?;
            }
            // A reading that takes one letter for a space can look fluent too. So do not stop
            // before a reading that is about as likely has been searched.
            let next = readings.for_one_cipher.get(rank + 1);
            if !next.is_some_and(|it| it.is_rival_of(peeled)) && self.findings.is_beyond_doubt() {
                return ControlFlow::Continue(());
            }
        }
        for peeled in &readings.for_pairs {
            for pairing in PAIRINGS.iter().filter(|pairing| pairing.after == stage) {
                self.report_progress()?;
                let Some(inner) = pairing.peel(peeled) else { continue };
                for &stage in pairing.stages {
                    self.search(&inner, stage, pairing.is_inner)?;
                    if self.findings.is_beyond_doubt() {
                        return ControlFlow::Continue(());
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Runs one stage of each family that `is_wanted` and that the user has not ruled out.
    fn search(
        &mut self,
        peeled: &Peeled<'a>,
        stage: Stage,
        is_wanted: fn(&Family) -> bool,
    ) -> ControlFlow<()> {
        if stage == Stage::AllKeys && !peeled.layers.is_empty() && self.named.is_none() {
            self.findings.consider_as_plain(peeled);
        }
        let Some(known) = &self.clues.known_letters(peeled) else {
            return ControlFlow::Continue(());
        };
        // Building keys around a crib is slow. Under other ciphers it only sorts out wrong keys.
        let is_outermost = peeled.layers.iter().all(Cipher::is_encoding);
        let is_in_part = |crib: &&Crib| !crib.is_in(&peeled.part.kept().concat());
        let crib = self.clues.crib.as_ref().filter(|_| is_outermost).filter(is_in_part);
        let (sample, is_named) = (peeled.sample(), self.named.is_some());
        for family in FAMILIES.into_iter().filter(|family| family.kind != Kind::Encoding) {
            self.report_progress()?;
            let is_allowed = self.named.is_none_or(|named| named == family);
            if is_allowed && is_wanted(family) && peeled.has_room_for(1) {
                let most_key_cost = self.findings.most_key_cost(peeled);
                let puzzle = Puzzle { sample, stage, most_key_cost, known, crib, is_named };
                self.findings.consider(peeled, (family.search)(&puzzle));
            }
        }
        ControlFlow::Continue(())
    }

    fn report_progress(&mut self) -> ControlFlow<()> {
        (self.progress)(self.stages_done, Stage::ALL.len())
    }
}

#[cfg(test)]
mod tests;
