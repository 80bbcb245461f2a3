//! The words of Nim's commands, as rules, players and strategies.

use super::args::Args;
use super::refusal::{excerpt, some_of};
use super::table::{HUMANS, MAX_TAKE, MISERE, NIM_BOT, PLAYER, STONES};
use super::{Command, Context, Refusal, Word, formula};
use crate::nim::{Choice, Entrant, Id, Name, PlayerError, Rules, Setup, Strategy};
use crate::text::{is_blank, nearest, thousands};

const LONGEST_STRATEGY_NAME: usize = 24;

pub fn new(args: &mut Args) -> Result<Command, Refusal> {
    let humans = args.number(&HUMANS, 1..=2, thousands)?.unwrap_or(2);
    if let Some(extra) = args.values(&PLAYER).nth(humans) {
        let seats =
            if humans == 1 { "is a seat for one person" } else { "are seats for two people" };
        return Err(Refusal::at(extra.span.clone(), format!("There {seats} only.")));
    }
    Ok(Command::NewNim(Setup {
        rules: rules(args, humans + 1, "Add `--humans 1`.")?,
        humans,
        bot: args
            .value(&NIM_BOT)
            .map_or(Ok(Strategy::Classic), |word| seat_strategy(word, args))?,
        entrants: args.values(&PLAYER).map(entrant).collect::<Result<_, _>>()?,
    }))
}

pub fn take(args: &mut Args) -> Result<Command, Refusal> {
    let context = args.context;
    let word = args.rest().ok_or_else(|| {
        args.missing("a number, or a strategy such as `random`")
            .and(&limits(context.max_take, context.pile))
    })?;
    take_word(&word, context)
}

pub fn take_word(word: &Word, context: Context) -> Result<Command, Refusal> {
    let (typed, span) = (word.keyword(), word.span.clone());
    if let Some(choice) = typed
        .parse()
        .ok()
        .map(Choice::Stones)
        .or_else(|| context.strategies.find(&typed).map(Choice::Strategy))
    {
        return Ok(Command::Take(choice, span));
    }
    let known: Vec<_> = context.strategies.all().collect();
    let names: Vec<_> = known.iter().map(Strategy::name).collect();
    let refusal = Refusal::at(span, format!("You cannot take `{}`.", excerpt(&word.text())));
    Err(refusal
        .suggesting(nearest(&typed, &names).map(|name| format!("take {name}")))
        .and(&limits(context.max_take, context.pile)))
}

pub fn limits(max_take: usize, pile: usize) -> String {
    match pile < max_take {
        true => format!("You must take 1 to {max_take} stones, and no more than the {pile} left."),
        false => format!("You must take 1 to {max_take} stones."),
    }
}

pub fn strategy(args: &mut Args) -> Result<Command, Refusal> {
    let Some(word) = args.optional_word() else {
        return Ok(Command::ListStrategies);
    };
    let name = word.keyword();
    if !is_strategy_name(&name) || name.chars().count() > LONGEST_STRATEGY_NAME {
        let rule =
            format!("a letter, then letters, digits, `-` or `_`, {LONGEST_STRATEGY_NAME} at most");
        return Err(Refusal::at(word.span, format!("Expected a name for the strategy: {rule}.")));
    }
    if Strategy::BUILT_IN.iter().any(|built_in| built_in.name() == name) {
        return Err(Refusal::at(word.span, format!("`{name}` is built in. Choose another name.")));
    }
    let source = args
        .rest()
        .ok_or_else(|| args.missing("a formula, such as `\"if pile <= max then pile else 1\"`"))?;
    own_strategy(Some(name), &source, args.line).map(Command::DefineStrategy)
}

pub fn arena(args: &mut Args) -> Result<Command, Refusal> {
    let mut seats = Vec::new();
    while seats.len() < 3
        && let Some(word) = args.optional_word()
    {
        seats.push(seat_strategy(&word, args)?);
    }
    if seats.len() < 2 {
        let built_in = Strategy::BUILT_IN;
        let names: Vec<_> = built_in.iter().map(Strategy::name).collect();
        return Err(args.missing(&format!("two or three strategies, such as {}", some_of(&names))));
    }
    Ok(Command::NimArena(rules(args, seats.len(), "Name two strategies.")?, seats))
}

fn rules(args: &Args, players: usize, remedy: &str) -> Result<Rules, Refusal> {
    if let Some(span) = args.span_of(&MISERE).filter(|_| players != 2) {
        return Err(Refusal::at(span, "`--misere` is for two players only.").and(remedy));
    }
    Ok(Rules {
        stones: args.number(&STONES, Rules::STONES, thousands)?,
        max_take: args
            .number(&MAX_TAKE, Rules::MAX_TAKE, thousands)?
            .unwrap_or(Rules::STANDARD.max_take),
        misere: args.has(&MISERE),
    })
}

fn is_strategy_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

/// A strategy by name, or a formula in quotes.
fn seat_strategy(word: &Word, args: &Args) -> Result<Strategy, Refusal> {
    let name = word.keyword();
    match args.context.strategies.find(&name) {
        Some(strategy) => Ok(strategy),
        None if word.quoted && !is_strategy_name(&name) => own_strategy(None, word, args.line),
        None => {
            let known: Vec<_> = args.context.strategies.all().collect();
            let names: Vec<_> = known.iter().map(Strategy::name).collect();
            Err(Refusal::unknown(word.span.clone(), &name, "strategy", &names))
        }
    }
}

fn own_strategy(name: Option<String>, source: &Word, line: &str) -> Result<Strategy, Refusal> {
    let text = source.text();
    let formula = formula::parse(&text).map_err(|refusal| {
        // An escape in the formula breaks the match, and the caret covers all of it.
        let offset = line[source.span.clone()].find(&*text).map(|at| source.span.start + at);
        let place = offset
            .zip(refusal.place())
            .map(|(offset, place)| offset + place.start..offset + place.end);
        refusal.placed(place.unwrap_or(source.span.clone()))
    })?;
    let tidy = text.split(is_blank).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    Ok(Strategy::own(name.unwrap_or_else(|| excerpt(&tidy)), tidy, formula))
}

fn entrant(word: &Word) -> Result<Entrant, Refusal> {
    let mut parts = word
        .bytes
        .splitn(2, |&byte| byte == b':')
        .map(|bytes| Word { bytes: bytes.to_vec(), ..word.clone() });
    Ok(Entrant {
        name: name(parts.next().as_ref().unwrap_or(word))?,
        id: parts.next().as_ref().map(id).transpose()?,
    })
}

pub fn name(word: &Word) -> Result<Name, Refusal> {
    Name::new(&word.bytes).map_err(|error| player_refusal(word, "A name", error))
}

pub fn id(word: &Word) -> Result<Id, Refusal> {
    Id::new(&word.bytes).map_err(|error| player_refusal(word, "An ID", error))
}

fn player_refusal(word: &Word, what: &str, error: PlayerError) -> Refusal {
    let message = match error {
        PlayerError::Empty => format!("{what} cannot be empty."),
        PlayerError::TooLong { most } => format!("{what} can have at most {most} characters."),
        PlayerError::Unprintable => {
            format!("{what} must be printable text, with no control characters.")
        }
    };
    Refusal::at(word.span.clone(), message)
}
