//! What a text looks like, for someone who has to go on by hand.

use crate::cipher::english::Spacing;
use crate::cipher::search::Sample;
use crate::cipher::search::counts::{LetterCounts, period};

#[derive(Debug)]
pub struct Profile {
    /// How often each of A to Z occurs in a sample of it, in either case.
    pub counts: [u32; 26],
    /// The chance that two of its letters are the same.
    pub coincidence: f64,
    /// After how many letters its alphabets seem to repeat.
    pub period: Option<usize>,
}

impl Profile {
    pub fn of(text: &[u8]) -> Self {
        let letters = Spacing::Unspaced.symbols(Sample::of(text).text);
        let counts = LetterCounts::by_column(&letters, 1)[0];
        Self { counts: counts.0, coincidence: counts.coincidence(), period: period(&letters) }
    }
}
