//! One phrase put through a program, and the choices that were made on the way.

use super::bytes::{shows, shows_codes};
use crate::check::drive::{Arrival, Recording, Run, Screen};
use crate::check::prompt::Kind;
use crate::check::wording::WordList;

#[derive(Clone)]
pub struct Attempt {
    pub phrase: String,
    pub was_typed: bool,
    pub arrival: Arrival,
    pub run: Recording,
    /// The first screen after the phrase.
    result: usize,
}

/// What a reply to a menu or a question was said to do.
pub struct Choice<'a> {
    pub screen: &'a Screen,
    label: String,
    is_yes: Option<bool>,
}

impl<'a> Choice<'a> {
    fn at(screen: &'a Screen) -> Option<Self> {
        let is_choice = !matches!(screen.kind, Kind::Number | Kind::Pause | Kind::Name);
        let (_, key) = screen.reply.as_ref().filter(|_| is_choice)?;
        let item = screen.prompt.items.iter().find(|item| item.has_key(key));
        let label = match item {
            Some(item) if item.key.len() > 1 => format!("{} {}", item.key, item.label),
            Some(item) => item.label.clone(),
            None => key.to_owned(),
        };
        // In `Y = encrypt, N = decrypt`, the keys are not a yes and a no.
        let names_a_way = WordList::Encrypt.is_in(&label) || WordList::Decrypt.is_in(&label);
        let is_yes = item
            .and_then(|item| item.yes_or_no())
            .or((WordList::Yes.has(key) && !names_a_way).then_some(true))
            .or((WordList::No.has(key) && item.is_none()).then_some(false));
        Some(Self { screen, label, is_yes })
    }

    /// In `Use Caesar? If not, NOT is used`, yes chooses the cipher that is named first.
    fn is_for(&self, list: WordList) -> bool {
        match (self.is_yes, self.screen.prompt.whole.split_once('?')) {
            (None, _) => list.is_in(&self.label),
            (Some(is_yes), Some((question, rest))) => {
                list.is_in(if is_yes { question } else { rest })
            }
            (Some(_), None) => false,
        }
    }
}

impl Attempt {
    pub fn new(mut run: Run, phrase: &str, shift: i64) -> Self {
        run.way.number = shift;
        let mut arrival = run.advance();
        let (was_typed, result) = (arrival == Arrival::Move, run.now() + 1);
        if was_typed {
            arrival = run.play(phrase, true);
        }
        Self { phrase: phrase.to_owned(), was_typed, arrival, run: run.finish(), result }
    }

    fn output(&self) -> Vec<u8> {
        self.run.screens.iter().skip(self.result).flat_map(|screen| screen.bytes.clone()).collect()
    }

    pub fn text(&self) -> String {
        self.run.text_since(self.result)
    }

    /// With `in_any_case`, also all in capitals or all in small letters.
    pub fn shows(&self, expected: &[u8], in_any_case: bool) -> bool {
        let output = self.output();
        let folded = [expected.to_ascii_uppercase(), expected.to_ascii_lowercase()];
        shows(&output, expected) || (in_any_case && folded.iter().any(|it| shows(&output, it)))
    }

    pub fn shows_codes(&self, expected: &[u8]) -> bool {
        shows_codes(&self.output(), expected)
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice<'_>> {
        self.run.answered().filter_map(Choice::at)
    }

    /// Whether a key was chosen that is said to do this.
    pub fn chose(&self, list: WordList) -> bool {
        self.choices().any(|choice| choice.is_for(list))
    }

    /// Whether debug mode was asked for, if that can be told. A key that was typed twice may have
    /// been refused, or have turned it on and off again.
    pub fn chose_debug(&self) -> Option<bool> {
        let is_about_it = |it: &Choice| {
            let prompt = &it.screen.prompt;
            WordList::Debug.is_in(&prompt.whole) || prompt.has_item(WordList::Debug)
        };
        let choice = self.choices().find(is_about_it)?;
        let line = choice.screen.prompt.last_line();
        let is_repeated = self
            .choices()
            .filter(|it| {
                it.screen.prompt.last_line() == line
                    && (is_about_it(it) || !it.screen.prompt.is_menu)
            })
            .count()
            > 1;
        let by_label = match WordList::Off.is_in(&choice.label) {
            true => Some(false),
            false => WordList::Debug.is_in(&choice.label).then_some(true),
        };
        choice.is_yes.or(by_label).filter(|_| !is_repeated)
    }

    pub fn dialogue(&self) -> Vec<String> {
        self.run.excerpt_since(self.result.saturating_sub(1))
    }
}
