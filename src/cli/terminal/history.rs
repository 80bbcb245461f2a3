//! The history file, in rustyline's format. rustyline itself stops reading at a bad byte, and may
//! rewrite the file in place, so that a failed write loses old lines. Here it is only added to.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::cli::home;

/// In a file with this header, `\\` is one backslash and `\n` is a line break.
const HEADER: &str = "#V2\n";

/// The entries, oldest first. A line that is not UTF-8 is passed over.
pub fn read(path: &Path) -> io::Result<Vec<String>> {
    let bytes = fs::read(path)?;
    let lines = bytes.split(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line).ok());
    let lines = lines.map(|line| line.trim_end_matches('\r'));
    if !bytes.starts_with(HEADER.trim_end().as_bytes()) {
        return Ok(lines.map(str::to_owned).collect());
    }
    let unescaped = |line: &str| {
        line.split(r"\\").map(|piece| piece.replace(r"\n", "\n")).collect::<Vec<_>>().join(r"\")
    };
    Ok(lines.filter(|&line| line != HEADER.trim_end()).map(unescaped).collect())
}

/// Adds one line, or else leaves the file as it was.
pub fn append(path: &Path, line: &str) -> io::Result<()> {
    let mut file = home::private().read(true).append(true).create(true).open(path)?;
    // Some network disks have no locks, and a single append is safe enough there.
    let _ = file.lock();
    let length = file.metadata()?.len();
    let entry = entry(&mut file, length, line)?;
    file.write_all(entry.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}

fn entry(file: &mut File, length: u64, line: &str) -> io::Result<String> {
    let escaped = line.replace('\\', "\\\\");
    if length == 0 {
        return Ok(format!("{HEADER}{escaped}\n"));
    }
    let (mut start, mut last) = (Vec::new(), [0]);
    Read::by_ref(file).take(HEADER.trim_end().len() as u64).read_to_end(&mut start)?;
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    let separator = if last == *b"\n" { "" } else { "\n" };
    let line = if start == HEADER.trim_end().as_bytes() { &escaped } else { line };
    Ok(format!("{separator}{line}\n"))
}
