//! The cost of what the tables ignore: capitals, digits, punctuation and stray bytes.

use super::symbols::BIT;

const NOT_TEXT: u32 = 18 * BIT;

/// Follows a text byte by byte.
#[derive(Clone, Copy)]
pub struct Style {
    previous: u8,
    /// How many of the last letters were capitals.
    capitals: u32,
    /// A bit for each ASCII code so far.
    seen: u128,
}

impl Style {
    pub const START: Self = Self { previous: b'\n', capitals: 0, seen: 0 };

    pub fn cost(&mut self, byte: u8) -> u32 {
        let previous = std::mem::replace(&mut self.previous, byte);
        if byte.is_ascii_alphabetic() {
            let (capital, capitals) = (byte.is_ascii_uppercase(), self.capitals);
            self.capitals = if capital { capitals + 1 } else { 0 };
            return case_cost(capital, previous, capitals);
        }
        let bit = if byte.is_ascii_graphic() { 1 << byte } else { 0 };
        let is_seen = |byte: u8| self.seen >> byte & 1 == 1;
        let cost = match byte {
            b' ' => BIT / 2,
            _ if byte == previous || (previous, byte) == (b'\r', b'\n') => 2 * BIT,
            b'_' if is_seen(b'_') => BIT,
            b')' if is_seen(b'(') => 2 * BIT,
            b']' | b'}' if is_seen(byte - 2) => 2 * BIT,
            b',' | b'.' | b'\n' => 4 * BIT,
            b'0'..=b'9' if previous.is_ascii_digit() => 4 * BIT,
            b'\'' if previous.is_ascii_alphabetic() => 4 * BIT,
            b'!' | b'?' if previous == b'\n' => 12 * BIT,
            b'\'' | b'-' | b'"' | b'!' | b'?' | b'\r' | 128.. => 7 * BIT,
            _ if self.seen & bit != 0 => 7 * BIT,
            b'0'..=b'9' | b':' | b';' | b'(' | b')' | b'_' | b'\t' => 9 * BIT,
            b'!'..=b'~' => 12 * BIT,
            _ => NOT_TEXT,
        };
        self.seen |= bit;
        cost
    }

    pub fn cost_of_all(&mut self, text: &[u8]) -> u32 {
        let broken: usize = text.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
        text.iter().map(|&byte| self.cost(byte)).sum::<u32>() + broken as u32 * 11 * BIT
    }
}

pub fn style_cost(text: &[u8]) -> u32 {
    let mut style = Style::START;
    style.cost_of_all(text)
}

fn case_cost(capital: bool, previous: u8, capitals: u32) -> u32 {
    match (capital, capitals, previous.is_ascii_alphabetic()) {
        (false, 0 | 1, _) | (true, 2.., _) => 0,
        (true, _, false) if previous == b'\n' => 0,
        (true, _, false) | (true, 1, true) | (false, 2.., false) => 3 * BIT,
        (true, 0, true) | (false, 2.., true) => 9 * BIT,
    }
}

/// The whole cost of a password, a hash or a link, if `token` could be one.
pub fn cost_as_password(token: &[u8]) -> Option<u32> {
    let token = token.trim_ascii();
    if token.len() < 6 || !token.iter().all(u8::is_ascii_graphic) {
        return None;
    }
    let is_hex = token.iter().all(|byte| byte.is_ascii_hexdigit() || byte.is_ascii_punctuation());
    let cost = |byte: &u8| match byte {
        _ if byte.is_ascii_punctuation() => 9 * BIT,
        _ if is_hex => 4 * BIT,
        _ => 6 * BIT,
    };
    Some(16 * BIT + token.iter().map(cost).sum::<u32>())
}

/// The cost of where the gaps fall, if they have nothing to do with the words.
/// Groups of one length are next to free.
pub fn layout_cost(text: &[u8]) -> u32 {
    let groups = text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|group| !group.is_empty());
    let (mut count, mut changes, mut previous) = (0, 0, 0);
    for group in groups {
        changes += u32::from(count > 0 && group.len() != previous);
        (count, previous) = (count + 1, group.len());
    }
    // The last group may be short, and one change of length allows for that.
    let regular =
        2 * count.min(4) * BIT + changes.saturating_sub(1) * 8 * BIT + changes.min(1) * BIT;
    regular.min(6 * BIT + count * 3 * BIT)
}
