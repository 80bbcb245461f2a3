//! Opens a transcript for reading.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;

use super::progress::Watcher;
use crate::session::Progress;
use crate::transcript::{self, Ending, ReadError, Stored};

pub fn read(path: &Path, each: impl FnMut(Stored) -> Result<()>) -> Result<Ending> {
    transcript::read(File::open(path)?, each)
}

/// Like [`read`], for a second pass.
pub fn reread(path: &Path, each: impl FnMut(Stored) -> Result<()>) -> Result<Ending> {
    if path.is_file() { read(path, each) } else { Err(ReadError::NotSeekable.into()) }
}

/// Like [`read`], with a progress bar. A long step can report its own progress to it.
pub fn read_watched(
    path: &Path,
    mut each: impl FnMut(&Stored, Progress) -> Result<()>,
) -> Result<Ending> {
    let total = path.metadata().map_or(0, |file| file.len() as usize);
    let (mut watcher, mut done) = (Watcher::default(), 0);
    read(path, |step| {
        let length = step.json.len();
        each(&step, &mut |part, whole| {
            watcher.report(done + length * part / whole.max(1), total);
            ControlFlow::Continue(())
        })?;
        done += length;
        watcher.report(done, total);
        Ok(())
    })
}
