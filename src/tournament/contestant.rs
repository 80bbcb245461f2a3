//! A running entry, as the two protocols see it.

use crate::text::shorten;

pub trait Contestant {
    fn tell(&mut self, line: &str);

    /// The next line that is not blank, or the reason that there is none.
    fn hear(&mut self) -> Result<String, String>;
}

/// The next answer, as `read` takes it from the end of a line. A prompt may come before it, on
/// that line or on its own. `wanted` ends the sentence "… is not".
pub fn answer<T>(
    contestant: &mut dyn Contestant,
    wanted: impl Fn() -> String,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, String> {
    const MOST_PROMPTS: usize = 4;
    let mut line = contestant.hear()?;
    for _ in 0..MOST_PROMPTS {
        if line.ends_with(['?', ':', '>']) {
            line = contestant.hear()?;
        }
    }
    read(&line)
        .ok_or_else(|| format!("it printed \"{}\", which is not {}", shorten(&line, 60), wanted()))
}

#[cfg(test)]
pub struct Scripted<F: FnMut(Option<&str>) -> Result<String, String>> {
    pub told: Option<String>,
    pub reply: F,
}

#[cfg(test)]
impl<F: FnMut(Option<&str>) -> Result<String, String>> Contestant for Scripted<F> {
    fn tell(&mut self, line: &str) {
        self.told = Some(line.to_owned());
    }

    fn hear(&mut self) -> Result<String, String> {
        (self.reply)(self.told.as_deref())
    }
}
