//! `parlor replay`: checks transcripts, and on request rewrites those that differ.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::draft::Draft;
use super::status::Status;
use super::{home, output, stored};
use crate::text::{Line, Tone, count, shorten};
use crate::transcript::{Finding, ReadError, Replay, Stored, Strictness, typed};

/// One difference usually causes the rest, so a file's report stops after this many.
const MOST_SHOWN: usize = 3;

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
        if number > 0 {
            summary += &format!(", {number} {what}");
        }
    }
    output::report(&[summary.into()]);
    Ok(match (unreadable, differing) {
        (1.., _) => Status::CouldNotRun,
        (_, 1..) if !bless => Status::Disagreed,
        _ => Status::AllWell,
    })
}

fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(home::locate(path.clone()));
            continue;
        }
        let before = files.len();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry)
                    if entry.file_type().is_file() && home::is_transcript_name(entry.path()) =>
                {
                    files.push(entry.into_path())
                }
                Ok(_) => {}
                // A link back to a folder that is being searched leads to nothing new.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().filter(|found| is_broken_link(found)) {
                    Some(link) if home::is_transcript_name(link) => files.push(link.to_owned()),
                    Some(_) => {}
                    None => return Err(error).context(format!("cannot search {}", path.display())),
                },
            }
        }
        ensure!(files.len() > before, "found no transcript (*.json) in {}", path.display());
    }
    Ok(files)
}

fn is_broken_link(path: &Path) -> bool {
    path.is_symlink() && !path.exists()
}

/// Returns whether the file differed.
fn replay_file(path: &Path, strictness: Strictness, bless: bool) -> Result<bool> {
    let (mut replay, mut report) = (Replay::default(), Vec::new());
    let (mut differing, mut accepted) = (0, 0);
    let ending = stored::read_watched(path, |step, progress| {
        match replay.check(step, strictness, progress) {
            Finding::Same { .. } => {}
            Finding::NowAccepted => {
                accepted += 1;
                if accepted <= MOST_SHOWN {
                    let note = ": note: refused then, but it would now be accepted";
                    report.push(Line::toned(Tone::Quiet, heading(path, &replay, step).then(note)));
                }
            }
            Finding::Differs(diff) => {
                differing += 1;
                if differing <= MOST_SHOWN {
                    report.push(heading(path, &replay, step));
                    report.extend(diff);
                }
            }
        }
        Ok(())
    });
    for (number, what) in [(accepted, "more such note"), (differing, "more differing step")] {
        if number > MOST_SHOWN {
            report.push(format!("… and {} in this file", count(number - MOST_SHOWN, what)).into());
        }
    }
    output::report(&report);
    let seed = ending?.whole()?;
    if bless && differing > 0 {
        rewrite(path, seed).context("cannot rewrite the file")?;
    }
    Ok(differing > 0)
}

/// Names the step that `replay` has just been given.
pub fn heading(path: &Path, replay: &Replay, step: &Stored) -> Line {
    let input = shorten(typed(&step.record), 200);
    Line::toned(Tone::Title, format!("{}, step {}: {input}", path.display(), replay.steps))
}

fn rewrite(path: &Path, seed: u64) -> Result<()> {
    ensure!(path.is_file(), ReadError::NotSeekable);
    // Replacing a file asks leave only of its folder.
    ensure!(!path.metadata()?.permissions().readonly(), "it is read-only");
    fs::OpenOptions::new().write(true).open(path)?;
    let path = fs::canonicalize(path)?;
    let mut draft = Draft::new(&path.with_file_name(""), seed)?;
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
