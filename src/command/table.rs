//! Every command, in the order of `help`. Parsing, help and completion all read this table.

use super::spec::{Spec, Term, flags_among};
use super::words::{Scan, first_word, scan};
use super::{cipher, general, nim, rps};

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
            &general::QUIT,
        ],
    },
];

/// The overview mentions these without giving each a row, which keeps it on one screen.
static UNGROUPED: &[&Spec] = &[&general::HELP, &general::EXIT];

/// The program's subcommands. People try them at the prompt too, and are told where they work.
pub const SUBCOMMANDS: [&str; 8] =
    ["check", "mark", "tournament", "run", "resume", "sessions", "show", "replay"];

pub fn all_specs() -> impl Iterator<Item = &'static Spec> {
    GROUPS.iter().flat_map(|group| group.specs).chain(UNGROUPED).copied()
}

/// The commands that start with `word`, which is in lower case.
pub fn starting_with(word: &str) -> Vec<&'static Spec> {
    let is_whole = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    all_specs().filter(|spec| spec.name.strip_prefix(word).is_some_and(is_whole)).collect()
}

pub fn is_command_word(word: &str) -> bool {
    all_specs().any(|spec| spec.word() == word)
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

pub fn all_terms() -> impl Iterator<Item = Term> {
    all_specs().flat_map(|spec| (spec.terms)())
}
