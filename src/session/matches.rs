//! The open match, the rounds played outside any match, and every score so far.

use std::sync::Arc;

use super::any_match::AnyMatch;
use super::branch::{Branch, Streams};
use super::nim::NimMatch;
use super::question::MatchState;
use super::reply::Reply;
use super::rps::{self, RpsMatch};
use super::scoreboard::Scoreboard;
use crate::command::{NimGame, NimSetup, Refusal, RpsSetup, Word};
use crate::dice::Stream;
use crate::rps::{BotKind, Duel, Throw};
use crate::text::Tone;

const NO_NIM: &str = "No Nim match is open. `new nim` starts one.";

#[derive(Clone, Debug)]
pub struct Matches {
    streams: Streams,
    open: Option<AnyMatch>,
    last: Option<LastPlayed>,
    ended: Vec<Arc<Scoreboard>>,
    /// The rounds of `rps r p` that were played outside a match.
    two_people: Duel,
    /// The same for `rps r`. The shark is made only when it is first needed.
    shark: Option<Duel>,
}

#[derive(Clone, Debug)]
enum LastPlayed {
    Match(AnyMatch),
    TwoPeople,
    Shark,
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

    pub fn open(&self) -> Option<&AnyMatch> {
        self.open.as_ref()
    }

    pub fn has_begun(&self) -> bool {
        self.open.is_some() || self.last.is_some()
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

    pub fn nim(&self) -> Option<&NimMatch> {
        match &self.open {
            Some(AnyMatch::Nim(nim)) => Some(nim),
            _ => None,
        }
    }

    /// The match that `take` and `undo` go to.
    pub fn require_nim(&mut self) -> Result<&mut NimMatch, Refusal> {
        match &mut self.open {
            Some(AnyMatch::Nim(nim)) => Ok(nim),
            _ => Err(Refusal::new(NO_NIM)),
        }
    }

    /// Adds a reminder of what may be taken, if the refusal is of a move in Nim.
    pub fn add_limits(&self, refusal: Refusal) -> Refusal {
        match self.nim() {
            _ if !refusal.wants_limits => refusal,
            Some(nim) => refusal.and(&nim.limits()),
            None => refusal.and(NO_NIM),
        }
    }

    pub fn hint(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        match (&mut self.open, &self.last, &self.shark) {
            (Some(open), ..) => open.hint(reply),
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
            if rps.round(first, second, reply)? == MatchState::Over {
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
            && open.answer(answer, reply)? == MatchState::Over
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

    /// The reply to `quit`. The match stays open, so that the session can be resumed.
    pub fn say_goodbye(&self, reply: &mut Reply) {
        match (self.open(), &self.last) {
            (Some(open), _) => open.sign_off(reply),
            (None, Some(LastPlayed::TwoPeople | LastPlayed::Shark)) => {
                self.show_single_round_scores(reply)
            }
            (None, _) => {}
        }
        reply.say("Goodbye.");
    }

    pub fn status(&self, reply: &mut Reply) {
        if let Some(open) = &self.open {
            return open.status(reply);
        }
        if self.last.is_none() {
            return reply.say("No match is open. `new nim` or `new rps` starts one.");
        }
        reply.say("No match is open. Last played:");
        if let Some(LastPlayed::Match(last)) = &self.last {
            last.status(reply);
        } else if let Some(duel) = self.last_single_rounds() {
            rps::status(duel, reply);
        }
    }

    pub fn review(&self, all: bool, reply: &mut Reply) -> Result<(), Refusal> {
        match (&self.open, &self.last, self.last_single_rounds()) {
            (Some(game), ..) | (None, Some(LastPlayed::Match(game)), _) => game.review(all, reply),
            (None, _, Some(duel)) => rps::review(duel, reply),
            _ => Err(Refusal::new("There is no game to review yet. Try `new nim` or `rps r`.")),
        }
    }

    pub fn scores(&self, reply: &mut Reply) {
        self.ended.iter().for_each(|board| board.show(" (match ended)", reply));
        self.show_single_round_scores(reply);
        if let Some(board) = self.open().and_then(AnyMatch::scoreboard) {
            board.show(" (match open)", reply);
        }
        if reply.lines.is_empty() {
            reply.say("There is no score yet: no game has been finished.");
        }
    }

    fn show_single_round_scores(&self, reply: &mut Reply) {
        let duels = [Some(&self.two_people), self.shark.as_ref()];
        for board in duels.into_iter().flatten().map(rps::scoreboard) {
            if !board.is_blank {
                board.show(" (single rounds)", reply);
            }
        }
    }

    /// The rounds outside a match, if they are what was played last.
    fn last_single_rounds(&self) -> Option<&Duel> {
        match self.last.as_ref()? {
            LastPlayed::Match(_) => None,
            LastPlayed::TwoPeople => Some(&self.two_people),
            LastPlayed::Shark => self.shark.as_ref(),
        }
    }

    fn announce_replacement(&self, reply: &mut Reply) {
        if let Some(open) = self.open() {
            reply.say_in(Tone::Warning, format!("This replaces the open {} match.", open.name()));
        }
    }

    fn replace_open(&mut self, new: Option<AnyMatch>) {
        if let Some(old) = std::mem::replace(&mut self.open, new) {
            if let Some(board) = old.scoreboard().filter(|board| !board.is_blank) {
                self.ended.push(Arc::new(board));
            }
            self.last = Some(LastPlayed::Match(old));
        }
    }
}
