//! Verdicts as marks.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize, Serializer};

use super::assignment::Assignment;
use super::verdict::Verdict;

/// Marks are kept in hundredths, so that halves and tenths add up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(u64);

#[derive(Clone, Debug)]
pub struct Mark {
    pub rule: &'static str,
    pub verdict: Verdict,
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

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// Splits these marks in proportion to `worths`, so that the shares add up exactly.
    pub fn shared(self, worths: impl Iterator<Item = Self> + Clone) -> Vec<Self> {
        let whole = worths.clone().sum::<Self>().0.max(1);
        let (mut worth_so_far, mut given) = (0, 0);
        let share = |worth: Self| {
            worth_so_far += worth.0;
            let share = self.0 * worth_so_far / whole - given;
            given += share;
            Self(share)
        };
        worths.map(share).collect()
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a mark is a number from 0 to 1000, with at most two decimals")
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl Assignment {
    /// If so, a rule means the same in both.
    pub fn has_same_game(&self, other: &Self) -> bool {
        self.game == other.game
    }

    /// All in it that can change a verdict, to be compared within one release.
    pub fn method(&self) -> String {
        format!("{:?}", (&self.game, &self.answers, self.rules()))
    }
}
