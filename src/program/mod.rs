//! Other people's programs: started on a pseudo-terminal, heard within limits, and ended.
//!
//! This is no sandbox. A program has all the rights of the user who names it.

mod activity;
mod halt;
mod launch;
mod leftovers;
mod process;

pub use halt::Halt;
pub use launch::{Launch, LaunchError};
pub use leftovers::end_everything;
pub use process::{Errors, Process};
