//! Where a program shows the pile, the computer's take and whose turn it is. Each is found by
//! comparing screens: it is the place whose content follows the game.

use std::collections::{BTreeMap, BTreeSet};

use super::follow::{Shown, Step};
use super::version::{Nim, Seat};
use crate::check::compare::{Line, Number, Token, Who, numbers};

type Place = (String, String);

/// The numbers that were printed between two takes.
#[derive(Clone, Debug, Default)]
pub struct Numbers {
    all: Vec<Number>,
    /// The line that asks for the next take, unless the reply is typed below it.
    prompt: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Places {
    piles: BTreeSet<Place>,
    /// Each with how many numbers it holds when the computer has moved, as a person's take may
    /// stand there first.
    computers_takes: BTreeMap<Place, usize>,
    /// All that have been compared with a game.
    known: BTreeSet<Place>,
    /// A number up to this may be a take.
    small: i64,
}

/// The templates of the lines that say whose turn it is.
#[derive(Clone, Debug, Default)]
pub struct TurnLines {
    templates: BTreeSet<String>,
    /// Whether they name the person who is asked, and nobody else.
    pub are_sure: bool,
}

impl Numbers {
    /// The rules' `20 to 50` and `1-3` are left out.
    pub fn of(lines: &[Line], ends_in_prompt: bool) -> Self {
        let is_range = |three: &[Token]| match three {
            [Token::Number(low), link, Token::Number(high)] => {
                low < high && ["-", "~", "–", "to", "and"].contains(&link.to_string().as_str())
            }
            _ => false,
        };
        let mut lines = lines.to_vec();
        for line in &mut lines {
            while let Some(at) = line.tokens.windows(3).position(is_range) {
                line.tokens.drain(at..at + 3);
            }
        }
        Self { all: numbers(&lines), prompt: lines.len().checked_sub(1).filter(|_| ends_in_prompt) }
    }

    fn count(&self, place: &Place) -> usize {
        self.all.iter().filter(|number| number.place == *place).count()
    }

    /// Of several in one place, as in a table of all moves so far, the last is the news.
    fn latest(&self) -> BTreeMap<&Place, i64> {
        self.all.iter().map(|number| (&number.place, number.value)).collect()
    }
}

impl Places {
    /// With just one place: of those whose number falls, the one with the largest numbers. Each
    /// game is what was printed before its first take, and after each.
    pub fn falling(nim: &Nim, games: &[Vec<&Numbers>]) -> Option<Self> {
        let mut changes: BTreeMap<&Place, Vec<(i64, i64)>> = BTreeMap::new();
        for game in games {
            let mut latest = BTreeMap::new();
            for (place, value) in game.iter().flat_map(|screen| screen.latest()) {
                let change = latest.insert(place, value).map(|before| (before, value));
                changes.entry(place).or_default().extend(change);
            }
        }
        let is_a_fall = |it: &&(i64, i64)| (1..=4 * nim.largest_take()).contains(&(it.0 - it.1));
        changes.retain(|_, it| 2 * it.iter().filter(is_a_fall).count() > it.len());
        let size = |changes: &Vec<(i64, i64)>| changes.iter().map(|it| it.1).sum::<i64>();
        let (&place, _) = changes.iter().max_by_key(|(_, changes)| size(changes))?;
        let small = nim.largest_take().min(9);
        Some(Self { piles: [place.clone()].into(), small, ..Self::default() })
    }

    /// Sorts all other places by the steps that are now known, each with what it printed.
    pub fn learn(&mut self, nim: &Nim, steps: &[(Step, &Numbers)]) {
        let mut sightings: BTreeMap<&Place, Vec<(i64, &Step)>> = BTreeMap::new();
        for (step, numbers) in steps {
            for (place, value) in numbers.latest() {
                sightings.entry(place).or_default().push((value, step));
            }
        }
        for (place, seen) in sightings {
            let follows = |is_it: &dyn Fn(i64, &Step) -> bool| {
                let fitting: Vec<_> = seen.iter().filter(|it| is_it(it.0, it.1)).collect();
                5 * fitting.len() >= 4 * seen.len() && fitting.iter().any(|it| it.0 != fitting[0].0)
            };
            let is_computers = |value, step: &Step| {
                step.moves(nim).any(|it| it.seat == Seat::Computer && it.take == value)
            };
            if follows(&|value, step| value == step.before || step.piles().any(|it| it == value)) {
                self.piles.insert(place.clone());
            } else if follows(&is_computers) && seen.iter().any(|it| Some(it.0) != it.1.taken) {
                let moved = steps.iter().filter(|(step, _)| step.moves(nim).next().is_some());
                let counts = moved.map(|(_, numbers)| numbers.count(place)).filter(|&it| it > 0);
                self.computers_takes.insert(place.clone(), counts.min().unwrap_or(1));
            }
            self.known.insert(place.clone());
        }
    }

