//! How the course sites name the entries of a class's download.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::{Date, DateTime};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    // One entry for each student, under any name.
    Plain,
}

/// What an entry's name says. A part that it does not have is empty.
#[derive(Clone, Debug)]
pub struct Label {
    pub student: String,
    /// What tells two students of one name apart.
    pub id: String,
    /// The name that the student gave the file.
    pub file: String,
    /// The time of handing in, as the site writes it.
    pub attempt: String,
    /// That name as the site has it.
    uploaded_as: String,
    /// Canvas's number for the file.
    upload: String,
    /// Blackboard's word for "attempt".
    word: String,
}

impl Site {
    /// The site that names most of the entries, if they are really its. As a site puts entries
    /// together, a likeness is not enough.
    pub fn of(names: &[String]) -> Self {
        let fit = |site: Self| {
            let labels: Vec<_> = site.labels(names).into_iter().flatten().collect();
            // Files that all have one name, as `cs101_2026_190123_a.py` and its like do, are not
            // one student's, unless a receipt says so.
            let parts_students = different(&labels, |it| &it.student) > 1 || labels.len() == 1;
            let is_likely = match site {
                Self::Canvas => {
                    2 * labels.len() >= names.len() && parts_students && could_be_canvas(&labels)
                }
                Self::Blackboard => {
                    let has_receipt = labels.iter().any(|label| label.file.is_empty());
                    different(&labels, |it| &it.word) == 1 && (parts_students || has_receipt)
                }
                Self::Moodle | Self::Brightspace | Self::Plain => !labels.is_empty(),
            };
            is_likely.then_some((site, labels.len()))
        };
        // Of two that name as many, the later has the more telling pattern.
        let sites = [Self::Canvas, Self::Blackboard, Self::Brightspace, Self::Moodle];
        let best = sites.into_iter().filter_map(fit).max_by_key(|&(_, entries)| entries);
        best.map_or(Self::Plain, |(site, _)| site)
    }

    /// A label for each name that follows this site's pattern.
    pub fn labels(self, names: &[String]) -> Vec<Option<Label>> {
        let all = |pattern| names.iter().map(|name| Label::read(pattern, name)).collect();
        match self {
            // `NAME_ID_assignsubmission_file`, then `_` and the file's name unless it is a folder.
            // A default group has no ID.
            Self::Moodle => all(pattern!(
                r"^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$"
            )),
            Self::Canvas => canvas(names),
            // `ASSIGNMENT_USERNAME_attempt_TIME_FILE`. With `.txt` for `_FILE`, it is a receipt.
            Self::Blackboard => without_assignment(all(pattern!(
                r"^(?<student>.+?_.+?)_(?<word>[^_\d]+)_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$"
            ))),
            // `USER-ASSIGNMENT - NAME - TIME`, then ` - ` and the file's name unless it is a folder.
            Self::Brightspace => all(pattern!(
                r"^(?<id>\d+)-\d+ ?- (?<student>.+?) - (?<attempt>[^-]*\b20\d\d\b(?:[^-]|-\d)*?)(?: - (?<file>.+))?$"
            )),
            Self::Plain => vec![None; names.len()],
        }
    }
}

impl Label {
    fn read(pattern: &Regex, name: &str) -> Option<Self> {
        let found = pattern.captures(name)?;
        let part = |name| found.name(name).map_or("", |part| part.as_str()).to_owned();
        Some(Self {
            student: part("student") + &part("anonymous"),
            id: part("id"),
            file: part("file"),
            attempt: part("attempt"),
            uploaded_as: part("file"),
            upload: part("upload"),
            word: part("word"),
        })
    }

    /// Blackboard writes `2024-09-24-21-26-00`, and Brightspace `Sep 24, 2024 926 PM` or the like.
    pub fn time(&self) -> Option<DateTime> {
        if let Ok(time) = DateTime::strptime("%Y-%m-%d-%H-%M-%S", &self.attempt) {
            return Some(time);
        }
        let attempt = self.attempt.replace([',', '.'], "").replace(char::is_whitespace, " ");
        let found = pattern!(r"(?i)^(.+) (\d\d?)[:_]?(\d\d) ?(AM|PM)?$").captures(&attempt)?;
        let formats = ["%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%Y-%m-%d"];
        let date = formats.iter().find_map(|format| Date::strptime(format, &found[1]).ok())?;
        let hour: i8 = found[2].parse().ok()?;
        let hour = match found.get(4) {
            Some(half) if half.as_str().eq_ignore_ascii_case("pm") => hour % 12 + 12,
            Some(_) => hour % 12,
            None => hour,
        };
        date.to_datetime(jiff::civil::Time::new(hour, found[3].parse().ok()?, 0, 0).ok()?).into()
    }
}

