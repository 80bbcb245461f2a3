//! `parlor mark --gradebook`: the marks on their way back to the course site.

use std::io::Read;

use assert_cmd::assert::Assert;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;

use crate::deciding::{doubt, folder, verdict};
use crate::harness::{Desk, utf16};
use crate::marking::{ASSIGNMENT, RIGHT, check_class, check_into_folder, desk, mark};

/// `{1}` and `{2}` are the grades of students 1 and 2.
const MOODLE: &str = "\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\r
Participant 2,Zoë Ng,z@example.org,Submitted,{2},2.00,Yes,\"Monday, 2 March 2026, 9:00 AM\",-,\"Two\nlines; \"\"quoted\"\"\"\r
Participant 1,Al_Bo,a@example.org,Submitted,{1},2.00,Yes,-,-,=1+1\r
Participant 3,Cy,c@example.org,Submitted,,2.00,Yes,-,-,\r
Participant 12,Ed,e@example.org,No submission,,2.00,Yes,-,-,\r
";

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Nim (71),Current Score\r
,,,,,Manual Posting,,\r
    Points Possible,,,,,10.00,2.00,(read only)\r
\"Ng, Zoë\",2,007,zng,A,9.00,{2},90.00\r
\"Bo, Al\",1,2,abo,A,,{1},\r
";

/// Student 1 has 1.5 of 2, student 2 has 2, student 3 is undecided, and 4 is in no gradebook.
fn class(site: &str) -> Desk {
    let desk = folder(&[
        ("Al_Bo", verdict("fail")),
        ("Zoë Ng", verdict("pass")),
        ("Cy", doubt("x", &[])),
        ("Di", verdict("pass")),
    ]);
    let record = "marked/.parlor/record.jsonl";
    desk.write(record, desk.read(record).replace("moodle", site));
    mark(&desk, "set 1 winner 1.5").success();
    desk
}

fn with(export: &str, first: &str, second: &str) -> String {
    export.replace("{1}", first).replace("{2}", second)
}

fn fill(desk: &Desk, export: impl AsRef<[u8]>, options: &[&str]) -> Assert {
    desk.write("Grades.csv", export);
    desk.run(&[&["mark", "marked", "--gradebook", "Grades.csv"], options].concat(), "")
}

