//! Keeps a program away from the marker's files, processes, environment and network.
//!
//! parlor starts itself again under the name `parlor-confined`. That process gives up its rights
//! and then becomes the program. Doing so between `fork` and `exec` would need `unsafe`.

#[cfg(target_os = "linux")]
mod linux;

use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, ioctl_tiocsctty, setrlimit, setsid};

use super::tool::Tool;

/// A JVM with a heap of 256 MiB needs about half of this.
const MEMORY_MIB: u64 = 1024;
/// For one file. [`super::process`] watches the sum of them.
pub const DISK_MIB: u64 = 64;

const NAME: &str = "parlor-confined";
/// How the line begins that says why a program could not be started.
pub const FAILED: &str = "parlor-confined: ";

pub struct Confined<'a> {
    pub tool: &'a Tool,
    /// The one folder that it may write in.
    pub home: &'a Path,
    /// The one folder that it may read, beyond that, the system and its tool's installation.
    pub readable: &'a Path,
}

impl Confined<'_> {
    /// The tool with a minimal environment, ready for its arguments. Its stdout must be a terminal.
    pub fn command(&self) -> io::Result<Command> {
        let own = self.tool.path.parent().unwrap_or(Path::new("/bin"));
        let folders =
            [own].into_iter().chain(["/usr/local/bin", "/usr/bin", "/bin"].map(Path::new));
        // Linux's name for it holds even if parlor is installed anew while it runs.
        let is_linux = cfg!(target_os = "linux");
        let parlor = if is_linux { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(parlor);
        command.arg0(NAME).arg(self.home).arg(self.readable).args(&self.tool.installation);
        command.arg("--").arg(&self.tool.path);
        command.current_dir(self.home).env_clear().env("LANG", "C.UTF-8");
        command.env("HOME", self.home).env("TMPDIR", self.home);
        command.env("PATH", std::env::join_paths(folders).unwrap_or_default());
        Ok(command)
    }
}

/// Starts what [`Confined::command`] gave.
#[cfg(target_os = "linux")]
pub use linux::spawn;

#[cfg(not(target_os = "linux"))]
pub fn spawn(mut command: Command) -> io::Result<std::process::Child> {
    command.spawn()
}

/// Never returns in a process that [`Confined::command`] started.
pub fn confine_if_asked() {
    let mut arguments = std::env::args_os();
    if arguments.next().is_some_and(|name| name == NAME) {
        let Err(error) = become_program(arguments);
        eprintln!("{FAILED}{error}");
        std::process::exit(126);
    }
}

fn become_program(mut arguments: impl Iterator<Item = OsString>) -> io::Result<Infallible> {
    let home = PathBuf::from(arguments.next().unwrap_or_default());
    let readable: Vec<_> =
        arguments.by_ref().take_while(|it| it != "--").map(PathBuf::from).collect();
    setsid()?;
    ioctl_tiocsctty(io::stdout())?;
    let caps = [(Resource::Core, 0), (Resource::Data, MEMORY_MIB), (Resource::Fsize, DISK_MIB)];
    for (resource, mebibytes) in caps {
        let most = getrlimit(resource).maximum.unwrap_or(u64::MAX).min(mebibytes << 20);
        // macOS refuses the cap on memory.
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
    #[cfg(target_os = "linux")]
    linux::give_up_rights(&home, &readable)?;
    #[cfg(not(target_os = "linux"))]
    drop((home, readable));
    Err(Command::new(arguments.next().unwrap_or_default()).args(arguments).exec())
}

/// What programs can do here that they should not, as a sentence.
pub fn gap_in_confinement() -> Option<&'static str> {
    #[cfg(target_os = "linux")]
    return linux::gap();
    #[cfg(not(target_os = "linux"))]
    Some(
        "programs can be confined only on Linux. Each runs in a scratch folder, but can reach your \
         files, your processes and the network",
    )
}
