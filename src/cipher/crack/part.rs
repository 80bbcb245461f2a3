//! Finds the part of a text that is encrypted, when the rest of it is plain already.
//!
//! The parts found here are only guesses. Each is searched beside the whole text, and pays for
//! what it leaves alone at the cost of English. So the cheapest explanation picks the part too.

use std::borrow::Cow;
use std::ops::Range;

use crate::cipher::encoding::full_lines;
use crate::cipher::english::{self, BIT};
use crate::cipher::family::{Cipher, undo};
use crate::cipher::search::Sample;

/// The cost of saying that only a part is encrypted. A small part costs more, because it is
/// likelier to be a name in a plain text.
const PART_COST: u32 = 6 * BIT;
const SMALL_PART_COST: u32 = 14 * BIT;

/// A title or a signature need not read as English, if it is no longer than this.
const LONGEST_TITLE: usize = 200;

/// A text that changes between plain and encrypted more often than this is taken whole.
const MOST_PIECES: usize = 20;

/// What may stand round a text, in prose or in Markdown.
#[rustfmt::skip]
const QUOTES: [(&str, &str); 9] = [
    ("\"", "\""), ("“", "”"), ("'", "'"), ("‘", "’"), ("[", "]"), ("(", ")"),
    ("```", "```"), ("`", "`"), ("**", "**"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    whole: &'a [u8],
    /// Where it is in the whole text, in order. The pieces are decrypted as one text.
    pub pieces: Vec<Range<usize>>,
}

impl<'a> Part<'a> {
    pub fn all_of(whole: &'a [u8]) -> Self {
        Self { whole, pieces: Vec::from_iter(Some(0..whole.len())) }
    }

    pub fn is_whole(&self) -> bool {
        self.length() == self.whole.len()
    }

    pub(super) fn is_under_half(&self) -> bool {
        2 * self.length() < self.whole.len()
    }

    fn length(&self) -> usize {
        self.pieces.iter().map(Range::len).sum()
    }

    pub fn text(&self) -> Cow<'a, [u8]> {
        match &self.pieces[..] {
            [only] => self.whole[only.clone()].into(),
            pieces => pieces.iter().flat_map(|it| &self.whole[it.clone()]).copied().collect(),
        }
    }

    /// What is left alone: before each piece, and after the last.
    pub fn kept(&self) -> Vec<&'a [u8]> {
        let starts = [0].into_iter().chain(self.pieces.iter().map(|piece| piece.end));
        let ends = self.pieces.iter().map(|piece| piece.start).chain([self.whole.len()]);
        starts.zip(ends).map(|(start, end)| &self.whole[start..end]).collect()
    }

    /// The whole text, with `plain`, which `layers` make of this part, in the part's place.
    pub(super) fn replaced_by(&self, plain: &[u8], layers: &[Cipher]) -> Vec<u8> {
        let (text, kept) = (self.text(), self.kept());
        let (mut answer, mut read, mut written) = (kept[0].to_vec(), 0, 0);
        for (piece, between) in self.pieces.iter().zip(&kept[1..self.pieces.len()]) {
            read += piece.len();
            // A line break alone was put there by wrapping, and is dropped.
            if between.trim_ascii().is_empty() {
                continue;
            }
            let mut end = read;
            if plain.len() != text.len() {
                let after = plain.get(undo(layers, &text[..read]).len()..).unwrap_or_default();
                end = plain.len() - after.trim_ascii_start().len();
            }
            let end = end.max(written);
            answer.extend([&plain[written..end], between].concat());
            written = end;
        }
        [&answer, &plain[written..], kept[self.pieces.len()]].concat()
    }

    /// The cost of saying where the part is, and of the text around it.
    pub(super) fn cost(&self) -> u32 {
        if self.is_whole() {
            return 0;
        }
        let ends = self.pieces.iter().flat_map(|piece| [piece.start, piece.end]);
        let cuts: u32 = ends.map(|at| cut_cost(self.whole, at)).sum();
        let being_part = if self.is_under_half() { SMALL_PART_COST } else { PART_COST };
        // The part pays nothing for Windows's line breaks when it is decoded, so nor does the rest.
        let mut kept = self.kept().concat();
        kept.retain(|&byte| byte != b'\r');
        being_part + cuts + english::text_cost(&kept).cost()
    }

    /// The parts of a text that are worth trying, other than all of it.
    pub(super) fn guesses(whole: &'a [u8]) -> Vec<Self> {
        let (all, text) = (Self::all_of(whole), Sample::of(whole).as_tokens());
        if text.trim().is_empty() {
            return Vec::new();
        }
        let mut parts = vec![all.clone()];
        parts.extend(all.unlike_english(text));
        for narrow in
            [after_title, after_colon, after_bullet, before_signature, inside_braces, inside_quotes]
        {
            let narrowed = Vec::from_iter(parts.iter().filter_map(|it| it.narrowed(text, narrow)));
            parts.extend(narrowed);
        }
        parts.extend(Vec::from_iter(parts.iter().filter_map(|part| part.unwrapped(text))));
        parts.sort_by_key(|part| Vec::from_iter(part.pieces.iter().map(|it| (it.start, it.end))));
        parts.dedup();
        parts.retain(|part| !part.kept().concat().trim_ascii().is_empty() || part.pieces.len() > 1);
        parts
    }

    /// The runs of words that do not read as English, by Viterbi's algorithm.
    fn unlike_english(&self, text: &str) -> Option<Self> {
        // For a last word that is plain, and for one that is not: the least cost so far, and
        // the places at which the text then changes between the two.
        let (mut plain, mut encrypted) = ((0, vec![]), (0, vec![0]));
        for (at, saving) in english::savings_by_word(self.whole) {
            let changed = |(cost, changes): &(i64, Vec<usize>)| {
                (cost + i64::from(cut_cost(self.whole, at)), [&changes[..], &[at]].concat())
            };
            let (to_plain, to_encrypted) = (changed(&encrypted), changed(&plain));
            (plain, encrypted) = (plain.min(to_plain), encrypted.min(to_encrypted));
            plain.0 -= saving;
            if plain.1.len() > 2 * MOST_PIECES {
                return None;
            }
        }
        encrypted.1.push(text.len());
        let pieces = plain.min(encrypted).1.chunks(2).map(|ends| ends[0]..ends[1]).collect();
        Self { pieces, ..*self }.narrowed(text, |all| Some(0..all.len()))
    }

    /// What `narrow` leaves of the text from the first piece to the last, less the gaps at its ends.
    fn narrowed(&self, text: &str, narrow: fn(&str) -> Option<Range<usize>>) -> Option<Self> {
        let offset = self.pieces.first()?.start;
        let inner = narrow(&text[offset..self.pieces.last()?.end])?;
        let bounds = without_gaps(text, offset + inner.start..offset + inner.end)?;
        let mut pieces = self.pieces.clone();
        pieces.retain(|piece| piece.start < bounds.end && bounds.start < piece.end);
        pieces.first_mut()?.start = bounds.start;
        pieces.last_mut()?.end = bounds.end;
        Some(Self { pieces, ..*self })
    }

    /// Without its line breaks, if it is in a code and was cut into lines of one width.
    fn unwrapped(&self, text: &str) -> Option<Self> {
        let [only] = &self.pieces[..] else {
            return None;
        };
        let (code, mut start) = (&text[only.clone()], only.start);
        let line = |line: &str| {
            let piece = start..start + line.trim_end_matches(['\r', '\n']).len();
            start += line.len();
            piece
        };
        let is_code = !Sample::of(code.as_bytes()).has_enough_letters();
        (is_code && full_lines(code) > 0).then(|| Self {
            pieces: code.trim_end().split_inclusive('\n').map(line).collect(),
            ..*self
        })
    }
}

