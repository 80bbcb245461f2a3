//! Writes a transcript so that the file is a whole document after every flush.
//!
//! Each flush writes the new steps over the closing brackets, and puts those
//! back after them in the same write. So its cost does not grow with the file.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

use super::format::{CLOSING, opening};
use super::json::write_step_block;
use crate::session::Step;

/// Steps are written out once this many bytes of them are waiting.
const BATCH: usize = 1 << 16;

#[derive(Debug)]
pub struct Writer {
    file: File,
    /// Where the closing brackets start.
    end: u64,
    pending: Vec<u8>,
    has_steps: bool,
    has_written_steps: bool,
    has_crlf: bool,
}

impl Writer {
    /// Starts a transcript in an empty file.
    pub fn new(file: File, seed: u64) -> io::Result<Self> {
        let pending = opening(seed).into_bytes();
        let (has_steps, has_written_steps, has_crlf) = (false, false, false);
        let mut writer = Self { file, end: 0, pending, has_steps, has_written_steps, has_crlf };
        writer.flush()?;
        Ok(writer)
    }

    /// Starts a transcript that has no steps yet again, with CRLF at the end of each line.
    pub fn restart_with_crlf(&mut self, seed: u64) {
        (self.end, self.pending, self.has_crlf) = (0, opening(seed).into_bytes(), true);
    }

    /// The step is on disk after the next flush at the latest.
    pub fn push(&mut self, step: &Step) -> io::Result<()> {
        self.add(|pending| write_step_block(pending, step))
    }

    /// Like [`Self::push`], for a step of another transcript, exactly as it stood there.
    pub fn copy(&mut self, json: &str) -> io::Result<()> {
        self.add(|pending| pending.extend(json.as_bytes()))
    }

    pub fn has_written_steps(&self) -> bool {
        self.has_written_steps
    }

    fn add(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        if std::mem::replace(&mut self.has_steps, true) {
            self.pending.push(b',');
        }
        self.pending.extend(b"\n    ");
        write(&mut self.pending);
        if self.pending.len() >= BATCH { self.flush() } else { Ok(()) }
    }

    /// After an error the file holds the earlier steps, and the writer is not to be used again.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let pending = std::mem::take(&mut self.pending);
        let (mut bytes, closing) =
            (self.with_line_ends(pending), self.with_line_ends(CLOSING.into()));
        let added = bytes.len() as u64;
        bytes.extend(&closing);
        if let Err(error) = self.write_at_end(&bytes) {
            // The brackets fitted there before, so this works even on a full disk.
            let _ = self
                .file
                .set_len(self.end + closing.len() as u64)
                .and_then(|()| self.write_at_end(&closing));
            return Err(error);
        }
        self.end += added;
        self.has_written_steps = self.has_steps;
        bytes.clear();
        self.pending = bytes;
        Ok(())
    }

    fn with_line_ends(&self, json: Vec<u8>) -> Vec<u8> {
        if !self.has_crlf {
            return json;
        }
        Vec::from_iter(json.split(|&byte| byte == b'\n')).join(&b"\r\n"[..])
    }

    fn write_at_end(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(bytes)
    }
}
