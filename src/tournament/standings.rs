//! Scores in order, and which of them cannot be told apart.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// The standard error, which is 0 for an exact result.
    pub error: f64,
}

/// For the entries that are still in, numbered in the order given.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub scores: Vec<Estimate>,
    /// Each entry's score in the games that it played with each other entry.
    pub against: Vec<Vec<f64>>,
}

impl Estimate {
    /// Sums in another order differ in their last bits.
    pub fn is_level_with(self, other: Self) -> bool {
        (self.value - other.value).abs() < 1e-9
    }

    /// Within two standard errors.
    pub fn is_within_noise_of(self, other: Self) -> bool {
        let gap = self.value - other.value;
        gap * gap < 4.0 * (self.error * self.error + other.error * other.error)
    }
}

impl Standings {
    /// Best first, each with its place. Entries that are level share one, in the order given.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let place = |own: Estimate| {
            let is_ahead = |other: &&Estimate| other.value > own.value && !other.is_level_with(own);
            1 + self.scores.iter().filter(is_ahead).count()
        };
        let mut ranking: Vec<_> = self.scores.iter().map(|&score| place(score)).zip(0..).collect();
        ranking.sort_unstable();
        ranking
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_entries_share_a_place() {
        let scores = [0.3, 0.5, 0.1 + 0.2, 0.1].map(|value| Estimate { value, error: 0.0 });
        let standings = Standings { scores: scores.to_vec(), against: Vec::new() };
        assert_eq!(standings.ranking(), [(1, 1), (2, 0), (2, 2), (4, 3)]);
    }

    #[test]
    fn noise_is_two_standard_errors_of_the_gap() {
        let (first, second) =
            (Estimate { value: 0.0, error: 3.0 }, Estimate { value: 9.9, error: 4.0 });
        assert!(first.is_within_noise_of(second));
        assert!(!first.is_within_noise_of(Estimate { value: 10.1, ..second }));
    }
}
