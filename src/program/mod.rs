//! Other people's programs: found in a hand-in, built, run confined within limits, and ended.
//!
//! A [`HandIn`] holds [`Candidate`]s. One is built into a [`Program`] once, and each run of that
//! is a [`Process`].

/// A regular expression, which is compiled the first time that it is needed.
macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the pattern is well formed")
        });
        &*PATTERN
    }};
}

mod activity;
mod build;
mod candidate;
mod class;
mod confine;
mod course_sites;
mod entry;
mod find;
mod halt;
mod hand_in;
mod launch;
mod leftovers;
mod names;
mod neighbours;
mod pasted;
mod process;
mod source;
mod stopwatch;
mod terminal;
mod tool;
mod unfit;
mod unpack;
mod word;

pub use candidate::Candidate;
pub use class::{Class, Student};
pub use confine::{confine_if_asked, gap_in_confinement};
pub use course_sites::Site;
pub use halt::Halt;
pub use hand_in::HandIn;
pub use launch::Program;
pub use leftovers::end_everything;
pub use process::Process;
pub use source::Language;
pub use terminal::Wiring;
pub use unfit::Unfit;
pub use unpack::Unpacked;
