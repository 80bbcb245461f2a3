//! A class's download. Each entry ends up with one student, or is named as left out.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::course_sites::{Label, Site, name_in_receipt};
use super::entry::Entry;
use super::hand_in::HandIn;
use super::names::{has_ending, is_hidden};
use super::unfit::Unfit;
use crate::text::{count, decoded};

const MOST_STUDENTS: usize = 2000;
const ROOM_FOR_A_TAR: u64 = 4 << 30;

pub struct Class {
    pub site: Site,
    pub students: Vec<Student>,
    /// The names of the entries that are nobody's work.
    pub left_out: Vec<String>,
    /// Those that a later attempt replaced.
    pub superseded: Vec<String>,
}

pub struct Student {
    pub name: String,
    /// `Plain` if their entry is not named as the download's others are.
    pub site: Site,
    /// What the site knows them by.
    pub id: Option<String>,
    /// The name of their first entry.
    pub entry: String,
    pub hand_in: HandIn,
}

impl Class {
    /// Without a `site`, the entries' names choose it.
    pub fn open(path: &Path, site: Option<Site>) -> Result<Self, Unfit> {
        if !path.try_exists()? {
            return Err(Unfit::Missing);
        }
        let mut folder = Entry::on_disk(path);
        if !folder.is_folder() {
            folder = folder.opened(&mut { ROOM_FOR_A_TAR })?;
        }
        let mut left_out = Vec::new();
        let entries = work_in(folder, &mut left_out)?;
        let names: Vec<_> = entries.iter().map(name_of).collect();
        let site = site.unwrap_or_else(|| Site::of(&names));
        let mut class = Self { site, students: Vec::new(), left_out, superseded: Vec::new() };

        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (entry, label) in entries.into_iter().zip(site.labels(&names)) {
            match label {
                Some(label) => {
                    let student = (label.student.clone(), label.id.clone());
                    groups.entry(student).or_default().push((entry, label));
                }
                None if site == Site::Brightspace && entry.name == *"index.html" => {
                    class.left_out.push(name_of(&entry));
                }
                None => class.students.push(by_its_own_name(entry)),
            }
        }
        groups.into_values().for_each(|entries| class.add_labelled(entries));
        class.students.sort_by_cached_key(|it| (it.name.to_lowercase(), it.id.clone()));
        match class.students.len() {
            0 => Err(Unfit::Empty),
            1..=MOST_STUDENTS => Ok(class),
            _ => Err(Unfit::TooLarge(count(MOST_STUDENTS, "student"))),
        }
    }

    /// Of several attempts, the last counts. If their times cannot be read, all are kept.
    fn add_labelled(&mut self, mut entries: Vec<(Entry, Label)>) {
        let times: Option<Vec<_>> = entries.iter().map(|(_, label)| label.time()).collect();
        if let Some(latest) = times.and_then(|times| times.into_iter().max()) {
            let earlier = entries.extract_if(.., |(_, label)| label.time() < Some(latest));
            self.superseded.extend(earlier.map(|(entry, _)| name_of(&entry)));
        }
        let (entry, first) = (name_of(&entries[0].0), entries[0].1.clone());
        let has_one_attempt = entries.iter().all(|(_, label)| label.attempt == first.attempt);
        let (mut name, mut parts) = (first.student, Vec::<Entry>::new());
        for (entry, Label { file, attempt, .. }) in entries {
            let folder = PathBuf::from(if has_one_attempt { "" } else { &attempt });
            let is_free = !matches!(file.as_str(), "" | "." | "..")
                && parts.iter().all(|part| part.name != folder.join(&file));
            if is_free {
                parts.push(entry.renamed(folder.join(file)));
            } else if entry.is_folder() {
                parts.push(entry.renamed(folder));
            } else if self.site == Site::Blackboard && file.is_empty() {
                name = name_in_receipt(&start_of(&entry)).map_or(name, str::to_owned);
            } else {
                parts.push(entry);
            }
        }
        let (id, hand_in) = (Some(first.id).filter(|id| !id.is_empty()), HandIn::Parts(parts));
        self.students.push(Student { name, site: self.site, id, entry, hand_in });
    }
}

/// The entries that may be students' work. If a folder holds just one folder, that is looked in.
fn work_in(mut folder: Entry, left_out: &mut Vec<String>) -> Result<Vec<Entry>, Unfit> {
    const DEEPEST: usize = 20;
    for _ in 0..DEEPEST {
        let (others, entries): (Vec<_>, Vec<_>) =
            folder.children()?.into_iter().partition(is_nobodys);
        left_out.extend(others.iter().map(name_of));
        match &entries[..] {
            [only] if only.is_folder() && !is_a_students_folder(only) => {
                folder = only.clone();
            }
            _ => return Ok(entries),
        }
    }
    Err(Unfit::TooLarge(format!("{DEEPEST} folders inside each other")))
}

fn is_a_students_folder(folder: &Entry) -> bool {
    matches!(Site::of(&[name_of(folder)]), Site::Moodle | Site::Brightspace)
}

fn is_nobodys(entry: &Entry) -> bool {
    if is_hidden(&entry.name) {
        // macOS keeps `._NAME` beside `NAME`.
        let is_twin = name_of(entry).starts_with("._") && !entry.is_folder();
        return is_twin || Site::of(&[name_of(entry)]) == Site::Plain;
    }
    entry.is_folder() && entry.children().is_ok_and(|inside| is_marking_folder(&inside))
}

/// What `--out` wrote in an earlier run. A student's own check may have left marks.csv too.
fn is_marking_folder(inside: &[Entry]) -> bool {
    let is_ours = |name: &Path| {
        has_ending(name, &["md", "html", "csv", "json"])
            || name == "feedback.zip"
            || name == "unedited"
    };
    inside.iter().any(|entry| entry.name == *"marks.csv")
        && inside.iter().all(|entry| is_ours(&entry.name) || is_hidden(&entry.name))
}

fn by_its_own_name(entry: Entry) -> Student {
    let own = name_of(&entry);
    let (name, part) = if entry.is_folder() {
        (own.clone(), entry.renamed(""))
    } else {
        let endings = pattern!(r"(?i)(.)(?:\.tar\.gz|\.(?:py|c|cpp|java)\.txt|\.[^.]*)$");
        (endings.replace(&own, "$1").into_owned(), entry)
    };
    Student { name, site: Site::Plain, id: None, entry: own, hand_in: HandIn::Parts(vec![part]) }
}

fn name_of(entry: &Entry) -> String {
    entry.name.to_string_lossy().into_owned()
}

fn start_of(entry: &Entry) -> String {
    let mut text = Vec::new();
    let _ = decoded(&entry.bytes(1000).unwrap_or_default()[..]).read_to_end(&mut text);
    String::from_utf8_lossy(&text).into_owned()
}
