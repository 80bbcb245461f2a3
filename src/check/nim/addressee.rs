//! Reads whose turn it is.

use crate::check::cast::{Cast, Who, people_in, who_is};
use crate::check::themes::{Theme, is_number, words};

/// The person whom the last lines turn to, as opposed to one whose move they report.
pub fn addressee(text: &str, cast: &Cast) -> Option<Who> {
    let lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    for (from_end, line) in lines.take(8).enumerate() {
        // `Ada took 2. Bob, your turn:` ends with the one who is asked.
        for sentence in line.rsplit(['.', '!', '|']) {
            let words = cast.words(sentence);
            let Some(who) = sole_person(&words) else { continue };
            let has_moved = Theme::Moved.is_among(&words) && !(from_end == 0 && is_open(sentence));
            let is_report = has_moved || Theme::Greeting.is_among(&words);
            let has_number = words.iter().any(|word| is_number(word));
            let is_call = from_end == 0 || Theme::Turn.is_among(&words) || !has_number;
            return (is_call && !is_report).then_some(who);
        }
    }
    None
}

/// `Ada takes (1-3):` leaves the number to be typed.
fn is_open(sentence: &str) -> bool {
    let words = words(sentence.split(['(', '[']).next().unwrap_or_default());
    words.last().is_some_and(|word| Theme::Moved.has(word))
}

/// The person in a first line such as `Ada took 2`.
pub fn reported_mover(text: &str, cast: &Cast) -> Option<Who> {
    let words = cast.words(text.lines().find(|line| line.contains(char::is_alphanumeric))?);
    let report = Theme::Moved.places(&words).next()?;
    words[..report].iter().find_map(|word| who_is(word))
}

fn sole_person(words: &[String]) -> Option<Who> {
    let people = people_in(words);
    let first = *people.first()?;
    people.iter().all(|&who| who == first).then_some(first)
}
