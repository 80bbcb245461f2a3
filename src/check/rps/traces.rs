//! Follows each number of a score from round to round.

use super::counters::{Label, ScoreNumber, ScoreNumbers};
use crate::rps::Outcome;
use crate::text::{count, list};

/// For each player, how many rounds they had won by the end of each round.
pub type RunningWins = [Vec<usize>; 2];

/// One number on the screen, through the rounds in which it was shown.
pub struct Trace {
    pub place: String,
    number: ScoreNumber,
    values: Vec<Option<usize>>,
}

pub struct Miscount {
    /// The first is round 0.
    pub round: usize,
    /// What is wrong, as a clause.
    pub what: String,
}

pub fn running_wins(outcomes: &[Outcome], win: Outcome) -> Vec<usize> {
    let wins_in = |rounds: &[Outcome]| rounds.iter().filter(|&&outcome| outcome == win).count();
    (1..=outcomes.len()).map(|played| wins_in(&outcomes[..played])).collect()
}

/// The numbers that were shown after every round that someone won.
pub fn traces(screens: &[ScoreNumbers], outcomes: &[Outcome]) -> Vec<Trace> {
    let mut traces = Vec::new();
    // The first round is a tie, which need not show the score.
    for (place, &number) in &screens[1] {
        let values: Vec<_> = screens.iter().map(|screen| Some(screen.get(place)?.value)).collect();
        let mut rounds = values.iter().zip(outcomes);
        if rounds.all(|(value, &outcome)| value.is_some() || outcome == Outcome::Tie) {
            traces.push(Trace { place: place.clone(), number, values });
        }
    }
    traces
}

impl Trace {
    pub fn is_labelled(&self) -> bool {
        self.number.owner.is_some() && self.number.label.is_some()
    }

    /// Whether it is a player's, and has been 0 as any score has.
    pub fn is_score(&self) -> bool {
        self.number.owner.is_some() && self.values.contains(&Some(0))
    }

    pub fn follows(&self, wins: &[usize]) -> bool {
        let worth = self.worth_of_a_win();
        let mut rounds = self.values.iter().zip(wins);
        rounds.all(|(value, wins)| value.is_none_or(|value| value == wins.saturating_mul(worth)))
    }

    /// Points count too, so a win may be worth more than one.
    fn worth_of_a_win(&self) -> usize {
        match self.number.label {
            Some(Label::Wins | Label::Losses) => 1,
            _ => self.values.iter().flatten().copied().find(|&value| value > 0).unwrap_or(1),
        }
    }

    /// The first round at which the number is not what its label says.
    pub fn miscount(&self, wins: &RunningWins) -> Option<Miscount> {
        let noun = match self.number.label? {
            Label::Wins => "win",
            Label::Losses => "loss",
            Label::Other => return None,
        };
        if self.is_target() {
            return None;
        }
        for (round, value) in self.values.iter().enumerate() {
            let due = self.due(wins, round);
            if let Some(value) = value
                && !due.contains(value)
            {
                let (owner, shown, due) = (self.owner(), count(*value, noun), list(due, "or"));
                let what = format!("the score gives {owner} {shown}; the results add up to {due}");
                return Some(Miscount { round, what });
            }
        }
        None
    }

    /// Such as `3 wins take the match`, which never changes.
    fn is_target(&self) -> bool {
        self.number.value > 0 && self.values.iter().all(|&value| value == Some(self.number.value))
    }

    /// The values that would be right after `round`.
    fn due(&self, wins: &RunningWins, round: usize) -> Vec<usize> {
        match (self.number.owner, self.number.label) {
            // One player's losses are the other's wins.
            (Some(who), Some(Label::Losses)) => vec![wins[(who + 1) % 2][round]],
            (Some(who), _) => vec![wins[who % 2][round]],
            (None, _) => vec![wins[0][round], wins[1][round]],
        }
    }

    fn owner(&self) -> String {
        self.number.owner.map_or("a player".to_owned(), |who| format!("player {}", who + 1))
    }
}
