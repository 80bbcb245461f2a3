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
//! `words` splits the line, `table` says which words and flags each command
//! takes, and the files named after the games turn them into values.

mod args;
mod cipher;
mod complete;
mod expected;
mod formula;
mod nim;
mod parse;
mod refusal;
mod rps;
mod table;
mod words;

pub use cipher::{CipherChoice, CipherJob, cipher_answer, flags_of, keyed};
pub use complete::{Vocabulary, highlight};
pub use nim::{id, limits, name};
pub use parse::{Expecting, LEAVE_PHRASE, Reading, read};
pub use refusal::Refusal;
pub use table::{COMMANDS, Spec};
pub use words::{Word, from_arguments, with_escapes};

use crate::cipher::Family;
use crate::nim::{Choice, Rules, Setup, Strategies, Strategy};
use crate::rps::{BotKind, Throw};

/// A place in the line, in bytes.
pub type Span = std::ops::Range<usize>;

#[derive(Debug)]
pub enum Command {
    NewNim(Setup),
    Take(Choice, Span),
    Hint,
    Undo,
    ListStrategies,
    DefineStrategy(Strategy),
    NimArena(Rules, Vec<Strategy>),
    NewRps(Option<BotKind>),
    Rps(Throw, Option<Throw>),
    RpsArena {
        bots: [BotKind; 2],
        rounds: usize,
    },
    GuidedEncrypt,
    /// With no text, the job is one for a byte filter.
    Cipher(CipherJob, Option<Vec<u8>>),
    Crack {
        text: Option<Vec<u8>>,
        only: Option<Family>,
        hex: bool,
    },
    Review,
    Status,
    Score,
    End,
    /// The commands asked about; none for the overview.
    Help(Vec<&'static Spec>),
    Quit,
}

/// What the grammar needs to know of the session.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub strategies: &'a Strategies,
    /// Those of the Nim game in play, for a reminder of the limits.
    pub max_take: usize,
    pub pile: usize,
}

#[cfg(test)]
mod tests;
