//! `crack`: the candidates, each with the command that decrypts it.

use crate::cipher::{self, Candidate, Cipher, Direction};
use crate::command::{CrackJob, Refusal, flags_of};
use crate::session::cracked::{CrackReport, CrackedKey, Key};
use crate::session::event::Event;
use crate::session::reply::{Progress, Reply};
use crate::text::{Line, Tone, WIDTH, percent, quote, shorten, thousands, visible_bytes};

/// A runner-up less likely than this is left to the event.
const WORTH_SHOWING: f64 = 0.001;

/// A longer text is cut short on the screen, and left out of the commands.
const MOST_BYTES_SHOWN: usize = 400;

const INDENT: &str = "        ";

pub fn crack(
    job: &CrackJob,
    text: &[u8],
    reply: &mut Reply,
    progress: Progress,
) -> Result<(), Refusal> {
    if text.is_empty() {
        return Err(Refusal::new("The text is empty, so there is nothing to crack."));
    }
    if progress(0, 1).is_break() {
        reply.called_off = true;
        return Ok(());
    }
    let (cracked, as_hex) = (cipher::crack(text, job.only), job.hex);
    if let Some(sampled) = cracked.sampled {
        reply.say_in(
            Tone::Quiet,
            format!("Judged on a sample of {sampled} bytes out of {}.", thousands(text.len())),
        );
    }
    match cracked.candidates.first() {
        None => {
            reply.say_in(Tone::Warning, "Nothing reads as English: no key gives a single letter.")
        }
        Some(_) if !cracked.reads_as_english => {
            reply.say_in(Tone::Warning, "Nothing reads as English. The closest:")
        }
        Some(best) if best.confidence < 0.5 => {
            reply.say_in(Tone::Warning, "This is too little text to be sure.")
        }
        Some(Candidate { cipher: Cipher::Caesar { shift: 0, .. }, .. }) => {
            reply.say("This reads as English as it stands.")
        }
        Some(_) => {}
    }
    let argument = match text.len() <= MOST_BYTES_SHOWN {
        true if as_hex => format!("--hex {}", hex::encode(text)),
        true => quote(text),
        false => format!("{}TEXT", if as_hex { "--hex " } else { "" }),
    };
    let mut candidates = Vec::new();
    for (rank, Candidate { cipher, confidence }) in cracked.candidates.iter().enumerate() {
        let plain = cipher.apply(Direction::Decrypt, text);
        if rank == 0 || *confidence >= WORTH_SHOWING {
            // However sure the model is, it is only a model.
            let shown =
                format!("{:>6}  ", percent(confidence.clamp(f64::EPSILON, 1.0 - f64::EPSILON)));
            let tone = if rank == 0 && cracked.reads_as_english { Tone::Good } else { Tone::Quiet };
            reply.show([
                Line::from(shown).then(Line::toned(tone, excerpt(&plain))),
                Line::toned(
                    Tone::Command,
                    format!("{INDENT}decrypt {} {argument}", flags_of(cipher)),
                ),
            ]);
        }
        candidates.push(described(cipher, &plain, *confidence));
    }
    reply.report(Event::Cracked(CrackReport { english: cracked.reads_as_english, candidates }));
    Ok(())
}

fn excerpt(plain: &[u8]) -> String {
    if plain.len() <= MOST_BYTES_SHOWN {
        return quote(plain);
    }
    let start = String::from_utf8_lossy(&plain[..MOST_BYTES_SHOWN]);
    shorten(&quote(start.as_bytes()), WIDTH - INDENT.len())
}

fn described(cipher: &Cipher, plain: &[u8], confidence: f64) -> CrackedKey {
    let (key, letters_only) = match cipher {
        &Cipher::Caesar { shift, letters_only } => (Some(Key::Shift(shift)), Some(letters_only)),
        Cipher::Not => (None, None),
        Cipher::Xor(key) | Cipher::Vigenere(key) => {
            (Some(Key::Text(visible_bytes(key.bytes(), &[]))), None)
        }
    };
    CrackedKey {
        cipher: cipher.family().name(),
        key,
        letters_only,
        hex: hex::encode(plain),
        confidence: confidence.into(),
    }
}
