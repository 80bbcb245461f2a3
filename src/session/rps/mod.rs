//! A rock-paper-scissors match as a conversation: gestures, and "play again?".

mod narrate;
mod review;

pub use narrate::{arena, play};

use std::sync::Arc;

use super::dialogue::{After, Dialogue, Game, Match, PLAY_AGAIN, Scoreboard, is_yes, yes_or_no};
use super::reply::Reply;
use crate::command::{Expecting, Refusal, Word};
use crate::dice::Stream;
use crate::rps::{BotKind, Duel, Gesture, Throw};
use crate::text::{Tone, count};
use narrate::Standings;

#[derive(Clone, Debug)]
pub struct RpsMatch {
    duel: Duel,
    wanted: Wanted,
}

#[derive(Clone, Copy, Debug)]
enum Wanted {
    First,
    /// Nothing is said of the first throw, not even a foul, until the second is made.
    Second(Throw),
    Again,
}

impl RpsMatch {
    pub fn new(bot: Option<BotKind>, stream: Stream, reply: &mut Reply) -> Self {
        narrate::introduction(bot, reply);
        Self {
            duel: bot.map_or_else(Duel::default, |bot| Duel::against(bot, stream)),
            wanted: Wanted::First,
        }
    }

    /// A whole round from one `rps` command.
    pub fn round(
        &mut self,
        first: Throw,
        second: Option<Throw>,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        if let Wanted::Second(_) = self.wanted {
            return Err(Refusal::new(
                "Player 1 has already chosen. Player 2, type just your gesture, with no `rps`.",
            ));
        }
        self.finish_round(first, second, reply)
    }

    fn finish_round(
        &mut self,
        first: Throw,
        second: Option<Throw>,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        play(&mut self.duel, first, second, reply)?;
        self.wanted = Wanted::Again;
        Ok(())
    }

    fn has_bot(&self) -> bool {
        self.duel.bot().is_some()
    }

    /// The number of the person who must throw while the other looks away.
    fn secret_thrower(&self) -> Option<usize> {
        match self.wanted {
            Wanted::First if !self.has_bot() => Some(1),
            Wanted::Second(_) => Some(2),
            _ => None,
        }
    }
}

impl Dialogue for RpsMatch {
    fn expecting(&self) -> Expecting {
        self.secret_thrower().map_or(Expecting::Answer, |_| Expecting::Secret)
    }

    fn prompt(&self) -> String {
        match (self.secret_thrower(), self.wanted) {
            (Some(player), _) => format!("Player {player} (hidden)> "),
            (None, Wanted::Again) if self.has_bot() => "again, or r/p/s> ".to_owned(),
            (None, Wanted::Again) => "again> ".to_owned(),
            (None, _) => "gesture> ".to_owned(),
        }
    }

    fn ask(&self, reply: &mut Reply) {
        const MENU: &str = "[r] rock, [p] paper or [s] scissors?";
        let question = match (self.secret_thrower(), self.wanted) {
            (Some(player), _) => format!("Player {player}, your gesture: {MENU}"),
            (None, Wanted::Again) => PLAY_AGAIN.to_owned(),
            (None, _) => format!("Your gesture: {MENU}"),
        };
        reply.say_in(Tone::Title, question);
    }

    fn answers(&self) -> Vec<String> {
        let gestures = Gesture::ALL.map(|gesture| gesture.name().to_owned()).to_vec();
        match self.wanted {
            Wanted::Again if self.has_bot() => [gestures, yes_or_no()].concat(),
            Wanted::Again => yes_or_no(),
            _ => gestures,
        }
    }
}

impl Match for RpsMatch {
    fn name(&self) -> &'static str {
        "rock-paper-scissors"
    }

    fn answer(&mut self, answer: &Word, reply: &mut Reply) -> Result<After, Refusal> {
        let throw = Throw::read(&answer.bytes);
        match self.wanted {
            Wanted::First if self.has_bot() => self.finish_round(throw, None, reply)?,
            Wanted::First => self.wanted = Wanted::Second(throw),
            Wanted::Second(first) => self.finish_round(first, Some(throw), reply)?,
            Wanted::Again if is_yes(answer) => self.wanted = Wanted::First,
            Wanted::Again if self.has_bot() && throw != Throw::Foul => {
                self.finish_round(throw, None, reply)?
            }
            Wanted::Again => return Ok(After::EndMatch),
        }
        Ok(After::PlayOn)
    }

    fn sign_off(&self, reply: &mut Reply) {
        reply.say("Thanks for playing rock-paper-scissors. The score:");
        Standings::of(&self.duel).show(reply);
    }
}

impl Game for RpsMatch {
    fn status(&self, reply: &mut Reply) {
        self.duel.status(reply);
    }

    fn review(&self, all: bool, reply: &mut Reply) -> Result<(), Refusal> {
        self.duel.review(all, reply)
    }

    fn scoreboard(&self) -> Option<Arc<dyn Scoreboard>> {
        self.duel.scoreboard()
    }
}

impl Game for Duel {
    fn status(&self, reply: &mut Reply) {
        let standings = Standings::of(self);
        reply.say(format!(
            "{}, after {}:",
            standings.title(),
            count(self.score().rounds(), "round")
        ));
        standings.show(reply);
    }

    fn review(&self, _all: bool, reply: &mut Reply) -> Result<(), Refusal> {
        if self.score().rounds() == 0 {
            return Err(Refusal::new("There is nothing to review until a round has been played."));
        }
        review::review(self, reply);
        Ok(())
    }

    fn scoreboard(&self) -> Option<Arc<dyn Scoreboard>> {
        Some(Arc::new(Standings::of(self)))
    }
}
