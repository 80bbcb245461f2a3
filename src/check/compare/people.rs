//! Whom a text speaks of: a name that was typed, `Player 2`, `you` or the computer.

use super::line::{Line, Token, tokens};
use crate::check::wording::WordList;

/// The name that the computer gets, if a program asks for one.
pub const COMPUTER_NAME: &str = "Botwick";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    /// Counted from 0.
    Person(usize),
    /// One of two people, but the words do not say which.
    You,
    Computer,
}

/// What a program itself calls a person, such as `sheriff` or `team a`.
pub type Alias = (Vec<Token>, Who);

#[derive(Clone, Debug, Default)]
pub struct People {
    pub is_one_human: bool,
    /// As they were typed, in that order.
    pub names: Vec<String>,
    pub ids: Vec<String>,
    pub aliases: Vec<Alias>,
}

impl People {
    pub fn new(humans: usize) -> Self {
        Self { is_one_human: humans == 1, ..Self::default() }
    }

    /// Those that are not blank.
    pub fn lines(&self, text: &str) -> Vec<Line> {
        text.lines().map(|line| self.line(line)).filter(|line| !line.tokens.is_empty()).collect()
    }

    /// Each mention of someone becomes one token.
    pub fn line(&self, text: &str) -> Line {
        let (plain, mut read) = (tokens(&self.set_apart(text)), Vec::new());
        let mut rest = &plain[..];
        while let [first, ..] = rest {
            let (token, length) = self.mention(rest).unwrap_or_else(|| (first.clone(), 1));
            read.push(token);
            rest = &rest[length..];
        }
        Line { text: text.to_owned(), tokens: read }
    }

    /// With a space where a name runs into a word, as in `Adawins`.
    pub fn set_apart(&self, text: &str) -> String {
        let mut text = text.to_owned();
        // A shorter name, from the user's own answer, could be part of any word.
        for name in self.names.iter().filter(|name| name.len() > 4) {
            let (lower, name) = (text.to_ascii_lowercase(), name.to_ascii_lowercase());
            for (start, _) in lower.rmatch_indices(&name) {
                for at in [start + name.len(), start] {
                    let (before, after) = text.split_at(at);
                    if before.ends_with(char::is_alphabetic)
                        && after.starts_with(char::is_alphabetic)
                    {
                        text.insert(at, ' ');
                    }
                }
            }
        }
        text
    }

    pub fn name(&self, who: Who) -> String {
        match who {
            Who::Person(seat) if seat < self.names.len() => self.names[seat].clone(),
            Who::Person(_) if self.is_one_human => "the player".to_owned(),
            Who::Person(seat) => format!("player {}", seat + 1),
            Who::You => "a player".to_owned(),
            Who::Computer => "the computer".to_owned(),
        }
    }

    /// The program's own names for two people, from a word that changes between their turns and
    /// then changes back. `turns` are what asked the first, the second and the first again.
    pub fn aliases_in(&self, turns: [&str; 3]) -> Vec<Alias> {
        let [first, second, third] = turns.map(|text| self.lines(text));
        let latest = |lines: &[Line]| lines.iter().rev().take(8).cloned().collect::<Vec<_>>();
        for one in latest(&first) {
            for (other, again) in latest(&second).iter().zip(latest(&third)) {
                if let Some(at) = alternation(&one.tokens, &other.tokens, &again.tokens) {
                    // `Trader 1` and `Team A` need both of their words.
                    let start = at - usize::from(at > 0 && one.tokens[at].to_string().len() == 1);
                    let is_reversed = one.tokens[at] == Token::Number(2);
                    let alias = |line: &Line, seat: usize| {
                        let seat = seat ^ usize::from(is_reversed);
                        (line.tokens[start..=at].to_vec(), Who::Person(seat))
                    };
                    return vec![alias(&one, 0), alias(other, 1)];
                }
            }
        }
        Vec::new()
    }

