//! Verdicts as marks.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};

use super::verdict::{Grade, Verdict};

/// Marks are kept in hundredths, so that halves and tenths add up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    pub rule: &'static str,
    #[serde(flatten)]
    pub verdict: Verdict,
    pub worth: Points,
}

pub struct MarkSheet {
    /// One for each of the assignment's rules, in its order.
    pub marks: Vec<Mark>,
    /// Whether the program was seen to play the assignment's game, rightly or not.
    pub plays_the_game: bool,
    /// The dialogue of one whole game.
    pub sample: Vec<String>,
    /// What each run was for, and its dialogue.
    pub runs: Vec<(String, Vec<String>)>,
}

impl Points {
    pub const ZERO: Self = Self(0);

    /// From 0 to 1,000, with at most two decimals.
    pub fn new(number: f64) -> Option<Self> {
        let hundredths = (number * 100.0).round();
        let is_exact = (number * 100.0 - hundredths).abs() < 1e-6;
        (is_exact && (0.0..=1000.0).contains(&number)).then_some(Self(hundredths as u64))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (self.0 as f64 / 100.0).fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.0 as f64 / 100.0),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl MarkSheet {
    pub fn passes(&self) -> bool {
        self.marks.iter().all(|mark| mark.verdict.grade == Grade::Pass)
    }

    pub fn out_of(&self) -> Points {
        self.marks.iter().map(|mark| mark.worth).sum()
    }
}
