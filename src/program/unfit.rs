//! Why a hand-in cannot be run.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::text::{shorten_start, some_of};

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("there is no such file")]
    Missing,
    #[error("it holds no work")]
    Empty,
    #[error("it holds no program in Python, C, C++ or Java, only {}", some_of(.0))]
    NoProgram(Vec<String>),
    #[error("it holds several programs, {}; choose one with `--main NAME`", some_of(.0))]
    SeveralPrograms(Vec<String>),
    #[error("it is not executable, nor an archive or a source file in Python, C, C++ or Java")]
    NotExecutable,
    #[error("it is a notebook, {0}; export it as a .py file")]
    Notebook(String),
    #[error("it is written in Python 2, and only Python 3 is run: {0}")]
    Python2(String),
    #[error("it does not compile: {0}")]
    Compile(String),
    #[error("it holds more than {0}")]
    TooLarge(String),
    #[error("{0} cannot be read: {1}")]
    Unreadable(String, String),
    #[error("`{0}` is not installed, or not on the PATH")]
    NotInstalled(String),
    #[error("it cannot be started: {0}")]
    Other(#[from] io::Error),
}

impl Unfit {
    pub(super) fn unreadable(name: &Path, cause: &dyn Display) -> Self {
        Self::Unreadable(shorten_start(&name.to_string_lossy(), 60), cause.to_string())
    }

    /// The text without its advice to the marker.
    pub fn cause(&self) -> String {
        self.to_string().trim_end_matches("; choose one with `--main NAME`").to_owned()
    }
}
