//! Strategies against each other, worked out exactly.

use super::solver::{Role, Solution, mean};
use super::{Rules, Strategy, StrategyError};

/// Each seat's chance to win when the first seat opens, over all opening piles.
pub fn arena(rules: Rules, seats: &[Strategy]) -> Result<Vec<f64>, StrategyError> {
    let plans =
        seats.iter().map(|strategy| strategy.plan(&rules)).collect::<Result<Vec<_>, _>>()?;
    let roles: Vec<_> =
        plans.iter().map(|plan| plan.as_ref().map_or(Role::Expert, Role::Follows)).collect();
    let solution = Solution::new(rules, &roles);
    let share =
        |seat| mean(rules.opening_piles().map(|pile| solution.prospect(seat, pile, 0).chance));
    Ok((0..seats.len()).map(share).collect())
}

#[cfg(test)]
mod tests {
    use super::Strategy::{Casual, Classic, Expert, Random};
    use super::*;
    use crate::dice::Stream;

    #[test]
    fn gives_the_known_values() {
        for (seats, known) in [
            ([Classic, Random, Random], "21.857"),
            ([Expert, Random, Random], "77.213"),
            ([Classic, Casual, Casual], "6.267"),
            ([Expert, Casual, Casual], "61.045"),
        ] {
            let shares = arena(Rules::STANDARD, &seats).unwrap();
            assert_eq!(format!("{:.3}", shares[0] * 100.0), known);
            assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn agrees_with_simulated_games() {
        const GAMES: usize = 100_000;
        let mut dice = Stream::new(1).dice();
        let mut wins = [0; 3];
        for _ in 0..GAMES {
            let mut pile = dice.roll(20..=50);
            for seat in (0..3).cycle() {
                pile -= match seat {
                    0 if pile <= 3 => pile,
                    1 => [2, 1, 1][pile % 3],
                    _ => dice.roll(1..=pile.min(3)),
                };
                if pile == 0 {
                    wins[seat] += 1;
                    break;
                }
            }
        }
        let shares = arena(Rules::STANDARD, &[Casual, Classic, Random]).unwrap();
        for (wins, share) in wins.into_iter().zip(shares) {
            // Four standard errors of the simulation.
            assert!((f64::from(wins) / GAMES as f64 - share).abs() < 0.0064);
        }
    }
}