/// `surnamefirstname_USER_UPLOAD_FILE`, with `LATE_` after the name if it was. Anonymous marking
/// has `anon_` and a code for the name and the user.
fn canvas(names: &[String]) -> Vec<Option<Label>> {
    let person = pattern!(
        r"^(?:(?:LATE_)?(?<anonymous>anon_[A-Za-z0-9]+)|(?<student>[^A-Z\s]+?)_(?:LATE_|late_)?(?<id>\d+))_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$"
    );
    let numbered = pattern!(
        r"^(?<student>[^A-Z\s]+?_\d+)_(?<id>\d+)_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$"
    );
    // `group_10_4401_907_a.py` has a number in its name, and `al_41_900_2024_a.py` in its file's.
    // A name is a group's if it says so, or if it comes with several numbers.
    let readings = names.iter().map(|it| (Label::read(person, it), Label::read(numbered, it)));
    let readings: Vec<_> = readings.collect();
    let mut numbers = BTreeMap::<_, BTreeSet<_>>::new();
    for reading in &readings {
        if let (Some(person), Some(_)) = reading {
            numbers.entry(&person.student).or_default().insert(&person.id);
        }
    }
    let is_group = |name: &String| {
        name.ends_with("group") || name.ends_with("team") || numbers[name].len() > 1
    };
    let label = |reading: &(Option<Label>, Option<Label>)| {
        let label = match reading {
            (Some(person), Some(group)) if is_group(&person.student) => group,
            (person, _) => person.as_ref()?,
        };
        Some(Label { file: without_copy_number(&label.file), ..label.clone() })
    };
    readings.iter().map(label).collect()
}

/// Each of Canvas's files has a number of its own, and each user one name. Hardly any user has two
/// files of one name.
fn could_be_canvas(labels: &[Label]) -> bool {
    let uploads: Vec<_> = labels.iter().filter(|it| !it.upload.is_empty()).cloned().collect();
    let users: Vec<_> = labels.iter().filter(|it| !it.id.is_empty()).cloned().collect();
    different(&uploads, |it| &it.upload) == uploads.len()
        && 10 * different(&uploads, |it| (&it.student, &it.id, &it.uploaded_as))
            >= 9 * uploads.len()
        && different(&users, |it| &it.id) == different(&users, |it| (&it.id, &it.student))
}

fn different<'a, T: Ord>(labels: &'a [Label], part: impl Fn(&'a Label) -> T) -> usize {
    labels.iter().map(part).collect::<BTreeSet<_>>().len()
}

/// Canvas turns `board.py` into `board-1.py` when it is handed in again, which breaks
/// `import board`. After `-7` it takes a UUID.
fn without_copy_number(file: &str) -> String {
    let number = pattern!(r"-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.\w+)*)$");
    number.replace(file, "$1").into_owned()
}

/// All of Blackboard's names begin with the assignment's. Both it and a username may have
/// underscores.
fn without_assignment(mut labels: Vec<Option<Label>>) -> Vec<Option<Label>> {
    let names: Vec<_> = labels.iter().flatten().map(|label| &label.student).collect();
    let first = names.first().map_or("", |name| name.as_str());
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared = starts.find(|start| names.iter().all(|name| name.starts_with(start)));
    let length = shared.map_or(0, str::len);
    for label in labels.iter_mut().flatten() {
        label.student.drain(..length);
        label.id.clone_from(&label.student);
    }
    labels
}

