//! What stands for a gesture in a program's results, and so what its computer threw.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::{Keys, gesture};
use super::round::Round;
use crate::check::compare::{Line, Token, numbers};
use crate::rps::Gesture;

/// A round of proper keys, with the gestures that were typed in it.
pub type Typed = (Vec<Gesture>, Round);

#[derive(Default)]
pub struct Symbols {
    /// The program's own words, letters and lines of drawings.
    own: BTreeMap<String, Gesture>,
    /// The place of a number that is the computer's throw, by its key.
    numbered: Option<((String, String), Keys)>,
}

impl Symbols {
    pub fn learn(rounds: &[Typed], keys: &Keys) -> Self {
        let mut symbols = Self::default();
        if keys[0].eq_ignore_ascii_case("r") || !keys[0].contains(char::is_alphabetic) {
            symbols.own.extend(Gesture::ALL.map(|it| (it.name()[..1].to_owned(), it)));
        }
        if !symbols.tell_others(rounds) {
            symbols.own.extend(echoes(rounds));
            symbols.numbered = numbered(rounds, keys).map(|place| (place, keys.clone()));
        }
        symbols
    }

    /// Whether any round shows a gesture that the first player did not type.
    pub fn tell_others(&self, rounds: &[Typed]) -> bool {
        let tells =
            |(typed, round): &Typed| self.named(&round.result).iter().any(|it| *it != typed[0]);
        rounds.iter().any(tells)
    }

    /// A number may have been mistaken for the throw, where a name cannot.
    pub fn are_sure(&self) -> bool {
        self.numbered.is_none()
    }

    pub fn gesture(&self, piece: &str) -> Option<Gesture> {
        self.own.get(piece).copied().or_else(|| gesture(piece))
    }

    /// The gestures that `lines` show, in order. A line with all three is a menu or a chant.
    pub fn named(&self, lines: &[Line]) -> Vec<Gesture> {
        if let Some((place, keys)) = &self.numbered {
            let found = numbers(lines).into_iter().filter(|number| number.place == *place);
            let key = |value: i64| keys.iter().position(|key| *key == value.to_string());
            return found.filter_map(|number| Some(Gesture::ALL[key(number.value)?])).collect();
        }
        let in_line = |line: &Line| {
            let named: Vec<_> = pieces(line).iter().filter_map(|it| self.gesture(it)).collect();
            if Gesture::ALL.iter().all(|it| named.contains(it)) { Vec::new() } else { named }
        };
        lines.iter().flat_map(in_line).collect()
    }
}

/// Its tokens or, if it is part of a drawing, itself.
pub fn pieces(line: &Line) -> Vec<String> {
    let is_drawn = |token: &Token| match token {
        Token::Word(word) => word.chars().count() < 3 && !["r", "p", "s"].contains(&&**word),
        token => matches!(token, Token::Mark(_)),
    };
    match line.tokens.iter().all(is_drawn) {
        true => vec![line.text.trim().to_owned()],
        false => line.tokens.iter().map(Token::to_string).collect(),
    }
}

/// The pieces that come whenever one gesture is typed, and with neither of the others always.
/// Ties are left out, as they are often told in few words.
fn echoes(rounds: &[Typed]) -> Vec<(String, Gesture)> {
    let always_with = |gesture: Gesture| {
        let with_it =
            rounds.iter().filter(|it| it.0.iter().filter(|it| **it == gesture).count() == 1);
        let texts = with_it.map(|it| it.1.result.iter().flat_map(pieces).collect::<BTreeSet<_>>());
        texts.reduce(|common, text| &common & &text).unwrap_or_default()
    };
    let always = Gesture::ALL.map(always_with);
    let own = |gesture: Gesture| {
        let [one, other] = [1, 2].map(|steps| &always[gesture.turned(steps) as usize]);
        let own = &(&always[gesture as usize] - one) - other;
        own.into_iter().filter(|it| it.parse::<i64>().is_err()).map(move |it| (it, gesture))
    };
    Gesture::ALL.into_iter().flat_map(own).collect()
}

/// The place that holds each of the keys, and nothing else, after one and the same key.
fn numbered(rounds: &[Typed], keys: &Keys) -> Option<(String, String)> {
    let mut values: BTreeMap<_, BTreeSet<(usize, String)>> = BTreeMap::new();
    let mut counters = BTreeMap::new();
    for (typed, round) in rounds.iter().filter(|it| it.0.len() == 1) {
        for number in numbers(&round.result) {
            *counters.entry(number.place.clone()).or_insert(true) &=
                number.value <= 1 + round.earlier as i64;
            values
                .entry(number.place)
                .or_default()
                .insert((typed[0] as usize, number.value.to_string()));
        }
    }
    let is_throw = |seen: &BTreeSet<(usize, String)>| {
        seen.len() > 6 && seen.iter().all(|it| keys.contains(&it.1))
    };
    values.into_iter().find(|(place, seen)| is_throw(seen) && !counters[place]).map(|it| it.0)
}
