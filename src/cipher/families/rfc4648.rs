//! Base64 and Base32, as RFC 4648 has them.

use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;

use crate::cipher::encoding::{DecodeError, Encoding};
use crate::cipher::family::{Cipher, Family, Guess, Keying, Kind};
use crate::cipher::search::Puzzle;
use crate::text::is_blank;

pub static BASE64: Family = Family {
    name: "base64",
    about: "Spells every three bytes as four letters, digits, + or /.",
    example: "encrypt base64 Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&BASE64, IN_BASE64)),
    scopes: &[],
    search: |_| BASE64.usual_reading(),
};

static IN_BASE64: Encoding = Encoding {
    write: |bytes| data_encoding::BASE64.encode(bytes).into_bytes(),
    read: |text| read(text, &LENIENT_BASE64, base64_digit, "a letter, a digit, + or /"),
    has_code: |_| true,
};

/// Ignores the bits that are left over after the last byte.
static LENIENT_BASE64: LazyLock<data_encoding::Encoding> = LazyLock::new(|| {
    let mut lenient = data_encoding::BASE64_NOPAD.specification();
    lenient.check_trailing_bits = false;
    lenient.encoding().expect("the alphabet is the standard one")
});

pub static BASE32: Family = Family {
    name: "base32",
    about: "Spells every five bytes as eight capitals or digits from 2 to 7.",
    example: "encrypt base32 Hello",
    kind: Kind::Encoding,
    keying: Keying::Keyless(|_| Cipher::encoding(&BASE32, IN_BASE32)),
    scopes: &[],
    search: search_base32,
};

static IN_BASE32: Encoding = Encoding {
    write: |bytes| data_encoding::BASE32.encode(bytes).into_bytes(),
    read: |text| read(text, &BASE32_NOPAD, base32_digit, "a letter or a digit from 2 to 7"),
    has_code: |_| true,
};

/// The alphabet may be the one for links.
fn base64_digit(c: char) -> Option<char> {
    match c {
        '-' | '+' => Some('+'),
        '_' | '/' => Some('/'),
        _ => c.is_ascii_alphanumeric().then_some(c),
    }
}

fn base32_digit(c: char) -> Option<char> {
    matches!(c, 'A'..='Z' | 'a'..='z' | '2'..='7').then(|| c.to_ascii_uppercase())
}

/// Lines may be wrapped, and the padding left off.
fn read(
    text: &str,
    base: &data_encoding::Encoding,
    digit: impl Fn(char) -> Option<char>,
    expected: &'static str,
) -> Result<Vec<u8>, DecodeError> {
    let error =
        |c| DecodeError::code(c, if c == '=' { "allowed before the end" } else { expected });
    let typed =
        text.trim_end_matches(|c| is_blank(c) || c == '=').chars().filter(|&c| !is_blank(c));
    let digits: String =
        typed.map(|c| digit(c).ok_or_else(|| error(c))).collect::<Result<_, _>>()?;
    base.decode(digits.as_bytes()).map_err(|_| DecodeError::Unfinished)
}

/// Any letters are Base32 of something, so they must be of one case, and all but a few need a digit.
fn search_base32(puzzle: &Puzzle) -> Vec<Guess> {
    let text = puzzle.sample.text;
    let has_digit = text.iter().any(|byte| b"234567=".contains(byte));
    let has_both_cases =
        text.iter().any(u8::is_ascii_lowercase) && text.iter().any(u8::is_ascii_uppercase);
    let is_likely = !has_both_cases && (has_digit || (text.len() <= 16 && !text.contains(&b' ')));
    if is_likely { BASE32.usual_reading() } else { Vec::new() }
}
