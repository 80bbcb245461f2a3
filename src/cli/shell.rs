//! The one path that every line takes: through the session, to the transcript,
//! and only then to the screen.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;

use super::args::Options;
use super::progress::Watcher;
use super::recorder::Recorder;
use super::{Status, output};
use crate::dice::MAX_SEED;
use crate::session::{Session, Step};
use crate::text::{Line, Tone};
use crate::transcript::{echo, write_step_line};

/// Output is worth a write of its own once it comes to this many bytes.
const BATCH: usize = 1 << 16;

pub struct Shell {
    pub session: Session,
    pub recorder: Recorder,
    /// Set by Ctrl-C, if the front end catches it.
    pub interrupted: Arc<AtomicBool>,
    json: bool,
    echo: bool,
    bail: bool,
    /// Whether a person is typing, rather than a script.
    attended: bool,
    colour: bool,
    /// A terminal gets each step at once; anything else gets them in batches.
    batch: usize,
    pending: Vec<u8>,
    status: Status,
}

impl Shell {
    pub fn start(options: &Options, attended: bool) -> Result<Self> {
        let seed = match options.seed {
            Some(seed) => seed,
            None => {
                SysRng
                    .try_next_u64()
                    .map_err(|error| io::Error::other(error.to_string()))
                    .context("cannot draw a seed; give one with --seed")?
                    & MAX_SEED
            }
        };
        Ok(Self::new(Session::new(seed), Recorder::new(options, seed)?, options, attended))
    }

    pub fn new(session: Session, recorder: Recorder, options: &Options, attended: bool) -> Self {
        Self {
            session,
            recorder,
            interrupted: Arc::default(),
            json: options.json,
            echo: options.echo,
            bail: options.bail,
            attended,
            colour: attended && output::has_colour(&io::stdout()),
            batch: if io::stdout().is_terminal() { 0 } else { BATCH },
            pending: Vec::new(),
            status: Status::AllWell,
        }
    }

    /// Runs a line and records it. `None` if it was blank, or called off.
    pub fn step(&mut self, line: &str) -> Result<Option<Step>> {
        let mut watcher = Watcher::new(&self.interrupted);
        let step = self.session.step_watched(line, &mut |done, total| watcher.report(done, total));
        let recorded = step.iter().try_for_each(|step| self.recorder.push(step));
        // What could not be recorded is not shown.
        recorded.inspect_err(|_| self.pending.clear()).map(|()| step)
    }

    /// Shows a step, by the next flush at the latest. `place` names its line in a script.
    pub fn show(&mut self, step: &Step, place: Option<&dyn std::fmt::Display>) -> Result<()> {
        if self.json {
            write_step_line(&mut self.pending, step);
        } else if self.echo {
            output::paint(
                &mut self.pending,
                &echo(&step.prompt, &step.input, step.hidden),
                self.colour,
            );
        }
        if let [first, rest @ ..] = &step.error[..] {
            self.status = Status::Disagreed;
            self.flush()?;
            let place =
                place.map(|place| Line::toned(Tone::Bad, format!("{place}: "))).unwrap_or_default();
            output::print_to_stderr(&[&[place.then(first.clone())], rest].concat(), self.attended);
        }
        if !self.json {
            step.output.iter().for_each(|line| output::paint(&mut self.pending, line, self.colour));
        }
        if self.pending.len() > self.batch { self.flush() } else { Ok(()) }
    }

    /// Lines that are no step. They stay out of the way of JSON.
    pub fn tell(&mut self, lines: &[Line]) -> Result<()> {
        if self.json {
            output::print_to_stderr(lines, self.attended);
        } else {
            lines.iter().for_each(|line| output::paint(&mut self.pending, line, self.colour));
        }
        self.flush()
    }

    /// The transcript goes first, so that it holds every step that was shown.
    pub fn flush(&mut self) -> Result<()> {
        let result = self
            .recorder
            .flush()
            .and_then(|()| output::write_stdout(&self.pending).context("cannot write the output"));
        self.pending.clear();
        result
    }

    /// Whether a script should read no further than `step`.
    pub fn stops_after(&self, step: &Step) -> bool {
        step.ends_session || (self.bail && step.is_refused())
    }

    /// The status of a script that has run to its end.
    pub fn finish(mut self) -> Result<Status> {
        self.flush()?;
        Ok(self.status)
    }
}
