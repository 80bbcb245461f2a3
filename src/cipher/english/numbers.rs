//! Numbers, such as dates and coordinates. They say nothing about whether a text is English.

use std::borrow::Cow;

use super::style::style_cost;
use super::symbols::BIT;

/// The letters that belong to a coordinate, as in `N 51 30.264`.
const COMPASS: [char; 4] = ['N', 'S', 'E', 'W'];
const COMPASS_COST: u32 = 2 * BIT;

/// Degrees, minutes and seconds. They are rare in prose, but not after a number.
const UNITS: [char; 6] = ['°', 'º', '′', '″', '\'', '"'];
const UNIT_COST: u32 = 4 * BIT;

const MARKS: &str = ".,:;+-/()";

fn is_number(word: &str) -> bool {
    let digits = word.matches(|c: char| c.is_ascii_digit()).count();
    let is_allowed = |c: char| {
        c.is_ascii_digit() || COMPASS.contains(&c) || UNITS.contains(&c) || MARKS.contains(c)
    };
    digits > word.matches(COMPASS).count() && word.trim_end().chars().all(is_allowed)
}

/// Whether `word` is a point of the compass alone, in either case.
fn is_point(word: &str) -> bool {
    let is_compass = |c: char| COMPASS.contains(&c.to_ascii_uppercase());
    word.trim_end().trim_end_matches([',', '.']).strip_prefix(is_compass) == Some("")
}

/// `text` without the words that are numbers, and what those cost.
pub fn without_numbers(text: &[u8]) -> (Cow<'_, [u8]>, u32) {
    let Some(text) = str::from_utf8(text).ok().filter(|_| text.iter().any(u8::is_ascii_digit))
    else {
        return (text.into(), 0);
    };
    let words = Vec::from_iter(text.split_inclusive(char::is_whitespace));
    let (mut rest, mut without_units, mut cost) = (Vec::new(), String::new(), 0);
    for (at, word) in words.iter().enumerate() {
        let mut neighbours = words[at.saturating_sub(1)..].iter().take(at.min(1) + 2);
        if is_number(word) || (is_point(word) && neighbours.any(|word| is_number(word))) {
            cost += word.matches(char::is_alphabetic).count() as u32 * COMPASS_COST;
            cost += word.matches(UNITS).count() as u32 * UNIT_COST;
            without_units.extend(word.split(UNITS));
        } else {
            rest.extend(word.bytes());
            without_units += word;
        }
    }
    cost += style_cost(without_units.as_bytes()).saturating_sub(style_cost(&rest));
    (rest.into(), cost)
}
