//! A scratch folder to run the binary in, and ways to read what comes out.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_parlor");

/// Far longer than anything takes. It only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[cfg(unix)]
pub const RESET_SIGNALS: &str = if cfg!(target_os = "linux") { "env --default-signal" } else { "" };

/// The working folder of a test, with `PARLOR_HOME` inside it.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        let folder = Path::new(BINARY).parent().unwrap().to_owned();
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths([folder].into_iter().chain(std::env::split_paths(&path)));
        command
            .current_dir(self.0.path())
            .env("PARLOR_HOME", self.path("home"))
            .env("PATH", path.unwrap());
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// The binary, with no signal ignored. The test run may itself ignore some, as in the
    /// background, and parlor would honour that.
    #[cfg(unix)]
    pub fn interruptible(&self) -> std::process::Command {
        let mut command = self.command("sh");
        command.args(["-c", &format!(r#"exec {RESET_SIGNALS} "$0" "$@""#), BINARY]);
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
        Command::from_std(self.command(BINARY))
            .args(arguments)
            .write_stdin(input)
            .timeout(PATIENCE)
            .assert()
    }

    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Assert {
        Command::from_std(self.command("sh")).args(["-c", script]).timeout(PATIENCE).assert()
    }

    /// The steps of a piped session.
    pub fn steps(&self, seed: u64, input: impl Into<Vec<u8>>) -> Vec<Value> {
        json_lines(&self.run(&["--no-record", "--json", "--seed", &seed.to_string()], input))
    }

    /// Records a session with seed 7 in the file `name`.
    pub fn record(&self, name: &str, input: &str) -> Value {
        self.run(&["--seed", "7", "--record", name], input);
        self.json(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn json(&self, name: impl AsRef<Path>) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The transcripts in the home folder.
    pub fn recorded(&self) -> Vec<PathBuf> {
        files_in(&self.path("home/transcripts"))
    }
}

/// A running `parlor --json` that is sent one line at a time.
pub struct Conversation {
    child: Child,
    answers: Receiver<String>,
}

impl Conversation {
    pub fn start(desk: &Desk, arguments: &[&str]) -> Self {
        let mut command = desk.command(BINARY);
        command
            .arg("--json")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (stdout, (sender, answers)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, answers }
    }

    pub fn say(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        serde_json::from_str(&self.answers.recv_timeout(PATIENCE).expect("no answer came")).unwrap()
    }
}

/// Ends the program as `kill -9` does.
impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Says on the screen that a test is left out if the tool is missing. In CI none may be.
#[cfg(unix)]
pub fn has_tool(name: &str) -> bool {
    let is_there = which::which(name).is_ok();
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "`{name}` is not installed");
        left_out(&format!("what needs `{name}`, which is not installed"));
    }
    is_there
}

/// `eprintln!` would be hidden for a test that passes.
#[cfg(unix)]
pub fn left_out(what: &str) {
    std::io::stderr().write_all(format!("left out: {what}\n").as_bytes()).unwrap();
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn json_lines(run: &Assert) -> Vec<Value> {
    stdout(run).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A list that may have been left out for being empty.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn strings(list: &Value) -> Vec<&str> {
    items(list).iter().map(|item| item.as_str().unwrap()).collect()
}

pub fn events(steps: &[Value]) -> Vec<Value> {
    steps.iter().flat_map(|step| items(&step["events"])).cloned().collect()
}

pub fn play(script: &str) -> Vec<Value> {
    Desk::new().steps(1, script)
}

pub fn refused(steps: &[Value]) -> Vec<&str> {
    let refused = steps.iter().filter(|step| step.get("error").is_some());
    refused.map(|step| step["input"].as_str().unwrap()).collect()
}

pub fn field(steps: &[Value], kind: &str, name: &str) -> Value {
    events(steps)
        .iter()
        .filter(|event| event["type"] == kind)
        .map(|event| event[name].clone())
        .collect()
}

/// The lines as one, with single spaces, however they were wrapped or lined up.
pub fn said(lines: &Value) -> String {
    strings(lines).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn inputs(transcript: &Value) -> Vec<&str> {
    items(&transcript["steps"]).iter().map(|step| step["input"].as_str().unwrap()).collect()
}

/// As PowerShell and Notepad save "Unicode".
pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

pub fn to_hex(bytes: impl AsRef<[u8]>) -> String {
    data_encoding::HEXLOWER.encode(bytes.as_ref())
}
