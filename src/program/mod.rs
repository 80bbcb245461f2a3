//! Other people's programs: found in a hand-in, built, run confined within limits, and ended.
//!
//! A [`HandIn`] becomes a [`Program`] once, and each run of that is a [`Process`].

mod activity;
mod build;
mod class;
mod confine;
mod course_sites;
mod find;
mod halt;
mod hand_in;
mod launch;
mod leftovers;
mod neighbours;
mod process;
mod source;
mod stopwatch;
mod terminal;
mod tool;
mod unfit;
mod unpack;

pub use class::Class;
pub use confine::gap_in_confinement;
pub use course_sites::Site;
pub use halt::Halt;
pub use hand_in::HandIn;
pub use launch::Program;
pub use leftovers::end_everything;
pub use process::Process;
pub use terminal::Wiring;
pub use unfit::Unfit;
pub use unpack::Unpacked;
