//! The numbers of a score, however it is laid out, and what their labels say they count.

use std::collections::BTreeMap;

use crate::check::cast::{Cast, Who, marker, who_is};
use crate::check::themes::{Theme, is_number, shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Wins,
    Losses,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoreNumber {
    pub value: usize,
    pub owner: Option<Who>,
    pub label: Option<Label>,
}

/// By their place on the screen, which is the same from round to round.
pub type ScoreNumbers = BTreeMap<String, ScoreNumber>;

pub fn counters(text: &str, cast: &Cast) -> ScoreNumbers {
    let mut found = ScoreNumbers::new();
    let (mut heading_labels, mut heading_people) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let mut words = cast.words(line);
        let line_shape = shape(&words).join(" ");
        words.truncate(
            (0..words.len())
                .find(|&at| Theme::NotATotal.starts(&words[at..]))
                .unwrap_or(words.len()),
        );
        let counts_rounds =
            |at: usize| at > 0 && ["round", "game"].contains(&words[at - 1].as_str());
        let numbers: Vec<_> =
            (0..words.len()).filter(|&at| is_number(&words[at]) && !counts_rounds(at)).collect();
        let mut labels: Vec<_> =
            (0..words.len()).filter_map(|at| Some((at, label(&words[at])?))).collect();
        // `W` means wins only beside an `L`.
        if matches!(labels[..], [(at, _)] if words[at].len() == 1) {
            labels.clear();
        }
        let people: Vec<_> = words.iter().filter_map(|word| who_is(word)).collect();
        let is_row = words.len() <= numbers.len() + labels.len() + people.len() + 2;
        if !is_row || !numbers.is_empty() && !labels.is_empty() {
            heading_labels.clear();
        }
        if numbers.is_empty() {
            if !words.is_empty() {
                heading_labels = labels.iter().map(|label| label.1).collect();
                if !people.is_empty() || !is_row {
                    heading_labels.clear();
                }
                heading_people =
                    if people.is_empty() && labels.len() > 1 { heading_people } else { people };
            }
            continue;
        }

        let labels =
            labels_for(&numbers, &labels, &heading_labels, people.len().max(heading_people.len()));
        let owners =
            if people.is_empty() && heading_people.len() == numbers.len() && numbers.len() == 2 {
                &heading_people
            } else {
                &people
            };
        // Lines that look alike are told apart by the name above them.
        let above =
            heading_people.last().filter(|_| people.is_empty() && heading_people.len() == 1);
        let above = above.map(|&who| marker(who)).unwrap_or_default();
        for (index, &at) in numbers.iter().enumerate() {
            let owner = (!owners.is_empty() && numbers.len() % owners.len() == 0)
                .then(|| owners[index * owners.len() / numbers.len()]);
            if let Ok(value) = words[at].parse() {
                let label = labels[index]
                    .filter(|_| !line.contains('%') || labels.iter().all(Option::is_some));
                found.insert(
                    format!("{line_shape} {above} {index}"),
                    ScoreNumber { value, owner, label },
                );
            }
        }
    }
    found
}

fn label(word: &str) -> Option<Label> {
    let labels = [
        (Theme::Wins, Label::Wins),
        (Theme::Losses, Label::Losses),
        (Theme::OtherCount, Label::Other),
    ];
    labels.into_iter().find(|(theme, _)| theme.is_in(word)).map(|(_, label)| label)
}

/// A label is given only where the layout leaves no doubt.
fn labels_for(
    numbers: &[usize],
    own: &[(usize, Label)],
    heading: &[Label],
    people: usize,
) -> Vec<Option<Label>> {
    let all_lead = own.iter().all(|label| label.0 < numbers[0]);
    let labels: Vec<_> =
        if own.is_empty() { heading.to_vec() } else { own.iter().map(|label| label.1).collect() };
    // `wins 2, losses 1`; or one set of labels for both players, as in `won-lost: A 2-1, B 1-2`.
    let fits = labels.len() == numbers.len()
        || all_lead && people == 2 && labels.len() * 2 == numbers.len();
    (0..numbers.len()).map(|index| fits.then(|| labels[index % labels.len()])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In each text the first player has 3 wins and 2 losses.
    #[track_caller]
    fn reads(text: &str) {
        let found = counters(text, &Cast::default());
        let value = |who, label| {
            found
                .values()
                .find(|it| it.owner == Some(who) && it.label == Some(label))
                .map(|it| it.value)
        };
        let values = [
            value(0, Label::Wins),
            value(0, Label::Losses),
            value(1, Label::Wins),
            value(1, Label::Losses),
        ];
        assert_eq!(values, [3, 2, 2, 3].map(Some));
    }

    #[test]
    fn scores_are_read_in_any_layout() {
        reads("P1 wins=3 losses=2\nP2 wins=2 losses=3");
        reads("Player 1: 3W 2L 1T | Player 2: 2W 3L 1T");
        reads("Wins: P1=3 P2=2\nLosses: P1=2 P2=3");
        reads("(won-lost) P1 3-2  P2 2-3");
        reads("          W  L\nPlayer 2  2  3\nPlayer 1  3  2");
        reads("SCORE  Player 1  Player 2\nWon  3  2\nLost  2  3");
    }
}
