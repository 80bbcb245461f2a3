//! Finds the assignment that was named: a built-in one, or a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::check::{Assignment, BUILT_IN};
use crate::command::parse_formula;
use crate::text::{Line, decoded, list, nearest};

const MOST_KIBIBYTES: usize = 64;

/// Its text, and what that says.
pub fn load(path: &Path) -> Result<(String, Assignment)> {
    let name = path.to_string_lossy().to_lowercase();
    let names = BUILT_IN.map(|(name, _)| name);
    let text = match BUILT_IN.iter().find(|(own, _)| *own == name) {
        Some((_, text)) => (*text).to_owned(),
        None if name.contains(".toml") => {
            read(path).with_context(|| format!("cannot read {}", path.display()))?
        }
        None => {
            let guess = nearest(&name, &names).map(|name| format!(" Did you mean `{name}`?"));
            let choices = list(names, "or");
            bail!(
                "there is no assignment `{}`.{} First name {choices}, or a .toml file",
                path.display(),
                guess.unwrap_or_default()
            )
        }
    };
    let assignment = parse(&text).with_context(|| path.display().to_string())?;
    Ok((text, assignment))
}

pub fn parse(text: &str) -> Result<Assignment> {
    let read_formula = |source: &str| {
        let one_line =
            |lines: Vec<Line>| lines.iter().map(Line::as_str).collect::<Vec<_>>().join(" ");
        parse_formula(source).map_err(|refusal| one_line(refusal.message()))
    };
    Ok(Assignment::parse(text, read_formula)?)
}

fn read(path: &Path) -> Result<String> {
    let mut text = String::new();
    decoded(File::open(path)?).take(1 + (MOST_KIBIBYTES << 10) as u64).read_to_string(&mut text)?;
    ensure!(text.len() <= MOST_KIBIBYTES << 10, "it has more than {MOST_KIBIBYTES} KiB");
    Ok(text)
}
