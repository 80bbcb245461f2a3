//! A real pseudo-terminal to run the binary on.

use std::io::Write;
use std::time::{Duration, Instant};

use rexpect::session::{PtySession, spawn_command};
use rustix::termios::{LocalModes, tcgetattr};

use crate::harness::{Desk, PATIENCE, inputs};

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

/// The three kinds of terminal that a secret must be safe on.
pub const TERMINALS: [&str; 3] = ["TERM=xterm", "TERM=xterm NO_COLOR=1", "TERM=dumb"];

pub struct Terminal(pub PtySession);

impl Terminal {
    /// Starts a shell command that runs parlor, with echo on as a real terminal has it.
    pub fn spawn(desk: &Desk, command: &str) -> Self {
        let mut sh = desk.command("sh");
        sh.args(["-c", &format!("stty echo; {command}")]).env("TERM", "xterm");
        Self(spawn_command(sh, Some(PATIENCE.as_millis() as u64)).unwrap())
    }

    pub fn open(desk: &Desk, environment: &str) -> Self {
        let mut terminal = Self::spawn(desk, &format!("exec env {environment} parlor"));
        terminal.wait_for("parlor> ");
        terminal
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.press_bytes(keys.as_bytes())
    }

    pub fn press_bytes(&mut self, keys: &[u8]) -> &mut Self {
        self.0.process().get_file_handle().unwrap().write_all(keys).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for_no_echo(&self) {
        let (terminal, start) = (self.0.process().get_file_handle().unwrap(), Instant::now());
        while tcgetattr(&terminal).unwrap().local_modes.contains(LocalModes::ECHO) {
            assert!(start.elapsed() < PATIENCE, "echo stayed on");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Returns what was drawn before `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Waits for an answer, and then for the prompt after it.
    #[track_caller]
    pub fn wait_past(&mut self, text: &str) -> String {
        self.wait_for(text) + &self.wait_for("> ")
    }

    pub fn leave(&mut self, keys: &str) -> String {
        self.press(keys).0.exp_eof().unwrap()
    }
}

pub fn lines_run(desk: &Desk) -> Vec<String> {
    inputs(&desk.json(&desk.recorded()[0])).into_iter().map(str::to_owned).collect()
}

pub fn history(desk: &Desk) -> Vec<String> {
    desk.read("home/history").lines().skip(1).map(str::to_owned).collect()
}
