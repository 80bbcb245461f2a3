//! The rules `outcomes`, `case` and `foul`, from the first round of many runs.
//!
//! What all results have in common is the score and the next question. What is left says who
//! won. The score says so too, as rounds with the same winner leave the same numbers.

use std::collections::{BTreeMap, BTreeSet};

use super::counters::counters;
use super::rounds::{Bout, KEYS, Pair, gesture, outcome};
use crate::check::cast::{Cast, who_is};
use crate::check::claims::{Claim, Plainness, claims};
use crate::check::guide::Arrival;
use crate::check::mark::Mark;
use crate::check::themes::{Theme, is_number, shape};
use crate::rps::Outcome;

type Figures = BTreeMap<String, usize>;

pub struct ResultReader<'a> {
    cast: &'a Cast,
    /// The nine pairs, in lower case.
    pub bouts: &'a [Bout],
    routine: BTreeSet<Vec<String>>,
    /// The score that each outcome leaves, if that tells them apart.
    scores: Vec<(Outcome, Figures)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Said {
    Nothing,
    Outcome(Outcome, Plainness),
    /// Such as that one player both won and lost.
    Muddle,
}

pub fn all_pairs() -> Vec<Pair> {
    KEYS.iter().flat_map(|&first| KEYS.map(|second| [first, second])).collect()
}

/// Each capital against two gestures, of which one tells it from a forced rock.
pub fn capital_pairs() -> Vec<Pair> {
    for_both_players(&[["R", "s"], ["R", "r"], ["P", "r"], ["P", "p"], ["S", "r"], ["S", "p"]])
}

/// Only single keys, as C's `scanf("%c")` would pass the rest of a word to the next question.
pub fn foul_pairs() -> Vec<Pair> {
    let mut pairs = for_both_players(&[["k", "r"], ["7", "p"], ["k", "s"], ["", "s"]]);
    pairs.push(["k", "z"]);
    pairs
}

fn for_both_players(pairs: &[Pair]) -> Vec<Pair> {
    pairs.iter().flat_map(|&[odd, plain]| [[odd, plain], [plain, odd]]).collect()
}

impl<'a> ResultReader<'a> {
    pub fn new(bouts: &'a [Bout], cast: &'a Cast) -> Self {
        let shapes = |bout: &Bout| -> BTreeSet<_> {
            bout.result.lines().map(|line| shape(&cast.words(line))).collect()
        };
        let decided = bouts.iter().filter(|bout| outcome(bout.pair) != Outcome::Tie);
        let mut times: BTreeMap<Vec<String>, usize> = BTreeMap::new();
        for shape in decided.flat_map(shapes) {
            *times.entry(shape).or_default() += 1;
        }
        let names_winner = |shape: &Vec<String>| {
            !shape.contains(&"#".into())
                && shape.len() <= 8
                && shape.contains(&"win".into())
                && !shape.contains(&"loss".into())
                && shape.iter().filter(|word| who_is(word).is_some()).count() == 1
        };
        let is_routine = |(shape, times): &(Vec<String>, usize)| {
            *times >= if shape.contains(&"#".into()) { 5 } else { 6 } && !names_winner(shape)
        };
        let routine = times.into_iter().filter(is_routine).map(|(shape, _)| shape).collect();
        let mut reader = Self { cast, bouts, routine, scores: Vec::new() };

        for kind in Outcome::ALL {
            let alike = bouts.iter().filter(|bout| outcome(bout.pair) == kind);
            let scores: Vec<_> = alike.map(|bout| reader.figures(bout)).collect();
            let usual = scores
                .iter()
                .find(|score| scores.iter().filter(|other| other == score).count() > 1);
            reader.scores.extend(usual.map(|score| (kind, score.clone())));
        }
        if reader.scores.iter().map(|(_, score)| score).collect::<BTreeSet<_>>().len()
            < Outcome::ALL.len()
        {
            reader.scores.clear();
        }
        reader
    }

    /// The outcome that the program gives a pair, right or wrong.
    pub fn seen(&self, pair: Pair) -> Option<Outcome> {
        let bout = self.bouts.iter().find(|bout| bout.pair == pair)?;
        match self.said(bout) {
            Said::Outcome(outcome, Plainness::Plain) => Some(outcome),
            Said::Outcome(outcome, Plainness::Hinted) => self.counted(bout).or(Some(outcome)),
            Said::Nothing | Said::Muddle => self.counted(bout),
        }
    }

