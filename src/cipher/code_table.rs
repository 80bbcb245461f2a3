//! The encodings that are a table with a token for each letter, and those in other symbols.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::encoding::{Codec, DecodeError, write_words};
use super::tokens::{Token, Tokenizer, symbols};
use crate::text::is_blank;

/// The usual gap between tokens is the commonest among this many.
const GAPS_COUNTED: usize = 1_000;

/// Fewer groups than this may be of one size by chance.
const LEAST_GROUPS: usize = 4;

#[derive(Debug)]
pub struct CodeTable {
    tokenizer: Tokenizer,
    plain_of: BTreeMap<String, u8>,
    code_of: BTreeMap<u8, String>,
    /// What a token has to be, to end the sentence "… is not …".
    expected: &'static str,
}

impl CodeTable {
    /// `pairs` are tokens with their plain characters. Where a token or a character comes
    /// twice, the first pair counts.
    pub fn new(pairs: Vec<(String, u8)>, expected: &'static str) -> Self {
        let mut widths = pairs.iter().map(|(code, _)| symbols(code).count());
        let width = widths.next().filter(|&first| widths.all(|width| width == first));
        let tokenizer = Tokenizer::new(pairs.iter().flat_map(|(code, _)| symbols(code)), width);
        let pairs = pairs.into_iter().rev().map(|(code, plain)| (code, plain.to_ascii_uppercase()));
        Self {
            tokenizer,
            plain_of: pairs.clone().collect(),
            code_of: pairs.map(|(code, plain)| (plain, code)).collect(),
            expected,
        }
    }

    fn code(&self, c: char) -> Option<&str> {
        self.code_of.get(&u8::try_from(c.to_ascii_uppercase()).ok()?).map(String::as_str)
    }

    /// Single symbols need no gaps between them, so spaces and punctuation can stay in place.
    fn keeps(&self, c: char) -> bool {
        let is_token = self.plain_of.contains_key(c.encode_utf8(&mut [0; 4]));
        self.tokenizer.width == Some(1) && !is_token && !self.is_stray(c)
    }

    /// Whether `c`, outside a token, shows that the text is not in this code.
    fn is_stray(&self, c: char) -> bool {
        c.is_ascii_alphabetic() || (c.is_ascii_digit() && self.tokenizer.uses_digits())
    }

    /// The gap that stands between the letters of a word. It may be empty.
    fn usual_gap<'a>(&'a self, text: &'a str) -> &'a str {
        let mut counts = BTreeMap::new();
        for token in self.tokenizer.tokens(text).skip(1).take(GAPS_COUNTED) {
            if !token.code.is_empty() && !token.gap_before.contains('\n') {
                *counts.entry(token.gap_before).or_insert(0) += 1;
            }
        }
        // In a text of very short words, the commonest gap may be the one between words.
        let is_between_words = |gap: &str| gap.contains(['/', '|']) && gap.contains(' ');
        counts.retain(|gap, _| !is_between_words(gap));
        let commonest = counts.into_iter().rev().max_by_key(|&(_, count)| count);
        commonest.map_or("", |(gap, _)| gap)
    }
}

impl Codec for CodeTable {
    fn write(&self, text: &[u8]) -> Vec<u8> {
        if self.tokenizer.width != Some(1) {
            return write_words(text, |c| self.code(c));
        }
        let mut written = String::new();
        for c in String::from_utf8_lossy(text).chars() {
            match self.code(c) {
                Some(code) => written.push_str(code),
                None if self.keeps(c) => written.push(c),
                None => {}
            }
        }
        written.into_bytes()
    }

    fn read(&self, text: &str) -> Result<Vec<u8>, DecodeError> {
        let text = text.trim_matches(is_blank);
        let (usual_gap, mut plain) = (self.usual_gap(text), String::new());
        for Token { gap_before, code, .. } in self.tokenizer.tokens(text) {
            if let Some(stray) = gap_before.chars().find(|&c| self.is_stray(c)) {
                return Err(DecodeError::code(stray, self.expected));
            }
            // At either end there is only half a gap, as in `(2,3) (1,5)`.
            let is_at_end = plain.is_empty() || code.is_empty();
            let is_usual = gap_before == usual_gap || (is_at_end && usual_gap.contains(gap_before));
            if !is_usual && !gap_before.is_empty() {
                plain.push_str(&plain_gap(gap_before, usual_gap));
            }
            match self.plain_of.get(&code) {
                Some(&byte) => plain.push(byte.into()),
                None if code.is_empty() => {}
                None => return Err(DecodeError::code(code, self.expected)),
            }
        }
        Ok(plain.trim().into())
    }

