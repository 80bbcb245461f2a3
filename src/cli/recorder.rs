//! Where a session's steps go, and what to do if they cannot.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::args::Options;
use super::home;
use crate::session::Step;
use crate::transcript::Writer;

pub enum Recorder {
    Off,
    /// A file in the home folder is made only once there is a step to put in it.
    Waiting {
        seed: u64,
    },
    On {
        writer: Writer,
        path: PathBuf,
        was_asked_for: bool,
    },
}

impl Recorder {
    pub fn new(options: &Options, seed: u64) -> Result<Self> {
        let Some(path) = options.record.clone() else {
            return Ok(if options.no_record { Self::Off } else { Self::Waiting { seed } });
        };
        match home::create_new(&path).and_then(|file| Writer::new(file, seed)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{} already exists, and --record never overwrites", path.display())
            }
            writer => Ok(Self::On {
                writer: writer.with_context(|| cannot_record(&path))?,
                path,
                was_asked_for: true,
            }),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::On { path, .. } => Some(path),
            _ => None,
        }
    }

    pub fn push(&mut self, step: &Step) -> Result<()> {
        if let Self::Waiting { seed } = *self {
            let start = || {
                let (path, file) = home::new_transcript()?;
                let writer = Writer::new(file, seed).with_context(|| cannot_record(&path))?;
                anyhow::Ok(Self::On { writer, path, was_asked_for: false })
            };
            *self = start().unwrap_or_else(Self::give_up);
        }
        self.write(|writer| writer.push(step))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.write(Writer::flush)
    }

    fn write(&mut self, write: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<()> {
        if let Self::On { writer, path, was_asked_for } = self
            && let Err(error) = write(writer).with_context(|| cannot_record(path))
        {
            if *was_asked_for {
                *self = Self::Off;
                return Err(error);
            }
            *self = Self::give_up(error);
        }
        Ok(())
    }

    fn give_up(error: anyhow::Error) -> Self {
        home::warn_unwritable(&error);
        Self::Off
    }
}

fn cannot_record(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
