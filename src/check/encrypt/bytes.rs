//! Looks for expected bytes in a program's output, in any of the ways that beginners print them.

use data_encoding::{BASE64, HEXLOWER};
use memchr::memmem;

/// Whether `output` has `expected`: as it is, as characters, with escapes, or as codes.
pub fn shows(output: &[u8], expected: &[u8]) -> bool {
    let output = without_colours(output);
    is_printed(&output, expected) || is_spelled_out(&String::from_utf8_lossy(&output), expected)
}

/// As bytes or characters, perhaps with escapes or blanks, or one by one as in a Python list.
fn is_printed(output: &[u8], expected: &[u8]) -> bool {
    let is_in = |view: &[u8]| memmem::find(view, expected).is_some();
    let characters = as_characters(output);
    let closed_up: Vec<_> = characters.iter().copied().filter(|&byte| byte != b' ').collect();
    // A few characters could come together by chance.
    let is_one_by_one = |between: &&str| {
        let joined = expected.chunks(1).collect::<Vec<_>>().join(between.as_bytes());
        memmem::find(&characters, &joined).is_some()
    };
    let is_spaced_out = expected.len() > 3
        && (is_in(&closed_up) || [" ", "\n", "\r\n", "', '"].iter().any(is_one_by_one));
    is_in(output)
        || is_in(&characters)
        || is_in(&unescaped(&characters))
        || is_spaced_out
        || has_with_blanks(&characters, expected)
}

/// In hex, Base64 or bits, or as a list of codes.
fn is_spelled_out(text: &str, expected: &[u8]) -> bool {
    let bits: String = expected.iter().map(|byte| format!("{byte:08b}")).collect();
    let codes: Vec<_> = expected.iter().copied().map(Some).collect();
    let has_codes = |reading: &Vec<_>| reading.windows(codes.len()).any(|seen| seen == codes);
    text.to_lowercase().contains(&HEXLOWER.encode(expected))
        || text.contains(&BASE64.encode(expected))
        || text.contains(&bits)
        || readings(text).iter().any(has_codes)
}

/// Whether the code of each byte is printed, in order, with anything between them.
pub fn shows_codes(output: &[u8], expected: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&without_colours(output)).into_owned();
    readings(&text).into_iter().any(|codes| {
        let mut codes = codes.into_iter();
        expected.iter().all(|&byte| codes.any(|code| code == Some(byte)))
    })
}

/// The words of `text` as bytes in each base.
fn readings(text: &str) -> [Vec<Option<u8>>; 4] {
    let numerals = numerals(text);
    [(10, "0d"), (16, "0x"), (2, "0b"), (8, "0o")]
        .map(|(base, prefix)| numerals.iter().map(|numeral| numeral.byte(base, prefix)).collect())
}

/// A word that may be a number in some base. It may be signed, as C's `char` is.
struct Numeral<'a> {
    word: &'a str,
    is_negative: bool,
}

fn numerals(text: &str) -> Vec<Numeral<'_>> {
    let mut numerals = Vec::new();
    let mut at = 0;
    for word in text.split(|c: char| !c.is_ascii_alphanumeric()) {
        if !word.is_empty() {
            numerals.push(Numeral { word, is_negative: ends_with_minus(&text[..at]) });
        }
        at += word.len();
        at += text[at..].chars().next().map_or(0, char::len_utf8);
    }
    numerals
}

/// The dash in `72-73` or `72--73` only joins.
fn ends_with_minus(text: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric() || c == '-';
    text.strip_suffix('-').is_some_and(|rest| !rest.ends_with(joins))
}

impl Numeral<'_> {
    fn byte(&self, base: u32, prefix: &str) -> Option<u8> {
        let word = self.word;
        let digits = word.strip_prefix(prefix).or(word.strip_prefix('x')).unwrap_or(word);
        let value = i64::from_str_radix(digits, base).ok()?;
        match value {
            1..=128 if self.is_negative => Some((256 - value) as u8),
            // A signed `char` printed with `%x` or `%u`.
            0xffff_ff80..=0xffff_ffff => Some(value as u8),
            _ => u8::try_from(value).ok(),
        }
    }
}

