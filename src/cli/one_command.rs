//! `parlor COMMAND...`: one shell command from the program's arguments.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use clap::CommandFactory;

use super::arguments::{Arguments, Options};
use super::shell::Shell;
use super::status::Status;
use super::{filter, output};
use crate::command::{self, Command, Expecting, ParsedLine, Span};
use crate::nim::Strategies;
use crate::session::TargetShell;
use crate::text::{HexReader, decoded, is_printable, nearest, quote, to_hex};

/// `crack` prints whole texts, so it reads only this much of its input.
const MOST_BYTES_TO_CRACK: u64 = 4 << 20;

pub fn run(arguments: &[OsString], mut options: Options) -> Result<Status> {
    let mut line =
        command::from_arguments(arguments.iter().map(|argument| argument.as_encoded_bytes()));
    let mut file = None;
    // A cipher command with no text reads its text from stdin. Parsing the line shows whether
    // this is one.
    match command::parse(&line, Expecting::Command, &Strategies::default()) {
        Ok(ParsedLine::Command(Command::Cipher(job, None))) => {
            options.refuse_json_and_record("a byte filter")?;
            return filter::run(&job);
        }
        Ok(ParsedLine::Command(Command::Crack(job, None))) => {
            let bytes = bytes_to_crack(job.hex)?;
            let text = as_text(&bytes);
            // `crack` suggests `decrypt < FILE`, which would not skip a byte order mark. So a
            // file that has one is not named.
            file = name_of_stdin().filter(|_| text.is_none());
            line = format!("{line} {}", quote(text.as_ref().unwrap_or(&bytes)));
        }
        Err(refusal) => {
            if let Some(place) = refusal.place() {
                check_for_program_words(&line, place)?;
            }
        }
        Ok(ParsedLine::Command(Command::Help(Some(topic)))) if command::topic(&topic).is_err() => {
            check_for_program_words(&line, topic.span)?
        }
        Ok(_) => {}
    }
    options.no_record = true;
    let mut shell = Shell::start(&options, io::stdout().is_terminal())?;
    // Suggested commands are written for the system's shell, unless the step is recorded: a
    // replay would write them for parlor's, and differ.
    if options.record.is_none() {
        shell.session.target_shell = TargetShell::System { file };
    }
    if let Some(step) = shell.step(&line)? {
        shell.show(&step, None)?;
    }
    let is_unfinished = shell.session.expecting() != Expecting::Command;
    let status = shell.finish()?;
    if is_unfinished && io::stdout().is_terminal() {
        output::note(
            "That was one command. To go on from it, run `parlor` alone and type it there.",
        );
    }
    Ok(status)
}

fn bytes_to_crack(hex: bool) -> Result<Vec<u8>> {
    let source = filter::stdin(hex);
    let mut bytes = Vec::new();
    source
        .take(MOST_BYTES_TO_CRACK + 1)
        .read_to_end(&mut bytes)
        .context("cannot read the input")?;
    if bytes.len() as u64 > MOST_BYTES_TO_CRACK {
        output::warn("only the first 4 MiB were read; the key holds for the rest");
        bytes.pop();
        // The cut may fall within a byte's digits. Hex that is wrong is left to be refused.
        if hex && let Ok(whole_bytes) = HexReader::default().read(&bytes) {
            bytes = to_hex(whole_bytes).into_bytes();
        }
    }
    Ok(bytes)
}

/// The text of a file with a byte order mark. A cipher can give those bytes by
/// chance, but then what follows them is not mostly ASCII.
fn as_text(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut text = String::new();
    decoded(bytes).read_to_string(&mut text).ok()?;
    let is_mostly_ascii = 2 * text.chars().filter(char::is_ascii).count() >= text.chars().count();
    (text.as_bytes() != bytes && is_mostly_ascii).then(|| text.into_bytes())
}

/// The file that standard input was redirected from, where the system tells.
fn name_of_stdin() -> Option<String> {
    let path = fs::read_link("/proc/self/fd/0").ok().filter(|path| path.is_file())?;
    let name = path.strip_prefix(env::current_dir().ok()?).unwrap_or(&path).to_str()?;
    is_printable(name).then(|| name.to_owned())
}

/// The shell does not know the program's own words, so it cannot suggest them.
fn check_for_program_words(line: &str, refused: Span) -> Result<()> {
    let (program, word) = (Arguments::command(), line[refused.clone()].to_lowercase());
    Arguments::refuse_late_option(&word)?;
    let actions: Vec<_> = program.get_subcommands().map(|action| action.get_name()).collect();
    if line[..refused.start].eq_ignore_ascii_case("help ") && actions.contains(&&*word) {
        bail!("`{word}` is not typed in the shell; see `parlor {word} --help`");
    }
    match nearest(&word, &actions).filter(|_| refused.start == 0 && word.len() > 2) {
        Some(action) => {
            bail!("there is no command `{}`; did you mean `parlor {action}`?", &line[refused])
        }
        None => Ok(()),
    }
}
