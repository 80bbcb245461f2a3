//! The numbers on a screen, each with a place by which it is known on the next.

use super::line::{Line, Token};
use super::people::Who;

#[derive(Clone, Debug)]
pub struct Number {
    pub value: i64,
    /// The nearest two words on each side, in its sentence.
    pub place: (String, String),
    /// Whoever its sentence names last before it, or else first after it.
    pub owner: Option<Who>,
    /// Which of the lines it is in.
    pub line: usize,
}

/// A drawing in one mark, such as `Sticks: | | | |`, counts as the number of its marks.
pub fn numbers(lines: &[Line]) -> Vec<Number> {
    let mut found = Vec::new();
    for (line, read) in lines.iter().enumerate() {
        for sentence in read.sentences() {
            for (at, token) in sentence.iter().enumerate() {
                let (before, after) = (&sentence[..at], &sentence[at + 1..]);
                // A longer number is an ID.
                if let Token::Number(value @ -999..=999) = *token {
                    let place = (nearest(before.iter().rev()), nearest(after.iter()));
                    let owner = before.iter().rev().chain(after).find_map(Token::who);
                    found.push(Number { value, place, owner, line });
                }
            }
        }
        if let Some((mark, value)) = drawing(lines, line) {
            found.push(Number { value, place: (mark.into(), mark.into()), owner: None, line });
        }
    }
    found
}

/// Only the start of each word counts, so that one stone is in the same place as many.
fn nearest<'a>(side: impl Iterator<Item = &'a Token>) -> String {
    const STEM: usize = 4;
    let pieces = side.take(8).filter(|token| token.word().is_some()).map(Token::in_template);
    let words = pieces.filter(|piece| piece.len() > 1 || piece == "#" || piece == "@");
    let stem = |word: String| word.trim_end_matches('s').chars().take(STEM).collect::<String>();
    words.take(2).map(stem).collect::<Vec<_>>().join(" ")
}

/// The drawing that ends in line `last`. Its rows are the parts of a pile if the last is shorter.
/// Equal rows are the height of its sticks, unless they could be full rows of five or ten.
fn drawing(lines: &[Line], last: usize) -> Option<(char, i64)> {
    let (mark, length) = row(&lines[last].text)?;
    let in_mark = |line: &Line| row(&line.text).filter(|it| it.0 == mark).map(|it| it.1);
    let above: Vec<_> = lines[..last].iter().rev().map_while(in_mark).collect();
    let is_full = above.first().is_some_and(|it| it % 5 == 0);
    match lines.get(last + 1).and_then(in_mark) {
        Some(_) if length % 5 == 0 => None,
        _ if is_full => (length < above[0]).then(|| (mark, length + above.iter().sum::<i64>())),
        _ => Some((mark, length)),
    }
}

fn row(line: &str) -> Option<(char, i64)> {
    let marks: Vec<_> = line.rsplit(':').next()?.chars().filter(|c| !c.is_whitespace()).collect();
    let mark =
        *marks.first().filter(|mark| !"-=_.>~".contains(**mark) && !mark.is_ascii_digit())?;
    marks.iter().all(|&it| it == mark).then_some((mark, marks.len() as i64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::People;

    #[test]
    fn a_number_keeps_its_place_whatever_else_changes() {
        let last = |text| numbers(&People::new(2).lines(text)).pop().unwrap();
        let many = last("Good. Player 1 sees ooooo 5 sticks");
        let one = last("Took 4! Player 2 sees o 1 stick");
        assert_eq!((many.place, many.value, one.owner), (one.place, 5, Some(Who::Person(1))));
        assert_eq!(last("Left: | | | |").value, 4);
        assert_eq!([last("|||\n|||").value, last("*****\n*****\n**").value], [3, 12]);
    }
}
