//! Chooses the people's takes so that a game comes to the ending that is to be seen.

use crate::nim::{Rules, Strategy};

/// The turns go round in threes: two people, then the computer.
pub const COMPUTER: usize = 2;

/// The player whose place in that round is `turn` is to be faced with `pile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub turn: usize,
    pub pile: usize,
}

impl Goal {
    /// The computer wins, passes up a win twice, and each person takes several stones to win.
    pub const ENDINGS: [Self; 5] = [
        Self { turn: COMPUTER, pile: 1 },
        Self { turn: 1, pile: 2 },
        Self { turn: COMPUTER, pile: 2 },
        Self { turn: COMPUTER, pile: 3 },
        Self { turn: 0, pile: 3 },
    ];

    /// `variety` changes the way there, so that the computer is shown all sorts of piles.
    pub fn take(self, pile: usize, turn: usize, variety: usize) -> usize {
        let preferred = [[3, 2, 1], [2, 3, 1], [3, 1, 2], [3, 2, 1], [1, 3, 2]][variety % 5];
        let leads_there = self.leads_there(pile);
        let keeps_to_it = |&take: &usize| take < pile && leads_there[pile - take][turn + 1];
        preferred.into_iter().find(keeps_to_it).unwrap_or(*Rules::STANDARD.legal_takes(pile).end())
    }

    /// For each pile up to `most` and each turn, whether the goal can be reached from there.
    fn leads_there(self, most: usize) -> Vec<[bool; 3]> {
        let mut table = vec![[false; 3]; most + 1];
        for pile in 1..=most {
            for turn in 0..COMPUTER {
                let mut takes = Rules::STANDARD.legal_takes(pile);
                table[pile][turn] = takes.any(|take| table[pile - take][turn + 1]);
            }
            table[pile][COMPUTER] = table[pile - Strategy::classic_take(pile)][0];
            table[pile][self.turn] |= pile == self.pile;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ending_is_reached_from_every_opening() {
        for (goal, opening) in
            Goal::ENDINGS.into_iter().flat_map(|goal| (20..=50).map(move |pile| (goal, pile)))
        {
            let (mut pile, mut moves) = (opening, 0);
            while (Goal { turn: moves % 3, pile }) != goal {
                assert!(pile > 0, "{goal:?} from {opening}");
                pile -= if moves % 3 == COMPUTER {
                    [2, 1, 1][pile % 3]
                } else {
                    goal.take(pile, moves % 3, moves)
                };
                moves += 1;
            }
        }
    }
}
