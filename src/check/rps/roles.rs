//! What a program that asks for no names calls its two players, such as `red` and `blue`.

use crate::check::themes::{Theme, is_number, words};

/// The words in which the two players' questions differ, and which the result has too.
pub fn roles(first: &str, second: &str, result: &str) -> Vec<Vec<String>> {
    let result = words(result);
    for (first, second) in last_lines(first).iter().zip(&last_lines(second)) {
        if let Some(one) = role(first, second, &result)
            && let Some(other) = role(second, first, &result)
        {
            return vec![one.to_vec(), other.to_vec()];
        }
    }
    Vec::new()
}

/// The words of each, from the bottom up.
fn last_lines(screen: &str) -> Vec<Vec<String>> {
    screen.lines().rev().map(words).filter(|words| !words.is_empty()).take(8).collect()
}

fn role<'a>(own: &'a [String], other: &[String], result: &[String]) -> Option<&'a [String]> {
    let is_in_result = |role: &[String]| result.windows(role.len()).any(|seen| seen == role);
    differences(own, other).into_iter().find(|role| could_name(role) && is_in_result(role))
}

fn differences<'a>(own: &'a [String], other: &[String]) -> Vec<&'a [String]> {
    let mut found = Vec::new();
    for (at, word) in own.iter().enumerate() {
        if is_number(word) && other.get(at) != Some(word) {
            // A number goes with the word before it, or else the word after.
            found.push(&own[at.saturating_sub(1)..=at]);
            found.extend(own.get(at..at + 2));
        } else if !other.contains(word) {
            found.push(&own[at..=at]);
        }
    }
    found
}

fn could_name(role: &[String]) -> bool {
    role.iter().any(|word| !is_number(word) && !Theme::Choose.has(word) && !Theme::Shape.has(word))
}
