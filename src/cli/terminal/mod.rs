//! The shell at a terminal: the read, step and print loop.

mod editor;
mod helper;
mod history;
mod input;
mod keys;
#[cfg_attr(not(unix), path = "console.rs")]
mod modes;
#[cfg(unix)]
mod unedited;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result};

use super::lines::LONGEST_LINE;
use super::shell::Shell;
use super::status::Status;
use super::{home, output, signals};
use crate::command::{Expecting, LEAVE_PHRASE};
use crate::text::{Line, Tone, trim};
use crate::transcript::echo;
pub use editor::Editor;
#[cfg(unix)]
pub use helper::Assistant;
pub use input::Input;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Typed,
    /// One line of several, which is shown again above its answer.
    Block,
    /// What Ctrl-C or Ctrl-D stands for. It stays out of the history.
    Key,
}

pub fn run(mut shell: Shell, has_vi_keys: bool) -> Result<Status> {
    signals::catch_ctrl_c(&shell.interrupted).context("cannot catch Ctrl-C")?;
    let history = home::history().inspect_err(home::warn_unwritable).ok();
    let mut editor = Editor::new(history, has_vi_keys)?;
    let mut waiting = VecDeque::new();
    loop {
        let expecting = shell.session.expecting();
        // Between two prompts Ctrl-C comes as a signal. It drops the rest of a pasted block.
        if shell.interrupted.swap(false, Ordering::Relaxed) {
            waiting = lines_for(Input::Interrupt, expecting);
        }
        let Some((line, source)) = waiting.pop_front() else {
            let input = editor.read(&shell.session.prompt(), shell.session.vocabulary())?;
            waiting = lines_for(input, expecting);
            continue;
        };
        if line.len() > LONGEST_LINE {
            output::note("That line is longer than 1 MiB, so it was not run.");
            continue;
        }
        if source != Source::Key && expecting != Expecting::Secret {
            editor.remember(trim(&line));
        }
        let Some(step) = shell.step(&line)? else {
            if !trim(&line).is_empty() {
                output::note("Stopped.");
            }
            continue;
        };
        if source == Source::Block {
            let line = echo(&step.record);
            output::print_to_stderr(&[Line::toned(Tone::Quiet, line)], true);
        }
        shell.show(&step, None)?;
        shell.flush()?;
        if step.ends_session {
            if let Some(path) = shell.recorder.path() {
                say_how_to_resume(path);
            }
            return Ok(Status::AllWell);
        }
    }
}

/// The lines that the session is to run for one input.
fn lines_for(input: Input, expecting: Expecting) -> VecDeque<(String, Source)> {
    let key = |line: &str| (line.to_owned(), Source::Key);
    match input {
        // A pasted block comes as one string.
        Input::Text(text) => {
            let source = if text.lines().count() > 1 { Source::Block } else { Source::Typed };
            text.lines().map(|line| (line.to_owned(), source)).collect()
        }
        Input::Interrupt if expecting == Expecting::Phrase => [key(LEAVE_PHRASE)].into(),
        Input::End if expecting == Expecting::Phrase => [key(LEAVE_PHRASE), key("quit")].into(),
        Input::End => [key("quit")].into(),
        Input::Interrupt | Input::Dropped => VecDeque::new(),
    }
}

pub fn greet() {
    let title = Line::toned(Tone::Title, concat!("parlor ", env!("CARGO_PKG_VERSION")));
    let lines = [
        title.then(": Nim, rock-paper-scissors and ciphers"),
        Line::with_commands(
            "Try `new nim`, `rps r` or `encrypt`. `help` lists the commands; Tab completes.",
        ),
    ];
    output::print_to_stderr(&lines, true);
}

fn say_how_to_resume(path: &Path) {
    let is_at_home = home::transcripts().is_ok_and(|folder| path.parent() == Some(&folder));
    let name = if is_at_home { path.file_stem().unwrap_or_default() } else { path.as_os_str() }
        .display()
        .to_string();
    let command = format!("parlor resume {}", shlex::try_quote(&name).unwrap_or_default());
    let lines = [
        format!("Transcript: {}", path.display()).into(),
        Line::from("To carry on: ").then(Line::toned(Tone::Command, command)),
    ];
    output::print_to_stderr(&lines, true);
}
