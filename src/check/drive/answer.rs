//! The user's own reply to a prompt, from `--answer` or an assignment's `[answers]`.

use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    prompt: String,
    pub reply: String,
}

impl Answer {
    pub fn new(prompt: &str, reply: &str) -> Result<Self, &'static str> {
        if prompt.trim().is_empty() {
            return Err("give some of the question's text before the =");
        }
        if reply.contains(char::is_control) || reply.len() > 200 {
            return Err("a reply is one line of at most 200 bytes");
        }
        Ok(Self { prompt: folded(prompt), reply: reply.to_owned() })
    }

    fn fits(&self, prompt: &str) -> bool {
        folded(prompt).contains(&self.prompt)
    }
}

/// Those of the command line come before the assignment's, and several that fit one prompt are
/// given in turn. `given` holds those that have been, in this run.
pub fn next_answer<'a>(
    sources: [&'a [Answer]; 2],
    prompt: &str,
    given: &[&Answer],
) -> Option<&'a Answer> {
    let uses = |answer: &&Answer| given.iter().filter(|it| std::ptr::eq(**it, *answer)).count();
    sources.iter().find_map(|answers| answers.iter().filter(|it| it.fits(prompt)).min_by_key(uses))
}

impl FromStr for Answer {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (prompt, reply) = typed.rsplit_once('=').ok_or("write it as 'PROMPT TEXT=REPLY'")?;
        Self::new(prompt, reply)
    }
}

fn folded(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
