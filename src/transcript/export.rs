//! A transcript as it looked, as Markdown, or as a command file.

use super::Recorded;
use crate::command::{LEAVE_PHRASE, with_escapes};
use crate::session::PHRASE_PROMPT;
use crate::text::{Line, is_printable, visible, visible_bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Script,
}

/// The prompt and the line as they stood on the screen.
pub fn echo(prompt: &str, input: &str, hidden: bool) -> Line {
    // The mask is the same for every gesture, whatever its length.
    let shown = match input {
        _ if hidden => "***",
        LEAVE_PHRASE => "^C",
        _ => input,
    };
    [prompt, shown].concat().into()
}

/// Sees every step twice: first to survey, then to write.
#[derive(Debug)]
pub struct Export {
    format: Format,
    /// Longer than any run of backticks in the text, so that the text cannot close it.
    fence: usize,
    /// A script's latest line, held back in case the next step calls it off.
    held: Option<String>,
    /// Steps that a script cannot repeat exactly.
    pub inexact: usize,
}

impl Export {
    pub fn new(format: Format) -> Self {
        Self { format, fence: 3, held: None, inexact: 0 }
    }

    pub fn survey(&mut self, step: &Recorded) {
        if self.format == Format::Markdown {
            let longest = |line: &String| line.split(|c| c != '`').map(str::len).max();
            self.fence = screen(step)
                .iter()
                .filter_map(longest)
                .fold(self.fence, |fence, run| fence.max(run + 1));
        }
    }

    pub fn opening(&self, seed: u64) -> Vec<String> {
        match self.format {
            Format::Text => Vec::new(),
            Format::Markdown => vec![
                format!("A parlor session, with seed {seed}:"),
                String::new(),
                "`".repeat(self.fence) + "text",
            ],
            Format::Script => vec![format!("# To play this again: parlor --seed {seed} run FILE")],
        }
    }

    pub fn step(&mut self, step: &Recorded) -> Vec<String> {
        if self.format != Format::Script {
            return screen(step);
        }
        if step.prompt == PHRASE_PROMPT && step.input == LEAVE_PHRASE {
            // No typed line leaves the phrase question, so the script does not enter it.
            return self
                .held
                .take()
                .map(|encrypt| format!("# {encrypt} (left with Ctrl-C)"))
                .into_iter()
                .collect();
        }
        let line = self.script_line(step);
        self.held.replace(line).into_iter().collect()
    }

    pub fn closing(&mut self) -> Vec<String> {
        let fence = (self.format == Format::Markdown).then(|| "`".repeat(self.fence));
        self.held.take().into_iter().chain(fence).collect()
    }

    fn script_line(&mut self, step: &Recorded) -> String {
        let input = &step.input;
        if is_printable(&input.replace('\t', " ")) {
            input.clone()
        } else if step.prompt == PHRASE_PROMPT {
            // A phrase is taken as typed, so it has no escapes to stand for its control codes.
            self.inexact += 1;
            visible_bytes(input.as_bytes(), &['\t'])
        } else if step.output.is_empty() || !step.error.is_empty() {
            format!("# {}", visible(input))
        } else {
            visible(&with_escapes(input)).into_owned()
        }
    }
}

fn screen(step: &Recorded) -> Vec<String> {
    let answer = step.error.iter().chain(&step.output).map(|line| visible(line).into_owned());
    [echo(&step.prompt, &step.input, step.hidden).as_str().to_owned()]
        .into_iter()
        .chain(answer)
        .collect()
}
