//! The line on which a result stands, as a template with a hole for it.
//!
//! A cipher's result may have any marks in it, so this goes by characters and not by words.

use super::attempt::Attempt;
use crate::check::wording::WordList;

const PHRASE: &str = "\u{1}";
const SHIFT: &str = "\u{2}";

/// What stands before and after the result, with holes for the phrase and the shift.
#[derive(Clone, Debug)]
pub struct Slot {
    before: String,
    after: String,
    /// The other lines of the run that it was found in.
    usual: String,
}

impl Slot {
    fn new(attempt: &Attempt, before: &str, after: &str) -> Self {
        let with_holes = |text: &str| {
            let text = text.replace(&attempt.phrase, PHRASE);
            attempt.run.number_given.map_or(text.clone(), |it| text.replace(&it.to_string(), SHIFT))
        };
        Self { before: with_holes(before), after: with_holes(after), usual: attempt.text() }
    }

    /// The slot of the word that has `part` in it. `is_start` says that the result begins so.
    pub fn around(attempt: &Attempt, part: &str, is_start: bool) -> Option<Self> {
        attempt.text().lines().find_map(|line| {
            let at = line.to_ascii_lowercase().find(&part.to_ascii_lowercase())?;
            let is_of_result = |c: char| !is_start && c.is_ascii_graphic() && !":=\"'".contains(c);
            let after = line[at..].trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            // Marks that run on from the result are part of it, but for a closing quote or stop.
            let is_closing = after.starts_with([' ', '"', '\'', '.', '!', ']', ')']);
            let after = if is_closing { after.trim_end() } else { "" };
            Some(Self::new(attempt, line[..at].trim_end_matches(is_of_result), after))
        })
    }

    /// The slot after a label such as `Encrypted text:`, for a result that is no shift at all.
    pub fn labelled(attempt: &Attempt) -> Option<Self> {
        let is_label = |label: &str| {
            WordList::Encrypt.is_in(label)
                && !WordList::Decrypt.is_in(label)
                && !WordList::Request.is_in(label)
        };
        let text = attempt.text();
        let mut lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.find_map(|line| {
            let (_, result) =
                line.split_once(':').filter(|it| is_label(it.0) && !it.1.trim().is_empty())?;
            Some(Self::new(attempt, &line[..line.len() - result.trim_start().len()], ""))
        })
    }

    /// What stands in it, if just one line of `attempt` fits.
    pub fn content(&self, attempt: &Attempt) -> Option<String> {
        let shift = attempt.run.number_given.unwrap_or(0).to_string();
        let [before, after] = [&self.before, &self.after]
            .map(|it| it.replace(PHRASE, &attempt.phrase).replace(SHIFT, &shift));
        // With no label, the result is the line that is neither the phrase nor in the other run.
        let is_result = |line: &&str| match before.trim() {
            "" => {
                !["", &attempt.phrase].contains(&line.trim())
                    && !line.contains(": ")
                    && self.usual.lines().all(|it| it != *line)
            }
            _ => line.starts_with(&before),
        };
        let text = attempt.text();
        let mut lines = text.lines().filter(is_result);
        let rest = lines.next().filter(|_| lines.next().is_none())?.strip_prefix(&before)?;
        Some(
            rest.trim_end()
                .strip_suffix(after.as_str())
                .filter(|_| !after.is_empty())
                .unwrap_or(rest)
                .to_owned(),
        )
    }
}
