//! The error type of the nom parsers: how far they got, and what they wanted there.

use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult, Parser};

use super::refusal::{Refusal, Span};

pub type Parsed<'a, T> = IResult<&'a str, T, Expected>;

#[derive(Clone, Copy, Debug)]
pub struct Expected {
    /// The length of the input that was left.
    left: usize,
    what: &'static str,
}

impl Expected {
    /// A failure that no other alternative may recover from.
    pub fn fatal(rest: &str, what: &'static str) -> Err<Self> {
        Err::Failure(Self { left: rest.len(), what })
    }

    /// `end` is where in the line the parsed text ends.
    pub fn refusal(error: Err<Self>, end: usize) -> Refusal {
        let (left, what) = match error {
            Err::Error(expected) | Err::Failure(expected) => (expected.left, expected.what),
            Err::Incomplete(_) => (0, "more"),
        };
        Refusal::at(Span { start: end - left, end: end - left }, format!("Expected {what}."))
    }
}

impl ParseError<&str> for Expected {
    fn from_error_kind(rest: &str, _: ErrorKind) -> Self {
        Self { left: rest.len(), what: "something else" }
    }

    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }

    fn or(self, other: Self) -> Self {
        if other.left < self.left { other } else { self }
    }
}

/// Runs `parser` where nothing else would do, and names it if it does not match.
pub fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Expected>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(Err::Error(_)) => Err(Expected::fatal(input, what)),
        result => result,
    }
}
