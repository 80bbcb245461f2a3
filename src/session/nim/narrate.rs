//! The narrator of a Nim game.

use crate::nim::{self, Match, Move, Player, Rules, Seat, Strategy, Table};
use crate::session::dialogue::Scoreboard;
use crate::session::event::{Event, NimPlayer};
use crate::session::reply::Reply;
use crate::text::{Align, Line, Tone, columns, count, list, shorten, thousands};

/// A larger pile would not fit on a line.
const MOST_STONES_DRAWN: usize = 50;

pub fn introduction(table: &Table, reply: &mut Reply) {
    let rules = table.rules;
    reply.say_in(Tone::Title, "Nim, the game of picking stones");
    reply.say(format!(
        "We take turns to take {} from one pile, and whoever takes the last stone {}. \
         On your turn type a number or `take random`. `hint` advises, and `review` looks back.",
        range(rules.max_take),
        if rules.misere { "loses" } else { "wins" },
    ));
    reply.say("I am Computer, the AI player. I also tell the story and keep the score.");
    announce_house_rules(table, reply);
}

fn announce_house_rules(table: &Table, reply: &mut Reply) {
    let mut changes = house_rules(&table.rules);
    changes.extend((table.humans == 1).then(|| "one person plays the computer".to_owned()));
    changes.extend(
        (table.bot != Strategy::Classic)
            .then(|| format!("the computer plays `{}`", table.bot.name())),
    );
    say_house_rules(&changes, reply);
}

pub fn say_house_rules(changes: &[String], reply: &mut Reply) {
    if !changes.is_empty() {
        reply.say_in(Tone::Warning, format!("House rules: {}.", changes.join("; ")));
    }
}

/// How `rules` differ from the standard ones.
pub fn house_rules(rules: &Rules) -> Vec<String> {
    let stones = rules.stones.map(|stones| format!("the pile has {}", count(stones, "stone")));
    let max_take = (rules.max_take != Rules::STANDARD.max_take)
        .then(|| format!("a move takes up to {}", rules.max_take));
    let misere = rules.misere.then(|| "misère, so the last stone loses".to_owned());
    [stones, max_take, misere].into_iter().flatten().collect()
}

pub fn welcome(players: &[Player], reply: &mut Reply) {
    reply.show(
        players
            .iter()
            .map(|player| format!("Welcome {} to the game of picking Stones", player.name).into()),
    );
}

/// A player's name, with their ID if somebody else has the same name.
pub fn label(players: &[Player], seat: Seat) -> String {
    let Player { name, id } = &players[seat];
    match players.iter().filter(|other| other.name == *name).count() {
        1 => name.to_string(),
        _ => format!("{name} ({id})"),
    }
}

pub fn range(most: usize) -> String {
    if most == 1 { "1 stone".to_owned() } else { format!("1 to {most} stones") }
}

pub fn events(nim: &Match, events: &[nim::Event], reply: &mut Reply) {
    for &event in events {
        match event {
            nim::Event::Started { pile, first } => started(nim, pile, first, reply),
            nim::Event::Took(played) => took(nim, played, reply),
            nim::Event::Won(seat) => won(nim, seat, reply),
        }
    }
    draw_pile(nim.pile(), reply);
}

fn started(nim: &Match, pile: usize, first: Seat, reply: &mut Reply) {
    let (game, name, stones) =
        (nim.game_number(), label(nim.players(), first), count(pile, "stone"));
    reply.say(match nim.table().rules.stones {
        None => format!("Game {game}: {name} draws a pile of {stones}, and moves first."),
        Some(_) => format!("Game {game}: {name} sets out the pile of {stones}, and moves first."),
    });
    let in_turn = nim.players().iter().cycle().skip(first).take(nim.players().len());
    let players =
        in_turn.map(|Player { name, id }| NimPlayer { name: name.to_string(), id: id.to_string() });
    reply.report(Event::NimStarted { pile, players: players.collect() });
}

fn took(nim: &Match, Move { seat, stones, left }: Move, reply: &mut Reply) {
    let mover = label(nim.players(), seat);
    let loses = if nim.table().rules.misere { ", and so loses" } else { "" };
    reply.say(match (stones, left) {
        (1, 0) => format!("{mover} takes the last stone{loses}."),
        (_, 0) => format!("{mover} takes the last {stones} stones{loses}."),
        _ => format!("{mover} takes {stones}, leaving {}.", thousands(left)),
    });
    let Player { name, id } = &nim.players()[seat];
    reply.report(Event::NimTook { player: name.to_string(), id: id.to_string(), stones, left });
}

fn won(nim: &Match, seat: Seat, reply: &mut Reply) {
    let Player { name, id } = &nim.players()[seat];
    reply.show([Line::toned(
        Tone::Good,
        format!("Congratulations {name}, ID {id}, on winning the game!"),
    )]);
    reply.report(Event::NimWon { player: name.to_string(), id: id.to_string() });
    Standings::of(nim).show(reply);
}

pub fn undone(nim: &Match, moves: &[Move], reply: &mut Reply) {
    let each = moves
        .iter()
        .map(|played| format!("{}'s {}", label(nim.players(), played.seat), played.stones));
    reply.say(format!("Taken back: {}.", list(each, "and")));
    reply.report(Event::NimUndone { moves: moves.len(), left: nim.pile() });
    draw_pile(nim.pile(), reply);
}

pub fn status(nim: &Match, reply: &mut Reply) {
    let state = match nim.winner() {
        Some(seat) => format!("won by {}", label(nim.players(), seat)),
        None => {
            let mover = label(nim.players(), nim.next_seat());
            format!("{} left, {mover} to move", count(nim.pile(), "stone"))
        }
    };
    reply.say(format!("Nim, game {}: {state}.", nim.game_number()));
    announce_house_rules(nim.table(), reply);
    draw_pile(nim.pile(), reply);
    Standings::of(nim).show(reply);
}

fn draw_pile(pile: usize, reply: &mut Reply) {
    let drawn = pile.min(MOST_STONES_DRAWN);
    let fives: Vec<_> =
        (0..drawn).step_by(5).map(|done| "●".repeat((drawn - done).min(5))).collect();
    let stones = Line::toned(Tone::Drawing, format!("  {}", fives.join(" ")));
    let more = if drawn < pile { " …" } else { "" };
    reply.show((pile > 0).then(|| stones.then(format!("{more}  {}", thousands(pile)))));
}

#[derive(Debug)]
pub struct Standings {
    players: Vec<Player>,
    wins: Vec<usize>,
    bot: Strategy,
}

impl Standings {
    pub fn of(nim: &Match) -> Self {
        Self {
            players: nim.players().to_vec(),
            wins: nim.wins().to_vec(),
            bot: nim.table().bot.clone(),
        }
    }
}

impl Scoreboard for Standings {
    fn is_blank(&self) -> bool {
        self.wins.iter().all(|&wins| wins == 0)
    }

    fn title(&self) -> String {
        format!("Nim against `{}`", self.bot.name())
    }

    fn show(&self, reply: &mut Reply) {
        let row = |(Player { name, id }, wins): (&Player, &usize)| {
            [shorten(&name.to_string(), 34), shorten(&id.to_string(), 32), wins.to_string()]
                .map(Line::from)
                .to_vec()
        };
        let rows = self.players.iter().zip(&self.wins).map(row).collect();
        reply.show(columns(
            &[Align::Left, Align::Left, Align::Right],
            &["Player", "ID", "Wins"],
            rows,
        ));
    }
}
