//! Every command, in the order of `help`. Parsing, help and completion all read this table.

use super::refusal::{Refusal, excerpt};
use super::spec::{Spec, Term, flags_among};
use super::words::{Scan, Word, first_word, scan};
use super::{cipher, general, nim, rps};
use crate::text::nearest;

/// Commands that stand under one heading in the overview.
pub struct Group {
    pub heading: &'static str,
    pub specs: &'static [&'static Spec],
}

/// At a question, a line that starts with a command's word is a command. So a new first word
/// would turn somebody's name into one: the shell grows by second words and flags instead.
pub static GROUPS: &[Group] = &[
    Group {
        heading: "Nim",
        specs: &[&nim::NEW, &nim::TAKE, &nim::HINT, &nim::UNDO, &nim::STRATEGY, &nim::ARENA],
    },
    Group { heading: "Rock-paper-scissors", specs: &[&rps::NEW, &rps::ROUND, &rps::ARENA] },
    Group { heading: "Ciphers", specs: &[&cipher::ENCRYPT, &cipher::DECRYPT, &cipher::CRACK] },
    Group {
        heading: "Any time",
        specs: &[
            &general::REVIEW,
            &general::STATUS,
            &general::SCORE,
            &general::END,
            &general::HELP,
            &general::QUIT,
            &general::EXIT,
        ],
    },
];

pub fn all_specs() -> impl Iterator<Item = &'static Spec> {
    GROUPS.iter().flat_map(|group| group.specs).copied()
}

/// The commands that start with `word`, which is in lower case.
pub fn starting_with(word: &str) -> Vec<&'static Spec> {
    let is_whole = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    all_specs().filter(|spec| spec.name.strip_prefix(word).is_some_and(is_whole)).collect()
}

pub fn command_words() -> Vec<&'static str> {
    let mut words: Vec<_> = all_specs().map(Spec::word).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Splits a line, knowing the flags of the command that it starts with.
pub fn scan_command(line: &str) -> Scan {
    scan(line, &|name| {
        let first = first_word(line).map(|word| word.keyword()).unwrap_or_default();
        flags_among(&starting_with(&first)).iter().any(|flag| flag.name == name)
    })
}

/// What `help` has to say about a name.
pub enum Topic {
    Commands(Vec<&'static Spec>),
    Terms(Vec<Term>),
}

pub fn topic(word: &Word) -> Result<Topic, Refusal> {
    let name = word.unaccented();
    let mut specs = starting_with(&name);
    if specs.is_empty() {
        specs.extend(all_specs().filter(|spec| spec.game() == Some(&name)));
    }
    if !specs.is_empty() {
        return Ok(Topic::Commands(specs));
    }
    let terms: Vec<_> = all_terms().filter(|term| term.name == name).collect();
    if !terms.is_empty() {
        return Ok(Topic::Terms(terms));
    }
    let names: Vec<_> = all_specs().map(|spec| spec.name).chain(topic_words()).collect();
    Err(Refusal::at(word.span.clone(), format!("There is no command `{}`.", excerpt(&name)))
        .suggesting(nearest(&name, &names).map(|name| format!("help {name}")))
        .and("`help` lists the commands."))
}

pub fn topic_words() -> Vec<&'static str> {
    let mut words = command_words();
    words.extend(all_terms().map(|term| term.name));
    words.sort_unstable();
    words.dedup();
    words
}

fn all_terms() -> impl Iterator<Item = Term> {
    all_specs().flat_map(|spec| (spec.terms)())
}
