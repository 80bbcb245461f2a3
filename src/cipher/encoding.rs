//! What the encodings share: each writes a text in other symbols, and reads it back.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use crate::text::{HexError, is_blank, quote, shorten};

pub trait Codec: Debug + Send + Sync + RefUnwindSafe {
    fn write(&self, text: &[u8]) -> Vec<u8>;
    fn read(&self, text: &str) -> Result<Vec<u8>, DecodeError>;
    /// Whether there is a code for a character. Where there is none, it is left out.
    fn has_code(&self, c: char) -> bool;
}

/// A codec that has no key, given as its three functions.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    pub write: fn(&[u8]) -> Vec<u8>,
    pub read: fn(&str) -> Result<Vec<u8>, DecodeError>,
    pub has_code: fn(char) -> bool,
}

impl Codec for Encoding {
    fn write(&self, text: &[u8]) -> Vec<u8> {
        (self.write)(text)
    }

    fn read(&self, text: &str) -> Result<Vec<u8>, DecodeError> {
        (self.read)(text)
    }

    fn has_code(&self, c: char) -> bool {
        (self.has_code)(c)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("{} is not {expected}", quote(shorten(.found, 20).as_bytes()))]
    Code { found: String, expected: &'static str },
    #[error("it stops in the middle of a byte")]
    Unfinished,
    #[error("its letters do not make whole groups of {0}")]
    PartialGroup(usize),
    #[error(transparent)]
    Hex(#[from] HexError),
}

impl DecodeError {
    pub fn code(found: impl Into<String>, expected: &'static str) -> Self {
        Self::Code { found: found.into(), expected }
    }
}

/// The codes of `bytes`, with a space between each two.
pub fn write_list(bytes: &[u8], code: impl Fn(u8) -> String) -> Vec<u8> {
    let codes: Vec<_> = (0..=255).map(|byte| code(byte) + " ").collect();
    let mut list: String = bytes.iter().map(|&byte| codes[usize::from(byte)].as_str()).collect();
    list.pop();
    list.into_bytes()
}

/// The items of a list as a person or a program would print it.
pub fn read_list(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| is_blank(c) || matches!(c, ',' | ';' | '[' | ']'))
        .filter(|item| !item.is_empty())
}

/// The codes of the characters that have one, with spaces between them and `/` between words.
/// Line breaks are kept, except at either end.
pub fn write_words<Code: AsRef<str>>(text: &[u8], code: impl Fn(char) -> Option<Code>) -> Vec<u8> {
    let mut written = String::new();
    for line in String::from_utf8_lossy(text).lines() {
        let line_start = written.len();
        for word in line.split(is_blank) {
            let mut gap = " / ";
            for code in word.chars().filter_map(&code) {
                if written.len() > line_start {
                    written.push_str(gap);
                }
                written.push_str(code.as_ref());
                gap = " ";
            }
        }
        written.push('\n');
    }
    written.trim_matches('\n').into()
}

/// If `text` could have been cut into lines of one width, how many lines come before its last.
pub fn full_lines(text: &str) -> usize {
    let widths = Vec::from_iter(text.trim_end().lines().map(|line| line.chars().count()));
    match widths.split_last() {
        Some((last, full)) if full.iter().all(|width| *width == full[0] && width >= last) => {
            full.len()
        }
        _ => 0,
    }
}

/// Whether the line breaks of `text` may fall inside its codes. Lines can be of one width by
/// chance, so one of them must also start or end with a gap, or the gaps must be bare slashes.
fn is_wrapped(text: &str, is_gap: impl Fn(char) -> bool + Copy) -> bool {
    const LEAST_WIDTH: usize = 16;
    let is_cut_at_gap = |line: &str| line.starts_with(is_gap) != line.ends_with(is_gap);
    text.find('\n') >= Some(LEAST_WIDTH)
        && full_lines(text) >= 2
        && (text.lines().any(is_cut_at_gap) || text.contains(SLASHES) && !text.contains(' '))
}

/// Reads codes that stand for letters. Line breaks are kept, except at either end and where they
/// only wrap the text. So are braces, which puzzles leave unencoded, as in `flag{word}`.
pub fn read_words(
    text: &str,
    is_gap: impl Fn(char) -> bool + Copy,
    mut read_code: impl FnMut(&str, &mut Vec<u8>) -> Result<(), DecodeError>,
) -> Result<Vec<u8>, DecodeError> {
    let joined = is_wrapped(text, is_gap).then(|| text.replace(['\r', '\n'], ""));
    let mut plain = Vec::new();
    for part in joined.as_deref().unwrap_or(text).split_inclusive(BRACES) {
        let (codes, brace) = part.split_at(part.trim_end_matches(BRACES).len());
        let codes = codes.trim_matches(is_gap);
        let mut gaps = codes.split(move |c| !is_gap(c)).filter(|gap| !gap.is_empty());
        let letter_gap = LetterGap::among(gaps.clone());
        for code in codes.split(is_gap).filter(|code| !code.is_empty()) {
            read_code(code, &mut plain)?;
            match gaps.next() {
                Some(gap) if gap.contains('\n') => {
                    plain.extend(gap.bytes().filter(|&c| c == b'\n'));
                }
                Some(gap) if letter_gap.is_exceeded_by(gap) => plain.push(b' '),
                _ => {}
            }
        }
        plain.extend(brace.as_bytes());
    }
    Ok(plain)
}

const BRACES: [char; 2] = ['{', '}'];
const SLASHES: [char; 2] = ['/', '|'];

/// What a text puts between the letters of a word.
enum LetterGap {
    /// A slash or a bar alone, as in `8/9//20/15`.
    Slash,
    /// So many blanks, perhaps with a hyphen or a comma, as in `8 9 / 20 15` or `8-9 20-15`.
    Blanks(usize),
}

impl LetterGap {
    /// A slash ends a word, unless most gaps are a lone slash and another gap is left for that.
    fn among<'a>(gaps: impl Iterator<Item = &'a str>) -> Self {
        let (mut lone_slashes, mut others, mut narrowest) = (0, 0, usize::MAX);
        for gap in gaps {
            if is_lone_slash(gap) {
                lone_slashes += 1;
            } else if !gap.contains('\n') {
                others += 1;
            }
            if !gap.contains(SLASHES) {
                narrowest = narrowest.min(blanks(gap));
            }
        }
        if 0 < others && others < lone_slashes { Self::Slash } else { Self::Blanks(narrowest) }
    }

    /// Whether `gap` ends a word.
    fn is_exceeded_by(&self, gap: &str) -> bool {
        match *self {
            Self::Slash => !is_lone_slash(gap),
            Self::Blanks(usual) => gap.contains(SLASHES) || blanks(gap) > usual,
        }
    }
}

fn is_lone_slash(gap: &str) -> bool {
    gap.strip_prefix(SLASHES) == Some("")
}

fn blanks(gap: &str) -> usize {
    gap.matches(is_blank).count()
}
