//! The rule `outcomes`: all nine pairs have the right result.

use std::collections::BTreeSet;
use std::slice;

use super::pairs::told;
use super::results::{ResultReader, Said};
use super::rounds::Bout;
use crate::check::cast::{as_anyone, people_in};
use crate::check::claims::{Plainness, claims};
use crate::check::guide::Arrival;
use crate::check::mark::Mark;
use crate::check::themes::{Theme, any_in};
use crate::rps::Outcome;

/// Judges each round by what the others show of the program's habits.
struct Umpire<'a> {
    reader: &'a ResultReader<'a>,
    /// Whether some round's winner was rightly named, so that the wording can be read.
    has_named_winner: bool,
    is_score_labelled: bool,
    /// The templates of the results that were right.
    trusted: BTreeSet<Vec<String>>,
}

/// `is_score_labelled` tells that the score shows which player is which.
pub fn judge(reader: &ResultReader, is_score_labelled: bool) -> Mark {
    let is_right = |bout: &&Bout| reader.said(bout).outcome() == Some(bout.due());
    let right: Vec<_> = reader.bouts.iter().filter(is_right).collect();
    let umpire = Umpire {
        reader,
        has_named_winner: right.iter().any(|bout| bout.due() != Outcome::Tie),
        is_score_labelled,
        trusted: right.iter().flat_map(|bout| templates(reader, bout)).collect(),
    };
    let marks = reader.bouts.iter().map(|bout| umpire.mark(bout));
    Mark::of_all(marks, "All nine pairs had the right winner.")
}

impl Umpire<'_> {
    fn mark(&self, bout: &Bout) -> Mark {
        if let Some(reason) = self.false_reason(bout) {
            return wrong(bout, &format!("was explained by \"{reason}\""));
        }
        match self.reader.said(bout) {
            Said::Outcome(said, _) if said == bout.due() => Mark::pass(""),
            Said::Outcome(said, Plainness::Plain) if self.is_wording_clear(bout) => {
                wrong(bout, &format!("gave {}", told(said)))
            }
            Said::Muddle if self.has_named_winner && self.is_wording_clear(bout) => {
                wrong(bout, "gave a result that contradicts itself")
            }
            Said::Outcome(_, Plainness::Plain) | Said::Muddle => bout.unread(),
            Said::Outcome(_, Plainness::Hinted) => self.mark_by_score(bout),
            Said::Nothing => self.mark_silence(bout),
        }
    }

    fn mark_silence(&self, bout: &Bout) -> Mark {
        if let Arrival::Broke(cause) = &bout.arrival {
            wrong(bout, &format!("was played and {cause}"))
        } else if self.has_named_winner && self.is_unannounced(bout) {
            wrong(bout, "gave no result")
        } else {
            self.mark_by_score(bout)
        }
    }

    fn mark_by_score(&self, bout: &Bout) -> Mark {
        if !self.is_score_labelled && !self.has_named_winner {
            // The score could just as well be the other way round.
            return bout.unread();
        }
        match self.reader.counted(bout) {
            Some(counted) if counted == bout.due() => Mark::pass(""),
            Some(counted) if self.reads_like(bout, counted) => {
                wrong(bout, &format!("gave {}", told(counted)))
            }
            _ => bout.unread(),
        }
    }

    /// Against a score that is right, only wording that is beyond doubt counts.
    fn is_wording_clear(&self, bout: &Bout) -> bool {
        let is_sure = |words: &Vec<String>| words.len() <= 4 || self.trusted.contains(words);
        self.reader.counted(bout) != Some(bout.due())
            || templates(self.reader, bout).iter().all(is_sure)
    }

    /// Such as `scissors cuts paper`, when those were not the two gestures.
    fn false_reason(&self, bout: &Bout) -> Option<String> {
        let is_played = |word: &String| bout.pair.iter().any(|key| word.starts_with(key));
        for sentence in self.reader.news(bout) {
            for [winner, verb, loser] in sentence.array_windows() {
                let is_reason = Theme::Shape.has(winner)
                    && Theme::Overcome.has(verb)
                    && Theme::Shape.has(loser);
                let is_true = is_played(winner) && is_played(loser);
                if is_reason && !is_true {
                    return Some(format!("{winner} {verb} {loser}"));
                }
            }
        }
        None
    }

    /// Whether it has no word that the plain results lack, and singles out neither player.
    fn is_unannounced(&self, bout: &Bout) -> bool {
        let plain = self.reader.bouts.iter().filter(|other| self.reader.said(other).is_plain());
        let spoken: BTreeSet<_> = plain.flat_map(|other| self.words_of(other)).collect();
        let words = self.words_of(bout);
        words.iter().all(|word| spoken.contains(word)) && people_in(&words).len().is_multiple_of(2)
    }

    /// Whether the players are named in the order of the rounds that rightly end in `kind`.
    fn reads_like(&self, bout: &Bout, kind: Outcome) -> bool {
        let order = |bout: &Bout| people_in(&self.words_of(bout));
        let is_like = |kind: Outcome| {
            let mut others = self.reader.bouts.iter().filter(|other| other.pair != bout.pair);
            others.any(|other| other.due() == kind && order(other) == order(bout))
        };
        is_like(kind) && !is_like(bout.due())
    }

    fn words_of(&self, bout: &Bout) -> Vec<String> {
        self.reader.news(bout).concat()
    }
}

/// The sentences that claim something, with the players and gestures left blank.
fn templates(reader: &ResultReader, bout: &Bout) -> Vec<Vec<String>> {
    let mut templates = Vec::new();
    for mut words in reader.news(bout) {
        if !claims(slice::from_ref(&words)).is_empty() {
            words.retain(|word| !any_in(&[Theme::Shape, Theme::Overcome], word));
            templates.push(words.into_iter().map(as_anyone).collect());
        }
    }
    templates
}

fn wrong(bout: &Bout, got: &str) -> Mark {
    bout.failure(&format!("{got}; the rule gives {}.", told(bout.due())))
}
