//! `parlor replay`: checks transcripts, and on request rewrites those that differ.

mod find;
mod report;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::draft::Draft;
use super::status::Status;
use super::{output, stored};
use crate::text::{count, decoded};
use crate::transcript::{ReadError, Replay, Strictness};
pub use report::heading;
use report::{Report, Verdict};

pub fn run(paths: &[PathBuf], strictness: Strictness, bless: bool, json: bool) -> Result<Status> {
    let mut verdicts = Vec::new();
    for path in find::transcripts(paths)? {
        let mut report = Report::new(&path);
        let failure = replay_file(&path, strictness, bless, &mut report).err();
        if let Some(error) = &failure {
            report.result = Verdict::Unreadable;
            report.error = Some(format!("{error:#}"));
        }
        if json {
            output::report_json(&report);
        } else {
            output::report(&report.lines());
        }
        if let Some(error) = failure {
            output::complain(&error.context(path.display().to_string()));
        }
        verdicts.push(report.result);
    }
    if !json {
        output::report(&[summary(&verdicts).into()]);
    }
    Ok(if verdicts.contains(&Verdict::Unreadable) {
        Status::CouldNotRun
    } else if verdicts.contains(&Verdict::Different) {
        Status::Disagreed
    } else {
        Status::AllWell
    })
}

fn summary(verdicts: &[Verdict]) -> String {
    let number_of = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let mut summary =
        format!("{}: {} the same", count(verdicts.len(), "transcript"), number_of(Verdict::Same));
    for (verdict, word) in [
        (Verdict::Different, "different"),
        (Verdict::Blessed, "blessed"),
        (Verdict::Unreadable, "unreadable"),
    ] {
        if number_of(verdict) > 0 {
            summary += &format!(", {} {word}", number_of(verdict));
        }
    }
    summary
}

fn replay_file(
    path: &Path,
    strictness: Strictness,
    bless: bool,
    report: &mut Report,
) -> Result<()> {
    let mut replay = Replay::default();
    let ending = stored::read_watched(path, |step, progress| {
        report.add(step, replay.check(step, strictness, progress));
        Ok(())
    });
    let seed = ending?.whole()?;
    if bless && report.result == Verdict::Different {
        rewrite(path, seed).context("cannot rewrite the file")?;
        report.result = Verdict::Blessed;
    }
    Ok(())
}

fn rewrite(path: &Path, seed: u64) -> Result<()> {
    ensure!(path.is_file(), ReadError::NotSeekable);
    // Replacing a file needs permission only on its folder, so check the file's own first.
    ensure!(!path.metadata()?.permissions().readonly(), "it is read-only");
    fs::OpenOptions::new().write(true).open(path)?;
    let path = fs::canonicalize(path)?;
    let mut draft = Draft::new(&path.with_file_name(""), seed)?;
    let mut start = Vec::new();
    decoded(fs::File::open(&path)?).take(1 << 10).read_to_end(&mut start)?;
    if start.contains(&b'\r') {
        draft.writer.restart_with_crlf(seed);
    }
    let mut replay = Replay::default();
    let ending = stored::read_watched(&path, |step, progress| {
        if let Some(step) = replay.play(step, progress) {
            draft.writer.push(&step)?;
        }
        Ok(())
    });
    ending?.whole()?;
    Ok(draft.replace(&path)?)
}
