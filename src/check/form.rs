//! A TOML table that is read key by key, so that each mistake gets its line and the choices.

use std::fmt;

use toml::de::{DeTable, DeValue};

use crate::text::{list, shorten};

#[derive(Debug, thiserror::Error)]
pub struct Mistake {
    line: Option<usize>,
    problem: String,
}

#[derive(Clone, Debug, Default)]
pub struct Form {
    entries: Vec<Entry>,
    /// The keys that have been asked for.
    known: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    line: usize,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    /// Numbers too, so that `3` and `"3"` mean the same.
    Text(String),
    Table(Form),
    Other,
}

impl Mistake {
    pub fn anywhere(problem: impl Into<String>) -> Self {
        Self { line: None, problem: problem.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.problem),
            None => formatter.write_str(&self.problem),
        }
    }
}

impl Form {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        // Curly quotes are a word processor's doing, unless they stand inside straight ones.
        let straightened = |line: &str| match line.contains('"') {
            true => line.to_owned(),
            false => line.replace(['“', '”'], "\""),
        };
        let text = text.replace('\u{a0}', " ");
        let text: String = text.split_inclusive('\n').map(straightened).collect();
        let line_at = |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let table = DeTable::parse(&text).map_err(|error| {
            let line = error.span().map(|span| line_at(span.start));
            let quoted = line.and_then(|line| with_quotes(text.lines().nth(line - 1)?));
            let advice = quoted.map(|quoted| format!("text needs quotes: write `{quoted}`"));
            Mistake { line, problem: advice.unwrap_or_else(|| error.message().to_owned()) }
        })?;
        Ok(Self::of(table.get_ref(), &line_at))
    }

    fn of(table: &DeTable, line_at: &dyn Fn(usize) -> usize) -> Self {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let entries = pairs.into_iter().map(|(key, value)| {
            let value = match value.get_ref() {
                DeValue::String(text) => Value::Text(text.to_string()),
                DeValue::Integer(number) => Value::Text(number.to_string()),
                DeValue::Float(number) => Value::Text(number.to_string()),
                DeValue::Boolean(truth) => Value::Text(truth.to_string()),
                DeValue::Table(table) => Value::Table(Self::of(table, line_at)),
                _ => Value::Other,
            };
            Entry { key: key.get_ref().to_string(), line: line_at(key.span().start), value }
        });
        Self { entries: entries.collect(), known: Vec::new() }
    }

    /// The same, with `value` for `key`.
    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut form = self.clone();
        form.entries.retain(|entry| !entry.is_called(key));
        form.entries.push(Entry { key: key.into(), line: 0, value: Value::Text(value.into()) });
        form
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.is_called(key))
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.entries.clone()
    }

    pub fn take(&mut self, key: &'static str) -> Option<Entry> {
        self.known.push(key);
        self.entries.iter().find(|entry| entry.is_called(key)).cloned()
    }

    /// An empty one if there is none.
    pub fn table(&mut self, key: &'static str) -> Result<Self, Mistake> {
        match self.take(key) {
            Some(Entry { value: Value::Table(table), .. }) => Ok(table),
            Some(entry) => Err(entry.mistake(format!("write [{key}] on a line of its own"))),
            None => Ok(Self::default()),
        }
    }

    /// `read` is given the value in lower case. `choices` says what it accepts.
    pub fn value<T>(
        &mut self,
        key: &'static str,
        choices: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Mistake> {
        let Some(entry) = self.take(key) else {
            return Ok(None);
        };
        let typed = entry.text()?;
        let refusal =
            || entry.mistake(format!("`{key}` is {choices}, not \"{}\"", shorten(&typed, 30)));
        read(&typed.trim().to_lowercase()).map(Some).ok_or_else(refusal)
    }

    pub fn choice(
        &mut self,
        key: &'static str,
        choices: &[&'static str],
    ) -> Result<Option<&'static str>, Mistake> {
        let find = |typed: &str| choices.iter().copied().find(|&choice| choice == typed);
        self.value(key, &list(choices, "or"), find)
    }

    pub fn mistake_at(&self, key: &str, problem: &str) -> Mistake {
        let entry = self.entries.iter().find(|entry| entry.is_called(key));
        Mistake { line: entry.map(|entry| entry.line), problem: problem.to_owned() }
    }

    /// Refuses a key that was never asked for, or that stands twice in different spellings.
    pub fn refuse_the_rest(&self) -> Result<(), Mistake> {
        for (at, entry) in self.entries.iter().enumerate() {
            let Some(key) = self.known.iter().find(|key| entry.is_called(key)) else {
                let (key, choices) = (shorten(&entry.key, 30), list(&self.known, "or"));
                return Err(
                    entry.mistake(format!("there is no key `{key}` here; choose {choices}"))
                );
            };
            if self.entries[..at].iter().any(|earlier| earlier.is_called(key)) {
                return Err(entry.mistake(format!("`{key}` is given twice")));
            }
        }
        Ok(())
    }
}

/// `line` with its value in quotes, if their lack is all that is wrong with it.
fn with_quotes(line: &str) -> Option<String> {
    let (key, value) = line.split('#').next()?.split_once('=')?;
    let quoted = format!("{} = \"{}\"", key.trim(), value.trim());
    let is_mended = DeTable::parse(line).is_err() && DeTable::parse(&quoted).is_ok();
    (is_mended && !value.trim().is_empty() && !value.contains('\'')).then(|| shorten(&quoted, 80))
}

impl Entry {
    pub fn is_called(&self, name: &str) -> bool {
        self.key.replace('_', "-").eq_ignore_ascii_case(name)
    }

    pub fn text(&self) -> Result<String, Mistake> {
        match &self.value {
            Value::Text(text) => Ok(text.clone()),
            _ => Err(self.mistake(format!("`{}` takes one word, text or number", self.key))),
        }
    }

    pub fn mistake(&self, problem: impl Into<String>) -> Mistake {
        Mistake { line: Some(self.line), problem: problem.into() }
    }
}
