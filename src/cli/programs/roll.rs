//! Everyone whose work is to be run: those on the command line, and those of `--class`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::labels::labels;
use crate::cli::running::Running;
use crate::program::{Class, HandIn, Site};
use crate::text::visible;

pub struct Roll {
    pub members: Vec<Member>,
    /// Holds the files of a zip.
    _class: Option<Class>,
}

#[derive(Clone)]
pub struct Member {
    /// No two are the same, in any letter case.
    pub name: String,
    /// The path as it was given, or the entry in the class.
    pub given: String,
    pub site: Site,
    /// What the site knows them by.
    pub id: Option<String>,
    /// How their entries begin in Moodle's download, and must begin in feedback for it.
    pub moodle_prefix: Option<String>,
    pub hand_in: HandIn,
}

impl Member {
    pub fn plain(name: String, given: String, hand_in: HandIn) -> Self {
        Self { name, given, site: Site::Plain, id: None, moodle_prefix: None, hand_in }
    }
}

impl Roll {
    pub fn new(paths: &[PathBuf], running: &Running) -> Result<Self> {
        let open = |path: &Path| {
            Class::open(path).with_context(|| format!("cannot use the class {}", path.display()))
        };
        let class = running.class.as_deref().map(open).transpose()?;
        let students = class.iter().flat_map(|class| &class.students).map(|student| {
            let (name, given, hand_in) =
                (student.name.clone(), student.entry.clone(), student.hand_in.clone());
            let is_moodle = given.contains("_assignsubmission_");
            let member = Member {
                site: if is_moodle { Site::Moodle } else { Site::Plain },
                id: Some(student.id.clone()).filter(|id| !id.is_empty() && *id != given),
                moodle_prefix: given.split_once("_assignsubmission_").map(|it| it.0.to_owned()),
                ..Member::plain(name, given, hand_in)
            };
            (member, student.id.clone())
        });
        let named = paths.iter().zip(labels(paths)).zip(HandIn::all(paths)).map(
            |((path, name), hand_in)| {
                (Member::plain(name, path.display().to_string(), hand_in), String::new())
            },
        );
        let (mut members, ids): (Vec<_>, Vec<_>) = students.chain(named).unzip();
        let names = distinct(
            members.iter().map(|member| visible(member.name.trim()).into_owned()).collect(),
            &ids,
        );
        members.iter_mut().zip(names).for_each(|(member, name)| member.name = name);
        Ok(Self { members, _class: class })
    }
}

/// Namesakes get their IDs after their names, and failing that a number.
pub fn distinct(mut names: Vec<String>, ids: &[String]) -> Vec<String> {
    let mut uses = BTreeMap::<String, usize>::new();
    names.iter().for_each(|name| *uses.entry(name.to_lowercase()).or_default() += 1);
    for (name, id) in names.iter_mut().zip(ids) {
        if uses[&name.to_lowercase()] > 1 && !id.is_empty() {
            *name = if id.starts_with(&*name) {
                visible(id).into()
            } else {
                format!("{name} ({})", visible(id))
            };
        }
    }
    uses.clear();
    for name in &mut names {
        let plain = name.clone();
        while let Some(times) = uses.get_mut(&name.to_lowercase()) {
            *times += 1;
            *name = format!("{plain} ({times})");
        }
        uses.insert(name.to_lowercase(), 1);
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_are_told_apart() {
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect::<Vec<_>>();
        let (names, ids) = (
            owned(&["Al B", "al b", "bo", "bo", "x", "x", "x"]),
            owned(&["7", "8", "bo.c", "bo.py"]),
        );
        assert_eq!(
            distinct(names, &ids),
            ["Al B (7)", "al b (8)", "bo.c", "bo.py", "x", "x (2)", "x (3)"]
        );
    }
}
