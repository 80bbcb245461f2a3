//! `parlor encrypt CIPHER < in > out`: a cipher over a stream of any size.

use std::io::{self, ErrorKind, IsTerminal, Read, StdinLock, Write};

use anyhow::{Context, Result, ensure};

use super::{Status, output};
use crate::cipher::{Direction, Engine};
use crate::command::CipherJob;
use crate::session::loss_warning;
use crate::text::{HexReader, decoded, visible_bytes};

/// Small enough to stay in the processor's cache between reading and writing.
const BLOCK: usize = 1 << 17;

/// Standard input, with a word for anyone who would wonder at the silence.
pub fn stdin() -> StdinLock<'static> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        output::note(format!("Reading the text from the keyboard. {end} ends it."));
    }
    io::stdin().lock()
}

pub fn run(job: &CipherJob) -> Result<Status> {
    ensure!(
        !job.debug,
        "--debug needs the text as an argument; a filter writes nothing but the result"
    );
    let reads_hex = job.hex && job.direction == Direction::Decrypt;
    let writes_hex = job.hex && job.direction == Direction::Encrypt;
    let mut source: Box<dyn Read> =
        if reads_hex { Box::new(decoded(stdin())) } else { Box::new(stdin()) };
    let mut sink = Sink::new(writes_hex);
    let mut engine = Engine::new(&job.cipher, job.direction);
    let mut hex = HexReader::default();
    let mut may_warn = job.direction == Direction::Encrypt;
    let mut block = vec![0; BLOCK];
    loop {
        let length = match source.read(&mut block) {
            Ok(0) => break,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            length => length.context("cannot read the input")?,
        };
        let mut from_hex;
        let mut bytes = &mut block[..length];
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
    form: Form,
    ends_line: bool,
}

#[derive(PartialEq, Eq)]
enum Form {
    Exact,
    Hex,
    /// For a terminal, which raw control codes must not reach.
    Escaped,
}

impl Sink {
    fn new(hex: bool) -> Self {
        let form = match hex {
            true => Form::Hex,
            false if io::stdout().is_terminal() => Form::Escaped,
            false => Form::Exact,
        };
        Self { form, ends_line: true }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let text = match self.form {
            Form::Exact => return write_now(bytes),
            Form::Hex => hex::encode(bytes),
            Form::Escaped => visible_bytes(bytes, &['\n', '\t']),
        };
        self.ends_line = text.chars().last().map_or(self.ends_line, |last| last == '\n');
        write_now(text.as_bytes())
    }

    fn finish(self) -> io::Result<()> {
        if self.ends_line { Ok(()) } else { write_now(b"\n") }
    }
}

fn write_now(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}
