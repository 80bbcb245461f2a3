//! What a command means, once its words have become values.

use super::cipher_job::{CipherJob, CrackJob};
use super::refusal::Span;
use super::words::Word;
use crate::nim::{Choice, Rules, Setup, Strategy};
use crate::rps::{BotKind, Throw};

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
    Crack(CrackJob, Option<Vec<u8>>),
    Review,
    Status,
    Score,
    End,
    /// The topic asked about; none for the overview.
    Help(Option<Word>),
    Quit,
}
