//! The open match, the rounds played outside any match, and every score so far.

use super::dialogue::{After, Game, Match, Scoreboard};
use super::nim::NimMatch;
use super::rps::{self, RpsMatch};
use super::{Branch, Reply};
use crate::command::{Refusal, Word};
use crate::dice::Stream;
use crate::nim::{Rules, Setup};
use crate::rps::{BotKind, Duel, Throw};
use crate::text::Tone;

#[derive(Debug)]
pub struct Matches {
    seed: Stream,
    open: Option<AnyMatch>,
    last: Option<LastPlayed>,
    ended: Vec<Box<dyn Scoreboard>>,
    /// How many of each were started, which picks the next one's dice.
    nim_matches: usize,
    rps_matches: usize,
    /// `rps r p` and `rps r` outside a match of their own.
    two_people: Duel,
    shark: Option<Duel>,
}

#[derive(Debug)]
enum AnyMatch {
    Nim(NimMatch),
    Rps(Box<RpsMatch>),
}

#[derive(Debug)]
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
            seed,
            open: None,
            last: None,
            ended: Vec::new(),
            nim_matches: 0,
            rps_matches: 0,
            two_people: Duel::default(),
            shark: None,
        }
    }

    pub fn open(&self) -> Option<&dyn Match> {
        self.open.as_ref().map(AnyMatch::get)
    }

    pub fn new_nim(&mut self, setup: Setup, reply: &mut Reply) -> Result<(), Refusal> {
        self.announce_replacement(reply);
        let nim =
            NimMatch::new(setup, Branch::NimMatches.of(self.seed).branch(self.nim_matches), reply)?;
        self.nim_matches += 1;
        self.replace_open(Some(AnyMatch::Nim(nim)));
        Ok(())
    }

    pub fn nim(&mut self) -> Result<&mut NimMatch, Refusal> {
        match &mut self.open {
            Some(AnyMatch::Nim(nim)) => Ok(nim),
            _ => Err(Refusal::new("No Nim match is open. `new nim` starts one.")),
        }
    }

    pub fn nim_limits(&self) -> (usize, usize) {
        match &self.open {
            Some(AnyMatch::Nim(nim)) => nim.limits(),
            _ => (Rules::STANDARD.max_take, Rules::STANDARD.largest_pile()),
        }
    }

    pub fn new_rps(&mut self, bot: Option<BotKind>, reply: &mut Reply) {
        self.announce_replacement(reply);
        let rps =
            RpsMatch::new(bot, Branch::RpsMatches.of(self.seed).branch(self.rps_matches), reply);
        self.rps_matches += 1;
        self.replace_open(Some(AnyMatch::Rps(rps.into())));
    }

    pub fn rps_round(
        &mut self,
        first: Throw,
        second: Option<Throw>,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        if let Some(AnyMatch::Rps(rps)) = &mut self.open {
            return rps.round(first, second, reply);
        }
        let new_shark = || Duel::against(BotKind::Shark, Branch::SharkRounds.of(self.seed));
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

    pub fn review(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let nothing = || Refusal::new("There is no game to review yet. Try `new nim` or `rps r`.");
        self.current().ok_or_else(nothing)?.review(reply)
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
        let boards = [&self.two_people].into_iter().chain(&self.shark).filter_map(Game::scoreboard);
        for board in boards.filter(|board| !board.is_blank()) {
            show_titled(&*board, " (single rounds)", reply);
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
            self.ended.extend(old.get().scoreboard().filter(|board| !board.is_blank()));
            self.last = Some(LastPlayed::Match(old));
        }
    }
}

fn show_titled(board: &dyn Scoreboard, note: &str, reply: &mut Reply) {
    reply.say_in(Tone::Title, board.title() + note);
    board.show(reply);
}
