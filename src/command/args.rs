//! A command's words and flags, sorted by the table and ready to be picked up.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::refusal::{excerpt, some_of};
use super::table::{Flag, PLAYER, find_flag};
use super::words::{Token, as_typed};
use super::{Context, Refusal, Span, Spec, Word};
use crate::text::{list, nearest};

pub struct Args<'a> {
    pub line: &'a str,
    pub context: Context<'a>,
    words: VecDeque<Word>,
    flags: Vec<Given>,
    /// Where the last word ends, which is where a missing one belongs.
    end: usize,
}

struct Given {
    name: &'static str,
    span: Span,
    value: Option<Word>,
}

impl<'a> Args<'a> {
    /// Sorts the `tokens` that follow a command word, which may start any of `specs`.
    pub fn new(
        line: &'a str,
        tokens: &[Token],
        specs: &[&Spec],
        context: Context<'a>,
    ) -> Result<Self, Refusal> {
        let end = tokens.last().map_or_else(|| as_typed(line).span.end, |last| last.span().end);
        let mut args = Self { line, context, words: VecDeque::new(), flags: Vec::new(), end };
        let mut tokens = tokens.iter().cloned();
        while let Some(token) = tokens.next() {
            match token {
                Token::Word(word) => args.add_word(word, specs)?,
                Token::Flag { span, name, value } => {
                    let flag = find_flag(specs, &name)
                        .ok_or_else(|| unknown_flag(span.clone(), &name, specs))?;
                    let value = match (flag.value, value) {
                        (None, Some(value)) => {
                            return Err(Refusal::at(
                                value.span,
                                format!("`--{name}` takes no value."),
                            ));
                        }
                        (Some(_), None) => match tokens.next() {
                            Some(Token::Word(word)) => Some(word),
                            _ => {
                                return Err(Refusal::at(
                                    span,
                                    format!(
                                        "Expected a value: `{}`, {}.",
                                        flag.usage(),
                                        flag.about
                                    ),
                                ));
                            }
                        },
                        (_, value) => value,
                    };
                    if *flag != PLAYER && args.span_of(flag).is_some() {
                        return Err(Refusal::at(
                            span,
                            format!("`--{name}` is given twice. Keep one."),
                        ));
                    }
                    args.flags.push(Given { name: flag.name, span, value });
                }
            }
        }
        Ok(args)
    }

    fn add_word(&mut self, word: Word, specs: &[&Spec]) -> Result<(), Refusal> {
        if let ([b'-', ..], false) = (&word.bytes[..], word.quoted)
            && let Some(flag) = find_flag(specs, &word.keyword()[1..])
        {
            return Err(Refusal::at(word.span, "A flag starts with two hyphens.")
                .suggesting(Some(format!("--{}", flag.name))));
        }
        self.words.push_back(word);
        Ok(())
    }

    /// Refuses the flags that belong to another game than that of `spec`.
    pub fn check_flags(&self, spec: &Spec) -> Result<(), Refusal> {
        match self.flags.iter().find(|given| find_flag(&[spec], given.name).is_none()) {
            Some(given) => Err(unknown_flag(given.span.clone(), given.name, &[spec])),
            None => Ok(()),
        }
    }

