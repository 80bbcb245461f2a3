//! The rule `score`: wins and losses add up over several rounds.
//!
//! The totals may follow the rules or the results that the program itself gave, so that a wrong
//! winner is not held against the score too.

use super::counters::{Label, ScoreNumber, ScoreNumbers, counters};
use super::results::{ResultReader, typed};
use super::rounds::{Bout, Pair, outcome};
use crate::check::cast::{Cast, Who};
use crate::check::mark::{Grade, Mark};
use crate::rps::Outcome;
use crate::text::count;

/// The two totals part ways, and ties come first and in between.
pub const ROUNDS: [Pair; 6] =
    [["p", "p"], ["r", "s"], ["r", "p"], ["p", "r"], ["s", "s"], ["s", "p"]];

/// A round of the long run.
pub struct Scored {
    pub bout: Bout,
    /// What was printed from its result up to the next round's first question.
    pub text: String,
}

/// One number on the screen, through the rounds in which it was shown.
struct Trace<'a> {
    place: &'a str,
    counter: ScoreNumber,
    values: Vec<Option<usize>>,
}

pub struct Totals {
    pub mark: Mark,
    /// Whether labels showed which player's wins are which.
    pub is_labelled: bool,
}

pub fn judge(rounds: &[Scored], farewell: &str, reader: &ResultReader, cast: &Cast) -> Totals {
    let by_rule = judge_by(|pair| Some(outcome(pair)), rounds, farewell, reader, cast);
    if by_rule.mark.grade == Grade::Pass {
        return by_rule;
    }
    judge_by(|pair| reader.seen(pair), rounds, farewell, reader, cast)
}

fn judge_by(
    result_of: impl Fn(Pair) -> Option<Outcome>,
    rounds: &[Scored],
    farewell: &str,
    reader: &ResultReader,
    cast: &Cast,
) -> Totals {
    let outcomes: Option<Vec<_>> = rounds.iter().map(|round| result_of(round.bout.pair)).collect();
    let last = rounds.last().map(|round| round.bout.dialogue.clone()).unwrap_or_default();
    let unknown = |why: &str| Totals { mark: Mark::unknown(why, last.clone()), is_labelled: false };
    if rounds.len() < 4 {
        return unknown("Too few rounds could be played in one run to see a score add up.");
    }
    // Where results cannot be read, a score that follows the rules is still good evidence.
    let is_read = outcomes.is_some();
    let outcomes =
        outcomes.unwrap_or_else(|| rounds.iter().map(|it| outcome(it.bout.pair)).collect());
    let wins = [Outcome::Win, Outcome::Loss].map(|kind| running_total(&outcomes, kind));

    let screens: Vec<_> = rounds.iter().map(|round| counters(&round.text, cast)).collect();
    let traces = traces(&screens, &outcomes);
    let following =
        |who: Who| traces.iter().filter(|trace| trace.follows(&wins[who])).collect::<Vec<_>>();
    let (first, second) = (following(0), following(1));
    let is_labelled =
        first.iter().any(|trace| trace.counter.owner.is_some() && trace.counter.label.is_some());

    let fault = traces.iter().find_map(|trace| trace.fault(&wins)).or_else(|| {
        let is_score = traces.iter().any(|trace| {
            trace.counter.owner.is_some() && trace.values.iter().flatten().any(|&value| value == 0)
        });
        let is_lopsided = first.len() != second.len()
            && wins[0] != wins[1]
            && wins.iter().all(|total| total.last() > Some(&0));
        let round = rounds.len() - 1;
        (is_lopsided || is_score && first.is_empty()).then(|| {
            (
                round,
                format!(
                    "the score does not show {} for player 1 and {} for player 2",
                    count(wins[0][round], "win"),
                    wins[1][round]
                ),
            )
        })
    });
    let mark = match fault {
        Some((round, fault)) if is_read => Mark::fail(
            format!("After {}, {fault}.", count(round + 1, "round")),
            rounds[round].bout.dialogue.clone(),
        ),
        None if !first.is_empty() && !second.is_empty() => first_round_fault(
            &[first, second],
            reader.bouts,
            &result_of,
            cast,
        )
        .unwrap_or_else(|| {
            Mark::pass(format!("Wins and losses added up over {}.", count(rounds.len(), "round")))
        }),
        None if shows_totals(farewell, &wins, cast) => {
            Mark::pass("The score at the end had the right totals.")
        }
        _ => return unknown("No numbers were found that count the wins and losses."),
    };
    Totals { mark, is_labelled }
}

