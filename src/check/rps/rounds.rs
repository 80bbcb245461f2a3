//! One round, played through the program's own questions.

use super::pairs::{Pair, outcome, typed};
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::Mark;
use crate::rps::Outcome;

#[derive(Clone, Debug)]
pub struct Bout {
    pub pair: Pair,
    /// What was printed between the two gestures.
    pub between: String,
    /// What was printed after the second, up to the next thing to decide.
    pub result: String,
    pub arrival: Arrival,
    pub dialogue: Vec<String>,
}

impl Bout {
    /// Plays at a question for the first gesture. A round that stops half way has no result.
    pub fn play(visit: &mut Visit, pair: Pair) -> Self {
        let start = visit.now();
        let mut arrival = visit.play(pair[0]);
        let (middle, between) = (visit.now(), visit.text_since(start + 1));
        if arrival == Arrival::Move {
            arrival = visit.play(pair[1]);
        }
        let result = visit.text_since(middle + 1);
        Self { pair, between, result, arrival, dialogue: visit.excerpt_since(start) }
    }

    /// Plays the first round of a run.
    pub fn first(visit: &mut Visit, pair: Pair) -> Result<Self, Mark> {
        if visit.advance() == Arrival::Move {
            Ok(Self::play(visit, pair))
        } else {
            Err(visit.impasse())
        }
    }

    /// The outcome that the rules give.
    pub fn due(&self) -> Outcome {
        outcome(self.pair)
    }

    /// `what` goes on from the two keys, as in `gave no result.`
    pub fn failure(&self, what: &str) -> Mark {
        Mark::fail(format!("{} {what}", typed(self.pair)), self.dialogue.clone())
    }

    pub fn unread(&self) -> Mark {
        let why = format!("{} gave a result that could not be read.", typed(self.pair));
        Mark::unknown(why, self.dialogue.clone())
    }
}
