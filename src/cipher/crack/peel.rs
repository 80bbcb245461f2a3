//! A text with some of its layers taken off, and what those layers cost.

use std::borrow::Cow;

use super::part::Part;
use crate::cipher::english::{BIT, noise_cost};
use crate::cipher::families::reverse;
use crate::cipher::family::{Cipher, Guess};
use crate::cipher::search::{Excerpt, Sample};
use crate::cipher::shuffle::Scope;

const MOST_LAYERS: usize = 3;

/// How many parts of a text are searched beside all of it. As noise, they must cost little more.
const MOST_PARTS: usize = 3;
const PART_MARGIN: u64 = 64 * BIT as u64;

/// The cost of saying that there is one more layer.
pub const LAYER_COST: u32 = 3 * BIT;

#[derive(Clone)]
pub struct Peeled<'a> {
    pub part: Part<'a>,
    /// Outermost first.
    pub layers: Vec<Cipher>,
    /// The cost of stating them, and all that is outside the part.
    pub cost: u32,
    pub text: Cow<'a, [u8]>,
    /// The cost of its sample as noise.
    noise: u32,
    /// Where the sample is in the text.
    excerpt: Excerpt,
}

impl<'a> Peeled<'a> {
    pub fn nothing_from(part: Part<'a>) -> Self {
        let (cost, text) = (part.cost(), part.text());
        Self::new(part, Vec::new(), cost, text)
    }

    /// All of `text` and its likeliest parts, the plainest first.
    pub fn parts_of(text: &'a [u8]) -> Vec<Self> {
        let whole = Self::nothing_from(Part::all_of(text));
        let mut parts = Vec::from_iter(Part::guesses(text).into_iter().map(Self::nothing_from));
        parts.retain(|part| part.total_as_noise() <= whole.total_as_noise() + PART_MARGIN);
        parts.sort_by_key(Self::total_as_noise);
        parts.truncate(MOST_PARTS);
        parts.push(whole);
        parts.sort_by_key(Self::total_as_noise);
        parts
    }

    fn new(part: Part<'a>, layers: Vec<Cipher>, cost: u32, text: Cow<'a, [u8]>) -> Self {
        let excerpt = Excerpt::of(&text);
        let noise = noise_cost(excerpt.in_text(&text).text);
        Self { part, layers, cost, text, noise, excerpt }
    }

    /// The `text` that is under some `more` layers, which `cost` so much.
    pub fn under(&self, more: impl IntoIterator<Item = Cipher>, cost: u32, text: Vec<u8>) -> Self {
        let layers = self.layers.iter().cloned().chain(more).collect();
        Self::new(self.part.clone(), layers, self.cost + cost, text.into())
    }

    pub fn sample(&self) -> Sample<'_> {
        self.excerpt.in_text(&self.text)
    }

    /// What the whole text would cost at the rate of its sample. Texts under different
    /// encodings are sampled in different shares, and this makes them comparable.
    fn scaled(&self, cost: u32) -> u64 {
        u64::from(cost) * self.text.len() as u64 / self.sample().text.len().max(1) as u64
    }

    pub fn total_as_noise(&self) -> u64 {
        u64::from(self.cost) + self.scaled(self.noise)
    }

    pub fn has_room_for(&self, layers: usize) -> bool {
        self.layers.len() + layers <= MOST_LAYERS
    }

    pub fn reversed(&self) -> Option<Self> {
        if !self.has_room_for(2) {
            return None;
        }
        self.under_cipher(reverse::reverse(Scope::Everything))
    }

    pub fn under_cipher(&self, guess: Guess) -> Option<Self> {
        let text = guess.decrypt(&self.text);
        if text.is_empty() || text == *self.text {
            return None;
        }
        Some(self.under([guess.cipher], guess.cost + LAYER_COST, text))
    }
}
