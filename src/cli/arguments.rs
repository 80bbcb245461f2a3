//! The program's arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use rand::TryRng;
use rand::rngs::SysRng;

use super::program_arguments::{CheckArguments, Contest, MarkArguments, TOURNAMENT_EXAMPLES};
use crate::command::is_command_word;
use crate::dice::MAX_SEED;
use crate::transcript::Format;

const EXAMPLES: &str = "\
Examples:
  parlor                             open the shell; type `help` there
  parlor check nim my_nim.py         test your own program against the rules
  parlor rps r p                     run one shell command
  parlor help take                   explain a shell command
  parlor --seed 7 run moves.txt      run a command file, the same each time
  parlor encrypt rot13 < in > out    encrypt a whole file
  parlor crack < out                 and break it
  parlor resume                      carry on the latest session

Exit status: 0 all well; 1 a line was refused, a rule does not pass or a replay
differs; 2 parlor could not run. History and transcripts are kept in
$PARLOR_HOME, or else in your data folder.";

/// The subcommands in which only some of the general options do anything.
const USEFUL_OPTIONS: [(&str, &[&str]); 2] = [("check", &["json"]), ("mark", &["vi"])];

/// A shell for three-player Nim, rock-paper-scissors and simple ciphers
#[derive(Debug, Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub action: Option<Action>,
}

// Each is `global`, so that it may stand before or after a subcommand.
#[derive(Debug, Default, Args)]
#[command(next_help_heading = "General options")]
pub struct Options {
    /// Fix the dice: the same seed and lines play the same
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    pub seed: Option<u64>,
    /// Record the session in this new file
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Record no transcript
    #[arg(long, global = true)]
    pub no_record: bool,
    /// Print each step or result as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Print each prompt and line of a script too
    #[arg(long, global = true)]
    pub echo: bool,
    /// Stop a script at its first refused line
    #[arg(long, global = true)]
    pub bail: bool,
    /// Edit lines with vi's keys
    #[arg(long, global = true)]
    pub vi: bool,
}

// With `defer`, clap builds the arguments of only the subcommand that is used.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Action {
    /// Test a program, or mark a class's, against an assignment
    Check(CheckArguments),
    /// Decide what `check` left open, and fill in a course site's gradebook
    Mark(MarkArguments),
    /// Rank a class's strategies, written in any language
    #[command(subcommand, after_help = TOURNAMENT_EXAMPLES, disable_help_subcommand = true)]
    Tournament(Contest),
    /// Run command files, as if they were piped in
    Run {
        /// The files, which make one session
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Carry on a recorded session
    Resume {
        /// A transcript, or a name from `parlor sessions` [default: the latest]
        file: Option<PathBuf>,
    },
    /// List the recorded sessions
    Sessions,
    /// Print a transcript
    Show {
        /// A transcript, or a name from `parlor sessions`
        file: PathBuf,
        /// How to print it
        #[arg(long, value_enum, default_value = "text", ignore_case = true)]
        format: ShowFormat,
    },
    /// Check that transcripts still play the same
    Replay {
        /// Transcripts, or folders to search for *.json
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Rewrite the transcripts that differ
        #[arg(long)]
        bless: bool,
        /// Compare the events and ignore the wording
        #[arg(long)]
        events_only: bool,
    },
    #[command(external_subcommand)]
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ShowFormat {
    /// As it looked
    Text,
    /// For a lab report
    Markdown,
    /// A command file that plays it again
    Script,
}

impl From<ShowFormat> for Format {
    fn from(format: ShowFormat) -> Self {
        match format {
            ShowFormat::Text => Self::Text,
            ShowFormat::Markdown => Self::Markdown,
            ShowFormat::Script => Self::Script,
        }
    }
}

impl Arguments {
    /// For help, and for most bad usage, this prints clap's message and exits.
    pub fn read() -> Result<Self> {
        // clap has nothing to parse in one shell command, and starting it is a large part of the run.
        let words: Vec<_> = std::env::args_os().skip(1).collect();
        if words.first().and_then(|word| word.to_str()).is_some_and(is_command_word) {
            return Ok(Self { options: Options::default(), action: Some(Action::Command(words)) });
        }
        let arguments = Self::try_parse().unwrap_or_else(|_| Self::explain_and_exit());
        // clap would miss this conflict when a subcommand stands between the two.
        ensure!(
            arguments.options.record.is_none() || !arguments.options.no_record,
            "--record and --no-record cannot be used together"
        );
        Ok(arguments)
    }

    /// Reads the arguments again, for clap to print its help or its complaint. Every subcommand
    /// accepts the general options, but its help lists only those that do something there.
    fn explain_and_exit() -> ! {
        let general = Options::augment_args(clap::Command::new(""));
        let mut program = Self::command();
        program.build();
        for (name, useful) in USEFUL_OPTIONS {
            let hide_if_idle = |option: clap::Arg| {
                let is_general = general.get_arguments().any(|it| it.get_id() == option.get_id());
                let is_idle = is_general && !useful.contains(&option.get_id().as_str());
                if is_idle { option.hide(true) } else { option }
            };
            program = program.mut_subcommand(name, |command| command.mut_args(hide_if_idle));
        }
        program.get_matches();
        unreachable!("the arguments were refused the first time")
    }

    /// The words after a shell command are that command's own, so [`Options`] cannot stand
    /// there. This says so if the refused `word` is one of them.
    pub fn refuse_late_option(word: &str) -> Result<()> {
        let is_option =
            |name| Self::command().get_arguments().any(|option| option.get_long() == Some(name));
        ensure!(
            !word.strip_prefix("--").is_some_and(is_option),
            "{word} goes before the command, straight after `parlor`"
        );
        Ok(())
    }
}

impl Options {
    pub fn seed_or_fresh(&self) -> Result<u64> {
        let fresh = || SysRng.try_next_u64().context("cannot draw a seed; give one with --seed");
        self.seed.map_or_else(|| Ok(fresh()? & MAX_SEED), Ok)
    }

    /// For a subcommand that can print JSON, but has no session to record.
    pub fn refuse_record(&self, what: &str) -> Result<()> {
        ensure!(self.record.is_none(), "--record is for sessions, and does not go with {what}");
        Ok(())
    }

    /// For a subcommand that neither prints JSON nor has a session to record.
    pub fn refuse_json_and_record(&self, what: &str) -> Result<()> {
        ensure!(!self.json, "--json does not go with {what}");
        self.refuse_record(what)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::SUBCOMMANDS;

    #[test]
    fn the_shell_can_point_to_every_subcommand() {
        let program = Arguments::command();
        let names: Vec<_> = program.get_subcommands().map(clap::Command::get_name).collect();
        assert_eq!(names, SUBCOMMANDS);
    }
}
