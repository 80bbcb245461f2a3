//! Decides what a line is: a comment, an answer to the open question, or a command.

use super::args::{Allowed, Args, Choices};
use super::expecting::Expecting;
use super::heaps::heap_move;
use super::meaning::Command;
use super::refusal::{Refusal, excerpt};
use super::spec::{Effect, Spec, flags_among};
use super::table::{SUBCOMMANDS, all_specs, command_words, scan_command, starting_with};
use super::words::{self, Scan, Token, Word, as_typed, first_word};
use super::{cipher, general, nim, typo};
use crate::nim::Strategies;
use crate::rps::Throw;
use crate::text::{is_digit, nearest, quote};

/// The line that Ctrl-C and Ctrl-D stand for at the phrase question, where any
/// line that can be typed is a phrase. It is the code of Ctrl-C itself.
pub const LEAVE_PHRASE: &str = "\u{3}";

#[derive(Debug)]
pub enum ParsedLine {
    Comment,
    Answer(Word),
    LeavePhrase,
    Command(Command),
}

/// `line` must be trimmed and not empty.
pub fn parse(
    line: &str,
    expecting: Expecting,
    strategies: &Strategies,
) -> Result<ParsedLine, Refusal> {
    if expecting == Expecting::Phrase {
        if line == LEAVE_PHRASE {
            return Ok(ParsedLine::LeavePhrase);
        }
        return Ok(ParsedLine::Answer(Word {
            span: 0..line.len(),
            bytes: line.into(),
            quoted: false,
        }));
    }
    let scan = scan_command(line);
    if line.starts_with('#') && (!expecting.is_question() || scan.end == 0) {
        return Ok(ParsedLine::Comment);
    }
    let first = match scan.tokens.first() {
        Some(Token::Word(word)) => command_word(word, expecting),
        _ => String::new(),
    };
    let specs = starting_with(&first);
    let parsed = if !specs.is_empty() {
        command(line, &scan, &specs, strategies).map(ParsedLine::Command)
    } else if expecting.is_question() {
        answer(line, &scan, &first, expecting, strategies).map(ParsedLine::Answer)
    } else if expecting == Expecting::Move {
        bare_move(line, scan, &first, strategies).map(ParsedLine::Command)
    } else {
        shortcut(line, scan, &first, strategies).map(ParsedLine::Command)
    };
    // A mistyped `rps` command holds a secret gesture, and the usual refusal would show it.
    if parsed.is_err() && expecting == Expecting::Secret && typo::is_near(&first, "rps") {
        return Err(Refusal::secret("Type just your gesture, or both gestures as in `rps r p`."));
    }
    parsed
}

/// Whether a line is a command that changes nothing. Only its first word decides, so the
/// answer does not depend on what today's grammar makes of the rest.
pub fn only_reports(line: &str, expecting: Expecting) -> bool {
    let Some(first) = first_word(line).filter(|_| expecting != Expecting::Phrase) else {
        return false;
    };
    let reports = |spec: &&Spec| match spec.effect {
        Effect::Changes => false,
        Effect::Reports => true,
        Effect::ReportsUnlessAlone => as_typed(line).span.end > first.span.end,
    };
    starting_with(&command_word(&first, expecting)).first().is_some_and(reports)
}

/// Rewrites an accepted line with escapes in place of raw control codes. It means the same.
pub fn with_escapes(line: &str, expecting: Expecting, strategies: &Strategies) -> String {
    match parse(line, expecting, strategies) {
        // The answer about a cipher has words and flags, as a command has.
        Ok(ParsedLine::Answer(answer)) if expecting != Expecting::Answer => quote(&answer.bytes),
        Ok(ParsedLine::Comment) => line.to_owned(),
        _ => match scan_command(line) {
            scan @ Scan { error: None, .. } => words::with_escapes(line, &scan),
            _ => quote(line.as_bytes()),
        },
    }
}

/// The first word in lower case. It is empty for a quoted word at a question, which is always an
/// answer.
fn command_word(first: &Word, expecting: Expecting) -> String {
    if first.quoted && expecting.is_question() { String::new() } else { first.keyword() }
}

