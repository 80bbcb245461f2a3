//! The arguments of `check`, `mark` and `tournament`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::running::Running;
use crate::check::Answer;

const CHECK_EXAMPLES: &str = "\
Examples:
  parlor check nim my_nim.py
  parlor check nim my_nim.py --out report         with a table of test cases
  parlor check rps --class download.zip --out marked
  parlor check rps late.py --student 'Ada Byron' --out marked
  parlor check sticks --print > week3.toml        an assignment to edit
  parlor check week3.toml my_game.py
  parlor check nim -- node nim.js                 unconfined, in this folder

Exit status: 0 every rule passes; 1 one fails or is unknown; 2 parlor could not
run.";

const MARK_EXAMPLES: &str = "\
Examples:
  parlor mark marked                              answer; `help` lists the lines
  parlor mark marked < decisions.txt
  parlor mark marked --gradebook Grades.csv

Exit status: 0 all well; 1 a piped line was refused, or the gradebook lacks a
student's marks; 2 parlor could not run.";

pub const TOURNAMENT_EXAMPLES: &str = "\
Examples:
  parlor tournament nim --class download.zip classic expert
  parlor --seed 7 tournament rps bots/*.py shark

Exit status: 0 all well; 1 an entry is out; 2 parlor could not run.";

#[derive(Debug, Args)]
#[command(after_help = CHECK_EXAMPLES)]
pub struct CheckArguments {
    /// nim, rps, encrypt, sticks, rps-computer, caesar, or a .toml file
    pub assignment: PathBuf,
    /// A file, folder or zip with a program in Python, C, C++ or Java
    #[arg(value_name = "PROGRAM", required_unless_present_any = ["command", "class", "print"])]
    pub programs: Vec<PathBuf>,
    #[command(flatten)]
    pub running: Running,
    /// Keep or add to marks.csv and the reports there
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
    /// File a late or mended program under this student
    #[arg(long, value_name = "NAME", requires = "out", conflicts_with = "class")]
    pub student: Option<String>,
    /// Give this reply wherever a prompt has this text
    #[arg(long = "answer", value_name = "TEXT=REPLY", value_parser = answer)]
    pub answers: Vec<(String, Answer)>,
    /// Show the whole dialogue of every run
    #[arg(long)]
    pub debug: bool,
    /// Print the assignment, to start your own from it
    #[arg(long, conflicts_with_all = ["programs", "class", "command", "out"])]
    pub print: bool,
    /// A whole command to check, which is not confined
    #[arg(last = true, value_name = "COMMAND", conflicts_with_all = ["programs", "class"])]
    pub command: Vec<OsString>,
}

/// With the text that it was typed as, for a report to repeat.
fn answer(typed: &str) -> Result<(String, Answer), &'static str> {
    Ok((typed.to_owned(), typed.parse()?))
}

#[derive(Debug, Args)]
#[command(after_help = MARK_EXAMPLES)]
pub struct MarkArguments {
    /// What `parlor check --out` has written
    pub folder: PathBuf,
    /// Fill in Moodle's worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for these marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// Convert the marks to the gradebook's maximum
    #[arg(long, requires = "gradebook")]
    pub scale: bool,
}

#[derive(Debug, Subcommand)]
pub enum Contest {
    /// A program reads a pile on a line, prints how many to take, and repeats
    Nim {
        /// A program, a transcript (.json), a command file (.txt), or classic, random, casual or expert
        #[arg(required_unless_present = "class", value_name = "ENTRY")]
        entries: Vec<PathBuf>,
        /// Players in each game
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(2..=3))]
        seats: u8,
        #[command(flatten)]
        running: Running,
    },
    /// A program prints r, p or s, reads its opponent's on a line, and repeats
    Rps {
        /// A program, or random, frequency, markov or shark
        #[arg(required_unless_present = "class", value_name = "ENTRY")]
        entries: Vec<PathBuf>,
        /// Throws in each match
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        rounds: u32,
        #[command(flatten)]
        running: Running,
    },
}
