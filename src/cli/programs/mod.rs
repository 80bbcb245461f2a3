//! The subcommands that run other people's programs, which needs a pseudo-terminal.

pub mod check;
mod entries;
mod labels;
mod league;
mod live;
pub mod mark;
mod parallel;
mod roll;
pub mod tournament;

/// Says so once, when the first program is about to run.
fn warn_if_unconfined() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| crate::program::gap_in_confinement().map_or((), super::output::warn));
}
