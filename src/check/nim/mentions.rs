//! The numbers that a game prints, and which of them may be the pile.
//!
//! A number's place is the words around it. The pile's places are those where, from move to
//! move, the number falls and never rises. That leaves out takes, limits and counters.

use std::collections::BTreeMap;

use crate::check::cast::{Cast, as_anyone};
use crate::check::themes::{ANY_NUMBER, Theme, has_word, is_number, shape};
use crate::nim::Rules;

#[derive(Clone, Debug)]
pub struct Mention {
    pub value: usize,
    /// Whether it is on the last line, which asks for the next move.
    pub is_in_prompt: bool,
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
    let lines: Vec<_> = text.split('\n').collect();
    let has_digit = |(_, line): &(usize, &&str)| line.contains(|c: char| c.is_ascii_digit());
    for (number, line) in lines.iter().enumerate().filter(has_digit) {
        let is_in_prompt = number + 1 == lines.len();
        let words = cast.words(line);
        let shape: Vec<_> = shape(&words).into_iter().map(as_anyone).collect();
        for at in (0..words.len()).filter(|&at| is_number(&words[at])) {
            if is_end_of_range(&words, at) || is_number_of_game(&words, at) {
                continue;
            }
            if let Ok(value @ ..1000) = words[at].parse() {
                let before = nearest(shape[..at].iter().rev());
                let after = nearest(shape[at + 1..].iter());
                found.push(Mention { value, is_in_prompt, place: format!("{before}|{after}") });
            }
        }
    }
    found
}

/// The first two words on one side of a number.
fn nearest<'a>(side: impl Iterator<Item = &'a String>) -> String {
    let mut side: Vec<_> = side.take(8).cloned().collect();
    // A drawing such as `o o o` is one word, however long.
    side.dedup_by(|next, word| next == word && word != ANY_NUMBER);
    side.truncate(2);
    side.join(" ")
}

/// The rules' `20 to 50`, as opposed to `20 of 50` or `50 down to 20`.
fn is_end_of_range(words: &[String], at: usize) -> bool {
    let piles = Rules::STANDARD.opening_piles();
    let ends = [piles.start(), piles.end()].map(usize::to_string);
    let near = &words[at.saturating_sub(2)..words.len().min(at + 3)];
    let place_of = |end: &String| words.iter().position(|word| word == end);
    ends.contains(&words[at])
        && ends.iter().all(|end| near.contains(end))
        && !has_word(words, "of")
        && place_of(&ends[0]) < place_of(&ends[1])
}

/// `Game 2`, as opposed to `New game: 25 stones`.
fn is_number_of_game(words: &[String], at: usize) -> bool {
    let counts_stones = words.get(at + 1).is_some_and(|next| next.starts_with("stone"));
    at > 0 && Theme::GameNumber.has(&words[at - 1]) && !counts_stones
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
        self.is_pile(mention) || (is_new && mention.value > Rules::STANDARD.max_take)
    }
}
