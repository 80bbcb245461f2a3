//! Decides what a line is: a comment, an answer to the open question, or a command.

use super::args::{Args, Choices};
use super::refusal::excerpt;
use super::table::{command_words, starting_with};
use super::words::{Scan, Token, as_typed, scan};
use super::{COMMANDS, Command, Context, Refusal, Span, Spec, Word, cipher, nim};
use crate::rps::Throw;
use crate::text::nearest;

/// The line that Ctrl-C and Ctrl-D stand for at the phrase question, where any
/// line that can be typed is a phrase. It is the code of Ctrl-C itself.
pub const LEAVE_PHRASE: &str = "\u{3}";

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

#[derive(Debug)]
pub enum Reading {
    Comment,
    Answer(Word),
    LeavePhrase,
    Command(Command),
}

impl Expecting {
    pub fn is_question(self) -> bool {
        !matches!(self, Self::Command | Self::Move)
    }
}

/// Reads a line that is trimmed and not empty.
pub fn read(line: &str, expecting: Expecting, context: Context) -> Result<Reading, Refusal> {
    if expecting == Expecting::Phrase {
        let phrase = Word { span: 0..line.len(), bytes: line.into(), quoted: false };
        return Ok(if line == LEAVE_PHRASE {
            Reading::LeavePhrase
        } else {
            Reading::Answer(phrase)
        });
    }
    let scan = scan(line);
    if line.starts_with('#') && (!expecting.is_question() || scan.end == 0) {
        return Ok(Reading::Comment);
    }
    let first = match scan.tokens.first() {
        Some(Token::Word(word)) if !(word.quoted && expecting.is_question()) => word.keyword(),
        _ => String::new(),
    };
    // A botched `rps` command has a gesture in it, which the usual refusal would show.
    let keep_secret = |refusal| match expecting == Expecting::Secret && is_near(&first, "rps") {
        true => Refusal::secret("Type just your gesture, or both gestures as in `rps r p`."),
        false => refusal,
    };
    let specs = starting_with(&first);
    if !specs.is_empty() {
        return command(line, &scan, &specs, context).map(Reading::Command).map_err(keep_secret);
    }
    if expecting.is_question() {
        return answer(line, &scan, &first, expecting, context)
            .map(Reading::Answer)
            .map_err(keep_secret);
    }
    match &scan.tokens[..] {
        [Token::Word(word)]
            if expecting == Expecting::Move && is_number(&first) && scan.error.is_none() =>
        {
            nim::take_word(word, context).map(Reading::Command)
        }
        _ if expecting == Expecting::Move => Err(unknown_command(line, scan, &first, context)
            .and(&nim::limits(context.max_take, context.pile))),
        _ => Err(unknown_command(line, scan, &first, context)),
    }
}

fn command(
    line: &str,
    scan: &Scan,
    specs: &[&'static Spec],
    context: Context,
) -> Result<Command, Refusal> {
    if let Some(error) = &scan.error {
        return Err(error.clone());
    }
    let tokens = &scan.tokens[1..];
    if tokens.iter().any(|token| matches!(token, Token::Flag { name, .. } if name == "help")) {
        return Ok(Command::Help(specs.to_vec()));
    }
    let mut args = Args::new(line, tokens, specs, context)?;
    let spec = match specs {
        [only] if only.game().is_none() => only,
        _ => args.choice(&Choices {
            kind: "game",
            all: specs,
            name: |spec| spec.game().unwrap_or_default(),
        })?,
    };
    args.check_flags(spec)?;
    let command = (spec.read)(&mut args)?;
    args.finish(spec)?;
    Ok(command)
}

fn answer(
    line: &str,
    scan: &Scan,
    first: &str,
    expecting: Expecting,
    context: Context,
) -> Result<Word, Refusal> {
    match &scan.tokens[..] {
        [Token::Word(word)] if word.quoted && scan.error.is_none() => return Ok(word.clone()),
        [Token::Word(word), rest @ ..] if !rest.is_empty() => {
            // Where a name may be meant, the rest must fit too, or Jake Smith could not play.
            let is_argument =
                |token: &Token| !matches!(token, Token::Word(word) if !is_number(&word.text()));
            let fits = |name| {
                expecting != Expecting::Text
                    || rest.iter().any(is_argument)
                    || command(line, scan, &starting_with(name), context).is_ok()
            };
            if let Some(name) =
                command_words().into_iter().find(|name| is_near(first, name) && fits(name))
            {
                let refusal = Refusal::at(word.span.clone(), "This looks like a mistyped command.");
                return Err(refusal.suggesting(Some(format!("{name}{}", &line[word.span.end..]))));
            }
        }
        _ => {}
    }
    Ok(as_typed(line))
}

/// The same as `name`, or one typo away.
fn is_near(word: &str, name: &str) -> bool {
    word.len() <= 4 * name.len() && strsim::osa_distance(word, name) <= 1
}

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c))
}

fn unknown_command(line: &str, scan: Scan, first: &str, context: Context) -> Refusal {
    let Some(span) = scan.tokens.first().map(Token::span) else {
        return scan.error.unwrap_or_else(|| Refusal::new("Expected a command."));
    };
    if line.contains('\0') {
        return Refusal::new(
            "This line has zero bytes in it, as UTF-16 has. Save the file as UTF-8.",
        );
    }
    let refusal = no_such_command(span.clone(), &line[span.clone()]);
    if is_number(first) {
        return refusal.and("A bare number is a move only at your turn in Nim.");
    }
    let typed = line[..scan.end].trim_end();
    let suggestion = if COMMANDS.iter().any(|spec| spec.game() == Some(first)) {
        Some(format!("new {typed}"))
    } else if Throw::read(first.as_bytes()) != Throw::Foul {
        Some(format!("rps {typed}"))
    } else if context.strategies.find(first).is_some() {
        Some(format!("take {typed}"))
    } else if cipher::CIPHERS.names().contains(&first) {
        Some(format!("encrypt {typed}"))
    } else {
        nearest(first, &command_words())
            .map(|name| format!("{name}{}", typed.get(span.end..).unwrap_or_default()))
    };
    refusal.suggesting(suggestion).and("`help` lists the commands.")
}

fn no_such_command(place: Span, word: &str) -> Refusal {
    Refusal::at(place, format!("There is no command `{}`.", excerpt(word)))
}

pub fn help(args: &mut Args) -> Result<Command, Refusal> {
    let Some(word) = args.rest() else {
        return Ok(Command::Help(Vec::new()));
    };
    let typed = word.keyword();
    let topic = if cipher::CIPHERS.pick(&word).is_ok() { "encrypt" } else { &typed };
    let mut specs = starting_with(topic);
    if specs.is_empty() {
        specs.extend(COMMANDS.iter().filter(|spec| spec.game() == Some(topic)));
    }
    if specs.is_empty() {
        let names: Vec<_> = COMMANDS.iter().map(|spec| spec.name).collect();
        return Err(no_such_command(word.span, topic)
            .suggesting(nearest(topic, &names).map(|name| format!("help {name}")))
            .and("`help` lists the commands."));
    }
    Ok(Command::Help(specs))
}
