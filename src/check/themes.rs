//! Text as words, and the themes of words.txt.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::EnumString;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(ascii_case_insensitive)]
pub enum Theme {
    Name,
    Surname,
    Id,
    Computer,
    Speaker,
    Person,
    HeadCount,
    RoundCount,
    Pause,
    ThenEnter,
    Request,
    Yes,
    No,
    Choose,
    Onward,
    Away,
    Aside,
    PlayAgain,
    Again,
    Quit,
    Confirm,
    Otherwise,
    EnterKey,
    NoKey,
    Numbered,
    Game,
    GameNumber,
    Take,
    Random,
    Turn,
    Moved,
    Greeting,
    Win,
    Praise,
    Lose,
    Console,
    Beat,
    Tie,
    Dangling,
    Link,
    Deed,
    Negation,
    Oneself,
    Gesture,
    Shape,
    Overcome,
    Foul,
    Reveal,
    Introduction,
    Wins,
    Losses,
    OtherCount,
    NotATotal,
    RoundNumber,
    Phrase,
    Cipher,
    Caesar,
    Not,
    Debug,
    Off,
    Toggle,
    Shift,
    Decrypt,
}

type Phrase = Vec<&'static str>;

static PHRASES: LazyLock<BTreeMap<Theme, Vec<Phrase>>> = LazyLock::new(|| {
    let mut themes: Vec<(Theme, Vec<Phrase>)> = Vec::new();
    for line in include_str!("words.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            let theme = heading.replace([' ', ']'], "").parse();
            themes.push((theme.expect("words.txt names only known themes"), Vec::new()));
        } else if let Some((_, phrases)) = themes.last_mut() {
            let entries = line.split(',').map(|entry| entry.split_whitespace().collect());
            phrases.extend(entries.filter(|phrase: &Phrase| !phrase.is_empty()));
        }
    }
    themes.into_iter().collect()
});

impl Theme {
    pub fn is_in(self, text: &str) -> bool {
        self.is_among(&words(text))
    }

    pub fn is_among(self, words: &[String]) -> bool {
        self.places(words).next().is_some()
    }

    /// Whether `word`, taken whole, is one of this theme's.
    pub fn has(self, word: &str) -> bool {
        self.starts(&[word.to_lowercase()])
    }

    /// Where in `words` each of this theme's phrases begins.
    pub fn places(self, words: &[String]) -> impl Iterator<Item = usize> {
        (0..words.len()).filter(move |&at| self.starts(&words[at..]))
    }

    /// Whether `words` begin with one of this theme's phrases.
    pub fn starts(self, words: &[String]) -> bool {
        let is_same = |(listed, word): (&&str, &String)| match listed.strip_suffix('*') {
            Some(stem) => word.starts_with(stem),
            None => word == listed,
        };
        let begins =
            |phrase: &Phrase| phrase.len() <= words.len() && phrase.iter().zip(words).all(is_same);
        PHRASES[&self].iter().any(begins)
    }
}

pub fn any_in(themes: &[Theme], text: &str) -> bool {
    any_among(themes, &words(text))
}

pub fn any_among(themes: &[Theme], words: &[String]) -> bool {
    themes.iter().any(|theme| theme.is_among(words))
}

/// The runs of letters and of digits, in lower case: `Player1's` is `player`, `1` and `s`.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for c in text.chars() {
        if c.is_alphanumeric() {
            let goes_on = before.is_alphanumeric() && before.is_numeric() == c.is_numeric();
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}

pub fn has_word(words: &[String], wanted: &str) -> bool {
    words.iter().any(|word| word == wanted)
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// What a shape has in place of each number.
pub const ANY_NUMBER: &str = "#";

/// What stays the same when a line is printed again with other numbers, a plural, or a longer
/// drawing.
pub fn shape(words: &[String]) -> Vec<String> {
    let plain = |word: &String| match word.as_str() {
        _ if is_number(word) => ANY_NUMBER.to_owned(),
        "are" | "is" => "is".to_owned(),
        "losses" | "loss" => "loss".to_owned(),
        _ => {
            let mut letters: Vec<char> = word.chars().collect();
            letters.dedup();
            if letters.len() > 2 && letters.last() == Some(&'s') {
                letters.pop();
            }
            letters.into_iter().collect()
        }
    };
    words.iter().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_theme_has_words() {
        for theme in Theme::iter() {
            assert!(!PHRASES[&theme].is_empty(), "{theme:?}");
        }
    }

    #[test]
    fn themes_match_whole_words_phrases_and_stems() {
        assert!(Theme::Id.is_in("Player1's MIT-ID:"));
        assert!(!Theme::Id.is_in("That is invalid"));
        assert!(Theme::PlayAgain.is_in("PLAY   AGAIN?"));
        assert!(!Theme::PlayAgain.is_in("Try again"));
        assert!(Theme::Praise.is_in("Congrats!"));
    }

    #[test]
    fn a_shape_outlasts_numbers_plurals_and_drawings() {
        let of = |line| shape(&words(line));
        assert_eq!(of("There are 12 stones: oooooooooooo"), of("There is 1 stone: o"));
        assert_ne!(of("12 stones left"), of("12 stones taken"));
    }
}
