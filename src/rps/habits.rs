//! What an opponent could learn from watching a player.

use super::gesture::{Gesture, Outcome};

/// How a gesture follows from the player's previous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Stay,
    /// To the gesture that beats the previous one.
    Up,
    Down,
}

impl Change {
    pub const ALL: [Self; 3] = [Self::Stay, Self::Up, Self::Down];
}

/// How often each of three options was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(pub [usize; 3]);

impl Tally {
    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }

    /// The option chosen far more than chance would have it, if there is one.
    ///
    /// A review makes twelve such comparisons, so the bar is high: ten cases at
    /// least, and three standard deviations above a third of them.
    pub fn favourite(&self) -> Option<usize> {
        let total = self.total() as f64;
        let most = (0..3).max_by_key(|&option| self.0[option])?;
        let deviation = (total * 2.0 / 9.0).sqrt();
        (total >= 10.0 && self.0[most] as f64 >= total / 3.0 + 3.0 * deviation).then_some(most)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Habits {
    gestures: Tally,
    changes: [Tally; 3],
    last: Option<(Gesture, Outcome)>,
}

impl Habits {
    pub fn record(&mut self, gesture: Gesture, outcome: Outcome) {
        self.gestures.0[gesture as usize] += 1;
        if let Some((previous, previous_outcome)) = self.last.replace((gesture, outcome)) {
            self.changes[previous_outcome as usize].0[gesture.steps_from(previous)] += 1;
        }
    }

    /// In the order of [`Gesture::ALL`].
    pub fn gestures(&self) -> Tally {
        self.gestures
    }

    /// In the order of [`Change::ALL`].
    pub fn after(&self, outcome: Outcome) -> Tally {
        self.changes[outcome as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Stream;

    #[test]
    fn a_habit_needs_enough_cases() {
        assert_eq!(Tally([9, 0, 0]).favourite(), None);
        assert_eq!(Tally([1, 8, 1]).favourite(), Some(1));
        assert_eq!(Tally([1, 7, 2]).favourite(), None);
    }

    #[test]
    fn changes_are_counted_under_the_outcome_before_them() {
        let mut habits = Habits::default();
        habits.record(Gesture::Scissors, Outcome::Loss);
        habits.record(Gesture::Rock, Outcome::Win);
        habits.record(Gesture::Rock, Outcome::Tie);
        assert_eq!(
            Outcome::ALL.map(|outcome| habits.after(outcome).0),
            [[1, 0, 0], [0, 1, 0], [0; 3]]
        );
    }

    #[test]
    fn fewer_than_one_random_player_in_twenty_is_said_to_have_a_habit() {
        let mut dice = Stream::new(5).dice();
        for rounds in [20, 50, 300] {
            let accused = (0..2000).filter(|_| {
                let mut habits = Habits::default();
                for _ in 0..rounds {
                    habits.record(Gesture::ALL[dice.roll(0..=2)], Outcome::ALL[dice.roll(0..=2)]);
                }
                habits
                    .changes
                    .iter()
                    .chain([&habits.gestures])
                    .any(|tally| tally.favourite().is_some())
            });
            assert!(accused.count() < 100);
        }
    }
}
