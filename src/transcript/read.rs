//! Reads a transcript a step at a time, so that its length costs no memory.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Seek};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::error::Category;

use super::{FORMAT, Recorded, VERSION};
use crate::dice::MAX_SEED;
use crate::text::{decoded, shorten};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("malformed JSON: {0}")]
    Malformed(serde_json::Error),
    #[error("not a transcript that this parlor can read: {0}")]
    Foreign(serde_json::Error),
    /// Every whole step before the tear has been handed over.
    #[error("the file is torn: {cause}")]
    Torn { seed: u64, cause: serde_json::Error },
    #[error("it has to be read twice, which a pipe does not allow; save it to a file first")]
    NotSeekable,
}

/// Hands each step to `each`, with the transcript's seed, and returns that seed.
pub fn read(
    mut file: impl Read + Seek,
    each: &mut dyn FnMut(u64, Recorded),
) -> Result<u64, ReadError> {
    let mut document =
        Document { each, has_format: false, has_version: false, seed: None, steps_read: false };
    // Keys may come in any order. If the steps come too early, a second pass reads them.
    loop {
        let mut text = BufReader::new(decoded(&mut file));
        let mut json = serde_json::Deserializer::from_reader(&mut text);
        let seed = match json.deserialize_map(&mut document) {
            Ok(seed) => json.end().map(|()| seed).map_err(ReadError::Malformed)?,
            Err(cause) => return Err(document.diagnose(cause, text)),
        };
        if document.steps_read {
            return Ok(seed);
        }
        drop(text);
        file.rewind().map_err(|_| ReadError::NotSeekable)?;
    }
}

struct Document<'a> {
    each: &'a mut dyn FnMut(u64, Recorded),
    has_format: bool,
    has_version: bool,
    seed: Option<u64>,
    steps_read: bool,
}

impl Document<'_> {
    /// The seed, once the format and its version are known to be ours.
    fn checked_seed(&self) -> Option<u64> {
        self.seed.filter(|_| self.has_format && self.has_version)
    }

    fn diagnose(&self, cause: serde_json::Error, rest: impl BufRead) -> ReadError {
        // After a tear, an editor may have added a newline, or a power cut some zeros.
        let is_filler = |byte: io::Result<u8>| matches!(byte, Ok(b'\0' | b'\n' | b'\r' | b' '));
        let is_at_end = self.steps_read && rest.bytes().all(is_filler);
        match (cause.classify(), self.checked_seed()) {
            (Category::Io, _) => ReadError::Io(cause.into()),
            (Category::Data, _) => ReadError::Foreign(cause),
            (_, Some(seed)) if is_at_end => ReadError::Torn { seed, cause },
            _ => ReadError::Malformed(cause),
        }
    }

    fn check(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let shown = shorten(&value.to_string(), 40);
        // To some tools 1 and 1.0 are the same number.
        let whole = value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        match (key, whole.map(|number| number as u64)) {
            ("format", _) if value == FORMAT => self.has_format = true,
            ("format", _) => return Err(format!("the format is {shown}, not \"{FORMAT}\"")),
            ("version", Some(1..=VERSION)) => self.has_version = true,
            ("version", Some(1..)) => {
                return Err(format!(
                    "version {shown} is newer than version {VERSION}; upgrade parlor to read it"
                ));
            }
            ("version", _) => {
                return Err(format!("the version is {shown}, not a whole number from 1"));
            }
            (_, Some(seed @ ..=MAX_SEED)) => self.seed = Some(seed),
            _ => {
                return Err(format!(
                    "the seed is {shown}, not a whole number from 0 to {MAX_SEED}"
                ));
            }
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Document<'_> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an object with the format \"{FORMAT}\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<u64, A::Error> {
        let mut missing = vec!["format", "version", "seed", "steps"];
        while let Some(key) = map.next_key::<String>()? {
            let is_first =
                missing.iter().position(|name| *name == key).map(|at| missing.remove(at)).is_some();
            match (key.as_str(), self.checked_seed()) {
                ("format" | "version" | "seed" | "steps", _) if !is_first => {
                    return Err(Error::custom(format!("the field `{key}` is there twice")));
                }
                ("format" | "version" | "seed", _) => {
                    self.check(&key, &map.next_value()?).map_err(Error::custom)?
                }
                ("steps", Some(seed)) => {
                    self.steps_read = true;
                    map.next_value_seed(Steps { seed, each: self.each })?;
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        match (missing.first(), self.seed) {
            (None, Some(seed)) => Ok(seed),
            (name, _) => Err(Error::missing_field(name.unwrap_or(&"seed"))),
        }
    }
}

struct Steps<'a> {
    seed: u64,
    each: &'a mut dyn FnMut(u64, Recorded),
}

impl<'de> DeserializeSeed<'de> for Steps<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Steps<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(step) = steps.next_element()? {
            (self.each)(self.seed, step);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(json: &[u8]) -> (Vec<String>, Result<u64, ReadError>) {
        let mut inputs = Vec::new();
        let result = read(io::Cursor::new(json), &mut |_, step| inputs.push(step.input));
        (inputs, result)
    }

    #[test]
    fn keys_may_come_in_any_order_and_unknown_ones_are_passed_over() {
        let json = br#"{"steps": [{"input": "a", "x": 1}], "x": [], "seed": 7.0, "version": 1, "format": "parlor-transcript"}"#;
        let (inputs, seed) = inputs(json);
        assert_eq!((inputs, seed.unwrap()), (vec!["a".to_owned()], 7));
    }

    #[test]
    fn a_tear_at_any_byte_keeps_every_whole_step() {
        let opening = r#"{"format": "parlor-transcript", "version": 1, "seed": 7, "steps": ["#;
        let step =
            r#"{"input": "名\u001b", "hidden": true, "events": [{"win": -0.5e-3, "x": null}]}"#;
        let json = format!("{opening}{step},{step}]}}");
        let cuts = opening.len()..json.len();
        for (cut, filler) in
            cuts.flat_map(|cut| ["", "\r\n", "\0\0\0\0\0"].map(|filler| (cut, filler)))
        {
            let (inputs, result) = inputs(&[&json.as_bytes()[..cut], filler.as_bytes()].concat());
            assert!(matches!(result, Err(ReadError::Torn { seed: 7, .. })), "{cut}: {result:?}");
            assert_eq!(inputs.len(), (cut - opening.len() + 1) / (step.len() + 1), "{cut}");
        }
    }
}
