//! Reads a line from the terminal and keeps the history. Only this folder knows rustyline.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, EditMode, Event, EventHandler};

use super::helper::{Assistant, Helper};
use super::history;
use super::input::Input;
use super::keys::Keys;
use super::modes::{Modes, editor_behavior};
use crate::cli::output;
use crate::command::Expecting;
use crate::text::{Line, Tone};

/// High enough that nothing is dropped in practice.
const HISTORY_LINES: usize = 1_000_000;

pub struct Editor {
    rustyline: rustyline::Editor<Helper, MemHistory>,
    keys: Keys,
    /// `None` once the file has failed, so that it is complained of only once.
    history: Option<PathBuf>,
    #[cfg_attr(not(unix), expect(dead_code))]
    can_edit: bool,
    modes: Modes,
}

impl Editor {
    pub fn new(history: Option<PathBuf>, has_vi_keys: bool) -> Result<Self> {
        let behavior = editor_behavior();
        let config = Config::builder()
            .behavior(behavior.unwrap_or_default())
            .edit_mode(if has_vi_keys { EditMode::Vi } else { EditMode::Emacs })
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .max_history_size(HISTORY_LINES)?
            .build();
        let modes = Modes::take(behavior.is_none()).context("cannot set up the terminal")?;
        let entries = MemHistory::with_config(&config);
        let mut rustyline = rustyline::Editor::with_history(config, entries)
            .context("cannot set up the terminal")?;
        let keys = Keys::new(modes.suspend_key());
        rustyline.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let history = history.filter(|path| match history::read(path) {
            Ok(lines) => {
                lines.into_iter().for_each(|line| drop(rustyline.add_history_entry(line)));
                true
            }
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            Err(error) => {
                let path = path.display();
                output::warn(format!(
                    "cannot read the history in {path}: {error}; it is left as it is"
                ));
                false
            }
        });
        Ok(Self { rustyline, keys, history, can_edit: behavior.is_some(), modes })
    }

    /// Reads a line. An error ends the session, because reading again would only repeat it.
    pub fn read(&mut self, prompt: &str, assistant: impl Assistant) -> Result<Input> {
        let is_secret = assistant.expecting() == Expecting::Secret;
        #[cfg(unix)]
        if !self.can_edit {
            return super::unedited::read(prompt, is_secret, &self.modes)
                .context("cannot read from the terminal");
        }
        self.rustyline.set_helper(Some(Helper::new(assistant)));
        self.read_edited(prompt, is_secret).context("cannot read from the terminal")
    }

    /// Saves a line at once, so that it outlives a closed window.
    pub fn remember(&mut self, line: &str) {
        let is_new = self.rustyline.add_history_entry(line).unwrap_or(false);
        if is_new
            && let Some(path) = &self.history
            && let Err(error) = history::append(path, line)
        {
            output::warn(format!(
                "cannot add to the history in {}: {error}; it keeps its old lines, but gets no \
                 more from this session",
                path.display()
            ));
            self.history = None;
        }
    }

    fn read_edited(&mut self, prompt: &str, is_secret: bool) -> io::Result<Input> {
        self.keys.begin(is_secret);
        match self.modes.while_editing(|| self.rustyline.readline(prompt)) {
            Ok(line) => {
                let input = self.keys.finish(line);
                if let Input::Interrupt = input {
                    output::print_to_stderr(&[Line::toned(Tone::Quiet, "^C")], true);
                }
                Ok(input)
            }
            Err(ReadlineError::Interrupted) => Ok(Input::Interrupt),
            Err(ReadlineError::Eof) => Ok(Input::End),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                #[cfg(unix)]
                super::unedited::discard_rest(self.keys.is_in_burst())?;
                #[cfg(not(unix))]
                output::note(super::input::NOT_UTF8);
                Ok(Input::Dropped)
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
