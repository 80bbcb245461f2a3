//! `parlor resume`: copies a session's steps, and restores its games by playing their moves.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::arguments::Options;
use super::recorder::Recorder;
use super::shell::Shell;
use super::{home, output, replay, stored};
use crate::text::count;
use crate::transcript::{Finding, Replay, Stored};

pub fn resume(file: Option<PathBuf>, options: &Options, interactive: bool) -> Result<Shell> {
    let path = match file {
        Some(file) => home::locate(file),
        None => latest_worth_resuming()?,
    };
    let mut restoring =
        Restoring { path: &path, options, replay: Replay::default(), recorder: None, quit: None };
    let cannot = || format!("cannot resume {}", path.display());
    let ending = stored::read_watched(&path, |step, _| restoring.add(step)).with_context(cannot)?;
    let Restoring { replay, recorder, .. } = restoring;
    let steps = count(replay.steps, "step");
    if let Some(tear) = ending.tear {
        let name = path.display();
        output::warn(format!("{name}: {tear}; saved the whole steps before that, {steps}"));
    }
    let recorder = match recorder {
        Some(recorder) => recorder,
        None => new_recorder(options, ending.seed).with_context(cannot)?,
    };
    let mut shell = Shell::new(replay.into_session(ending.seed), recorder, options, interactive)?;
    if interactive {
        let name = path.file_stem().unwrap_or_default().display();
        output::note(format!("Resuming {name}, after {steps}."));
    }
    shell.tell(&shell.session.recap())?;
    Ok(shell)
}

/// The latest session that has something to carry on, or else the latest of all.
fn latest_worth_resuming() -> Result<PathBuf> {
    let paths = Vec::from_iter(home::sessions()?.into_iter().map(|(_, path)| path));
    let path = paths.iter().rfind(|path| !is_blank(path)).or(paths.last());
    path.cloned().context("there is no recorded session to resume")
}

/// A file that cannot be restored is not blank, so that its fault is reported.
fn is_blank(path: &Path) -> bool {
    let mut replay = Replay::default();
    let ending = stored::read(path, |step| {
        let differs = matches!(replay.restore(&step), Finding::Differs(_));
        ensure!(!differs && !replay.session(step.seed).has_play(), "it is not blank");
        Ok(())
    });
    ending.is_ok_and(|ending| !replay.session(ending.seed).is_in_guided_encrypt())
}

struct Restoring<'a> {
    path: &'a Path,
    options: &'a Options,
    replay: Replay,
    /// `None` until the first step is read, as that brings the seed.
    recorder: Option<Recorder>,
    /// A `quit`, which is copied only if another step follows it.
    quit: Option<String>,
}

impl Restoring<'_> {
    fn add(&mut self, step: &Stored) -> Result<()> {
        let recorder = match &mut self.recorder {
            Some(recorder) => recorder,
            None => self.recorder.insert(new_recorder(self.options, step.seed)?),
        };
        if let Some(quit) = self.quit.take() {
            recorder.copy(&quit)?;
        }
        match self.replay.restore(step) {
            Finding::Same { ends_session: true } => self.quit = Some(step.json.to_owned()),
            Finding::Same { .. } | Finding::NowAccepted => recorder.copy(step.json)?,
            Finding::Differs(diff) => {
                let file = self.path.display().to_string();
                output::print_to_stderr(&[replay::heading(&file, self.replay.steps, step)], true);
                output::print_to_stderr(&diff, true);
                bail!("its moves no longer come out as they were recorded");
            }
        }
        Ok(())
    }
}

fn new_recorder(options: &Options, seed: u64) -> Result<Recorder> {
    ensure!(
        options.seed.is_none_or(|asked| asked == seed),
        "it has the seed {seed}, and --seed cannot change that"
    );
    Recorder::new(options, seed)
}
