//! The words of the cipher commands, as ciphers with their keys, and back again.

use super::args::{Args, Choices};
use super::table::{CIPHER_ANSWER, DEBUG, HEX, KEY, LETTERS_ONLY, ONLY_CIPHER, SHIFT};
use super::words::{literal, scan};
use super::{Command, Context, Refusal, Word};
use crate::cipher::{Cipher, Direction, Family, KeyError};
use crate::text::HexReader;

pub const CIPHERS: Choices<Family> =
    Choices { kind: "cipher", all: &Family::ALL, name: Family::name };

#[derive(Clone, Debug)]
pub struct CipherJob {
    pub direction: Direction,
    pub cipher: Cipher,
    pub hex: bool,
    pub debug: bool,
}

pub enum CipherChoice {
    Ready(Cipher),
    NeedsKey(Family),
}

pub fn encrypt(args: &mut Args) -> Result<Command, Refusal> {
    if args.is_empty() { Ok(Command::GuidedEncrypt) } else { job(args, Direction::Encrypt) }
}

pub fn decrypt(args: &mut Args) -> Result<Command, Refusal> {
    job(args, Direction::Decrypt)
}

pub fn crack(args: &mut Args) -> Result<Command, Refusal> {
    let only = args.value(&ONLY_CIPHER).map(|word| CIPHERS.pick(word)).transpose()?;
    let hex = args.has(&HEX);
    Ok(Command::Crack { text: text(args, hex)?, only, hex })
}

/// The answer to "which cipher?": a name, with its flags if the user knows them.
pub fn cipher_answer(line: &str, context: Context) -> Result<CipherChoice, Refusal> {
    let scan = scan(line);
    scan.error.map_or(Ok(()), Err)?;
    let mut args = Args::new(line, &scan.tokens, &[&CIPHER_ANSWER], context)?;
    let choice = cipher(args.choice(&CIPHERS)?, &args)?;
    match args.rest() {
        Some(extra) => Err(Refusal::at(
            extra.span,
            "Expected the cipher alone, or with flags such as `--shift 3`.",
        )),
        None => Ok(choice),
    }
}

fn job(args: &mut Args, direction: Direction) -> Result<Command, Refusal> {
    let is_text_alone = args.words_left() == 1;
    let family = args.choice(&CIPHERS).map_err(|refusal| {
        if is_text_alone { refusal.and("The cipher comes before the text.") } else { refusal }
    })?;
    let cipher = match cipher(family, args)? {
        CipherChoice::Ready(cipher) => cipher,
        CipherChoice::NeedsKey(family) => {
            return Err(
                args.missing(&format!("a key for `{}`, as in `--key lemon`", family.name()))
            );
        }
    };
    let job = CipherJob { direction, cipher, hex: args.has(&HEX), debug: args.has(&DEBUG) };
    let text = text(args, job.hex && direction == Direction::Decrypt)?;
    Ok(Command::Cipher(job, text))
}

fn cipher(family: Family, args: &Args) -> Result<CipherChoice, Refusal> {
    let is_caesar = family == Family::Caesar;
    let has_key = matches!(family, Family::Xor | Family::Vigenere);
    for (flag, applies, owner) in [
        (&SHIFT, is_caesar, "`caesar`"),
        (&LETTERS_ONLY, is_caesar || family == Family::Rot13, "`caesar`"),
        (&KEY, has_key, "`xor` and `vigenere`"),
    ] {
        if let Some(span) = args.span_of(flag).filter(|_| !applies) {
            return Err(Refusal::at(
                span,
                format!("`--{}` is for {owner}, not for `{}`.", flag.name, family.name()),
            ));
        }
    }
    Ok(CipherChoice::Ready(match (family, args.value(&KEY)) {
        (Family::Caesar, _) => Cipher::Caesar {
            shift: args
                .number(&SHIFT, i64::MIN..=i64::MAX, |limit| limit.to_string())?
                .unwrap_or(1),
            letters_only: args.has(&LETTERS_ONLY),
        },
        (Family::Rot13, _) => Cipher::ROT13,
        (Family::Not, _) => Cipher::Not,
        (_, Some(key)) => keyed(family, key)?,
        (_, None) => return Ok(CipherChoice::NeedsKey(family)),
    }))
}

/// Vigenère, or else xor, with `key`.
pub fn keyed(family: Family, key: &Word) -> Result<Cipher, Refusal> {
    let build = if family == Family::Vigenere { Cipher::vigenere } else { Cipher::xor };
    build(&key.bytes).map_err(|error| {
        let message = match error {
            KeyError::Empty => "The key is empty. It needs at least one character.",
            KeyError::NotLetters => "A `vigenere` key is one word, of the letters A to Z only.",
        };
        Refusal::at(key.span.clone(), message)
    })
}

fn text(args: &mut Args, hex: bool) -> Result<Option<Vec<u8>>, Refusal> {
    let read = |word: Word| match hex {
        true => HexReader::read_all(&word.bytes)
            .map_err(|error| Refusal::at(word.span, format!("This is not hex: {error}."))),
        false => Ok(word.bytes),
    };
    args.rest().map(read).transpose()
}

/// The words that name `cipher` in a command, such as `caesar --shift 3`.
pub fn flags_of(cipher: &Cipher) -> String {
    let name = cipher.family().name();
    match cipher {
        Cipher::Caesar { shift: 1, letters_only: false } | Cipher::Not => name.to_owned(),
        Cipher::Caesar { shift, letters_only: false } => format!("{name} --shift {shift}"),
        Cipher::Caesar { shift, letters_only: true } => {
            format!("{name} --shift {shift} --letters-only")
        }
        Cipher::Xor(key) | Cipher::Vigenere(key) => {
            format!("{name} --key {}", literal(key.bytes()))
        }
    }
}
