//! `parlor check` on the programs in tests/programs, whose README says how they are labelled.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::checking::{check_source, with_verdict};
use crate::harness::{Desk, files_in, items, project};

/// A folder of correct programs for one assignment, and of patches that break them.
pub struct Folder {
    pub assignment: String,
    pub programs: Vec<PathBuf>,
    patches: Vec<PathBuf>,
}

impl Folder {
    pub fn named(folder: &str) -> Self {
        let path = project("tests/programs").join(folder);
        let own = path.join("assignment.toml");
        let files = files_in(&path).into_iter().filter(|it| *it != own);
        let (patches, programs) = files.partition(|it| name(it).ends_with(".patch"));
        let assignment = if own.exists() { own.to_str().unwrap() } else { folder };
        Self { assignment: assignment.to_owned(), programs, patches }
    }
}

pub fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// A correct program passes every rule, and each of its patches costs just the rule in its name.
fn check_folder(folder: &str) {
    let Folder { assignment, programs, patches } = Folder::named(folder);
    for program in &programs {
        let line = check_source(&assignment, name(program), &read_to_string(program).unwrap());
        assert_eq!(with_verdict(&line, "pass").len(), items(&line["rules"]).len(), "{line}");
    }
    assert!(!patches.is_empty());
    for path in &patches {
        let parts: Vec<_> = name(path).split('.').collect();
        let program = programs.iter().find(|it| it.file_stem().unwrap() == parts[0]).unwrap();
        let (source, patch) = (read_to_string(program).unwrap(), read_to_string(path).unwrap());
        let broken = diffy::apply(&source, &diffy::Patch::from_str(&patch).unwrap()).unwrap();
        let line = check_source(&assignment, name(program), &broken);
        let [failed, asked] = ["fail", "unknown"].map(|it| with_verdict(&line, it));
        let is_right = match parts[2] {
            "asked" => failed.is_empty() && asked.contains(&parts[1]),
            _ => failed == [parts[1]],
        };
        assert!(is_right, "{}: {line}", name(path));
    }
}

#[test]
fn the_nim_coursework() {
    check_folder("nim");
}

#[test]
fn other_versions_of_nim() {
    check_folder("sticks");
    check_folder("matchsticks");
    check_folder("asked-pile");
}

#[test]
fn the_rps_coursework() {
    check_folder("rps");
}

#[test]
fn other_versions_of_rps() {
    check_folder("rps-computer");
    check_folder("rps-refused");
}

#[test]
fn ciphers() {
    check_folder("encrypt");
    check_folder("caesar");
}

#[test]
fn programs_that_are_easy_to_misread() {
    let (folder, desk) = (project("tests/programs/misread"), Desk::new());
    let read = |file: &str| read_to_string(folder.join(file)).unwrap();
    let all: serde_json::Map<_, _> = serde_json::from_str(&read("expected.json")).unwrap();
    assert_eq!(all.len() + 1, files_in(&folder).len());
    for (file, expected) in &all {
        let verdicts = expected["verdicts"].as_object().unwrap();
        let assignment = match &expected["assignment"] {
            Value::Object(keys) => {
                let keys = keys.iter().map(|(key, value)| format!("{key} = {value}\n"));
                let marks = verdicts.keys().map(|rule| format!("marks.{rule} = 1\n"));
                desk.write("own.toml", keys.chain(marks).collect::<String>());
                desk.path("own.toml").to_str().unwrap().to_owned()
            }
            built_in => built_in.as_str().unwrap().to_owned(),
        };
        let line = check_source(&assignment, file, &read(file));
        for (rule, due) in verdicts {
            let has = |verdict| with_verdict(&line, verdict).contains(&rule.as_str());
            let due = due.as_str().unwrap();
            let is_right = due.strip_prefix("not ").map_or(has(due), |verdict| !has(verdict));
            assert!(is_right, "{file}: `{rule}` should {due}: {line}");
        }
    }
}
