//! Plays several rounds in one run, for the rules `score`, `again` and `intro`.

use super::going_on::AgainKeys;
use super::pairs::Pair;
use super::rounds::Bout;
use crate::check::cast::Lettering;
use crate::check::guide::{Arrival, Guide, Visit};
use crate::check::mark::Mark;

/// Each player wins more than once, the two totals part ways, and ties come first and in between.
const ROUNDS: [Pair; 7] =
    [["p", "p"], ["r", "s"], ["r", "p"], ["p", "r"], ["s", "s"], ["s", "r"], ["s", "p"]];

#[derive(Default)]
pub struct LongRun {
    pub rounds: Vec<Scored>,
    /// From the first result to the second round.
    pub restart: Vec<String>,
    pub farewell: String,
    /// What went wrong in playing on or in leaving, if anything.
    pub mishap: Option<Mark>,
}

/// A round of the long run.
pub struct Scored {
    pub bout: Bout,
    /// What was printed from its result up to the next round's first question.
    pub text: String,
}

impl LongRun {
    pub fn play(guide: &Guide, keys: &AgainKeys) -> Self {
        let (mut visit, mut run) = (guide.visit(Lettering::Proper), Self::default());
        if visit.advance() != Arrival::Move {
            return run;
        }
        for pair in ROUNDS {
            if !run.play_round(&mut visit, pair, keys) {
                return run;
            }
        }
        // A last tie leaves the totals as they are.
        if Bout::play(&mut visit, ["r", "r"]).arrival == Arrival::Again {
            let asked = visit.now();
            run.mishap = keys.leave(&mut visit);
            run.farewell = visit.text_since(asked + 1);
        }
        run
    }

    /// Tells whether another round can follow.
    fn play_round(&mut self, visit: &mut Visit, pair: Pair, keys: &AgainKeys) -> bool {
        let bout = Bout::play(visit, pair);
        let (number, asked) = (self.rounds.len() + 1, visit.now());
        let mut goes_on = bout.arrival == Arrival::Move;
        if bout.arrival == Arrival::Again {
            self.mishap = keys.play_on(visit).err();
            goes_on = self.mishap.is_none();
        } else if bout.arrival == Arrival::Ended && (2..=3).contains(&number) {
            // A later end may be that of a match, such as the best of five.
            let why = format!(
                "The program ended after round {number}; the rule asks whether to play again."
            );
            self.mishap = Some(Mark::fail(why, bout.dialogue.clone()));
        }
        if number == 1 {
            self.restart = visit.excerpt_since(asked);
        }
        let mut text = bout.result.clone();
        if visit.now() > asked {
            text = text + "\n" + &visit.text_since(asked + 1);
        }
        self.rounds.push(Scored { bout, text });
        goes_on
    }
}
