//! `parlor encrypt CIPHER < in > out`: a cipher over a whole file.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};

use super::output;
use super::status::Status;
use crate::cipher::{Direction, Engine};
use crate::command::CipherJob;
use crate::session::{key_warning, text_warning};
use crate::text::{HexReader, decoded, to_hex, visible_bytes};

/// A cipher that cannot work on a stream needs its whole input at once, so that has a limit.
const MOST_MEBIBYTES: usize = 16;

/// Enough for whatever an encoding makes of that much.
const MOST_MEBIBYTES_ENCODED: usize = 10 * MOST_MEBIBYTES;

/// Small enough to stay in the processor's cache, and aligned to its widest loads.
#[repr(align(64))]
struct Block([u8; 1 << 16]);

/// Standard input, with a word for anyone who would wonder at the silence.
/// What is encoded is text, and may have been saved as UTF-16; anything else is exact bytes.
pub fn stdin(is_encoded: bool) -> Box<dyn Read> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        output::note(format!("Reading the text from the keyboard. {end} ends it."));
    }
    let stdin = io::stdin().lock();
    if is_encoded { Box::new(decoded(stdin)) } else { Box::new(stdin) }
}

pub fn run(job: &CipherJob) -> Result<Status> {
    ensure!(
        !job.debug,
        "--debug needs the text as an argument; a filter writes nothing but the result"
    );
    if let Some(warning) = key_warning(&job.cipher) {
        output::warn(warning);
    }
    let writes_hex = job.hex && job.direction == Direction::Encrypt;
    let mut sink = Sink::new(writes_hex).context("cannot write the output")?;
    match job.cipher.engine(job.direction) {
        Some(engine) => stream(job, engine, &mut sink)?,
        None => all_at_once(job, &mut sink)?,
    }
    sink.finish().context("cannot write the output")?;
    Ok(Status::AllWell)
}

fn stream(job: &CipherJob, mut engine: Engine, sink: &mut Sink) -> Result<()> {
    let mut may_warn = true;
    read_pieces(job, |bytes| {
        if may_warn {
            let warning = text_warning(job, bytes);
            // A loss may come anywhere, but the wrong flag shows from the start.
            may_warn = warning.is_none() && job.direction == Direction::Encrypt;
            if let Some(warning) = warning {
                output::warn(warning);
            }
        }
        engine.apply(bytes);
        sink.write(bytes).context("cannot write the output")
    })
}

fn all_at_once(job: &CipherJob, sink: &mut Sink) -> Result<()> {
    let (name, is_encoding) = (job.cipher.family.name, job.cipher.is_encoding());
    let is_encoded = is_encoding && job.direction == Direction::Decrypt;
    let most = if is_encoded { MOST_MEBIBYTES_ENCODED } else { MOST_MEBIBYTES };
    let mut text = Vec::new();
    read_pieces(job, |bytes| {
        text.extend_from_slice(bytes);
        ensure!(
            text.len() <= most << 20,
            "{name} reads its whole input, and takes at most {most} MiB"
        );
        Ok(())
    })?;
    if let Some(warning) = text_warning(job, &text) {
        output::warn(warning);
    }
    let result = job.cipher.apply(job.direction, &text);
    let mut result = result.with_context(|| format!("the input is not {name}"))?;
    if is_encoding && !is_encoded && !job.hex && !result.is_empty() {
        result.push(b'\n');
    }
    sink.write(&result).context("cannot write the output")
}

/// Hands on the bytes of standard input as they come, from hex if the job reads that.
fn read_pieces(job: &CipherJob, mut take: impl FnMut(&mut [u8]) -> Result<()>) -> Result<()> {
    let decrypts = job.direction == Direction::Decrypt;
    let mut source = stdin(decrypts && (job.hex || job.cipher.is_encoding()));
    let mut hex = HexReader::default();
    let mut block = Box::new(Block([0; _]));
    loop {
        let length = match source.read(&mut block.0) {
            Ok(0) => return take(&mut hex.finish().context("the input is not hex")?),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            length => length.context("cannot read the input")?,
        };
        if decrypts && job.hex {
            take(&mut hex.read(&block.0[..length]).context("the input is not hex")?)?;
        } else {
            take(&mut block.0[..length])?;
        }
    }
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
            Form::Hex => to_hex(bytes),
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
