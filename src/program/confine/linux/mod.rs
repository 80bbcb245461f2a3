//! Landlock guards files, a filter of system calls guards the rest, and root loses its powers.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{getpid, set_child_subreaper};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod system_calls;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system_calls {
    pub fn filter() -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}

/// An older kernel enforces as much of this as it knows.
const NEWEST: ABI = ABI::V10;
/// Not all of /proc, which has other processes' command lines.
const SYSTEM: [&str; 15] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/sys",
    "/nix/store",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/dev/random",
    "/dev/urandom",
];
/// /dev/stdout leads to the program's terminal. So do /dev/stdin and /dev/stderr, or else to pipes,
/// which Landlock leaves alone.
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/tty", "/dev/stdout"];

pub fn give_up_rights(home: &Path, readable: &[PathBuf]) -> io::Result<()> {
    // Orphans stay the program's own children, so that they are counted.
    set_child_subreaper(Some(getpid()))?;
    // Without this, root would get its capabilities back at `exec`.
    set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    guard_files(home, readable).map_err(io::Error::other)?;
    match system_calls::filter() {
        // The marker has been warned of this.
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        result => result,
    }
}

fn guard_files(home: &Path, readable: &[PathBuf]) -> Result<(), RulesetError> {
    let (read, all) = (AccessFs::from_read(NEWEST), AccessFs::from_all(NEWEST));
    Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(DEVICES, all))?
        .add_rules(path_beneath_rules([home], all))?
        .restrict_self()
        .map(drop)
}

pub fn gap() -> Option<&'static str> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let guards_files = strict.handle_access(AccessFs::from_all(ABI::V1)).is_ok();
    // A filter binds only the thread that takes it on.
    let filters = std::thread::spawn(system_calls::filter).join().is_ok_and(|it| it.is_ok());
    match (guards_files, filters) {
        (true, true) => None,
        (true, false) => Some(
            "system calls cannot be filtered here, so programs can reach your processes and the \
             network, and change your files' permissions",
        ),
        (false, _) => Some(
            "programs cannot be confined here, as that needs Linux's Landlock. Each runs in a \
             scratch folder, but can reach your files",
        ),
    }
}
