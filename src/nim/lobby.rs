//! Who sits where. The people say who they are before the first game.

use super::player::{Id, Name, Player};

/// A person named in advance.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: Name,
    pub id: Option<Id>,
}

#[derive(Debug)]
pub struct IdInUse(pub Id);

/// The people have the first seats. The computer takes the last, if they leave one.
#[derive(Clone, Debug)]
pub struct Lobby {
    humans: usize,
    seats: usize,
    seated: Vec<Player>,
    /// Someone who has given a name, but no ID yet.
    newcomer: Option<Name>,
}

impl Lobby {
    pub fn new(humans: usize, seats: usize, entrants: Vec<Entrant>) -> Result<Self, IdInUse> {
        let mut lobby = Self { humans, seats, seated: Vec::new(), newcomer: None };
        let chosen: Vec<Id> = entrants.iter().filter_map(|entrant| entrant.id.clone()).collect();
        for Entrant { name, id } in entrants {
            lobby.give_name(name);
            lobby.give_id(id.unwrap_or_else(|| lobby.guest_id(&chosen)))?;
        }
        Ok(lobby)
    }

    /// By seat. The computer sits down once all the people have.
    pub fn players(&self) -> &[Player] {
        &self.seated
    }

    pub fn people(&self) -> &[Player] {
        &self.seated[..self.seated.len().min(self.humans)]
    }

    pub fn newcomer(&self) -> Option<&Name> {
        self.newcomer.as_ref()
    }

    pub fn is_full(&self) -> bool {
        self.seated.len() == self.seats
    }

    pub fn give_name(&mut self, name: Name) {
        self.newcomer = Some(name);
    }

    pub fn give_id(&mut self, id: Id) -> Result<(), IdInUse> {
        if self.in_use(&id) {
            return Err(IdInUse(id));
        }
        self.seat(id);
        Ok(())
    }

    pub fn fill_with_guests(&mut self) {
        while !self.is_full() {
            self.seat(self.guest_id(&[]));
        }
    }

    fn seat(&mut self, id: Id) {
        let name = self.newcomer.take().unwrap_or_else(|| Name::guest(self.seated.len() + 1));
        self.seated.push(Player { name, id });
        if self.seated.len() == self.humans && !self.is_full() {
            self.seated.push(Player::computer());
        }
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
