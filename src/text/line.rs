//! One line of output. It says what its parts mean; a front end picks the colours.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize, Serializer};

use super::escape::visible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Title,
    Good,
    Bad,
    Warning,
    Quiet,
    /// Something that the user can type.
    Command,
    /// Stones, bars and charts.
    Drawing,
}

/// Text enters a `Line` only through [`visible`], so a `Line` is always safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Line {
    text: String,
    marks: Vec<(Range<usize>, Tone)>,
}

impl Line {
    pub fn toned(tone: Tone, text: impl Into<Self>) -> Self {
        let mut line = text.into();
        line.marks = vec![(0..line.text.len(), tone)];
        line
    }

    /// A line in which whatever stands between backticks is marked as a command.
    pub fn with_commands(text: impl Into<Self>) -> Self {
        let mut line = text.into();
        let mut ticks = line.text.match_indices('`').map(|(at, _)| at);
        while let (Some(open), Some(close)) = (ticks.next(), ticks.next()) {
            line.marks.push((open + 1..close, Tone::Command));
        }
        line
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let (more, offset) = (more.into(), self.text.len());
        self.text.push_str(&more.text);
        for (span, tone) in more.marks {
            self.marks.push((span.start + offset..span.end + offset, tone));
        }
        self
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The whole text in pieces, each with its tone if it has one.
    pub fn pieces(&self) -> Vec<(&str, Option<Tone>)> {
        let mut pieces = Vec::new();
        let mut at = 0;
        for (span, tone) in &self.marks {
            pieces.push((&self.text[at..span.start], None));
            pieces.push((&self.text[span.clone()], Some(*tone)));
            at = span.end;
        }
        pieces.push((&self.text[at..], None));
        pieces
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        let text = match visible(&text) {
            Cow::Borrowed(_) => text,
            Cow::Owned(escaped) => escaped,
        };
        Self { text, marks: Vec::new() }
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}
