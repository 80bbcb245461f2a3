//! Numbers, such as dates and coordinates. They say nothing about whether a text is English.

use std::borrow::Cow;

use super::style::style_cost;
use super::symbols::BIT;

/// The letters that belong to a coordinate, as in `N 51 30.264`.
const COMPASS: [char; 4] = ['N', 'S', 'E', 'W'];
const COMPASS_COST: u32 = 2 * BIT;

const MARKS: &str = ".,:;+-/'\"()°º′″";

fn is_number(word: &str) -> bool {
    let digits = word.matches(|c: char| c.is_ascii_digit()).count();
    let is_allowed = |c: char| c.is_ascii_digit() || COMPASS.contains(&c) || MARKS.contains(c);
    digits > word.matches(COMPASS).count() && word.trim_end().chars().all(is_allowed)
}

/// `text` without the words that are numbers, and what those cost.
pub fn without_numbers(text: &[u8]) -> (Cow<'_, [u8]>, u32) {
    let Some(text) = str::from_utf8(text).ok().filter(|_| text.iter().any(u8::is_ascii_digit))
    else {
        return (text.into(), 0);
    };
    let words = Vec::from_iter(text.split_inclusive(char::is_whitespace));
    let (mut rest, mut points) = (Vec::new(), 0);
    for (at, word) in words.iter().enumerate() {
        let mut neighbours = words[at.saturating_sub(1)..].iter().take(at.min(1) + 2);
        let is_point =
            word.trim_end().trim_end_matches([',', '.']).strip_prefix(COMPASS) == Some("");
        if is_number(word) || (is_point && neighbours.any(|word| is_number(word))) {
            points += word.matches(COMPASS).count() as u32;
        } else {
            rest.extend(word.bytes());
        }
    }
    let cost = style_cost(text.as_bytes()).saturating_sub(style_cost(&rest));
    (rest.into(), cost + points * COMPASS_COST)
}
