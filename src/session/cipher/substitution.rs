//! A substitution's encrypted text over its plain text, for finishing it by hand.

use super::rivals::INDENT;
use crate::cipher::{
    Cipher, Clues, Cracked, Decryption, POLYBIUS, SUBSTITUTION, Secret, visible_symbols,
};
use crate::text::{Line, Tone, WIDTH, shorten, width};

/// More than a screen can hold.
const MOST_BYTES_ALIGNED: usize = 2_000;

/// A character of the plain text, under what stands for it.
struct Cell {
    written: String,
    plain: char,
}

/// At most `room` lines, and whether they hold the whole text. There are none unless the
/// best answer ends with a substitution.
pub fn lines(cracked: &Cracked, clues: &Clues, room: usize) -> (Vec<Line>, bool) {
    let Decryption { layers, plain, .. } = &cracked.decryptions[0];
    let is_substitution = |layer: &Cipher| {
        *layer.family == SUBSTITUTION || (*layer.family == POLYBIUS && layer.secret != Secret::None)
    };
    let Some(layer) = layers.last().filter(|layer| is_substitution(layer)) else {
        return (Vec::new(), false);
    };
    let start = String::from_utf8_lossy(&plain[..plain.len().min(MOST_BYTES_ALIGNED)]);
    let written = |c: char| match c {
        'A'..='Z' | 'a'..='z' => String::from_utf8_lossy(&layer.encrypt(&[c as u8])).into_owned(),
        _ => c.to_string(),
    };
    let characters = start.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let cells: Vec<_> = characters.map(|plain| Cell { written: written(plain), plain }).collect();

    let doubts = doubts(&cracked.doubtful, clues, written);
    let mut lines = aligned(&cells);
    let fitting = room.saturating_sub(doubts.iter().len()).max(2) / 2 * 2;
    let is_whole = lines.len() <= fitting;
    lines.truncate(fitting);
    lines.extend(doubts);
    (lines, is_whole)
}

/// Two lines for each row of `cells`. Rows break between words where they can.
fn aligned(cells: &[Cell]) -> Vec<Line> {
    // Tokens of several symbols need a gap, or they would run together.
    let gap = usize::from(cells.iter().any(|cell| visible_symbols(&cell.written).count() > 1));
    let cell_width = |cell: &Cell| width(&cell.written).max(1) + gap;
    let (mut lines, mut rest) = (Vec::new(), cells);
    while !rest.is_empty() {
        let mut used = INDENT.len();
        let fits = |cell: &&Cell| {
            used += cell_width(cell);
            used <= WIDTH
        };
        let mut length = rest.iter().take_while(fits).count().max(1);
        if length < rest.len() {
            let space = rest[..=length].iter().rposition(|cell| cell.plain == ' ');
            length = space.map_or(length, |space| space + 1);
        }
        let (mut above, mut below) = (String::new(), String::new());
        for cell in &rest[..length] {
            for (row, text) in [(&mut above, &cell.written), (&mut below, &cell.plain.to_string())]
            {
                *row += text;
                *row += &" ".repeat(cell_width(cell).saturating_sub(width(text)));
            }
        }
        lines.push(Line::toned(Tone::Quiet, "Cipher: ").then(above.trim_end()));
        lines.push(
            Line::toned(Tone::Quiet, "Plain:  ").then(Line::toned(Tone::Good, below.trim_end())),
        );
        rest = &rest[length..];
    }
    lines
}

/// The pairs that a rival reads otherwise, written as `--known` takes them.
fn doubts(doubtful: &[bool; 26], clues: &Clues, written: impl Fn(char) -> String) -> Option<Line> {
    let is_known = |letter: u8| clues.known.iter().any(|&(_, plain)| plain == letter);
    let letters =
        (b'a'..).zip(doubtful).filter(|&(letter, &is_doubtful)| is_doubtful && !is_known(letter));
    let pair = |(letter, _): (u8, _)| {
        format!("{}={}", written(letter.to_ascii_uppercase().into()), char::from(letter))
    };
    let pairs: Vec<_> = letters.map(pair).collect();
    let line = format!(
        "{INDENT}In doubt: {}. Use --known to correct a letter.",
        shorten(&pairs.join(","), 27)
    );
    (!pairs.is_empty()).then(|| Line::toned(Tone::Quiet, line))
}
