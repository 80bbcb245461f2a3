//! Tools for comparing what a program prints in different runs.
//!
//! parlor knows the true state of every game that it plays, so it seldom has to understand a line.
//! It finds the text, or the number, that follows that state. Only `claims` reads English.

mod claims;
mod line;
mod numbers;
mod people;
mod phrases;

pub use claims::{Claim, Said, Statement, claims};
pub use line::{Line, Routine, Token, tokens};
pub use numbers::{Number, numbers};
pub use people::{Alias, COMPUTER_NAME, People, Who};
pub use phrases::Phrases;
