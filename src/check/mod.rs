//! Marks a student's program against an assignment, by talking to it as a patient marker would.
//!
//! `drive` runs the program and records the dialogue, `prompt` ranks the replies that it may want,
//! and each game's rules judge the recordings with the tools of `compare`. Nothing here starts a
//! process or reads a clock: a [`Subject`] goes in and a [`MarkSheet`] comes out.
//! docs/inside-check.md is a tour.

mod again;
mod assignment;
mod compare;
mod drive;
mod encrypt;
mod form;
mod marks;
mod nim;
mod prompt;
mod rps;
mod rule;
mod verdict;
mod wording;

pub use assignment::{Assignment, BUILT_IN};
pub use drive::{Answer, Stop, Subject, Terminal};
pub use marks::{Mark, MarkSheet, Points};
pub use verdict::{Grade, Verdict};

use assignment::AnyGame;
use drive::Driver;
use rule::{Game, Impasse, Rule, Setting};

/// Whom to check, and how.
#[derive(Clone, Copy)]
struct Request<'a> {
    subject: &'a dyn Subject,
    answers: &'a [Answer],
    with_runs: bool,
    with_advice: bool,
}

impl Assignment {
    /// `answers` come before the assignment's own. Only `with_runs` keeps every run's dialogue.
    pub fn check(&self, subject: &dyn Subject, answers: &[Answer], with_runs: bool) -> MarkSheet {
        self.sheet(Ok(Request { subject, answers, with_runs, with_advice: true }))
    }

    /// For a program that could not be run.
    pub fn unchecked(&self, why: &str) -> MarkSheet {
        self.sheet(Err(why))
    }

    fn sheet(&self, request: Result<Request, &str>) -> MarkSheet {
        match &self.game {
            AnyGame::Nim(nim) => self.sheet_for(nim, request),
            AnyGame::Rps(rps) => self.sheet_for(rps, request),
            AnyGame::Encrypt(cipher) => self.sheet_for(cipher, request),
        }
    }

    fn sheet_for<G: Game>(&self, game: &G, request: Result<Request, &str>) -> MarkSheet {
        let mut driver = request.map(|Request { subject, answers, with_runs, .. }| {
            Driver::new(subject, game.brief(), [answers, &self.answers], with_runs)
        });
        let recorded = match &mut driver {
            Ok(driver) => game.record(driver, &self.rules()),
            Err(why) => Err(Impasse::new(Verdict::unknown(*why, Vec::new()))),
        };
        // Another check of a program that hangs would cost more timeouts.
        let may_advise = driver.as_ref().is_ok_and(|driver| driver.hangs() == 0);
        let (sample, runs) = driver.map(Driver::into_dialogues).unwrap_or_default();
        let mark = |&(name, worth): &(&'static str, Points)| {
            let rule = Rule::<G>::named(name);
            let mut verdict = rule.verdict(&recorded);
            if let (Grade::Fail, Ok(recorded), Ok(request)) = (verdict.grade, &recorded, request)
                && request.with_advice
                && may_advise
            {
                let mut settings = (rule.other_settings)(recorded).into_iter();
                verdict.advice = settings.find_map(|it| self.advice(name, it, request));
            }
            if verdict.grade == Grade::Unknown && verdict.dialogue.is_empty() {
                verdict.dialogue = drive::abridged(sample.clone());
            }
            Mark { rule: name, verdict, worth }
        };
        let marks = self.marks.iter().map(mark).collect();
        MarkSheet { marks, plays_the_game: recorded.is_ok(), sample, runs }
    }

    /// Checks one rule again under another setting, and tells of that if the rule then holds.
    fn advice(&self, rule: &str, (key, value): Setting, request: Request) -> Option<String> {
        let mut other = self.with(key, value.trim_matches('"'))?;
        other.marks.retain(|&(name, _)| name == rule);
        let sheet = other.sheet(Ok(Request { with_runs: false, with_advice: false, ..request }));
        sheet.passes().then(|| format!("It holds with `{key} = {value}`."))
    }
}

#[cfg(test)]
mod tests;
