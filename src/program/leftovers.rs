//! The processes and scratch folders that must not outlive parlor.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tempfile::TempDir;

use super::activity::family;

pub struct Leftovers {
    pub leaders: Vec<Pid>,
    folders: BTreeSet<PathBuf>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { leaders: Vec::new(), folders: BTreeSet::new() });

pub fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For when a signal is about to end parlor, and no destructor will run.
pub fn end_everything() {
    let leftovers = leftovers();
    leftovers.leaders.iter().copied().for_each(kill_family);
    leftovers.folders.iter().for_each(|folder| remove(folder));
    // The lock is never released, so nothing more can start.
    std::mem::forget(leftovers);
}

/// Kills a process group, and those of its leader's descendants that have left it.
pub fn kill_family(leader: Pid) {
    let family = family(leader);
    let _ = kill_process_group(leader, Signal::KILL);
    for process in family {
        let _ = kill_process(process, Signal::KILL);
    }
}

/// It takes several tries, as another thread or a dying program may still be writing there.
fn remove(folder: &Path) {
    for _ in 0..5 {
        if fs::remove_dir_all(folder).is_ok() {
            return;
        }
        // A program may have made a folder that even its owner cannot enter or change.
        let mut closed = vec![folder.to_owned()];
        while let Some(folder) = closed.pop() {
            let _ = fs::set_permissions(&folder, fs::Permissions::from_mode(0o700));
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()));
            closed.extend(inner.map(|entry| entry.path()));
        }
    }
}

/// A temporary folder that goes when this is dropped, or when a signal ends parlor.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        let folder = std::path::absolute(TempDir::with_prefix("parlor-")?.keep())?;
        leftovers.folders.insert(folder.clone());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
        leftovers().folders.remove(&self.0);
    }
}
