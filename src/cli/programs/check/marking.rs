//! Records the results as they come, and puts them out at the end or when a signal arrives.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{found, json, screen, table};
use crate::check::Assignment;
use crate::cli::output;
use crate::cli::program_arguments::CheckArguments;
use crate::cli::programs::mark::{NEEDS_NUMBER, tell_of_files, tell_what_is_left};
use crate::cli::programs::roll::Member;
use crate::cli::status::Status;
use crate::marking::{Arrival, Details, Entry, Finding, Folder, Record, State, Student};
use crate::program::{Site, Unpacked};
use crate::text::{Line, count, some_of};

pub struct Marking {
    store: Store,
    part: usize,
    /// For each member, their number in the record, and their path or entry.
    students: Vec<(usize, String)>,
    /// By member. They are kept only for `--json`, as a large class's would fill the memory.
    details: BTreeMap<usize, Details>,
    /// How many were not checked again.
    unchanged: usize,
    /// The students whose earlier hand-in has given way to another.
    changed: Vec<String>,
    /// Why the folder could not be written to. It stops the work.
    mishap: Option<anyhow::Error>,
    is_json: bool,
    is_class: bool,
    is_finished: bool,
}

enum Store {
    Memory(Record),
    Folder(Folder),
}

impl Store {
    fn record(&self) -> &Record {
        match self {
            Self::Memory(record) => record,
            Self::Folder(folder) => folder.record(),
        }
    }

    fn update(&mut self, change: impl FnOnce(&Record) -> Result<Vec<Entry>>) -> Result<()> {
        match self {
            Self::Memory(record) => change(record)?.into_iter().try_for_each(|it| record.apply(it)),
            Self::Folder(folder) => folder.update(change),
        }
    }
}

impl Marking {
    /// Enters the assignment, whose file is `text`, and the members.
    pub fn new(
        (text, assignment): (&str, &Assignment),
        members: &[Member],
        arguments: &CheckArguments,
        is_json: bool,
    ) -> Result<Self> {
        let names = members.iter().map(|member| member.name.as_str());
        let mut store = match &arguments.out {
            Some(path) => Store::Folder(Folder::open_or_create(path, names)?),
            None => Store::Memory(Record::default()),
        };
        let (mut part, mut numbers) = (0, Vec::new());
        store.update(|record| {
            let (name, parts) = (found::part_name(&arguments.assignment), record.parts());
            part = parts.iter().position(|it| it.name == name).unwrap_or(parts.len());
            let new = found::part(name, text, assignment, parts.get(part));
            if parts.get(part).is_some_and(|it| (it.game, &it.rules) != (new.game, &new.rules)) {
                // One late hand-in must not change everybody's marks.
                ensure!(
                    arguments.student.is_none(),
                    "the folder has another version of {}; give the file that the class was \
                     checked against",
                    new.name
                );
                output::note(format!("{} has changed, for every student in the folder.", new.name));
            }
            let first_path = members.len().saturating_sub(arguments.programs.len());
            let arrivals = match &arguments.student {
                Some(typed) => vec![filed_under(record, typed)?],
                None => (0..).zip(members).map(|(at, it)| arrival(it, at >= first_path)).collect(),
            };
            let mut entries;
            (numbers, entries) = record.enrol(part, &arrivals);
            entries.extend((parts.get(part) != Some(&new)).then_some(Entry::Part(part, new)));
            Ok(entries)
        })?;
        Ok(Self {
            store,
            part,
            students: numbers.into_iter().zip(members.iter().map(|it| it.given.clone())).collect(),
            details: BTreeMap::new(),
            unchanged: 0,
            changed: Vec::new(),
            mishap: None,
            is_json,
            is_class: members.len() > 1 || arguments.running.class.is_some(),
            is_finished: false,
        })
    }

    pub fn has_failed(&self) -> bool {
        self.mishap.is_some()
    }

    pub fn game(&self) -> u32 {
        self.store.record().parts()[self.part].game
    }

    pub fn folder(&self) -> Option<&Folder> {
        match &self.store {
            Store::Folder(folder) => Some(folder),
            Store::Memory(_) => None,
        }
    }

    /// What the record has for a member.
    pub fn finding(&self, member: usize) -> Option<&Finding> {
        self.store.record().rows()[self.students[member].0].findings.get(&self.part)
    }

    /// Lets the finding in the record stand, unless its details have been lost.
    pub fn try_to_keep(&mut self, member: usize) -> bool {
        let details = self.finding(member).and_then(|finding| self.folder()?.details(finding));
        self.unchanged += usize::from(details.is_some());
        details.map(|details| self.remember(member, details)).is_some()
    }