fn running_total(outcomes: &[Outcome], kind: Outcome) -> Vec<usize> {
    (1..=outcomes.len())
        .map(|rounds| outcomes[..rounds].iter().filter(|&&it| it == kind).count())
        .collect()
}

/// The numbers that were shown after every round that someone won.
fn traces<'a>(screens: &'a [ScoreNumbers], outcomes: &[Outcome]) -> Vec<Trace<'a>> {
    let trace = |(place, &counter): (&'a String, &ScoreNumber)| {
        let values: Vec<_> =
            screens.iter().map(|screen| screen.get(place).map(|it| it.value)).collect();
        let is_shown = |(value, &outcome): (&Option<usize>, &Outcome)| {
            value.is_some() || outcome == Outcome::Tie
        };
        values.iter().zip(outcomes).all(is_shown).then_some(Trace { place, counter, values })
    };
    screens[1].iter().filter_map(trace).collect()
}

impl Trace<'_> {
    /// Points count too, so a win may be worth more than one.
    fn follows(&self, totals: &[usize]) -> bool {
        let worth = self.values.iter().flatten().copied().find(|&value| value > 0).unwrap_or(1);
        let worth =
            if self.counter.label.is_some_and(|label| label != Label::Other) { 1 } else { worth };
        self.values
            .iter()
            .zip(totals)
            .all(|(value, total)| value.is_none_or(|value| value == total.saturating_mul(worth)))
    }

    /// The first round at which a number is not what its label says.
    fn fault(&self, wins: &[Vec<usize>; 2]) -> Option<(usize, String)> {
        let (noun, of_other) = match self.counter.label? {
            Label::Wins => ("win", 0),
            Label::Losses => ("loss", 1),
            Label::Other => return None,
        };
        let is_fixed = self.values.iter().all(|&value| value == Some(self.counter.value));
        let due = |round: usize| match self.counter.owner {
            Some(who) => vec![wins[(who + of_other) % 2][round]],
            None => vec![wins[0][round], wins[1][round]],
        };
        let is_wrong =
            |&round: &usize| self.values[round].is_some_and(|value| !due(round).contains(&value));
        let round = (0..self.values.len())
            .find(is_wrong)
            .filter(|_| !is_fixed || self.counter.value == 0)?;
        let who =
            self.counter.owner.map_or("a player".to_owned(), |who| format!("player {}", who + 1));
        let (shown, due) = (count(self.values[round]?, noun), crate::text::list(due(round), "or"));
        Some((round, format!("the score gives {who} {shown}; the results add up to {due}")))
    }
}

/// The long run has only some of the pairs, and a program may count in each of its nine branches.
fn first_round_fault(
    traces: &[Vec<&Trace>; 2],
    bouts: &[Bout],
    result_of: impl Fn(Pair) -> Option<Outcome>,
    cast: &Cast,
) -> Option<Mark> {
    bouts.iter().find_map(|bout| {
        let (shown, seen) = (counters(&bout.result, cast), result_of(bout.pair)?);
        let is_wrong = |traces: &[&Trace], kind| {
            let mut values = traces
                .iter()
                .filter_map(|trace| shown.get(trace.place))
                .filter(|it| it.owner.is_some());
            values.any(|counter| (counter.value > 0) != (seen == kind))
        };
        (is_wrong(&traces[0], Outcome::Win) || is_wrong(&traces[1], Outcome::Loss)).then(|| {
            Mark::fail(
                format!("{} was not counted as the result says.", typed(bout.pair)),
                bout.dialogue.clone(),
            )
        })
    })
}

fn shows_totals(text: &str, wins: &[Vec<usize>; 2], cast: &Cast) -> bool {
    let counters = counters(text, cast);
    let is_shown = |who: Who| {
        let is_own = |counter: &&ScoreNumber| {
            counter.owner == Some(who) && counter.label != Some(Label::Losses)
        };
        counters.values().filter(is_own).any(|counter| Some(&counter.value) == wins[who].last())
    };
    is_shown(0) && is_shown(1)
}
