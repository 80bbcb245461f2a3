//! From a file's name to the command that runs it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::halt::Halt;
use super::leftovers::Scratch;
use super::process::{Errors, Process};
use crate::text::shorten;

/// A program that is ready to be started, any number of times.
#[derive(Debug)]
pub struct Launch {
    program: OsString,
    arguments: Vec<OsString>,
    /// Holds the program, if that had to be compiled.
    _scratch: Option<Scratch>,
}

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("there is no such file")]
    Missing,
    #[error("it is a folder; name the programs in it")]
    Folder,
    #[error("`{0}` is not installed, or not on the PATH")]
    NotInstalled(String),
    #[error("it does not compile: {0}")]
    Compile(String),
    #[error("it is not executable, and its name does not end in .py or .c")]
    NotExecutable,
    #[error("it cannot be started: {0}")]
    Other(#[from] io::Error),
}

impl Launch {
    pub fn of_command(program: &OsStr, arguments: &[OsString]) -> Self {
        Self { program: program.to_owned(), arguments: arguments.to_vec(), _scratch: None }
    }

    pub fn of_file(path: &Path) -> Result<Self, LaunchError> {
        if !path.try_exists()? {
            return Err(LaunchError::Missing);
        }
        if path.is_dir() {
            return Err(LaunchError::Folder);
        }
        // With a folder in front, no name is taken for a flag or looked up on the PATH.
        let path = Path::new(".").join(path);
        match path.extension().map(OsStr::to_ascii_lowercase).as_deref().and_then(OsStr::to_str) {
            Some("py") => Ok(Self::of_command(python(), &["-B".into(), path.into()])),
            Some("c") => Self::compiled(&path),
            _ => Ok(Self::of_command(path.as_os_str(), &[])),
        }
    }

    pub fn start(&self, errors: Errors) -> Result<Process, LaunchError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        start(command, errors)
    }

    fn compiled(source: &Path) -> Result<Self, LaunchError> {
        let scratch = Scratch::new()?;
        let program = scratch.path().join("program");
        let mut cc = Command::new("cc");
        cc.args(["-w", "-x", "c"]).arg(source).arg("-o").arg(&program).arg("-lm");
        cc.env("TMPDIR", scratch.path());
        let mut compiler = start(cc, Errors::OnScreen)?;
        match compiler.await_end() {
            Halt::Exited(0) => {
                Ok(Self { program: program.into(), arguments: Vec::new(), _scratch: Some(scratch) })
            }
            halt => Err(LaunchError::Compile(
                first_error(compiler.unread()).unwrap_or_else(|| halt.to_string()),
            )),
        }
    }
}

fn start(command: Command, errors: Errors) -> Result<Process, LaunchError> {
    let program = PathBuf::from(command.get_program());
    let is_path = program.components().count() > 1;
    Process::start(command, errors).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound if !is_path => {
            LaunchError::NotInstalled(program.display().to_string())
        }
        io::ErrorKind::NotFound if program.exists() => {
            io::Error::other("the interpreter on its #! line was not found").into()
        }
        io::ErrorKind::NotFound => LaunchError::Missing,
        io::ErrorKind::PermissionDenied => LaunchError::NotExecutable,
        _ => error.into(),
    })
}

/// `python3` is often a version manager's script, which takes several times as long to start
/// as the interpreter that it picks. So it is asked once which that is.
fn python() -> &'static OsStr {
    static PYTHON: OnceLock<OsString> = OnceLock::new();
    PYTHON.get_or_init(|| {
        let mut ask = Command::new("python3");
        ask.args(["-I", "-c", "import sys; print(sys.executable)"]);
        let answer = start(ask, Errors::Apart).ok().and_then(|mut python| python.await_line().ok());
        answer.map_or("python3".into(), |path| OsStr::from_bytes(&path).to_owned())
    })
}

fn first_error(output: &[u8]) -> Option<String> {
    let output = anstream::adapter::strip_str(&String::from_utf8_lossy(output)).to_string();
    let is_error = |line: &&str| line.contains("error") || line.contains("undefined");
    let line = output.lines().find(is_error).or(output.lines().next())?;
    Some(shorten(line.trim_start_matches("./"), 200))
}
