//! The words of rock-paper-scissors' commands, as throws and bots.

use super::args::{Args, Choices};
use super::table::{ROUNDS, RPS_BOT};
use super::{Command, Refusal};
use crate::rps::{self, BotKind, Throw};
use crate::text::thousands;

pub const BOTS: Choices<BotKind> = Choices { kind: "bot", all: &BotKind::ALL, name: BotKind::name };

pub fn new(args: &mut Args) -> Result<Command, Refusal> {
    args.value(&RPS_BOT).map(|word| BOTS.pick(word)).transpose().map(Command::NewRps)
}

pub fn round(args: &mut Args) -> Result<Command, Refusal> {
    let first =
        args.word(|| "a gesture: `r`, `p` or `s`. For a whole match, type `new rps`".to_owned())?;
    let second = args.optional_word();
    if let ([a, b], None) = (&first.bytes[..], &second)
        && [a, b].iter().all(|&&letter| Throw::read(&[letter]) != Throw::Foul)
    {
        let spaced = format!("rps {} {}", char::from(*a), char::from(*b));
        return Err(Refusal::at(first.span, "Two gestures need a space between them.")
            .suggesting(Some(spaced)));
    }
    Ok(Command::Rps(Throw::read(&first.bytes), second.map(|word| Throw::read(&word.bytes))))
}

pub fn arena(args: &mut Args) -> Result<Command, Refusal> {
    Ok(Command::RpsArena {
        bots: [args.choice(&BOTS)?, args.choice(&BOTS)?],
        rounds: args.number(&ROUNDS, rps::ROUNDS, thousands)?.unwrap_or(1000),
    })
}
