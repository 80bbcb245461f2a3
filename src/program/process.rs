//! One run of a program: typing to it, and hearing it within limits.

use std::time::{Duration, Instant};

use rustix::process::{WaitId, WaitIdOptions, waitid};
use walkdir::WalkDir;

use super::activity::{Activity, Probe, family};
use super::confine::DISK_MIB;
use super::halt::Halt;
use super::leftovers::{Scratch, kill_family};
use super::stopwatch::Stopwatch;
use super::terminal::Terminal;
use crate::text::plain;

/// One run may take this many times the timeout in all.
const TIMEOUTS_IN_A_RUN: u32 = 12;
/// The most that a program may print in answer to one line.
const MOST_BYTES: usize = 64 << 10;
const MOST_PROCESSES: usize = 64;
const MOST_FILES: usize = 10_000;

/// Dropping this ends the program and all that it started.
pub struct Process {
    terminal: Terminal,
    probe: Probe,
    unread: Vec<u8>,
    timeout: Duration,
    stopwatch: Stopwatch,
    /// The stopwatch's last reading.
    time_used: Duration,
    /// It is removed after the program has been ended, as fields are dropped in order.
    folder: Option<Scratch>,
}

impl Process {
    /// `folder` is its own, if it has one.
    pub(super) fn new(terminal: Terminal, timeout: Duration, folder: Option<Scratch>) -> Self {
        let (probe, stopwatch) = (Probe::new(terminal.leader()), Stopwatch::default());
        let (unread, time_used) = (Vec::new(), Duration::ZERO);
        Self { terminal, probe, unread, timeout, stopwatch, time_used, folder }
    }

    /// Types a line. A program that has ended or stopped reading shows that when it is next heard.
    pub fn say(&mut self, line: &str) {
        if !self.terminal.takes_single_keys() || line.is_empty() {
            return self.terminal.send(format!("{line}\n").as_bytes());
        }
        // A line editor takes single keys too, but does no more than echo them until Enter.
        let (first, rest) = line.split_at(line.ceil_char_boundary(1));
        self.terminal.send(first.as_bytes());
        if self.await_question().is_ok() && self.terminal.takes_single_keys() {
            let echo = plain(&self.unread);
            if !echo.contains('\n') && (echo.len() <= 1 || echo.ends_with(first)) {
                self.terminal.send(format!("{rest}\n").as_bytes());
            }
        }
    }

    /// Presses Ctrl-D.
    pub fn end_input(&mut self) {
        self.terminal.send(b"\x04");
    }

    /// Waits until the program wants input. What it printed is then [`Self::take_output`].
    pub fn await_question(&mut self) -> Result<(), Halt> {
        self.wait_until(|process, quiet| match process.activity() {
            // Having taken a line, it may be held up for a moment inside the same read.
            Activity::Reading => !process.unread.is_empty() || quiet > Duration::from_millis(2),
            Activity::Unclear => quiet > quiet_that_means_waiting(&process.unread),
            Activity::Working | Activity::Resting => false,
        })
    }

    /// Waits for a whole line, and then until the program wants input. Where the system does not
    /// tell that, `pause` of quiet will do, and the result is `false`.
    pub fn await_lines(&mut self, pause: Duration) -> Result<bool, Halt> {
        let mut activity = Activity::Working;
        self.wait_until(|process, quiet| {
            if process.unread.trim_ascii_start().contains(&b'\n') {
                activity = process.probe.activity();
            }
            activity == Activity::Reading || (activity == Activity::Unclear && quiet >= pause)
        })?;
        Ok(activity == Activity::Reading)
    }

