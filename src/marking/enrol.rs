//! Which student of a record a hand-in or a typed name belongs to. Two are never merged on a guess.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::entry::{Entry, Student};
use super::record::Record;

/// The owner of a hand-in that is about to be checked.
pub struct Arrival {
    pub student: Student,
    /// Given if the name is no more than this path's label, which `ada/nim.py` and `bob/nim.py`
    /// would share if they were checked one at a time.
    pub path: Option<String>,
}

impl Record {
    /// The number of each arrival, and the entries for those who are new. The site's number goes
    /// before the name, which changes when a namesake hands in.
    pub fn enrol(&self, part: usize, arrivals: &[Arrival]) -> (Vec<usize>, Vec<Entry>) {
        let mut students: Vec<_> = self.rows().iter().map(|row| row.student.clone()).collect();
        let earlier_path = |number: usize| {
            self.rows().get(number)?.findings.get(&part).map(|finding| tidied(&finding.given))
        };
        let numbered = || students.iter().zip(0..);
        let by_id: BTreeMap<_, _> = numbered().map(|(it, number)| (&it.id, number)).collect();
        let by_path: BTreeMap<_, _> =
            (0..students.len()).map(|it| (earlier_path(it), it)).collect();
        let mut taken = BTreeSet::new();
        let known = |arrival: &Arrival| {
            let &number = match (&arrival.student.id, &arrival.path) {
                (id @ Some(_), _) => by_id.get(id),
                (None, Some(path)) => by_path.get(&Some(tidied(path))),
                (None, None) => None,
            }?;
            let is_same = agree(&students[number].site, &arrival.student.site);
            (is_same && taken.insert(number)).then_some(number)
        };
        let known: Vec<_> = arrivals.iter().map(known).collect();

        let mut by_name: BTreeMap<_, _> =
            numbered().map(|(it, number)| (folded(&it.name), number)).collect();
        let (mut numbers, mut entries) = (Vec::new(), Vec::new());
        for (Arrival { student, path }, known) in arrivals.iter().zip(known) {
            let mut names = names_for(student);
            let number = known.unwrap_or_else(|| {
                loop {
                    let name = names.next().expect("the names never end");
                    let number = *by_name.entry(folded(&name)).or_insert(students.len());
                    if number == students.len() {
                        students.push(Student { name, ..student.clone() });
                    }
                    let namesake = &students[number];
                    if agree(&namesake.id, &student.id)
                        && agree(&namesake.site, &student.site)
                        && (path.is_none() || earlier_path(number).is_none())
                        && taken.insert(number)
                    {
                        break number;
                    }
                }
            });
            let Student { name, site, id, .. } = students[number].clone();
            let (site, id) = (site.or(student.site.clone()), id.or(student.id.clone()));
            let student = Student { name, site, id, is_dropped: false };
            if self.rows().get(number).is_none_or(|row| row.student != student) {
                entries.push(Entry::Student(number, student));
            }
            numbers.push(number);
        }
        (numbers, entries)
    }

    /// The student with this name, in any letter case, or else with this number.
    pub fn student_called(&self, typed: &str) -> Option<usize> {
        let typed = folded(typed);
        let by_name = self.students().find(|(_, it)| folded(&it.name) == typed);
        let by_id = || self.students().find(|(_, it)| it.id.as_ref() == Some(&typed));
        Some(by_name.or_else(by_id)?.0)
    }

    /// Those who have each of these words in their name, with or without its accents.
    pub fn students_like(&self, typed: &str) -> impl Iterator<Item = (usize, &Student)> {
        let bare = |name: &str| folded(name).replace(is_combining_mark, "");
        let typed = bare(typed);
        self.students().filter(move |(_, student)| {
            let name = bare(&student.name);
            typed
                .split(' ')
                .all(|word| name.split([' ', ',']).any(|it| it == word && !it.is_empty()))
        })
    }
}

/// macOS writes `ë` in a file's name as two characters, and a keyboard as one.
fn folded(name: &str) -> String {
    name.to_lowercase().nfkd().collect()
}

fn agree(one: &Option<String>, other: &Option<String>) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// Their own name, and then what tells them from namesakes.
fn names_for(Student { name, id, .. }: &Student) -> impl Iterator<Item = String> {
    let endings = id.clone().into_iter().chain((2..).map(|number: usize| number.to_string()));
    [name.clone()].into_iter().chain(endings.map(move |ending| format!("{name} ({ending})")))
}

fn tidied(path: &str) -> &Path {
    Path::new(path).strip_prefix(".").unwrap_or(Path::new(path))
}
