//! The English that the checks know, as the lists of wording.txt.
//!
//! It ranks the replies to a prompt, and it may pass a rule. It proves no fault.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::EnumString;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(ascii_case_insensitive)]
#[rustfmt::skip]
pub enum WordList {
    // People
    Name, Surname, Id, Computer, Speaker, You, Friend,
    // Prompts and menus
    HeadCount, RoundCount, Pause, ThenEnter, Request, Yes, No, Choose, Onward, Away, Aside, Random,
    PlayAgain, Again, Quit, NoKey, Numbered,
    // Results
    PlainWin, PlainLoss, PlainTie, Filler, Win, Lose, Title, Praise, Console, Beat, Tie, Negation,
    // Nim
    Take, TakeVerb, Pile, Starter, LargestTake,
    // Rock-paper-scissors
    Gesture, Rock, Paper, Scissors, OtherGesture, Score, Introduction, Farewell,
    // Encryption
    Phrase, Shift, Encrypt, Decrypt, Caesar, Not, Debug, Off,
}

type Phrase = Vec<&'static str>;

static PHRASES: LazyLock<BTreeMap<WordList, Vec<Phrase>>> = LazyLock::new(|| {
    let mut lists: Vec<(WordList, Vec<Phrase>)> = Vec::new();
    for line in include_str!("wording.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            let list = heading.replace([' ', ']'], "").parse();
            lists.push((list.expect("wording.txt names only known lists"), Vec::new()));
        } else if let Some((_, phrases)) = lists.last_mut() {
            let entries = line.split(',').map(|entry| entry.split_whitespace().collect());
            phrases.extend(entries.filter(|phrase: &Phrase| !phrase.is_empty()));
        }
    }
    lists.into_iter().collect()
});

impl WordList {
    pub fn is_in(self, text: &str) -> bool {
        self.is_among(&words(text))
    }

    pub fn is_among(self, words: &[String]) -> bool {
        self.places(words).next().is_some()
    }

    /// Whether `word`, taken whole, is on the list.
    pub fn has(self, word: &str) -> bool {
        self.starts(&[word.to_lowercase()])
    }

    /// Where in `words` each of the list's phrases begins.
    pub fn places(self, words: &[String]) -> impl Iterator<Item = usize> {
        (0..words.len()).filter(move |&at| self.starts(&words[at..]))
    }

    pub fn starts(self, words: &[String]) -> bool {
        self.openings(words).next().is_some()
    }

    /// The lengths of the list's phrases that `words` begin with.
    pub fn openings(self, words: &[String]) -> impl Iterator<Item = usize> {
        let is_same = |(listed, word): (&&str, &String)| match listed.strip_suffix('*') {
            Some(stem) => word.starts_with(stem),
            None => word == listed,
        };
        let begins = move |phrase: &&Phrase| {
            phrase.len() <= words.len() && phrase.iter().zip(words).all(is_same)
        };
        PHRASES[&self].iter().filter(begins).map(Vec::len)
    }
}

/// The runs of letters and of digits, in lower case: `Player1's` is `player`, `1` and `s`.
pub fn words(text: &str) -> Vec<String> {
    let tokens = super::compare::tokens(text);
    tokens.iter().filter_map(super::compare::Token::word).collect()
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_list_has_words() {
        assert!(WordList::iter().all(|list| !PHRASES[&list].is_empty()));
    }

    #[test]
    fn letters_digits_and_pictures_are_words_of_their_own() {
        assert_eq!(words("PLAYER1's ✊beats"), ["player", "1", "s", "rock", "beats"]);
    }
}
