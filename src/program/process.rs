//! One run of a program on a pseudo-terminal, where even C shows its prompts without a flush.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid};
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

use super::activity::{Activity, activity, time_kept_waiting};
use super::halt::Halt;
use super::leftovers::{kill_family, leftovers};

/// How long a program may go without printing, reading or ending.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// How long one run may keep parlor waiting in all.
const LONGEST_RUN: Duration = Duration::from_secs(60);
/// The most that a program may print in answer to one line.
const MOST_BYTES: usize = 64 << 10;

/// Where a program's stderr goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errors {
    OnScreen,
    Apart,
}

/// Dropping this ends the program and all that it started.
pub struct Process {
    child: Child,
    screen: Pty,
    /// The program's end of the terminal, which shows whether it has read what was typed.
    keyboard: OwnedFd,
    unread: Vec<u8>,
    /// The end of its stderr, if that is kept apart.
    errors: Vec<u8>,
    waited: Duration,
}

impl Process {
    pub fn start(command: Command, errors: Errors) -> io::Result<Self> {
        allow_many_files();
        // The lock also keeps a new terminal from leaking into another thread's program.
        let mut leftovers = leftovers();
        let (screen, terminal) = pty_process::blocking::open().map_err(no_terminal)?;
        screen.resize(Size::new(24, 80)).map_err(no_terminal)?;
        let keyboard = terminal.as_fd().try_clone_to_owned()?;
        let mut modes = tcgetattr(&keyboard)?;
        modes.local_modes -= LocalModes::ECHO;
        modes.output_modes -= OutputModes::OPOST;
        tcsetattr(&keyboard, OptionalActions::Now, &modes)?;
        rustix::io::ioctl_fionbio(&screen, true)?;

        let mut command = pty_process::blocking::Command::from(command).env("TERM", "xterm");
        if errors == Errors::Apart {
            command = command.stderr(Stdio::piped());
        }
        let child = command.spawn(terminal).map_err(|error| match error {
            pty_process::Error::Io(error) => error,
            error => io::Error::other(error),
        })?;
        leftovers.leaders.push(Pid::from_child(&child));
        let (unread, errors) = (Vec::new(), Vec::new());
        Ok(Self { child, screen, keyboard, unread, errors, waited: Duration::ZERO })
    }

    /// Types a line. A program that has ended or stopped reading shows that when it is next heard.
    pub fn say(&mut self, line: &str) {
        let _ = self.screen.write_all(format!("{line}\n").as_bytes());
    }

    /// Waits until the program wants input. What it printed is then [`Self::take_output`].
    pub fn await_question(&mut self) -> Result<(), Halt> {
        self.wait_until(Duration::from_micros(50), Self::wants_input)?;
        while self.receive(Duration::ZERO)? {}
        Ok(())
    }

    /// Waits for a whole line that is not blank.
    pub fn await_line(&mut self) -> Result<Vec<u8>, Halt> {
        let has_line = |process: &Self, _| process.line_end().is_some();
        let waited = self.wait_until(Duration::from_millis(10), has_line);
        // A last answer counts, even if the program has ended since.
        let end = match self.line_end() {
            Some(end) => end,
            None => waited.map(|()| 0)?,
        };
        Ok(self.unread.drain(..end).collect::<Vec<_>>().trim_ascii().to_vec())
    }

    /// Waits for the program to end, however long it is quiet.
    pub fn await_end(&mut self) -> Halt {
        loop {
            match self.wait_until(Duration::from_millis(1), |_, _| false) {
                Err(Halt::Silent(_)) | Ok(()) => {}
                Err(halt) => return halt,
            }
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.unread
    }

    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unread)
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    fn line_end(&self) -> Option<usize> {
        let start = self.unread.iter().position(|byte| !byte.is_ascii_whitespace())?;
        memchr::memchr(b'\n', &self.unread[start..]).map(|length| start + length + 1)
    }

