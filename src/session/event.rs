//! The events of a step: the stable interface for programs.
//!
//! A field may be added here. None may be removed, renamed or given a new meaning.

use serde::Serialize;

use crate::rps::Gesture;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    NimStarted { pile: usize, players: Vec<NimPlayer> },
    NimTook { player: String, id: String, stones: usize, left: usize },
    NimWon { player: String, id: String },
    NimUndone { moves: usize, left: usize },
    NimHint { moves: Vec<HintedMove> },
    NimArena { shares: Vec<Chance> },
    RpsRound { gestures: [Gesture; 2], fouls: [bool; 2], winner: Option<usize> },
    RpsArena { wins: [usize; 2], ties: usize },
    Ciphered { hex: String },
    Cracked { english: bool, candidates: Vec<CrackedKey> },
}

#[derive(Clone, Debug, Serialize)]
pub struct NimPlayer {
    pub name: String,
    pub id: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct HintedMove {
    pub take: usize,
    pub win: Chance,
    pub forced: bool,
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

/// From 0 to 1, to twelve places, so that the last bits of a sum are not on record.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Chance(f64);

impl From<f64> for Chance {
    fn from(chance: f64) -> Self {
        Self((chance * 1e12).round() / 1e12)
    }
}
