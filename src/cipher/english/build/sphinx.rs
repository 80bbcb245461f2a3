//! Reads the words and pairs of a trigram model in the binary format of PocketSphinx.
//! Its own exporter garbles the odds of the pairs.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use crate::symbols::{BIT, Symbol, symbol};

/// As many as can be numbered in two bytes, with one number to spare.
const MOST_WORDS: usize = u16::MAX as usize;

pub struct SourceWord {
    /// Empty for the edge of a sentence.
    pub spelling: Vec<Symbol>,
    pub chance: f64,
    /// The words that are listed as following this one, by number, with their chances.
    pub followers: Vec<(usize, f64)>,
}

pub fn cost_of(chance: f64) -> u8 {
    (-chance.log2() * f64::from(BIT)).round() as u8
}

/// The commonest words, shortest first and then in alphabetical order.
pub fn read(file: &[u8]) -> Result<Vec<SourceWord>> {
    const HEADER: &[u8] = b"Trie Language Model\x03";
    ensure!(file.starts_with(HEADER), "this is not a trigram model of PocketSphinx");
    let bits = |at: usize, width: usize| {
        let bytes = file[at / 8..].first_chunk().expect("the model is whole");
        (u64::from_le_bytes(*bytes) >> (at % 8)) as usize & ((1 << width) - 1)
    };
    let number = |at: usize| bits(at * 8, 32);
    let chance = |at: usize| 1.0001_f64.powf(f32::from_bits(number(at) as u32).into());
    let width = |count: usize| count.ilog2() as usize + 1;

    // After the counts come three lists of 65,536 odds, the words' entries, the
    // packed pairs and triples, and last the spellings.
    let [words, pairs, triples] = [0, 4, 8].map(|at| number(HEADER.len() + at));
    let odds_at = HEADER.len() + 16;
    let words_at = odds_at + 3 * 4 * 65_536;
    let pairs_at = words_at + 12 * (words + 1);
    let pair_bits = width(words) + 32 + width(triples);
    let packed = |count: usize, bits: usize| ((count + 1) * bits).div_ceil(8) + 8;
    let names_at = pairs_at + packed(pairs, pair_bits) + packed(triples, width(words) + 16) + 4;
    let names: Vec<_> = file[names_at..].split(|&byte| byte == 0).take(words).collect();

    let word_chance = |word: usize| chance(words_at + 12 * word);
    let spelling = |word: usize| match names[word] {
        b"<s>" | b"</s>" => Some(Vec::new()),
        [b'\'', ..] | [.., b'\''] => None,
        name => (name.iter().all(|&byte| byte.is_ascii_lowercase() || byte == b'\''))
            .then(|| name.iter().copied().map(symbol).collect()),
    };
    let mut common: Vec<_> = (0..words).filter_map(|word| Some((spelling(word)?, word))).collect();
    common.sort_by(|a, b| word_chance(b.1).total_cmp(&word_chance(a.1)));
    common.truncate(MOST_WORDS);
    common.sort_by_key(|(spelling, _)| (spelling.len(), spelling.clone()));
    let numbers: BTreeMap<_, _> =
        common.iter().enumerate().map(|(number, (spelling, _))| (spelling, number)).collect();
    let renumbered: Vec<_> =
        (0..words).map(|word| numbers.get(&spelling(word)?).copied()).collect();

    let mut source: Vec<_> = (common.iter().cloned())
        .map(|(spelling, word)| SourceWord {
            spelling,
            chance: word_chance(word),
            followers: Vec::new(),
        })
        .collect();
    // A pair is filed under its second word.
    for (second, &(_, word)) in common.iter().enumerate() {
        for pair in number(words_at + 12 * word + 8)..number(words_at + 12 * word + 20) {
            let at = pairs_at * 8 + pair * pair_bits;
            if let Some(first) = renumbered[bits(at, width(words))] {
                let odds = chance(odds_at + 4 * bits(at + width(words) + 16, 16));
                source[first].followers.push((second, odds));
            }
        }
    }
    Ok(source)
}
