//! Reads whom a program names as the winner, and holds that to who took the last stone.

use std::collections::BTreeSet;

use super::sitting::Sitting;
use crate::check::cast::{COMPUTER_NAME, Cast, Who, is_person};
use crate::check::claims::{Claim, claims};
use crate::check::guide::Visit;
use crate::check::mark::Mark;
use crate::check::themes::{Theme, any_among, is_number, shape, words};
use crate::nim::Player;

/// What was printed after the last move.
pub struct Announcement<'a> {
    cast: &'a Cast,
    text: String,
    /// The lines of `text` that are not like those after other moves.
    lines: Vec<String>,
    /// The two who played, in the order in which they were introduced.
    people: [Who; 2],
}

impl<'a> Announcement<'a> {
    pub fn of(game: &Sitting, visit: &'a Visit) -> Self {
        let (cast, last) = (&visit.cast, game.screen_of(game.moves() - 1));
        let shape_of = |line: &str| shape(&cast.words(line)).join(" ").replace("@1", "@0");
        let earlier = visit.interview.exchanges.text(game.screen_of(0) + 1..last + 1);
        let routine: BTreeSet<_> = earlier.lines().map(shape_of).collect();
        let text = visit.text_since(last + 1);
        let is_news = |line: &&str| !routine.contains(&shape_of(line)) && !words(line).is_empty();
        let lines = text.lines().filter(is_news).map(str::to_owned).collect();
        let people = match (game.mover(0), game.mover(1)) {
            (Some(first), Some(second)) => [first.min(second), first.max(second)],
            _ => [0, 1],
        };
        Self { cast, text, lines, people }
    }

    pub fn speaks_of_winning(&self) -> bool {
        self.sentences().iter().any(|words| any_among(&[Theme::Win, Theme::Praise], words))
    }

    /// The one person who is said to win, or else the one whose ID is given.
    pub fn singled_out(&self) -> Option<Who> {
        let (mut winners, mut losers) = (Vec::new(), Vec::new());
        for claim in claims(&self.sentences()) {
            match claim {
                Claim::Wins(who, _) => winners.push(who),
                Claim::Loses(who, _) => losers.push(who),
                Claim::Tie => {}
            }
        }
        let by_id = self.only(|who| self.has_id(who)).filter(|who| !losers.contains(who));
        self.only(|who| winners.contains(&who)).or(by_id)
    }

    /// The mark for a game in which `who` took the last stone.
    pub fn for_person(&self, who: Who, dialogue: Vec<String>) -> Mark {
        let name = self.name(who);
        if let Some(fault) = self.wrong_done_to(who) {
            Mark::fail(format!("{name} took the last stone, but {fault}."), dialogue)
        } else if self.singled_out().is_some() && self.id(who).is_some() {
            Mark::pass("")
        } else {
            unclear(name, dialogue)
        }
    }

    /// `own_words` are those that come with the computer's moves, such as its name.
    pub fn for_computer(&self, own_words: &BTreeSet<String>, dialogue: Vec<String>) -> Mark {
        let fault = if let Some(who) = self.singled_out() {
            format!("{} was named as the winner", self.name(who))
        } else if self.sentences().iter().any(|words| may_credit_computer(words, own_words)) {
            return Mark::pass("");
        } else if self.only_asks_again() {
            "no winner was named".to_owned()
        } else {
            return unclear("The computer", dialogue);
        };
        Mark::fail(format!("The computer took the last stone, but {fault}."), dialogue)
    }

    /// What is amiss for the person who won, as a clause.
    fn wrong_done_to(&self, winner: Who) -> Option<String> {
        if let Some(other) = self.singled_out().filter(|&other| other != winner) {
            let name = self.name(other);
            return Some(if self.has_id(other) && !self.is_named(other) {
                format!("the ID that was given is {name}'s")
            } else {
                format!("{name} was named as the winner")
            });
        }
        let has_name = winner < self.cast.names.len();
        if has_name && !self.is_named(winner) {
            Some("was not named".to_owned())
        } else if let Some(id) = self.id(winner)
            && !self.has_id(winner)
        {
            Some(format!("their ID, {id}, was not given"))
        } else if self.cast.names.len() == 2 && self.cast.ids.is_empty() {
            Some("no ID was asked for or given".to_owned())
        } else {
            None
        }
    }

    /// A line that was left out as a score may have told the winner, so there must be none.
    fn only_asks_again(&self) -> bool {
        let sentences = self.sentences();
        let is_question =
            |words: &Vec<String>| words.is_empty() || Theme::PlayAgain.is_among(words);
        sentences.len() >= self.lines.len() && sentences.iter().all(is_question)
    }

    /// The person who fits, if the other does not.
    fn only(&self, fits: impl Fn(Who) -> bool) -> Option<Who> {
        match self.people.map(fits) {
            [true, false] => Some(self.people[0]),
            [false, true] => Some(self.people[1]),
            _ => None,
        }
    }

    fn name(&self, who: Who) -> &str {
        self.cast.names.get(who).map_or("a person", String::as_str)
    }

    fn is_named(&self, who: Who) -> bool {
        self.lines.iter().any(|line| self.cast.named_in(line).contains(&who))
    }

    fn id(&self, who: Who) -> Option<&String> {
        self.cast.ids.get(self.people.iter().position(|&person| person == who)?)
    }

    fn has_id(&self, who: Who) -> bool {
        self.id(who).is_some_and(|id| self.text.to_lowercase().contains(&id.to_lowercase()))
    }

    /// The sentences that are no score.
    fn sentences(&self) -> Vec<Vec<String>> {
        // The digit in the computer's ID is no count of wins.
        let id = Player::computer().id.to_string();
        let without_id = self.lines.iter().map(|line| line.replace(&id, "AI"));
        let sentences = without_id.flat_map(|line| self.cast.sentences(&line));
        sentences.filter(|words| !is_score(words)).collect()
    }
}

/// `Ada: 2 wins` has a count beside its label. A longer number is an ID.
fn is_score(words: &[String]) -> bool {
    let is_count = |word: &String| is_number(word) && word.len() < 4;
    let is_labelled_count = |pair: &[String]| {
        pair.iter().any(is_count) && any_among(&[Theme::Wins, Theme::Losses], pair)
    };
    words.windows(2).any(is_labelled_count) && !Theme::Praise.is_among(words)
}

/// Once no person is singled out, any talk of the computer or of a result will do.
fn may_credit_computer(words: &[String], own_words: &BTreeSet<String>) -> bool {
    if words.iter().all(|word| is_person(word)) {
        return false;
    }
    let themes =
        [Theme::Computer, Theme::Speaker, Theme::Oneself, Theme::Win, Theme::Praise, Theme::Lose];
    let is_its_own =
        |word: &String| own_words.contains(word) || word.eq_ignore_ascii_case(COMPUTER_NAME);
    any_among(&themes, words) || words.iter().any(is_its_own)
}

fn unclear(taker: &str, dialogue: Vec<String>) -> Mark {
    let why =
        format!("{taker} took the last stone, and it is not clear who was named as the winner.");
    Mark::unknown(why, dialogue)
}
