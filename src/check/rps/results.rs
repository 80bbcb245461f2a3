//! Reads who won a round, by setting its result beside those of the nine pairs.
//!
//! What all results have in common is the score and the next question. What is left says who
//! won. The score says so too, as rounds with the same winner leave the same numbers.

use std::collections::{BTreeMap, BTreeSet};

use super::counters::counters;
use super::pairs::Pair;
use super::rounds::Bout;
use crate::check::cast::{Cast, people_in};
use crate::check::claims::{Claim, Plainness, claims};
use crate::check::themes::{ANY_NUMBER, Theme, any_in, has_word, is_number, shape};
use crate::rps::Outcome;

/// The numbers of a score, by their place on the screen.
type Figures = BTreeMap<String, usize>;

pub struct ResultReader<'a> {
    pub cast: &'a Cast,
    /// The nine pairs, in lower case.
    pub bouts: &'a [Bout],
    /// The shapes of the lines that are printed whoever wins.
    routine: BTreeSet<Vec<String>>,
    /// The score that each outcome leaves, if that tells them apart.
    scores: Vec<(Outcome, Figures)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Nothing,
    Outcome(Outcome, Plainness),
    /// Such as that one player both won and lost.
    Muddle,
}

impl Said {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Outcome(outcome, _) => Some(outcome),
            Self::Nothing | Self::Muddle => None,
        }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Outcome(_, Plainness::Plain))
    }
}

impl<'a> ResultReader<'a> {
    pub fn new(bouts: &'a [Bout], cast: &'a Cast) -> Self {
        let mut reader = Self { cast, bouts, routine: routine(bouts, cast), scores: Vec::new() };
        reader.scores = reader.telling_scores();
        reader
    }

    pub fn bout_of(&self, pair: Pair) -> Option<&'a Bout> {
        self.bouts.iter().find(|bout| bout.pair == pair)
    }

    /// The outcome that the program gives a pair, right or wrong.
    pub fn seen(&self, pair: Pair) -> Option<Outcome> {
        let bout = self.bout_of(pair)?;
        let said = self.said(bout);
        if said.is_plain() { said.outcome() } else { self.counted(bout).or(said.outcome()) }
    }

    /// The outcome by the words of the result.
    pub fn said(&self, bout: &Bout) -> Said {
        let mut news = self.news(bout);
        news.retain(|words| !is_part_of_score(words));
        let mut meanings: Vec<_> = claims(&news).into_iter().map(for_first_player).collect();
        if meanings.iter().any(|(_, how)| *how == Plainness::Plain) {
            meanings.retain(|(_, how)| *how == Plainness::Plain);
        }
        meanings.dedup();
        match meanings[..] {
            [(outcome, how)] => Said::Outcome(outcome, how),
            [(_, Plainness::Plain), ..] => Said::Muddle,
            _ => Said::Nothing,
        }
    }

    /// The outcome by the score that the round left.
    pub fn counted(&self, bout: &Bout) -> Option<Outcome> {
        let figures = self.figures(bout);
        self.scores.iter().find(|(_, score)| *score == figures).map(|(outcome, _)| *outcome)
    }

    /// The sentences of a result that are not in every result.
    pub fn news(&self, bout: &Bout) -> Vec<Vec<String>> {
        let lines = bout.result.lines().filter(|line| !self.is_routine(line));
        let sentences = lines.flat_map(|line| self.cast.sentences(line));
        sentences.filter(|words| !words.is_empty() && !Theme::Foul.is_among(words)).collect()
    }

    fn is_routine(&self, line: &str) -> bool {
        self.routine.contains(&shape(&self.cast.words(line)))
    }

    fn figures(&self, bout: &Bout) -> Figures {
        let lines: Vec<_> = bout.result.lines().filter(|line| self.is_routine(line)).collect();
        let numbers = counters(&lines.join("\n"), self.cast);
        numbers.into_iter().map(|(place, number)| (place, number.value)).collect()
    }

    /// None, unless each outcome leaves a score of its own.
    fn telling_scores(&self) -> Vec<(Outcome, Figures)> {
        let mut scores = Vec::new();
        for outcome in Outcome::ALL {
            match self.usual_score(outcome) {
                Some(score) if scores.iter().all(|(_, other)| *other != score) => {
                    scores.push((outcome, score));
                }
                _ => return Vec::new(),
            }
        }
        scores
    }

    /// The score that at least two of an outcome's three pairs leave.
    fn usual_score(&self, outcome: Outcome) -> Option<Figures> {
        let alike = self.bouts.iter().filter(|bout| bout.due() == outcome);
        let scores: Vec<_> = alike.map(|bout| self.figures(bout)).collect();
        let times = |score: &Figures| scores.iter().filter(|other| *other == score).count();
        scores.iter().find(|score| times(score) > 1).cloned()
    }
}

/// The shapes that all six rounds with a winner print. A line with numbers may miss one of them.
fn routine(bouts: &[Bout], cast: &Cast) -> BTreeSet<Vec<String>> {
    let mut times: BTreeMap<Vec<String>, usize> = BTreeMap::new();
    for bout in bouts.iter().filter(|bout| bout.due() != Outcome::Tie) {
        let shapes: BTreeSet<_> =
            bout.result.lines().map(|line| shape(&cast.words(line))).collect();
        for shape in shapes {
            *times.entry(shape).or_default() += 1;
        }
    }
    times.retain(|shape, times| {
        let least = if has_word(shape, ANY_NUMBER) { 5 } else { 6 };
        *times >= least && !names_winner(shape)
    });
    times.into_keys().collect()
}

/// `Player 1 wins`, or `P1 wins, P2 loses`, is news even from a program that says it every time.
fn names_winner(shape: &[String]) -> bool {
    shape.len() <= 8
        && has_word(shape, "win")
        && !has_word(shape, "loss")
        && !has_word(shape, ANY_NUMBER)
        && people_in(shape).len() == if has_word(shape, "lose") { 2 } else { 1 }
}

/// `Player 1 wins: 0` is, even where the score is not always shown. `Player 1 wins, 1-0` is not.
fn is_part_of_score(words: &[String]) -> bool {
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let labels = words.iter().filter(|word| any_in(&[Theme::Wins, Theme::Losses], word)).count();
    let is_result_with_score = numbers > 1 && labels == 1;
    has_word(words, "0") && !is_result_with_score
}

fn for_first_player(claim: Claim) -> (Outcome, Plainness) {
    match claim {
        Claim::Wins(0, how) | Claim::Loses(1.., how) => (Outcome::Win, how),
        Claim::Wins(_, how) | Claim::Loses(_, how) => (Outcome::Loss, how),
        Claim::Tie => (Outcome::Tie, Plainness::Plain),
    }
}
