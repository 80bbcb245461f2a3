//! Why a program has no more to say, in words that name the cause.

use std::time::Duration;

use nix::sys::signal::Signal;
use rustix::process::WaitIdStatus;

use super::confine::{DISK_MIB, FAILED};
use crate::text::{plain, shorten};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// It ended of its own accord. A beginner's `main` may return any status.
    #[error("it ended with status {0}")]
    Exited(i32),
    #[error("it crashed: {0}")]
    Crashed(String),
    #[error("no answer in {} s", .0.as_secs_f64())]
    Silent(Duration),
    #[error("it was still not done after {} s", .0.as_secs_f64())]
    Slow(Duration),
    #[error("it flooded the terminal with output")]
    Flooded,
    #[error("it wrote more than its {DISK_MIB} MiB of files")]
    FilledDisk,
    #[error("it started more than {0} processes")]
    Multiplied(usize),
    #[error("it could not be reached: {0}")]
    Unreachable(String),
}

impl Halt {
    pub(super) fn of_exit(status: &WaitIdStatus, last_words: &[u8]) -> Self {
        if let Some(signal) = status.terminating_signal() {
            if signal == Signal::SIGSYS as i32 {
                return Self::Unreachable("a 32-bit program cannot be confined".to_owned());
            }
            return Self::Crashed(signal_name(signal));
        }
        let (code, last_words) = (status.exit_status().unwrap_or_default(), plain(last_words));
        if let Some(cause) = last_words.strip_prefix(FAILED) {
            return Self::Unreachable(shorten(cause.trim(), 200));
        }
        match exception(&last_words) {
            Some(line) if code != 0 => Self::Crashed(shorten(&line, 200)),
            _ => Self::Exited(code),
        }
    }

    /// Whether it crashed for want of something that the student's own machine may have had: a
    /// module, a display, or whatever the system refused it.
    pub fn may_lie_with_the_machine(&self) -> bool {
        let want = pattern!(
            r"ModuleNotFoundError|ImportError|TclError|\[Errno |java\.(?:io|nio|net|awt)\.|\bjavax\."
        );
        matches!(self, Self::Crashed(cause) if want.is_match(cause))
    }
}

fn signal_name(number: i32) -> String {
    match Signal::try_from(number) {
        Ok(Signal::SIGSEGV) => "segmentation fault".to_owned(),
        Ok(Signal::SIGFPE) => "division by zero".to_owned(),
        Ok(Signal::SIGABRT) => "aborted".to_owned(),
        Ok(signal) => format!("killed by {signal}"),
        Err(_) => format!("killed by signal {number}"),
    }
}

/// Python names an exception after its trace, and Java before.
fn exception(output: &str) -> Option<String> {
    let line = if output.contains("  File \"") {
        output.lines().rfind(|line| !line.trim().is_empty())?
    } else {
        output[output.find("Exception in thread")?..].lines().next()?
    };
    Some(line.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_is_named_by_its_telling_line() {
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 3\n";
        assert_eq!(exception(python).unwrap(), "KeyError: 3");
        let java = "Take: Exception in thread \"main\" java.lang.Error\n\tat Nim.main\n";
        assert_eq!(exception(java).unwrap(), "Exception in thread \"main\" java.lang.Error");
        assert_eq!(exception("Error: goodbye\n"), None);
    }
}
