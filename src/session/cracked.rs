//! The fields of the `cracked` event. Their values may improve; their meanings stay.

use serde::Serialize;

use super::chance::Chance;

#[derive(Clone, Debug, Serialize)]
pub struct CrackReport {
    pub english: bool,
    pub candidates: Vec<CrackedKey>,
}

#[derive(Clone, Debug, Serialize)]
pub struct CrackedKey {
    pub cipher: &'static str,
    pub key: Option<Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters_only: Option<bool>,
    pub hex: String,
    pub confidence: Chance,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Key {
    Shift(i64),
    Text(String),
}
