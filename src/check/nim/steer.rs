//! Chooses the people's takes so that a game comes to the position that is to be seen.

use super::version::Nim;

/// The player in the seat `turn` is faced with `pile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub turn: usize,
    pub pile: i64,
}

impl Position {
    /// A take that keeps `goal` within reach, if there is one. `variety` changes the way there,
    /// so that the program is shown all sorts of piles.
    pub fn take_towards(self, goal: Self, nim: &Nim, variety: usize) -> Option<i64> {
        let (leads_there, next) =
            (goal.leads_here(nim, self.pile), (self.turn + 1) % nim.seats.len());
        let mut takes = nim.legal_takes(self.pile);
        takes.reverse();
        let preferred = takes.iter().cycle().skip(variety % takes.len().max(1)).take(takes.len());
        preferred.copied().find(|take| leads_there[(self.pile - take) as usize][next])
    }

    /// For each pile up to `most` and each turn, whether this position can be reached from there.
    /// Whoever may take anything is hoped to oblige.
    fn leads_here(self, nim: &Nim, most: i64) -> Vec<[bool; 3]> {
        let mut table = vec![[false; 3]; most.max(0) as usize + 1];
        for pile in self.pile..=most {
            for (turn, &seat) in nim.seats.iter().enumerate() {
                let leads_on =
                    |take: &i64| table[(pile - take) as usize][(turn + 1) % nim.seats.len()];
                table[pile as usize][turn] =
                    self == Self { turn, pile } || nim.takes_of(seat, pile).iter().any(leads_on);
            }
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::tests::coursework;

    #[test]
    fn every_ending_of_the_coursework_is_reached_from_every_opening() {
        let nim = coursework();
        for (turn, last) in [(0, 1), (0, 3), (1, 1), (1, 3), (2, 1), (2, 2), (2, 3)] {
            for opening in 20..=50 {
                let (goal, mut pile, mut moves) = (Position { turn, pile: last }, opening, 0);
                while (Position { turn: moves % 3, pile }) != goal {
                    assert!(pile > 0, "{goal:?} from {opening}");
                    pile -= match moves % 3 {
                        2 => [2, 1, 1][pile as usize % 3],
                        turn => Position { turn, pile }.take_towards(goal, &nim, moves).unwrap(),
                    };
                    moves += 1;
                }
            }
        }
    }
}
