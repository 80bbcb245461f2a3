//! `strategy` and `arena nim`, which need no match.

use super::narrate::{house_rules, say_house_rules};
use crate::command::Refusal;
use crate::nim::{self, Fault, Rules, Strategies, Strategy, StrategyError};
use crate::session::event::Event;
use crate::session::reply::Reply;
use crate::text::{Align, Line, Tone, bar, columns, count, percent_to};

pub fn list_strategies(strategies: &Strategies, reply: &mut Reply) {
    let row = |strategy: Strategy| {
        let play = match &strategy {
            Strategy::Classic => "2 if the pile divides by 3, else 1",
            Strategy::Random => "any legal move, all equally likely",
            Strategy::Casual => "the win if it is there, else random",
            Strategy::Expert => "a forced win, else the best chance",
            Strategy::Own(own) => &own.source,
        };
        vec![Line::toned(Tone::Command, strategy.name()), play.into()]
    };
    reply.show(columns(
        &[Align::Left; 2],
        &["Strategy", "Takes"],
        strategies.all().map(row).collect(),
    ));
}

pub fn define_strategy(own: Strategy, strategies: &mut Strategies, reply: &mut Reply) {
    let name = own.name().to_owned();
    reply.say(match strategies.define(own) {
        None => format!("Defined `{name}`. Try `take {name}`, or `arena nim {name} classic`."),
        Some(_) => {
            format!("Redefined `{name}`. A computer that already plays it keeps the old formula.")
        }
    });
}

pub fn arena(rules: Rules, seats: &[Strategy], reply: &mut Reply) -> Result<(), Refusal> {
    let shares = nim::arena(rules, seats).map_err(|error| refusal(&error))?;
    let piles = match rules.opening_piles().into_inner() {
        (least, most) if least == most => format!("on a pile of {}", count(most, "stone")),
        (least, most) => format!("over piles of {least} to {most}"),
    };
    reply.say(format!("Exact chances {piles}, with seat 1 moving first:"));
    say_house_rules(&house_rules(&Rules { stones: None, ..rules }), reply);
    let row = |(seat, (strategy, &share)): (usize, (&Strategy, &f64))| {
        vec![
            seat.to_string().into(),
            strategy.name().into(),
            percent_to(3, share).into(),
            bar(share),
        ]
    };
    let rows = (1..).zip(seats.iter().zip(&shares)).map(row).collect();
    reply.show(columns(
        &[Align::Right, Align::Left, Align::Right, Align::Left],
        &["Seat", "Strategy", "Wins"],
        rows,
    ));
    reply.report(Event::NimArena { shares: shares.into_iter().map(Into::into).collect() });
    Ok(())
}

pub fn refusal(StrategyError { strategy, pile, fault }: &StrategyError) -> Refusal {
    let fault = match fault {
        Fault::Overflow => "overflows 64 bits".to_owned(),
        Fault::DivisionByZero => "divides by zero".to_owned(),
        Fault::IllegalTake { take, most: 1 } => {
            format!("takes {take}, but the only legal move is 1")
        }
        Fault::IllegalTake { take, most } => {
            format!("takes {take}, but the legal moves are 1 to {most}")
        }
    };
    Refusal::new(format!("On a pile of {pile}, `{strategy}` {fault}."))
}
