//! What a program prints for each of the nine pairs. Every other round is judged against that.

use std::collections::BTreeSet;

use super::keys::Keys;
use super::round::Round;
use super::throws::{Symbols, Typed, pieces};
use crate::check::compare::{Claim, Line, Phrases, Routine, Token, Who, claims};
use crate::check::drive::Recording;
use crate::rps::{Gesture, Outcome};

pub struct Table {
    pub humans: usize,
    pub keys: Keys,
    pub trust: Trust,
    /// The run in which the keys were first tried.
    pub opening: Recording,
    pub pairs: Vec<Pair>,
    /// For a win, a loss and a tie: what all such rounds have, and no others.
    signs: [Phrases; 3],
    symbols: Symbols,
    /// The lines, and the phrases, that every round has.
    constant_lines: BTreeSet<String>,
    constant_phrases: Phrases,
    /// The lines that every round has but for their numbers, such as a score.
    routine: Routine,
}

/// Why the keys are believed to be the program's.
#[derive(Clone, Copy, Default)]
pub struct Trust {
    /// The program says so.
    pub are_offered: bool,
    /// Each did something that meaningless keys do not.
    pub are_taken: bool,
}

pub struct Pair {
    pub first: Gesture,
    /// `None` if the computer never shows its throws.
    pub second: Option<Gesture>,
    pub round: Round,
    /// Those of the result that not every round has.
    pub phrases: Phrases,
}

/// How a round compares with the proper rounds of one pair.
pub enum Likeness<'a> {
    Same,
    /// It has the whole result of this round, whose outcome is another.
    Other(&'a Pair),
    Neither,
}

impl Pair {
    /// By the rules.
    pub fn due(&self) -> Option<Outcome> {
        Some(self.first.against(self.second?))
    }
}

impl Table {
    pub fn new(keys: &Keys, opening: &Recording, rounds: &[Typed]) -> Self {
        // The last round of a match tells who won the match too, so it is left out.
        let is_regular = |round: &Round| {
            let mut first_rounds = rounds.iter().filter(|it| it.1.earlier == 0);
            round.breakdown.is_some() || first_rounds.any(|it| it.1.arrival == round.arrival)
        };
        let regular = || rounds.iter().filter(|it| is_regular(&it.1));
        let texts = |it: &Typed| it.1.result.iter().map(|line| line.text.clone()).collect();
        let constant_lines = regular().map(texts).reduce(|all: BTreeSet<_>, its| &all & &its);
        let mut table = Self {
            humans: rounds[0].0.len(),
            keys: keys.clone(),
            trust: Trust::default(),
            opening: opening.clone(),
            pairs: Vec::new(),
            signs: Default::default(),
            symbols: Symbols::default(),
            constant_lines: constant_lines.unwrap_or_default(),
            constant_phrases: Phrases::default(),
            routine: Routine::common(regular().map(|it| &it.1.result[..])),
        };
        let varying = |(typed, round): &Typed| {
            (typed.clone(), Round { result: table.news(round), ..round.clone() })
        };
        let varying: Vec<_> = regular().map(varying).collect();
        table.symbols = Symbols::learn(&varying, keys);
        let shows_throws = table.symbols.tell_others(&varying);
        let all: Vec<_> = regular().map(|it| table.phrases(&it.1)).collect();
        table.constant_phrases = Phrases::common(&all);
        let pair = |(typed, round): &Typed| {
            let thrown = || shows_throws.then(|| table.throw_in(round, typed[0]));
            let (first, second) = (typed[0], typed.get(1).copied().or_else(thrown));
            Pair { first, second, round: round.clone(), phrases: table.phrases(round) }
        };
        table.pairs = regular().map(pair).collect();
        table.signs = Outcome::ALL.map(|outcome| signs(table.pairs.iter(), outcome));
        table
    }

    pub fn key(&self, gesture: Gesture) -> &str {
        &self.keys[gesture as usize]
    }

    pub fn rounds_of(
        &self,
        first: Gesture,
        second: Gesture,
    ) -> impl Iterator<Item = &Pair> + Clone {
        self.pairs.iter().filter(move |pair| (pair.first, pair.second) == (first, Some(second)))
    }

    /// Whether wins, losses and ties each have a text of their own. Then the logic is right.
    pub fn tells_outcomes_apart(&self) -> bool {
        self.signs.iter().all(|signs| !signs.is_empty())
    }

    pub fn tells_wins_from_losses(&self) -> bool {
        [Outcome::Win, Outcome::Loss].iter().all(|&it| !self.signs[it as usize].is_empty())
    }

    /// The lines of `round` that show it to be of this outcome.
    pub fn lines_of(&self, outcome: Outcome, round: &Round) -> Vec<Line> {
        let has_sign = |line: &Line| {
            let phrases = Phrases::of(&[self.masked(line, round, self.humans == 2)]);
            self.signs[outcome as usize].share_in(&phrases) > 0.0
        };
        round.result.iter().filter(|line| has_sign(line)).cloned().collect()
    }

