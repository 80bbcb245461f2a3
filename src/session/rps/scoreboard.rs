//! The table of wins, losses and ties.

use super::side::sides;
use crate::rps::{BotKind, Duel, Score};
use crate::session::dialogue::Scoreboard;
use crate::session::reply::Reply;
use crate::text::{Line, Tone};

#[derive(Debug)]
pub struct RpsScore {
    bot: Option<BotKind>,
    score: Score,
}

impl RpsScore {
    pub fn of(duel: &Duel) -> Self {
        Self { bot: duel.bot(), score: duel.score() }
    }
}

impl Scoreboard for RpsScore {
    fn is_blank(&self) -> bool {
        self.score.rounds() == 0
    }

    fn title(&self) -> String {
        match self.bot {
            None => "Rock-paper-scissors for two people".to_owned(),
            Some(_) => format!("Rock-paper-scissors against {}", sides(self.bot)[1].name),
        }
    }

    // Laid out by hand, because a script may ask for this table a million times.
    fn show(&self, reply: &mut Reply) {
        let Score { wins, losses, ties } = self.score;
        let [first, second] = sides(self.bot).map(|side| side.title);
        reply.show([
            Line::toned(Tone::Quiet, "                Wins  Losses    Ties"),
            format!("  {first:<10} {wins:>7} {losses:>7} {ties:>7}").into(),
            format!("  {second:<10} {losses:>7} {wins:>7} {ties:>7}").into(),
        ]);
    }
}