    /// The token for whom `tokens` begin with, and how many it stands for.
    fn mention(&self, tokens: &[Token]) -> Option<(Token, usize)> {
        let someone = |who, is_sure, length| Some((Token::Someone { who, is_sure }, length));
        if let Some((alias, who)) = self.aliases.iter().find(|it| tokens.starts_with(&it.0)) {
            return someone(*who, true, alias.len());
        }
        let Token::Word(word) = &tokens[0] else { return None };
        if let Some(seat) = self.names.iter().position(|name| name.eq_ignore_ascii_case(word)) {
            someone(Who::Person(seat), true, 1)
        } else if let Some((seat, length)) = numbered_player(word, &tokens[1..]) {
            // Whoever sits beyond the people is most likely the computer.
            let is_person = seat < if self.is_one_human { 1 } else { 2 };
            let who = if is_person { Who::Person(seat) } else { Who::Computer };
            someone(who, is_person && !self.is_one_human, length)
        } else if let Some(seat) = ["a", "b"].iter().position(|it| it == word)
            && tokens.get(1).is_some_and(|it| ["wins", "won"].contains(&&*it.to_string()))
        {
            someone(Who::Person(seat), false, 1)
        } else if WordList::Computer.has(word) || word.eq_ignore_ascii_case(COMPUTER_NAME) {
            someone(Who::Computer, true, 1)
        } else if WordList::Speaker.has(word) {
            someone(Who::Computer, false, 1)
        } else if WordList::You.has(word) {
            someone(if self.is_one_human { Who::Person(0) } else { Who::You }, true, 1)
        } else {
            None
        }
    }
}

/// The one place where three lines go there and back, and otherwise differ only in numbers.
fn alternation(one: &[Token], other: &[Token], again: &[Token]) -> Option<usize> {
    if one.len() != other.len() || one.len() != again.len() {
        return None;
    }
    let alternates = |at: usize| one[at] == again[at] && one[at] != other[at];
    let changes = |&at: &usize| alternates(at) || one[at].in_template() != other[at].in_template();
    match (0..one.len()).filter(changes).collect::<Vec<_>>()[..] {
        [at] if alternates(at) && one[at].word().is_some() && one[at].who().is_none() => Some(at),
        _ => None,
    }
}

/// The seat in `Player 1`, `player #2`, `Player B`, `P1` or `first player`, and its length.
fn numbered_player(word: &str, rest: &[Token]) -> Option<(usize, usize)> {
    const SEATS: [[&str; 4]; 3] =
        [["1", "one", "a", "first"], ["2", "two", "b", "second"], ["3", "three", "c", "third"]];
    let seat = |word: &str| SEATS.iter().position(|words| words.contains(&word));
    let is_noun = |word: &str| ["player", "user", "person"].contains(&word);
    let next = |at: usize| rest.get(at).map(Token::to_string).unwrap_or_default();
    if is_noun(word) {
        // `Player: 2` is a score.
        let joins = ["#", "-", "_", "<", "[", "(", "number", "no"].contains(&next(0).as_str());
        seat(&next(usize::from(joins))).map(|seat| (seat, 2 + usize::from(joins)))
    } else if word == "p" && matches!(rest, [Token::Number(1 | 2), ..]) {
        seat(&next(0)).map(|seat| (seat, 2))
    } else {
        seat(word).filter(|_| word.len() > 4 && is_noun(&next(0))).map(|seat| (seat, 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_known_by_a_typed_name_or_by_a_number() {
        let people = People { names: vec!["Ada".into(), "Bob".into()], ..People::new(2) };
        for text in ["BOB's turn", "PLAYER2", "Player two", "player<2>", "P2", "Second player"] {
            assert_eq!(people.line(text).persons(), [Who::Person(1)], "{text}");
        }
        assert_eq!(people.line("Player: 2").persons(), []);
        let people = People { names: vec!["Zorba".into()], ..People::new(2) };
        assert_eq!(people.line("byeZORBAwins").words(), ["bye", "@", "wins"]);
    }

    #[test]
    fn a_programs_own_names_are_the_words_that_take_turns() {
        for (turns, second) in [
            (
                ["Hi\nRed to move\n9 left: ", "Blue to move\n8 left: ", "Red to move\n6 left: "],
                "blue",
            ),
            (["9 flo. Zork 2?", "8 flo. Zork 1?", "6 flo. Zork 2?"], "Zork 2 took 1"),
        ] {
            let people = People { aliases: People::new(2).aliases_in(turns), ..People::new(2) };
            assert_eq!(people.line(second).persons(), [Who::Person(1)]);
        }
    }
}
