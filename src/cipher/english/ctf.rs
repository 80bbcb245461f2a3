//! The answers of capture-the-flag puzzles, such as `flag{l1k3_th1s}`.

use super::symbols::BIT;

/// The cost of saying that a text holds a flag, with its mark and its braces.
const MARK: u32 = 10 * BIT;

/// What the best-known contests put before the brace.
const MARKS: [&[u8]; 4] = [b"flag", b"ctf", b"htb", b"thm"];

/// A digit that stands for a letter.
const DIGIT: u32 = 3 * BIT;

/// The places of the first pair of braces.
fn braces(text: &[u8]) -> Option<(usize, usize)> {
    let open = text.iter().position(|&byte| byte == b'{')?;
    Some((open, open + text[open..].iter().position(|&byte| byte == b'}')?))
}

/// Whether the flag ends `text` or a word of it, and holds only letters, digits and underscores.
pub fn is_tidy(text: &[u8]) -> bool {
    braces(text).is_some_and(|(open, close)| {
        text[open + 1..close].iter().all(is_tidy_byte)
            && text.get(close + 1).is_none_or(u8::is_ascii_whitespace)
    })
}

fn is_tidy_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// `text` with its flag spelled as plain words, and the cost of spelling it as it was.
pub fn flag_as_words(text: &[u8]) -> Option<(Vec<u8>, u32)> {
    let Some((open, close)) = braces(text) else {
        // The inside of a flag may be judged without its braces.
        let is_inside = text.contains(&b'_') && text.iter().all(is_tidy_byte);
        return flag_as_words(&[b"flag{", is_inside.then_some(text)?, b"}"].concat());
    };
    let is_there = |mark: &&[u8]| {
        open.checked_sub(mark.len()).is_some_and(|at| text[at..open].eq_ignore_ascii_case(mark))
    };
    let (mut plain, mut cost) = match MARKS.into_iter().find(is_there) {
        Some(mark) => ([&text[..open - mark.len()], b" "].concat(), MARK),
        // Many contests put their own name before the brace. It is costed as a word.
        None if open >= 2 && text[open - 2..open].iter().all(u8::is_ascii_alphabetic) => {
            ([&text[..open], b" "].concat(), MARK + 4 * BIT)
        }
        None => return None,
    };
    for part in text[open + 1..close].split(|&byte| byte == b'_') {
        let as_letter = |byte: &u8| match b"013457".iter().position(|digit| digit == byte) {
            Some(at) => b"oieast"[at],
            None => *byte,
        };
        if part.iter().map(as_letter).all(|byte| byte.is_ascii_alphabetic()) {
            cost += DIGIT * part.iter().filter(|byte| byte.is_ascii_digit()).count() as u32;
            plain.extend(part.iter().map(as_letter).map(|byte| byte.to_ascii_lowercase()));
            cost += 2 * BIT * part.iter().filter(|byte| byte.is_ascii_uppercase()).count() as u32;
        } else {
            plain.extend(part);
        }
        plain.push(b' ');
    }
    plain.extend(&text[close + 1..]);
    Some((plain, cost))
}
