//! Game after game between the same seats, with one score.

/// A place at the table, counted from 0. Turns go round in this order.
pub type Seat = usize;

#[derive(Clone, Debug)]
pub struct Series {
    wins: Vec<usize>,
    games_before: usize,
}

impl Series {
    pub(super) fn new(seats: usize) -> Self {
        Self { wins: vec![0; seats], games_before: 0 }
    }

    /// Games won, by seat.
    pub fn wins(&self) -> &[usize] {
        &self.wins
    }

    pub fn seats(&self) -> usize {
        self.wins.len()
    }

    /// Counted from 1.
    pub fn game_number(&self) -> usize {
        self.games_before + 1
    }

    pub(super) fn games_before(&self) -> usize {
        self.games_before
    }

    /// Whose turn it is after so many `moves` of this game. Each game starts one seat later
    /// than the one before.
    pub fn seat_after(&self, moves: usize) -> Seat {
        (self.games_before + moves) % self.seats()
    }

    pub(super) fn next_game(&mut self) {
        self.games_before += 1;
    }

    pub(super) fn add_win(&mut self, seat: Seat) {
        self.wins[seat] += 1;
    }

    pub(super) fn take_back_win(&mut self, seat: Seat) {
        self.wins[seat] -= 1;
    }
}
