//! What a command means, once its words have become values.

use super::cipher_job::{CipherJob, CrackJob};
use super::refusal::Span;
use super::setup::{NimSetup, RpsSetup};
use super::words::Word;
use crate::nim::{Choice, Rules, Strategy};
use crate::rps::{BotKind, Throw};

#[derive(Debug)]
pub enum Command {
    NewNim(NimSetup),
    Take(Choice, Span),
    Hint,
    Undo,
    ListStrategies,
    DefineStrategy(Strategy),
    NimArena {
        rules: Rules,
        seats: Vec<Strategy>,
        by_pile: bool,
    },
    NewRps(RpsSetup),
    Rps(Throw, Option<Throw>),
    RpsArena {
        bots: [BotKind; 2],
        rounds: usize,
    },
    GuidedEncrypt,
    /// With no text, the job is one for a byte filter.
    Cipher(CipherJob, Option<Vec<u8>>),
    Crack(CrackJob, Option<Vec<u8>>),
    Review {
        all: bool,
    },
    Status,
    Score,
    End,
    /// The topic asked about; none for the overview.
    Help(Option<Word>),
    Quit,
}
