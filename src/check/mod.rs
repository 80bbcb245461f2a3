//! Marks a student's program against an assignment, by talking to it as a patient marker would.
//!
//! `drive` runs the program and records the dialogue, `read` says what a screen means, and each
//! game's table of rules judges. Nothing here starts a process or reads a clock: a [`Subject`]
//! goes in and a [`MarkSheet`] comes out. docs/inside-check.md is a tour.

mod again;
mod assignment;
mod drive;
mod encrypt;
mod form;
mod game;
mod marks;
mod nim;
mod read;
mod rps;
mod rule;
mod verdict;

pub use assignment::{Assignment, BUILT_IN};
pub use drive::{Answer, Stop, Subject, Terminal};
pub use marks::{Mark, MarkSheet, Points};
pub use verdict::{Grade, Verdict};

use drive::{Driver, Recording};
use game::Game;

impl Assignment {
    /// `answers` come before the assignment's own. Only `with_runs` keeps every run's dialogue.
    pub fn check(&self, subject: &dyn Subject, answers: &[Answer], with_runs: bool) -> MarkSheet {
        let driver = Driver::new(subject, &self.game, [answers, &self.answers], with_runs);
        let rules = self.rules();
        let verdicts = match &self.game {
            Game::Nim(nim) => {
                rule::judge(&nim::rules(), &rules, nim::Evidence::gather(&driver, nim))
            }
            Game::Rps(rps) => {
                rule::judge(&rps::rules(), &rules, rps::Evidence::gather(&driver, rps))
            }
            Game::Encrypt(cipher) => {
                let evidence = encrypt::Evidence::gather(&driver, cipher, &rules);
                rule::judge(&encrypt::rules(), &rules, evidence)
            }
        };
        let (sample, runs) = driver.into_recordings();
        let titled = |run: &Recording| (run.purpose.clone(), run.whole());
        MarkSheet {
            plays_the_game: verdicts.iter().any(|verdict| verdict.grade != Grade::Unknown),
            sample: sample.map(|run| run.whole()).unwrap_or_default(),
            runs: runs.iter().map(titled).collect(),
            ..self.sheet(verdicts)
        }
    }

    /// For a program that could not be run.
    pub fn unchecked(&self, why: &str) -> MarkSheet {
        self.sheet(vec![Verdict::unknown(why, Vec::new()); self.marks.len()])
    }

    fn sheet(&self, verdicts: Vec<Verdict>) -> MarkSheet {
        let mark = |(&(rule, worth), verdict)| Mark { rule, verdict, worth };
        let marks = self.marks.iter().zip(verdicts).map(mark).collect();
        MarkSheet { marks, plays_the_game: false, sample: Vec::new(), runs: Vec::new() }
    }
}

#[cfg(test)]
mod tests;
