//! Commands from a pipe or from files.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::arguments::Options;
use super::lines::Lines;
use super::shell::Shell;
use super::status::Status;

pub fn run_stdin(shell: Shell) -> Result<Status> {
    run_all(shell, [(io::stdin().lock(), None)])
}

pub fn run_files(paths: &[PathBuf], options: &Options) -> Result<Status> {
    // A mistyped name should stop the run before it starts, not halfway.
    let open = |path: &PathBuf| {
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        file.with_context(|| cannot_read(Some(path)))
    };
    let files = paths.iter().map(open).collect::<Result<Vec<_>>>()?;
    run_all(
        Shell::start(options, false)?,
        files.into_iter().zip(paths.iter().map(|path| Some(&**path))),
    )
}

fn run_all<'a>(
    mut shell: Shell,
    sources: impl IntoIterator<Item = (impl Read, Option<&'a Path>)>,
) -> Result<Status> {
    for (source, path) in sources {
        match run_one(&mut shell, source, path) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(error) => {
                // The steps before an unreadable line are still shown and saved.
                let _ = shell.finish();
                return Err(error);
            }
        }
    }
    shell.finish()
}

fn run_one(shell: &mut Shell, source: impl Read, path: Option<&Path>) -> Result<ControlFlow<()>> {
    let mut lines = Lines::new(source).with_context(|| cannot_read(path))?;
    loop {
        let line = lines.next(|| shell.flush());
        let place = Place { path, line: lines.number };
        let Some(line) = line.with_context(|| place.to_string())? else {
            return Ok(ControlFlow::Continue(()));
        };
        if let Some(step) = shell.step(&line)? {
            shell.show(&step, Some(&place))?;
            if shell.stops_after(&step) {
                return Ok(ControlFlow::Break(()));
            }
        }
    }
}

fn cannot_read(path: Option<&Path>) -> String {
    format!("cannot read {}", path.unwrap_or(Path::new("the input")).display())
}

struct Place<'a> {
    path: Option<&'a Path>,
    line: usize,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(path) = self.path {
            write!(f, "{}, ", path.display())?;
        }
        write!(f, "line {}", self.line)
    }
}
