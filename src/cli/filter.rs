//! `parlor encrypt CIPHER < in > out`: a cipher over a stream of any size.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};

use super::output;
use super::status::Status;
use crate::cipher::{Direction, Engine};
use crate::command::CipherJob;
use crate::session::loss_warning;
use crate::text::{HexReader, decoded, visible_bytes};

/// Small enough to stay in the processor's cache, and aligned to its widest loads.
#[repr(align(64))]
struct Block([u8; 1 << 16]);

/// Standard input, with a word for anyone who would wonder at the silence.
/// Hex is text, and may have been saved as UTF-16; anything else is exact bytes.
pub fn stdin(is_hex: bool) -> Box<dyn Read> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        output::note(format!("Reading the text from the keyboard. {end} ends it."));
    }
    let stdin = io::stdin().lock();
    if is_hex { Box::new(decoded(stdin)) } else { Box::new(stdin) }
}

pub fn run(job: &CipherJob) -> Result<Status> {
    ensure!(
        !job.debug,
        "--debug needs the text as an argument; a filter writes nothing but the result"
    );
    let reads_hex = job.hex && job.direction == Direction::Decrypt;
    let writes_hex = job.hex && job.direction == Direction::Encrypt;
    let mut source = stdin(reads_hex);
    let mut sink = Sink::new(writes_hex).context("cannot write the output")?;
    let mut engine = Engine::new(&job.cipher, job.direction);
    let mut hex = HexReader::default();
    let mut may_warn = job.direction == Direction::Encrypt;
    let mut block = Box::new(Block([0; _]));
    loop {
        let length = match source.read(&mut block.0) {
            Ok(0) => break,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            length => length.context("cannot read the input")?,
        };
        let mut from_hex;
        let mut bytes = &mut block.0[..length];
        if reads_hex {
            from_hex = hex.read(bytes).context("the input is not hex")?;
            bytes = &mut from_hex;
        }
        if may_warn && let Some(warning) = loss_warning(&job.cipher, &engine.casualties(bytes)) {
            output::warn(warning);
            may_warn = false;
        }
        engine.apply(bytes);
        sink.write(bytes).context("cannot write the output")?;
    }
    hex.finish().context("the input is not hex")?;
    sink.finish().context("cannot write the output")?;
    Ok(Status::AllWell)
}

/// Standard output, in the form that suits it.
struct Sink {
    out: Box<dyn Write>,
    form: Form,
    ends_line: bool,
}

enum Form {
    Exact,
    Hex,
    /// For a terminal, which raw control codes must not reach.
    Escaped,
}

impl Sink {
    fn new(hex: bool) -> io::Result<Self> {
        let (out, form): (Box<dyn Write>, _) = if hex {
            (Box::new(io::stdout()), Form::Hex)
        } else if io::stdout().is_terminal() {
            (Box::new(io::stdout()), Form::Escaped)
        } else {
            (Box::new(unbuffered_stdout()?), Form::Exact)
        };
        Ok(Self { out, form, ends_line: true })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let text = match self.form {
            Form::Exact => return self.out.write_all(bytes),
            Form::Hex => hex::encode(bytes),
            Form::Escaped => visible_bytes(bytes, &['\n', '\t']),
        };
        self.ends_line = text.chars().last().map_or(self.ends_line, |last| last == '\n');
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.ends_line { Ok(()) } else { self.out.write_all(b"\n") }
    }
}

/// `Stdout` searches all that it is given for a line's end, which takes longer than the cipher.
fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    Ok(handle.into())
}
