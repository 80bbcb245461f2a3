//! `encrypt` on its own, which asks for what it needs.

use crate::cipher::{Cipher, Direction, FAMILIES};
use crate::command::{self, CipherChoice, CipherJob, Expecting, Lock, Refusal, Word};
use crate::nim::Strategies;
use crate::session::question::{is_no, is_yes, yes_or_no};
use crate::session::reply::Reply;
use crate::text::Tone;

/// The question that is open, with the answers so far.
#[derive(Clone, Debug)]
pub enum Guided {
    Phrase,
    Cipher { phrase: Vec<u8> },
    Key { phrase: Vec<u8>, lock: Lock },
    Debug { phrase: Vec<u8>, cipher: Cipher },
}

impl Guided {
    /// The next question, or `None` once the phrase is encrypted.
    pub fn answer(
        &self,
        answer: &Word,
        line: &str,
        strategies: &Strategies,
        reply: &mut Reply,
    ) -> Result<Option<Self>, Refusal> {
        Ok(Some(match self {
            Self::Phrase => Self::Cipher { phrase: answer.bytes.clone() },
            Self::Cipher { phrase } => match command::cipher_answer(line, strategies)? {
                CipherChoice::Ready(cipher) => Self::Debug { phrase: phrase.clone(), cipher },
                CipherChoice::NeedsKey(lock) => Self::Key { phrase: phrase.clone(), lock },
            },
            Self::Key { phrase, lock } => {
                Self::Debug { phrase: phrase.clone(), cipher: lock.with_key(answer)? }
            }
            Self::Debug { phrase, cipher } => {
                let debug = is_yes(answer);
                if !debug && !is_no(answer) {
                    return Err(Refusal::at(answer.span.clone(), "Expected `yes` or `no`."));
                }
                let job = CipherJob {
                    direction: Direction::Encrypt,
                    cipher: cipher.clone(),
                    hex: false,
                    debug,
                };
                super::transform::run(&job, phrase, reply)?;
                return Ok(None);
            }
        }))
    }

    pub fn expecting(&self) -> Expecting {
        match self {
            Self::Phrase => Expecting::Phrase,
            Self::Key { .. } => Expecting::Text,
            Self::Cipher { .. } | Self::Debug { .. } => Expecting::Answer,
        }
    }

    pub fn prompt(&self) -> String {
        let prompt = match self {
            Self::Phrase => "phrase> ",
            Self::Cipher { .. } => "cipher> ",
            Self::Key { .. } => "key> ",
            Self::Debug { .. } => "debug> ",
        };
        prompt.to_owned()
    }

    pub fn ask(&self, reply: &mut Reply) {
        let question = match self {
            Self::Phrase => "What phrase do you want to encrypt?".to_owned(),
            Self::Cipher { .. } => {
                "Which cipher: caesar or not? (Tab or `help encrypt` for more. `end` gives up.)"
                    .to_owned()
            }
            Self::Key { lock, .. } => format!("What key do you want? {}", lock.rule()),
            Self::Debug { .. } => {
                "Do you want debug mode, with each character's code: yes or no?".to_owned()
            }
        };
        reply.say_in(Tone::Title, question);
    }

    pub fn answers(&self) -> Vec<String> {
        match self {
            Self::Phrase | Self::Key { .. } => Vec::new(),
            Self::Cipher { .. } => FAMILIES.map(|family| family.name.to_owned()).to_vec(),
            Self::Debug { .. } => yes_or_no(),
        }
    }
}
