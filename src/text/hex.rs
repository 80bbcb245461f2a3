//! Hex as people write it: in either case, with spaces anywhere.

use super::{is_blank, quote};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum HexError {
    #[error("{} is not one of the digits 0 to 9 and a to f", quote(.0.to_string().as_bytes()))]
    NotADigit(char),
    #[error("it has an odd number of digits, and each byte needs two")]
    OddLength,
}

/// Reads hex that may come in pieces, cut between the two digits of a byte.
#[derive(Debug, Default)]
pub struct HexReader {
    high: Option<u8>,
}

impl HexReader {
    pub fn read_all(hex: &[u8]) -> Result<Vec<u8>, HexError> {
        let mut reader = Self::default();
        let bytes = reader.read(hex)?;
        reader.finish().map(|()| bytes)
    }

    pub fn read(&mut self, piece: &[u8]) -> Result<Vec<u8>, HexError> {
        let mut bytes = Vec::with_capacity(piece.len() / 2);
        for c in String::from_utf8_lossy(piece).chars().filter(|&c| !is_blank(c)) {
            let digit = c.to_digit(16).ok_or(HexError::NotADigit(c))? as u8;
            match self.high.take() {
                Some(high) => bytes.push(high << 4 | digit),
                None => self.high = Some(digit),
            }
        }
        Ok(bytes)
    }

    pub fn finish(self) -> Result<(), HexError> {
        self.high.map_or(Ok(()), |_| Err(HexError::OddLength))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_spaces_do_not_matter_and_all_else_is_named() {
        assert_eq!(HexReader::read_all("B7 9\u{a0}6\r\nff".as_bytes()), Ok(vec![0xb7, 0x96, 0xff]));
        assert_eq!(HexReader::read_all(b"0x41"), Err(HexError::NotADigit('x')));
        assert_eq!(HexReader::read_all(b"414"), Err(HexError::OddLength));
    }
}
