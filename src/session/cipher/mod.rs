//! `encrypt` and `decrypt`: the result, the warning, and the debug table.

mod crack;
mod guided;

pub use crack::crack;
pub use guided::Guided;

use super::event::Event;
use super::reply::Reply;
use crate::cipher::{Cipher, Direction};
use crate::command::{CipherJob, Refusal};
use crate::text::{Align, Line, Tone, columns, is_unprintable, list, quote, thousands};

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
    let result = job.cipher.apply(job.direction, text);
    let encrypted =
        |bytes: &[u8]| if job.hex && !bytes.is_empty() { hex::encode(bytes) } else { quote(bytes) };
    let (labels, before, after) = match job.direction {
        Direction::Encrypt => (["Original:  ", "Encrypted: "], quote(text), encrypted(&result)),
        Direction::Decrypt => (["Encrypted: ", "Decrypted: "], encrypted(text), quote(&result)),
    };
    reply.show([
        Line::from(labels[0]).then(before),
        Line::from(labels[1]).then(Line::toned(Tone::Good, after)),
    ]);
    if job.debug {
        reply.show(debug_table(text, &result, job.cipher == Cipher::Not));
    }
    if job.direction == Direction::Encrypt
        && let Some(warning) = loss_warning(&job.cipher, &job.cipher.casualties(text))
    {
        reply.say_in(Tone::Warning, format!("Warning: {warning}"));
    }
    reply.report(Event::Ciphered { hex: hex::encode(result) });
    Ok(())
}

pub fn loss_warning(cipher: &Cipher, casualties: &[u8]) -> Option<String> {
    if casualties.is_empty() {
        return None;
    }
    let back = cipher.apply(Direction::Decrypt, &cipher.apply(Direction::Encrypt, casualties));
    let each = casualties
        .iter()
        .zip(back)
        .map(|(&lost, back)| format!("{} decrypts as {}", quote(&[lost]), quote(&[back])));
    Some(format!(
        "this will not come back whole: {}. Use --letters-only to keep every character.",
        list(each, "and")
    ))
}

/// A row for each byte. `signed` adds the value that a signed `char` prints in C.
fn debug_table(before: &[u8], after: &[u8], signed: bool) -> Vec<Line> {
    let codes = |character: String, byte: u8| {
        [character, byte.to_string(), format!("{byte:02x}"), format!("{byte:08b}")]
    };
    let sides =
        characters(before).into_iter().zip(before).zip(characters(after).into_iter().zip(after));
    let rows = sides.map(|((old_character, &old), (new_character, &new))| {
        let as_signed = signed.then(|| new.cast_signed().to_string());
        let cells = codes(old_character, old)
            .into_iter()
            .chain(["→".to_owned()])
            .chain(codes(new_character, new));
        cells.chain(as_signed).map(Line::from).collect()
    });
    let heading =
        ["Char", "Dec", "Hex", "Binary", "", "Char", "Dec", "Hex", "Binary", "Signed char"];
    let (left, right) = (Align::Left, Align::Right);
    let aligns = [left, right, right, left, left, left, right, right, left, right];
    columns(&aligns, &heading[..if signed { 10 } else { 9 }], rows.collect())
}

/// A label for each byte. A character of several bytes stands at its first.
fn characters(bytes: &[u8]) -> Vec<String> {
    let escaped = |byte: &u8| quote(&[*byte]).replace('"', "");
    let Ok(text) = str::from_utf8(bytes) else {
        return bytes
            .iter()
            .flat_map(
                |byte| if byte.is_ascii() { characters(&[*byte]) } else { vec![escaped(byte)] },
            )
            .collect();
    };
    let labels = |c: char| match c {
        ' ' => vec!["space".to_owned()],
        _ if is_unprintable(c) || c.is_whitespace() => {
            c.to_string().as_bytes().iter().map(escaped).collect()
        }
        _ => [c.to_string()].into_iter().chain((1..c.len_utf8()).map(|_| "…".to_owned())).collect(),
    };
    text.chars().flat_map(labels).collect()
}
