//! The rule `winner`: works out who took the last stone of a game that has been played.

use std::collections::BTreeSet;

use super::announcement::Announcement;
use super::sitting::Sitting;
use super::story::Story;
use crate::check::cast::Who;
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::Mark;
use crate::nim::Strategy;
use crate::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taker {
    Person(Who),
    Computer,
}

/// How one game ended.
pub struct Finale {
    /// Who took the last stone, if that is known.
    pub taker: Option<Taker>,
    /// Whether the program said so.
    pub mark: Mark,
}

/// A game whose pile could be followed up to its last move.
struct LastMove<'a> {
    game: &'a Sitting,
    visit: &'a Visit<'a>,
    story: &'a Story,
    /// The number of its chapter.
    at: usize,
    said: Announcement<'a>,
}

impl Finale {
    pub fn of(game: &Sitting, visit: &Visit) -> Self {
        let Some(story) = game.sure_story() else {
            return Self { taker: None, mark: visit.impasse() };
        };
        let said = Announcement::of(game, visit);
        let last = LastMove { game, visit, story, at: game.moves() - 1, said };
        if let Some(mark) = last.irregularity() {
            return Self { taker: None, mark };
        }
        let (taker, dialogue) = (last.taker(), last.dialogue());
        let mark = match taker {
            Some(Taker::Person(who)) => last.said.for_person(who, dialogue),
            Some(Taker::Computer) => last.said.for_computer(&last.computers_words(), dialogue),
            None => Mark::unknown("The program does not show whose turn it is.", dialogue),
        };
        Self { taker, mark }
    }
}

/// Whether the game ended in good order, with no person named as its winner.
pub fn is_computers_win(game: &Sitting, visit: &Visit) -> bool {
    let has_broken = matches!(game.arrival, Arrival::Broke(_));
    !has_broken && Announcement::of(game, visit).singled_out().is_none()
}

impl LastMove<'_> {
    /// The mark for a game that did not end with someone taking the last stone.
    fn irregularity(&self) -> Option<Mark> {
        let Self { game, visit, story, .. } = self;
        if !game.has_two_movers() {
            let why = "The turns did not go round two people and the computer.";
            return Some(Mark::unknown(why, self.dialogue()));
        }
        let why = match &game.arrival {
            Arrival::Broke(_) if story.pile > 0 => return Some(visit.impasse()),
            Arrival::Broke(cause) if !self.said.speaks_of_winning() => {
                format!("When the last stone was taken, {cause}; the rule names the winner.")
            }
            Arrival::Move if story.pile == 0 && self.shows_empty_pile() => {
                let what = "The last stone was taken and another move was asked for";
                format!("{what}; the rule names the winner.")
            }
            _ if !game.is_over() => return Some(visit.impasse()),
            _ if story.pile > 0 && self.forced_taker().is_none() => {
                let left = count(story.pile, "stone");
                format!("The game ended with {left} left; the rule has someone take the last.")
            }
            _ => return None,
        };
        Some(Mark::fail(why, self.dialogue()))
    }

    fn shows_empty_pile(&self) -> bool {
        self.game.piles_in(self.visit.interview.screen(), &self.visit.cast).contains(&0)
    }

    /// A program may give a lone stone to the next person without asking.
    fn forced_taker(&self) -> Option<Who> {
        let next = self.game.mover(self.at + 1)?;
        let has_no_choice = self.story.pile == 1 && self.story.since_computer < 2;
        (has_no_choice && self.said.singled_out() == Some(next)).then_some(next)
    }

    fn taker(&self) -> Option<Taker> {
        if let Some(who) = self.forced_taker() {
            return Some(Taker::Person(who));
        }
        let chapter = self.story.chapters[self.at];
        let Some(take) = chapter.computer_take else {
            return self.game.mover(self.at).map(Taker::Person);
        };
        // A take against the rule is believed only if the ending bears it out.
        let is_by_rule = take == Strategy::classic_take(chapter.after_person);
        (is_by_rule || is_computers_win(self.game, self.visit)).then_some(Taker::Computer)
    }

    /// The words that come with each of the computer's moves and no other, such as its name.
    fn computers_words(&self) -> BTreeSet<String> {
        let (own, others): (Vec<_>, Vec<_>) =
            (0..self.at).partition(|&at| self.story.chapters[at].computer_take.is_some());
        let own = own.into_iter().map(|at| self.words_after(at));
        let mut words = own.reduce(|shared, next| &shared & &next).unwrap_or_default();
        for at in others {
            words = &words - &self.words_after(at);
        }
        words.retain(|word| word.len() > 2 && word != "the");
        words
    }

    fn words_after(&self, chapter: usize) -> BTreeSet<String> {
        let screens = self.game.screen_of(chapter) + 1..self.game.screen_of(chapter + 1) + 1;
        let text = self.visit.interview.exchanges.text(screens);
        self.visit.cast.words(&text).into_iter().collect()
    }

    fn dialogue(&self) -> Vec<String> {
        self.game.excerpt(self.visit, self.at)
    }
}
