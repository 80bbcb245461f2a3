//! From a hand-in to what its program does: checked against an assignment, or tried by hand.

use std::path::Path;
use std::time::Duration;

use crate::check::{Answer, Assignment, MarkSheet};
use crate::cli::programs::live::LiveSubject;
use crate::cli::running::Running;
use crate::program::{Halt, HandIn, Program, Unfit, Wiring};
use crate::text::plain;

pub struct Examined {
    pub found: Result<MarkSheet, Unfit>,
    /// The program that ran or did not compile, within the unpacked hand-in.
    pub file: Option<String>,
    pub is_from_word: bool,
}

pub fn examine(
    hand_in: &HandIn,
    assignment: &Assignment,
    running: &Running,
    answers: &[Answer],
    with_runs: bool,
) -> Examined {
    let program = Program::prepare(hand_in, &running.main);
    let file = program.as_ref().ok().and_then(Program::file);
    let found = program.and_then(|program| {
        program.check_syntax()?;
        Ok(assignment.check(&LiveSubject::new(program, running.timeout)?, answers, with_runs))
    });
    Examined { found, file, is_from_word: false }
}

/// Runs a program for the marker to try. It has a terminal of its own, so that it can do nothing
/// to theirs. `reply` is shown what it printed, and gives the next line or ends the run.
///
/// The result is its last output, and how it ended unless `reply` ended it.
pub fn play(
    folder: &Path,
    file: Option<&str>,
    timeout: Duration,
    mut reply: impl FnMut(&str) -> Option<String>,
) -> Result<(String, Option<Halt>), Unfit> {
    let program = Program::prepare(&HandIn::at(folder), file.map(str::to_owned).as_slice())?;
    let mut process = program.start(Wiring::Terminal, timeout)?;
    loop {
        let halt = process.await_question().err();
        let mut printed = plain(&process.take_output()).replace('\t', "    ");
        printed.retain(|c| c == '\n' || !c.is_control());
        if halt.is_some() {
            return Ok((printed, halt));
        }
        match reply(&printed) {
            Some(line) => process.say(&line),
            None => return Ok((String::new(), None)),
        }
    }
}