/// The cost of saying that the text changes between plain and encrypted `at` some place.
fn cut_cost(text: &[u8], at: usize) -> u32 {
    let (before, after) = (text[..at].trim_ascii_end(), text[at..].trim_ascii_start());
    let gap = &text[before.len()..text.len() - after.len()];
    match (before.last(), after.first()) {
        (None, _) | (_, None) => 0,
        (Some(b']' | b')' | b'{'), _) | (_, Some(b'[' | b'(' | b'}')) => 2 * BIT,
        _ if gap.contains(&b'\n') => 2 * BIT,
        (Some(b'.' | b'!' | b'?' | b':' | b'>'), _) => 4 * BIT,
        (Some(b'"' | b'`' | b'*'), _) | (_, Some(b'"' | b'`' | b'*')) => 4 * BIT,
        _ => 16 * BIT,
    }
}

/// `range` without the line break or the one space that sets off each end. Further spaces stay,
/// as a transposition may have moved them there.
fn without_gaps(text: &str, range: Range<usize>) -> Option<Range<usize>> {
    let inner = Some(&text[range.clone()]).filter(|inner| !inner.trim().is_empty())?;
    let (start, end) = (range.end - inner.trim_start().len(), range.start + inner.trim_end().len());
    let (before, after) =
        (text[..start].trim_end_matches(' '), text[end..].trim_start_matches(' '));
    let is_mid_line = |next: Option<char>| usize::from(next.is_some_and(|c| !"\r\n".contains(c)));
    let start = start.min(before.len() + is_mid_line(before.chars().next_back()));
    Some(start..end.max(text.len() - after.len() - is_mid_line(after.chars().next())))
}

