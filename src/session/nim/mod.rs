//! A Nim match as a conversation: introductions, turns, and "play again?".

mod advice;
mod narrate;
mod strategies;

pub use strategies::{arena, define_strategy, list_strategies};

use std::sync::Arc;

use super::dialogue::{After, Dialogue, Game, Match, PLAY_AGAIN, Scoreboard, is_yes, yes_or_no};
use super::reply::Reply;
use crate::command::{self, Expecting, Refusal, Span, Word};
use crate::dice::Stream;
use crate::nim::{self, Choice, Lobby, MoveError, Seat, Setup, SetupError, Table};
use crate::text::{Tone, shorten};

#[derive(Clone, Debug)]
pub enum NimMatch {
    Introductions(Lobby),
    Playing(nim::Match),
}

/// What the match is waiting for.
enum Wanted<'a> {
    Name(Seat),
    Id(&'a nim::Name),
    Move(&'a nim::Match, Seat),
    Again,
}

impl NimMatch {
    pub fn new(setup: Setup, stream: Stream, reply: &mut Reply) -> Result<Self, Refusal> {
        let lobby = Lobby::new(setup, stream).map_err(setup_refusal)?;
        narrate::introduction(lobby.table(), reply);
        narrate::welcome(lobby.seated(), reply);
        let mut new = Self::Introductions(lobby);
        new.start_if_ready(reply);
        Ok(new)
    }

    fn table(&self) -> &Table {
        match self {
            Self::Introductions(lobby) => lobby.table(),
            Self::Playing(nim) => nim.table(),
        }
    }

    fn wanted(&self) -> Wanted<'_> {
        match self {
            Self::Introductions(lobby) => {
                lobby.newcomer().map_or(Wanted::Name(lobby.seated().len()), Wanted::Id)
            }
            Self::Playing(nim) => nim.mover().map_or(Wanted::Again, |seat| Wanted::Move(nim, seat)),
        }
    }

    fn playing(&mut self) -> Result<&mut nim::Match, Refusal> {
        match self {
            Self::Playing(nim) => Ok(nim),
            Self::Introductions(_) => Err(not_started()),
        }
    }

    fn start_if_ready(&mut self, reply: &mut Reply) {
        if let Self::Introductions(lobby) = self
            && lobby.empty_seat().is_none()
        {
            *self = Self::started(lobby, reply);
        }
    }

    fn started(lobby: &Lobby, reply: &mut Reply) -> Self {
        let (nim, events) = lobby.clone().start();
        narrate::welcome(&nim.players()[lobby.seated().len()..nim.table().humans], reply);
        narrate::events(&nim, &events, reply);
        Self::Playing(nim)
    }
}

impl Dialogue for NimMatch {
    fn expecting(&self) -> Expecting {
        match self.wanted() {
            Wanted::Name(_) | Wanted::Id(_) => Expecting::Text,
            Wanted::Move(..) => Expecting::Move,
            Wanted::Again => Expecting::Answer,
        }
    }

    fn prompt(&self) -> String {
        match self.wanted() {
            Wanted::Name(_) => "name> ".to_owned(),
            Wanted::Id(_) => "ID> ".to_owned(),
            Wanted::Move(nim, seat) => {
                format!("{} [{}]> ", shorten(&narrate::label(nim.players(), seat), 32), nim.pile())
            }
            Wanted::Again => "again> ".to_owned(),
        }
    }

    fn ask(&self, reply: &mut Reply) {
        let question = match self.wanted() {
            Wanted::Name(seat) => format!("Player {}, what is your name?", seat + 1),
            Wanted::Id(name) => format!("{name}, what is your MIT ID?"),
            Wanted::Move(nim, seat) => {
                format!(
                    "{}, your turn: take {}.",
                    narrate::label(nim.players(), seat),
                    narrate::range(*nim.legal_takes().end())
                )
            }
            Wanted::Again => PLAY_AGAIN.to_owned(),
        };
        reply.say_in(Tone::Title, question);
    }

    fn answers(&self) -> Vec<String> {
        match self.wanted() {
            Wanted::Name(_) | Wanted::Id(_) => Vec::new(),
            Wanted::Move(nim, _) => nim.legal_takes().map(|take| take.to_string()).collect(),
            Wanted::Again => yes_or_no(),
        }
    }
}

