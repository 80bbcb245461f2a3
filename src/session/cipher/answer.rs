//! The best answer of `crack`, laid out so that it stays on one screen.

use super::undo::{Commands, MOST_CHARACTERS_QUOTED, is_long};
use super::{rivals, substitution};
use crate::cipher::{self, Clues, Cracked, Decryption};
use crate::session::reply::Reply;
use crate::text::{Line, Tone, WIDTH, quote, shorten, width, wrap};

/// Of a screen's 24 rows, one is left for an open question and one for the prompt.
const SCREEN_ROWS: usize = 22;

/// A text of more rows than this goes above the answer, where it may scroll away.
const MOST_TEXT_ROWS: usize = 8;

/// A longer text is cut short even there.
const MOST_BYTES_SHOWN: usize = 10_000;

/// `cracked` has at least one candidate.
pub fn show(cracked: &Cracked, clues: &Clues, commands: &Commands, reply: &mut Reply) {
    let best = &cracked.decryptions[0];
    let mut remark = Vec::new();
    if cracked.unsolved.is_some() {
        remark.push(Line::toned(Tone::Warning, "This is the best that it gives:"));
    } else if best.confidence < 0.5 {
        remark.push(Line::toned(Tone::Warning, "This is too little text to be sure."));
    } else if best.changes_nothing() {
        remark.push("This reads as English as it stands.".into());
    }
    let (answer, mut in_full) = (best.answer(), in_full(best, cracked.unsolved.is_none()));
    let is_repeated = !in_full.is_empty();
    if in_full.len() > MOST_TEXT_ROWS {
        reply.show(in_full.drain(..).chain([Line::default()]));
    }
    let commands = commands.lines(best, rivals::INDENT);
    let rivals = rivals::lines(cracked);

    let taken = rows(&remark) + rows(&in_full) + rows(&commands) + rows(&rivals);
    let room = SCREEN_ROWS.saturating_sub(taken + 1 + usize::from(cracked.sampled.is_some()));
    let (_, is_all_aligned) = substitution::lines(cracked, clues, room);
    // The heading needs only one row if the whole text is shown below it.
    let is_short = is_repeated || is_all_aligned || is_long(&answer);
    let heading = [heading(best.confidence, &answer, is_short)];
    let (key, _) = substitution::lines(cracked, clues, room.saturating_sub(rows(&heading) - 1));
    reply.show([&remark[..], &heading, &in_full, &commands, &key, &rivals].concat());
}

/// How many rows of the screen `lines` take, once the terminal has wrapped them.
fn rows(lines: &[Line]) -> usize {
    lines.iter().map(|line| width(line.as_str()).div_ceil(WIDTH + 1).max(1)).sum()
}

fn start(text: &[u8], bytes: usize) -> &[u8] {
    &text[..text.len().min(bytes)]
}

fn heading(confidence: f64, plain: &[u8], is_short: bool) -> Line {
    let quoted = if is_short {
        let start = String::from_utf8_lossy(start(plain, MOST_CHARACTERS_QUOTED));
        shorten(&quote(start.as_bytes()), WIDTH - rivals::INDENT.len())
    } else {
        quote(plain)
    };
    Line::from(rivals::share(confidence)).then(Line::toned(Tone::Good, quoted))
}

/// The text with its words restored, or as paragraphs if it is too long for the heading.
fn in_full(best: &Decryption, is_english: bool) -> Vec<Line> {
    let is_cut = best.plain.len() > MOST_BYTES_SHOWN;
    let readable = cipher::readable(&best.layers, start(&best.plain, MOST_BYTES_SHOWN));
    let shown = String::from_utf8_lossy(&readable) + if is_cut { "…" } else { "" };
    let paragraphs = match cipher::with_words_restored(shown.as_bytes()).filter(|_| is_english) {
        Some(words) => vec![format!("Words:  {words}")],
        None if is_long(&best.answer()) && !is_cut => {
            shown.trim().lines().map(str::to_owned).collect()
        }
        None => Vec::new(),
    };
    paragraphs.into_iter().flat_map(wrap).map(|line| Line::toned(Tone::Good, line)).collect()
}
