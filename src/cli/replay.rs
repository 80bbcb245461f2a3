//! `parlor replay`: checks transcripts, and on request rewrites those that differ.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use super::{Status, home, output};
use crate::session::Step;
use crate::text::{Line, Tone, count, shorten};
use crate::transcript::{self, ReadError, Recorded, Replay, Strictness, Writer, echo};

/// One difference usually causes the rest, so a file's report stops after this many.
const MOST_DIFFS_SHOWN: usize = 3;

/// What came of playing a transcript again.
pub struct Check {
    pub replay: Replay,
    pub differing: usize,
    pub report: Vec<Line>,
    /// The seed, or why the file could not be read to its end.
    pub ending: Result<u64, ReadError>,
}

pub fn run(paths: &[PathBuf], bless: bool, events_only: bool) -> Result<Status> {
    let strictness = if events_only { Strictness::EventsOnly } else { Strictness::Exact };
    let files = find(paths)?;
    let (mut differing, mut unreadable) = (0, 0);
    for path in &files {
        match replay_file(path, strictness, bless).with_context(|| path.display().to_string()) {
            Ok(differs) => differing += usize::from(differs),
            Err(error) => {
                output::complain(&error);
                unreadable += 1;
            }
        }
    }
    let mut summary = format!(
        "{}: {} the same",
        count(files.len(), "transcript"),
        files.len() - differing - unreadable
    );
    for (number, what) in
        [(differing, if bless { "blessed" } else { "different" }), (unreadable, "unreadable")]
    {
        summary.extend((number > 0).then(|| format!(", {number} {what}")));
    }
    report(&[summary.into()]);
    Ok(match (unreadable, differing) {
        (1.., _) => Status::CouldNotRun,
        (_, 1..) if !bless => Status::Disagreed,
        _ => Status::AllWell,
    })
}

/// The exit status is the verdict, so it must not depend on anyone reading this.
fn report(lines: &[Line]) {
    let _ = output::print(lines);
}

fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(home::locate(path.clone()));
            continue;
        }
        let before = files.len();
        for entry in WalkDir::new(path).sort_by_file_name() {
            let found =
                entry.with_context(|| format!("cannot search {}", path.display()))?.into_path();
            files.extend((home::is_json(&found) && found.is_file()).then_some(found));
        }
        ensure!(files.len() > before, "found no transcript (*.json) in {}", path.display());
    }
    Ok(files)
}

/// Returns whether the file differed.
fn replay_file(path: &Path, strictness: Strictness, bless: bool) -> Result<bool> {
    let check = check(path, strictness);
    report(&check.report);
    let seed = check.ending?;
    if bless && check.differing > 0 {
        rewrite(path, seed).context("cannot rewrite the file")?;
    }
    Ok(check.differing > 0)
}

pub fn read(path: &Path, each: &mut dyn FnMut(u64, Recorded)) -> Result<u64, ReadError> {
    transcript::read(File::open(path)?, each)
}

/// Like [`read`], for a second pass.
pub fn reread(path: &Path, each: &mut dyn FnMut(u64, Recorded)) -> Result<u64, ReadError> {
    if path.is_file() { read(path, each) } else { Err(ReadError::NotSeekable) }
}

pub fn check(path: &Path, strictness: Strictness) -> Check {
    let (mut replay, mut differing, mut report) = (Replay::default(), 0, Vec::new());
    let ending = read(path, &mut |seed, recorded| {
        let step = replay.step(seed, &recorded);
        if !strictness.agree(&recorded, step.as_ref()) {
            differing += 1;
            if differing <= MOST_DIFFS_SHOWN {
                let input = shorten(echo("", &recorded.input, recorded.hidden).as_str(), 200);
                report.push(Line::toned(
                    Tone::Title,
                    format!("{}, step {}: {input}", path.display(), replay.steps),
                ));
                report.extend(strictness.diff(&recorded, step.as_ref()));
            }
        }
    });
    if differing > MOST_DIFFS_SHOWN {
        report.push(
            format!(
                "… and {} in this file",
                count(differing - MOST_DIFFS_SHOWN, "more differing step")
            )
            .into(),
        );
    }
    Check { replay, differing, report, ending }
}

/// Plays a checked transcript again, and hands on each step as it comes out today.
pub fn play_into(path: &Path, mut keep: impl FnMut(Step) -> Result<()>) -> Result<()> {
    let (mut replay, mut kept) = (Replay::default(), Ok(()));
    let ending = reread(path, &mut |seed, recorded| {
        if kept.is_ok() {
            kept = replay.step(seed, &recorded).map_or(Ok(()), &mut keep);
        }
    });
    match ending {
        Ok(_) | Err(ReadError::Torn { .. }) => kept,
        Err(error) => Err(error.into()),
    }
}

/// The new file takes the old one's place in a single move, or not at all.
fn rewrite(path: &Path, seed: u64) -> Result<()> {
    let path = fs::canonicalize(path)?;
    let new = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    let mut writer = Writer::new(new.reopen()?, seed)?;
    play_into(&path, |step| Ok(writer.push(&step)?))?;
    writer.flush()?;
    drop(writer);
    new.as_file().set_permissions(path.metadata()?.permissions())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
