//! A match before its first game, while the people say who they are.

use std::sync::Arc;

use super::table::Table;
use super::{Event, Id, Match, Name, Player, Rules, Seat, Strategy, StrategyError};
use crate::dice::Stream;

/// A person named in advance.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: Name,
    pub id: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub humans: usize,
    pub bot: Strategy,
    pub entrants: Vec<Entrant>,
}

#[derive(Debug)]
pub enum SetupError {
    IdInUse(Id),
    Bot(StrategyError),
}

#[derive(Clone, Debug)]
pub struct Lobby {
    table: Arc<Table>,
    seated: Vec<Player>,
    /// Someone who has given a name, but no ID yet.
    newcomer: Option<Name>,
}

impl Lobby {
    pub fn new(setup: Setup, stream: Stream) -> Result<Self, SetupError> {
        let table =
            Table::new(setup.rules, setup.humans, setup.bot, stream).map_err(SetupError::Bot)?;
        let mut lobby = Self { table: Arc::new(table), seated: Vec::new(), newcomer: None };
        let chosen: Vec<Id> =
            setup.entrants.iter().filter_map(|entrant| entrant.id.clone()).collect();
        for Entrant { name, id } in setup.entrants {
            lobby.give_name(name);
            lobby.give_id(id.unwrap_or_else(|| lobby.guest_id(&chosen)))?;
        }
        Ok(lobby)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn seated(&self) -> &[Player] {
        &self.seated
    }

    pub fn newcomer(&self) -> Option<&Name> {
        self.newcomer.as_ref()
    }

    pub fn empty_seat(&self) -> Option<Seat> {
        Some(self.seated.len()).filter(|&seat| seat < self.table.humans)
    }

    pub fn give_name(&mut self, name: Name) {
        self.newcomer = Some(name);
    }

    pub fn give_id(&mut self, id: Id) -> Result<(), SetupError> {
        if self.in_use(&id) {
            return Err(SetupError::IdInUse(id));
        }
        self.seat(id);
        Ok(())
    }

    /// Starts the first game. Guests fill any seats that are still empty.
    pub fn start(mut self) -> (Match, Vec<Event>) {
        while self.empty_seat().is_some() {
            self.seat(self.guest_id(&[]));
        }
        self.seated.push(Player::computer());
        Match::start(self.table, self.seated)
    }

    fn seat(&mut self, id: Id) {
        let name = self.newcomer.take().unwrap_or_else(|| Name::guest(self.seated.len() + 1));
        self.seated.push(Player { name, id });
    }

    fn in_use(&self, id: &Id) -> bool {
        *id == Player::computer().id || self.seated.iter().any(|player| player.id == *id)
    }

    /// The guest ID of the next seat, or a later one if somebody has chosen that.
    fn guest_id(&self, reserved: &[Id]) -> Id {
        let mut number = self.seated.len() + 1;
        while self.in_use(&Id::guest(number)) || reserved.contains(&Id::guest(number)) {
            number += 1;
        }
        Id::guest(number)
    }
}
