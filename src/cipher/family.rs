//! What a cipher is: a family from the catalogue, with a key.

use std::borrow::Cow;
use std::sync::Arc;

use super::encoding::{Codec, DecodeError};
use super::engine::Engine;
use super::english::{BIT, without_fillers};
use super::letter_groups::GroupCipher;
use super::search::Puzzle;
use super::shuffle::{Direction, Scope, Shuffle};

/// The cost of naming an encoding, and what it adds to write one in unusual symbols.
pub const ENCODING_COST: u32 = 3 * BIT;
pub const UNUSUAL_SYMBOLS_COST: u32 = 6 * BIT;

/// A cipher or an encoding by name, before it has a key.
#[derive(Debug)]
pub struct Family {
    pub name: &'static str,
    /// What it does and a command that uses it, for `help`.
    pub about: &'static str,
    pub example: &'static str,
    pub kind: Kind,
    pub keying: Keying,
    /// The narrower scopes that it offers. Every family has `Scope::Everything`.
    pub scopes: &'static [Scope],
    /// The keys that are worth trying on a text. An encoding is asked once, before the stages.
    pub search: fn(&Puzzle) -> Vec<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Changes each byte where it stands, so it works on a stream.
    Replacement,
    /// Changes two or three letters at a time.
    LetterGroups,
    Transposition,
    Encoding,
}

/// What a family needs to become a cipher, and the function that makes it one.
#[derive(Debug)]
pub enum Keying {
    Keyless(fn(Scope) -> Cipher),
    Shift(fn(i64, Scope) -> Cipher),
    Keyed(KeyForm),
    /// With the cipher that is meant when no key is given.
    OptionalKey(KeyForm, fn() -> Cipher),
}