    /// `is_score_labelled` tells that the score shows which player is which.
    pub fn outcomes(&self, is_score_labelled: bool) -> Mark {
        let is_said_rightly = |bout: &Bout| matches!(self.said(bout), Said::Outcome(said, _) if said == outcome(bout.pair));
        let knows_players = is_score_labelled
            || self
                .bouts
                .iter()
                .any(|bout| is_said_rightly(bout) && outcome(bout.pair) != Outcome::Tie);
        let rightly_said: BTreeSet<_> = self
            .bouts
            .iter()
            .filter(|bout| is_said_rightly(bout))
            .flat_map(|bout| self.templates(bout))
            .collect();
        let judge = |bout: &Bout| {
            let (due, counted) = (outcome(bout.pair), self.counted(bout));
            let fail = |got: &str| {
                Mark::fail(
                    format!("{} {got}; the rule gives {}.", typed(bout.pair), told(due)),
                    bout.dialogue.clone(),
                )
            };
            // Against a score that is right, only wording that is beyond doubt counts.
            let is_clear = counted != Some(due)
                || self.templates(bout).iter().all(|it| it.len() <= 4 || rightly_said.contains(it));
            let is_odd_one = self
                .bouts
                .iter()
                .any(|other| is_said_rightly(other) && outcome(other.pair) != Outcome::Tie);
            if let Some(reason) = self.false_reason(bout) {
                return fail(&format!("was explained by \"{reason}\""));
            }
            match (self.said(bout), &bout.arrival) {
                (Said::Outcome(said, _), _) if said == due => Mark::pass(""),
                (Said::Outcome(said, Plainness::Plain), _) if is_clear => {
                    fail(&format!("gave {}", told(said)))
                }
                (Said::Muddle, _) if is_clear && is_odd_one => {
                    fail("gave a result that contradicts itself")
                }
                (Said::Nothing, Arrival::Broke(cause)) => fail(&format!("was played and {cause}")),
                (Said::Nothing, _) if is_odd_one && self.is_unannounced(bout) => {
                    fail("gave no result")
                }
                (Said::Nothing | Said::Outcome(_, Plainness::Hinted), _)
                    if knows_players && let Some(counted) = counted =>
                {
                    if counted == due {
                        Mark::pass("")
                    } else if self.reads_like(bout, counted) {
                        fail(&format!("gave {}", told(counted)))
                    } else {
                        unread(bout)
                    }
                }
                _ => unread(bout),
            }
        };
        Mark::of_all(self.bouts.iter().map(judge), "All nine pairs had the right winner.")
    }

    /// Whether `bout` went as it did with the plain letters that its keys stand for.
    pub fn compare(&self, bout: &Bout) -> Option<Mark> {
        let plain = bout.pair.map(|typed| KEYS[gesture(typed) as usize]);
        let model = self.bouts.iter().find(|model| model.pair == plain)?;
        let is_empty = bout.pair.contains(&"");
        let fail = |got: String| {
            let why = format!(
                "{} {got}; it should go as {} against {} does.",
                typed(bout.pair),
                plain[0],
                plain[1]
            );
            Some(Mark::fail(why, bout.dialogue.clone()))
        };
        let said = |bout| match self.said(bout) {
            Said::Outcome(outcome, _) => Some(outcome),
            _ => None,
        };
        let readings = [(self.counted(bout), self.counted(model)), (said(bout), said(model))];
        let cries_foul = |bout: &Bout| {
            let lines = bout.between.lines().chain(bout.result.lines());
            lines.filter(|line| Theme::Foul.is_in(line)).count()
        };
        let is_fair = bout.pair.iter().all(|key| KEYS.contains(&key.to_lowercase().as_str()));

        if let (Arrival::Broke(cause), false) = (&bout.arrival, bout.arrival == model.arrival) {
            fail(format!("was played and {cause}"))
        } else if is_fair && cries_foul(bout) > cries_foul(model) {
            fail("was called a foul".into())
        } else if readings.iter().any(|(got, due)| got.is_some() && got == due)
            || self.news(bout) == self.news(model) && !self.news(model).is_empty()
        {
            Some(Mark::pass(""))
        } else if let Some((Some(got), _)) =
            readings.iter().rev().find(|(got, due)| got.is_some() && due.is_some())
        {
            fail(format!("gave {}", told(*got)))
        } else if is_empty {
            // Many programs rightly wait on for a key.
            None
        } else if bout.arrival != model.arrival {
            fail(
                if bout.arrival == Arrival::Move {
                    "was asked for again"
                } else {
                    "ended the round early"
                }
                .into(),
            )
        } else if self.said(bout) == Said::Nothing
            && matches!(self.said(model), Said::Outcome(_, Plainness::Plain))
            && self.counted(bout).is_none()
        {
            fail("gave no result".into())
        } else {
            Some(unread(bout))
        }
    }

    /// The sentences of a result that are not in every result.
    fn news(&self, bout: &Bout) -> Vec<Vec<String>> {
        let lines = bout
            .result
            .lines()
            .filter(|line| !self.routine.contains(&shape(&self.cast.words(line))));
        let sentences =
            lines.flat_map(|line| line.split_inclusive(['.', '!'])).map(|it| self.cast.words(it));
        sentences.filter(|words| !words.is_empty() && !Theme::Foul.is_among(words)).collect()
    }

