//! Reads a line from the terminal and keeps the history. Only this folder knows rustyline.

use std::io::{self, BufRead, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Event, EventHandler};

use super::helper::Helper;
use super::keys::Keys;
use super::modes::{CTRL_C, Modes};
use crate::cli::{home, output};
use crate::command::Expecting;
use crate::session::Session;
use crate::text::{Line, Tone};

/// High enough that nothing is dropped in practice.
const HISTORY_LINES: usize = 1_000_000;

pub enum Input {
    Text(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
}

pub struct Editor {
    rustyline: rustyline::Editor<Helper, FileHistory>,
    keys: Keys,
    /// `None` once the file has failed, so that it is complained of only once.
    history: Option<PathBuf>,
    is_dumb: bool,
    modes: Modes,
}

impl Editor {
    pub fn new() -> Result<Self> {
        let config = Config::builder()
            // The prompt stays on the terminal when stdout is redirected.
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .max_history_size(HISTORY_LINES)?
            .build();
        let mut rustyline =
            rustyline::Editor::with_config(config).context("cannot set up the terminal")?;
        let keys = Keys::default();
        rustyline.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let history = home::history().inspect_err(home::warn_unwritable).ok().filter(|path| {
            let loaded = rustyline.load_history(path);
            loaded
                .inspect_err(|error| {
                    output::warn(format!(
                        "cannot read the history in {}: {error}; it is left as it is",
                        path.display()
                    ))
                })
                .is_ok()
        });
        // These are the terminals on which rustyline gives up editing.
        let is_dumb = cfg!(unix)
            && std::env::var("TERM")
                .is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&&*term.to_lowercase()));
        Ok(Self { rustyline, keys, history, is_dumb, modes: Modes::between_prompts(is_dumb) })
    }

    pub fn read(&mut self, session: &Session) -> Result<Input> {
        let is_secret = session.expecting() == Expecting::Secret;
        let input = match self.is_dumb {
            true => read_unedited(&session.prompt(), is_secret, &self.modes),
            false => self.read_edited(session, is_secret),
        };
        match input {
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                output::note(
                    "That line is not UTF-8, so it was dropped. Check the terminal's encoding.",
                );
                Ok(Input::Text(String::new()))
            }
            // Any other error would only come again.
            input => input.context("cannot read from the terminal"),
        }
    }

    /// Saves a line at once, so that it outlives a closed window. Appending, unlike
    /// saving, keeps what another shell has written meanwhile.
    pub fn remember(&mut self, line: &str) {
        let _ = self.rustyline.add_history_entry(line);
        if let Some(path) = &self.history
            && let Err(error) = self.rustyline.append_history(path)
        {
            home::warn_unwritable(
                &anyhow::Error::new(error).context(format!("cannot write to {}", path.display())),
            );
            self.history = None;
        }
    }

    fn read_edited(&mut self, session: &Session, is_secret: bool) -> io::Result<Input> {
        self.rustyline.set_helper(Some(Helper::new(session.vocabulary())));
        self.keys.begin(is_secret);
        match self.rustyline.readline(&session.prompt()) {
            Ok(line) => {
                let input = self.keys.finish(line);
                if let Input::Interrupt = input {
                    output::print_to_stderr(&[Line::toned(Tone::Quiet, "^C")], true);
                }
                Ok(input)
            }
            Err(ReadlineError::Interrupted) => Ok(Input::Interrupt),
            Err(ReadlineError::Eof) => Ok(Input::End),
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// Leaves the editing to the terminal's driver.
fn read_unedited(prompt: &str, is_secret: bool, modes: &Modes) -> io::Result<Input> {
    let _while_reading = modes.for_unedited_line(is_secret);
    let _ = write!(io::stderr(), "{prompt}");
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    let ending = loop {
        let available = stdin.fill_buf()?;
        let end = available.iter().position(|&byte| byte == b'\n' || byte == CTRL_C);
        let (taken, ending) =
            (end.map_or(available.len(), |at| at + 1), end.map(|at| available[at]));
        line.extend(&available[..taken]);
        stdin.consume(taken);
        if ending.is_some() || taken == 0 {
            break ending;
        }
    };
    if is_secret || ending != Some(b'\n') {
        let _ = writeln!(io::stderr());
    }
    match ending {
        Some(CTRL_C) => Ok(Input::Interrupt),
        None if line.is_empty() => Ok(Input::End),
        _ => String::from_utf8(line).map(Input::Text).map_err(|_| ErrorKind::InvalidData.into()),
    }
}
