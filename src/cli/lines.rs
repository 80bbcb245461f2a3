//! Lines from a pipe or a file, however it was saved.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, anyhow, ensure};

use crate::text::decoded;

pub const LONGEST_LINE: usize = 1 << 20;

const BUFFER: usize = 1 << 16;

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    /// The number of the line being read, or just read.
    pub number: usize,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        // The decoder waits for three bytes to look for a byte order mark, which would
        // stall a conversation that opens with "2\n". No mark starts with ASCII.
        let reader: Box<dyn Read> = match source.fill_buf()? {
            [..0x80, ..] => Box::new(source),
            _ => Box::new(decoded(source)),
        };
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER, reader),
            number: 0,
            after_carriage_return: false,
        })
    }

    /// The next line, which ends at LF, CRLF or CR. `before_waiting` is called
    /// ahead of any read that might block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> Result<()>,
    ) -> Result<Option<String>> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let available = self.reader.fill_buf()?;
            if std::mem::take(&mut self.after_carriage_return) && available.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            let (length, ending) = (available.len(), memchr::memchr2(b'\n', b'\r', available));
            line.extend(&available[..ending.unwrap_or(length)]);
            ensure!(line.len() <= LONGEST_LINE, "the line is longer than 1 MiB");
            self.after_carriage_return = ending.is_some_and(|at| available[at] == b'\r');
            self.reader.consume(ending.map_or(length, |at| at + 1));
            match (ending, length) {
                (None, 0) if line.is_empty() => return Ok(None),
                (None, 1..) => {}
                _ => return String::from_utf8(line).map(Some).map_err(not_utf8),
            }
        }
    }
}

fn not_utf8(error: std::string::FromUtf8Error) -> anyhow::Error {
    let at = error.utf8_error().valid_up_to();
    anyhow!(
        "the line is not UTF-8 (byte {} is \\x{:02x}); save the file as UTF-8",
        at + 1,
        error.as_bytes()[at]
    )
}
