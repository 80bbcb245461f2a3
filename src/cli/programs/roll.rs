//! Everyone whose work is to be run: those on the command line, and those of `--class`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::labels::labels;
use crate::cli::output;
use crate::cli::running::Running;
use crate::program::{Class, HandIn, Site, Student};
use crate::text::{count, visible};

pub struct Roll {
    pub members: Vec<Member>,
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
    pub hand_in: HandIn,
}

impl Member {
    pub fn plain(name: String, given: String, hand_in: HandIn) -> Self {
        Self { name, given, site: Site::Plain, id: None, hand_in }
    }
}

impl Roll {
    /// Says how it read the class, and what it left out.
    pub fn new(paths: &[PathBuf], running: &Running) -> Result<Self> {
        let (mut members, mut ids) = (Vec::new(), Vec::new());
        if let Some(path) = &running.class {
            let class = Class::open(path, running.site)
                .with_context(|| format!("cannot use the class {}", path.display()))?;
            describe(&class).for_each(|sentence| output::note(visible(&sentence)));
            for Student { name, site, id, entry, hand_in } in class.students {
                ids.push(id.clone().unwrap_or(entry.clone()));
                members.push(Member { name, given: entry, site, id, hand_in });
            }
        }
        for ((path, name), hand_in) in paths.iter().zip(labels(paths)).zip(HandIn::all(paths)) {
            members.push(Member::plain(name, path.display().to_string(), hand_in));
        }
        let names = members.iter().map(|member| visible(member.name.trim()).into_owned());
        let names = distinct(names.collect(), &ids);
        members.iter_mut().zip(names).for_each(|(member, name)| member.name = name);
        Ok(Self { members })
    }
}

fn describe(class: &Class) -> impl Iterator<Item = String> {
    let students = count(class.students.len(), "student");
    let naming = match class.site {
        Site::Plain => format!("Read each entry as one student's: {students}."),
        site => format!("Read as {site}'s download: {students}."),
    };
    let strays = class.students.iter().filter(|student| student.site != class.site);
    let lists = [
        (
            "Named otherwise, and so each taken as a student",
            strays.map(|it| it.entry.clone()).collect(),
        ),
        ("Left out, as nobody's work", class.left_out.clone()),
        ("Left out, for a later attempt", class.superseded.clone()),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    [naming].into_iter().chain(lists.map(|(why, names)| format!("{why}: {}.", names.join("; "))))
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
