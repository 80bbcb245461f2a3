//! The subcommands that run other people's programs, which needs a pseudo-terminal.

pub mod check;
mod labels;
mod live;
mod marks;
mod parallel;
