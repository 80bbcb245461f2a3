//! The subcommands that run other people's programs, which needs a pseudo-terminal.

pub mod check;
mod entries;
mod labels;
mod league;
mod live;
mod marks;
mod parallel;
pub mod tournament;