    /// Refuses the words that nothing has picked up.
    pub fn finish(mut self, spec: &Spec) -> Result<(), Refusal> {
        let Some(extra) = self.rest() else {
            return Ok(());
        };
        let refusal = Refusal::at(
            extra.span,
            format!("Expected the line to end. The form is `{}`.", spec.usage()),
        );
        Err(match (self.has(&PLAYER), spec.flags) {
            (true, _) => refusal.and("A name with a space in it needs quotes."),
            (false, []) => refusal,
            (false, _) => refusal.and(&allowed_flags(&flag_names(&[spec]))),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.flags.is_empty()
    }

    pub fn words_left(&self) -> usize {
        self.words.len()
    }

    pub fn optional_word(&mut self) -> Option<Word> {
        self.words.pop_front()
    }

    pub fn word(&mut self, expected: impl FnOnce() -> String) -> Result<Word, Refusal> {
        self.optional_word().ok_or_else(|| self.missing(&expected()))
    }

    pub fn missing(&self, expected: &str) -> Refusal {
        Refusal::at(self.end..self.end, format!("Expected {expected}."))
    }

    /// All the remaining words as one, with a space between each two.
    pub fn rest(&mut self) -> Option<Word> {
        self.words.drain(..).reduce(|mut all, word| {
            all.span.end = word.span.end;
            all.bytes.push(b' ');
            all.bytes.extend(word.bytes);
            all
        })
    }

    /// The next word, which must be the name of one of `choices`.
    pub fn choice<T: Copy>(&mut self, choices: &Choices<T>) -> Result<T, Refusal> {
        choices.pick(&self.word(|| format!("a {}: {}", choices.kind, some_of(&choices.names())))?)
    }

    pub fn span_of(&self, flag: &Flag) -> Option<Span> {
        self.flags.iter().find(|given| given.name == flag.name).map(|given| given.span.clone())
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.span_of(flag).is_some()
    }

    pub fn values(&self, flag: &Flag) -> impl Iterator<Item = &Word> {
        self.flags
            .iter()
            .filter(|given| given.name == flag.name)
            .filter_map(|given| given.value.as_ref())
    }

    pub fn value(&self, flag: &Flag) -> Option<&Word> {
        self.values(flag).next()
    }

    pub fn number<N>(
        &self,
        flag: &Flag,
        range: RangeInclusive<N>,
        shown: impl Fn(N) -> String,
    ) -> Result<Option<N>, Refusal>
    where
        N: FromStr + PartialOrd + Copy,
    {
        let read = |word: &Word| {
            word.text().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most) = (shown(*range.start()), shown(*range.end()));
                let digits =
                    if word.bytes.contains(&b',') { ", written without commas" } else { "" };
                Refusal::at(
                    word.span.clone(),
                    format!(
                        "`--{}` takes a whole number from {least} to {most}{digits}.",
                        flag.name
                    ),
                )
            })
        };
        self.value(flag).map(read).transpose()
    }
}

/// A closed set of things that are chosen by name, such as the bots.
pub struct Choices<'a, T> {
    pub kind: &'static str,
    pub all: &'a [T],
    pub name: fn(T) -> &'static str,
}

impl<T: Copy> Choices<'_, T> {
    pub fn names(&self) -> Vec<&'static str> {
        self.all.iter().copied().map(self.name).collect()
    }

    pub fn pick(&self, word: &Word) -> Result<T, Refusal> {
        let typed = unaccented(&word.keyword());
        let found = self.all.iter().copied().find(|&choice| (self.name)(choice) == typed);
        found.ok_or_else(|| Refusal::unknown(word.span.clone(), &typed, self.kind, &self.names()))
    }
}

/// Vigenère and misère may be typed as they are spelled.
pub fn unaccented(keyword: &str) -> String {
    keyword.replace('è', "e")
}

fn unknown_flag(span: Span, name: &str, specs: &[&Spec]) -> Refusal {
    let command = if let [only] = specs { only.name } else { specs[0].word() };
    let names = flag_names(specs);
    Refusal::at(span, format!("`{command}` has no flag `--{}`.", excerpt(name)))
        .suggesting(nearest(name, &names).map(|name| format!("--{name}")))
        .and(&allowed_flags(&names))
}

fn flag_names(specs: &[&Spec]) -> Vec<&'static str> {
    let mut names: Vec<_> =
        specs.iter().flat_map(|spec| spec.flags).map(|flag| flag.name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn allowed_flags(names: &[&str]) -> String {
    match names {
        [] => "It takes no flags.".to_owned(),
        _ => format!("It takes {}.", list(names.iter().map(|name| format!("`--{name}`")), "and")),
    }
}