    /// Such as `scissors cuts paper`, when those were not the two gestures.
    fn false_reason(&self, bout: &Bout) -> Option<String> {
        let is_played = |word: &String| bout.pair.iter().any(|key| word.starts_with(key));
        let is_false = |words: &&[String]| {
            let is_reason = Theme::Shape.starts(words)
                && Theme::Overcome.starts(&words[1..])
                && Theme::Shape.starts(&words[2..]);
            is_reason && !(is_played(&words[0]) && is_played(&words[2]))
        };
        self.news(bout).iter().find_map(|words| Some(words.windows(3).find(is_false)?.join(" ")))
    }

    /// The sentences that claim something, with the players and gestures left blank.
    fn templates(&self, bout: &Bout) -> Vec<Vec<String>> {
        let blanked = |words: Vec<String>| {
            let kept = words
                .into_iter()
                .filter(|word| !Theme::Shape.is_in(word) && !Theme::Overcome.is_in(word));
            kept.map(|word| if who_is(&word).is_some() { "@".into() } else { word }).collect()
        };
        let claiming = self
            .news(bout)
            .into_iter()
            .filter(|words| !claims(std::slice::from_ref(words)).is_empty());
        claiming.map(blanked).collect()
    }

    fn said(&self, bout: &Bout) -> Said {
        // `Player 1 wins: 0` is part of a score, even where the score is not always shown.
        let mut news = self.news(bout);
        news.retain(|words| {
            !words.contains(&"0".into())
                || words.iter().filter(|word| is_number(word)).count() > 1
                    && words
                        .iter()
                        .filter(|word| Theme::Wins.is_in(word) || Theme::Losses.is_in(word))
                        .count()
                        == 1
        });
        let meaning = |claim: &Claim| match *claim {
            Claim::Wins(0, how) | Claim::Loses(1.., how) => (Outcome::Win, how),
            Claim::Wins(_, how) | Claim::Loses(_, how) => (Outcome::Loss, how),
            Claim::Tie => (Outcome::Tie, Plainness::Plain),
        };
        let mut meanings: Vec<_> = claims(&news).iter().map(meaning).collect();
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

    fn figures(&self, bout: &Bout) -> Figures {
        let lines = bout
            .result
            .lines()
            .filter(|line| self.routine.contains(&shape(&self.cast.words(line))));
        let score = lines.collect::<Vec<_>>().join("\n");
        counters(&score, self.cast)
            .into_iter()
            .map(|(place, counter)| (place, counter.value))
            .collect()
    }

    fn counted(&self, bout: &Bout) -> Option<Outcome> {
        let figures = self.figures(bout);
        self.scores.iter().find(|(_, score)| *score == figures).map(|(outcome, _)| *outcome)
    }

    /// Whether nothing but the gestures is said, where rounds that end alike name a player or a tie.
    fn is_unannounced(&self, bout: &Bout) -> bool {
        let is_plain =
            |other: &Bout| matches!(self.said(other), Said::Outcome(_, Plainness::Plain));
        let spoken: BTreeSet<_> = self
            .bouts
            .iter()
            .filter(|other| is_plain(other))
            .flat_map(|other| self.news(other))
            .flatten()
            .collect();
        self.news(bout).iter().flatten().all(|word| spoken.contains(word))
            && self.news(bout).iter().flatten().filter(|word| who_is(word).is_some()).count() % 2
                == 0
    }

    /// Whether the players are named in the order of the rounds that rightly end in `kind`.
    fn reads_like(&self, bout: &Bout, kind: Outcome) -> bool {
        let order = |bout| -> Vec<_> {
            self.news(bout).iter().flatten().filter_map(|word| who_is(word)).collect()
        };
        let is_like = |kind| {
            self.bouts.iter().any(|other| {
                outcome(other.pair) == kind
                    && other.pair != bout.pair
                    && order(other) == order(bout)
            })
        };
        is_like(kind) && !is_like(outcome(bout.pair))
    }
}

fn unread(bout: &Bout) -> Mark {
    Mark::unknown(
        format!("{} gave a result that could not be read.", typed(bout.pair)),
        bout.dialogue.clone(),
    )
}

pub fn typed(pair: Pair) -> String {
    let [first, second] = pair
        .map(|key| if key.is_empty() { "an empty line".to_owned() } else { format!("\"{key}\"") });
    format!("Player 1's {first} against player 2's {second}").replace("'s an ", "'s ")
}

fn told(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win for player 1",
        Outcome::Loss => "a win for player 2",
        Outcome::Tie => "a tie",
    }
}
