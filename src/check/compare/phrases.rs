//! A text as the set of its short runs of tokens, so that texts compare as sets do.

use std::collections::BTreeSet;

const LONGEST: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrases(BTreeSet<String>);

impl Phrases {
    pub fn of(lines: &[Vec<String>]) -> Self {
        let runs = lines.iter().flat_map(|line| (1..=LONGEST).flat_map(|it| line.windows(it)));
        Self(runs.map(|run| run.join(" ")).collect())
    }

    /// What all of `texts` have.
    pub fn common<'a>(texts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut texts = texts.into_iter();
        let first = texts.next().cloned().unwrap_or_default();
        texts.fold(first, |common, text| Self(&common.0 & &text.0))
    }

    /// What is left when those of `others` are taken out.
    pub fn without<'a>(mut self, others: impl IntoIterator<Item = &'a Self>) -> Self {
        for other in others {
            self.0.retain(|phrase| !other.0.contains(phrase));
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_words(&self) -> bool {
        self.0.iter().any(|phrase| phrase.contains(char::is_alphabetic))
    }

    /// The share of these that `text` has too, from 0 to 1. Of none, it is 0.
    pub fn share_in(&self, text: &Self) -> f64 {
        self.0.intersection(&text.0).count() as f64 / self.0.len().max(1) as f64
    }

    /// Whether there are some, and `text` has them all.
    pub fn are_all_in(&self, text: &Self) -> bool {
        !self.is_empty() && self.0.is_subset(&text.0)
    }
}
