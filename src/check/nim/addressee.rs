//! Reads whose turn it is.

use crate::check::cast::{Cast, Who, people_in, who_is};
use crate::check::themes::{Theme, any_among, is_number};

/// The person whom the last lines turn to, as opposed to one whose move they report.
pub fn addressee(text: &str, cast: &Cast) -> Option<Who> {
    let lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    for (from_end, line) in lines.take(8).enumerate() {
        // `Ada took 2. Bob, your turn:` ends with the one who is asked.
        for sentence in line.rsplit(['.', '!', '|']) {
            let words = cast.words(sentence);
            let Some(who) = sole_person(&words) else { continue };
            let is_report = any_among(&[Theme::Moved, Theme::Greeting], &words);
            let has_number = words.iter().any(|word| is_number(word));
            let is_call = from_end == 0 || Theme::Turn.is_among(&words) || !has_number;
            return (is_call && !is_report).then_some(who);
        }
    }
    None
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
