//! The terminal driver's settings, which rule whenever rustyline is not reading.

#[cfg(unix)]
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

pub const CTRL_C: u8 = 3;

/// The settings as they were found. Dropping this puts them back.
pub struct Modes {
    #[cfg(unix)]
    found: Option<Termios>,
}

#[cfg(unix)]
impl Modes {
    pub fn new() -> Self {
        Self { found: termios::tcgetattr(std::io::stdin()).ok() }
    }

    pub fn set_echo(&self, on: bool) {
        self.change(|modes| {
            if !on {
                modes.local_modes -= LocalModes::ECHO;
            }
        });
    }

    /// Until the result is dropped, Ctrl-C arrives as the last byte of a line.
    pub fn ctrl_c_ends_line() -> Self {
        let before = Self::new();
        before.change(|modes| {
            // Each platform has its own code for "no key". EOL is unset, so it holds that code.
            modes.special_codes[SpecialCodeIndex::VINTR] =
                modes.special_codes[SpecialCodeIndex::VEOL];
            modes.special_codes[SpecialCodeIndex::VEOL] = CTRL_C;
        });
        before
    }

    /// Applies the settings that were found, with a change.
    fn change(&self, change: impl FnOnce(&mut Termios)) {
        if let Some(mut modes) = self.found.clone() {
            change(&mut modes);
            // It fails only if the terminal has gone, which the next read reports.
            let _ = termios::tcsetattr(std::io::stdin(), OptionalActions::Now, &modes);
        }
    }
}

#[cfg(unix)]
impl Drop for Modes {
    fn drop(&mut self) {
        self.change(|_| {});
    }
}

/// A Windows console echoes only during a read, and rustyline does the reading.
#[cfg(not(unix))]
impl Modes {
    pub fn new() -> Self {
        Self {}
    }

    pub fn set_echo(&self, _: bool) {}

    pub fn ctrl_c_ends_line() -> Self {
        Self {}
    }
}
