//! The fields of the `cracked` event. Their values may improve; their meanings stay.

use serde::Serialize;

use super::chance::Chance;
use crate::cipher::{Cipher, Decryption, Scope, Secret};
use crate::text::{to_hex, visible_bytes};

#[derive(Clone, Debug, Serialize)]
pub struct CrackReport {
    pub english: bool,
    pub candidates: Vec<CrackedKey>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CrackedKey {
    /// The innermost layer that has a key, or else the innermost.
    #[serde(flatten)]
    pub main: CrackedLayer,
    pub hex: String,
    pub confidence: Chance,
    /// Outermost first.
    pub layers: Vec<CrackedLayer>,
    /// The start and the end of each run of bytes that the layers apply to, unless that is all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Vec<[usize; 2]>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CrackedLayer {
    cipher: &'static str,
    key: Option<KeyField>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters_only: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keep_spaces: Option<bool>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum KeyField {
    Shift(i64),
    Text(String),
}

impl CrackedKey {
    pub fn new(candidate: &Decryption) -> Self {
        let main = candidate.layers.iter().max_by_key(|layer| layer.secret != Secret::None);
        let pieces = candidate.part.pieces.iter().map(|piece| [piece.start, piece.end]);
        Self {
            main: CrackedLayer::new(main.expect("a candidate has a layer")),
            hex: to_hex(candidate.answer()),
            confidence: candidate.confidence.into(),
            layers: candidate.layers.iter().map(CrackedLayer::new).collect(),
            part: (!candidate.part.is_whole()).then(|| pieces.collect()),
        }
    }
}

impl CrackedLayer {
    fn new(cipher: &Cipher) -> Self {
        let is_in = |scope| cipher.family.scopes.contains(&scope).then_some(cipher.scope == scope);
        Self {
            cipher: cipher.family.name,
            key: match &cipher.secret {
                Secret::None => None,
                Secret::Shift(shift) => Some(KeyField::Shift(*shift)),
                Secret::Text(key) => Some(KeyField::Text(visible_bytes(key, &[]))),
            },
            letters_only: is_in(Scope::Letters),
            keep_spaces: is_in(Scope::AllButSpaces),
        }
    }
}
