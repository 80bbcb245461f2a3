//! Runs a program along a route of replies, finds the routes, and records the dialogue.
//!
//! It does not know which game this is. A scenario makes the moves, and judges nothing here.

mod answer;
mod driver;
mod explore;
mod names;
mod recording;
mod run;
mod subject;

pub use answer::Answer;
pub use driver::Driver;
pub use explore::Explorer;
pub use names::Lettering;
pub use recording::{Breakdown, Recording, Route, Screen, abridged};
pub use run::{Arrival, Run};
pub use subject::{Stop, Subject, Terminal};
