//! `parlor resume`: rebuilds a session by playing its lines again.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::args::Options;
use super::recorder::Recorder;
use super::shell::Shell;
use super::{home, output, replay};
use crate::text::count;
use crate::transcript::{ReadError, Strictness};

pub fn resume(file: Option<PathBuf>, options: &Options, attended: bool) -> Result<Shell> {
    let path = match file {
        Some(file) => home::locate(file),
        None => home::sessions()?.pop().context("there is no recorded session to resume")?.1,
    };
    let name = path.display();
    // The old session is checked whole before a new file is made.
    let check = replay::check(&path, Strictness::EventsOnly);
    let steps = count(check.replay.steps, "step");
    let seed = match check.ending {
        Err(torn @ ReadError::Torn { seed, .. }) => {
            output::warn(format!("{name}: {torn}; saved the whole steps before that, {steps}"));
            seed
        }
        ending => ending.with_context(|| name.to_string())?,
    };
    if check.differing > 0 {
        output::print_to_stderr(&check.report, true);
        bail!("cannot resume {name}: its moves no longer come out as they were recorded");
    }
    ensure!(
        options.seed.is_none_or(|asked| asked == seed),
        "{name} has the seed {seed}, and --seed cannot change that"
    );

    let mut recorder = Recorder::new(options, seed)?;
    if !matches!(recorder, Recorder::Off) {
        let mut to_come = check.replay.steps;
        replay::play_into(&path, |step| {
            // A shell that is still running may have added steps since the check.
            let is_kept = to_come > usize::from(step.ends_session);
            to_come = to_come.saturating_sub(1);
            if is_kept { recorder.push(&step) } else { Ok(()) }
        })
        .with_context(|| name.to_string())?;
    }
    let mut shell = Shell::new(check.replay.into_session(seed), recorder, options, attended);
    if attended {
        output::note(format!(
            "Resuming {}, after {steps}.",
            path.file_stem().unwrap_or_default().display()
        ));
    }
    shell.tell(&shell.session.situation())?;
    Ok(shell)
}