#[derive(Debug)]
pub struct KeyForm {
    /// What a key is, to end the sentence "The key is …".
    pub rule: &'static str,
    /// Whether any bytes will do, so that they may be given as hex.
    pub is_bytes: bool,
    /// Makes the cipher. The key that it is given is not empty.
    pub read: fn(&[u8], Scope) -> Result<Cipher, KeyError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyError {
    Empty,
    AgainstRule,
    /// A whole alphabet has one letter twice, and so lacks another.
    Repeats {
        twice: char,
        missing: char,
    },
}

/// A key in the form that is shown and typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Secret {
    None,
    Shift(i64),
    Text(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Cipher {
    pub family: &'static Family,
    pub secret: Secret,
    pub scope: Scope,
    pub(super) method: Method,
}

#[derive(Clone, Debug)]
pub(super) enum Method {
    /// The engine that encrypts.
    Replace(Engine),
    ReplaceGroups(GroupCipher),
    Move(Shuffle),
    Encode(Arc<dyn Codec>),
}

/// A cipher that a search puts forward.
#[derive(Clone)]
pub struct Guess {
    pub cipher: Cipher,
    /// The cost of its key. A key that people seldom pick costs more.
    pub cost: u32,
}

impl Family {
    /// The cipher that its name alone stands for, if it needs no key.
    pub fn without_key(&self) -> Option<Cipher> {
        match self.keying {
            Keying::Keyless(build) => Some(build(Scope::Everything)),
            Keying::OptionalKey(_, usual) => Some(usual()),
            Keying::Shift(_) | Keying::Keyed(_) => None,
        }
    }

    /// The whole search of an encoding that is always written in the same way.
    pub(super) fn usual_reading(&self) -> Vec<Guess> {
        Vec::from_iter(self.without_key().map(|cipher| cipher.at_cost(ENCODING_COST)))
    }

    pub fn has_key_of_bytes(&self) -> bool {
        matches!(self.keying, Keying::Keyed(KeyForm { is_bytes: true, .. }))
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Guess {
    /// The plain text if the guess is right. It is empty if `text` cannot be decrypted.
    pub fn decrypt(&self, text: &[u8]) -> Vec<u8> {
        self.cipher.decrypt(text).unwrap_or_default()
    }
}

impl KeyForm {
    pub fn cipher(&self, key: &[u8], scope: Scope) -> Result<Cipher, KeyError> {
        if key.is_empty() { Err(KeyError::Empty) } else { (self.read)(key, scope) }
    }
}

impl Cipher {
    pub(super) fn replacing(family: &'static Family, secret: Secret, engine: Engine) -> Self {
        Self { family, secret, scope: Scope::Everything, method: Method::Replace(engine) }
    }

    pub(super) fn moving(
        family: &'static Family,
        secret: Secret,
        scope: Scope,
        shuffle: Shuffle,
    ) -> Self {
        Self { family, secret, scope, method: Method::Move(shuffle) }
    }

    pub(super) fn grouping(family: &'static Family, key: Vec<u8>, cipher: GroupCipher) -> Self {
        let method = Method::ReplaceGroups(cipher);
        Self { family, secret: Secret::Text(key), scope: Scope::Everything, method }
    }

    pub(super) fn encoding(family: &'static Family, codec: impl Codec + 'static) -> Self {
        let method = Method::Encode(Arc::new(codec));
        Self { family, secret: Secret::None, scope: Scope::Everything, method }
    }

    pub(super) fn with_key(self, key: impl Into<Vec<u8>>) -> Self {
        Self { secret: Secret::Text(key.into()), ..self }
    }

    /// Its key, if that is text, and otherwise nothing.
    pub(super) fn key_text(&self) -> &str {
        match &self.secret {
            Secret::Text(key) => str::from_utf8(key).unwrap_or_default(),
            _ => "",
        }
    }

    pub(super) fn at_cost(self, cost: u32) -> Guess {
        Guess { cipher: self, cost }
    }

    /// Whether it writes its text in other symbols, as a substitution with a key of pairs does too.
    pub fn is_encoding(&self) -> bool {
        matches!(self.method, Method::Encode(_))
    }

    /// Whether it is an encoding of any bytes, as hex is, and so has no use for gaps.
    pub(super) fn encodes_bytes(&self) -> bool {
        matches!(&self.method, Method::Encode(codec) if self.secret == Secret::None && codec.has_code('\0'))
    }

    /// Whether it replaces a byte in the same way wherever that stands.
    pub(super) fn has_one_alphabet(&self) -> bool {
        matches!(self.method, Method::Replace(Engine::Shift { .. } | Engine::Lookup(_)))
    }

    /// For a cipher that can take its text in pieces.
    pub fn engine(&self, direction: Direction) -> Option<Engine> {
        let Method::Replace(engine) = &self.method else {
            return None;
        };
        Some(match direction {
            Direction::Encrypt => engine.clone(),
            Direction::Decrypt => engine.inverse(),
        })
    }

    pub fn encrypt(&self, text: &[u8]) -> Vec<u8> {
        match &self.method {
            Method::Replace(engine) => engine.clone().applied_to(text),
            Method::Move(shuffle) => shuffle.apply(Direction::Encrypt, self.scope, text),
            Method::ReplaceGroups(cipher) => cipher.encrypt(text),
            Method::Encode(codec) => codec.write(text),
        }
    }

    /// Only an encoding or a cipher of letter groups can fail.
    pub fn decrypt(&self, text: &[u8]) -> Result<Vec<u8>, DecodeError> {
        match &self.method {
            Method::Replace(engine) => Ok(engine.inverse().applied_to(text)),
            Method::Move(shuffle) => Ok(shuffle.apply(Direction::Decrypt, self.scope, text)),
            Method::ReplaceGroups(cipher) => cipher.decrypt(text),
            Method::Encode(codec) => codec.read(&String::from_utf8_lossy(text)),
        }
    }

    pub fn apply(&self, direction: Direction, text: &[u8]) -> Result<Vec<u8>, DecodeError> {
        match direction {
            Direction::Encrypt => Ok(self.encrypt(text)),
            Direction::Decrypt => self.decrypt(text),
        }
    }
}

/// What `layers`, outermost first, make of `text`. It is empty if one of them cannot read it.
pub fn undo(layers: &[Cipher], text: &[u8]) -> Vec<u8> {
    layers.iter().fold(text.to_vec(), |text, layer| layer.decrypt(&text).unwrap_or_default())
}

/// `plain` as a person reads it: without the fillers that one of its `layers` put between letters.
pub fn readable<'a>(layers: &[Cipher], plain: &'a [u8]) -> Cow<'a, [u8]> {
    let adds_fillers =
        |layer: &Cipher| matches!(layer.method, Method::ReplaceGroups(GroupCipher::Playfair(_)));
    if layers.iter().any(adds_fillers) { without_fillers(plain).into() } else { plain.into() }
}
