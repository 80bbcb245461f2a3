//! Small pieces of English: counts, lists, percentages and near misses.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        high => format!("{},{:03}", thousands(high), number % 1000),
    }
}

/// `1 stone`, `2 stones`, `0 losses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", thousands(number))
}

/// `a, b or c`, for the conjunction `or`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// `a, b and c`, or the first few and how many more.
#[cfg(unix)]
pub fn some_of(names: &[String]) -> String {
    const MOST: usize = 6;
    match names.split_at_checked(MOST) {
        Some((shown, rest @ [_, ..])) => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => list(names, "and"),
    }
}

pub fn percent(chance: f64) -> String {
    percent_to(1, chance)
}

/// A chance from 0 to 1, to some decimal `places`. Rounding never turns "likely"
/// into "certain", nor "unlikely" into "impossible".
pub fn percent_to(places: usize, chance: f64) -> String {
    let last_place = (0..places).fold(1.0, |unit, _| unit / 10.0);
    match chance * 100.0 {
        ..=0.0 => "0%".to_owned(),
        100.0.. => "100%".to_owned(),
        percent if percent < last_place => format!("<{last_place:.places$}%"),
        percent if percent > 100.0 - last_place => format!(">{:.places$}%", 100.0 - last_place),
        percent => format!("{percent:.places$}%"),
    }
}

/// The choice that `word` most likely stands for: one that is a typo or two
/// away, or else one that it is the start of.
pub fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let length = word.chars().count();
    let allowed = if length > 5 { 2 } else { 1 };
    let typo = choices
        .iter()
        .filter(|choice| length > 1 && choice.chars().count().abs_diff(length) <= allowed)
        .map(|choice| (strsim::osa_distance(word, choice), choice))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, choice)| choice);
    typo.or_else(|| choices.iter().find(|choice| length > 0 && choice.starts_with(word))).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_are_not_rounded_to_certainty() {
        let shown = [0.0, 1e-9, 0.21857, 0.99999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "21.9%", ">99.9%", "100%"]);
    }

    #[test]
    fn near_misses_are_found_and_far_ones_are_not() {
        let choices = ["take", "encrypt", "quit"];
        assert_eq!(nearest("tkae", &choices), Some("take"));
        assert_eq!(nearest("enc", &choices), Some("encrypt"));
        assert_eq!(nearest("hello", &choices), None);
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!(count(1, "loss"), "1 loss");
        assert_eq!(count(1_000_002, "loss"), "1,000,002 losses");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
    }
}
