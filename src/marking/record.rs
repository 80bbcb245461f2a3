//! Where the entries so far have left things.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use super::entry::{Decision, Digest, Entry, Finding, Part, Place, Student};
use crate::check::Points;

#[derive(Default)]
pub struct Record {
    parts: Vec<Part>,
    rows: Vec<Row>,
    /// Those of the rows, in lower case.
    stems: BTreeSet<String>,
    /// Of every file that parlor has written. A file with other contents was edited.
    pub(super) written: BTreeSet<Digest>,
    /// The students whose reports are behind.
    pub(super) unreported: BTreeSet<usize>,
}

/// All that is known of one student.
pub struct Row {
    pub student: Student,
    /// The name of their reports, less the ending.
    pub stem: String,
    /// By part.
    pub findings: BTreeMap<usize, Finding>,
    /// By part and rule. Some may have lapsed.
    pub decisions: BTreeMap<usize, BTreeMap<String, Decision>>,
}

impl Record {
    pub fn apply(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::Part(number, part) => {
                ensure!(number <= self.parts.len(), "part {number} comes too early");
                self.parts.splice(number..self.parts.len().min(number + 1), [part]);
                self.unreported.extend(0..self.rows.len());
            }
            Entry::Student(number, student) if number == self.rows.len() => self.add(student),
            Entry::Student(number, student) => self.change(number)?.student = student,
            Entry::Found { student, part, finding } => {
                self.change(student)?.findings.insert(part, finding);
            }
            Entry::Decided(Place { student, part, rule }, decision) => {
                let decisions = self.change(student)?.decisions.entry(part).or_default();
                match decision {
                    Some(decision) => decisions.insert(rule, decision),
                    None => decisions.remove(&rule),
                };
            }
            Entry::Writing(digest) => _ = self.written.insert(digest),
            Entry::Reported(student) => _ = self.unreported.remove(&student),
        }
        Ok(())
    }

    fn add(&mut self, student: Student) {
        let plain = file_stem(&student.name);
        let mut stem = plain.clone();
        for number in 2.. {
            if self.stems.insert(stem.to_lowercase()) {
                break;
            }
            stem = format!("{plain} ({number})");
        }
        self.rows.push(Row { student, stem, findings: [].into(), decisions: [].into() });
    }

    fn change(&mut self, student: usize) -> Result<&mut Row> {
        let row = self.rows.get_mut(student).context("it names a student who is not there")?;
        self.unreported.insert(student);
        Ok(row)
    }

    /// By number, with those that were dropped.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// By number, with those that were dropped.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The parts that count, with their numbers.
    pub fn marked_parts(&self) -> impl Iterator<Item = (usize, &Part)> + Clone {
        self.parts.iter().enumerate().filter(|(_, part)| !part.is_dropped)
    }

    /// The students who count, with their numbers.
    pub fn students(&self) -> impl Iterator<Item = (usize, &Student)> + Clone {
        self.rows.iter().map(|row| &row.student).enumerate().filter(|(_, it)| !it.is_dropped)
    }

    pub fn out_of(&self) -> Points {
        self.marked_parts().flat_map(|(_, part)| &part.rules).map(|rule| rule.worth).sum()
    }

    /// The entry that says what the record has now, in the place that `entry` is about.
    pub fn present(&self, entry: &Entry) -> Option<Entry> {
        Some(match entry {
            Entry::Part(at, _) => Entry::Part(*at, self.parts.get(*at)?.clone()),
            Entry::Student(at, _) => Entry::Student(*at, self.rows.get(*at)?.student.clone()),
            Entry::Decided(place, _) => {
                let decisions = self.rows.get(place.student)?.decisions.get(&place.part);
                Entry::Decided(place.clone(), decisions.and_then(|it| it.get(&place.rule)).cloned())
            }
            Entry::Found { .. } | Entry::Writing(_) | Entry::Reported(_) => return None,
        })
    }

    pub fn rule_labels(&self) -> Vec<String> {
        let rules =
            self.marked_parts().flat_map(|(_, part)| part.rules.iter().map(move |it| (part, it)));
        rules.map(|(part, rule)| self.label(part, &rule.name)).collect()
    }

    /// `winner`, or `nim.winner` where there are several parts.
    pub fn label(&self, part: &Part, name: &str) -> String {
        match self.marked_parts().count() {
            1 => name.to_owned(),
            _ => format!("{}.{name}", part.name),
        }
    }
}

/// A name that Linux, macOS and Windows all allow, and that no command takes for a flag.
pub fn file_stem(name: &str) -> String {
    let safe = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let start = &safe[..safe.floor_char_boundary(120)];
    match start.trim_start_matches(['.', '-', ' ', '_']).trim_end() {
        "" => "report".to_owned(),
        stem => stem.to_owned(),
    }
}
