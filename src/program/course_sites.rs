//! How Moodle, Canvas and Blackboard name the entries of a class's download.

use std::collections::BTreeSet;
use std::sync::LazyLock;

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

/// What an entry's name says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub student: String,
    /// What tells two students of one name apart. Entries with the same one go together.
    pub id: String,
    /// The name that the student gave the file. It is empty for a folder of theirs.
    pub file: String,
    /// Blackboard's time of handing in, which sorts as text.
    pub attempt: String,
    /// Canvas's number for the file.
    upload: String,
}

/// `NAME_ID_assignsubmission_file`, then `_` and the file's name unless it is a folder. A default
/// group has no ID.
const MOODLE: &str = r"^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$";
/// `ASSIGNMENT_USERNAME_attempt_TIME_FILE`. With `.txt` in place of `_FILE`, it is a receipt.
const BLACKBOARD: &str =
    r"^(?<student>.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$";
/// `surnamefirstname_USER_UPLOAD_FILE`, with `LATE_` after the name if it was. Anonymous marking
/// has `anon_` and a code for the name and the user.
const CANVAS: &str = r"^(?:(?:LATE_)?(?<anonymous>anon_[A-Za-z0-9]+)|(?<student>[^A-Z\s.]+?)_(?:LATE_|late_)?(?<id>\d{2,}))_(?:(?<upload>\d+)_(?<file>.+)|(?:text|link)\.html)$";

/// A label for each name that follows a course site's pattern.
pub fn labels(names: &[String]) -> Vec<Option<Label>> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [MOODLE, BLACKBOARD, CANVAS].map(|it| Regex::new(it).expect("the pattern is well formed"))
    });
    let label = |name: &String| {
        let found = PATTERNS.iter().find_map(|pattern| pattern.captures(name))?;
        let part = |name| found.name(name).map_or("", |part| part.as_str()).to_owned();
        let student = part("student") + &part("anonymous");
        Some(Label {
            student,
            id: part("id"),
            file: part("file"),
            attempt: part("attempt"),
            upload: part("upload"),
        })
    };
    let mut labels: Vec<_> = names.iter().map(label).collect();

    // `nim_2026_01_ada.py` beside `nim_2026_01_bob.py` only looks like Canvas, whose numbers differ.
    let uploads: Vec<_> =
        labels.iter().flatten().map(|it| &it.upload).filter(|it| !it.is_empty()).collect();
    if uploads.iter().collect::<BTreeSet<_>>().len() < uploads.len() {
        labels.iter_mut().for_each(|label| _ = label.take_if(|it| !it.upload.is_empty()));
    }
    let assignment = assignment_name(&labels);
    for label in labels.iter_mut().flatten() {
        if !label.attempt.is_empty() {
            label.student.drain(..assignment.len());
            label.id.clone_from(&label.student);
        } else if !label.upload.is_empty() {
            label.file = without_copy_number(&label.file);
        }
    }
    labels
}

/// What all of Blackboard's names begin with. Both it and a username may have underscores.
fn assignment_name(labels: &[Option<Label>]) -> String {
    let names: Vec<_> =
        labels.iter().flatten().filter(|it| !it.attempt.is_empty()).map(|it| &it.student).collect();
    let starts = names
        .first()
        .into_iter()
        .flat_map(|first| first.rmatch_indices('_').map(|(at, _)| &first[..=at]));
    let mut shared = starts.filter(|start| names.iter().all(|name| name.starts_with(start)));
    shared.next().unwrap_or_default().to_owned()
}

/// Canvas turns `board.py` into `board-1.py` when it is handed in again, which breaks `import board`.
fn without_copy_number(file: &str) -> String {
    let is_number =
        |text: &str| (1..=2).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit());
    match file.rsplit_once('.').and_then(|(stem, ending)| Some((stem.rsplit_once('-')?, ending))) {
        Some(((stem, number), ending)) if is_number(number) => format!("{stem}.{ending}"),
        _ => file.to_owned(),
    }
}

/// The name in the first line of Blackboard's receipt: `Name: Ada Lovelace (alovelace)`.
pub fn name_in_receipt(receipt: &str) -> Option<&str> {
    let (name, _username) = receipt.lines().next()?.split_once(": ")?.1.rsplit_once(" (")?;
    Some(name.trim()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str]) -> Vec<String> {
        let labels = labels(&names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>());
        let shown = |it: Label| format!("{}|{}|{}", it.student, it.id, it.file);
        labels.into_iter().map(|label| label.map(shown).unwrap_or_default()).collect()
    }

    #[test]
    fn each_sites_names_give_the_student_and_the_file() {
        let moodle = ["Zoë Ng_41_assignsubmission_file", "Al B_7_assignsubmission_file_my_nim.py"];
        assert_eq!(read(&moodle), ["Zoë Ng|41|", "Al B|7|my_nim.py"]);
        let canvas = ["ngzoe_LATE_41_900_my_nim-2.py", "bal_77_text.html", "anon_x7Kp2_901_a.c"];
        assert_eq!(read(&canvas), ["ngzoe|41|my_nim.py", "bal|77|", "anon_x7Kp2||a.c"]);
        let blackboard = [
            "Lab_3_z_ng_attempt_2026-03-01-09-30-00_a_b.c",
            "Lab_3_al_attempt_2026-03-02-10-00-00.txt",
        ];
        assert_eq!(read(&blackboard), ["z_ng|z_ng|a_b.c", "al|al|"]);
    }

    #[test]
    fn other_names_are_left_alone() {
        assert_eq!(read(&["ada.py", "nim_2026_01_ada.py", "nim_2026_01_bob.py"]), ["", "", ""]);
    }
}
