//! The marks, filled into a course site's own export, and the reports packed for Moodle.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};

use anyhow::{Result, bail, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::export::{Export, MOODLE, number};
use super::folder::Folder;
use super::record::{Record, file_stem};
use super::standing::{Standing, Totals};

/// What came of filling in an export. The lists are of names.
#[derive(Default)]
pub struct Gradebook {
    /// The students whose marks were filled in.
    pub filled: BTreeSet<usize>,
    /// What the marks were out of, and what they are out of now.
    pub scaled: Option<(f64, f64)>,
    pub undecided: Vec<String>,
    /// Their grade is not a number, such as Canvas's `EX`.
    pub excused: Vec<String>,
    /// They had another grade.
    pub replaced: Vec<String>,
    pub only_in_export: Vec<String>,
    pub only_in_folder: Vec<String>,
}

impl Gradebook {
    /// Writes gradebook.csv, and for Moodle feedback.zip.
    pub fn write(folder: &mut Folder, mut export: Export, may_scale: bool) -> Result<Self> {
        let gradebook = Self::fill(folder.record(), &mut export, may_scale)?;
        folder.publish_file("gradebook.csv", &export.to_csv()?)?;
        if export.site == MOODLE {
            // This brings to light any report whose edits the feedback will lack.
            gradebook.filled.iter().try_for_each(|&student| folder.publish_reports(student))?;
            folder.publish_file("feedback.zip", &feedback(folder, &gradebook.filled)?)?;
        }
        Ok(gradebook)
    }

    fn fill(record: &Record, export: &mut Export, may_scale: bool) -> Result<Self> {
        let mut gradebook = Self::default();
        // Another site's numbers could match by chance.
        let of_site =
            record.students().filter(|it| it.1.site.as_ref().is_none_or(|it| it == export.site));
        let by_id: BTreeMap<_, _> =
            of_site.filter_map(|(number, student)| Some((student.id.as_ref()?, number))).collect();
        let mut matched = BTreeSet::new();
        let (out_of, maximum) = (record.out_of().to_f64(), export.maximum);
        for at in 0..export.lines.len() {
            let line = &export.lines[at];
            let Some(&student) = by_id.get(&line.id) else {
                gradebook.only_in_export.push(format!("{} ({})", line.name, line.id));
                continue;
            };
            matched.insert(student);
            let name = record.rows()[student].student.name.clone();
            let totals = Totals::of(&record.standings(student));
            let grade = (totals.total.to_f64() / out_of * maximum * 100.0).round() / 100.0;
            let old = number(&line.grade);
            if !totals.is_final() {
                gradebook.undecided.push(name);
            } else if old.is_none() && line.grade.contains(char::is_alphanumeric) {
                gradebook.excused.push(format!("{name} ({})", line.grade));
            } else {
                if old.is_some_and(|old| old != grade) {
                    gradebook.replaced.push(format!("{name} ({}, now {grade})", line.grade));
                }
                export.set_grade(at, grade);
                gradebook.filled.insert(student);
            }
        }
        ensure!(
            !matched.is_empty(),
            "none of its numbers is that of a student in the folder; it has to come from the same \
             site and assignment as the download"
        );
        ensure!(out_of > 0.0, "the folder's rules are worth no marks");
        if out_of != maximum {
            if !may_scale {
                // Scaling would share out the marks that the assignment leaves to the marker.
                let standings = matched.first().map_or(Vec::new(), |&it| record.standings(it));
                let left = standings.iter().find_map(Standing::left_to_marker);
                let left = left.map(|it| format!(". {it} A [by-hand] table adds such marks"));
                bail!(
                    "its grades are out of {maximum}, and the folder's marks are out of {out_of}; \
                     make them the same, or give --scale to convert the marks{}",
                    left.unwrap_or_default()
                );
            }
            gradebook.scaled = Some((out_of, maximum));
        }
        let unmatched = record.students().filter(|(number, _)| !matched.contains(number));
        gradebook.only_in_folder = unmatched.map(|(_, student)| student.name.clone()).collect();
        Ok(gradebook)
    }
}

/// Moodle splits a folder's name at its underscores, and takes the second piece for the number.
fn feedback(folder: &Folder, students: &BTreeSet<usize>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &number in students {
        let student = &folder.record().rows()[number].student;
        let id = student.id.as_deref().unwrap_or_default();
        let name = file_stem(student.name.trim_end_matches(&format!(" ({id})"))).replace('_', " ");
        let path = format!("{name}_{id}_assignsubmission_file/parlor-report.html");
        zip.start_file(path, SimpleFileOptions::default())?;
        let [_, html] = folder.reports(number);
        zip.write_all(html.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
