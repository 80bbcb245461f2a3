//! The kinds of prompt, which decide how a line is read.

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expecting {
    #[default]
    Command,
    /// A command, or a bare number of stones.
    Move,
    /// One of a few answers, such as yes or no.
    Answer,
    /// An answer of the user's own, such as a name.
    Text,
    /// An answer that another player must not see.
    Secret,
    Phrase,
}

impl Expecting {
    pub fn is_question(self) -> bool {
        !matches!(self, Self::Command | Self::Move)
    }
}
