//! From a hand-in's main file to the command that runs it. Whatever is compiled is compiled once.

mod c;
mod java;

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::confine::Confined;
use super::find::Main;
use super::halt::Halt;
use super::process::Process;
use super::source::{Language, Source};
use super::terminal::{Rights, Terminal, Wiring};
use super::tool::{self, Tool};
use super::unfit::Unfit;
use super::unpack::write;
use crate::text::{plain, shorten};

/// A compiler says nothing while it works, so this is how long it may take.
const BUILD_TIMEOUT: Duration = Duration::from_secs(60);

/// What is left to do for each run.
pub struct Built {
    pub tool: Tool,
    pub arguments: Vec<OsString>,
    /// A file for the interpreter, within the run's own copy of the hand-in.
    pub script: Option<PathBuf>,
    pub variables: Vec<(&'static str, PathBuf)>,
    /// The Python files that it is made of, which no compiler has read yet.
    pub python_files: Vec<PathBuf>,
}

pub struct Builder<'a> {
    /// The folder with the hand-in's files.
    pub files: &'a Path,
    pub sources: &'a [Source],
    /// The folder for what is built.
    pub out: &'a Path,
}

/// What a compiler printed, as it succeeded or failed.
type Compiled = Result<String, String>;

impl Built {
    fn new(tool: Tool, arguments: &[&str], script: Option<&Path>) -> Self {
        let arguments = arguments.iter().map(OsString::from).collect();
        let script = script.map(Path::to_owned);
        Self { tool, arguments, script, variables: Vec::new(), python_files: Vec::new() }
    }
}

impl Builder<'_> {
    pub fn build(&self, main: &Main) -> Result<Built, Unfit> {
        match main {
            Main::Source(source) => match source.language {
                Language::Python => {
                    self.python(&source.name, &source.with_those_it_uses(self.sources)[1..])
                }
                Language::C | Language::CPlusPlus | Language::Header => self.c(source),
                Language::Java => self.java(source),
            },
            Main::Script(name, words) if words[0].contains("python") => self.python(name, &[]),
            Main::Script(name, words) => {
                let options: Vec<_> = words[1..].iter().map(String::as_str).collect();
                Ok(Built::new(Tool::find(&words[0])?, &options, Some(name)))
            }
            Main::Executable(name) => {
                fs::copy(self.files.join(name), self.out.join("program"))?;
                self.executable(Vec::new())
            }
        }
    }

    /// The file `program`. `installation` is its compiler's, as its libraries may lie there.
    fn executable(&self, installation: Vec<PathBuf>) -> Result<Built, Unfit> {
        let path = self.out.join("program");
        fs::set_permissions(&path, fs::Permissions::from_mode(0o700))?;
        Ok(Built::new(Tool { path, installation }, &[], None))
    }

    fn python(&self, main: &Path, modules: &[&Source]) -> Result<Built, Unfit> {
        let python = tool::python()?;
        let mut python_files = vec![main.to_owned()];
        for module in modules {
            python_files.push(module.name.clone());
            // Python would not find `board.py.txt`.
            let name = format!("{}.py", module.stem());
            if !module.name.ends_with(&name) && !python.has_module(module.stem()) {
                self.write(&name, &module.text)?;
            }
        }
        let launcher = self.write("parlor-launch.py", include_str!("../support/launch.py"))?;
        let variables = vec![("PYTHONUSERBASE", python.user_base.clone())];
        // Python's warnings would pass for the program's own words.
        let mut built = Built::new(python.tool(), &["-B", "-S", "-Wignore"], Some(main));
        built.arguments.push(launcher.into());
        Ok(Built { variables, python_files, ..built })
    }

    pub fn check_syntax(&self, built: &Built) -> Result<(), Unfit> {
        if built.python_files.is_empty() {
            return Ok(());
        }
        let mut arguments = words(&["-I", "-S", "-c", include_str!("../support/syntax.py")]);
        arguments.extend(built.python_files.iter().map(|name| self.files.join(name).into()));
        match self.run(&built.tool, arguments)? {
            (Halt::Exited(0), _) => Ok(()),
            (Halt::Exited(2), output) => Err(Unfit::Python2(first_error(&output))),
            (_, output) => Err(refusal(output)),
        }
    }

    fn compile(&self, tool: &Tool, arguments: Vec<OsString>) -> Result<Compiled, Unfit> {
        match self.run(tool, arguments)? {
            (Halt::Exited(0), output) => Ok(Ok(output)),
            (Halt::Exited(_), output) if !output.trim().is_empty() => Ok(Err(output)),
            (halt, _) => Err(Unfit::Compile(halt.to_string())),
        }
    }

    /// A compiler is confined too, or `#include` could read out any of the marker's files.
    fn run(&self, tool: &Tool, arguments: Vec<OsString>) -> Result<(Halt, String), Unfit> {
        let confined = Confined { tool, home: self.out, readable: self.files };
        let mut command = confined.command()?;
        command.args(arguments);
        // On a terminal, a compiler would wrap and colour its messages.
        let terminal = Terminal::start(command, Wiring::OutputOnly, Rights::Confined)?;
        let mut process = Process::new(terminal, BUILD_TIMEOUT, None);
        let halt = process.await_end();
        let mut output = plain(&[&process.take_output(), process.errors()].concat());
        for folder in [self.files, &self.out.join("sources"), self.out] {
            output = output.replace(&format!("{}/", folder.display()), "");
        }
        Ok((halt, output))
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Unfit> {
        let path = self.out.join(name);
        write(&path, text.as_bytes())?;
        Ok(path)
    }
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

fn refusal(output: String) -> Unfit {
    Unfit::Compile(first_error(&output))
}

/// Not the line before it, which names the function that the error is in.
fn first_error(output: &str) -> String {
    const FROM_THE_LINKER: [&str; 3] =
        ["undefined reference", "multiple definition", "Undefined symbols"];
    let error = |line: &str| match FROM_THE_LINKER.iter().find_map(|it| line.find(it)) {
        Some(start) => line[start..].split(';').next().map(str::to_owned),
        None => (line.contains(": error: ") || line.contains(": fatal error: "))
            .then(|| line.to_owned()),
    };
    let first = || output.lines().next().unwrap_or_default().to_owned();
    shorten(output.lines().find_map(error).unwrap_or_else(first).trim_end_matches(['.', '?']), 200)
}
