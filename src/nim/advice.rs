//! What the solver has to say about a game: hints before a move, verdicts after it.

use super::{Match, Move, Prospect, Seat};

/// Giving up less of a chance than this is not worth marking.
const MISTAKE: f64 = 0.01;

#[derive(Debug)]
pub struct Hint {
    pub seat: Seat,
    /// Every legal take, best first.
    pub ranking: Vec<(usize, Prospect)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Sound,
    LostChance { best: usize },
    LostForcedWin { best: usize },
}

#[derive(Debug)]
pub struct ReviewedMove {
    pub played: Move,
    pub verdict: Verdict,
    /// By seat, after the move.
    pub prospects: Vec<Prospect>,
}

impl Match {
    pub fn hint(&self) -> Option<Hint> {
        let seat = self.mover()?;
        Some(Hint { seat, ranking: self.table().view(seat).ranking(self.pile(), seat) })
    }

    /// Each seat's prospect if it plays its best from here on. They are separate
    /// "ifs", so the chances need not add up to 1.
    pub fn prospects(&self, pile: usize, mover: Seat) -> Vec<Prospect> {
        let table = self.table();
        (0..table.seats()).map(|seat| table.view(seat).prospect(seat, pile, mover)).collect()
    }

    pub fn review(&self) -> Vec<ReviewedMove> {
        self.moves().iter().map(|&played| self.judge(played)).collect()
    }

    fn judge(&self, played: Move) -> ReviewedMove {
        let Move { seat, stones, left } = played;
        let view = self.table().view(seat);
        let prospects = self.prospects(left, (seat + 1) % self.table().seats());
        let (before, after) = (view.prospect(seat, left + stones, seat), prospects[seat]);
        let best = view.best_take(left + stones, seat);
        let verdict = if before.forced && !after.forced {
            Verdict::LostForcedWin { best }
        } else if before.chance - after.chance >= MISTAKE {
            Verdict::LostChance { best }
        } else {
            Verdict::Sound
        };
        ReviewedMove { played, verdict, prospects }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::game::tests::start;
    use crate::nim::{Choice, Strategy};

    #[test]
    fn a_hint_counts_on_the_computer_keeping_its_strategy() {
        // From 5, taking 1 leaves 4. The other person leaves 3, 2 or 1: classic
        // then leaves 1, 1 or nothing, which is two wins in three.
        let hint = start(0, Some(5), 2, Strategy::Classic).hint().unwrap();
        let summary: Vec<_> =
            hint.ranking.iter().map(|(take, p)| (*take, p.chance, p.forced)).collect();
        assert_eq!(summary, [(1, 2.0 / 3.0, false), (2, 0.0, false), (3, 0.0, false)]);
    }

    #[test]
    fn a_review_marks_the_win_that_classic_passes_up() {
        let mut nim = start(0, Some(4), 1, Strategy::Classic);
        nim.take(&Choice::Stones(1)).unwrap();
        let verdicts: Vec<_> = nim.review().iter().map(|reviewed| reviewed.verdict).collect();
        assert_eq!(verdicts, [Verdict::Sound, Verdict::LostForcedWin { best: 3 }]);
    }
}