    pub fn await_end(&mut self) -> Halt {
        self.wait_until(|_, _| false).expect_err("only a halt ends this wait")
    }

    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unread)
    }

    pub(super) fn errors(&self) -> &[u8] {
        self.terminal.errors()
    }

    /// Like [`Self::take_output`], but it leaves an unfinished line.
    pub fn take_lines(&mut self) -> Vec<u8> {
        let end = memchr::memrchr(b'\n', &self.unread).map_or(0, |at| at + 1);
        self.unread.drain(..end).collect()
    }

    fn activity(&self) -> Activity {
        // Asked in this order, a program cannot be caught in the read that was just answered.
        if self.terminal.has_unread_input() { Activity::Working } else { self.probe.activity() }
    }

    /// `is_done` is told how long the program has been quiet. It is asked less and less often as
    /// the quiet lasts.
    fn wait_until(&mut self, mut is_done: impl FnMut(&Self, Duration) -> bool) -> Result<(), Halt> {
        let (mut last_output, mut last_look) = (Instant::now(), Instant::now());
        let mut time_at_last_output = self.time_used;
        loop {
            let quiet = last_output.elapsed();
            if is_done(self, quiet) {
                while self.receive(Duration::ZERO)? {}
                return Ok(());
            }
            // Output ends a wait by itself. Only starting to read has to be looked for.
            let least = Duration::from_micros(if self.unread.is_empty() { 2000 } else { 30 });
            let has_output = self.receive((quiet / 2).clamp(least, Duration::from_millis(20)))?;
            let now = Instant::now();
            self.count_time(now - std::mem::replace(&mut last_look, now))?;
            if has_output {
                (last_output, time_at_last_output) = (now, self.time_used);
            } else if let Some(halt) = self.ending()? {
                return Err(halt);
            } else if quiet.min(self.time_used - time_at_last_output) > self.timeout {
                return Err(Halt::Silent(self.timeout));
            }
        }
    }

    fn receive(&mut self, patience: Duration) -> Result<bool, Halt> {
        let has_output = self.terminal.receive(patience, &mut self.unread);
        if self.unread.len() > MOST_BYTES { Err(Halt::Flooded) } else { Ok(has_output) }
    }

    /// At each new reading of the stopwatch, the limits that are slow to check are checked too.
    fn count_time(&mut self, waited: Duration) -> Result<(), Halt> {
        let time_used = self.stopwatch.add(waited, self.terminal.leader());
        if std::mem::replace(&mut self.time_used, time_used) == time_used {
            Ok(())
        } else if time_used > self.timeout * TIMEOUTS_IN_A_RUN {
            Err(Halt::Slow(self.timeout * TIMEOUTS_IN_A_RUN))
        } else if family(self.terminal.leader()).len() > MOST_PROCESSES {
            Err(Halt::Multiplied(MOST_PROCESSES))
        } else if self.has_filled_its_folder() {
            Err(Halt::FilledDisk)
        } else {
            Ok(())
        }
    }

    fn has_filled_its_folder(&self) -> bool {
        let entries = self.folder.iter().flat_map(|folder| WalkDir::new(folder.path())).flatten();
        let sizes: Vec<_> =
            entries.take(MOST_FILES).flat_map(|it| it.metadata()).map(|it| it.len()).collect();
        sizes.len() == MOST_FILES || sizes.iter().sum::<u64>() >= DISK_MIB << 20
    }

    /// The process is not reaped yet, so that its number stays its own until it is killed.
    fn ending(&mut self) -> Result<Option<Halt>, Halt> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(self.terminal.leader()), options);
        let Some(status) = status.map_err(|error| Halt::Unreachable(error.to_string()))? else {
            return Ok(None);
        };
        kill_family(self.terminal.leader());
        // A pipe holds at most 16 reads, and a terminal fewer.
        for _ in 0..=16 {
            self.receive(Duration::ZERO)?;
        }
        if status.exit_status() != Some(0) && self.has_filled_its_folder() {
            return Ok(Some(Halt::FilledDisk));
        }
        let errors = self.terminal.errors();
        Ok(Some(Halt::of_exit(&status, if errors.is_empty() { &self.unread } else { errors })))
    }
}

/// Where the system does not tell, the look of the output says how long a pause may be a sleep.
fn quiet_that_means_waiting(output: &[u8]) -> Duration {
    let text = plain(output);
    Duration::from_millis(match text.trim_end().chars().last() {
        Some(':' | '?' | '>') => 60,
        Some('.' | '…' | '!') | None => 2200,
        Some(_) if text.ends_with('\n') => 1200,
        Some(_) => 100,
    })
}
