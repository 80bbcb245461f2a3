//! The people whom the check pretends to be. Their names and IDs cannot be mistaken for
//! anything that a program would print of its own accord.

use super::themes::words;

/// The first or the second person.
pub type Who = usize;

const NAMES: [&str; 6] = ["Zorba", "Quillon", "Wendelin", "Yevgenia", "Ulbrecht", "Jocasta"];
pub const SURNAME: &str = "Oxbury";
const DIGITS: [&str; 3] = ["746182953718", "918273645192", "583920174655"];
pub const COMPUTER_NAME: &str = "Marvix";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lettering {
    #[default]
    Proper,
    Lower,
    Upper,
    Mixed,
}

/// What has been typed in one run, in order.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    lettering: Lettering,
    pub names: Vec<String>,
    pub ids: Vec<String>,
    /// What a program that asks for no names calls its two players, such as `red` or `team 1`.
    pub roles: Vec<Vec<String>>,
    names_given: usize,
    ids_given: usize,
}

impl Cast {
    pub fn new(lettering: Lettering) -> Self {
        Self { lettering, ..Self::default() }
    }

    /// A program that asks again once play `is_under_way` gets the same people again.
    pub fn give_name(&mut self, chosen: Option<String>, is_under_way: bool) -> String {
        let next = self.lettering.applied_to(NAMES[self.names.len() % NAMES.len()]);
        give(chosen.unwrap_or(next), &mut self.names, &mut self.names_given, is_under_way)
    }

    pub fn give_id(&mut self, id: String, is_under_way: bool) -> String {
        give(id, &mut self.ids, &mut self.ids_given, is_under_way)
    }

    pub fn next_id(&self, prefix: &str, digits: usize) -> String {
        let all = DIGITS[self.ids.len() % DIGITS.len()];
        format!("{prefix}{}", &all[..digits.min(all.len())])
    }

    pub fn surname(&self) -> String {
        self.lettering.applied_to(SURNAME)
    }

    /// The words of a line, with `@0` and `@1` for the two people, however they are called.
    pub fn words(&self, line: &str) -> Vec<String> {
        let mut words = words(line);
        let mut at = 0;
        while at < words.len() {
            let has_role = |role: &Vec<String>| words[at..].starts_with(role);
            if let Some(who) =
                self.names.iter().position(|name| name.eq_ignore_ascii_case(&words[at]))
            {
                words[at] = marker(who);
            } else if let Some(who) = self.roles.iter().position(has_role) {
                words.splice(at..at + self.roles[who].len(), [marker(who)]);
            } else if let Some(who) = numbered_player(&words[at..]) {
                words.splice(at..at + 2, [marker(who)]);
            }
            at += 1;
        }
        words.dedup_by(|next, word| next == word && is_person(word));
        words
    }

    /// The `words` of each sentence in a line.
    pub fn sentences(&self, line: &str) -> Vec<Vec<String>> {
        line.split_inclusive(['.', '!']).map(|sentence| self.words(sentence)).collect()
    }

    /// The people whom a line names, each once.
    pub fn named_in(&self, line: &str) -> Vec<Who> {
        let words = words(line);
        let is_named =
            |who: &Who| words.iter().any(|word| word.eq_ignore_ascii_case(&self.names[*who]));
        (0..self.names.len()).filter(is_named).collect()
    }
}

impl Lettering {
    pub const ALL: [Self; 4] = [Self::Proper, Self::Lower, Self::Upper, Self::Mixed];

    fn applied_to(self, name: &str) -> String {
        match self {
            Self::Proper => name.to_owned(),
            Self::Lower => name.to_lowercase(),
            Self::Upper => name.to_uppercase(),
            Self::Mixed => name[..1].to_lowercase() + &name[1..3].to_uppercase() + &name[3..],
        }
    }
}

fn give(new: String, given: &mut Vec<String>, times: &mut usize, is_under_way: bool) -> String {
    if !is_under_way || given.len() < 2 {
        given.push(new);
    }
    *times += 1;
    given[(*times - 1) % given.len()].clone()
}

pub fn marker(who: Who) -> String {
    format!("@{who}")
}

pub fn who_is(word: &str) -> Option<Who> {
    word.strip_prefix('@')?.parse().ok()
}

pub fn is_person(word: &str) -> bool {
    who_is(word).is_some()
}

/// Each mention of a person among marked words, in order.
pub fn people_in(words: &[String]) -> Vec<Who> {
    words.iter().filter_map(|word| who_is(word)).collect()
}

pub fn has_person(words: &[String]) -> bool {
    words.iter().any(|word| is_person(word))
}

/// For comparing lines that differ only in whom they name.
pub fn as_anyone(word: String) -> String {
    if is_person(&word) { "@".to_owned() } else { word }
}

/// `player 1`, `P2`, `player one`, `player B`, `second player`.
fn numbered_player(words: &[String]) -> Option<Who> {
    match [words.first()?.as_str(), words.get(1)?.as_str()] {
        ["player" | "p" | "user", "1"] | ["player", "one" | "a"] | ["first", "player"] => Some(0),
        ["player" | "p" | "user", "2"] | ["player", "two" | "b"] | ["second", "player"] => Some(1),
        _ => None,
    }
}
