//! The lines of `parlor mark`, made of the shell's own words and quotes.
//!
//! ```text
//! line   = marks comment? | "set" student rule (marks | "?") comment? | command name*
//! marks  = "y" | "n" | number
//! ```

use crate::check::Points;
use crate::command::{Refusal, Scan, Span, Token, Word, excerpt, scan};
use crate::text::{Align, Line, Tone, columns, nearest, number, trim};

/// Each command, what follows it, and its line of help.
pub const COMMANDS: [(&str, &str, &str); 12] = [
    ("y", "[\"comment\"]", "Give all the marks"),
    ("n", "[\"comment\"]", "Give none. A number gives part"),
    ("skip", "", "Leave this question until the end"),
    ("undo", "", "Take back your last change"),
    ("source", "[STUDENT]", "Show the program"),
    ("play", "[STUDENT]", "Run the program, confined, and type to it"),
    ("list", "", "List the open questions"),
    ("show", "[STUDENT]", "Show every verdict and decision"),
    ("set", "STUDENT RULE MARKS [\"comment\"]", "Decide or overrule; ? takes that back"),
    ("drop", "NAME", "Remove a student or an assignment"),
    ("help", "", "Show this"),
    ("quit", "", "Leave. Every decision is saved already"),
];

pub enum Order {
    /// A blank line, which shows the question again.
    Again,
    Answer(Marks, Option<String>),
    /// No marks take a decision back.
    Set {
        student: Name,
        rule: Name,
        marks: Option<Marks>,
        comment: Option<String>,
    },
    Source(Option<Name>),
    Play(Option<Name>),
    Show(Option<Name>),
    Drop(Name),
    Skip,
    Undo,
    List,
    Help,
    Quit,
}

/// One or more words, so that a student's name needs no quotes.
pub struct Name {
    pub text: String,
    pub span: Span,
}

pub struct Marks {
    /// `None` for all of them.
    points: Option<Points>,
    span: Span,
}

impl Marks {
    fn read(word: &Word) -> Result<Self, Refusal> {
        let points = match word.keyword().as_str() {
            "y" | "yes" => None,
            "n" | "no" => Some(Points::ZERO),
            typed => {
                Some(number(&typed.replace(',', ".")).and_then(Points::new).ok_or_else(|| {
                    let choices = "y, n or a number from 0, with at most two decimals";
                    Refusal::at(word.span.clone(), format!("Marks are {choices}."))
                })?)
            }
        };
        Ok(Self { points, span: word.span.clone() })
    }

    pub fn out_of(&self, worth: Points) -> Result<Points, Refusal> {
        let too_many = || Refusal::at(self.span.clone(), format!("This is worth only {worth}."));
        Some(self.points.unwrap_or(worth)).filter(|&points| points <= worth).ok_or_else(too_many)
    }
}

/// A malformed word ends the list. The words before it are kept for completion.
pub fn words(line: &str) -> (Vec<Word>, Scan) {
    let mut scan = scan(line, &|_| false);
    let word = |token: Token| match token {
        Token::Word(word) => word,
        flag => Word { span: flag.span(), bytes: line[flag.span()].into(), quoted: false },
    };
    (scan.tokens.drain(..).map(word).collect(), scan)
}

pub fn parse(line: &str) -> Result<Order, Refusal> {
    let (words, scan) = words(line);
    scan.error.map_or(Ok(()), Err)?;
    let Some((first, rest)) = words.split_first() else { return Ok(Order::Again) };
    let command = first.keyword();
    Ok(match (command.as_str(), rest) {
        ("source", _) => Order::Source(name(rest)),
        ("play", _) => Order::Play(name(rest)),
        ("show", _) => Order::Show(name(rest)),
        ("drop", _) => Order::Drop(name(rest).ok_or_else(|| usage("drop"))?),
        ("set", _) => set(rest)?,
        ("skip", []) => Order::Skip,
        ("undo", []) => Order::Undo,
        ("list", []) => Order::List,
        ("help" | "?", _) => Order::Help,
        ("quit" | "exit" | "q", []) => Order::Quit,
        ("skip" | "undo" | "list" | "quit", _) => return Err(usage(&command)),
        _ => match (Marks::read(first), without_comment(rest)) {
            (Ok(marks), ([], comment)) => Order::Answer(marks, comment),
            (Ok(_), ([extra, ..], _)) => {
                let advice = "Give one comment, with all of it in quotes.";
                return Err(Refusal::at(extra.span.clone(), advice));
            }
            (Err(refusal), _) if !command.starts_with(char::is_alphabetic) => return Err(refusal),
            (Err(_), _) => {
                let unknown = format!("There is no command `{}`.", excerpt(&command));
                let refusal = Refusal::at(first.span.clone(), unknown);
                let guess = nearest(&command, &COMMANDS.map(|it| it.0));
                return Err(refusal.suggesting(guess).and("`help` lists them."));
            }
        },
    })
}

/// It is read from the right, as a name may have any number of words.
fn set(words: &[Word]) -> Result<Order, Refusal> {
    let ([student @ .., rule, marks], comment) = without_comment(words) else {
        return Err(usage("set"));
    };
    let (student, rule) =
        name(student).zip(name(std::slice::from_ref(rule))).ok_or_else(|| usage("set"))?;
    let marks = (marks.keyword() != "?").then(|| Marks::read(marks)).transpose();
    let marks = marks.map_err(|refusal| refusal.and("A comment goes in quotes."))?;
    Ok(Order::Set { student, rule, marks, comment })
}

fn without_comment(words: &[Word]) -> (&[Word], Option<String>) {
    match words.split_last() {
        Some((last, rest)) if last.quoted => {
            let comment = trim(&last.text()).replace('\n', " ");
            (rest, Some(comment).filter(|comment| !comment.is_empty()))
        }
        _ => (words, None),
    }
}

fn name(words: &[Word]) -> Option<Name> {
    let span = words.first()?.span.start..words.last()?.span.end;
    Some(Name { text: words.iter().map(Word::text).collect::<Vec<_>>().join(" "), span })
}

fn usage(command: &str) -> Refusal {
    let rest = COMMANDS.iter().find(|it| it.0 == command).map_or("", |it| it.1);
    Refusal::new(format!("Write it as `{}`.", format!("{command} {rest}").trim_end()))
}

pub fn help() -> Vec<Line> {
    let row = |(name, rest, help): (&str, &str, &str)| {
        vec![Line::toned(Tone::Command, name).then(format!(" {rest}")), help.into()]
    };
    let mut lines = columns(&[Align::Left; 2], &[], COMMANDS.map(row).to_vec());
    lines.extend([
        "A STUDENT is a name, a word of it or the site's number. Tab completes.".into(),
        "The student's report shows your comment. Enter shows the question again.".into(),
    ]);
    lines
}
