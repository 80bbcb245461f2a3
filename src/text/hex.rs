//! Hex as people and programs write it.
//!
//! If no group is longer than two digits, each group is a byte, whose leading zero may
//! be left off. Otherwise the digits are paired, and spaces may fall anywhere.

use super::escape::{is_blank, quote};

/// How many groups are held back after one of a single digit, to see if a long one comes.
const MOST_HELD: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum HexError {
    #[error("{} is not one of the digits 0 to 9 and a to f", quote(.0.to_string().as_bytes()))]
    NotADigit(char),
    #[error("it has an odd number of digits, and each byte needs two")]
    OddLength,
    #[error("it has bytes of one digit, and also a group of more than two")]
    MixedGroups,
}

/// Two small digits for each byte.
pub fn to_hex(bytes: impl AsRef<[u8]>) -> String {
    data_encoding::HEXLOWER.encode(bytes.as_ref())
}

/// Reads hex that may come in pieces, cut anywhere.
#[derive(Debug, Default)]
pub struct HexReader {
    /// The first bytes of a character whose last are in the next piece.
    cut_character: Vec<u8>,
    previous: char,
    /// The group that is being read: its length, and its first digits while it is short.
    length: usize,
    group: u8,
    grouping: Grouping,
    bytes: Vec<u8>,
}

#[derive(Debug, Default)]
enum Grouping {
    /// Every group has had two digits, so both readings agree.
    #[default]
    Even,
    /// A group of one digit has been seen, but no long group yet. These are the groups since
    /// then, each with whether it has one digit.
    Undecided(Vec<(u8, bool)>),
    ByteEach,
    /// Digits are being paired. This holds the first digit of a byte until the second comes.
    Paired(Option<u8>),
}

impl HexReader {
    pub fn read_all(hex: &[u8]) -> Result<Vec<u8>, HexError> {
        let mut reader = Self::default();
        Ok([reader.read(hex)?, reader.finish()?].concat())
    }

    /// The bytes that are certain so far.
    pub fn read(&mut self, piece: &[u8]) -> Result<Vec<u8>, HexError> {
        let mut text = std::mem::take(&mut self.cut_character);
        text.extend(piece);
        if let Err(error) = str::from_utf8(&text)
            && error.error_len().is_none()
        {
            self.cut_character = text.split_off(error.valid_up_to());
        }
        for c in String::from_utf8_lossy(&text).chars() {
            match (c.to_digit(16), self.previous, c) {
                (_, '\\', 'x') => {}
                (_, '\\', _) => return Err(HexError::NotADigit('\\')),
                (Some(digit), ..) => self.push_digit(digit as u8)?,
                (_, '0', 'x' | 'X') if self.length == 1 => {
                    self.length = 0;
                    self.end_byte()?;
                }
                (_, _, ':' | ',' | '-' | '\\') => self.end_byte()?,
                _ if is_blank(c) => self.end_group(),
                _ => return Err(HexError::NotADigit(c)),
            }
            self.previous = c;
        }
        Ok(std::mem::take(&mut self.bytes))
    }

    /// The bytes that were held back.
    pub fn finish(mut self) -> Result<Vec<u8>, HexError> {
        if !self.cut_character.is_empty() {
            return Err(HexError::NotADigit(char::REPLACEMENT_CHARACTER));
        }
        self.end_byte()?;
        Ok(self.bytes)
    }

    fn push_digit(&mut self, digit: u8) -> Result<(), HexError> {
        self.length += 1;
        if self.length <= 2 {
            self.group = if self.length == 1 { digit } else { self.group << 4 | digit };
            return Ok(());
        }
        if self.length == 3 {
            match &mut self.grouping {
                Grouping::ByteEach => return Err(HexError::MixedGroups),
                Grouping::Paired(_) => {}
                Grouping::Even => self.grouping = Grouping::Paired(None),
                Grouping::Undecided(held) => {
                    let held = std::mem::take(held);
                    self.grouping = Grouping::Paired(None);
                    held.into_iter().for_each(|(group, is_single)| self.pair(group, is_single));
                }
            }
            self.pair(self.group, false);
        }
        self.pair(digit, true);
        Ok(())
    }

    /// Passes on one digit or two, to be paired with their neighbours.
    fn pair(&mut self, group: u8, is_single: bool) {
        if !is_single {
            self.pair(group >> 4, true);
        }
        if let Grouping::Paired(high) = &mut self.grouping {
            match high.take() {
                Some(high) => self.bytes.push(high << 4 | group & 15),
                None => *high = Some(group & 15),
            }
        }
    }

    fn end_group(&mut self) {
        let length @ 1..=2 = std::mem::take(&mut self.length) else {
            return;
        };
        let (group, is_single) = (self.group, length == 1);
        match &mut self.grouping {
            Grouping::Even if is_single => self.grouping = Grouping::Undecided(vec![(group, true)]),
            Grouping::Even | Grouping::ByteEach => self.bytes.push(group),
            Grouping::Paired(_) => self.pair(group, is_single),
            Grouping::Undecided(held) => {
                held.push((group, is_single));
                if held.len() > MOST_HELD {
                    self.release();
                }
            }
        }
    }

    /// Ends a byte at a separator such as `:` or `0x`. Unlike a space, that never stands between
    /// the two digits of a byte.
    fn end_byte(&mut self) -> Result<(), HexError> {
        self.end_group();
        self.release();
        if matches!(self.grouping, Grouping::Paired(Some(_))) {
            Err(HexError::OddLength)
        } else {
            Ok(())
        }
    }

    fn release(&mut self) {
        if let Grouping::Undecided(held) = &self.grouping {
            self.bytes.extend(held.iter().map(|&(group, _)| group));
            self.grouping = Grouping::ByteEach;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `hex` whole, and cut in two at every place.
    #[track_caller]
    fn check(hex: &str, expected: Result<&[u8], HexError>) {
        let expected = expected.map(<[u8]>::to_vec);
        for cut in 0..=hex.len() {
            let (first, second) = hex.as_bytes().split_at(cut);
            let mut reader = HexReader::default();
            let read =
                (|| Ok([reader.read(first)?, reader.read(second)?, reader.finish()?].concat()))();
            assert_eq!(read, expected, "cut at {cut}");
        }
    }

    #[test]
    fn short_groups_are_a_byte_each() {
        check("9 24 24 20", Ok(&[0x09, 0x24, 0x24, 0x20]));
        check("B7\u{a0}9 a\r\nff", Ok(&[0xb7, 0x09, 0x0a, 0xff]));
        check("4 1", Ok(&[4, 1]));
    }

    #[test]
    fn with_a_long_group_the_digits_are_paired_across_spaces() {
        for hex in ["B7 96FF", "b79\n6ff", "b 7 96ff", "b796 f f", "b 79 6ff"] {
            check(hex, Ok(&[0xb7, 0x96, 0xff]));
        }
        check("414", Err(HexError::OddLength));
        check("9 2424", Err(HexError::OddLength));
    }

    #[test]
    fn marks_stand_between_bytes() {
        for hex in ["0a:b7:00", "a, b7, 0", "0xa 0XB7 0x0", "0x0ab700", r"\x0a\xb7\x00", "0a-b7-00"]
        {
            check(hex, Ok(&[0x0a, 0xb7, 0x00]));
        }
        check("414:243", Err(HexError::OddLength));
        check("9:2424", Err(HexError::MixedGroups));
    }

    #[test]
    fn all_else_is_named() {
        check("41x", Err(HexError::NotADigit('x')));
        check("41 é", Err(HexError::NotADigit('é')));
    }
}
