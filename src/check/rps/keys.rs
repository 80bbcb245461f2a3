//! The prompt for a gesture, and the keys that a program may take for the three.

use crate::check::compare::People;
use crate::check::prompt::{Kind, Prompt};
use crate::check::wording::{WordList, is_number, words};
use crate::rps::Gesture;

/// What to type for rock, paper and scissors.
pub type Keys = [String; 3];

pub const ROUNDS_TO_ASK_FOR: i64 = 9;

pub fn kind_of(prompt: &Prompt) -> Option<Kind> {
    // Not in `Best of 3! Rock, paper or scissors?`, where a later sentence asks for a gesture.
    let mut sentences = prompt.text.split(['.', '!', '?', '\n']);
    let text = prompt.text.replace("no.", "no").replace("No.", "no");
    if WordList::RoundCount.is_in(&text) && !sentences.by_ref().skip(1).any(offers_gestures) {
        return Some(Kind::Count(ROUNDS_TO_ASK_FOR));
    }
    // The keys of the gestures may have been explained just above a choice of opponent.
    if WordList::Computer.is_in(prompt.last_line()) && prompt.has_item(WordList::Friend) {
        return None;
    }
    let items: String = prompt.items.iter().map(|it| format!("{} {} ", it.key, it.label)).collect();
    let is_offered = offers_gestures(prompt.last_line())
        || offers_gestures(&items)
        || (offers_gestures(&prompt.whole) && !prompt.has_item(WordList::Onward));
    let is_asked = prompt.asks(WordList::Gesture) && !prompt.is_menu;
    ((is_offered || is_asked) && !prompt.is_pause()).then_some(Kind::Move)
}

/// The sets of keys worth trying, each with whether it is offered: first what the prompt says,
/// then what the rest of the screen says, and then the usual ones.
pub fn key_choices(screen: &str, prompt: &str) -> Vec<(Keys, bool)> {
    let keys = |keys: [&str; 3]| Some(keys.map(str::to_owned));
    let initials_in = |text| keys(["r", "p", "s"]).filter(|_| has_initials(text));
    let offered = [
        labelled(prompt),
        initials_in(prompt),
        labelled(screen),
        spelled(prompt),
        initials_in(screen),
    ];
    let usual = [
        keys(["rock", "paper", "scissors"]),
        keys(["r", "p", "s"]),
        spelled(screen),
        keys(["1", "2", "3"]),
        keys(["0", "1", "2"]),
        keys(["rock", "paper", "scissor"]),
    ];
    let mut choices: Vec<(Keys, bool)> = Vec::new();
    for (sets, is_offered) in [(&offered[..], true), (&usual, false)] {
        for variant in sets.iter().flatten().flat_map(letterings) {
            if choices.iter().all(|(known, _)| *known != variant) {
                choices.push((variant, is_offered));
            }
        }
    }
    choices
}

/// In small letters, with a capital first, and in capitals. Some of these may be the same.
pub fn letterings(keys: &Keys) -> [Keys; 3] {
    let titled = |key: &String| {
        let (first, rest) = key.split_at(key.ceil_char_boundary(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    [
        keys.each_ref().map(|key| key.to_lowercase()),
        keys.each_ref().map(titled),
        keys.each_ref().map(|key| key.to_uppercase()),
    ]
}

/// Two keys that are of one kind with `keys`, and then one of the other kind, that mean nothing.
pub fn meaningless(keys: &Keys, prompt: &Prompt) -> [&'static str; 3] {
    let free = |all: [&'static str; 4]| {
        let is_free = |key: &&str| !prompt.offers(key) && !keys.iter().any(|it| it == key);
        let mut free = all.into_iter().filter(is_free).chain(["%", "&"]);
        [(); 2].map(|()| free.next().unwrap_or_default())
    };
    match (free(["x", "z", "k", "j"]), free(["7", "8", "9", "6"])) {
        ([letter, _], [one, other]) if is_number(&keys[0]) => [one, other, letter],
        ([one, other], [digit, _]) => [one, other, digit],
    }
}

pub fn gesture(word: &str) -> Option<Gesture> {
    let lists = [WordList::Rock, WordList::Paper, WordList::Scissors];
    Gesture::ALL.into_iter().zip(lists).find(|(_, list)| list.has(word)).map(|(it, _)| it)
}

pub fn offers_gestures(text: &str) -> bool {
    spelled(text).is_some() || has_initials(text)
}

/// The three words as `text` last spells them, if it has all three.
fn spelled(text: &str) -> Option<Keys> {
    let words = words(text);
    let [rock, paper, scissors] =
        Gesture::ALL.map(|it| words.iter().rfind(|word| gesture(word) == Some(it)).cloned());
    Some([rock?, paper?, scissors?])
}

/// Whether `text` has `r/p/s`, `[RPS]` or `(r)ock, (p)aper, (s)cissors`.
fn has_initials(text: &str) -> bool {
    let words = words(text);
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    has("rps") || ["r", "p", "s"].into_iter().all(has)
}

/// The single letters or digits that stand beside the gestures, all before them or all after.
pub fn labelled(text: &str) -> Option<Keys> {
    let mut words = People::default().line(text).words();
    words.dedup_by(|next, word| gesture(next).is_some() && gesture(next) == gesture(word));
    let is_key = |word: &&String| word.len() == 1 && *word != "@";
    let places: Vec<_> =
        (0..words.len()).filter_map(|at| Some((at, gesture(&words[at])?))).collect();
    places.windows(3).rev().find_map(|three| {
        let keys = |key_at: &dyn Fn(usize) -> Option<String>| {
            let [rock, paper, scissors] = Gesture::ALL
                .map(|wanted| three.iter().find(|it| it.1 == wanted).and_then(|it| key_at(it.0)));
            let keys = [rock?, paper?, scissors?];
            let is_alike = keys.iter().all(|key| is_number(key) == is_number(&keys[0]));
            let differ = keys[0] != keys[1] && keys[1] != keys[2] && keys[0] != keys[2];
            (is_alike && differ).then_some(keys)
        };
        let nearest = |side: &mut dyn Iterator<Item = &String>| {
            side.take(4).take_while(|word| gesture(word).is_none()).find(is_key).cloned()
        };
        let before = keys(&|at| nearest(&mut words[..at].iter().rev()));
        before.or_else(|| keys(&|at| nearest(&mut words[at + 1..].iter())))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_before_or_after_their_gestures() {
        for (text, keys) in [
            ("Player 1, tap [1] for rock, [2] for paper, [3] for scissors", "123"),
            ("ROCK PAPER SCISSORS\n0 = Scissor\n1 = Rock\n2 = Paper\nChoice:", "120"),
            ("Pick a hand: Rock (a), Paper (b) or Scissors (c)", "abc"),
            ("1. ✊ Rock\n2. ✋ Paper\n3. ✌️ Scissors", "123"),
        ] {
            assert_eq!(labelled(text).unwrap().concat(), keys, "{text}");
        }
        assert_eq!(labelled("Player 1: rock, paper or scissors?"), None);
    }
}
