//! A record on disk: a line that names the format, and then a line of JSON for each change.
//!
//! The file is only ever added to, under a lock. A line counts once it has its line break, so a
//! change is made whole or not at all, however parlor is stopped.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::record::Record;

const FORMAT: &str = "parlor-marking";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

pub struct Journal {
    pub record: Record,
    /// Set when another parlor's entries have been read.
    pub has_news: bool,
    file: File,
    /// How much of the file is in `record`.
    bytes: u64,
    lines: usize,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        Ok(Self { record: Record::default(), has_news: false, file, bytes: 0, lines: 0 })
    }

    /// Keeps every other parlor out, and reads what they have added.
    pub fn lock(&mut self) -> Result<()> {
        self.file.lock()?;
        self.catch_up().inspect_err(|_| self.unlock())
    }

    pub fn unlock(&self) {
        let _ = self.file.unlock();
    }

    fn catch_up(&mut self) -> Result<()> {
        let (mut reader, mut line) = (BufReader::new(self.file.try_clone()?), Vec::new());
        reader.seek(SeekFrom::Start(self.bytes))?;
        while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
            self.read_line(&line).with_context(|| format!("line {}", self.lines + 1))?;
            self.has_news = true;
            self.pass(&line);
            line.clear();
        }
        // What is left is half a line, from a parlor that was killed.
        if !line.is_empty() {
            self.file.set_len(self.bytes)?;
        }
        if self.lines == 0 {
            self.write_line(&Header { format: FORMAT.to_owned(), version: VERSION })?;
        }
        Ok(())
    }

    fn read_line(&mut self, line: &[u8]) -> Result<()> {
        if self.lines == 0 {
            let Header { format, version } = serde_json::from_slice(line)?;
            ensure!(format == FORMAT, "it is not a record of marks");
            ensure!(version <= VERSION, "it is of version {version}, and needs a newer parlor");
            return Ok(());
        }
        let entries: Vec<Entry> = serde_json::from_slice(line).context("it is damaged")?;
        entries.into_iter().try_for_each(|entry| self.record.apply(entry))
    }

    /// Needs the lock.
    pub fn append(&mut self, entries: Vec<Entry>) -> Result<()> {
        if !entries.is_empty() {
            self.write_line(&entries)?;
        }
        entries.into_iter().try_for_each(|entry| self.record.apply(entry))
    }

    /// Waits until what was added would outlast a power cut too.
    pub fn sync(&self) -> Result<()> {
        Ok(self.file.sync_data()?)
    }

    fn write_line(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.file.write_all(&line).inspect_err(|_| drop(self.file.set_len(self.bytes)))?;
        self.pass(&line);
        Ok(())
    }

    fn pass(&mut self, line: &[u8]) {
        self.bytes += line.len() as u64;
        self.lines += 1;
    }
}
