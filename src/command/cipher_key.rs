//! The flags that give a cipher its key, and a cipher as those flags again.

use super::args::Args;
use super::flag::{Flag, Slot};
use super::refusal::Refusal;
use super::words::Word;
use crate::cipher::{Cipher, FAMILIES, Family, KeyError, KeyForm, Keying, Scope, Secret};
use crate::text::{HexReader, list, to_hex};

pub const SHIFT: Flag = Flag::setting(
    "shift",
    Slot::free("N"),
    "caesar, ascii-shift: how far to move, forward or back (1)",
);
pub const KEY: Flag = Flag::setting("key", Slot::free("KEY"), "for a cipher that has one");
pub const KEY_HEX: Flag = Flag::setting("key-hex", Slot::free("HEX"), "xor: the key as bytes");
pub const LETTERS_ONLY: Flag =
    Flag::switch("letters-only", "caesar and transpositions: move nothing but letters");
pub const KEEP_SPACES: Flag =
    Flag::switch("keep-spaces", "transpositions, ascii-shift: move all but spaces");

pub const KEY_FLAGS: &[&Flag] = &[&SHIFT, &KEY, &KEY_HEX, &LETTERS_ONLY, &KEEP_SPACES];

/// The flags that cannot be given together.
pub const EXCLUSIVE: [[&Flag; 2]; 2] = [[&KEY, &KEY_HEX], [&LETTERS_ONLY, &KEEP_SPACES]];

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
    for flag in KEY_FLAGS {
        check_flag(flag, family, args)?;
    }
    let narrowed = SCOPES.iter().find(|(_, flag)| args.has(flag));
    let scope = narrowed.map_or(Scope::Everything, |&(scope, _)| scope);
    for [first, second] in EXCLUSIVE {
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
        Keying::OptionalKey(_, usual) if !args.has(&KEY) => usual(),
        Keying::Keyed(form) | Keying::OptionalKey(form, _) => {
            let lock = Lock { family, form, scope };
            match (args.value(&KEY), args.value(&KEY_HEX)) {
                (Some(key), _) => lock.with_key(key)?,
                (_, Some(hex)) => lock.with_key(&Word { bytes: from_hex(hex)?, ..hex.clone() })?,
                (None, None) => return Ok(CipherChoice::NeedsKey(lock)),
            }
        }
    }))
}

/// Whether `flag` means something to `family`. A flag that is not about keys always does.
pub fn applies(flag: &Flag, family: &Family) -> bool {
    if let Some((scope, _)) = SCOPES.iter().find(|(_, narrowing)| narrowing.name == flag.name) {
        family.scopes.contains(scope)
    } else if flag.name == SHIFT.name {
        matches!(family.keying, Keying::Shift(_))
    } else if flag.name == KEY.name {
        matches!(family.keying, Keying::Keyed(_) | Keying::OptionalKey(..))
    } else {
        flag.name != KEY_HEX.name || family.has_key_of_bytes()
    }
}

/// Refuses `flag` if it is given to a family that it does not apply to.
fn check_flag(flag: &Flag, family: &Family, args: &Args) -> Result<(), Refusal> {
    let Some(span) = args.span_of(flag).filter(|_| !applies(flag, family)) else {
        return Ok(());
    };
    let owners = FAMILIES.iter().filter(|owner| applies(flag, owner));
    let owners = list(owners.map(|owner| format!("`{}`", owner.name)), "and");
    Err(Refusal::at(span, format!("`--{}` is for {owners}, not for `{}`.", flag.name, family.name)))
}

pub fn from_hex(word: &Word) -> Result<Vec<u8>, Refusal> {
    HexReader::read_all(&word.bytes)
        .map_err(|error| Refusal::at(word.span.clone(), format!("This is not hex: {error}.")))
}

/// The words that name `cipher` in a command, such as `caesar --shift 3`.
/// A key with symbols in it is `quoted` in the way of the shell that is to read it.
pub fn flags_of(cipher: &Cipher, quoted: impl Fn(&str) -> String) -> String {
    let mut words = cipher.family.name.to_owned();
    match &cipher.secret {
        Secret::None => {}
        Secret::Shift(1) if cipher.scope == Scope::Everything => {}
        Secret::Shift(shift) => words += &format!(" --{} {shift}", SHIFT.name),
        Secret::Text(key)
            if cipher.family.has_key_of_bytes() && !key.iter().all(u8::is_ascii_alphanumeric) =>
        {
            words += &format!(" --{} {}", KEY_HEX.name, to_hex(key));
        }
        Secret::Text(key) => {
            let key = String::from_utf8_lossy(key);
            let is_plain = key.chars().all(|c| c.is_ascii_alphanumeric() || ",+".contains(c));
            // Without the equals sign, a key that starts with two hyphens would be a flag.
            let value = if is_plain { format!(" {key}") } else { format!("={}", quoted(&key)) };
            words += &format!(" --{}{value}", KEY.name);
        }
    }
    if let Some((_, flag)) = SCOPES.iter().find(|&&(scope, _)| scope == cipher.scope) {
        words += &format!(" --{}", flag.name);
    }
    words
}
