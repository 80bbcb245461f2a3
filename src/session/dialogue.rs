//! What the session needs of a game. A question is a state, never a nested read loop.

use std::fmt::Debug;
use std::sync::Arc;

use super::reply::Reply;
use crate::command::{Expecting, Refusal, Span, Word};
use crate::nim::Choice;
use crate::nim::heaps::TakeRun;

/// Something that is waiting for the user.
pub trait Dialogue {
    fn expecting(&self) -> Expecting;
    fn prompt(&self) -> String;
    /// Puts the question. It ends every step for as long as it is open.
    fn ask(&self, reply: &mut Reply);
    /// The answers for Tab to offer.
    fn answers(&self) -> Vec<String>;

    /// At a turn on several heaps, what Tab may offer to take from each.
    fn heap_takes(&self) -> Vec<Vec<TakeRun>> {
        Vec::new()
    }
}

/// A game that can be talked about, in play or over.
pub trait Game {
    fn status(&self, reply: &mut Reply);
    /// With `all`, a game that would pick out some of its moves shows every one.
    fn review(&self, all: bool, reply: &mut Reply) -> Result<(), Refusal>;
    /// `None` until the players are known.
    fn scoreboard(&self) -> Option<Arc<dyn Scoreboard>>;
}

/// A game that `new` starts.
pub trait Match: Dialogue + Game {
    /// The game's name, to put before "match".
    fn name(&self) -> &'static str;
    fn answer(&mut self, answer: &Word, reply: &mut Reply) -> Result<After, Refusal>;
    fn hint(&mut self, reply: &mut Reply) -> Result<(), Refusal>;
    fn sign_off(&self, reply: &mut Reply);

    fn take(&mut self, _choice: &Choice, _place: Span, _: &mut Reply) -> Result<(), Refusal> {
        Err(Refusal::new(NO_NIM))
    }

    /// Stands in for a hint that is not worked out again, so that the next reads the same.
    fn pass_over_hint(&mut self) {}

    fn undo(&mut self, _: &mut Reply) -> Result<(), Refusal> {
        Err(Refusal::new(NO_NIM))
    }

    /// A reminder of what may be taken, for someone whose move was refused.
    fn limits(&self) -> String {
        NO_NIM.to_owned()
    }
}

pub const NO_NIM: &str = "No Nim match is open. `new nim` starts one.";

/// The little that is kept of a match once it is over.
pub trait Scoreboard: Debug + Send + Sync {
    /// Whether nothing has been won, lost or tied.
    fn is_blank(&self) -> bool;
    fn title(&self) -> String;
    fn show(&self, reply: &mut Reply);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    PlayOn,
    EndMatch,
}

pub const PLAY_AGAIN: &str = "Do you want to play again?";

pub fn is_yes(answer: &Word) -> bool {
    matches!(answer.keyword().as_str(), "y" | "yes")
}

pub fn yes_or_no() -> Vec<String> {
    vec!["yes".to_owned(), "no".to_owned()]
}
