//! Why a line was turned down, with a caret under the place.

use crate::text::{Line, Tone, WIDTH, list, nearest, shorten, shorten_start, visible, width, wrap};

/// A place in the line, in bytes.
pub type Span = std::ops::Range<usize>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// `None` stands for the whole line.
    place: Option<Span>,
    /// The line must not be shown.
    pub is_secret: bool,
    /// The open match should add which moves it allows.
    pub wants_limits: bool,
}

impl Refusal {
    /// Refuses the command as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, is_secret: false, wants_limits: false }
    }

    pub fn secret(message: &str) -> Self {
        Self { is_secret: true, ..Self::new(message) }
    }

    pub fn at(place: Span, message: impl Into<String>) -> Self {
        Self::new(message).placed(place)
    }

    /// Refuses a word that is not one of `choices`, each of which is a `kind`.
    pub fn unknown(place: Span, word: &str, kind: &str, choices: &[&str]) -> Self {
        let refusal = Self::at(place, format!("There is no {kind} `{}`.", excerpt(word)));
        refusal.suggesting(nearest(word, choices)).and(&format!("Choose {}.", some_of(choices)))
    }

    pub fn placed(self, place: Span) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn with_limits(self) -> Self {
        Self { wants_limits: true, ..self }
    }

    pub fn place(&self) -> Option<Span> {
        self.place.clone()
    }

    pub fn and(mut self, sentence: &str) -> Self {
        self.message.extend([" ", sentence]);
        self
    }

    pub fn suggesting(self, suggestion: Option<impl AsRef<str>>) -> Self {
        match suggestion {
            Some(text) => self.and(&format!("Did you mean `{}`?", excerpt(text.as_ref()))),
            None => self,
        }
    }

    /// The message alone, for a line that must stay secret.
    pub fn message(&self) -> Vec<Line> {
        wrap(self.message.clone()).map(Line::with_commands).collect()
    }

    /// The message, then the part of `line` around the place, then the caret.
    pub fn lines(&self, line: &str) -> Vec<Line> {
        const ROOM: usize = WIDTH - 2;
        let place = self.place().unwrap_or(0..line.len());
        let mut before = visible(&line[..place.start]).into_owned();
        if width(&visible(line)) > ROOM || before.len() > 4 * ROOM {
            before = shorten_start(&before, ROOM / 2);
        }
        let room = ROOM.saturating_sub(width(&before)).max(1);
        let after = shorten(&visible(&line[place.start..]), room);
        let marked = width(&visible(&line[place])).clamp(1, room);
        let gap = if after.is_empty() { 1 } else { 0 };
        let caret = format!("  {}{}", " ".repeat(width(&before) + gap), "^".repeat(marked));
        let mut lines = self.message();
        lines.extend([format!("  {before}{after}").into(), Line::toned(Tone::Bad, caret)]);
        lines
    }
}

/// As much of the user's text as fits in a message.
pub fn excerpt(text: &str) -> String {
    shorten(&visible(text), 40)
}

/// `a, b or c`, cut short if the user has defined a great many.
pub fn some_of(choices: &[&str]) -> String {
    const MOST: usize = 12;
    if choices.len() > MOST {
        return format!("{} or another", choices[..MOST].join(", "));
    }
    list(choices, "or")
}
