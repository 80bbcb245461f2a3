//! A program on a pseudo-terminal, where even C shows its prompts without a flush.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Pid;
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

use super::confine;
use super::leftovers::{kill_family, leftovers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wiring {
    /// As for a person: the terminal is stdin, stdout and stderr.
    Terminal,
    /// For a protocol: only stdout is the terminal. Pipes are quicker, and keep stderr apart.
    OutputOnly,
}

#[derive(Clone, Copy)]
pub enum Rights {
    /// The command is the user's own.
    Users,
    /// The command is from [`confine`], and takes over its terminal by itself.
    Confined,
}

/// The fields are dropped in this order: the program is killed, the terminal is closed, and only
/// then is the program waited for. With the terminal open, macOS can wait for ever.
pub struct Terminal {
    leader: Killed,
    screen: Pty,
    /// Where typing goes.
    keyboard: File,
    /// The program's end of that, which shows whether it has read what was typed.
    input: OwnedFd,
    /// Keeps the screen readable after the program has ended.
    _program_side: OwnedFd,
    child: Reaped,
    wiring: Wiring,
    /// The start and the end of its stderr, if that is kept apart.
    errors: Vec<u8>,
}

struct Killed(Pid);
struct Reaped(Child);

impl Terminal {
    pub fn start(mut command: Command, wiring: Wiring, rights: Rights) -> io::Result<Self> {
        // The lock also keeps a new terminal from leaking into another thread's program.
        let mut leftovers = leftovers();
        let (screen, terminal) = open()?;
        let program_side = terminal.as_fd().try_clone_to_owned()?;
        let (input, keyboard, errors) = match wiring {
            Wiring::Terminal => {
                let keyboard = screen.as_fd().try_clone_to_owned()?;
                (program_side.try_clone()?, keyboard, program_side.try_clone()?.into())
            }
            Wiring::OutputOnly => {
                let (input, keyboard) = io::pipe()?;
                (input.into(), keyboard.into(), Stdio::piped())
            }
        };
        rustix::io::ioctl_fionbio(&keyboard, true)?;
        command.env("TERM", "xterm");
        let child = match rights {
            Rights::Confined => {
                command.stdin(input.try_clone()?).stdout(program_side.try_clone()?).stderr(errors);
                confine::spawn(command)?
            }
            Rights::Users => {
                let command = pty_process::blocking::Command::from(command);
                command
                    .stdin(input.try_clone()?)
                    .stderr(errors)
                    .spawn(terminal)
                    .map_err(io_error)?
            }
        };
        leftovers.leaders.push(Pid::from_child(&child));
        Ok(Self {
            leader: Killed(Pid::from_child(&child)),
            screen,
            keyboard: keyboard.into(),
            input,
            _program_side: program_side,
            child: Reaped(child),
            wiring,
            errors: Vec::new(),
        })
    }

    pub fn leader(&self) -> Pid {
        self.leader.0
    }

    pub fn errors(&self) -> &[u8] {
        &self.errors
    }

    pub fn send(&mut self, bytes: &[u8]) {
        let _ = self.keyboard.write_all(bytes);
    }

    pub fn takes_single_keys(&self) -> bool {
        let is_raw =
            |modes: rustix::termios::Termios| !modes.local_modes.contains(LocalModes::ICANON);
        self.wiring == Wiring::Terminal && tcgetattr(&self.input).is_ok_and(is_raw)
    }

    pub fn has_unread_input(&self) -> bool {
        let mut sources = [PollFd::new(&self.input, PollFlags::IN)];
        let _ = poll(&mut sources, Some(&Timespec::default()));
        sources[0].revents().contains(PollFlags::IN)
    }

    /// Adds to `output` what comes on the screen within `patience`, and tells whether any did.
    pub fn receive(&mut self, patience: Duration, output: &mut Vec<u8>) -> bool {
        let mut sources = vec![PollFd::new(&self.screen, PollFlags::IN)];
        if let Some(stderr) = &self.child.0.stderr {
            sources.push(PollFd::new(stderr, PollFlags::IN));
        }
        let _ = poll(&mut sources, Timespec::try_from(patience).ok().as_ref());
        let has_output = !sources[0].revents().is_empty();
        let has_errors = sources.get(1).is_some_and(|stderr| !stderr.revents().is_empty());

        let mut buffer = [0; 4096];
        if has_errors && let Some(stderr) = &mut self.child.0.stderr {
            match stderr.read(&mut buffer) {
                Ok(length @ 1..) => self.errors.extend(&buffer[..length]),
                _ => self.child.0.stderr = None,
            }
            // A compiler's first error comes first, and a program's exception last.
            const KEPT_AT_EACH_END: usize = 16 << 10;
            if self.errors.len() > 2 * KEPT_AT_EACH_END {
                self.errors.drain(KEPT_AT_EACH_END..self.errors.len() - KEPT_AT_EACH_END);
            }
        }
        let length = if has_output { self.screen.read(&mut buffer).unwrap_or(0) } else { 0 };
        output.extend(&buffer[..length]);
        length > 0
    }
}

impl Drop for Killed {
    fn drop(&mut self) {
        kill_family(self.0);
        leftovers().leaders.retain(|&leader| leader != self.0);
    }
}

impl Drop for Reaped {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// A terminal that neither echoes what is typed nor changes what is printed.
fn open() -> io::Result<(Pty, Pts)> {
    let no_terminal = |error| io::Error::other(format!("there is no pseudo-terminal: {error}"));
    let (screen, terminal) = pty_process::blocking::open().map_err(no_terminal)?;
    screen.resize(Size::new(24, 80)).map_err(no_terminal)?;
    let mut modes = tcgetattr(&terminal)?;
    modes.local_modes -= LocalModes::ECHO;
    modes.output_modes -= OutputModes::OPOST;
    tcsetattr(&terminal, OptionalActions::Now, &modes)?;
    rustix::io::ioctl_fionbio(&screen, true)?;
    Ok((screen, terminal))
}

fn io_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        error => io::Error::other(error),
    }
}
