//! Rounds between the same two sides, with their score.

use super::bot::{Bot, BotKind};
use super::gesture::{Gesture, Outcome, Throw};
use super::habits::Habits;
use super::score::{Score, Trend};
use crate::dice::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round(pub [Throw; 2]);

impl Round {
    pub fn gestures(&self) -> [Gesture; 2] {
        self.0.map(Throw::gesture)
    }

    /// For the first player.
    pub fn outcome(&self) -> Outcome {
        self.0[0].gesture().against(self.0[1].gesture())
    }

    /// 0 for the first player, 1 for the second.
    pub fn winner(&self) -> Option<usize> {
        match self.outcome() {
            Outcome::Win => Some(0),
            Outcome::Loss => Some(1),
            Outcome::Tie => None,
        }
    }
}

/// Two people, or a person and a bot. The bot is the second player.
#[derive(Clone, Debug, Default)]
pub struct Duel {
    bot: Option<Bot>,
    score: Score,
    trend: Trend,
    habits: [Habits; 2],
}

impl Duel {
    pub fn against(kind: BotKind, stream: Stream) -> Self {
        Self { bot: Some(Bot::new(kind, stream)), ..Self::default() }
    }

    pub fn bot(&self) -> Option<BotKind> {
        self.bot.as_ref().map(Bot::kind)
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn trend(&self) -> &Trend {
        &self.trend
    }

    /// The habits of the people, in their order.
    pub fn habits(&self) -> &[Habits] {
        &self.habits[..if self.bot.is_some() { 1 } else { 2 }]
    }

    /// Plays a round, provided that there is one throw for each person.
    pub fn play(&mut self, first: Throw, second: Option<Throw>) -> Option<Round> {
        let second = match (&mut self.bot, second) {
            (None, Some(second)) => second,
            (Some(bot), None) => {
                let gesture = bot.throw();
                bot.observe(first.gesture());
                Throw::Fair(gesture)
            }
            _ => return None,
        };
        let round = Round([first, second]);
        self.score.record(round.outcome());
        self.trend.record(&self.score);
        let [first, second] = round.gestures();
        self.habits[0].record(first, second);
        self.habits[1].record(second, first);
        Some(round)
    }
}
