//! The numbers that a game prints, and which of them may be the pile.
//!
//! A number's place is the words around it. The pile's places are those where, from move to
//! move, the number falls and never rises. That leaves out takes, limits and counters.

use std::collections::BTreeMap;

use crate::check::cast::{Cast, who_is};
use crate::check::themes::{is_number, shape};
use crate::nim::Rules;

#[derive(Clone, Debug)]
pub struct Mention {
    pub value: usize,
    place: String,
}

#[derive(Clone, Copy, Debug, Default)]
struct Drift {
    falls: bool,
    rises: bool,
}

#[derive(Debug, Default)]
pub struct Places(BTreeMap<String, Drift>);

pub fn mentions(text: &str, cast: &Cast) -> Vec<Mention> {
    let mut found = Vec::new();
    for line in text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit())) {
        let words = cast.words(line);
        let anyone = |word: String| if who_is(&word).is_some() { "@".to_owned() } else { word };
        let shape: Vec<_> = shape(&words).into_iter().map(anyone).collect();
        for at in (0..words.len()).filter(|&at| is_number(&words[at])) {
            let around = |side: &mut dyn Iterator<Item = &String>| {
                let mut side: Vec<_> = side.take(8).cloned().collect();
                // A drawing such as `o o o` is one word, however long.
                side.dedup_by(|next, word| next == word && word != "#");
                side.truncate(2);
                side.join(" ")
            };
            let (before, after) = (&mut shape[..at].iter().rev(), &mut shape[at + 1..].iter());
            let place = format!("{}|{}", around(before), around(after));
            if let (Ok(value @ ..1000), false) = (words[at].parse(), is_no_pile(&words, at)) {
                found.push(Mention { value, place });
            }
        }
    }
    found
}

/// The rules' `20 to 50`, or the number of a game.
fn is_no_pile(words: &[String], at: usize) -> bool {
    let piles = Rules::STANDARD.opening_piles();
    let ends = [piles.start(), piles.end()].map(usize::to_string);
    let is_near =
        |other: &String| words[at.saturating_sub(2)..words.len().min(at + 3)].contains(other);
    let is_range = ends.contains(&words[at])
        && ends.iter().all(is_near)
        && !words.contains(&"of".into())
        && words.iter().position(|word| *word == ends[0])
            < words.iter().position(|word| *word == ends[1]);
    let counts_games = at > 0 && ["game", "round", "match"].contains(&words[at - 1].as_str());
    is_range || counts_games && words.get(at + 1).is_none_or(|next| !next.starts_with("stone"))
}

impl Places {
    /// From what was printed before the first move, and after each.
    pub fn learnt_from<'a>(stretches: impl Iterator<Item = &'a [Mention]>) -> Self {
        let mut places = Self::default();
        let mut latest: BTreeMap<&str, usize> = BTreeMap::new();
        for mentions in stretches {
            // Of several in one place, as in a table of all moves so far, the last is the news.
            let news: BTreeMap<_, _> =
                mentions.iter().map(|it| (it.place.as_str(), it.value)).collect();
            for (place, value) in news {
                if let Some(before) = latest.insert(place, value) {
                    let drift = places.0.entry(place.to_owned()).or_default();
                    drift.falls |= value < before && before > Rules::STANDARD.max_take;
                    drift.rises |= value > before;
                }
            }
        }
        places
    }

    pub fn is_pile(&self, mention: &Mention) -> bool {
        self.0.get(&mention.place).is_some_and(|drift| drift.falls && !drift.rises)
    }

    /// A number in a new place may be the pile, unless it is small enough to be a take.
    pub fn may_be_pile(&self, mention: &Mention) -> bool {
        let is_new = !self.0.contains_key(&mention.place);
        self.is_pile(mention) || is_new && mention.value > Rules::STANDARD.max_take
    }
}
