//! The cost of a text whose gaps are the ends of its words.

use super::dictionary::{DICTIONARY, RANDOM_LETTER, UnknownWord, WordId};
use super::letters::SPACED;
use super::style::{Style, cost_as_password};
use super::symbols::{APOSTROPHE, BIT, Context, GAP, Symbol, symbol};
use super::text_cost::TextCost;

/// The cost of saying that the text stops in the middle of a word.
const CUT_WORD: u32 = 5 * BIT;

/// An `'s` or a plural that the dictionary does not list.
const ENDING: u32 = 7 * BIT;

/// A sentence may end after any word, so this is the most that it costs.
const FULL_STOP: u32 = 4 * BIT;

/// The start of a link, which is no word of the dictionary.
const LINK: u32 = 12 * BIT;

fn inside_link(token: &[u8]) -> Option<&[u8]> {
    let address = token.strip_prefix(b"https://").or_else(|| token.strip_prefix(b"http://"))?;
    Some(address.strip_prefix(b"www.").unwrap_or(address))
}

pub fn text_cost(text: &[u8]) -> TextCost {
    let mut total = TextCost::default();
    let (mut style, mut reader) = (Style::START, WordReader::default());
    let mut tokens = text.split_inclusive(u8::is_ascii_whitespace).peekable();
    while let Some(mut token) = tokens.next() {
        if let Some(address) = inside_link(token) {
            token = address;
            total.style += LINK;
            total.has_shape = true;
        }
        let words = reader.read(token, tokens.peek().is_none());
        let style = style.cost_of_all(token);
        match cost_as_password(token).filter(|&cost| cost < words + style) {
            Some(cost) => total.passwords += cost,
            None => {
                total.words += words;
                total.style += style;
                total.letters +=
                    token.iter().filter(|byte| byte.is_ascii_alphabetic()).count() as u32;
            }
        }
    }
    total
}

/// Where each word starts, and how much less it costs as English than as random letters.
/// What is no word counts against English, by its length.
pub fn savings_by_word(text: &[u8]) -> Vec<(usize, i64)> {
    let (mut reader, mut savings, mut at) = (WordReader::default(), Vec::new(), 0);
    for token in text.split_inclusive(u8::is_ascii_whitespace) {
        let end = token.iter().rposition(u8::is_ascii_alphabetic).map_or(0, |last| last + 1);
        let cost = reader.read(&token[..end], false) + reader.end_word();
        // The marks after a word may end a sentence, but cost the same in any text.
        reader.read(&token[end..], false);
        let letters = token.iter().filter(|byte| byte.is_ascii_alphabetic()).count() as u32;
        let length = token.trim_ascii().len() as u32;
        let is_word = letters > 1 && !token.iter().any(u8::is_ascii_digit);
        let as_random = letters * RANDOM_LETTER + 3 * BIT;
        let saving = if is_word { i64::from(as_random) - i64::from(cost) } else { 0 };
        if length > 0 {
            savings
                .push((at, if saving > 0 { saving } else { saving - i64::from(length * BIT / 2) }));
        }
        at += token.len();
    }
    savings
}

struct WordReader {
    previous: WordId,
    word: Vec<Symbol>,
}

impl Default for WordReader {
    fn default() -> Self {
        Self { previous: WordId::SENTENCE_EDGE, word: Vec::new() }
    }
}

impl WordReader {
    fn read(&mut self, token: &[u8], is_last: bool) -> u32 {
        let mut cost = 0;
        for (at, &byte) in token.iter().enumerate() {
            let is_inside = || token.get(at + 1).is_some_and(u8::is_ascii_alphabetic);
            match symbol(byte) {
                APOSTROPHE if !self.word.is_empty() && is_inside() => self.word.push(APOSTROPHE),
                GAP | APOSTROPHE => {
                    cost += self.end_word();
                    if b".!?;:".contains(&byte) && self.previous != WordId::SENTENCE_EDGE {
                        cost += DICTIONARY
                            .cost(self.previous, WordId::SENTENCE_EDGE)
                            .min(2 * FULL_STOP)
                            / 2;
                        self.previous = WordId::SENTENCE_EDGE;
                    }
                }
                letter => self.word.push(letter),
            }
        }
        if is_last {
            let if_cut = CUT_WORD + SPACED.cost_of_all(Context::UNKNOWN.then(GAP), &self.word);
            cost += self.end_word().min(if_cut);
        }
        cost
    }

    fn end_word(&mut self) -> u32 {
        if self.word.is_empty() {
            return 0;
        }
        let (cost, word) = match DICTIONARY.find(&self.word) {
            Some(word) => (DICTIONARY.cost(self.previous, word), word),
            None => (self.cost_if_unknown(), WordId::UNKNOWN),
        };
        self.previous = word;
        self.word.clear();
        cost
    }

    fn cost_if_unknown(&self) -> u32 {
        const S: Symbol = b's' - b'a';
        let mut unknown = UnknownWord::new();
        self.word.iter().for_each(|&symbol| unknown.push(symbol));
        let root = match &self.word[..] {
            [root @ .., APOSTROPHE, S] | [root @ .., S] if root.len() > 2 => DICTIONARY.find(root),
            _ => None,
        };
        let with_ending =
            root.map_or(u32::MAX, |root| DICTIONARY.cost(self.previous, root) + ENDING);
        unknown.cost().min(with_ending)
    }
}
