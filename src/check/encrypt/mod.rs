//! Ciphers: the versions that an assignment can set, their prompts and their rules.

mod attempt;
mod bytes;
mod debug;
mod record;
mod results;
mod samples;
mod slot;

use super::drive::Driver;
use super::form::{Form, Mistake};
use super::prompt::{Brief, Kind, Prompt};
use super::rule::{Game, Impasse, Rule, Setting};
use super::wording::{WordList, words};
use record::Recorded;
use samples::Samples;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encrypt {
    /// `None` if the program asks for the shift.
    shift: Option<i64>,
    shifts_symbols: bool,
    keeps_case: bool,
}

impl Encrypt {
    pub fn read(form: &mut Form) -> Result<Self, Mistake> {
        let choices = "a number from -1000 to 1000 that moves the letters, or \"asked\"";
        let shift = form.value("shift", choices, |typed| match typed.parse::<i64>() {
            Ok(shift @ -1000..=1000) if shift % 26 != 0 => Some(Some(shift)),
            _ => (typed == "asked").then_some(None),
        })?;
        Ok(Self {
            shift: shift.unwrap_or(Some(1)),
            shifts_symbols: form.choice("symbols", &["shifted", "kept"])? != Some("kept"),
            keeps_case: form.choice("case", &["kept", "any"])? != Some("any"),
        })
    }
}

impl Game for Encrypt {
    type Recorded = Recorded;

    fn rules() -> Vec<Rule<Self>> {
        vec![
            Rule::new("letters", results::letters, "Does each letter move by the shift?")
                .or_try(other_letters),
            Rule::new("symbols", results::symbols, "Are other characters dealt with as was set?")
                .or_try(other_symbols),
            Rule::new("not", results::not, "Does NOT flip all eight bits of each byte?"),
            Rule::new("words", results::words, "Is a phrase of several words read whole?"),
            Rule::new("debug", debug::judge, "Does debug mode show each code before and after?"),
            Rule::new("decrypt", results::decrypt, "Does decrypting undo encrypting?"),
        ]
    }

    fn brief(&self) -> Brief {
        Brief {
            humans: 1,
            own_kind: Box::new(kind_of),
            sought: WordList::Encrypt,
            avoided: WordList::Decrypt,
            needs_number: self.shift.is_none(),
            has_one_move: true,
        }
    }

    fn record(&self, driver: &mut Driver, rules: &[&str]) -> Result<Recorded, Box<Impasse>> {
        let samples = Samples::gather(driver, *self, rules)?;
        Ok(Recorded::new(driver, samples, rules))
    }
}

fn other_letters(Recorded { samples, .. }: &Recorded) -> Vec<Setting> {
    let own = samples.own_shift().map(|shift| ("shift", shift.to_string()));
    let other = [("shift", "\"asked\"".into()), ("case", "\"any\"".into())];
    own.into_iter().chain(other).collect()
}

fn other_symbols(Recorded { samples, .. }: &Recorded) -> Vec<Setting> {
    vec![(
        "symbols",
        if samples.version.shifts_symbols { "\"kept\"" } else { "\"shifted\"" }.into(),
    )]
}

fn kind_of(prompt: &Prompt) -> Option<Kind> {
    use WordList::{Away, Caesar, Decrypt, Encrypt, Not, Phrase, Shift};
    let has = |list| prompt.has_item(list);
    let has_ways = (has(Encrypt) && (has(Decrypt) || has(Away))) || (has(Caesar) && has(Not));
    // In `Enter the key to encrypt the text`, the first noun is what is asked for. In
    // `the message key`, it is the second.
    let line = words(prompt.last_line());
    let first = |list: WordList| list.places(&line).next().or(list.places(&prompt.words).next());
    let is_text_first =
        first(Phrase).zip(first(Encrypt)).is_some_and(|(text, verb)| text + 1 < verb)
            && prompt.items.iter().all(|item| item.label.is_empty());
    let is_numbered_menu = prompt.is_menu && prompt.items.len() > 1 && prompt.offers("1");
    if has_ways && !is_text_first {
        None
    } else if first(Shift)
        .is_some_and(|shift| first(Phrase).is_none_or(|phrase| shift <= phrase + 1))
    {
        Some(Kind::Number)
    } else {
        (first(Phrase).is_some() && !is_numbered_menu).then_some(Kind::Move)
    }
}
