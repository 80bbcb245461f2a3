//! The compilers and interpreters on this machine, and the folders that each needs to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde::Deserialize;

use super::leftovers::leftovers;
use super::unfit::Unfit;

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    pub installation: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct Python {
    executable: PathBuf,
    prefixes: Vec<PathBuf>,
    /// Where `pip install --user` puts things.
    pub user_base: PathBuf,
    user_site: PathBuf,
    standard_modules: Vec<String>,
}

impl Tool {
    pub fn find(name: &str) -> Result<Self, Unfit> {
        let path = which::which(name).map_err(|_| Unfit::NotInstalled(name.to_owned()))?;
        let path = std::path::absolute(path)?;
        let real = path.canonicalize()?;
        let prefix = real.ancestors().nth(2).unwrap_or(&real);
        Ok(Self { installation: [parts_of(prefix), vec![real.clone()]].concat(), path })
    }

    /// One of the JDK's tools. What is on the PATH may be a version manager's script.
    pub fn of_java(name: &str) -> Result<Self, Unfit> {
        static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
            let settings = ask("java", &["-XshowSettings:properties", "-version"])?;
            let home =
                settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
            // JDK 8 names the runtime inside it.
            Some(home.strip_suffix("/jre").unwrap_or(home).into())
        });
        let path = HOME.as_ref().map(|home| home.join("bin").join(name));
        match (path.filter(|path| path.exists()), &*HOME) {
            (Some(path), Some(home)) => Ok(Self { path, installation: parts_of(home) }),
            _ => Err(Unfit::NotInstalled(name.to_owned())),
        }
    }
}

/// `python3` is often a version manager's script, which is slow to start and cannot run confined.
/// So it is asked once which interpreter it stands for.
pub fn python() -> Result<&'static Python, Unfit> {
    static PYTHON: LazyLock<Option<Python>> = LazyLock::new(|| {
        let answer = ask("python3", &["-I", "-c", include_str!("support/describe.py")])?;
        serde_json::from_str(answer.lines().next()?).ok()
    });
    PYTHON.as_ref().ok_or_else(|| Unfit::NotInstalled("python3".to_owned()))
}

impl Python {
    pub fn tool(&self) -> Tool {
        let parts = self.prefixes.iter().flat_map(|prefix| parts_of(prefix));
        let installation = parts.chain([self.user_site.clone(), self.executable.clone()]).collect();
        Tool { path: self.executable.clone(), installation }
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.standard_modules.iter().any(|module| module == name)
    }
}

/// Not the whole prefix, which may be somebody's home or the folder that they mark in.
fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 8] =
        ["bin", "lib", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"];
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    let is_part = |name: &str| PARTS.contains(&name) || name.contains("-linux-");
    entries.filter(|it| is_part(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

/// All that one of the machine's own tools prints.
fn ask(tool: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(tool);
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = {
        // As in `Terminal::start`, no terminal that another thread is opening may leak into it.
        let _lock = leftovers();
        command.spawn().ok()?
    };
    let output = child.wait_with_output().ok()?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}
