//! The open match, the rounds played outside any match, and every score so far.

use std::sync::Arc;

use super::branch::{Branch, Streams};
use super::dialogue::{After, Game, Match, NO_NIM, Scoreboard};
use super::nim::NimMatch;
use super::reply::Reply;
use super::rps::{self, RpsMatch};
use crate::command::{NimGame, NimSetup, Refusal, RpsSetup, Word};
use crate::dice::Stream;
use crate::rps::{BotKind, Duel, Throw};
use crate::text::Tone;

#[derive(Clone, Debug)]
pub struct Matches {
    streams: Streams,
    open: Option<AnyMatch>,
    last: Option<LastPlayed>,
    ended: Vec<Arc<dyn Scoreboard>>,
    /// `rps r p` and `rps r` outside a match of their own.
    two_people: Duel,
    shark: Option<Duel>,
}

#[derive(Clone, Debug)]
enum AnyMatch {
    Nim(NimMatch),
    Rps(Box<RpsMatch>),
}

#[derive(Clone, Debug)]
enum LastPlayed {
    Match(AnyMatch),
    TwoPeople,
    Shark,
}

impl AnyMatch {
    fn get(&self) -> &dyn Match {
        match self {
            Self::Nim(nim) => nim,
            Self::Rps(rps) => &**rps,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Match {
        match self {
            Self::Nim(nim) => nim,
            Self::Rps(rps) => &mut **rps,
        }
    }
}

impl Matches {
    pub fn new(seed: Stream) -> Self {
        Self {
            streams: Streams::new(seed),
            open: None,
            last: None,
            ended: Vec::new(),
            two_people: Duel::default(),
            shark: None,
        }
    }

    pub fn open(&self) -> Option<&dyn Match> {
        self.open.as_ref().map(AnyMatch::get)
    }

    pub fn new_nim(&mut self, setup: NimSetup, reply: &mut Reply) -> Result<(), Refusal> {
        self.announce_replacement(reply);
        let branch = match setup.game {
            NimGame::Pile(..) => Branch::NimMatches,
            NimGame::Heaps(..) => Branch::HeapMatches,
        };
        let nim = NimMatch::new(setup, self.streams.next_match(branch), reply)?;
        self.streams.count_match(branch);
        self.replace_open(Some(AnyMatch::Nim(nim)));
        Ok(())
    }

    /// The match that `take` and `undo` go to.
    pub fn in_play(&mut self) -> Result<&mut dyn Match, Refusal> {
        self.open.as_mut().map(AnyMatch::get_mut).ok_or_else(|| Refusal::new(NO_NIM))
    }

    /// Adds the open match's limits to the refusal of a move.
    pub fn remind(&self, refusal: Refusal) -> Refusal {
        match self.open() {
            _ if !refusal.wants_limits => refusal,
            Some(open) => refusal.and(&open.limits()),
            None => refusal.and(NO_NIM),
        }
    }

    pub fn hint(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        match (&mut self.open, &self.last, &self.shark) {
            (Some(open), ..) => open.get_mut().hint(reply),
            (None, Some(LastPlayed::Shark), Some(duel)) => rps::hint(duel, reply),
            _ => Err(Refusal::new(
                "There is no game to give a hint on. Try `new nim` or `new rps --bot shark`.",
            )),
        }
    }

    pub fn new_rps(&mut self, setup: RpsSetup, reply: &mut Reply) {
        self.announce_replacement(reply);
        let branch =
            if setup.first_to.is_some() { Branch::FirstToMatches } else { Branch::RpsMatches };
        let rps = RpsMatch::new(setup, self.streams.next_match(branch), reply);
        self.streams.count_match(branch);
        self.replace_open(Some(AnyMatch::Rps(rps.into())));
    }

    pub fn rps_round(
        &mut self,
        first: Throw,
        second: Option<Throw>,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        if let Some(AnyMatch::Rps(rps)) = &mut self.open {
            if rps.round(first, second, reply)? == After::EndMatch {
                self.end(reply)?;
            }
            return Ok(());
        }
        let new_shark = || Duel::against(BotKind::Shark, Branch::SharkRounds.of(self.streams.seed));
        let (duel, last) = match second {
            Some(_) => (&mut self.two_people, LastPlayed::TwoPeople),
            None => (self.shark.get_or_insert_with(new_shark), LastPlayed::Shark),
        };
        self.last = Some(last);
        rps::play(duel, first, second, reply)
    }

    pub fn answer(&mut self, answer: &Word, reply: &mut Reply) -> Result<(), Refusal> {
        if let Some(open) = &mut self.open
            && open.get_mut().answer(answer, reply)? == After::EndMatch
        {
            self.end(reply)?;
        }
        Ok(())
    }

    pub fn end(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        self.open()
            .ok_or_else(|| Refusal::new("No match is open. `quit` leaves the shell."))?
            .sign_off(reply);
        self.replace_open(None);
        Ok(())
    }

    /// The match stays open, so that the session can be resumed.
    pub fn say_goodbye(&self, reply: &mut Reply) {
        match (self.open(), &self.last) {
            (Some(open), _) => open.sign_off(reply),
            (None, Some(LastPlayed::TwoPeople | LastPlayed::Shark)) => {
                self.show_loose_scores(reply)
            }
            (None, _) => {}
        }
        reply.say("Goodbye.");
    }

    pub fn status(&self, reply: &mut Reply) {
        match (self.current(), &self.open) {
            (Some(game), Some(_)) => game.status(reply),
            (Some(game), None) => {
                reply.say("No match is open. Last played:");
                game.status(reply);
            }
            (None, _) => reply.say("No match is open. `new nim` or `new rps` starts one."),
        }
    }

    pub fn review(&self, all: bool, reply: &mut Reply) -> Result<(), Refusal> {
        let nothing = || Refusal::new("There is no game to review yet. Try `new nim` or `rps r`.");
        self.current().ok_or_else(nothing)?.review(all, reply)
    }

    pub fn scores(&self, reply: &mut Reply) {
        self.ended.iter().for_each(|board| show_titled(&**board, " (match ended)", reply));
        self.show_loose_scores(reply);
        if let Some(board) = self.open().and_then(|open| open.scoreboard()) {
            show_titled(&*board, " (match open)", reply);
        }
        if reply.lines.is_empty() {
            reply.say("There is no score yet: no game has been finished.");
        }
    }

    fn show_loose_scores(&self, reply: &mut Reply) {
        let duels = [Some(&self.two_people), self.shark.as_ref()];
        for board in duels.into_iter().flatten().filter_map(Game::scoreboard) {
            if !board.is_blank() {
                show_titled(&*board, " (single rounds)", reply);
            }
        }
    }

    /// The open match, or else the game last played.
    fn current(&self) -> Option<&dyn Game> {
        Some(match (&self.open, &self.last) {
            (Some(any), _) | (None, Some(LastPlayed::Match(any))) => any.get(),
            (None, Some(LastPlayed::TwoPeople)) => &self.two_people,
            (None, Some(LastPlayed::Shark)) => self.shark.as_ref()?,
            (None, None) => return None,
        })
    }

    fn announce_replacement(&self, reply: &mut Reply) {
        if let Some(open) = self.open() {
            reply.say_in(Tone::Warning, format!("This replaces the open {} match.", open.name()));
        }
    }

    fn replace_open(&mut self, new: Option<AnyMatch>) {
        if let Some(old) = std::mem::replace(&mut self.open, new) {
            if let Some(board) = old.get().scoreboard().filter(|board| !board.is_blank()) {
                self.ended.push(board);
            }
            self.last = Some(LastPlayed::Match(old));
        }
    }
}

fn show_titled(board: &dyn Scoreboard, note: &str, reply: &mut Reply) {
    reply.say_in(Tone::Title, board.title() + note);
    board.show(reply);
}
