//! The encodings that spell each byte or letter as a number.

use crate::cipher::encoding::{
    DecodeError, Encoding, read_list, read_words, write_list, write_words,
};
use crate::cipher::family::{Cipher, Family, Guess, Keying, Kind};
use crate::cipher::search::Puzzle;
use crate::text::{HexReader, is_blank, to_hex};

pub static HEX: Family = Family {
    name: "hex",
    about: "Spells each byte as two digits from 0 to f.",
    example: "encrypt hex Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&HEX, IN_HEX)),
    scopes: &[],
    search: |_| HEX.usual_reading(),
};

static IN_HEX: Encoding = Encoding {
    write: |bytes| to_hex(bytes).into_bytes(),
    read: |text| Ok(HexReader::read_all(text.as_bytes())?),
    has_code: |_| true,
};

pub static BINARY: Family = Family {
    name: "binary",
    about: "Spells each byte as eight bits.",
    example: "encrypt binary Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&BINARY, IN_BINARY)),
    scopes: &[],
    search: |_| BINARY.usual_reading(),
};

static IN_BINARY: Encoding = Encoding {
    write: |bytes| write_list(bytes, |byte| format!("{byte:08b}")),
    read: read_binary,
    has_code: |_| true,
};

pub static DECIMAL: Family = Family {
    name: "decimal",
    about: "Spells each byte as its code, from 0 to 255.",
    example: "encrypt decimal Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&DECIMAL, IN_DECIMAL)),
    scopes: &[],
    search: |_| DECIMAL.usual_reading(),
};

static IN_DECIMAL: Encoding = Encoding {
    write: |bytes| write_list(bytes, |byte| byte.to_string()),
    read: |text| {
        let byte = |code: &str| {
            code.parse::<u8>().map_err(|_| DecodeError::code(code, "a code from 0 to 255"))
        };
        read_list(text).map(byte).collect()
    },
    has_code: |_| true,
};

pub static A1Z26: Family = Family {
    name: "a1z26",
    about: "Spells each letter as its place in the alphabet, with / between words.",
    example: "encrypt a1z26 Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&A1Z26, IN_PLACES)),
    scopes: &[],
    search: search_places,
};

static IN_PLACES: Encoding = Encoding {
    write: |text| {
        write_words(text, |c| c.is_ascii_alphabetic().then(|| (c as u8 % 32).to_string()))
    },
    read: read_places,
    has_code: |c| c.is_ascii_alphabetic(),
};

/// A group is a byte whose leading zeros may be left off, unless the groups are
/// longer than bytes or are all halves of them. Then the bits are read as one run.
fn read_binary(text: &str) -> Result<Vec<u8>, DecodeError> {
    let groups = read_list(text).map(|group| group.strip_prefix("0b").unwrap_or(group));
    let is_bits = |group: &&str| !group.is_empty() && group.bytes().all(|bit| b"01".contains(&bit));
    if let Some(group) = groups.clone().find(|group| !is_bits(group)) {
        return Err(DecodeError::code(group, "made of the digits 0 and 1"));
    }
    let byte = |bits: &[u8]| bits.iter().fold(0, |byte, bit| byte << 1 | (bit - b'0'));
    let mut lengths = groups.clone().map(str::len);
    if lengths.clone().all(|length| length <= 8) && lengths.any(|length| length != 4) {
        return Ok(groups.map(|group| byte(group.as_bytes())).collect());
    }
    match groups.collect::<String>().as_bytes().as_chunks::<8>() {
        (bytes, []) => Ok(bytes.iter().map(|bits| byte(bits)).collect()),
        _ => Err(DecodeError::Unfinished),
    }
}

/// `a1z26` reads 0 as a space. In a table that counts from 0 it is a letter, which would be
/// lost. So a text with zeros is left to the search for tokens, unless they could end its words.
fn search_places(puzzle: &Puzzle) -> Vec<Guess> {
    const LEAST_NUMBERS: usize = 16;
    const LONGEST_AVERAGE_WORD: usize = 10;
    const MOST_MARKS_A_NUMBER: usize = 4;
    let text = String::from_utf8_lossy(puzzle.sample.text);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let zeros = numbers.clone().filter(|number| number.parse::<u8>() == Ok(0)).count();
    let numbers = numbers.count();
    // Dots and dashes pass for gaps, so Morse with a number before it would be read as one letter.
    let marks = text.matches(|c: char| c.is_ascii_punctuation()).count();
    if numbers == 0 || marks > numbers * MOST_MARKS_A_NUMBER {
        return Vec::new();
    } else if zeros > 0 && numbers >= LEAST_NUMBERS {
        let plain = read_places(&text).unwrap_or_default();
        let words = plain.split(|&byte| byte == b' ').filter(|word| !word.is_empty()).count();
        if zeros * LONGEST_AVERAGE_WORD < numbers || 2 * zeros < words {
            return Vec::new();
        }
    }
    A1Z26.usual_reading()
}

/// Numbers of two digits need no gaps between them, and 0 is a space.
fn read_places(text: &str) -> Result<Vec<u8>, DecodeError> {
    read_words(
        text,
        |c| is_blank(c) || "-–_/|,.:;!?'".contains(c),
        |code, plain| {
            let error = || DecodeError::code(code, "a number from 1 to 26");
            if code.len() > 2 && code.len() % 2 == 1 {
                return Err(error());
            }
            for digits in code.as_bytes().chunks(2) {
                plain.push(match String::from_utf8_lossy(digits).parse::<u8>() {
                    Ok(0) => b' ',
                    Ok(place @ ..=26) => b'A' + place - 1,
                    _ => return Err(error()),
                });
            }
            Ok(())
        },
    )
}