    /// `is_done` is told how long the program has been quiet. It is asked after each
    /// `first_pause` without output, and less and less often as the quiet lasts.
    fn wait_until(
        &mut self,
        first_pause: Duration,
        is_done: impl Fn(&Self, Duration) -> bool,
    ) -> Result<(), Halt> {
        let start = Instant::now();
        let mut last_output = start;
        // A busy machine is not the program's fault.
        let mut delay_before_quiet = None;
        let result = loop {
            let quiet = last_output.elapsed();
            if is_done(self, quiet) {
                break Ok(());
            }
            if self.waited + start.elapsed() > LONGEST_RUN {
                break Err(Halt::Slow(LONGEST_RUN));
            }
            if quiet > LONGEST_SILENCE / 10 {
                let delay = time_kept_waiting(self.pid());
                let excused = delay.saturating_sub(*delay_before_quiet.get_or_insert(delay));
                if quiet > LONGEST_SILENCE + excused {
                    break Err(Halt::Silent(LONGEST_SILENCE));
                }
            }
            if self.receive((quiet / 2).clamp(first_pause, Duration::from_millis(20)))? {
                (last_output, delay_before_quiet) = (Instant::now(), None);
            } else if let Some(halt) = self.ending()? {
                break Err(halt);
            }
        };
        self.waited += start.elapsed();
        result
    }

    fn wants_input(&self, quiet: Duration) -> bool {
        // Asked in this order, a program cannot be caught in the read that was just answered.
        if is_readable(&self.keyboard) {
            return false;
        }
        match activity(self.pid()) {
            Activity::Reading => true,
            Activity::Unclear => quiet > quiet_that_means_waiting(&self.unread),
            Activity::Working | Activity::Resting => false,
        }
    }

    /// Takes in what comes within `patience`, and tells whether any of it was on the screen.
    fn receive(&mut self, patience: Duration) -> Result<bool, Halt> {
        let mut sources = vec![PollFd::new(&self.screen, PollFlags::IN)];
        if let Some(stderr) = &self.child.stderr {
            sources.push(PollFd::new(stderr, PollFlags::IN));
        }
        let _ = poll(&mut sources, Timespec::try_from(patience).ok().as_ref());
        let has_output = !sources[0].revents().is_empty();
        let has_errors = sources.get(1).is_some_and(|stderr| !stderr.revents().is_empty());

        let mut buffer = [0; 4096];
        if has_errors && let Some(stderr) = &mut self.child.stderr {
            match stderr.read(&mut buffer) {
                Ok(length @ 1..) => self.errors.extend(&buffer[..length]),
                _ => self.child.stderr = None,
            }
            self.errors.drain(..self.errors.len().saturating_sub(buffer.len()));
        }
        let length = if has_output { self.screen.read(&mut buffer).unwrap_or(0) } else { 0 };
        self.unread.extend(&buffer[..length]);
        if self.unread.len() > MOST_BYTES { Err(Halt::Flooded) } else { Ok(length > 0) }
    }

    /// The process is not reaped yet, so that its number stays its own until it is killed.
    fn ending(&mut self) -> Result<Option<Halt>, Halt> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(self.pid()), options);
        let Some(status) = status.map_err(|error| Halt::Unreachable(error.to_string()))? else {
            return Ok(None);
        };
        kill_family(self.pid());
        // A pipe holds at most 16 reads, and a terminal fewer.
        for _ in 0..=16 {
            self.receive(Duration::ZERO)?;
        }
        let last_words = if self.errors.is_empty() { &self.unread } else { &self.errors };
        Ok(Some(Halt::of_exit(&status, last_words)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill_family(self.pid());
        leftovers().leaders.retain(|&leader| leader != self.pid());
        let _ = self.child.wait();
    }
}

/// Each run holds two or three, and a shell may allow as few as 256 until asked for more.
fn allow_many_files() {
    const ENOUGH: u64 = 4096;
    let limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < ENOUGH) {
        let current = Some(limit.maximum.map_or(ENOUGH, |maximum| maximum.min(ENOUGH)));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    }
}

fn no_terminal(error: pty_process::Error) -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, format!("there is no pseudo-terminal: {error}"))
}

fn is_readable(source: &OwnedFd) -> bool {
    let mut sources = [PollFd::new(source, PollFlags::IN)];
    let _ = poll(&mut sources, Some(&Timespec::default()));
    sources[0].revents().contains(PollFlags::IN)
}

/// Where the system does not tell, the look of the output says how long a pause may be a sleep.
fn quiet_that_means_waiting(output: &[u8]) -> Duration {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(output)).to_string();
    Duration::from_millis(match text.trim_end().chars().last() {
        Some(':' | '?' | '>') => 60,
        Some('.' | '…' | '!') | None => 2200,
        Some(_) if text.ends_with('\n') => 1200,
        Some(_) => 300,
    })
}
