//! How a line is to be treated, whatever comes of it.

use crate::command::{Command, Expecting, Reading, Refusal};
use crate::text::Line;

#[derive(Clone, Copy)]
pub struct Manner {
    /// The line has a gesture in it that the other player must not see.
    pub is_hidden: bool,
    pub ends_session: bool,
    /// The step ends with the open question.
    pub asks_again: bool,
    /// A question was open, and quotes would have made this line its answer.
    could_be_quoted: bool,
}

impl Manner {
    pub fn of(reading: &Result<Reading, Refusal>, expecting: Expecting) -> Self {
        let is_hidden = match reading {
            // `rps r` is refused at that prompt, but it gives the gesture away all the same.
            Ok(Reading::Answer(_) | Reading::Command(Command::Rps(_, None))) => {
                expecting == Expecting::Secret
            }
            Ok(_) => false,
            Err(refusal) => refusal.is_secret,
        };
        let ends_session = matches!(reading, Ok(Reading::Command(Command::Quit)));
        Self {
            is_hidden,
            ends_session,
            asks_again: !ends_session && !matches!(reading, Ok(Reading::Comment)),
            could_be_quoted: expecting.is_question() && !matches!(reading, Ok(Reading::Answer(_))),
        }
    }

    /// The lines that turn `input` down.
    pub fn refuse(self, refusal: Refusal, input: &str) -> Vec<Line> {
        if self.is_hidden {
            refusal.message()
        } else if self.could_be_quoted {
            refusal.and("If this is your answer, put it in quotes.").lines(input)
        } else {
            refusal.lines(input)
        }
    }
}