    /// The lines of the result that not every round has.
    pub fn news(&self, round: &Round) -> Vec<Line> {
        round.result.iter().filter(|it| !self.constant_lines.contains(&it.text)).cloned().collect()
    }

    pub fn named(&self, round: &Round) -> Vec<Gesture> {
        self.symbols.named(&self.news(round))
    }

    /// The computer threw the other gesture that is shown or, if there is none, the same.
    pub fn throw_in(&self, round: &Round, own: Gesture) -> Gesture {
        self.named(round).into_iter().find(|&it| it != own).unwrap_or(own)
    }

    pub fn are_throws_sure(&self) -> bool {
        self.symbols.are_sure()
    }

    /// The result with a hole for each gesture and each key. Scores differ from round to round,
    /// so numbers are holes too, unless `keeps_numbers`.
    pub fn text(&self, round: &Round, keeps_numbers: bool) -> Vec<Vec<String>> {
        round.result.iter().map(|line| self.masked(line, round, keeps_numbers)).collect()
    }

    fn masked(&self, line: &Line, round: &Round, keeps_numbers: bool) -> Vec<String> {
        let masked = |piece: String| {
            let is_hole = match piece.parse::<i64>() {
                Ok(_) => !keeps_numbers,
                Err(_) => {
                    self.symbols.gesture(&piece).is_some()
                        || round.typed.iter().any(|key| key.eq_ignore_ascii_case(&piece))
                }
            };
            if is_hole { "_".to_owned() } else { piece }
        };
        pieces(line).into_iter().map(masked).collect()
    }

    /// Two people play only first rounds here, so their scores can be compared too.
    pub fn phrases(&self, round: &Round) -> Phrases {
        Phrases::of(&self.text(round, self.humans == 2)).without([&self.constant_phrases])
    }

    /// Compares `round` with those in which `first` met `second`, or the throw that it shows.
    pub fn likeness(&self, round: &Round, first: Gesture, second: Option<Gesture>) -> Likeness<'_> {
        let shows_throws = self.pairs[0].second.is_some();
        let second = second.or(shows_throws.then(|| self.throw_in(round, first)));
        let (phrases, due) = (self.phrases(round), second.map(|it| first.against(it)));
        let is_usual = |pair: &&Pair| (pair.first, pair.second) == (first, second);
        let share = |pair: &Pair| pair.phrases.share_in(&phrases);
        let usual = self.pairs.iter().filter(is_usual).map(share).fold(0.0, f64::max);
        let is_alike = self.pairs.iter().filter(is_usual).any(|it| it.phrases == phrases);
        let mut others = self.pairs.iter().filter(|pair| pair.due() != due);
        if is_alike || (usual > 0.5 && others.clone().all(|pair| share(pair) <= usual)) {
            Likeness::Same
        } else {
            let has_all =
                |pair: &&Pair| pair.phrases.has_words() && pair.phrases.are_all_in(&phrases);
            others.find(has_all).map_or(Likeness::Neither, Likeness::Other)
        }
    }

    /// What the wording says of who won. Two people may be told only which gesture did.
    pub fn claims(&self, round: &Round, gestures: &[Gesture]) -> Vec<Claim> {
        let mut lines = self.routine.news(&round.result);
        let of_people = claims(&lines);
        for token in lines.iter_mut().flat_map(|line| &mut line.tokens) {
            let gesture = self.symbols.gesture(&token.to_string());
            if let Some(seat) = gestures.iter().position(|&it| Some(it) == gesture) {
                *token = Token::Someone { who: self.player(seat), is_sure: false };
            }
        }
        let names_nobody = |it: &Claim| it.said.is_about(Who::You);
        if of_people.iter().all(names_nobody) { claims(&lines) } else { of_people }
    }

    /// The one outcome that all of the wording fits.
    pub fn told(&self, round: &Round, gestures: &[Gesture]) -> Option<Outcome> {
        let claims = self.claims(round, gestures);
        let fits = |it: &Outcome| claims.iter().all(|claim| claim.said.fits(self.winner(*it)));
        let names_nobody = claims.iter().any(|it| it.said.is_about(Who::You));
        Outcome::ALL.into_iter().find(fits).filter(|_| !claims.is_empty() && !names_nobody)
    }

    pub fn winner(&self, outcome: Outcome) -> Option<Who> {
        (outcome != Outcome::Tie).then(|| self.player(usize::from(outcome == Outcome::Loss)))
    }

    fn player(&self, seat: usize) -> Who {
        if seat < self.humans { Who::Person(seat) } else { Who::Computer }
    }
}

/// What all of `pairs` with this outcome have, and none of the others.
pub fn signs<'a>(pairs: impl Iterator<Item = &'a Pair> + Clone, outcome: Outcome) -> Phrases {
    let with = |is_it| pairs.clone().filter(move |it| (it.due() == Some(outcome)) == is_it);
    Phrases::common(with(true).map(|it| &it.phrases)).without(with(false).map(|it| &it.phrases))
}
