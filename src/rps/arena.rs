//! Two bots against each other.

use std::ops::{ControlFlow, RangeInclusive};

use super::bot::{Bot, BotKind};
use super::score::Score;
use crate::dice::Stream;

pub const ROUNDS: RangeInclusive<usize> = 1..=1_000_000;

const ROUNDS_PER_REPORT: usize = 4096;

/// The first bot's score, or `None` if `progress` calls the match off.
pub fn arena(
    bots: [BotKind; 2],
    rounds: usize,
    stream: Stream,
    mut progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Option<Score> {
    let [mut first, mut second] = [0, 1].map(|side| Bot::new(bots[side], stream.branch(side)));
    let mut score = Score::default();
    for round in 1..=rounds {
        let gestures = (first.throw(), second.throw());
        first.observe(gestures.1);
        second.observe(gestures.0);
        score.record(gestures.0.against(gestures.1));
        if round.is_multiple_of(ROUNDS_PER_REPORT) {
            progress(round).continue_value()?;
        }
    }
    Some(score)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lead(bots: [BotKind; 2]) -> i64 {
        arena(bots, 3000, Stream::new(1), |_| ControlFlow::Continue(())).unwrap().lead()
    }

    #[test]
    fn the_shark_beats_the_simple_bots() {
        assert!(lead([BotKind::Shark, BotKind::Frequency]) > 600);
        assert!(lead([BotKind::Markov, BotKind::Shark]) < -300);
    }

    #[test]
    fn nothing_beats_random_play() {
        // Four standard deviations of 3,000 fair rounds. A bot that could see the
        // other's throw, or shared its dice, would land far outside them.
        assert!(BotKind::ALL.into_iter().all(|bot| lead([bot, BotKind::Random]).abs() < 180));
    }

    #[test]
    fn a_long_match_can_be_called_off() {
        let stop = |_| ControlFlow::Break(());
        assert_eq!(arena([BotKind::Random; 2], 1_000_000, Stream::new(1), stop), None);
    }
}
