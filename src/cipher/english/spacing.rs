//! The two ways to read a text: by its gaps, or as letters that run on.

use super::appraisal::Appraisal;
use super::letters::{LetterModel, SPACED, UNSPACED};
use super::prose;
use super::segment::Segmentation;
use super::style::{layout_cost, style_cost};
use super::symbols::{BIT, Context, GAP, Symbol, symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// The gaps are the ends of the words.
    Words,
    /// There are no gaps, or they mean nothing, as in groups of five.
    RunOn,
}

impl Spacing {
    pub const BOTH: [Self; 2] = [Self::Words, Self::RunOn];

    /// What the gaps suggest, whatever the letters are.
    pub fn of(text: &[u8]) -> Self {
        let groups = text.split(|byte| !byte.is_ascii_alphanumeric());
        let groups = groups.filter(|group| !group.is_empty()).count();
        let is_regular = layout_cost(text) < (4 + 2 * groups as u32) * BIT;
        if is_regular || text.len() > 12 * groups { Self::RunOn } else { Self::Words }
    }

    /// The way in which a plain `text` reads better.
    pub fn as_read(text: &[u8]) -> Self {
        std::cmp::min_by_key(Self::Words, Self::RunOn, |spacing| spacing.rough_cost(text))
    }

    pub fn model(self) -> &'static LetterModel {
        match self {
            Self::Words => &SPACED,
            Self::RunOn => &UNSPACED,
        }
    }

    /// Whether the model takes any notice of `symbol`.
    pub fn reads(self, symbol: Symbol) -> bool {
        self == Self::Words || symbol < GAP
    }

    /// The letters of `text`, and if gaps count, one for each run of anything else.
    pub fn symbols(self, text: &[u8]) -> Vec<Symbol> {
        let mut symbols = Vec::with_capacity(text.len());
        for (at, &byte) in text.iter().enumerate() {
            let follows_letter = symbols.last().is_some_and(|&last| last < GAP);
            let precedes_letter = || text.get(at + 1).is_some_and(u8::is_ascii_alphabetic);
            match symbol(byte) {
                letter @ ..GAP => symbols.push(letter),
                _ if self == Self::RunOn || !follows_letter => {}
                other => symbols.push(if precedes_letter() { other } else { GAP }),
            }
        }
        symbols
    }

    /// What is known before the first symbol.
    pub fn start(self) -> Context {
        match self {
            Self::Words => Context::UNKNOWN.then(GAP),
            Self::RunOn => Context::UNKNOWN,
        }
    }

    /// The cost of the letters and the gaps, by the quick model.
    pub fn rough_cost(self, text: &[u8]) -> u32 {
        let layout = if self == Self::RunOn { layout_cost(text) } else { 0 };
        layout + self.model().cost_of_all(self.start(), &self.symbols(text))
    }

    pub fn appraise(self, text: &[u8]) -> Appraisal {
        match self {
            Self::Words => prose::appraise(text),
            Self::RunOn => {
                let letters = self.symbols(text);
                Appraisal {
                    words: Segmentation::of(&letters).cost(),
                    letters: letters.len() as u32,
                    style: style_cost(text) + layout_cost(text),
                    tokens: 0,
                }
            }
        }
    }
}
