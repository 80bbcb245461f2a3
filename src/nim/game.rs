//! A match in play: game after game, with the same players and one score.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::table::Table;
use super::{Player, Seat, Strategy, StrategyError};

/// How a person picks their move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Stones(usize),
    Strategy(Strategy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub seat: Seat,
    pub stones: usize,
    pub left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started { pile: usize, first: Seat },
    Took(Move),
    Won(Seat),
}

#[derive(Debug, PartialEq, Eq)]
pub enum MoveError {
    GameOver,
    Illegal,
    Strategy(StrategyError),
}

/// The computer answers at once, so between calls it is a person's turn or the
/// game is over.
#[derive(Clone, Debug)]
pub struct Match {
    table: Arc<Table>,
    players: Vec<Player>,
    wins: Vec<usize>,
    /// How many games came before this one.
    game: usize,
    opening_pile: usize,
    moves: Vec<Move>,
}

impl Match {
    pub(super) fn start(table: Arc<Table>, players: Vec<Player>) -> (Self, Vec<Event>) {
        let wins = vec![0; players.len()];
        let mut new = Self { table, players, wins, game: 0, opening_pile: 0, moves: Vec::new() };
        let events = new.deal();
        (new, events)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Games won, by seat.
    pub fn wins(&self) -> &[usize] {
        &self.wins
    }

    pub fn game_number(&self) -> usize {
        self.game + 1
    }

    pub fn opening_pile(&self) -> usize {
        self.opening_pile
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn pile(&self) -> usize {
        self.moves.last().map_or(self.opening_pile, |last| last.left)
    }

    pub fn legal_takes(&self) -> RangeInclusive<usize> {
        self.table.rules.legal_takes(self.pile())
    }

    /// Each game starts one seat later than the one before.
    pub fn first_seat(&self) -> Seat {
        self.game % self.table.seats()
    }

    pub fn next_seat(&self) -> Seat {
        (self.game + self.moves.len()) % self.table.seats()
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn mover(&self) -> Option<Seat> {
        (self.pile() > 0).then(|| self.next_seat())
    }

    pub fn winner(&self) -> Option<Seat> {
        let last = self.moves.last().filter(|last| last.left == 0)?;
        Some(self.table.rules.winner(last.seat, self.table.seats()))
    }

    /// Plays a person's move, and the computer's if its turn comes next.
    pub fn take(&mut self, choice: &Choice) -> Result<Vec<Event>, MoveError> {
        let seat = self.mover().ok_or(MoveError::GameOver)?;
        let (table, pile) = (&self.table, self.pile());
        let stones = match choice {
            Choice::Stones(stones) => *stones,
            Choice::Strategy(strategy) => {
                match strategy.takes(pile, &table.rules).map_err(MoveError::Strategy)? {
                    Some(takes) => table.pick(self.game, pile, takes),
                    None => table.view(seat).best_take(pile, seat),
                }
            }
        };
        if !self.legal_takes().contains(&stones) {
            return Err(MoveError::Illegal);
        }
        let mut events = Vec::new();
        self.play(seat, stones, &mut events);
        self.let_computer_play(&mut events);
        Ok(events)
    }

    pub fn play_again(&mut self) -> Vec<Event> {
        self.game += 1;
        self.deal()
    }

    /// Takes back the last move of a person in this game, with all that followed it.
    pub fn undo(&mut self) -> Option<Vec<Move>> {
        let last = self.moves.iter().rposition(|played| played.seat != self.table.computer())?;
        if let Some(winner) = self.winner() {
            self.wins[winner] -= 1;
        }
        Some(self.moves.split_off(last))
    }

    fn deal(&mut self) -> Vec<Event> {
        self.opening_pile = self.table.opening_pile(self.game);
        self.moves.clear();
        let mut events = vec![Event::Started { pile: self.opening_pile, first: self.first_seat() }];
        self.let_computer_play(&mut events);
        events
    }

    fn let_computer_play(&mut self, events: &mut Vec<Event>) {
        let computer = self.table.computer();
        if self.mover() == Some(computer) {
            self.play(computer, self.table.computer_take(self.game, self.pile()), events);
        }
    }

    fn play(&mut self, seat: Seat, stones: usize, events: &mut Vec<Event>) {
        let played = Move { seat, stones, left: self.pile() - stones };
        self.moves.push(played);
        events.push(Event::Took(played));
        if let Some(winner) = self.winner() {
            self.wins[winner] += 1;
            events.push(Event::Won(winner));
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::dice::Stream;
    use crate::nim::{Lobby, Rules, Setup};

    pub fn start(seed: u64, stones: Option<usize>, humans: usize, bot: Strategy) -> Match {
        let rules = Rules { stones, ..Rules::STANDARD };
        let setup = Setup { rules, humans, bot, entrants: Vec::new() };
        Lobby::new(setup, Stream::new(seed)).unwrap().start().0
    }

    fn took(seat: Seat, stones: usize, left: usize) -> Event {
        Event::Took(Move { seat, stones, left })
    }

    #[test]
    fn the_pile_is_uniform_from_20_to_50() {
        let mut counts = [0; 31];
        for seed in 0..31_000 {
            counts[start(seed, None, 2, Strategy::Classic).pile() - 20] += 1;
        }
        // 1,000 each, give or take four standard deviations.
        assert!(counts.iter().all(|count| (875..=1125).contains(count)), "{counts:?}");
    }

    #[test]
    fn the_computer_moves_third_and_the_last_stone_wins() {
        let mut nim = start(0, Some(6), 2, Strategy::Classic);
        assert_eq!(nim.take(&Choice::Stones(1)), Ok(vec![took(0, 1, 5)]));
        assert_eq!(nim.take(&Choice::Stones(2)), Ok(vec![took(1, 2, 3), took(2, 2, 1)]));
        assert_eq!(nim.take(&Choice::Stones(2)), Err(MoveError::Illegal));
        assert_eq!(nim.take(&Choice::Stones(1)), Ok(vec![took(0, 1, 0), Event::Won(0)]));
        assert_eq!(nim.take(&Choice::Stones(1)), Err(MoveError::GameOver));
    }

    #[test]
    fn each_game_starts_one_seat_later() {
        let mut nim = start(0, Some(9), 2, Strategy::Classic);
        let started = |first| Event::Started { pile: 9, first };
        assert_eq!(nim.play_again(), [started(1)]);
        assert_eq!(nim.play_again(), [started(2), took(2, 2, 7)]);
        assert_eq!(nim.play_again(), [started(0)]);
    }

    #[test]
    fn undo_cannot_roll_again_and_takes_back_a_win() {
        let random = Choice::Strategy(Strategy::Random);
        for seed in 0..50 {
            let mut nim = start(seed, None, 1, Strategy::Random);
            assert_eq!(nim.undo(), None);
            while nim.mover().is_some() {
                let first_try = nim.take(&random);
                nim.undo().unwrap();
                assert_eq!(nim.wins(), [0, 0]);
                assert_eq!(nim.take(&random), first_try);
            }
        }
    }

    #[test]
    fn the_expert_never_lets_a_won_two_player_game_slip() {
        for seed in 0..50 {
            let mut nim = start(seed, Some(24), 1, Strategy::Expert);
            while nim.take(&Choice::Strategy(Strategy::Random)).is_ok() {}
            assert_eq!(nim.winner(), Some(1));
        }
    }
}
