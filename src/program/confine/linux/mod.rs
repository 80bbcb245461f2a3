//! Landlock guards files, a filter of system calls guards the rest, and root loses its powers.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{Sender, channel};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{getpid, set_child_subreaper};
use rustix::thread::{
    CapabilitySet, CapabilitySets, SecureComputingMode, secure_computing_mode, set_capabilities,
    set_no_new_privs,
};

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod system_calls;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system_calls {
    pub fn ignore_the_rest() -> std::io::Result<()> {
        Ok(())
    }

    pub fn allow_only_the_listed() -> std::io::Result<()> {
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

/// A long filter takes the kernel a millisecond to set up, and nothing to inherit. So one thread
/// takes it on for good, and starts every program.
static STARTER: LazyLock<Starter> = LazyLock::new(|| {
    let ((orders, inbox), (verdict, is_filtered)) = (channel::<Order>(), channel());
    std::thread::spawn(move || {
        let _ = verdict.send(system_calls::allow_only_the_listed().is_ok());
        for (mut command, answer) in inbox {
            let _ = answer.send(command.spawn());
        }
    });
    Starter { orders, is_filtered: is_filtered.recv() == Ok(true) }
});

struct Starter {
    orders: Sender<Order>,
    is_filtered: bool,
}

type Order = (Command, Sender<io::Result<Child>>);

pub fn spawn(command: Command) -> io::Result<Child> {
    let (answer, child) = channel();
    STARTER.orders.send((command, answer)).map_err(io::Error::other)?;
    child.recv().map_err(io::Error::other)?
}

pub fn give_up_rights(home: &Path, readable: &[PathBuf]) -> io::Result<()> {
    // Orphans stay the program's own children, so that they are counted.
    set_child_subreaper(Some(getpid()))?;
    // Without this, root would get its capabilities back at `exec`.
    set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    guard_files(home, readable).map_err(io::Error::other)?;
    match system_calls::ignore_the_rest() {
        // No filter at all can be set here, of which the marker has been warned.
        Err(_) if secure_computing_mode() != Ok(SecureComputingMode::Filter) => Ok(()),
        result => result.map_err(io::Error::other),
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
    match (guards_files, STARTER.is_filtered) {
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
