//! What a program is doing, as far as Linux's /proc tells.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

/// In order of weight: a program is doing the last of what any of its threads do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// Sleeping, or waiting for something other than its user.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Resting,
    /// Perhaps waiting for its user, as in an event loop. Without /proc, all programs are this.
    Unclear,
    Working,
    Reading,
}

/// The time of all of a program's threads together.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub running: Duration,
    /// Ready to run while others had the processors.
    pub kept_waiting: Duration,
}

pub struct Probe {
    leader: Pid,
    /// The first thread's state, kept open because it usually settles the matter.
    state: Option<File>,
    /// What /proc calls the program's standard input.
    input: Option<PathBuf>,
}

impl Probe {
    pub fn new(leader: Pid) -> Self {
        let state = File::open(format!("/proc/{leader}/syscall")).ok();
        Self { leader, state, input: fs::read_link(format!("/proc/{leader}/fd/0")).ok() }
    }

    pub fn activity(&self) -> Activity {
        let mut buffer = [0; 160];
        let length = self.state.as_ref().and_then(|file| file.read_at(&mut buffer, 0).ok());
        let state = str::from_utf8(&buffer[..length.unwrap_or(0)]).unwrap_or_default();
        if let it @ (Activity::Reading | Activity::Working) = of_thread(state, |input| input == 0) {
            return it;
        }
        let threads = family(self.leader).into_iter().flat_map(threads);
        let mut most = None;
        for thread in threads {
            most = most.max(Some(self.of_thread_at(&thread)));
            if most == Some(Activity::Reading) {
                break;
            }
        }
        most.unwrap_or(Activity::Unclear)
    }

    fn of_thread_at(&self, thread: &Path) -> Activity {
        let is_input = |descriptor| {
            let target = fs::read_link(thread.join(format!("fd/{descriptor}"))).ok();
            target.is_some() && (target == self.input || target == Some("/dev/tty".into()))
        };
        of_thread(&fs::read_to_string(thread.join("syscall")).unwrap_or_default(), is_input)
    }
}

/// A process and its descendants.
pub fn family(leader: Pid) -> Vec<Pid> {
    const MOST: usize = 1000;
    let mut found = vec![leader];
    let mut next = 0;
    while next < found.len().min(MOST) {
        for thread in threads(found[next]) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            let numbers = children.split_whitespace().filter_map(|child| child.parse().ok());
            found.extend(numbers.filter_map(Pid::from_raw));
        }
        next += 1;
    }
    found
}

pub fn usage(leader: Pid) -> Usage {
    let mut usage = Usage::default();
    for thread in family(leader).into_iter().flat_map(threads) {
        let figures = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
        let mut times = figures.split_whitespace().flat_map(str::parse).map(Duration::from_nanos);
        usage.running += times.next().unwrap_or_default();
        usage.kept_waiting += times.next().unwrap_or_default();
    }
    usage
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

#[cfg(not(target_os = "linux"))]
fn of_thread(_state: &str, _is_input: impl Fn(u64) -> bool) -> Activity {
    Activity::Unclear
}

/// `state` is `running`, or the number of a system call and then its arguments in hex.
#[cfg(target_os = "linux")]
fn of_thread(state: &str, is_input: impl Fn(u64) -> bool) -> Activity {
    use nix::libc::{self, c_long};

    if state.starts_with("running") {
        return Activity::Working;
    }
    let mut fields = state.split_whitespace();
    let call = fields.next().and_then(|call| call.parse::<c_long>().ok());
    let first_argument = fields.next().and_then(|hex| u64::from_str_radix(hex.get(2..)?, 16).ok());
    match call.zip(first_argument) {
        Some((libc::SYS_read | libc::SYS_readv, from)) if is_input(from) => Activity::Reading,
        // `select` is told how many descriptors to watch: none to sleep, one for stdin alone.
        Some((libc::SYS_pselect6, 1)) => Activity::Reading,
        Some(
            (libc::SYS_pselect6, 0)
            | (libc::SYS_read | libc::SYS_write | libc::SYS_futex, _)
            | (libc::SYS_nanosleep | libc::SYS_clock_nanosleep, _)
            | (libc::SYS_wait4 | libc::SYS_waitid, _),
        ) => Activity::Resting,
        _ => Activity::Unclear,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_known_is_unclear() {
        let of = |state: &str| of_thread(state, |descriptor| descriptor == 0);
        assert_eq!(of(&format!("{} 0x0 0x7f 0x1", nix::libc::SYS_read)), Activity::Reading);
        assert_eq!(of(&format!("{} 0x5 0x7f 0x1", nix::libc::SYS_read)), Activity::Resting);
        assert_eq!(of("running\n"), Activity::Working);
        for state in ["3 0x0 0xff 0x400", "-1 0x0 0x0", ""] {
            assert_eq!(of(state), Activity::Unclear);
        }
    }
}
