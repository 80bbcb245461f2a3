//! From a typed line to a [`Command`], or to a [`Refusal`] that says why not.
//!
//! ```text
//! line    = comment | name (word | flag)* comment?
//! name    = "take" | "new" "nim" | ...           one for each entry of the table
//! flag    = "--" NAME ("=" word)?
//! word    = '"' escaped text '"' | "'" literal text "'" | bare text
//! comment = "# " anything
//! ```
//!
//! `words` splits the line and `parse` decides what it is. The files named after the games hold a
//! `Spec` for each command, beside the function that reads its arguments. `table` lists them all.

mod args;
mod cipher;
mod cipher_job;
mod cipher_key;
mod complete;
mod expecting;
mod flag;
mod formula;
mod general;
mod glossary;
mod heaps;
mod highlight;
mod meaning;
mod nim;
mod parse;
mod python_and_c;
mod refusal;
mod rps;
mod setup;
mod spec;
mod syntax_error;
mod table;
mod topic;
mod typo;
mod words;

pub use cipher::cipher_answer;
pub use cipher_job::{CipherJob, CrackJob};
pub use cipher_key::{CipherChoice, Lock, flags_of};
pub use complete::Vocabulary;
pub use expecting::Expecting;
pub use flag::Flag;
#[cfg(unix)]
pub use formula::parse as parse_formula;
pub use highlight::highlight;
pub use meaning::Command;
pub use nim::{id, name};
pub use parse::{LEAVE_PHRASE, ParsedLine, only_reports, parse, with_escapes};
pub use refusal::{Refusal, Span, excerpt};
pub use setup::{NimGame, NimSetup, RpsSetup};
pub use spec::{Spec, Term};
#[cfg(test)]
pub use table::SUBCOMMANDS;
pub use table::{GROUPS, is_command_word};
#[cfg(test)]
pub use topic::topic_words;
pub use topic::{Topic, topic};
#[cfg(unix)]
pub use words::{Scan, Token, literal, scan};
pub use words::{Word, from_arguments};

#[cfg(test)]
mod tests;
