//! `crack`: runs the search, and reports its candidates.

use super::answer;
use super::transform::applied;
use super::undo::{Commands, TargetShell};
use super::unsolved::describe;
use crate::cipher::{self, Clues, Direction};
use crate::command::{CrackJob, Refusal};
use crate::session::cracked::{CrackReport, CrackedKey};
use crate::session::event::Event;
use crate::session::reply::{Progress, Reply};
use crate::text::{Tone, quote, shorten, thousands};

/// Some key turns any fewer characters than this into a word.
const LEAST_CHARACTERS: usize = 4;

pub fn crack(
    job: &CrackJob,
    text: &[u8],
    shell: &TargetShell,
    reply: &mut Reply,
    progress: Progress,
) -> Result<(), Refusal> {
    if text.is_empty() {
        return Err(Refusal::new("The text is empty, so there is nothing to crack."));
    }
    let (clues, commands) = (&job.clues, Commands { shell, hex: job.hex });
    check_clues(clues, text)?;
    if clues.family.is_none() && clues.crib.is_none() && is_too_short(text) {
        reply.say_in(Tone::Warning, "This is too short to tell. Name its cipher with --cipher.");
        reply.report(Event::Cracked(CrackReport { english: false, candidates: Vec::new() }));
        return Ok(());
    }
    let Some(cracked) = cipher::crack(text, clues, progress) else {
        reply.called_off = true;
        return Ok(());
    };
    if let Some(sampled) = cracked.sampled {
        let (sampled, whole) = (thousands(sampled), thousands(text.len()));
        reply.say_in(Tone::Quiet, format!("Judged on a sample of {sampled} bytes out of {whole}."));
    }
    let is_named = clues.family.is_some() && !cracked.decryptions.is_empty();
    if let Some(plainest) = &cracked.unsolved {
        describe(plainest, clues, is_named, &commands, reply);
    }
    if cracked.unsolved.is_none() || is_named {
        answer::show(&cracked, clues, &commands, reply);
    }
    let candidates = cracked.decryptions.iter().map(CrackedKey::new).collect();
    reply.report(Event::Cracked(CrackReport { english: cracked.unsolved.is_none(), candidates }));
    Ok(())
}

/// Gaps and the mark that ends a sentence say nothing about the key.
fn is_too_short(text: &[u8]) -> bool {
    let last_first = text.iter().rev().filter(|byte| !byte.is_ascii_whitespace());
    last_first.skip_while(|byte| b"!?".contains(byte)).nth(LEAST_CHARACTERS - 1).is_none()
}

/// Refuses a text that is not in the encoding that was named, or lacks a token that is known.
fn check_clues(clues: &Clues, text: &[u8]) -> Result<(), Refusal> {
    if let Some(usual) = clues.family.and_then(|family| family.without_key())
        && usual.is_encoding()
        && !cipher::is_written_in(usual.family, text)
    {
        applied(&usual, Direction::Decrypt, text)?;
    }
    let is_letter = |token: &str| token.len() == 1 && token.as_bytes()[0].is_ascii_alphabetic();
    for (token, _) in clues.known.iter().filter(|(token, _)| !is_letter(token)) {
        // A token may have gaps inside it, as in `2,3`.
        let text = String::from_utf8_lossy(text);
        if !token.chars().all(|c| text.contains(c)) {
            let token = quote(shorten(token, 20).as_bytes());
            return Err(Refusal::new(format!(
                "`--known` names {token}, which is not in the text."
            )));
        }
    }
    Ok(())
}