    fn has_code(&self, c: char) -> bool {
        self.code(c).is_some() || self.keeps(c)
    }
}

/// What an unusual `gap` becomes in the plain text: its punctuation and line breaks, with one
/// space for each run of blanks, slashes and bars. A gap that is merely wider ends a word.
fn plain_gap(gap: &str, usual_gap: &str) -> String {
    // The usual gap may be split around the rest, as `)(` is in `(2)(3) (1)`.
    let between_halves = |middle| {
        let (before, after) = usual_gap.split_at_checked(middle)?;
        gap.strip_prefix(before)?.strip_suffix(after)
    };
    let gap = (0..=usual_gap.len()).rev().find_map(between_halves).unwrap_or(gap);
    let gap = gap.strip_suffix(usual_gap).unwrap_or(gap);
    let mut plain = String::new();
    for c in gap.chars() {
        if c == '\n' {
            plain.truncate(plain.trim_end_matches(' ').len());
            plain.push(c);
        } else if !is_blank(c) && c != '/' && c != '|' {
            plain.push(c);
        } else if !plain.ends_with([' ', '\n']) {
            plain.push(' ');
        }
    }
    if plain.is_empty() { " ".to_owned() } else { plain }
}

/// A codec that is written in other symbols than its usual ones, such as Morse in 0 and 1.
#[derive(Debug)]
pub struct Respelled<C> {
    codec: C,
    /// Each usual character, with the symbol that is written for it.
    pairs: Vec<(char, String)>,
}

impl<C> Respelled<C> {
    /// `written` holds a symbol for each of the first characters of `usual`.
    pub fn new(codec: C, usual: &str, written: &[&str]) -> Self {
        Self { codec, pairs: usual.chars().zip(written.iter().map(|&it| it.to_owned())).collect() }
    }

    fn usual(&self, symbol: &str) -> Option<char> {
        self.pairs.iter().find(|(_, written)| written == symbol).map(|&(usual, _)| usual)
    }

    /// `text` with only one kind of gap, if it has spaces as well as the key's symbol for a gap.
    /// Spaces that make groups of one size mean nothing. Otherwise the rarer gap ends the words.
    fn with_one_kind_of_gap<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let has_spaces = text.trim_matches(is_blank).contains(' ');
        let symbol = self.pairs.iter().find(|(usual, it)| *usual == ' ' && text.contains(it));
        let Some((_, symbol)) = symbol.filter(|_| has_spaces) else {
            return text.into();
        };
        let groups = || text.split(is_blank).filter(|group| !group.is_empty());
        let mut sizes = groups().map(|group| symbols(group).count());
        let first = sizes.next();
        if groups().count() >= LEAST_GROUPS
            && sizes.skip_while(|&it| Some(it) == first).count() <= 1
        {
            groups().collect::<String>().into()
        } else if text.matches(' ').count() <= text.matches(symbol).count() {
            text.replace(' ', &symbol.repeat(2)).into()
        } else {
            text.replace(symbol, &symbol.repeat(2)).into()
        }
    }
}

impl<C: Codec> Codec for Respelled<C> {
    fn write(&self, text: &[u8]) -> Vec<u8> {
        // A double gap also ends a word, and unlike `/` it cannot be taken for a symbol.
        let usual = String::from_utf8_lossy(&self.codec.write(text)).replace(" / ", "  ");
        let mut written = String::new();
        for c in usual.chars() {
            match self.pairs.iter().find(|&&(usual, _)| usual == c) {
                Some((_, symbol)) => written.push_str(symbol),
                None => written.push(c),
            }
        }
        written.into_bytes()
    }

    fn read(&self, text: &str) -> Result<Vec<u8>, DecodeError> {
        let mut usual = String::new();
        for symbol in symbols(&self.with_one_kind_of_gap(text)) {
            match self.usual(symbol) {
                Some(c) => usual.push(c),
                None if self.pairs.iter().any(|&(c, _)| c != ' ' && symbol.starts_with(c)) => {
                    return Err(DecodeError::code(symbol, "a symbol of the key"));
                }
                None => usual.push_str(symbol),
            }
        }
        // Written as `write` does it, a double gap ends a word, even if most gaps are double.
        let is_usual = |c| " \r\n".contains(c) || self.pairs.iter().any(|&(usual, _)| usual == c);
        if usual.chars().all(is_usual) && !usual.contains("   ") {
            usual = usual.replace("  ", " / ");
        }
        self.codec.read(&usual)
    }

    fn has_code(&self, c: char) -> bool {
        self.codec.has_code(c)
    }
}