fn command(
    line: &str,
    scan: &Scan,
    specs: &[&'static Spec],
    strategies: &Strategies,
) -> Result<Command, Refusal> {
    if let Some(error) = &scan.error {
        return Err(error.clone());
    }
    let (word, tokens) = (specs[0].word(), &scan.tokens[1..]);
    if let Some(topic) = help_request(&scan.tokens, specs) {
        return Ok(Command::Help(Some(topic)));
    }
    let any_game = Allowed { command: word, flags: &flags_among(specs) };
    let mut args = Args::new(line, tokens, &any_game, strategies)?;
    let spec = match specs {
        [only] if only.game().is_none() => only,
        _ => args.choice(&Choices {
            kind: "game",
            all: specs,
            name: |spec| spec.game().unwrap_or_default(),
        })?,
    };
    let allowed = Allowed { command: spec.name, flags: spec.flags };
    args.refuse_other_flags(&allowed)?;
    let command = (spec.read)(&mut args)?;
    args.finish(|| spec.usage(), &allowed)?;
    Ok(command)
}

/// The help topic, if the line asks for help with a flag, as `new nim --help` and `help --heaps`
/// do.
fn help_request(tokens: &[Token], specs: &[&'static Spec]) -> Option<Word> {
    let topic = |name: &str, span| Some(Word { span, bytes: name.into(), quoted: false });
    if tokens.iter().any(|token| matches!(token, Token::Flag { name, .. } if name == "help")) {
        let is_named = |spec: &&&Spec| matches!(tokens.get(1), Some(Token::Word(word)) if spec.game() == Some(&word.keyword()));
        let name = specs.iter().find(is_named).map_or(specs[0].word(), |spec| spec.name);
        return topic(name, tokens[0].span());
    }
    match tokens {
        [_, Token::Flag { name, span, .. }] if specs[0].name == general::HELP.name => {
            topic(name, span.clone())
        }
        _ => None,
    }
}

fn answer(
    line: &str,
    scan: &Scan,
    first: &str,
    expecting: Expecting,
    strategies: &Strategies,
) -> Result<Word, Refusal> {
    match &scan.tokens[..] {
        [Token::Word(word)] if word.quoted && scan.error.is_none() => return Ok(word.clone()),
        [Token::Word(word), rest @ ..] if !rest.is_empty() => {
            // Where a name is expected, the rest of the line must suit the command too. Otherwise
            // "Jake Smith" would be refused as a mistyped `take`.
            let fits = |name: &str| {
                let parses = || command(line, scan, &starting_with(name), strategies).is_ok();
                expecting != Expecting::Text
                    || rest.iter().any(typo::is_number_or_flag)
                    || (typo::could_follow(name, rest, strategies) && parses())
            };
            if let Some(name) =
                command_words().into_iter().find(|name| typo::is_near(first, name) && fits(name))
            {
                let refusal = Refusal::at(word.span.clone(), "This looks like a mistyped command.");
                return Err(refusal.suggesting(Some(format!("{name}{}", &line[word.span.end..]))));
            }
        }
        _ => {}
    }
    Ok(as_typed(line))
}

/// A line at `parlor>` that starts with no command word: `nim` or a gesture, alone.
fn shortcut(
    line: &str,
    scan: Scan,
    first: &str,
    strategies: &Strategies,
) -> Result<Command, Refusal> {
    let is_alone = scan.tokens.len() == 1 && scan.error.is_none();
    match Throw::read(first.as_bytes()) {
        throw @ Throw::Fair(_) if is_alone => Ok(Command::Rps(throw, None)),
        _ if is_alone && first == "nim" => read_as(&nim::NEW, line, &[], strategies),
        _ => Err(unknown_command(line, scan, first, strategies)),
    }
}

/// A line at a turn in Nim that starts with no command word: a move without its `take`.
fn bare_move(
    line: &str,
    scan: Scan,
    first: &str,
    strategies: &Strategies,
) -> Result<Command, Refusal> {
    // `1.5` and `b -1` are not moves, but `take` gives the clearest refusal of them.
    let is_heap_first = first.len() == 1
        && matches!(&scan.tokens[..], [_, Token::Word(second)] if is_numeral(&second.text()));
    let is_meant_as_move = is_numeral(first)
        || first.starts_with(is_digit)
        || is_heap_first
        || (heap_move(first).is_some() && strategies.find(first).is_none());
    if !is_meant_as_move || scan.error.is_some() {
        return Err(unknown_command(line, scan, first, strategies).with_limits());
    }
    read_as(&nim::TAKE, line, &scan.tokens, strategies)
}

/// Reads `tokens` as if the name of `spec` had been typed before them.
fn read_as(
    spec: &Spec,
    line: &str,
    tokens: &[Token],
    strategies: &Strategies,
) -> Result<Command, Refusal> {
    let allowed = Allowed { command: spec.name, flags: spec.flags };
    (spec.read)(&mut Args::new(line, tokens, &allowed, strategies)?)
}

/// Something that was meant as a number, whether or not it is a good one.
fn is_numeral(word: &str) -> bool {
    word.contains(is_digit) && word.chars().all(|c| is_digit(c) || "+-.,".contains(c))
}

fn unknown_command(line: &str, scan: Scan, first: &str, strategies: &Strategies) -> Refusal {
    let Some(span) = scan.tokens.first().map(Token::span) else {
        return scan.error.unwrap_or_else(|| Refusal::new("Expected a command."));
    };
    if line.contains('\0') {
        return Refusal::new(
            "This line has zero bytes in it, as UTF-16 has. Save the file as UTF-8.",
        );
    }
    let refusal = Refusal::at(
        span.clone(),
        format!("There is no command `{}`.", excerpt(&line[span.clone()])),
    );
    if is_numeral(first) {
        return refusal.and("A bare number is a move only at your turn in Nim.");
    }
    if ["clear", "cls"].contains(&first) {
        return refusal.and("Ctrl-L clears the screen.");
    }
    let typed = line[..scan.end].trim_end();
    let rest = typed.get(span.end..).unwrap_or_default();
    let second = first_word(rest).map(|word| word.keyword()).unwrap_or_default();
    let meant = if first == "parlor" { second.as_str() } else { first };
    if SUBCOMMANDS.contains(&meant) {
        return refusal.and(&format!("Run `parlor {meant}` from your terminal, after `quit`."));
    }
    let suggestion = if first == "parlor" && command_words().contains(&meant) {
        Some(rest.trim_start().to_owned())
    } else if all_specs().any(|spec| spec.game() == Some(first)) {
        Some(format!("new {typed}"))
    } else if Throw::read(first.as_bytes()) != Throw::Foul {
        Some(format!("rps {typed}"))
    } else if strategies.find(first).is_some() {
        Some(format!("take {typed}"))
    } else if cipher::CIPHERS.names().contains(&first) {
        Some(format!("encrypt {typed}"))
    } else {
        nearest(first, &command_words()).map(|name| format!("{name}{rest}"))
    };
    refusal.suggesting(suggestion).and("`help` lists the commands.")
}
