//! Finds the words in a text without spaces, by Viterbi's algorithm.

use super::dictionary::{DICTIONARY, Prefix, UnknownWord, WordId};
use super::symbols::{APOSTROPHE, BIT, Symbol, symbol};

const LONGEST_UNKNOWN_WORD: usize = 14;

/// How many paths to each place are kept, and how much more than the best they may cost.
const PATHS_KEPT: usize = 3;
const MOST_BEHIND: u32 = 10 * BIT;

/// Puzzles fill their last group or row, mostly with one letter over and over.
const PADDING: u32 = 14 * BIT;
const LONGEST_PADDING: usize = 20;

/// One division into words of the letters up to some place.
#[derive(Clone, Copy)]
struct Path {
    cost: u32,
    last: WordId,
    /// The place where the last word starts, and the path that led there.
    from: (usize, usize),
}

const NO_PATH: Path = Path { cost: u32::MAX, last: WordId::UNKNOWN, from: (0, 0) };

pub struct Segmentation {
    /// For each place, the cheapest paths to it, in order.
    paths: Vec<[Path; PATHS_KEPT]>,
}

impl Segmentation {
    pub fn of(letters: &[Symbol]) -> Self {
        let mut this = Self { paths: vec![[NO_PATH; PATHS_KEPT]; letters.len() + 1] };
        this.paths[0][0] = Path { cost: 0, last: WordId::SENTENCE_EDGE, ..NO_PATH };
        let padding = letters.iter().rev().take_while(|&letter| Some(letter) == letters.last());
        let padding_start =
            letters.len() - padding.count().min(LONGEST_PADDING).min(letters.len() / 2);
        for start in 0..letters.len() {
            this.add_words(letters, start, start, Prefix::EMPTY);
            let mut word = UnknownWord::new();
            for (end, &letter) in (start + 1..).zip(&letters[start..]).take(LONGEST_UNKNOWN_WORD) {
                word.push(letter);
                this.add_unknown(start, end, word.cost());
            }
            if start >= padding_start {
                let cost = if letters[start] == symbol(b'x') { PADDING } else { 2 * PADDING };
                this.add_unknown(start, letters.len(), cost);
            }
        }
        this
    }

    pub fn cost(&self) -> u32 {
        self.paths[self.paths.len() - 1][0].cost
    }

    /// The places where the words start, in order.
    pub fn starts(&self) -> Vec<usize> {
        // A text seldom ends with a word such as "at" or "the".
        let end = self.paths.len() - 1;
        let cost_to_end = |&rank: &usize| {
            let Path { cost, last, .. } = self.paths[end][rank];
            cost.saturating_add(DICTIONARY.cost(last, WordId::SENTENCE_EDGE))
        };
        let (mut starts, mut at) =
            (Vec::new(), (end, (0..PATHS_KEPT).min_by_key(cost_to_end).unwrap_or(0)));
        while at.0 > 0 {
            at = self.paths[at.0][at.1].from;
            starts.push(at.0);
        }
        starts.reverse();
        starts
    }

    /// Adds every word from `start` that begins with `prefix`, which reaches up to `end`.
    fn add_words(&mut self, letters: &[Symbol], start: usize, mut end: usize, mut prefix: Prefix) {
        let dictionary = &*DICTIONARY;
        while let Some(longer) = letters.get(end).and_then(|&next| dictionary.extend(prefix, next))
        {
            (prefix, end) = (longer, end + 1);
            if let Some(word) = dictionary.word_at(prefix) {
                let before = self.paths[start];
                let close =
                    before.iter().take_while(|path| path.cost - before[0].cost < MOST_BEHIND);
                let continued = |(rank, path): (usize, &Path)| Path {
                    cost: path.cost + dictionary.cost(path.last, word),
                    last: word,
                    from: (start, rank),
                };
                let best = close.enumerate().map(continued).min_by_key(|path| path.cost);
                self.add(end, best.unwrap_or(NO_PATH));
            }
            // Apostrophes go missing with the spaces.
            if let Some(elided) = dictionary.extend(prefix, APOSTROPHE) {
                self.add_words(letters, start, end, elided);
            }
        }
    }

    fn add_unknown(&mut self, start: usize, end: usize, cost: u32) {
        let cost = self.paths[start][0].cost + cost;
        self.add(end, Path { cost, last: WordId::UNKNOWN, from: (start, 0) });
    }

    fn add(&mut self, end: usize, mut path: Path) {
        let last = path.last;
        for kept in &mut self.paths[end] {
            let is_same_word = kept.last == last;
            if path.cost < kept.cost {
                std::mem::swap(kept, &mut path);
            }
            if is_same_word {
                break;
            }
        }
    }
}
