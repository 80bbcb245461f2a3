//! Which keys to try after a round, and what the question says that each will do.

use crate::check::menu::MenuItem;
use crate::check::parting::Parting;
use crate::check::question::Question;
use crate::check::themes::{Theme, any_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    PlayOn,
    Leave,
}

#[derive(Clone)]
pub struct KeyToTry {
    pub key: String,
    /// What its label says that it does.
    pub wish: Option<Wish>,
    /// A key that was not offered, or not clearly, need not work.
    pub is_offered: bool,
}

impl Wish {
    pub fn fulfilled(self) -> Parting {
        match self {
            Self::PlayOn => Parting::PlayedOn,
            Self::Leave => Parting::Left,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::PlayOn => Self::Leave,
            Self::Leave => Self::PlayOn,
        }
    }
}

impl KeyToTry {
    fn new(key: &str, wish: Wish, is_offered: bool) -> Self {
        Self { key: key.to_owned(), wish: Some(wish), is_offered }
    }
}

/// For a program that goes straight on, so that the way out must be among the gestures.
pub fn ways_out(question: &Question) -> Vec<KeyToTry> {
    let items = question.items.iter().filter(|item| item.says(Theme::Away));
    items.map(|item| KeyToTry::new(&item.key, Wish::Leave, true)).collect()
}

/// For a program that asks whether to play again.
pub fn answers(question: &Question) -> Vec<KeyToTry> {
    let yes = meaning_of_yes(question);
    let is_useful = |item: &&MenuItem| item.says(Theme::Away) || !item.says(Theme::Aside);
    let mut keys = Vec::new();
    for item in question.items.iter().filter(is_useful).take(5) {
        let is_offered = question.is_menu && is_clearly_a_key(item);
        keys.push(KeyToTry { key: item.key.clone(), wish: wish_of(item, yes), is_offered });
    }
    // As in `q to quit, anything else to play`.
    if let [KeyToTry { wish: Some(only), is_offered: true, .. }] = keys[..]
        && question.mentions(Theme::Otherwise)
    {
        keys.push(KeyToTry::new("z", only.opposite(), true));
    }
    for (guesses, wish) in [(["y", "yes", "1"], yes), (["n", "no", "0"], yes.opposite())] {
        let offered: Vec<_> = keys.iter().filter(|it| it.is_offered).map(|it| it.wish).collect();
        if offered.len() < 2 && !offered.contains(&Some(wish)) {
            keys.extend(guesses.map(|key| KeyToTry::new(key, wish, false)));
        }
    }
    keys
}

/// To `Had enough?`, yes means to leave.
fn meaning_of_yes(question: &Question) -> Wish {
    let asks_to_play = any_in(&[Theme::PlayAgain, Theme::Again], &question.prompt);
    if question.asks(Theme::Quit) && !asks_to_play { Wish::Leave } else { Wish::PlayOn }
}

fn wish_of(item: &MenuItem, yes: Wish) -> Option<Wish> {
    if let Some(is_yes) = item.yes_or_no() {
        return Some(if is_yes { yes } else { yes.opposite() });
    }
    match (item.says(Theme::Away), item.says(Theme::Onward)) {
        (true, false) => Some(Wish::Leave),
        (false, true) => Some(Wish::PlayOn),
        (true, true) if starts_with_leaving(&item.label) => Some(Wish::Leave),
        _ => None,
    }
}

/// `Quit play` has words of both kinds, and the first decide.
fn starts_with_leaving(label: &str) -> bool {
    label.split(' ').take(2).any(|word| Theme::Away.is_in(word))
}

/// A bare word may be only part of the sentence, as in `win or lose?`.
fn is_clearly_a_key(item: &MenuItem) -> bool {
    item.key.len() <= 1 || item.yes_or_no().is_some() || !item.label.is_empty()
}