    pub fn add(
        &mut self,
        member: usize,
        finding: Finding,
        details: Details,
        work: Option<&Unpacked>,
    ) {
        let (student, part) = (self.students[member].0, self.part);
        if self.finding(member).is_some_and(|earlier| earlier.work != finding.work) {
            self.changed.push(self.store.record().rows()[student].student.name.clone());
        }
        let is_news = self.finding(member) != Some(&finding);
        let save = || {
            if let Store::Folder(folder) = &mut self.store {
                let copy = work.map(|work| |path: &Path| work.copy_to(path));
                folder.keep(&details, finding.work.as_ref().zip(copy))?;
            }
            let found = is_news.then_some(Entry::Found { student, part, finding });
            self.store.update(|_| Ok(found.into_iter().collect()))?;
            match &mut self.store {
                Store::Folder(folder) => folder.publish_reports(student),
                Store::Memory(_) => Ok(()),
            }
        };
        if let Err(error) = save() {
            self.mishap.get_or_insert(error);
        }
        self.remember(member, details);
    }

    fn remember(&mut self, member: usize, details: Details) {
        if self.is_json {
            self.details.insert(member, details);
        }
    }

    /// Shows lines that are not a result. With `--json` they go to stderr.
    pub fn tell(&self, lines: &[Line]) {
        if self.is_json { output::print_to_stderr(lines, true) } else { output::report(lines) }
    }

    pub fn finish(&mut self) -> Result<Status> {
        if std::mem::replace(&mut self.is_finished, true) {
            return Ok(Status::CouldNotRun);
        }
        if let Store::Folder(folder) = &mut self.store {
            folder.notice_missing_reports();
            self.mishap = self.mishap.take().or(folder.publish().err());
        }
        let status = self.show();
        if let Some(error) = self.mishap.take() {
            return Err(error);
        }
        if let Store::Folder(folder) = &mut self.store {
            if self.unchanged > 0 {
                let unchanged = count(self.unchanged, "unchanged hand-in");
                output::note(format!("Kept the results of {unchanged}."));
            }
            if !self.changed.is_empty() {
                self.changed.sort();
                output::note(format!("New work replaced that of {}.", some_of(&self.changed)));
            }
            tell_of_files(folder);
            tell_what_is_left(folder);
        }
        Ok(status)
    }

    fn show(&self) -> Status {
        let standing =
            |(student, _): &(usize, _)| self.store.record().standing(*student, self.part);
        let standings: Vec<_> = self.students.iter().map(standing).collect();
        match &standings[..] {
            _ if self.is_json => (0..).zip(&standings).for_each(|(member, standing)| {
                let details = self.details.get(&member).cloned().unwrap_or_default();
                json::report(&self.students[member].1, standing, &details)
            }),
            [] => {}
            [only] if only.state == State::NotChecked => {}
            [only] if !self.is_class => output::report(&screen::of_one(&self.students[0].1, only)),
            _ => output::report(&table::of_class(&standings, self.folder().is_some())),
        }
        let was_reached =
            |state| matches!(state, State::Checked | State::DoesNotCompile | State::Python2);
        if !standings.iter().any(|standing| was_reached(standing.state)) {
            Status::CouldNotRun
        } else if standings.iter().all(|standing| standing.passes()) {
            Status::AllWell
        } else {
            Status::Disagreed
        }
    }
}

fn arrival(member: &Member, is_path: bool) -> Arrival {
    let site = (member.site != Site::Plain).then(|| member.site.to_string().to_lowercase());
    let student =
        Student { name: member.name.clone(), site, id: member.id.clone(), is_dropped: false };
    Arrival { student, path: is_path.then(|| member.given.clone()) }
}

/// A student of the record, or a new one. `Ada Byron (41)` also gives the site's number.
fn filed_under(record: &Record, typed: &str) -> Result<Arrival> {
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(!typed.is_empty(), "--student needs a name");
    let numbered = typed.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let numbered = numbered.filter(|(_, id)| id.parse::<u64>().is_ok());
    let (name, id) = numbered.map_or((&*typed, None), |(name, id)| (name, Some(id.to_owned())));
    let known =
        record.student_called(&typed).or(id.as_ref().and_then(|it| record.student_called(it)));
    if let Some(number) = known {
        return Ok(Arrival { student: record.rows()[number].student.clone(), path: None });
    }
    if id.is_none() {
        let alike: Vec<_> = record.students_like(name).map(|it| it.1.name.clone()).collect();
        ensure!(
            alike.is_empty(),
            "--student {typed} could mean {}; give the whole name, or for a new student their \
             number too, as in `{typed} (41)`",
            some_of(&alike)
        );
    }
    if record.student_called(name).is_none() {
        output::note(format!("{name} is new to this folder."));
        if id.is_none() && record.students().any(|(_, student)| student.id.is_some()) {
            output::note(NEEDS_NUMBER);
        }
    }
    Ok(Arrival { student: Student { name: name.to_owned(), id, ..Student::default() }, path: None })
}
