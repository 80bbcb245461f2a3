//! What is found about one rule.

use serde::Serialize;
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Pass,
    Fail,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    #[serde(rename = "verdict")]
    pub grade: Grade,
    /// One sentence.
    pub why: String,
    /// The few lines that show it, with what was typed in «».
    pub dialogue: Vec<String>,
}

impl Mark {
    pub fn pass(why: impl Into<String>) -> Self {
        Self { grade: Grade::Pass, why: why.into(), dialogue: Vec::new() }
    }

    pub fn fail(why: impl Into<String>, dialogue: Vec<String>) -> Self {
        Self { grade: Grade::Fail, why: why.into(), dialogue }
    }

    pub fn unknown(why: impl Into<String>, dialogue: Vec<String>) -> Self {
        Self { grade: Grade::Unknown, why: why.into(), dialogue }
    }

    /// For a rule that must hold in every trial: the first failure, or else the first doubt.
    pub fn of_all(trials: impl IntoIterator<Item = Self>, why_it_holds: impl Into<String>) -> Self {
        let trials: Vec<_> = trials.into_iter().collect();
        let first = |grade| trials.iter().find(|trial| trial.grade == grade).cloned();
        first(Grade::Fail).or(first(Grade::Unknown)).unwrap_or_else(|| {
            if trials.is_empty() {
                Self::unknown("The program never came to where this could be tried.", Vec::new())
            } else {
                Self::pass(why_it_holds)
            }
        })
    }
}
