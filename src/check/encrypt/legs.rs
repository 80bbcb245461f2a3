//! The replies that are worth trying at a question, and what their wording says they are for.

use super::scheme::Scheme;
use crate::check::menu::MenuItem;
use crate::check::question::Question;
use crate::check::tactics::{Tactic, plain_tactics};
use crate::check::themes::Theme;

/// The replies that take the program from its start to a result.
pub type Itinerary = Vec<Leg>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
    Phrase,
    Key { key: String, meaning: Meaning },
}

/// What the wording of a choice says that it is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub cipher: Option<Scheme>,
    pub debug: Option<bool>,
}

impl Leg {
    pub fn key(key: &str) -> Self {
        Self::Key { key: key.to_owned(), meaning: Meaning::default() }
    }

    pub fn text<'a>(&'a self, phrase: &'a str) -> &'a str {
        match self {
            Self::Phrase => phrase,
            Self::Key { key, .. } => key,
        }
    }

    /// Whether both type the same, whatever they are thought to mean.
    pub fn is_same_reply(&self, other: &Self) -> bool {
        self.text("") == other.text("")
    }

    pub fn meaning(&self) -> Meaning {
        match self {
            Self::Phrase => Meaning::default(),
            Self::Key { meaning, .. } => *meaning,
        }
    }
}

/// Never none, and the likeliest first.
pub fn legs(question: &Question, has_phrase: bool) -> Vec<Leg> {
    let offered = offered_keys(question);
    if question.is_menu && offered.len() > 1 {
        return offered;
    }
    if !has_phrase && asks_phrase(question) {
        let others = if question.is_menu { offered } else { Vec::new() };
        return [vec![Leg::Phrase], others].concat();
    }
    if let Some(reply) = side_reply(question) {
        return vec![reply];
    }
    let mut legs: Vec<Leg> = Vec::new();
    for leg in with_guesses(offered, question, has_phrase) {
        if leg == Leg::Phrase || !legs.iter().any(|other| other.is_same_reply(&leg)) {
            legs.push(leg);
        }
    }
    legs
}

fn offered_keys(question: &Question) -> Vec<Leg> {
    let useful = question.items.iter().filter(|item| is_worth_trying(item, question));
    useful.take(7).map(|item| choice(item, question)).collect()
}

fn is_worth_trying(item: &MenuItem, question: &Question) -> bool {
    if item.says(Theme::Decrypt) {
        return false;
    }
    // In a long menu, `Settings` may be the way to debug mode.
    let is_aside = item.says(Theme::Aside) && question.items.len() <= 3;
    let is_detour = is_aside || item.says(Theme::Quit);
    !is_detour || meaning(item, question) != Meaning::default()
}

fn asks_phrase(question: &Question) -> bool {
    question.asks(Theme::Phrase) && !question.asks(Theme::Name) && !question.is_pause()
}

fn asks_cipher_by_name(question: &Question) -> bool {
    question.asks(Theme::Cipher) && question.mentions(Theme::Caesar)
}

/// For a name, an ID or a pause, where any one reply will do.
fn side_reply(question: &Question) -> Option<Leg> {
    if question.asks(Theme::Debug) || asks_cipher_by_name(question) {
        return None;
    }
    Some(match plain_tactics(question)?.first()? {
        Tactic::Type(reply) => Leg::key(reply),
        Tactic::Id { .. } => Leg::key("746182953"),
        _ => Leg::key("Zorba"),
    })
}

/// For a question that does not clearly list its keys.
fn with_guesses(mut legs: Vec<Leg>, question: &Question, has_phrase: bool) -> Vec<Leg> {
    let guesses = |keys: &[&str]| -> Vec<Leg> {
        keys.iter().map(|key| choice(&MenuItem::new(key, ""), question)).collect()
    };
    if question.asks(Theme::Debug) && legs.is_empty() {
        legs = guesses(&["y", "n", "yes", "1", "0"]);
    } else if question.asks(Theme::Debug) {
        legs.extend(guesses(&["n", "y"]));
    } else if question.asks(Theme::Shift) && !question.is_menu && !question.asks(Theme::Not) {
        legs = guesses(&["1"]);
    } else if asks_cipher_by_name(question) || (has_phrase && question.asks(Theme::Cipher)) {
        legs.extend(guesses(&["caesar", "not", "1", "2", "c", "n"]));
    } else if !has_phrase {
        legs.insert(if question.is_menu { legs.len() } else { 0 }, Leg::Phrase);
    } else if legs.is_empty() {
        legs = guesses(&["y", "n", "1", "2"]);
    }
    legs
}

fn choice(item: &MenuItem, question: &Question) -> Leg {
    Leg::Key { key: item.key.clone(), meaning: meaning(item, question) }
}

fn meaning(item: &MenuItem, question: &Question) -> Meaning {
    let cipher = cipher_of(item, question);
    let debug = if item.says(Theme::Toggle) {
        None
    } else if item.says(Theme::Debug) {
        Some(!Theme::Off.is_in(&item.label))
    } else if question.asks(Theme::Debug) && cipher.is_none() {
        item.yes_or_no().or(item.says(Theme::Off).then_some(false))
    } else {
        None
    };
    Meaning { cipher, debug }
}

fn cipher_of(item: &MenuItem, question: &Question) -> Option<Scheme> {
    // `Switch cipher (now Caesar)` names the one that it leaves.
    if item.says(Theme::Toggle) && question.items.len() > 2 {
        return None;
    }
    // In `Debug or not?`, the word is no cipher.
    let is_only_about_debug = question.asks(Theme::Debug) && !question.mentions(Theme::Caesar);
    match (item.says(Theme::Caesar), item.says(Theme::Not)) {
        (true, false) => Some(Scheme::Caesar),
        (false, true) if !is_only_about_debug => Some(Scheme::Not),
        _ => None,
    }
}
