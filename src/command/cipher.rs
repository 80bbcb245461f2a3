//! The cipher commands, and their words as ciphers with their keys, and back again.

use super::args::{Allowed, Args, Choices};
use super::cipher_job::{CipherJob, CrackJob};
use super::flag::{Flag, Slot, find_flag};
use super::meaning::Command;
use super::refusal::Refusal;
use super::spec::{Effect, Spec, Term};
use super::words::{Word, literal, scan};
use crate::cipher::{Cipher, Direction, Family, KeyError};
use crate::nim::Strategies;
use crate::text::HexReader;

pub const CIPHERS: Choices<Family> =
    Choices { kind: "cipher", all: &Family::ALL, name: Family::name };

const A_CIPHER: Slot = Slot::one_of("CIPHER", || CIPHERS.names());
const A_TEXT: Slot = Slot::free("TEXT");

const SHIFT: Flag =
    Flag::setting("shift", Slot::free("N"), "caesar: how far to move, forward or back (1)");
const LETTERS_ONLY: Flag = Flag::switch("letters-only", "caesar: leave all but the letters alone");
const KEY: Flag = Flag::setting("key", Slot::free("KEY"), "xor: any text; vigenere: a word");
const HEX: Flag = Flag::switch("hex", "the encrypted text is written in hex");
const DEBUG: Flag = Flag::switch("debug", "show each character's code before and after");
const ONLY_CIPHER: Flag = Flag::setting("cipher", A_CIPHER, "try this cipher alone");

const CIPHER_FLAGS: &[&Flag] = &[&SHIFT, &LETTERS_ONLY, &KEY, &HEX, &DEBUG];

pub static ENCRYPT: Spec = Spec {
    optional_slots: &[A_CIPHER, A_TEXT],
    flags: CIPHER_FLAGS,
    details: &[
        "`caesar` moves letters within their case, and other ASCII within 0 to 127. `rot13` \
        moves letters alone, by 13. `not` flips every bit. `xor` flips the bits of a \
        repeating key. `vigenere` moves each letter by the next letter of its key, A being 0.",
        "None of these ciphers protects anything: see `crack`.",
    ],
    examples: &[
        "encrypt caesar \"Hello, World\" --debug",
        "encrypt vigenere attack at dawn --key lemon",
    ],
    terms: || Family::ALL.map(term).to_vec(),
    effect: Effect::ReportsUnlessAlone,
    ..Spec::new("encrypt", "encrypt a phrase; alone, it asks questions", encrypt)
};

pub static DECRYPT: Spec = Spec {
    slots: &[A_CIPHER, A_TEXT],
    flags: CIPHER_FLAGS,
    details: &["The ciphers are `caesar`, `rot13`, `not`, `xor` and `vigenere`. None of them \
        protects anything."],
    examples: &["decrypt not \"\\xb7\\x96\"", "decrypt xor 2322 --key k --hex"],
    effect: Effect::Reports,
    ..Spec::new("decrypt", "undo `encrypt`, given the same cipher and key", decrypt)
};

pub static CRACK: Spec = Spec {
    slots: &[A_TEXT],
    flags: &[&ONLY_CIPHER, &HEX],
    details: &["It tries both forms of `caesar`, `not`, `xor` with a key of one byte, and \
        `vigenere` with keys of up to 12 letters. None of them protects anything."],
    examples: &["crack \"Wkh vhfuhw lv rxw\""],
    effect: Effect::Reports,
    ..Spec::new("crack", "find the cipher and key of an English text", crack)
};

fn term(family: Family) -> Term {
    let (meaning, example) = match family {
        Family::Caesar => (
            "Moves letters within their case, and other ASCII within 0 to 127.",
            "encrypt caesar Hello --shift 3",
        ),
        Family::Rot13 => ("Moves letters alone, by 13.", "encrypt rot13 Hello"),
        Family::Not => ("Flips every bit.", "encrypt not Hello"),
        Family::Xor => ("Flips the bits of a repeating key.", "encrypt xor Hello --key k"),
        Family::Vigenere => (
            "Moves each letter by the next letter of its key, A being 0.",
            "encrypt vigenere Hello --key lemon",
        ),
    };
    Term { name: family.name(), meaning, example }
}

pub enum CipherChoice {
    Ready(Cipher),
    NeedsKey(Family),
}

fn encrypt(args: &mut Args) -> Result<Command, Refusal> {
    if args.is_empty() { Ok(Command::GuidedEncrypt) } else { job(args, Direction::Encrypt) }
}

fn decrypt(args: &mut Args) -> Result<Command, Refusal> {
    job(args, Direction::Decrypt)
}

fn crack(args: &mut Args) -> Result<Command, Refusal> {
    let only = args.value(&ONLY_CIPHER).map(|word| CIPHERS.pick(word)).transpose()?;
    let hex = args.has(&HEX);
    Ok(Command::Crack(CrackJob { only, hex }, text(args, hex)?))
}

/// The answer to "which cipher?": a name, with its flags if the user knows them.
pub fn cipher_answer(line: &str, strategies: &Strategies) -> Result<CipherChoice, Refusal> {
    let allowed = Allowed { command: "cipher", flags: &[&SHIFT, &LETTERS_ONLY, &KEY] };
    let scan = scan(line, &|name| find_flag(allowed.flags, name).is_some());
    if let Some(error) = scan.error {
        return Err(error);
    }
    let mut args = Args::new(line, &scan.tokens, &allowed, strategies)?;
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
