//! Marks a student's program against the rules, by talking to it as a patient marker would.
//!
//! A [`Subject`] goes in and marks come out: nothing here starts a process or reads a clock.
//! What is right comes from the games' own rules. It is judged by arithmetic and by the
//! difference between runs, and by wording (words.txt) only where nothing else serves.

mod cast;
mod claims;
mod encrypt;
mod examiner;
mod exchanges;
mod guide;
mod mark;
mod menu;
mod nim;
mod parting;
mod question;
mod rps;
mod subject;
mod tactics;
mod themes;

pub use examiner::SetAnswer;
pub use mark::{Grade, Mark};
pub use subject::{Run, Stop, Subject};

use examiner::Examiner;
use exchanges::Exchanges;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Coursework {
    Nim,
    Rps,
    Encrypt,
}

pub struct MarkSheet {
    /// A mark for each of the coursework's rules, in their order.
    pub marks: Vec<Mark>,
    runs: Vec<Exchanges>,
}

impl Coursework {
    pub fn rules(self) -> &'static [&'static str] {
        match self {
            Self::Nim => &nim::RULES,
            Self::Rps => &rps::RULES,
            Self::Encrypt => &encrypt::RULES,
        }
    }

    pub fn check(self, subject: &dyn Subject, answers: &[SetAnswer]) -> MarkSheet {
        let examiner = Examiner::new(subject, answers);
        let marks = match self {
            Self::Nim => nim::check(&examiner).map(Vec::from),
            Self::Rps => rps::check(&examiner).map(Vec::from),
            Self::Encrypt => encrypt::check(&examiner).map(Vec::from),
        };
        let marks = marks.unwrap_or_else(|impasse| vec![impasse; self.rules().len()]);
        MarkSheet { marks, runs: examiner.into_runs() }
    }

    /// For a program that could not be started.
    pub fn unmarked(self, why: String) -> MarkSheet {
        let marks = vec![Mark::unknown(why, Vec::new()); self.rules().len()];
        MarkSheet { marks, runs: Vec::new() }
    }
}

impl MarkSheet {
    pub fn passes(&self) -> bool {
        self.marks.iter().all(|mark| mark.grade == Grade::Pass)
    }

    /// A class's worth of them would fill the memory.
    pub fn forget_dialogues(&mut self) {
        self.runs = Vec::new();
    }

    /// The lines of each run.
    pub fn dialogues(&self) -> impl Iterator<Item = Vec<String>> {
        self.runs.iter().map(Exchanges::whole)
    }
}

#[cfg(test)]
mod tests;