/// A title ends with a blank line, or else is much shorter than the next line.
fn after_title(text: &str) -> Option<Range<usize>> {
    let mut breaks =
        text.match_indices('\n').map(|(at, _)| at).take_while(|&at| is_short(at, text));
    let is_title = |&at: &usize| {
        let next = text[at + 1..].lines().next().unwrap_or_default();
        !text[..at].trim().is_empty() && (next.trim().is_empty() || next.len() > 2 * at)
    };
    Some(breaks.find(is_title)?..text.len())
}

fn after_colon(text: &str) -> Option<Range<usize>> {
    Some(text.find(": ").filter(|&at| is_short(at, text))? + 1..text.len())
}

/// As in `1.`, `Q3)` or `>`. A word that starts with a dot or a dash may be Morse.
fn after_bullet(text: &str) -> Option<Range<usize>> {
    let (word, _) = text.split_once(' ')?;
    let is_bullet = word.len() <= 4
        && word.matches(char::is_alphabetic).count() <= 1
        && word.ends_with(['.', ')', '>', '*', '•'])
        && !word.starts_with(['.', '-']);
    is_bullet.then_some(word.len()..text.len())
}

/// A signature follows a blank line, or else has a kind of letter that the rest lacks.
fn before_signature(text: &str) -> Option<Range<usize>> {
    let breaks = text.trim_end().rmatch_indices('\n').map(|(at, _)| at);
    let mut breaks = breaks.take_while(|at| is_short(text.len() - at, text));
    let ends_blank_line =
        |&at: &usize| text[..at].trim_end_matches([' ', '\t', '\r']).ends_with('\n');
    let changes_case = |&at: &usize| {
        let has_alone =
            |kind: fn(char) -> bool| text[at..].contains(kind) && !text[..at].contains(kind);
        has_alone(char::is_lowercase) || has_alone(char::is_uppercase)
    };
    Some(0..breaks.clone().find(ends_blank_line).or_else(|| breaks.find(changes_case))?)
}

/// Whether so many `bytes` of `text` could be its title or its signature.
fn is_short(bytes: usize, text: &str) -> bool {
    bytes <= LONGEST_TITLE.min(text.len() / 2)
}

/// As in `flag{…}`.
fn inside_braces(text: &str) -> Option<Range<usize>> {
    let inner = text.trim_end().trim_end_matches('.').strip_suffix('}')?;
    Some(inner.find('{')? + 1..inner.len())
}

fn inside_quotes(text: &str) -> Option<Range<usize>> {
    QUOTES.into_iter().find_map(|(open, close)| {
        let inner = text.trim_end().strip_prefix(open)?.strip_suffix(close)?;
        Some(open.len()..open.len() + inner.len())
    })
}
