//! How to colour a half-typed line.

use super::expecting::Expecting;
use super::flag::find_flag;
use super::refusal::Span;
use super::spec::flags_among;
use super::table::{scan_command, starting_with};
use super::words::{Scan, Token};
use crate::rps::Throw;
use crate::text::Tone;

/// The parts of a line that have a tone, in order.
pub fn highlight(line: &str, expecting: Expecting) -> Vec<(Span, Tone)> {
    if expecting == Expecting::Phrase {
        return Vec::new();
    }
    if !expecting.is_question() && line.starts_with('#') {
        return vec![(0..line.len(), Tone::Quiet)];
    }
    let Scan { tokens, end, error } = scan_command(line);
    let specs = match tokens.first() {
        Some(Token::Word(first)) => starting_with(&first.keyword()),
        _ => Vec::new(),
    };
    let flags = flags_among(&specs);
    let tone = |index: usize, token: &Token| {
        // A word is not wrong while it is still being typed.
        let wrong =
            (token.span().end < line.len() && !expecting.is_question()).then_some(Tone::Bad);
        match token {
            Token::Word(word) if word.quoted => Some(Tone::Good),
            Token::Word(_) if index == 0 && !specs.is_empty() => Some(Tone::Command),
            Token::Word(word) if tokens.len() == 1 && Throw::read(&word.bytes) != Throw::Foul => {
                None
            }
            Token::Word(word) if index == 0 && !word.bytes.iter().all(u8::is_ascii_digit) => wrong,
            Token::Word(word)
                if index == 1 && specs.iter().any(|spec| spec.game() == Some(&word.keyword())) =>
            {
                Some(Tone::Command)
            }
            Token::Word(_) => None,
            Token::Flag { name, .. } => find_flag(&flags, name).map(|_| Tone::Drawing).or(wrong),
        }
    };
    let mut marks: Vec<_> = tokens
        .iter()
        .enumerate()
        .filter_map(|(index, token)| Some((token.span(), tone(index, token)?)))
        .collect();
    if end < line.len() {
        marks.push((end..line.len(), if error.is_some() { Tone::Warning } else { Tone::Quiet }));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn highlights_by_meaning() {
        let marks = highlight("crack '名' --hex --x # c", Expecting::Command);
        let tones = [Tone::Command, Tone::Good, Tone::Drawing, Tone::Bad, Tone::Quiet];
        assert_eq!(
            marks,
            [0..5, 6..11, 12..17, 18..21, 22..25].into_iter().zip(tones).collect::<Vec<_>>()
        );
    }
}
