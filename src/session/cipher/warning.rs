//! What may surprise someone about a result, which stays what they asked for.

use crate::cipher::{Cipher, Direction, Loss, Scope, Secret};
use crate::command::CipherJob;
use crate::text::{HexReader, list, quote};

const MOST_OMISSIONS_NAMED: usize = 10;

/// Of a key that looks like hex and is not read as such.
pub fn key_warning(cipher: &Cipher) -> Option<String> {
    let Secret::Text(key) = &cipher.secret else {
        return None;
    };
    if !cipher.family.has_key_of_bytes() || !key.to_ascii_lowercase().starts_with(b"0x") {
        return None;
    }
    let meant = HexReader::read_all(key).ok().filter(|bytes| !bytes.is_empty())?;
    Some(format!(
        "the key is the {} characters {}. For bytes, use --key-hex {}.",
        key.len(),
        quote(key),
        hex::encode(meant)
    ))
}

pub fn text_warning(job: &CipherJob, text: &[u8]) -> Option<String> {
    match job.direction {
        Direction::Encrypt => {
            Some(format!("this will not come back whole: {}", cause(job.cipher.loss(text)?)))
        }
        Direction::Decrypt => spoils_spaces(&job.cipher, text).then(|| {
            "the spaces and marks were shifted too. If only the letters were encrypted, add \
            --letters-only."
                .to_owned()
        }),
    }
}

fn cause(loss: Loss) -> String {
    match loss {
        Loss::Collisions(pairs) => {
            let each = |(lost, back)| format!("{} decrypts as {}", quote(&[lost]), quote(&[back]));
            let pairs = list(pairs.into_iter().map(each), "and");
            format!("{pairs}. Use --letters-only to keep every character.")
        }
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
    matches!((&cipher.secret, cipher.scope), (Secret::Shift(_), Scope::Everything))
        && !has_codes(text)
        && cipher
            .decrypt(text)
            .is_ok_and(|plain| has_codes(&plain) || spaces(&plain) < spaces(text))
}