impl Game for NimMatch {
    fn status(&self, reply: &mut Reply) {
        match self {
            Self::Introductions(_) => reply.say("Nim, at the introductions."),
            Self::Playing(nim) => narrate::status(nim, reply),
        }
    }

    fn review(&self, reply: &mut Reply) -> Result<(), Refusal> {
        match self {
            Self::Introductions(_) => return Err(not_started()),
            Self::Playing(nim) => advice::review(nim, reply),
        }
        Ok(())
    }

    fn scoreboard(&self) -> Option<Arc<dyn Scoreboard>> {
        match self {
            Self::Playing(nim) => Some(Arc::new(narrate::Standings::of(nim))),
            Self::Introductions(_) => None,
        }
    }
}

impl Match for NimMatch {
    fn name(&self) -> &'static str {
        "Nim"
    }

    fn answer(&mut self, answer: &Word, reply: &mut Reply) -> Result<After, Refusal> {
        match self {
            Self::Introductions(lobby) if lobby.newcomer().is_none() => {
                lobby.give_name(command::name(answer)?)
            }
            Self::Introductions(lobby) => {
                let seat = lobby.seated().len();
                lobby
                    .give_id(command::id(answer)?)
                    .map_err(|error| setup_refusal(error).placed(answer.span.clone()))?;
                narrate::welcome(&lobby.seated()[seat..], reply);
                self.start_if_ready(reply);
            }
            Self::Playing(nim) if is_yes(answer) => {
                let events = nim.play_again();
                narrate::events(nim, &events, reply);
            }
            Self::Playing(_) => return Ok(After::EndMatch),
        }
        Ok(After::PlayOn)
    }

    fn take(&mut self, choice: &Choice, place: Span, reply: &mut Reply) -> Result<(), Refusal> {
        let nim = match self {
            Self::Playing(nim) => nim,
            Self::Introductions(lobby) => {
                // The introductions are skipped only if the move turns out to be legal.
                let mut started = Self::started(lobby, reply);
                started.take(choice, place, reply)?;
                *self = started;
                return Ok(());
            }
        };
        match nim.take(choice) {
            Ok(events) => narrate::events(nim, &events, reply),
            Err(MoveError::GameOver) => return Err(game_over()),
            Err(MoveError::Illegal) => return Err(Refusal::at(place, self.limits())),
            Err(MoveError::Strategy(error)) => {
                return Err(strategies::refusal(&error).placed(place));
            }
        }
        Ok(())
    }

    fn hint(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let nim = self.playing()?;
        advice::hint(nim, &nim.hint().ok_or_else(game_over)?, reply);
        Ok(())
    }

    fn undo(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let nim = self.playing()?;
        let undone = nim.undo().ok_or_else(|| {
            Refusal::new("There is nothing to take back: no person has moved in this game.")
        })?;
        narrate::undone(nim, &undone, reply);
        Ok(())
    }

    fn limits(&self) -> String {
        let most = self.table().rules.max_take;
        match self.wanted() {
            Wanted::Move(nim, _) if nim.pile() < most => {
                format!(
                    "You must take 1 to {most} stones, and no more than the {} left.",
                    nim.pile()
                )
            }
            _ => format!("You must take 1 to {most} stones."),
        }
    }

    fn sign_off(&self, reply: &mut Reply) {
        match self.scoreboard().filter(|board| !board.is_blank()) {
            Some(board) => {
                reply.say("Thanks for playing Nim. The score:");
                board.show(reply);
            }
            None => reply.say("Thanks for playing Nim. No game was finished."),
        }
    }
}

fn setup_refusal(error: SetupError) -> Refusal {
    match error {
        SetupError::IdInUse(id) => {
            Refusal::new(format!("The ID {id} is taken. Each player needs an ID of their own."))
        }
        SetupError::Bot(error) => strategies::refusal(&error),
    }
}

fn not_started() -> Refusal {
    Refusal::new("The game has not started. Finish the introductions, or skip them with `take`.")
}

fn game_over() -> Refusal {
    Refusal::new("This game is over. `yes` starts another, and `review` goes over it.")
}
