//! Finds the words in letters that run on without spaces, by Viterbi's algorithm.

use super::dictionary::{DICTIONARY, Headword, Stem, StrangeWord};
use super::symbols::{APOSTROPHE, BIT, Symbol, symbol};

const LONGEST_STRANGE_WORD: usize = 14;

/// How many ways to reach each place are kept, and how much dearer than the best.
const WAYS: usize = 3;
const MOST_BEHIND: u32 = 10 * BIT;

/// Puzzles fill their last group or row, mostly with one letter over and over.
const PADDING: u32 = 14 * BIT;
const LONGEST_PADDING: usize = 20;

/// A way to read the letters up to some place.
#[derive(Clone, Copy)]
struct Way {
    cost: u32,
    last: Headword,
    /// The place where the last word starts, and the way that led there.
    from: (usize, usize),
}

const NO_WAY: Way = Way { cost: u32::MAX, last: Headword::STRANGE, from: (0, 0) };

pub struct Segmentation {
    /// For each place, the cheapest ways to it, in order.
    ways: Vec<[Way; WAYS]>,
}

impl Segmentation {
    pub fn of(letters: &[Symbol]) -> Self {
        let mut this = Self { ways: vec![[NO_WAY; WAYS]; letters.len() + 1] };
        this.ways[0][0] = Way { cost: 0, last: Headword::EDGE, ..NO_WAY };
        let padding = letters.iter().rev().take_while(|&letter| Some(letter) == letters.last());
        let padding_start =
            letters.len() - padding.count().min(LONGEST_PADDING).min(letters.len() / 2);
        for start in 0..letters.len() {
            this.add_words(letters, start, start, Stem::EMPTY);
            let mut word = StrangeWord::new();
            for (end, &letter) in (start + 1..).zip(&letters[start..]).take(LONGEST_STRANGE_WORD) {
                word.push(letter);
                this.add_strange(start, end, word.cost());
            }
            if start >= padding_start {
                let cost = if letters[start] == symbol(b'x') { PADDING } else { 2 * PADDING };
                this.add_strange(start, letters.len(), cost);
            }
        }
        this
    }

    pub fn cost(&self) -> u32 {
        self.ways[self.ways.len() - 1][0].cost
    }

    /// The places where the words start, in order.
    pub fn starts(&self) -> Vec<usize> {
        let (mut starts, mut at) = (Vec::new(), (self.ways.len() - 1, 0));
        while at.0 > 0 {
            at = self.ways[at.0][at.1].from;
            starts.push(at.0);
        }
        starts.reverse();
        starts
    }

    /// Adds every word from `start` that begins with `stem`, which reaches up to `end`.
    fn add_words(&mut self, letters: &[Symbol], start: usize, mut end: usize, mut stem: Stem) {
        let dictionary = &*DICTIONARY;
        while let Some(longer) = letters.get(end).and_then(|&next| dictionary.extend(stem, next)) {
            (stem, end) = (longer, end + 1);
            if let Some(word) = dictionary.word_at(stem) {
                let before = self.ways[start];
                let close = before.iter().take_while(|way| way.cost - before[0].cost < MOST_BEHIND);
                let continued = |(rank, way): (usize, &Way)| Way {
                    cost: way.cost + dictionary.cost(way.last, word),
                    last: word,
                    from: (start, rank),
                };
                let best = close.enumerate().map(continued).min_by_key(|way| way.cost);
                self.add(end, best.unwrap_or(NO_WAY));
            }
            // Apostrophes go missing with the spaces.
            if let Some(elided) = dictionary.extend(stem, APOSTROPHE) {
                self.add_words(letters, start, end, elided);
            }
        }
    }

    fn add_strange(&mut self, start: usize, end: usize, cost: u32) {
        let cost = self.ways[start][0].cost + cost;
        self.add(end, Way { cost, last: Headword::STRANGE, from: (start, 0) });
    }

    fn add(&mut self, end: usize, mut way: Way) {
        let last = way.last;
        for kept in &mut self.ways[end] {
            let is_same_word = kept.last == last;
            if way.cost < kept.cost {
                std::mem::swap(kept, &mut way);
            }
            if is_same_word {
                break;
            }
        }
    }
}