/// The name in the first line of Blackboard's receipt: `Name: Ada Lovelace (alovelace)`.
pub fn name_in_receipt(receipt: &str) -> Option<&str> {
    let (name, _username) = receipt.lines().next()?.split_once(": ")?.1.rsplit_once(" (")?;
    Some(name.trim()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn reads(site: Site, entries: &[(&str, &str)]) {
        let names: Vec<_> = entries.iter().map(|(name, _)| (*name).to_owned()).collect();
        assert_eq!(Site::of(&names), site);
        for (label, (_, expected)) in site.labels(&names).into_iter().zip(entries) {
            let shown = label.map(|it| format!("{}|{}|{}", it.student, it.id, it.file));
            assert_eq!(shown.unwrap_or_default(), *expected);
        }
    }

    #[test]
    fn each_sites_names_give_the_student_and_the_file() {
        let moodle = [
            ("Zoë Ng_41_assignsubmission_file", "Zoë Ng|41|"),
            ("Al B_7_assignsubmission_file_my_1_2_nim.py", "Al B|7|my_1_2_nim.py"),
            ("cs101_2026_190123_crypt.py", ""),
        ];
        reads(Site::Moodle, &moodle);
        let canvas = [
            ("ngzoe_LATE_41_900_my_nim-2.py", "ngzoe|41|my_nim.py"),
            ("bal_7_text.html", "bal|7|"),
            ("anon_x7Kp2_901_a.c", "anon_x7Kp2||a.c"),
            ("st.johncy_8_902_2024_lab-1.tar.gz", "st.johncy|8|2024_lab.tar.gz"),
            ("group_10_4401_907_main.py", "group_10|4401|main.py"),
            ("di_9_903_a-3f2b8c1e-9d4a-4b7e-8c21-5a6f0e9d1b34.py", "di|9|a.py"),
            ("paar_1_4402_908_a.py", "paar_1|4402|a.py"),
            ("paar_2_4403_text.html", "paar_2|4403|"),
            ("paar_3_LATE_4404_909_a.py", "paar_3|4404|a.py"),
        ];
        reads(Site::Canvas, &canvas);
        let blackboard = [
            ("Lab_3_z_ng_poging_2026-03-01-09-30-00_a_b.c", "z_ng|z_ng|a_b.c"),
            ("Lab_3_al_poging_2026-03-02-10-00-00.txt", "al|al|"),
        ];
        reads(Site::Blackboard, &blackboard);
        let brightspace = [
            ("397063-2557369 - Al B - Sep 24, 2024 926 PM", "Al B|397063|"),
            ("8-25 - A07 - Cy Day-Eve - 3 May 2025 1410 - a - b.c", "A07 - Cy Day-Eve|8|a - b.c"),
        ];
        reads(Site::Brightspace, &brightspace);
    }

    #[test]
    fn names_that_only_look_like_a_sites_are_left_alone() {
        for [one, other] in [
            ["nim_2026_01_ada.py", "nim_2026_01_bob.py"],
            ["cs101_2026_190123_crypt.py", "cs101_2026_190124_crypt.py"],
            ["cs101_2026_190123_ada.py", "cs102_2026_190124_bob.py"],
            ["a_b_c_2026-03-01-09-30-00_ada.py", "a_b_c_2026-03-01-09-31-00_bob.py"],
            ["lab_3_ada_2026-03-01-09-30-00_a.py", "lab_3_bob_2026-03-01-09-31-00_a.py"],
        ] {
            reads(Site::Plain, &[(one, ""), (other, "")]);
        }
        let two_courses = ["cs1_2026_7_nim.py", "cs1_2026_8_nim.py", "cs2_2025_9_nim.py"];
        reads(Site::Plain, &two_courses.map(|name| (name, "")));
    }

    #[test]
    fn brightspaces_times_are_read_in_each_of_their_forms() {
        for (attempt, time) in [
            ("Sep 24, 2024 926 PM", "2024-09-24T21:26"),
            ("Oct 1, 2024 1205 AM", "2024-10-01T00:05"),
            ("13 September 2025 12_10\u{202f}PM", "2025-09-13T12:10"),
            ("2025-01-02 1410", "2025-01-02T14:10"),
        ] {
            let label = Site::Brightspace.labels(&[format!("1-2 - Al - {attempt}")]).remove(0);
            assert_eq!(label.unwrap().time(), time.parse().ok());
        }
    }
}