    /// What a screen shows of a game whose pile was last shown as `before`. A pile that has grown
    /// again belongs to the next game, and so does all that follows it.
    pub fn read(&self, numbers: &Numbers, before: Option<i64>) -> Shown {
        let is_pile = |number: &&Number| self.piles.contains(&number.place);
        let has_grown = |number: &&Number| before.is_some_and(|pile| number.value > pile + 1);
        let grown = numbers.all.iter().rfind(is_pile).filter(has_grown);
        let is_old = |it: &&Number| !(grown.is_some() && self.may_be_pile(it) && has_grown(it));
        let all = numbers.all.iter().take_while(is_old);
        let value = |number: &Number| number.value;
        let is_computers = |Number { place, .. }: &&Number| {
            self.computers_takes.get(place).is_some_and(|&usual| numbers.count(place) >= usual)
        };
        Shown {
            piles: all.clone().filter(is_pile).map(value).collect(),
            likely_piles: all.clone().filter(|it| self.may_be_pile(it)).map(value).collect(),
            prompted: all
                .clone()
                .filter(is_pile)
                .filter(|it| Some(it.line) == numbers.prompt)
                .map(value)
                .collect(),
            computers_take: all.filter(is_computers).map(value).last(),
            tells_takes: !self.computers_takes.is_empty(),
            next_games_pile: grown.map(value),
        }
    }

    /// A number in a new place may be the pile if it is too large for a take, or if the words on
    /// one side are the pile's, as in `There is 1 stone left`.
    fn may_be_pile(&self, Number { place, value, .. }: &Number) -> bool {
        let is_like = |pile: &Place| {
            (pile.0 == place.0 && pile.0.len() > 1) || (pile.1 == place.1 && pile.1.len() > 1)
        };
        self.piles.contains(place)
            || (!self.known.contains(place)
                && (*value > self.small || self.piles.iter().any(is_like)))
    }
}

impl TurnLines {
    /// From the first four screens that asked two people for a take.
    pub fn learn(screens: &[Vec<Line>]) -> Self {
        let [first, second, third, fourth, ..] = screens else { return Self::default() };
        let has = |screen: &[Line], line: &Line| {
            screen
                .iter()
                .any(|it| it.template() == line.template() && it.persons() == line.persons())
        };
        // Such a line names someone, comes back after two takes, and is not there in between.
        let alternating = |screen: &[Line], next, later| -> Vec<Line> {
            let alternates =
                |it: &&Line| !it.persons().is_empty() && has(later, it) && !has(next, it);
            screen.iter().rev().filter(alternates).cloned().collect()
        };
        let (own, other) = (alternating(first, second, third), alternating(second, first, fourth));
        let lines = match (own.first(), other.first()) {
            (Some(own), Some(other)) => [Some(own), Some(other)],
            // The turn may never pass on.
            _ => [first, second].map(|it| it.last().filter(|line| line.persons().len() == 1)),
        };
        let [Some(one), Some(other)] = lines else { return Self::default() };
        let are_sure = [one, other].iter().all(|line| line.persons().len() == 1)
            && own.iter().all(|line| line.persons() == one.persons());
        Self { templates: [one.template(), other.template()].into(), are_sure }
    }

    pub fn asked(&self, lines: &[Line]) -> Option<Who> {
        let line = lines.iter().rfind(|line| self.templates.contains(&line.template()))?;
        line.persons().first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::People;
    use crate::check::tests::coursework;

    #[test]
    fn the_pile_is_what_falls_among_limits_takes_and_counters() {
        let screens = [
            "Turn: 1, 21 sticks. Take 1-3",
            "Took 3\nTurn: 2, 18 sticks. Take 1-3",
            "Took 2\nTurn: 3, 16 sticks. Take 1-3",
        ];
        let screens = screens.map(|it| Numbers::of(&People::new(2).lines(it), true));
        let places = Places::falling(&coursework(), &[screens.iter().collect()]).unwrap();
        assert_eq!(screens.map(|it| places.read(&it, None).piles), [[21], [18], [16]]);
    }

    #[test]
    fn the_line_that_takes_turns_says_who_is_asked() {
        let screen =
            |one, other| format!("P1 v P2\nPlayer {one}, how many? (Player {other} is next)");
        let screens =
            [(1, 2), (2, 1), (1, 2), (2, 1)].map(|it| People::new(2).lines(&screen(it.0, it.1)));
        let turn_lines = TurnLines::learn(&screens);
        assert_eq!(
            (turn_lines.asked(&screens[1]), turn_lines.are_sure),
            (Some(Who::Person(1)), false)
        );
    }
}
