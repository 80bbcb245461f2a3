//! The rule `score`: wins and losses add up over several rounds.
//!
//! The totals may follow the rules or the results that the program itself gave, so that a wrong
//! winner is not held against the score too.

use super::counters::{Label, counters};
use super::long_run::LongRun;
use super::pairs::{Pair, outcome};
use super::results::ResultReader;
use super::traces::{Miscount, RunningWins, Trace, running_wins, traces};
use crate::check::cast::Who;
use crate::check::mark::{Grade, Mark};
use crate::rps::Outcome;
use crate::text::count;

/// What a win by each player is for the first.
const WIN_BY: [Outcome; 2] = [Outcome::Win, Outcome::Loss];

pub struct Totals {
    pub mark: Mark,
    /// Whether labels showed which player's wins are which.
    pub is_labelled: bool,
}

/// The score of a long run, held to one account of who won each round.
struct Audit<'a> {
    run: &'a LongRun,
    reader: &'a ResultReader<'a>,
    result_of: &'a dyn Fn(Pair) -> Option<Outcome>,
    wins: RunningWins,
    traces: Vec<Trace>,
}

pub fn judge(run: &LongRun, reader: &ResultReader) -> Totals {
    if run.rounds.len() < 4 {
        return unknown(run, "Too few rounds could be played in one run to see a score add up.");
    }
    let by_rule = Audit::new(run, reader, &|pair| Some(outcome(pair))).totals();
    if by_rule.mark.grade == Grade::Pass {
        return by_rule;
    }
    Audit::new(run, reader, &|pair| reader.seen(pair)).totals()
}

fn unknown(run: &LongRun, why: &str) -> Totals {
    let dialogue = run.rounds.last().map(|round| round.bout.dialogue.clone()).unwrap_or_default();
    Totals { mark: Mark::unknown(why, dialogue), is_labelled: false }
}

impl<'a> Audit<'a> {
    fn new(
        run: &'a LongRun,
        reader: &'a ResultReader<'a>,
        result_of: &'a dyn Fn(Pair) -> Option<Outcome>,
    ) -> Self {
        let pairs = || run.rounds.iter().map(|round| round.bout.pair);
        let read: Option<Vec<_>> = pairs().map(result_of).collect();
        // Where results cannot be read, a score that follows the rules is still good evidence.
        let outcomes = read.unwrap_or_else(|| pairs().map(outcome).collect());
        let screens: Vec<_> =
            run.rounds.iter().map(|round| counters(&round.text, reader.cast)).collect();
        let wins = WIN_BY.map(|win| running_wins(&outcomes, win));
        Self { run, reader, result_of, wins, traces: traces(&screens, &outcomes) }
    }

    fn totals(&self) -> Totals {
        let rounds = &self.run.rounds;
        let is_read = rounds.iter().all(|round| (self.result_of)(round.bout.pair).is_some());
        let counts_both = !self.following(0).is_empty() && !self.following(1).is_empty();
        let mark = match self.miscount() {
            Some(Miscount { round, what }) if is_read => {
                let why = format!("After {}, {what}.", count(round + 1, "round"));
                Mark::fail(why, rounds[round].bout.dialogue.clone())
            }
            None if counts_both => self.first_round_fault().unwrap_or_else(|| {
                let played = count(rounds.len(), "round");
                Mark::pass(format!("Wins and losses added up over {played}."))
            }),
            None if self.farewell_has_total(0) && self.farewell_has_total(1) => {
                Mark::pass("The score at the end had the right totals.")
            }
            _ => return unknown(self.run, "No numbers were found that count the wins and losses."),
        };
        Totals { mark, is_labelled: self.following(0).into_iter().any(Trace::is_labelled) }
    }

    /// The numbers that went up with a player's wins.
    fn following(&self, who: Who) -> Vec<&Trace> {
        self.traces.iter().filter(|trace| trace.follows(&self.wins[who])).collect()
    }

    fn miscount(&self) -> Option<Miscount> {
        let against_label = self.traces.iter().find_map(|trace| trace.miscount(&self.wins));
        against_label.or_else(|| self.missing_total())
    }

    /// For a score that counts one player's wins and not the other's, or nobody's.
    fn missing_total(&self) -> Option<Miscount> {
        let round = self.run.rounds.len() - 1;
        let (first, second) = (self.wins[0][round], self.wins[1][round]);
        let is_lopsided =
            first > 0 && second > 0 && self.following(0).len() != self.following(1).len();
        let is_idle = self.following(0).is_empty() && self.traces.iter().any(Trace::is_score);
        if !is_lopsided && !is_idle {
            return None;
        }
        let first = count(first, "win");
        let what =
            format!("the score does not show {first} for player 1 and {second} for player 2");
        Some(Miscount { round, what })
    }

    /// The long run has only some of the pairs, and a program may count in each of its nine
    /// branches.
    fn first_round_fault(&self) -> Option<Mark> {
        for bout in self.reader.bouts {
            let Some(seen) = (self.result_of)(bout.pair) else { continue };
            let shown = counters(&bout.result, self.reader.cast);
            for (who, win) in WIN_BY.into_iter().enumerate() {
                let numbers = self.following(who).into_iter().filter_map(|it| shown.get(&it.place));
                let mut owned = numbers.filter(|number| number.owner.is_some());
                if owned.any(|number| (number.value > 0) != (seen == win)) {
                    return Some(bout.failure("was not counted as the result says."));
                }
            }
        }
        None
    }

    fn farewell_has_total(&self, who: Who) -> bool {
        counters(&self.run.farewell, self.reader.cast).values().any(|number| {
            number.owner == Some(who)
                && number.label != Some(Label::Losses)
                && Some(&number.value) == self.wins[who].last()
        })
    }
}
