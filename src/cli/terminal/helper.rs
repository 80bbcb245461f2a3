//! Completion, grey hints and highlighting, as rustyline asks for them.

use std::borrow::Cow;
use std::fmt::Write;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::SearchDirection;
use rustyline::validate::Validator;
use rustyline::{Context, Result};

use crate::cli::output::{has_colour, style};
use crate::command::{Expecting, Span, Vocabulary, highlight};
use crate::text::{Tone, is_printable};

/// Longer lines are left plain, since they would be scanned again at every key.
const LONGEST_ASSISTED_LINE: usize = 2_000;

/// What the editor needs to know of the language that is being typed.
pub trait Assistant: 'static {
    fn expecting(&self) -> Expecting;
    /// Where the last word of `typed` starts, and the words that it could become.
    fn complete(&self, typed: &str) -> (usize, Vec<String>);
    /// The usage of what is still to come.
    fn outline(&self, typed: &str) -> Option<String>;
    /// The parts of a line that have a tone, in order.
    fn highlight(&self, line: &str) -> Vec<(Span, Tone)>;
}

impl Assistant for Vocabulary {
    fn expecting(&self) -> Expecting {
        self.expecting
    }

    fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        self.complete(typed)
    }

    fn outline(&self, typed: &str) -> Option<String> {
        self.outline(typed)
    }

    fn highlight(&self, line: &str) -> Vec<(Span, Tone)> {
        highlight(line, self.expecting)
    }
}

pub struct Helper {
    assistant: Box<dyn Assistant>,
    colour: bool,
}

/// Grey text after the cursor.
pub struct Suggestion {
    text: String,
    /// Whether the right arrow takes it. A label such as `CIPHER` is only to be read.
    can_accept: bool,
}

impl Helper {
    pub fn new(assistant: impl Assistant) -> Self {
        let colour = has_colour(&std::io::stdout()) || has_colour(&std::io::stderr());
        Self { assistant: Box::new(assistant), colour }
    }

    fn assists(&self, line: &str) -> bool {
        self.colour && line.len() <= LONGEST_ASSISTED_LINE
    }

    /// The rest of the latest command that starts like `line`.
    fn rest_from_history(&self, line: &str, context: &Context) -> Option<String> {
        let history = context.history();
        let latest =
            history.len().checked_sub(1).filter(|_| !self.assistant.expecting().is_question())?;
        let found = history.starts_with(line, latest, SearchDirection::Reverse).ok()??;
        found
            .entry
            .get(line.len()..)
            .filter(|rest| !rest.is_empty() && is_printable(rest))
            .map(str::to_owned)
    }

    /// The rest of the last word, if only one word fits.
    fn rest_of_word(&self, line: &str) -> Option<String> {
        let is_start =
            |word: &str, typed: &str| word.to_lowercase().starts_with(&typed.to_lowercase());
        // A name being typed is not to be nudged towards a command.
        let is_free_text = self.assistant.expecting() == Expecting::Text;
        match self.assistant.complete(line) {
            (start, words) if words.len() == 1 && start < line.len() && !is_free_text => words[0]
                .get(line.len() - start..)
                .filter(|rest| !rest.is_empty() && is_start(&words[0], &line[start..]))
                .map(str::to_owned),
            _ => None,
        }
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let (start, words) = self.assistant.complete(&line[..cursor]);
        let space = if line[cursor..].starts_with(' ') { "" } else { " " };
        let pairs = words
            .into_iter()
            .map(|word| Pair { replacement: format!("{word}{space}"), display: word });
        Ok((start, pairs.collect()))
    }
}

impl Hinter for Helper {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<Suggestion> {
        // Without colour a hint could not be told from what was typed.
        if !self.assists(line) || line.is_empty() || cursor < line.len() || line.contains('\n') {
            return None;
        }
        match self.rest_from_history(line, context).or_else(|| self.rest_of_word(line)) {
            Some(text) => Some(Suggestion { text, can_accept: true }),
            None => self.assistant.outline(line).map(|text| Suggestion { text, can_accept: false }),
        }
    }
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.can_accept.then_some(&self.text)
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        if !self.assists(text) {
            return text.into();
        }
        let paint_line = |line: &str| {
            let (mut painted, mut at) = (String::new(), 0);
            for (span, tone) in self.assistant.highlight(line) {
                let _ = write!(
                    painted,
                    "{}{}",
                    &line[at..span.start],
                    paint(tone, &line[span.clone()])
                );
                at = span.end;
            }
            painted + &line[at..]
        };
        text.split('\n').map(paint_line).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        if self.colour { paint(Tone::Title, prompt).into() } else { prompt.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        paint(Tone::Quiet, hint).into()
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        self.assists(line) && kind != CmdKind::MoveCursor
    }
}

impl Validator for Helper {}

impl rustyline::Helper for Helper {}

fn paint(tone: Tone, text: &str) -> String {
    let style = style(tone);
    format!("{style}{text}{style:#}")
}
