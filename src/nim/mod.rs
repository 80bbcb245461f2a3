//! Nim on one pile: its rules, its strategies and an exact solver.
//!
//! A [`Lobby`] gathers the people and becomes a [`Match`], which takes moves
//! and answers with [`Event`]s. Nothing here is worded.

mod advice;
mod arena;
pub mod formula;
mod game;
mod lobby;
mod player;
mod rules;
mod solver;
mod strategy;
mod table;

pub use advice::{Hint, ReviewedMove, Verdict};
pub use arena::arena;
pub use game::{Choice, Event, Match, Move, MoveError};
pub use lobby::{Entrant, Lobby, Setup, SetupError};
pub use player::{Id, Name, Player, PlayerError};
pub use rules::{Rules, Seat};
pub use solver::Prospect;
pub use strategy::{Fault, Strategies, Strategy, StrategyError};
pub use table::Table;
