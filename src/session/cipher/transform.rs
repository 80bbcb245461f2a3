//! `encrypt` and `decrypt`, on a phrase.

use super::debug;
use super::warning::{key_warning, text_warning};
use crate::cipher::{Cipher, Direction, NOT};
use crate::command::{CipherJob, Refusal};
use crate::session::event::Event;
use crate::session::reply::Reply;
use crate::text::{Line, Tone, quote, thousands, to_hex};

const MOST_DEBUG_BYTES: usize = 10_000;

pub fn required(text: Option<Vec<u8>>) -> Result<Vec<u8>, Refusal> {
    text.ok_or_else(|| Refusal::new("Expected the text to work on, such as `\"Hello, World\"`."))
}

pub fn run(job: &CipherJob, text: &[u8], reply: &mut Reply) -> Result<(), Refusal> {
    if job.debug && text.len() > MOST_DEBUG_BYTES {
        let (most, length) = (thousands(MOST_DEBUG_BYTES), thousands(text.len()));
        return Err(Refusal::new(format!(
            "Debug mode shows at most {most} bytes, and this text has {length}."
        )));
    }
    let result = applied(&job.cipher, job.direction, text)?;
    let encrypted =
        |bytes: &[u8]| if job.hex && !bytes.is_empty() { to_hex(bytes) } else { quote(bytes) };
    let (labels, before, after) = match job.direction {
        Direction::Encrypt => (["Original:  ", "Encrypted: "], quote(text), encrypted(&result)),
        Direction::Decrypt => (["Encrypted: ", "Decrypted: "], encrypted(text), quote(&result)),
    };
    reply.show([
        Line::from(labels[0]).then(before),
        Line::from(labels[1]).then(Line::toned(Tone::Good, after)),
    ]);
    if job.debug {
        reply.show(debug::table(text, &result, *job.cipher.family == NOT));
    }
    let warnings = [key_warning(&job.cipher), text_warning(job, text)];
    for warning in warnings.into_iter().flatten() {
        reply.say_in(Tone::Warning, format!("Warning: {warning}"));
    }
    reply.report(Event::Ciphered { hex: to_hex(result) });
    Ok(())
}

pub fn applied(cipher: &Cipher, direction: Direction, text: &[u8]) -> Result<Vec<u8>, Refusal> {
    let refusal = |error| Refusal::new(format!("This is not `{}`: {error}.", cipher.family.name));
    cipher.apply(direction, text).map_err(refusal)
}
