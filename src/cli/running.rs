//! The arguments that say how hand-ins are found and run.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

// A doc comment here would replace the subcommand's own.
#[derive(Clone, Debug, Args)]
pub struct Running {
    /// A folder or zip with a hand-in for each student
    #[arg(long, value_name = "PATH")]
    pub class: Option<PathBuf>,
    /// If parlor misjudges the class's naming: moodle,
    /// canvas, blackboard, brightspace or plain
    #[cfg(unix)]
    #[arg(long, value_name = "SITE", requires = "class", ignore_case = true)]
    #[arg(verbatim_doc_comment, hide_possible_values = true)]
    pub site: Option<crate::program::Site>,
    /// Of several programs, run the one of this name
    #[arg(long, value_name = "NAME")]
    pub main: Vec<String>,
    /// How long a program may hang
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 3600")
}
