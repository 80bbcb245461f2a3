//! The flags that give a cipher its key, and a cipher as those flags again.

use super::args::Args;
use super::flag::{Flag, Slot};
use super::refusal::Refusal;
use super::words::Word;
use crate::cipher::{Cipher, FAMILIES, Family, KeyError, KeyForm, Keying, Scope, Secret};
use crate::text::{HexReader, list};

pub const SHIFT: Flag =
    Flag::setting("shift", Slot::free("N"), "caesar: how far to move, forward or back (1)");
pub const KEY: Flag = Flag::setting("key", Slot::free("KEY"), "for a cipher that has one");
pub const KEY_HEX: Flag = Flag::setting("key-hex", Slot::free("HEX"), "xor: the key as bytes");
pub const LETTERS_ONLY: Flag =
    Flag::switch("letters-only", "caesar and transpositions: move nothing but letters");
pub const KEEP_SPACES: Flag = Flag::switch("keep-spaces", "transpositions: move all but spaces");

const SCOPES: [(Scope, &Flag); 2] =
    [(Scope::Letters, &LETTERS_ONLY), (Scope::AllButSpaces, &KEEP_SPACES)];

pub enum CipherChoice {
    Ready(Cipher),
    NeedsKey(Lock),
}

/// A cipher that lacks nothing but its key.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    family: &'static Family,
    form: &'static KeyForm,
    scope: Scope,
}

impl Lock {
    /// A sentence on what the key has to be.
    pub fn rule(&self) -> String {
        format!("The key of `{}` is {}.", self.family.name, self.form.rule)
    }

    pub fn with_key(&self, key: &Word) -> Result<Cipher, Refusal> {
        self.form.cipher(&key.bytes, self.scope).map_err(|error| {
            let message = match error {
                KeyError::Empty => "The key is empty. It needs at least one character.".to_owned(),
                KeyError::AgainstRule => self.rule(),
                KeyError::Repeats { twice, missing } => {
                    format!("This alphabet has `{twice}` twice, and no `{missing}`.")
                }
            };
            Refusal::at(key.span.clone(), message)
        })
    }
}

/// The cipher of `family` that the flags describe.
pub fn choice(family: &'static Family, args: &Args) -> Result<CipherChoice, Refusal> {
    check_flag(&SHIFT, family, args, |family| matches!(family.keying, Keying::Shift(_)))?;
    check_flag(&KEY, family, args, |family| matches!(family.keying, Keying::Keyed(_)))?;
    check_flag(&KEY_HEX, family, args, Family::has_key_of_bytes)?;
    let mut scope = Scope::Everything;
    for (narrower, flag) in SCOPES {
        check_flag(flag, family, args, |family| family.scopes.contains(&narrower))?;
        if args.has(flag) {
            scope = narrower;
        }
    }
    for [first, second] in [[&KEY, &KEY_HEX], [&LETTERS_ONLY, &KEEP_SPACES]] {
        if args.has(first)
            && let Some(span) = args.span_of(second)
        {
            let message = format!("Give `--{}` or `--{}`, not both.", first.name, second.name);
            return Err(Refusal::at(span, message));
        }
    }
    Ok(CipherChoice::Ready(match &family.keying {
        Keying::Keyless(build) => build(scope),
        Keying::Shift(build) => {
            let shift = args.number(&SHIFT, i64::MIN..=i64::MAX, |limit| limit.to_string())?;
            build(shift.unwrap_or(1), scope)
        }
        Keying::Keyed(form) => {
            let lock = Lock { family, form, scope };
            match (args.value(&KEY), args.value(&KEY_HEX)) {
                (Some(key), _) => lock.with_key(key)?,
                (_, Some(hex)) => lock.with_key(&Word { bytes: from_hex(hex)?, ..hex.clone() })?,
                (None, None) => return Ok(CipherChoice::NeedsKey(lock)),
            }
        }
    }))
}

/// Refuses `flag` if it is given to a family that it does not apply to.
fn check_flag(
    flag: &Flag,
    family: &Family,
    args: &Args,
    applies: impl Fn(&Family) -> bool,
) -> Result<(), Refusal> {
    let Some(span) = args.span_of(flag).filter(|_| !applies(family)) else {
        return Ok(());
    };
    let owners = FAMILIES.iter().filter(|owner| applies(owner));
    let owners = list(owners.map(|owner| format!("`{}`", owner.name)), "and");
    Err(Refusal::at(span, format!("`--{}` is for {owners}, not for `{}`.", flag.name, family.name)))
}

pub fn from_hex(word: &Word) -> Result<Vec<u8>, Refusal> {
    HexReader::read_all(&word.bytes)
        .map_err(|error| Refusal::at(word.span.clone(), format!("This is not hex: {error}.")))
}

/// The words that name `cipher` in a command, such as `caesar --shift 3`.
/// None needs quotes, so they read the same in any shell.
pub fn flags_of(cipher: &Cipher) -> String {
    let mut words = cipher.family.name.to_owned();
    match &cipher.secret {
        Secret::None => {}
        Secret::Shift(1) if cipher.scope == Scope::Everything => {}
        Secret::Shift(shift) => words += &format!(" --{} {shift}", SHIFT.name),
        Secret::Text(key)
            if cipher.family.has_key_of_bytes() && !key.iter().all(u8::is_ascii_alphanumeric) =>
        {
            words += &format!(" --{} {}", KEY_HEX.name, hex::encode(key));
        }
        Secret::Text(key) => words += &format!(" --{} {}", KEY.name, String::from_utf8_lossy(key)),
    }
    if let Some((_, flag)) = SCOPES.iter().find(|&&(scope, _)| scope == cipher.scope) {
        words += &format!(" --{}", flag.name);
    }
    words
}
