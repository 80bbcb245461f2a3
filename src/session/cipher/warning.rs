//! What may surprise someone about a result, which stays what they asked for.

use crate::cipher::{CAESAR, Cipher, Direction, Kind, Loss, Scope, Secret};
use crate::command::CipherJob;
use crate::text::{HexReader, count, list, quote, to_hex};

const MOST_OMISSIONS_NAMED: usize = 10;

/// Of a key that is not read in the way that it was probably meant.
pub fn key_warning(cipher: &Cipher) -> Option<String> {
    match &cipher.secret {
        Secret::Text(key) if cipher.family.has_key_of_bytes() => looks_like_hex(key),
        Secret::Text(key) if cipher.family.kind == Kind::Transposition => lacks_commas(key),
        _ => None,
    }
}

/// Of the numbers from 1 to 10 or more, written with nothing between them.
fn lacks_commas(key: &[u8]) -> Option<String> {
    // The numbers up to 9 have one digit each, and the rest two.
    let columns = 9 + key.len().checked_sub(9)? / 2;
    let mut meant: Vec<u8> =
        (1..=columns).flat_map(|number| number.to_string().into_bytes()).collect();
    let mut given = key.to_vec();
    meant.sort_unstable();
    given.sort_unstable();
    (columns >= 10 && given == meant).then(|| {
        format!(
            "each digit of the key is a column, so there are {}. For {columns} columns, put commas \
            between the numbers.",
            key.len()
        )
    })
}

fn looks_like_hex(key: &[u8]) -> Option<String> {
    if !key.to_ascii_lowercase().starts_with(b"0x") {
        return None;
    }
    let meant = HexReader::read_all(key).ok().filter(|bytes| !bytes.is_empty())?;
    Some(format!(
        "the key is the {} characters {}. For bytes, use --key-hex {}.",
        key.len(),
        quote(key),
        to_hex(meant)
    ))
}

pub fn text_warning(job: &CipherJob, text: &[u8]) -> Option<String> {
    match job.direction {
        Direction::Encrypt => {
            let causes: Vec<_> = job.cipher.losses(text).into_iter().map(cause).collect();
            (!causes.is_empty())
                .then(|| format!("this will not come back whole: {}", causes.join(" Also, ")))
        }
        Direction::Decrypt => spoils_spaces(&job.cipher, text).then(|| {
            "the spaces and marks were shifted too. If only the letters were encrypted, add \
            --letters-only."
                .to_owned()
        }),
    }
}

fn cause(loss: Loss) -> String {
    let changes = |pairs: Vec<(u8, u8)>| {
        let each = |(lost, back)| format!("{} decrypts as {}", quote(&[lost]), quote(&[back]));
        list(pairs.into_iter().map(each), "and")
    };
    match loss {
        Loss::Collisions(pairs) => {
            format!("{}. Use --letters-only to keep every character.", changes(pairs))
        }
        Loss::SharedCodes(pairs) => format!("{}.", changes(pairs)),
        Loss::Fillers(added) => format!("it gains {} as filler.", count(added, "letter")),
        Loss::Omissions(lost) => {
            let name = |c: &char| quote(c.to_string().as_bytes());
            let mut named: Vec<_> = lost.iter().take(MOST_OMISSIONS_NAMED).map(name).collect();
            if lost.len() > MOST_OMISSIONS_NAMED {
                named.push("some others".to_owned());
            }
            format!("there is no code for {}.", list(named, "or"))
        }
        Loss::NewCharacters => {
            "bytes that were not text have been moved together into characters.".to_owned()
        }
    }
}

/// Whether a shift of all ASCII is being undone on a text that looks shifted in its letters
/// alone: it makes control codes where there were none, or it fills the spaces between words.
fn spoils_spaces(cipher: &Cipher, text: &[u8]) -> bool {
    let has_codes =
        |text: &[u8]| text.iter().any(|byte| byte.is_ascii_control() && !b"\n\r\t".contains(byte));
    let spaces = |text: &[u8]| text.trim_ascii().iter().filter(|&&byte| byte == b' ').count();
    *cipher.family == CAESAR
        && cipher.scope == Scope::Everything
        && !has_codes(text)
        && cipher
            .decrypt(text)
            .is_ok_and(|plain| has_codes(&plain) || spaces(&plain) < spaces(text))
}
