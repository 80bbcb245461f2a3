//! The marking folder: a record, and the files that are made from it.
//!
//! ```text
//! marks.csv  NAME.md  NAME.html    replaced only while they are as parlor wrote them
//! unedited/                        parlor's version of each file that a person has edited
//! .parlor/record.jsonl             the journal
//! .parlor/details/DIGEST           the test cases and the sample run of a finding
//! .parlor/work/DIGEST/             a copy of a hand-in
//! ```

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::entry::{Details, Digest, Entry, Finding};
use super::journal::Journal;
use super::record::{Record, file_stem};
use super::{gradescope, markup, report, sheet};

/// It is hidden, so that a folder within a hand-in adds no programs to it.
const OWN: &str = ".parlor";
const JOURNAL: &str = "record.jsonl";
const UNEDITED: &str = "unedited";
const SHEET: &str = "marks.csv";
const RESULTS: &str = "results.json";

pub struct Folder {
    pub path: PathBuf,
    /// The files that this parlor has written, within the folder.
    pub written: BTreeSet<PathBuf>,
    /// Those that it has left alone, as a person has edited them.
    pub edited: BTreeSet<PathBuf>,
    journal: Journal,
}

impl Folder {
    /// A folder that has no record yet must not hold a sheet, or a report for one of `names`.
    pub fn open_or_create<'a>(path: &Path, names: impl Iterator<Item = &'a str>) -> Result<Self> {
        let reports = names.map(|name| format!("{}.md", file_stem(name)));
        let mut files = [SHEET.to_owned()].into_iter().chain(reports).map(|name| path.join(name));
        if let Some(file) = files.find(|file| file.symlink_metadata().is_ok()) {
            ensure!(
                path.join(OWN).join(JOURNAL).exists(),
                "{} is already there, and may have been edited; give --out another folder",
                file.display()
            );
        }
        let created = fs::create_dir_all(path.join(OWN));
        created.with_context(|| format!("cannot create {}", path.display()))?;
        Self::open(path)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(path.is_dir(), "there is no folder {shown}");
        ensure!(
            path.join(OWN).is_dir(),
            "{shown} has no record of marks; `parlor check --out` makes one in a new folder"
        );
        let journal = Journal::open(&path.join(OWN).join(JOURNAL));
        let journal = journal.with_context(|| format!("cannot open the record in {shown}"))?;
        let mut folder =
            Self { path: path.to_owned(), written: [].into(), edited: [].into(), journal };
        folder.locked(|_| Ok(()))?;
        Ok(folder)
    }

    pub fn record(&self) -> &Record {
        &self.journal.record
    }

    /// Whether another parlor has changed the record since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.journal.has_news)
    }

    /// A place for a file of parlor's own.
    pub fn own(&self, name: &str) -> PathBuf {
        self.path.join(OWN).join(name)
    }

    pub fn work(&self, work: &Digest) -> PathBuf {
        self.own("work").join(work.as_str())
    }

    pub fn details(&self, finding: &Finding) -> Option<Details> {
        let bytes = fs::read(self.own("details").join(finding.details.as_str())).ok()?;
        serde_json::from_slice(&bytes).ok()
    }

    /// Saves the entries that `change` makes of the record as it is at this moment.
    pub fn update(&mut self, change: impl FnOnce(&Record) -> Result<Vec<Entry>>) -> Result<()> {
        self.locked(|folder| {
            let entries = change(folder.record())?;
            let saved = folder.journal.append(entries).and_then(|()| folder.journal.sync());
            saved.with_context(|| format!("cannot add to {}", folder.own(JOURNAL).display()))
        })
    }

    /// Stores what a finding points to. `copy` puts the hand-in's files in a folder.
    pub fn keep(
        &mut self,
        details: &Details,
        work: Option<(&Digest, impl FnOnce(&Path) -> io::Result<()>)>,
    ) -> Result<()> {
        self.locked(|folder| {
            let json = details.to_json();
            folder.replace(&folder.own("details").join(Digest::of(&json).as_str()), &json)?;
            let Some((work, copy)) = work.filter(|it| !folder.work(it.0).exists()) else {
                return Ok(());
            };
            let draft = folder.own("work").join("draft");
            let _ = fs::remove_dir_all(&draft);
            let copied = fs::create_dir_all(&draft).and_then(|()| copy(&draft));
            let kept = copied.and_then(|()| fs::rename(&draft, folder.work(work)));
            kept.with_context(|| format!("cannot copy a hand-in into {}", folder.path.display()))
        })
    }

    /// Has the next [`Self::publish`] write the reports that somebody has deleted.
    pub fn notice_missing_reports(&mut self) {
        let is_missing = |stem| {
            ["md", "html"].iter().any(|ending| !self.path.join(format!("{stem}.{ending}")).exists())
        };
        let rows = self.record().rows().iter().zip(0..);
        let missing: Vec<_> = rows.filter(|it| is_missing(&it.0.stem)).map(|it| it.1).collect();
        self.journal.record.unreported.extend(missing);
    }

    /// Brings the sheet and every report up to date.
    pub fn publish(&mut self) -> Result<()> {
        self.locked(|folder| {
            folder.put(SHEET, &sheet::csv(folder.record())?)?;
            for student in folder.record().unreported.clone() {
                folder.put_reports(student)?;
            }
            let record = folder.record();
            match record.students().take(2).collect::<Vec<_>>()[..] {
                [(only, _)] => folder.put(RESULTS, &gradescope::results(&record.standings(only))?),
                _ => folder.withdraw(Path::new(RESULTS)),
            }
        })
    }

    pub fn publish_reports(&mut self, student: usize) -> Result<()> {
        self.locked(|folder| folder.put_reports(student))
    }

    pub fn publish_file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.locked(|folder| folder.put(name, bytes))
    }

    /// A student's report in Markdown and in HTML.
    pub fn reports(&self, student: usize) -> [String; 2] {
        let name = &self.record().rows()[student].student.name;
        let details = |finding: &Finding| self.details(finding).unwrap_or_default();
        let markdown = report::markdown(name, &self.record().standings(student), details);
        let html = markup::html(name, &markdown);
        [markdown, html]
    }

    fn put_reports(&mut self, student: usize) -> Result<()> {
        let row = &self.record().rows()[student];
        let names = ["md", "html"].map(|ending| format!("{}.{ending}", row.stem));
        if row.student.is_dropped || (row.findings.is_empty() && row.decisions.is_empty()) {
            return names.iter().try_for_each(|name| self.withdraw(Path::new(name)));
        }
        for (name, text) in names.iter().zip(self.reports(student)) {
            self.put(name, text.as_bytes())?;
        }
        let noted = self.journal.append(vec![Entry::Reported(student)]);
        noted.with_context(|| format!("cannot add to {}", self.own(JOURNAL).display()))
    }

    /// The record hears of the contents first, so that a kill cannot make them look edited.
    fn put(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut name = PathBuf::from(name);
        let present = loop {
            match self.unedited(&name) {
                Some(present) => break present,
                None => self.edited.insert(name.clone()),
            };
            name = Path::new(UNEDITED).join(name);
        };
        if present != bytes {
            let path = self.path.join(&name);
            let noted = self.journal.append(vec![Entry::Writing(Digest::of(bytes))]);
            noted.with_context(|| format!("cannot write {}", path.display()))?;
            self.replace(&path, bytes)?;
            self.written.insert(name.clone());
        }
        self.withdraw(&Path::new(UNEDITED).join(name))
    }

    /// Removes a file of parlor's that no longer tells the truth.
    fn withdraw(&self, name: &Path) -> Result<()> {
        let path = self.path.join(name);
        if self.unedited(name).is_some_and(|bytes| !bytes.is_empty()) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    /// The contents of a file, unless a person has had a hand in it. A missing one is empty.
    fn unedited(&self, name: &Path) -> Option<Vec<u8>> {
        let path = self.path.join(name);
        match path.symlink_metadata() {
            Ok(file) if file.is_file() => {
                fs::read(path).ok().filter(|it| self.record().written.contains(&Digest::of(it)))
            }
            Ok(_) => None,
            // Writing will give the cause, if it is not that the file is missing.
            Err(_) => Some(Vec::new()),
        }
    }

    /// Nobody sees half a file. The lock keeps others from the draft.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let draft = self.own("draft");
        let replace = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let _ = fs::remove_file(&draft);
            fs::write(&draft, bytes)?;
            match path.metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                old => fs::set_permissions(&draft, old?.permissions())?,
            }
            fs::rename(&draft, path)
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }

    fn locked(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.journal
            .lock()
            .with_context(|| format!("cannot use {}", self.own(JOURNAL).display()))?;
        let done = work(self);
        self.journal.unlock();
        done
    }
}
