//! From what was named on the command line to something that can play in a tournament.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::roll::Member;
use crate::cli::lines::Lines;
use crate::cli::{output, stored};
use crate::nim::{Rules, Strategies, Strategy};
use crate::program::{HandIn, Language, Program, Unfit};
use crate::rps::BotKind;
use crate::session::{Session, Step, describe_strategy_error};
use crate::text::{list, nearest};
use crate::transcript::{Finding, Replay};

pub enum Entry<B> {
    /// Played by parlor itself.
    BuiltIn(B),
    Program(Program),
}

pub fn for_nim(member: &Member, main: &[String]) -> Result<Entry<Strategy>> {
    let hand_in = &member.hand_in;
    if let Some(strategy) = bare_word(hand_in).and_then(|word| Strategies::default().find(&word)) {
        return Ok(Entry::BuiltIn(strategy));
    }
    let unpacked = if hand_in.single_file().is_some() { None } else { hand_in.unpack().ok() };
    let file = match &unpacked {
        Some(unpacked) if let [only] = unpacked.files() => unpacked.folder().join(only),
        _ => hand_in.single_file().map(Path::to_owned).unwrap_or_default(),
    };
    let session = match file.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "json" => {
            restored(&file).context("the transcript cannot be read")?
        }
        Some(ending) if ending == "txt" && Language::of(&file).is_none() => {
            played(&file, &member.given)?
        }
        _ => return program(hand_in, main, &Strategy::BUILT_IN.each_ref().map(Strategy::name)),
    };
    last_strategy(&session).map(Entry::BuiltIn)
}

pub fn for_rps(hand_in: &HandIn, main: &[String]) -> Result<Entry<BotKind>> {
    match BotKind::ALL.into_iter().find(|kind| Some(kind.name()) == bare_word(hand_in).as_deref()) {
        Some(kind) => Ok(Entry::BuiltIn(kind)),
        None => program(hand_in, main, &BotKind::ALL.map(BotKind::name)),
    }
}

/// What was typed, in small letters, if it may be the name of a built-in player.
fn bare_word(hand_in: &HandIn) -> Option<String> {
    let HandIn::Path { path, .. } = hand_in else { return None };
    Some(path.to_string_lossy().to_lowercase()).filter(|word| !word.contains(['.', '/']))
}

fn program<B>(hand_in: &HandIn, main: &[String], built_in: &[&str]) -> Result<Entry<B>> {
    match (Program::prepare(hand_in, main), bare_word(hand_in)) {
        (Err(Unfit::Missing), Some(word)) => match nearest(&word, built_in) {
            Some(name) => bail!("there is no such file; did you mean `{name}`?"),
            None => bail!("there is no such file, and it is not {}", list(built_in, "or")),
        },
        (program, _) => Ok(Entry::Program(program?)),
    }
}

fn restored(path: &Path) -> Result<Session> {
    let mut replay = Replay::default();
    let ending = stored::read(path, |step| match replay.restore(&step) {
        Finding::Differs(_) => bail!("step {} does not play as it was recorded", replay.steps),
        Finding::Same { .. } | Finding::NowAccepted => Ok(()),
    })?;
    Ok(replay.into_session(ending.seed))
}

/// Runs a command file in silence, less the lines that only report.
fn played(path: &Path, entry: &str) -> Result<Session> {
    let cannot = "the command file cannot be read";
    let mut lines = Lines::new(File::open(path).context(cannot)?).context(cannot)?;
    let (mut session, mut refused) = (Session::new(0), None);
    while let Some(line) =
        lines.next(|| Ok(())).with_context(|| format!("line {}", lines.number))?
    {
        let step = if session.pass_over(&line) { None } else { session.step(&line) };
        match step {
            Some(step) if step.ends_session() => break,
            Some(step) if line.trim_start().to_lowercase().starts_with("strategy") => {
                refused = step
                    .is_refused()
                    .then(|| anyhow!("line {} was refused: {}", lines.number, cause(&step)));
            }
            _ => {}
        }
    }
    match refused {
        Some(refusal) if session.last_defined_strategy().is_none() => return Err(refusal),
        Some(refusal) => {
            output::warn(format!("{entry}: {refusal}; entering the strategy before it"))
        }
        None => {}
    }
    Ok(session)
}

fn last_strategy(session: &Session) -> Result<Strategy> {
    let strategy = session.last_defined_strategy().context("it defines no `strategy`")?;
    strategy
        .check_legal(&Rules::STANDARD)
        .map_err(|error| anyhow!(describe_strategy_error(&error)))?;
    Ok(strategy.clone())
}

/// Without the echo of the line, which is indented.
fn cause(step: &Step) -> String {
    let sentences: Vec<_> = step.error().filter(|line| !line.starts_with(' ')).collect();
    sentences.join(" ").trim_end_matches('.').to_owned()
}
