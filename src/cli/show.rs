//! `parlor show`: prints a transcript.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Status, home, output, replay};
use crate::text::count;
use crate::transcript::{Export, Format};

pub fn run(file: PathBuf, format: Format) -> Result<Status> {
    let path = home::locate(file);
    let name = || path.display().to_string();
    let mut export = Export::new(format);
    let seed = replay::read(&path, &mut |_, step| export.survey(&step)).with_context(name)?;

    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = Ok(());
    let mut write = |lines: Vec<String>| {
        if written.is_ok() {
            written = lines.iter().try_for_each(|line| writeln!(out, "{line}"));
        }
    };
    write(export.opening(seed));
    replay::reread(&path, &mut |_, step| write(export.step(&step))).with_context(name)?;
    write(export.closing());
    written.and_then(|()| out.flush()).context("cannot write the output")?;
    if export.inexact > 0 {
        output::warn(format!(
            "the control codes in {} are spelled out, so the script encrypts other bytes there",
            count(export.inexact, "phrase")
        ));
    }
    Ok(Status::AllWell)
}