#[test]
fn moodles_worksheet_is_filled_in_and_the_reports_are_packed() {
    let desk = class("moodle");
    fill(&desk, with(MOODLE, "", "1.00"), &[]).code(1).stdout(
        "Filled in the marks of 2 students.\n\
         Replaced the grade of Zoë Ng (1.00, now 2).\n\
         Left out, as some marks are undecided: Cy.\n\
         In the folder, but not in the gradebook: Di.\n\
         In the gradebook, but not in the folder: Ed (12).\n",
    );
    assert_eq!(desk.read("marked/gradebook.csv"), with(MOODLE, "1.5", "2"));

    let zip = std::fs::File::open(desk.path("marked/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    assert_eq!(zip.len(), 2);
    for (entry, report) in [("Al Bo_1", "Al_Bo"), ("Zoë Ng_2", "Zoë Ng")] {
        let (name, mut html) =
            (format!("{entry}_assignsubmission_file/parlor-report.html"), String::new());
        zip.by_name(&name).unwrap().read_to_string(&mut html).unwrap();
        assert_eq!(html, desk.read(format!("marked/{report}.html")));
    }

    mark(&desk, "y\ndrop Di").success().stderr(contains("--gradebook"));
    desk.write("marked/Cy.html", "Well done.");
    fill(&desk, with(MOODLE, "", ""), &[])
        .success()
        .stdout(contains("3 students"))
        .stderr(contains("edits to Cy.html"));
}

#[test]
fn a_worksheet_in_german_that_has_been_through_excel_keeps_its_form() {
    let german = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert\r\n\
                  Teilnehmer/in1;Al Bo;Abgegeben;{1};2,00;-\r\n;;;;;\r\n\
                  Teilnehmer/in2;Zoë Ng;Abgegeben;{2};2,00;-\r\n";
    let (desk, blank, filled) = (class("moodle"), with(german, "", ""), with(german, "1,5", "2"));
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let marked = |text: &str| format!("\u{feff}{text}").into_bytes();
    for (export, expected) in [
        (marked(&blank), marked(&filled)),
        (latin(&blank), latin(&filled)),
        (utf16(&blank.replace(';', "\t"), u16::to_le_bytes), marked(&filled.replace(';', "\t"))),
    ] {
        fill(&desk, export, &[]).stdout(contains("2 students"));
        assert_eq!(std::fs::read(desk.path("marked/gradebook.csv")).unwrap(), expected);
    }
}

#[test]
fn canvass_gradebook_is_matched_on_its_id_in_the_column_that_is_named() {
    let (desk, blank) = (class("canvas"), with(CANVAS, "", "EX"));
    fill(&desk, &blank, &[]).code(2).stderr(contains("`Essay (70)` or `Nim (71)`"));
    fill(&desk, &blank, &["--column", "Current Score"]).code(2);
    for column in ["nim", "Nim (71)"] {
        fill(&desk, &blank, &["--column", column]).stdout(contains("has them: Zoë Ng (EX)"));
        assert_eq!(desk.read("marked/gradebook.csv"), with(CANVAS, "1.5", "EX"));
    }
    fill(&desk, blank.replace(",1,2,", ",1.0,2,"), &["--column", "nim"])
        .stdout(contains("marks of 1 student"));
    assert!(!desk.path("marked/feedback.zip").exists());
}

#[test]
fn marks_are_scaled_only_on_request() {
    let (desk, out_of_25) = (class("moodle"), MOODLE.replace("2.00", "25"));
    fill(&desk, with(&out_of_25, "", ""), &[])
        .code(2)
        .stderr(contains("out of 25").and(contains("--scale")));
    assert!(!desk.path("marked/gradebook.csv").exists());
    fill(&desk, with(&out_of_25, "", ""), &["--scale"])
        .stdout(contains("out of 2 were scaled to 25"));
    assert_eq!(desk.read("marked/gradebook.csv"), with(&out_of_25, "18.75", "25"));
}

#[test]
fn marks_that_are_left_to_the_marker_are_not_scaled_away_unawares() {
    let desk = desk();
    desk.write("week.toml", ASSIGNMENT.replace("Style = 4", ""));
    desk.write("class/Al_1_assignsubmission_file/a.py", RIGHT);
    check_class(&desk);
    let refusal = |desk| fill(desk, with(MOODLE, "", ""), &[]).code(2);
    refusal(&desk).stderr(contains("the essay. A [by-hand] table"));
    desk.write("week.toml", ASSIGNMENT.replace("Style", "essay"));
    check_class(&desk);
    refusal(&desk).stderr(contains("[by-hand]").not());
}

#[test]
fn a_late_student_with_no_number_is_told_of_and_can_be_given_one() {
    let desk = desk();
    desk.write("week.toml", "game = 'encrypt'\nsymbols = 'kept'\nmarks.letters = 2");
    desk.write("class/Al_1_assignsubmission_file/a.py", RIGHT);
    desk.write("late.py", RIGHT);
    check_class(&desk);
    let file = |name| check_into_folder(&desk, &["week.toml", "late.py", "--student", name]);
    file("Zoe\u{308} Ng").stderr(contains("(NUMBER)"));
    fill(&desk, with(MOODLE, "", ""), &[]).code(1).stdout(contains("(NUMBER)"));
    file("Zoë Ng (2)").stderr(contains("is new").not());
    fill(&desk, with(MOODLE, "", ""), &[]).success().stdout(contains("2 students"));
}

#[test]
fn a_grade_is_replaced_only_if_it_can_be_read() {
    let desk = class("moodle");
    fill(&desk, with(MOODLE, "1.0E+00", "１"), &[]).stdout(contains("Al_Bo (1.0E+00, now 1.5)"));
    assert_eq!(desk.read("marked/gradebook.csv"), with(MOODLE, "1.5", "１"));
}

#[test]
fn the_wrong_file_is_refused_with_the_cause() {
    let (desk, blank) = (class("moodle"), with(MOODLE, "", ""));
    for (export, problem) in [
        (String::new(), "neither Moodle's"),
        ("First name,Surname,ID number,Grade\nAl,Bo,1,\n".to_owned(), "neither Moodle's"),
        ("PK\x03\x04".to_owned(), "save it as CSV"),
        (blank.replace("Participant ", "Participant 9"), "none of its numbers"),
        (with(CANVAS, "", "").replace("Essay (70)", "Notes"), "none of its numbers"),
        (blank.replace("2.00", "Fail"), "maximum of `Grade` is `Fail`"),
        (blank.replace("Al_Bo", "Bo, Al"), "more cells than"),
    ] {
        fill(&desk, export, &[]).code(2).stderr(contains(problem));
        assert!(!desk.path("marked/gradebook.csv").exists());
    }
}
