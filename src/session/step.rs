//! One line, and all that came of it.

use serde::Serialize;

use super::event::Event;
use crate::text::Line;

/// One line and the session's answer to it.
///
/// It serializes as a step of a transcript, which is also the way to its events.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    pub(crate) prompt: String,
    pub(crate) input: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) hidden: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) error: Vec<Line>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) output: Vec<Line>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) events: Vec<Event>,
    #[serde(skip)]
    pub(crate) ends_session: bool,
}

impl Step {
    pub(super) fn new(prompt: String, input: &str) -> Self {
        Self {
            prompt,
            input: input.to_owned(),
            hidden: false,
            error: Vec::new(),
            output: Vec::new(),
            events: Vec::new(),
            ends_session: false,
        }
    }

    /// The lines to show, ending with the open question if there is one.
    /// They hold no control codes.
    pub fn output(&self) -> impl Iterator<Item = &str> {
        self.output.iter().map(Line::as_str)
    }

    /// The lines that say why the step was refused; none if it was not.
    pub fn error(&self) -> impl Iterator<Item = &str> {
        self.error.iter().map(Line::as_str)
    }

    /// Whether the line was refused, and so changed nothing.
    pub fn is_refused(&self) -> bool {
        !self.error.is_empty()
    }

    /// Whether the line was `quit`.
    pub fn ends_session(&self) -> bool {
        self.ends_session
    }
}
