//! A shell for three-player Nim, rock-paper-scissors and simple ciphers.
//!
//! A [`Session`] is a pure function of a seed and the lines typed. The `parlor`
//! program is [`run`], which connects one to a terminal, a pipe or a transcript.
//!
//! Imports run one way, each layer using only those after it: `cli`; `transcript`, `session` and
//! `command`; `marking`, `check`, `tournament` and `program`, for other people's programs; the games (`nim`,
//! `rps`, `cipher`); and last `dice` and `text`.

// Windows has no `check` or `tournament`, which leaves unused all that only they need.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

mod check;
mod cipher;
mod cli;
mod command;
mod dice;
#[cfg(unix)]
mod marking;
mod nim;
#[cfg(unix)]
mod program;
mod rps;
mod session;
mod text;
#[cfg(unix)]
mod tournament;
mod transcript;

pub use cli::run;
pub use session::{Session, Step};
