//! The three gestures, and which beats which.

use serde::Serialize;

/// In this order each gesture beats the one before it, and rock beats the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Rock,
    Paper,
    Scissors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    Tie,
}

/// What a player did when asked for a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Fair(Gesture),
    Foul,
}

impl Gesture {
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub fn name(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
    }

    /// The gesture `steps` further round the circle: one step on is the one that beats it.
    pub fn turned(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 3]
    }

    /// How many steps round the circle lead from `other` to this gesture.
    pub fn steps_from(self, other: Self) -> usize {
        (self as usize + 3 - other as usize) % 3
    }

    pub fn against(self, other: Self) -> Outcome {
        [Outcome::Tie, Outcome::Win, Outcome::Loss][self.steps_from(other)]
    }
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Win, Self::Loss, Self::Tie];
}

impl Throw {
    /// A gesture's name or first letter, in any case. Anything else is a foul.
    pub fn read(typed: &[u8]) -> Self {
        let is_named = |gesture: &Gesture| {
            let name = gesture.name().as_bytes();
            typed.eq_ignore_ascii_case(name) || typed.eq_ignore_ascii_case(&name[..1])
        };
        Gesture::ALL.into_iter().find(is_named).map_or(Self::Foul, Self::Fair)
    }

    pub fn gesture(self) -> Gesture {
        match self {
            Self::Fair(gesture) => gesture,
            Self::Foul => Gesture::Rock,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Gesture::{Paper, Rock, Scissors};
    use super::Outcome::{Loss, Tie, Win};
    use super::*;

    #[test]
    fn all_nine_pairs() {
        for (first, second, outcome) in [
            (Rock, Rock, Tie),
            (Rock, Paper, Loss),
            (Rock, Scissors, Win),
            (Paper, Rock, Win),
            (Paper, Paper, Tie),
            (Paper, Scissors, Loss),
            (Scissors, Rock, Loss),
            (Scissors, Paper, Win),
            (Scissors, Scissors, Tie),
        ] {
            assert_eq!(first.against(second), outcome, "{first:?} against {second:?}");
        }
    }

    #[test]
    fn a_letter_or_a_whole_word_is_fair_and_all_else_is_a_forced_rock() {
        for (typed, gesture) in [("r", Rock), ("P", Paper), ("sCiSsOrS", Scissors)] {
            assert_eq!(Throw::read(typed.as_bytes()), Throw::Fair(gesture));
        }
        for typed in ["x", "", "pa", "scissor", "papers", "1"] {
            assert_eq!(Throw::read(typed.as_bytes()), Throw::Foul);
        }
        assert_eq!(Throw::Foul.gesture(), Rock);
    }
}
