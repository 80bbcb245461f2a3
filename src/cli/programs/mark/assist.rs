//! Completion and colour for a half-typed line.

use super::order::{COMMANDS, words};
use crate::cli::terminal::Assistant;
use crate::command::{Expecting, Span, Word, literal};
use crate::marking::Record;
use crate::text::Tone;

pub struct Names {
    students: Vec<String>,
    parts: Vec<String>,
    rules: Vec<String>,
}

impl Names {
    pub fn of(record: &Record) -> Self {
        Self {
            students: record.students().map(|(_, student)| student.name.clone()).collect(),
            parts: record.marked_parts().map(|(_, part)| part.name.clone()).collect(),
            rules: record.rule_labels(),
        }
    }
}

impl Assistant for Names {
    fn expecting(&self) -> Expecting {
        Expecting::Command
    }

    fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let (mut done, scan) = words(typed);
        let last = done.pop_if(|last| last.span.end == typed.len());
        let start = last.map_or(scan.end, |last| last.span.start);
        let commands = COMMANDS.map(|it| it.0.to_owned());
        let has_rule = || done.iter().skip(2).any(|word| self.rules.contains(&word.keyword()));
        let choices = match (done.first().map(Word::keyword).as_deref(), done.len()) {
            (None, _) => commands.iter().collect(),
            (Some("drop"), 1) => self.students.iter().chain(&self.parts).collect(),
            (Some("set" | "show" | "source" | "play"), 1) => self.students.iter().collect(),
            (Some("set"), _) if !has_rule() => self.rules.iter().collect(),
            _ => Vec::new(),
        };
        // Any word of a name will do, and a rule without its assignment.
        let partial = typed[start..].trim_matches('"').to_lowercase();
        let fits = |choice: &&String| {
            let choice = choice.to_lowercase();
            choice.starts_with(&partial)
                || choice.split([' ', '.']).any(|it| it.starts_with(&partial))
        };
        (start, choices.into_iter().filter(fits).map(|it| literal(it.as_bytes())).collect())
    }

    fn outline(&self, typed: &str) -> Option<String> {
        let &(_, rest, _) = COMMANDS.iter().find(|it| Some(it.0) == typed.strip_suffix(' '))?;
        Some(rest.to_owned())
    }

    fn highlight(&self, line: &str) -> Vec<(Span, Tone)> {
        let tone = |(at, word): (usize, Word)| {
            let is_command = at == 0 && COMMANDS.iter().any(|it| it.0 == word.keyword());
            let tone = if word.quoted { Tone::Good } else { Tone::Command };
            (is_command || word.quoted).then_some((word.span, tone))
        };
        words(line).0.into_iter().enumerate().filter_map(tone).collect()
    }
}
