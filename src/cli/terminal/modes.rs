//! The terminal driver's settings, which rule whenever rustyline is not reading.
//!
//! Echo is off for the whole session. Otherwise the driver would show a gesture
//! that is typed in the moment between two prompts.

#[cfg(unix)]
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

pub const CTRL_C: u8 = 3;

/// A change to the settings. Dropping it puts back what was there before.
pub struct Modes {
    #[cfg(unix)]
    before: Option<Termios>,
}

#[cfg(unix)]
impl Modes {
    /// Where rustyline edits, the driver must not, or it would swallow an early Ctrl-D.
    pub fn between_prompts(driver_edits: bool) -> Self {
        Self::change(|modes| {
            modes.local_modes -= LocalModes::ECHO;
            modes.local_modes.set(LocalModes::ICANON, driver_edits);
        })
    }

    /// For a line that the driver edits. Ctrl-C arrives as the last byte of a line.
    pub fn for_unedited_line(&self, is_secret: bool) -> Self {
        let had_echo =
            self.before.as_ref().is_some_and(|modes| modes.local_modes.contains(LocalModes::ECHO));
        Self::change(|modes| {
            modes.local_modes.set(LocalModes::ECHO, had_echo && !is_secret);
            // Each platform has its own code for "no key". EOL is unset, so it holds that code.
            modes.special_codes[SpecialCodeIndex::VINTR] =
                modes.special_codes[SpecialCodeIndex::VEOL];
            modes.special_codes[SpecialCodeIndex::VEOL] = CTRL_C;
        })
    }

    fn change(change: impl FnOnce(&mut Termios)) -> Self {
        let before = termios::tcgetattr(std::io::stdin()).ok();
        if let Some(mut modes) = before.clone() {
            change(&mut modes);
            apply(&modes);
        }
        Self { before }
    }
}

#[cfg(unix)]
impl Drop for Modes {
    fn drop(&mut self) {
        self.before.iter().for_each(apply);
    }
}

/// This fails only if the terminal has gone, which the next read reports.
#[cfg(unix)]
fn apply(modes: &Termios) {
    let _ = termios::tcsetattr(std::io::stdin(), OptionalActions::Now, modes);
}

/// A Windows console echoes only during a read, and rustyline does the reading.
#[cfg(not(unix))]
impl Modes {
    pub fn between_prompts(_: bool) -> Self {
        Self {}
    }

    pub fn for_unedited_line(&self, _: bool) -> Self {
        Self {}
    }
}
