//! The cipher commands.

use super::args::{Allowed, Args, Choices};
use super::cipher_job::{CipherJob, CrackJob};
use super::cipher_key::{
    self, CipherChoice, KEEP_SPACES, KEY, KEY_HEX, LETTERS_ONLY, SHIFT, from_hex,
};
use super::flag::{Flag, Slot, find_flag};
use super::meaning::Command;
use super::refusal::Refusal;
use super::spec::{Effect, Spec, Term};
use super::words::{Word, scan};
use crate::cipher::{Clues, Direction, FAMILIES, Family, KnownLetters, SUBSTITUTION};
use crate::nim::Strategies;
use crate::text::is_blank;

pub static CIPHERS: Choices<&Family> =
    Choices { kind: "cipher", all: &FAMILIES, name: |family| family.name };

const A_CIPHER: Slot = Slot::one_of("CIPHER", || CIPHERS.names());
const A_TEXT: Slot = Slot::free("TEXT");

const HEX: Flag = Flag::switch("hex", "the encrypted text is written in hex");
const DEBUG: Flag = Flag::switch("debug", "show each character's code before and after");
const ONLY_CIPHER: Flag = Flag::setting("cipher", A_CIPHER, "try this cipher alone");
const KNOWN: Flag = Flag::setting(
    "known",
    Slot::free("X=e,Q=t"),
    "a substitution, in which X stands for e, and so on",
);

const CIPHER_FLAGS: &[&Flag] = &[&SHIFT, &KEY, &KEY_HEX, &LETTERS_ONLY, &KEEP_SPACES, &HEX, &DEBUG];

pub static ENCRYPT: Spec = Spec {
    optional_slots: &[A_CIPHER, A_TEXT],
    flags: CIPHER_FLAGS,
    details: &["None of these ciphers protects anything: see `crack`."],
    examples: &[
        "encrypt caesar \"Hello, World\" --debug",
        "encrypt vigenere attack at dawn --key lemon",
    ],
    terms: || FAMILIES.map(term).to_vec(),
    listed: Some(A_CIPHER),
    effect: Effect::ReportsUnlessAlone,
    ..Spec::new("encrypt", "encrypt a phrase; alone, it asks questions", encrypt)
};

pub static DECRYPT: Spec = Spec {
    slots: &[A_CIPHER, A_TEXT],
    flags: CIPHER_FLAGS,
    details: &["None of these ciphers protects anything."],
    examples: &["decrypt not \"\\xb7\\x96\"", "decrypt xor 2322 --key k --hex"],
    listed: Some(A_CIPHER),
    effect: Effect::Reports,
    ..Spec::new("decrypt", "undo `encrypt`, given the same cipher and key", decrypt)
};

pub static CRACK: Spec = Spec {
    slots: &[A_TEXT],
    flags: &[&ONLY_CIPHER, &KNOWN, &HEX],
    details: &["It tries them all, up to three deep, and gives the commands that undo them. \
        None of them protects anything."],
    examples: &["crack \"Wkh vhfuhw lv rxw\"", "crack \"Qda rabpaq fr ltq\" --known A=e,Q=t"],
    listed: Some(A_CIPHER),
    effect: Effect::Reports,
    ..Spec::new("crack", "find the cipher and key of an English text", crack)
};

fn term(family: &Family) -> Term {
    Term { name: family.name, meaning: family.about, example: family.example }
}

fn encrypt(args: &mut Args) -> Result<Command, Refusal> {
    if args.is_empty() { Ok(Command::GuidedEncrypt) } else { job(args, Direction::Encrypt) }
}

fn decrypt(args: &mut Args) -> Result<Command, Refusal> {
    job(args, Direction::Decrypt)
}

fn crack(args: &mut Args) -> Result<Command, Refusal> {
    let family = args.value(&ONLY_CIPHER).map(|word| CIPHERS.pick(word)).transpose()?;
    let clues = match (args.value(&KNOWN), family) {
        (Some(known), Some(family)) if *family != SUBSTITUTION => {
            let message = format!("`--known` is for `substitution`, not for `{}`.", family.name);
            return Err(Refusal::at(known.span.clone(), message));
        }
        (Some(known), _) => Clues { family: Some(&SUBSTITUTION), known: known_letters(known)? },
        (None, family) => Clues { family, ..Clues::default() },
    };
    let hex = args.has(&HEX);
    Ok(Command::Crack(CrackJob { clues, hex }, text(args, hex)?))
}

/// Pairs such as `X=e`, or runs such as `QDA=the`, with commas between them.
fn known_letters(word: &Word) -> Result<KnownLetters, Refusal> {
    let refuse = |message: String| Refusal::at(word.span.clone(), message);
    let is_letters = |side: &str| !side.is_empty() && side.bytes().all(|c| c.is_ascii_alphabetic());
    let mut known = KnownLetters::default();
    for pair in word.keyword().replace(is_blank, "").split_terminator(',') {
        let (written, meant) = pair.split_once('=').unwrap_or_default();
        if !is_letters(written) || !is_letters(meant) || written.len() != meant.len() {
            return Err(refuse(
                "Expected letters of the text and what they stand for, as in `X=e,Q=t`.".into(),
            ));
        }
        for (written, meant) in written.chars().zip(meant.chars()) {
            let (place, plain) = (usize::from(written as u8 - b'a'), Some(meant as u8 - b'a'));
            if known[place] != plain && known[place].is_some() {
                return Err(refuse(format!(
                    "{} cannot stand for two letters.",
                    written.to_uppercase()
                )));
            } else if known[place] != plain && known.contains(&plain) {
                return Err(refuse(format!("Two letters cannot both stand for {meant}.")));
            }
            known[place] = plain;
        }
    }
    Ok(known)
}

/// The answer to "which cipher?": a name, with its flags if the user knows them.
pub fn cipher_answer(line: &str, strategies: &Strategies) -> Result<CipherChoice, Refusal> {
    let allowed = Allowed {
        command: "cipher",
        flags: &[&SHIFT, &KEY, &KEY_HEX, &LETTERS_ONLY, &KEEP_SPACES],
    };
    let scan = scan(line, &|name| find_flag(allowed.flags, name).is_some());
    if let Some(error) = scan.error {
        return Err(error);
    }
    let mut args = Args::new(line, &scan.tokens, &allowed, strategies)?;
    let choice = cipher_key::choice(args.choice(&CIPHERS)?, &args)?;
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
    let cipher = match cipher_key::choice(family, args)? {
        CipherChoice::Ready(cipher) => cipher,
        CipherChoice::NeedsKey(lock) => {
            let refusal = args.missing(&format!("`--key`, as in `{}`", family.example));
            return Err(refusal.and(&lock.rule()));
        }
    };
    let job = CipherJob { direction, cipher, hex: args.has(&HEX), debug: args.has(&DEBUG) };
    let text = text(args, job.hex && direction == Direction::Decrypt)?;
    Ok(Command::Cipher(job, text))
}

fn text(args: &mut Args, hex: bool) -> Result<Option<Vec<u8>>, Refusal> {
    args.rest().map(|word| if hex { from_hex(&word) } else { Ok(word.bytes) }).transpose()
}
