//! What a program is doing, as far as Linux's /proc tells.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

/// In order of weight: a program is doing the last of what any of its threads do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// Sleeping, or waiting for something other than its user.
    Resting,
    /// Perhaps waiting for its user, as in an event loop. Without /proc, all programs are this.
    Unclear,
    Reading,
    Working,
}

pub fn activity(leader: Pid) -> Activity {
    let threads = family(leader).into_iter().flat_map(threads);
    threads.map(|thread| of_thread(&thread)).max().unwrap_or(Activity::Unclear)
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

/// How long a process has been ready to run while others had the processors.
pub fn time_kept_waiting(process: Pid) -> Duration {
    let figures = fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap_or_default();
    let nanoseconds = figures.split_whitespace().nth(1).and_then(|figure| figure.parse().ok());
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

#[cfg(not(target_os = "linux"))]
fn of_thread(_: &Path) -> Activity {
    Activity::Unclear
}

#[cfg(target_os = "linux")]
fn of_thread(thread: &Path) -> Activity {
    use nix::libc::{self, c_long};

    // The file holds `running`, or the number of a system call and then its arguments in hex.
    let Ok(state) = fs::read_to_string(thread.join("syscall")) else {
        return Activity::Unclear;
    };
    let mut fields = state.split_whitespace();
    let Some(call) = fields.next().and_then(|call| call.parse::<c_long>().ok()) else {
        return Activity::Working;
    };
    let first_argument = fields.next().and_then(|hex| u64::from_str_radix(hex.get(2..)?, 16).ok());
    let is_terminal = |descriptor| {
        let target = fs::read_link(thread.join(format!("fd/{descriptor}")));
        target.is_ok_and(|path| path.starts_with("/dev/pts") || path == Path::new("/dev/tty"))
    };
    match (call, first_argument) {
        (libc::SYS_read | libc::SYS_readv, Some(descriptor)) if is_terminal(descriptor) => {
            Activity::Reading
        }
        // `select` is told how many descriptors to watch: none to sleep, one for stdin alone.
        (libc::SYS_pselect6, Some(0)) => Activity::Resting,
        (libc::SYS_pselect6, Some(1)) => Activity::Reading,
        (libc::SYS_pselect6 | libc::SYS_ppoll | libc::SYS_epoll_pwait, _) => Activity::Unclear,
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_select | libc::SYS_poll | libc::SYS_epoll_wait, _) => Activity::Unclear,
        _ => Activity::Resting,
    }
}
