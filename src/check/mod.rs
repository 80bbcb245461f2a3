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
use rule::{Game, Rule, Setting};

impl Assignment {
    /// `answers` come before the assignment's own. Only `with_runs` keeps every run's dialogue.
    pub fn check(&self, subject: &dyn Subject, answers: &[Answer], with_runs: bool) -> MarkSheet {
        let advise = |rule: &str, (key, value): Setting| {
            let mut other = self.with(key, value.trim_matches('"'))?;
            other.marks.retain(|&(name, _)| name == rule);
            let sheet = other.sheet(subject, answers, false, &|_, _| None);
            let holds = sheet.marks[0].verdict.grade == Grade::Pass;
            holds.then(|| format!("It holds with `{key} = {value}`."))
        };
        self.sheet(subject, answers, with_runs, &advise)
    }

    fn sheet(
        &self,
        subject: &dyn Subject,
        answers: &[Answer],
        with_runs: bool,
        advise: Advise,
    ) -> MarkSheet {
        let driver = |brief| Driver::new(subject, brief, [answers, &self.answers], with_runs);
        match &self.game {
            AnyGame::Nim(game) => self.sheet_for(game, driver(game.brief()), advise),
            AnyGame::Rps(game) => self.sheet_for(game, driver(game.brief()), advise),
            AnyGame::Encrypt(game) => self.sheet_for(game, driver(game.brief()), advise),
        }
    }

    fn sheet_for<G: Game>(&self, game: &G, mut driver: Driver, advise: Advise) -> MarkSheet {
        let recorded = game.record(&mut driver, &self.rules());
        // Another check of a program that hangs would cost more timeouts.
        let may_advise = driver.hangs() == 0;
        let (sample, runs) = driver.into_dialogues();
        let mark = |&(name, _): &(&'static str, Points)| {
            let rule = Rule::<G>::named(name);
            let mut verdict = rule.verdict(&recorded, &sample);
            if let (Grade::Fail, Ok(recorded), true) = (verdict.grade, &recorded, may_advise) {
                let mut settings = (rule.other_settings)(recorded).into_iter();
                verdict.advice = settings.find_map(|setting| advise(name, setting));
            }
            if verdict.grade == Grade::Unknown && verdict.dialogue.is_empty() {
                verdict.dialogue = drive::abridged(sample.whole());
            }
            Mark { rule: name, verdict }
        };
        let marks = self.marks.iter().map(mark).collect();
        MarkSheet { marks, plays_the_game: recorded.is_ok(), sample: sample.whole(), runs }
    }
}

/// Checks a rule that failed again under another setting, and tells of that if it then holds.
type Advise<'a> = &'a dyn Fn(&str, Setting) -> Option<String>;

#[cfg(test)]
mod tests;
