//! A program that is ready to be started, any number of times.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::build::{Builder, Built};
use super::candidate::Candidate;
use super::confine::Confined;
use super::hand_in::HandIn;
use super::leftovers::Scratch;
use super::process::Process;
use super::source::Source;
use super::terminal::{Rights, Terminal, Wiring};
use super::unfit::Unfit;
use super::unpack::Unpacked;

pub enum Program {
    /// Each run is confined to a fresh copy of the hand-in.
    HandedIn(Box<Prepared>),
    /// Run as a shell would: in the current folder, with the user's rights.
    Command(Vec<OsString>),
}

pub struct Prepared {
    hand_in: Arc<Unpacked>,
    /// Holds what was built.
    out: Scratch,
    built: Built,
    /// Where it starts, within the hand-in.
    start: PathBuf,
}

impl Program {
    /// Builds a hand-in's only program. `wanted` is what `--main` says.
    pub fn prepare(hand_in: &HandIn, wanted: &[String]) -> Result<Self, Unfit> {
        let mut candidates = Candidate::all(hand_in, wanted)?;
        if !candidates[0].is_listing() {
            candidates.retain(|candidate| !candidate.is_listing());
        }
        match &candidates[..] {
            [only] => Self::build(only),
            several => Err(Candidate::several(several)),
        }
    }

    pub fn build(Candidate { hand_in, sources, main }: &Candidate) -> Result<Self, Unfit> {
        let out = Scratch::new()?;
        let built = Builder { files: hand_in.folder(), sources, out: out.path() }.build(main)?;
        let start = starting_folder(main.name(), hand_in, sources);
        Ok(Self::HandedIn(Box::new(Prepared { hand_in: Arc::clone(hand_in), out, built, start })))
    }

    /// Finds what a compiler would, in a Python program. That costs half as much as a short run.
    pub fn check_syntax(&self) -> Result<(), Unfit> {
        let Self::HandedIn(prepared) = self else { return Ok(()) };
        let (files, out) = (prepared.hand_in.folder(), prepared.out.path());
        Builder { files, sources: &[], out }.check_syntax(&prepared.built)
    }

    /// `timeout` is how long it may go without printing, reading or ending.
    pub fn start(&self, wiring: Wiring, timeout: Duration) -> Result<Process, Unfit> {
        match self {
            Self::HandedIn(prepared) => Ok(prepared.start(wiring, timeout)?),
            Self::Command(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                match Terminal::start(command, wiring, Rights::Users) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {
                        Err(Unfit::NotInstalled(words[0].display().to_string()))
                    }
                    terminal => Ok(Process::new(terminal?, timeout, None)),
                }
            }
        }
    }
}

impl Prepared {
    fn start(&self, wiring: Wiring, timeout: Duration) -> io::Result<Process> {
        let copy = Scratch::new()?;
        self.hand_in.copy_to(copy.path())?;
        let Built { tool, arguments, script, variables, .. } = &self.built;
        let confined = Confined { tool, home: copy.path(), readable: self.out.path() };
        let mut command = confined.command()?;
        command.args(arguments).args(script.iter().map(|name| copy.path().join(name)));
        command.current_dir(copy.path().join(&self.start)).envs(variables.iter().cloned());
        command.env("PARLOR_TIMEOUT", timeout.as_secs_f64().to_string());
        let terminal = Terminal::start(command, wiring, Rights::Confined)?;
        Ok(Process::new(terminal, timeout, Some(copy)))
    }
}

/// The main file's own folder, unless the data that the sources name lies further up, as it does
/// in a project with a `src` folder.
fn starting_folder(main: &Path, hand_in: &Unpacked, sources: &[Source]) -> PathBuf {
    let has_named_file = |folder: &&Path| {
        let within = hand_in.files().iter().filter_map(|name| name.strip_prefix(folder).ok());
        let mut data = within.filter(|name| !name.ends_with(main.file_name().unwrap_or_default()));
        data.any(|name| {
            let quoted = [format!("\"{}\"", name.display()), format!("'{}'", name.display())];
            let is_opened = |source: &Source| {
                source.includes.iter().all(|header| name != header)
                    && quoted.iter().any(|quoted| source.text.contains(quoted))
            };
            sources.iter().any(is_opened)
        })
    };
    let own = main.parent().unwrap_or(main);
    own.ancestors().find(has_named_file).unwrap_or(own).to_owned()
}
