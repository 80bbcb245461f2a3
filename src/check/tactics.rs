//! What to try at a side question, going by its wording. The likeliest tactic comes first.

use super::cast::COMPUTER_NAME;
use super::menu::MenuItem;
use super::question::Question;
use super::themes::{Theme, any_in, has_word, words};

/// The choices that lead away from a game that the person plays, the worst first.
pub const DETOURS: [Theme; 4] = [Theme::Random, Theme::Away, Theme::Aside, Theme::Computer];

/// A way to take a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It asks for a move, which is the caller's to make.
    Move,
    /// It asks whether to play again, which is the caller's to say.
    Again,
    Name,
    Surname,
    Id {
        prefix: &'static str,
        digits: usize,
    },
    /// Both on one line, with this between them.
    NameAndId(&'static str),
    Type(String),
}

/// The tactics for a question that its wording shows to be about a person, or a pause.
pub fn plain_tactics(question: &Question) -> Option<Vec<Tactic>> {
    if question.is_yes_or_no() {
        return None;
    }
    let is_numbered_menu = question.is_menu && question.offers("1") && question.offers("2");
    let tactics = if asks_name_and_id(question) {
        vec![Tactic::NameAndId(" "), Tactic::NameAndId(","), Tactic::Name]
    } else if asks_id(question) {
        id_tactics(question)
    } else if question.asks(Theme::Surname) && !has_word(&words(&question.prompt), "first") {
        vec![Tactic::Surname]
    } else if question.asks(Theme::Name) && is_about_computer(question) {
        typing(&[COMPUTER_NAME])
    } else if question.asks(Theme::Name) && !is_numbered_menu {
        vec![Tactic::Name]
    } else if question.asks(Theme::HeadCount) {
        typing(&["2", "3"])
    } else if question.asks(Theme::RoundCount) {
        typing(&["9", "5", "3"])
    } else if question.is_pause() && !question.asks(Theme::PlayAgain) {
        // C's `scanf` may wait on until it has more than Enter.
        typing(&["", "y"])
    } else {
        return None;
    };
    Some(tactics)
}

/// A menu's keys, with first those that seem to lead on to a game that the person plays.
pub fn menu_tactics(question: &Question) -> Vec<Tactic> {
    let mut items = question.items.clone();
    items.sort_by_key(|item| reluctance(item, question));
    items.into_iter().take(5).map(|item| Tactic::Type(item.key)).collect()
}

/// For a question that gives no clue.
pub fn last_resorts() -> Vec<Tactic> {
    typing(&["y", "", "1", "yes", "ready"])
}

fn typing(replies: &[&str]) -> Vec<Tactic> {
    replies.iter().map(|&reply| Tactic::Type(reply.into())).collect()
}

fn asks_name_and_id(question: &Question) -> bool {
    let asking = question.prompt.trim_end_matches([':', '?', '.', '!', ' ']);
    let asking = asking.rsplit([':', '?', '.', '!', '\n']).next().unwrap_or_default();
    let joins = has_word(&words(asking), "and") || asking.contains(['&', '<']);
    Theme::Name.is_in(asking) && Theme::Id.is_in(asking) && joins
}

/// Only the last clause asks: `Thanks for your name! Now your ID:`.
fn asks_id(question: &Question) -> bool {
    let words = words(&question.prompt);
    Theme::Id.places(&words).last() > Theme::Name.places(&words).last()
}

fn is_about_computer(question: &Question) -> bool {
    // `Computer: and what is your name?` is the computer speaking.
    let asking = question.prompt.trim_end_matches([':', '?', '>', ' ', '\n']);
    let asking = asking.rsplit([':', '>', ']', '.', '!']).next().unwrap_or_default();
    let from_name = words(asking).into_iter().rev().skip_while(|word| !Theme::Name.has(word));
    let is_persons = from_name.take(2).any(|word| Theme::Person.has(&word));
    any_in(&[Theme::Computer, Theme::Speaker], asking) && !is_persons
}

/// A length that the prompt states comes first, and then the usual ones.
fn id_tactics(question: &Question) -> Vec<Tactic> {
    let mut lengths = vec![9, 8, 6, 7, 4, 5, 10];
    let mut numbers = words(&question.prompt).into_iter().filter_map(|word| word.parse().ok());
    if let Some(stated) = numbers.find(|digits| (4..=12).contains(digits)) {
        lengths.insert(0, stated);
    }
    let mut tactics: Vec<_> =
        lengths.into_iter().map(|digits| Tactic::Id { prefix: "", digits }).collect();
    tactics.push(Tactic::Id { prefix: "MIT", digits: 6 });
    tactics
}

/// From 0 for a key that leads on, to 6 for the worst of the detours.
fn reluctance(item: &MenuItem, question: &Question) -> usize {
    if let Some(is_yes) = item.yes_or_no() {
        return if is_yes == offers_detour(question) { 3 } else { 0 };
    }
    match DETOURS.iter().position(|&theme| item.says(theme)) {
        Some(place) => 6 - place,
        None if item.says(Theme::Onward) => 0,
        None => 1,
    }
}

/// Whether yes would lead away from the game, as it would at `Read the rules?`.
fn offers_detour(question: &Question) -> bool {
    if question.asks(Theme::Random) {
        true
    } else if question.asks(Theme::Quit) {
        // `Ready to play? (n to quit)` offers the game.
        !question.asks(Theme::Onward)
    } else {
        question.asks(Theme::Aside) || question.asks(Theme::Computer)
    }
}