/// Bytes above 127 stay as they are, which the usual stripping of control codes would not allow.
fn without_colours(output: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut rest = output;
    while let Some(at) = memmem::find(rest, b"\x1b[") {
        plain.extend(&rest[..at]);
        let length = rest[at + 2..].iter().position(u8::is_ascii_alphabetic);
        rest = length.map_or(&[], |length| &rest[at + 3 + length..]);
    }
    [&plain, rest].concat()
}

/// Python prints the code 190 as the character ¾, which is two bytes. Any character past 255
/// becomes a question mark.
fn as_characters(output: &[u8]) -> Vec<u8> {
    let bytes = |chunk: std::str::Utf8Chunk| {
        let characters = chunk.valid().chars().map(|c| u8::try_from(c).unwrap_or(b'?'));
        characters.chain(chunk.invalid().iter().copied()).collect::<Vec<_>>()
    };
    output.utf8_chunks().flat_map(bytes).collect()
}

/// Reads `\xbe`, `\276`, and a backslash before a quote or another backslash.
fn unescaped(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some((&first, rest)) = text.split_first() {
        let code = |digits: Option<&[u8]>, base| {
            u8::from_str_radix(str::from_utf8(digits?).ok()?, base).ok()
        };
        let (byte, length) = match (first, rest.first()) {
            (b'\\', Some(b'x')) if let Some(byte) = code(rest.get(1..3), 16) => (byte, 4),
            (b'\\', Some(b'0'..=b'3')) if let Some(byte) = code(rest.get(..3), 8) => (byte, 4),
            (b'\\', Some(&quoted @ (b'\\' | b'\'' | b'"'))) => (quoted, 2),
            _ => (first, 1),
        };
        bytes.push(byte);
        text = &text[length..];
    }
    bytes
}

/// A careful program prints a dot or a question mark for a control code. At least three
/// characters must be left to go by.
fn has_with_blanks(characters: &[u8], expected: &[u8]) -> bool {
    let is_control = |byte: u8| matches!(byte, 0x7f..=0xa0 | 0xad);
    let fits = |(&seen, &byte): (&u8, &u8)| {
        seen == byte || (is_control(byte) && b"?._ \xb7".contains(&seen))
    };
    expected.iter().filter(|&&byte| !is_control(byte)).count() >= 3
        && characters.windows(expected.len()).any(|seen| seen.iter().zip(expected).all(fits))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `not` of `HAL i`, worked by hand: 255 less 72, 65, 76, 32 and 105.
    const FLIPPED: [u8; 5] = [183, 190, 179, 223, 150];

    #[test]
    fn bytes_are_found_however_they_are_printed() {
        for output in [
            &b"Out: \x1b[31m\xb7\xbe\xb3\xdf\x96\x1b[0m"[..],
            "·¾³ß\u{96}".as_bytes(),
            "'·¾³ß\\x96'".as_bytes(),
            "·¾³ß?".as_bytes(),
            br"b'\xb7\xbe\xb3\xdf\x96'",
            b"B7BEB3DF96",
            b"0xb7 0xbe 0xb3 0xdf 0x96",
            b"[183, 190, 179, 223, 150]",
            b"-73 -66 -77 -33 -106",
        ] {
            assert!(shows(output, &FLIPPED), "{}", output.escape_ascii());
        }
        assert!(!shows(b"55 62 51 95 22", &FLIPPED));
        assert!(!shows(b"?????", &FLIPPED));
        assert!(shows(b"['h', 'i', ' ', 'x']", b"hi x") && shows(b"h\ni\n \nx\n", b"hi x"));
    }

    #[test]
    fn codes_may_have_anything_between_them_but_must_keep_their_order() {
        assert!(shows_codes(b"H 72 -> -73\ni 105 -> -106", b"Hi"));
        assert!(shows_codes(b"H 72->-73\ni 105->-106", &[183, 150]));
        assert!(shows_codes(b"72-73 105-106", b"Ij"));
        assert!(!shows_codes(b"105 72", b"Hi"));
    }
}
