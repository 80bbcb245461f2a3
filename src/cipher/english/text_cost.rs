//! What a text costs as English, part by part.

use super::symbols::BIT;

#[derive(Clone, Copy, Debug, Default)]
pub struct TextCost {
    /// The cost of the words, and how many letters they have.
    pub words: u32,
    pub letters: u32,
    /// The cost of their capitals and of what stands between them.
    pub style: u32,
    /// The cost of the passwords, hashes and the like among them.
    pub passwords: u32,
    /// The cost of the numbers among them, which are never out of place.
    pub numbers: u32,
    /// Whether it holds a link, or a flag with nothing out of place between its braces.
    pub has_shape: bool,
}

impl TextCost {
    pub fn cost(self) -> u32 {
        self.words + self.style + self.passwords + self.numbers
    }

    /// Whether the text reads so well that no other key is likely to do better.
    /// Ordinary prose costs about 2.3 bits a letter.
    pub fn is_fluent(self) -> bool {
        self.words <= self.letters * 3 * BIT && self.style <= (self.letters + 16) * BIT
    }

    /// The cost as a text that only resembles English, as a key that is half right
    /// gives. Such a text is far from noise, but it is not the answer.
    pub fn cost_as_garbled(self) -> u32 {
        // A right answer may have a few odd words, so allow for them unless it has odd marks too.
        let odd_marks = (self.style + self.passwords).saturating_sub((self.letters + 16) * BIT);
        let benefit_of_doubt = ((3 * self.letters).min(40) * BIT).saturating_sub(odd_marks);
        // A flag may hold a hash and no words at all, but a wrong key seldom keeps its shape.
        // Nor does it give numbers alone.
        let has_shape = self.has_shape || (self.numbers > 0 && self.letters == 0);
        let shape = if has_shape { 7 * BIT } else { 0 };
        self.letters * 27 + benefit_of_doubt + shape + self.cost() - self.words
    }
}
