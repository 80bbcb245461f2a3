//! A line of output as tokens, its template, and which lines are new.

use std::collections::BTreeSet;
use std::fmt;

use super::people::Who;
use crate::text::shorten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// In lower case. The end of `it's` is a word of its own, with its apostrophe.
    Word(String),
    Number(i64),
    Mark(char),
    /// `is_sure` is false for a word such as `I`, which different programs use differently.
    Someone {
        who: Who,
        is_sure: bool,
    },
}

/// [`People`](super::People) makes these, as it knows who is who.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub tokens: Vec<Token>,
}

/// The templates of the lines that a program prints as a matter of course.
#[derive(Default)]
pub struct Routine(BTreeSet<String>);

pub fn tokens(text: &str) -> Vec<Token> {
    let (mut found, mut rest, mut before) = (Vec::new(), text, ' ');
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let run_of =
            |is_in: fn(char) -> bool| &rest[..rest.len() - after.trim_start_matches(is_in).len()];
        let is_digit = |c: char| c.is_ascii_digit();
        let is_sign = first == '-' && " :=(".contains(before) && after.starts_with(is_digit);
        let is_suffix = "'’".contains(first)
            && before.is_alphanumeric()
            && after.starts_with(char::is_alphabetic);
        let mut piece = &rest[..first.len_utf8()];
        if is_sign || is_digit(first) {
            piece = run_of(is_digit);
            found.push(piece.parse().map_or_else(|_| Token::Word(piece.into()), Token::Number));
        } else if is_suffix || first.is_alphabetic() {
            piece = run_of(char::is_alphabetic);
            found.push(Token::Word(piece.to_lowercase().replace('’', "'")));
        } else if !first.is_whitespace() {
            found.push(pictured(first).map_or(Token::Mark(first), |it| Token::Word(it.into())));
        }
        before = piece.chars().next_back().unwrap_or(first);
        rest = &rest[piece.len()..];
    }
    found
}

fn pictured(picture: char) -> Option<&'static str> {
    match picture {
        '✊' | '👊' | '🪨' | '🗿' => Some("rock"),
        '✋' | '🖐' | '🤚' | '📄' | '📃' | '📜' | '📰' => Some("paper"),
        '✌' | '✂' => Some("scissors"),
        _ => None,
    }
}

impl Token {
    /// As the lists of wording have it. A mark is none.
    pub fn word(&self) -> Option<String> {
        match self {
            Self::Word(word) => Some(word.trim_start_matches('\'').to_owned()),
            Self::Number(number) => Some(number.unsigned_abs().to_string()),
            Self::Someone { .. } => Some("@".to_owned()),
            Self::Mark(_) => None,
        }
    }

    pub fn who(&self) -> Option<Who> {
        match self {
            Self::Someone { who, .. } => Some(*who),
            _ => None,
        }
    }

    /// With a hole for a number or a person. A drawing such as `ooooo` is one letter.
    pub fn in_template(&self) -> String {
        match self {
            Self::Number(_) => "#".to_owned(),
            Self::Someone { who: Who::Person(_), .. } => "@".to_owned(),
            _ => {
                let mut letters: Vec<_> = self.to_string().chars().collect();
                letters.dedup();
                letters.into_iter().collect()
            }
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
            Self::Mark(mark) => mark.fmt(formatter),
            Self::Someone { who, .. } => write!(formatter, "{who:?}"),
        }
    }
}

impl Line {
    /// What stays the same when only the numbers, the people and the length of a drawing change.
    pub fn template(&self) -> String {
        let mut pieces: Vec<_> = self.tokens.iter().map(Token::in_template).collect();
        pieces.dedup();
        pieces.join(" ")
    }

    pub fn words(&self) -> Vec<String> {
        self.tokens.iter().filter_map(Token::word).collect()
    }

    /// The people that it names, once each and in order. The computer is none.
    pub fn persons(&self) -> Vec<Who> {
        let mut persons = Vec::new();
        for who in self.tokens.iter().filter_map(Token::who) {
            if matches!(who, Who::Person(_)) && !persons.contains(&who) {
                persons.push(who);
            }
        }
        persons
    }

    pub fn sentences(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.split_inclusive(|token| matches!(token, Token::Mark('.' | '!' | '?')))
    }

    pub fn quoted(&self) -> String {
        format!("\"{}\"", shorten(self.text.trim(), 60))
    }

    /// As a question has it. Students whose questions cite the same words are asked together.
    pub fn cited(&self) -> String {
        format!("«{}»", shorten(self.text.trim(), 60))
    }
}

impl Routine {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Self {
        Self(lines.into_iter().map(Line::template).collect())
    }

    /// What all of `texts` have.
    pub fn common<'a>(texts: impl Iterator<Item = &'a [Line]>) -> Self {
        texts.map(Self::of).reduce(|all, its| Self(&all.0 & &its.0)).unwrap_or_default()
    }

    pub fn has(&self, line: &Line) -> bool {
        self.0.contains(&line.template())
    }

    /// Those of `lines` that are no matter of course.
    pub fn news(&self, lines: &[Line]) -> Vec<Line> {
        lines.iter().filter(|line| !self.has(line)).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::People;

    #[test]
    fn a_minus_is_a_sign_only_before_a_number_that_stands_alone() {
        let mut numbers = tokens("-2 left (1-3) --4, pile:-1");
        numbers.retain(|token| matches!(token, Token::Number(_)));
        assert_eq!(numbers, [-2, 1, 3, 4, -1].map(Token::Number));
    }

    #[test]
    fn a_line_is_not_new_for_its_numbers_people_or_the_length_of_a_drawing() {
        let lines = |text| People::new(2).lines(text);
        let routine = Routine::of(&lines("ooooo | | | 5 left for Player 1"));
        let news = routine.news(&lines("oo | 2 left for player two\n???"));
        assert_eq!(news.iter().map(|line| &*line.text).collect::<Vec<_>>(), ["???"]);
    }
}
