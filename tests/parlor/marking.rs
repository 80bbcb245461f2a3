//! From a class's download to a marking folder, and adding to that folder.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use assert_cmd::assert::Assert;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::checking::check;
use crate::confinement::eventually;
use crate::hand_ins::{PAPER, zipped};
use crate::harness::{BINARY, Desk, files_in, json_lines, project, stdout};

pub const ASSIGNMENT: &str = "game = 'encrypt'\nsymbols = 'kept'\nleft-to-marker = 'the essay'\n\
                              [marks]\nletters = 2.5\nsymbols = 1\n[by-hand]\nStyle = 4\n";
pub const RIGHT: &str = "text = input('Text: ')\nabc = 'abcdefghijklmnopqrstuvwxyzaABCDEFGHIJKLMNOPQRSTUVWXYZA'\n\
                         print('Secret:', ''.join(abc[abc.find(c) + 1] if c in abc else c for c in text))\n";

pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("week.toml", ASSIGNMENT);
    desk
}

/// It breaks `letters`.
pub fn wrong() -> String {
    RIGHT.replace("za", "z~")
}

/// The rows of marks.csv, with its heading.
pub fn sheet(desk: &Desk) -> Vec<String> {
    let text = desk.read("marked/marks.csv");
    text.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").map(str::to_owned).collect()
}

/// Checks how each student's row starts.
#[track_caller]
pub fn assert_rows(desk: &Desk, starts: &[&str]) {
    let rows = &sheet(desk)[1..];
    let is_right = rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(is_right && rows.len() == starts.len(), "{rows:#?}");
}

pub fn check_into_folder(desk: &Desk, arguments: &[&str]) -> Assert {
    desk.run(&[&["check", "--out", "marked"], arguments].concat(), "")
}

pub fn check_class(desk: &Desk) -> Assert {
    check_into_folder(desk, &["week.toml", "--class", "class"])
}

pub fn mark(desk: &Desk, lines: &str) -> Assert {
    desk.run(&["mark", "marked"], lines)
}

#[test]
fn every_student_of_a_moodle_download_gets_a_row_and_a_report() {
    let (desk, wrong) = (desk(), wrong());
    let own_zip = zipped(&[("lab/cipher.py", RIGHT.as_bytes())]);
    let files: [(&str, &[u8]); 7] = [
        ("Lab/Zoë Ng_11_assignsubmission_file/lab.zip", &own_zip),
        ("Lab/Zoë Ng_11_assignsubmission_onlinetext/text.html", b"Hello"),
        ("Lab/Al Bo_12_assignsubmission_file_/a.py", wrong.as_bytes()),
        ("Lab/Al Bo_13_assignsubmission_file_/report.pdf", b"%PDF"),
        ("Lab/=1+1_14_assignsubmission_file/a.c", b"int main() { return 0 }"),
        ("Lab/Cy_15_assignsubmission_file/old.py", b"print 1"),
        ("__MACOSX/Lab/._x", b""),
    ];
    desk.write("download.zip", zipped(&files));
    let run = check_into_folder(&desk, &["week.toml", "--class", "download.zip"]).code(1);
    let shown = stdout(&run.stderr(contains("Wrote marks.csv and 5 reports in marked.")));
    assert!(shown.lines().all(|line| line.chars().count() < 80), "{shown}");
    assert!(shown.ends_with("Most often broken: letters (1).\n"), "{shown}");

    assert_eq!(
        sheet(&desk)[0],
        "student,letters,symbols,style,total,undecided,out_of,note,id,file"
    );
    assert_rows(
        &desk,
        &[
            "'=1+1,?,?,?,0,7.5,7.5,",
            "Al Bo (12),0,1,?,1,4,7.5,Undecided: style.,12,a.py",
            "Al Bo (13),?,?,?,0,7.5,7.5,\"It was not run: it holds no program",
            "Cy,?,?,?,0,7.5,7.5,\"It was not run: it is written in Python 2",
            "Zoë Ng,2.5,1,?,3.5,4,7.5,Undecided: style.,11,",
        ],
    );
    // The record, the sheet, and two forms of each report.
    assert_eq!(files_in(&desk.path("marked")).len(), 12);
    let report = desk.read("marked/Al Bo (12).md");
    assert!(!report.contains("Zoë") && !report.contains("Lab"), "{report}");
}

#[test]
fn a_tournament_takes_a_class_too() {
    let desk = Desk::new();
    desk.write("class/Al_1_assignsubmission_file/a.py", PAPER);
    desk.write("class/Bo_2_assignsubmission_file/a.py", PAPER.replace("'p'", "'s'"));
    let run = desk.run(&["--json", "tournament", "rps", "--rounds", "5", "--class", "class"], "");
    let scores: Value =
        json_lines(&run).iter().map(|it| json!([it["entry"], it["score"]])).collect();
    assert_eq!(scores, json!([["Bo", 5.0], ["Al", -5.0]]));
}

#[test]
fn json_has_the_number_the_file_and_the_marks_by_hand() {
    let desk = desk();
    desk.write("class/Al_7_assignsubmission_file/a.py", RIGHT);
    desk.write("class/Bo_8_assignsubmission_file/notes.txt", "Sorry.");
    let arguments = ["week.toml", "--class", "class", "--out", "marked"];
    let lines = check(&desk, &arguments, 1);
    let fields = ["id", "file", "state", "total", "undecided", "out_of"];
    let shown: Value = lines.iter().map(|line| json!(fields.map(|it| &line[it]))).collect();
    assert_eq!(
        shown,
        json!([["7", "a.py", "checked", 3.5, 4, 7.5], ["8", null, "no-program", 0, 7.5, 7.5]])
    );
    let style = json!([{"rule": "style", "cases": [], "worth": 4, "earned": null}]);
    assert_eq!(lines[0]["by_hand"], style);
    assert!(lines[0]["rules"][0]["cases"][0]["typed"].is_string());
    assert!(lines[1]["rules"][0]["question"].is_string());
    assert_eq!(check(&desk, &arguments, 1), lines, "from the record");
}

#[test]
fn a_mark_by_hand_needs_a_name_of_its_own_and_a_number() {
    let desk = desk();
    for (line, problem) in [
        ("letters = 1", "line 9: `letters` is given twice"),
        ("STYLE = 1", "is given twice"),
        ("'a.b' = 1", "line 9: name a mark with letters"),
        ("essay = 'lots'", "line 9: a mark is a number"),
    ] {
        desk.write("bad.toml", format!("{ASSIGNMENT}{line}"));
        desk.run(&["check", "bad.toml", "--print"], "").code(2).stderr(contains(problem));
    }
}

#[test]
fn a_folder_with_no_record_is_refused_and_a_class_has_a_limit() {
    let desk = desk();
    desk.write("class/al.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    for file in ["marked/bo.md", "marked/marks.csv"] {
        desk.write(file, "edited");
        check_class(&desk).code(2).stdout("").stderr(contains(format!("{file} is already there")));
        mark(&desk, "").code(2).stderr(contains("has no record"));
        assert_eq!(files_in(&desk.path("marked")), [desk.path(file)]);
        fs::remove_file(desk.path(file)).unwrap();
    }
    (0..1999).for_each(|number| desk.write(&format!("class/{number}.py"), ""));
    check_class(&desk).code(2).stderr(contains("more than 2,000 students"));
}

#[test]
fn the_same_assignment_again_checks_only_what_is_new_or_changed() {
    let desk = desk();
    desk.write("class/Al_1_assignsubmission_file/a.py", RIGHT);
    desk.write("class/Bo_2_assignsubmission_file/a.py", wrong());
    check_class(&desk);
    check_class(&desk).stderr(contains("2 unchanged").and(contains("Wrote").not()));

    desk.write("class/Bo_2_assignsubmission_file/a.py", RIGHT);
    desk.write("class/Al_3_assignsubmission_file/a.py", wrong());
    check_class(&desk).stderr(contains("1 unchanged").and(contains("replaced that of Bo.")));
    assert_rows(&desk, &["Al,2.5,1,?", "Bo,2.5,1,?", "Al (3),0,1,?"]);

    // What a rule is worth changes no verdict. An option may.
    desk.write("week.toml", ASSIGNMENT.replace("2.5", "3"));
    check_class(&desk).stderr(contains("3 unchanged").and(contains("for every student")));
    assert_rows(&desk, &["Al,3,1,?", "Bo,3,1,?", "Al (3),0,1,?"]);
    check_into_folder(&desk, &["week.toml", "--class", "class", "--answer", "pin=1"])
        .stderr(contains("unchanged").not());
}

#[test]
fn another_assignment_is_another_part_and_can_be_dropped() {
    let desk = desk();
    desk.write("extra.toml", "game = 'encrypt'\nsymbols = 'kept'\nmarks.letters = 2");
    desk.write("class/al.py", RIGHT);
    desk.write("class/bo.py", wrong());
    check_class(&desk);
    fs::remove_file(desk.path("class/bo.py")).unwrap();
    check_into_folder(&desk, &["extra.toml", "--class", "class"]).success();
    assert_eq!(
        sheet(&desk)[0],
        "student,week.letters,week.symbols,week.style,extra.letters,total,undecided,out_of,note,id,\
         week.file,extra.file"
    );
    assert_rows(&desk, &["al,2.5,1,?,2,5.5,4,9.5,", "bo,0,1,?,?,1,6,9.5,"]);
    let report = desk.read("marked/al.md");
    assert!(report.contains("Marks: 5.5 of 9.5") && report.contains("## Assignment: extra"));

    mark(&desk, "set al letters 1").code(1).stderr(contains("`week.letters`"));
    mark(&desk, "set al week.letters 1\ndrop extra\ndrop bo").success();
    assert_rows(&desk, &["al,1,1,?,2,4,7.5,"]);
    assert!(!desk.path("marked/bo.md").exists() && !desk.read("marked/al.md").contains("extra"));
}

#[test]
fn a_late_or_mended_program_stays_until_the_download_has_newer_work() {
    let desk = desk();
    desk.write("class/Al Bo_1_assignsubmission_file/a.py", "print 1");
    desk.write("mended.py", RIGHT);
    check_class(&desk);
    mark(&desk, "n").success();
    let file = |name| check_into_folder(&desk, &["week.toml", "mended.py", "--student", name]);
    file("Al").code(2).stderr(contains("could mean Al Bo"));
    file("al bo").success();
    file("Cy (9)").success().stderr(contains("Cy is new"));
    let rows = [
        "Al Bo,2.5,1,?,3.5,4,7.5,Undecided: style.,1,mended.py",
        "Cy,2.5,1,?,3.5,4,7.5,Undecided: style.,9,",
    ];
    desk.write("old/week.toml", ASSIGNMENT.replace("Style = 4", ""));
    check_into_folder(&desk, &["old/week.toml", "mended.py", "--student", "Cy"])
        .code(2)
        .stderr(contains("another version of week"));
    assert_rows(&desk, &rows);
    fs::remove_file(desk.path("mended.py")).unwrap();
    file("Al Bo").code(2).stderr(contains("there is no file mended.py"));
    check_class(&desk).success();
    assert_rows(&desk, &rows);

    // For another game, the folder's copy is checked again. Cy is in no download, and has to wait.
    desk.write("week.toml", format!("shift = 2\n{ASSIGNMENT}"));
    check_class(&desk);
    assert_rows(&desk, &["Al Bo,0,", "Cy,?,?,?,"]);
    desk.write("week.toml", ASSIGNMENT);
    desk.write("class/Al Bo_1_assignsubmission_file/a.py", wrong());
    check_class(&desk).stderr(contains("replaced that of Al Bo"));
    assert!(sheet(&desk)[1].ends_with(",1,a.py"));
}

#[test]
fn the_choice_between_a_draft_and_a_final_is_remembered() {
    let desk = desk();
    desk.write("class/al/draft.py", wrong());
    desk.write("class/al/final.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    let with = |it, value| check_into_folder(&desk, &["week.toml", "--class", "class", it, value]);
    with("--main", "final.py");
    check_class(&desk).stderr(contains("2 unchanged"));
    with("--main", "draft.py").stderr(contains("1 unchanged"));
    assert_rows(&desk, &["al,0,1,", "bo,"]);
    with("--timeout", "9").stderr(contains("unchanged").not());
    assert_rows(&desk, &["al,0,1,", "bo,"]);
    desk.write("class/al/final.py", format!("{RIGHT}# Tidied."));
    check_class(&desk);
    assert_rows(&desk, &["al,?,?,", "bo,"]);
}

#[test]
fn two_paths_with_one_name_are_two_students_and_the_folder_is_none() {
    let desk = desk();
    desk.write("al/a.py", RIGHT);
    desk.write("bo/a.py", wrong());
    for path in ["al/a.py", "bo/a.py", "./bo/a.py", "al/a.py"] {
        check_into_folder(&desk, &["week.toml", path]);
    }
    assert_rows(&desk, &["a.py,2.5,", "a.py (2),0,"]);

    desk.write("al/b.py", RIGHT);
    let inside = || check(&desk, &["week.toml", "--class", "al", "--out", "al/marked"], 0).len();
    assert_eq!([inside(), inside()], [2, 2]);
}

#[test]
fn an_edited_file_is_kept_and_a_deleted_one_comes_back() {
    let desk = desk();
    desk.write("class/al.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    check_class(&desk);
    desk.write("marked/marks.csv", "mine");
    desk.write("marked/al.md", "");
    fs::remove_file(desk.path("marked/bo.html")).unwrap();
    mark(&desk, "3").success().stderr(contains("Kept your edits to al.md and marks.csv"));
    assert_eq!([desk.read("marked/marks.csv"), desk.read("marked/al.md")], ["mine", ""]);
    assert!(desk.read("marked/unedited/marks.csv").contains("al,2.5,1,3,6.5,"));
    assert!(desk.read("marked/al.html").contains("6.5 of 7.5"));
    assert!(desk.path("marked/bo.html").exists());

    fs::remove_file(desk.path("marked/marks.csv")).unwrap();
    mark(&desk, "").success();
    assert_rows(&desk, &["al,2.5,1,3,", "bo,2.5,1,?,"]);
    assert_eq!(files_in(&desk.path("marked/unedited")), [desk.path("marked/unedited/al.md")]);
}

#[test]
fn after_ctrl_c_the_finished_results_are_still_there() {
    let desk = desk();
    desk.write("class/al.py", RIGHT);
    desk.write("class/bo.py", "while True: pass");
    let arguments =
        ["check", "week.toml", "--timeout", "999", "--class", "class", "--out", "marked"];
    let mut command = desk.interruptible();
    let parlor =
        command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| desk.path("marked/al.md").exists().then_some(()));
    kill_process(Pid::from_child(&parlor), Signal::INT).unwrap();
    let shown = String::from_utf8(parlor.wait_with_output().unwrap().stdout).unwrap();
    assert!(shown.contains("3.5+4?") && shown.contains("not checked"), "{shown}");
    assert_rows(&desk, &["al,2.5,1,?,3.5,", "bo,?,?,?,0,7.5,"]);
}

#[test]
fn a_check_that_is_killed_again_and_again_carries_on() {
    let desk = desk();
    for student in 0..12 {
        desk.write(&format!("class/s{student:02}.py"), format!("{RIGHT}# {student}"));
    }
    // A killed parlor cannot remove its scratch folders.
    fs::create_dir(desk.path("scratch")).unwrap();
    let reports = || files_in(&desk.path("marked")).len().saturating_sub(1) / 2;
    for round in 0..4 {
        let mut command = desk.command(BINARY);
        command.args(["check", "week.toml", "--class", "class", "--out", "marked"]);
        command.env("TMPDIR", desk.path("scratch")).stdout(Stdio::null()).stderr(Stdio::null());
        let mut parlor = command.spawn().unwrap();
        eventually(|| (reports() > round).then_some(()));
        std::thread::sleep(Duration::from_micros(round as u64 * 700));
        parlor.kill().unwrap();
        parlor.wait().unwrap();
    }
    let finished = reports();
    let run = check_class(&desk).success().stderr(contains("edits").not());
    let said = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert!((finished..=12).any(|kept| said.contains(&format!("of {kept} unchanged"))), "{said}");
    assert_eq!(sheet(&desk).iter().filter(|row| row.contains(",2.5,1,?,")).count(), 12);
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error_and_no_reports_are_claimed() {
    let desk = desk();
    desk.write("class/al.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    check_class(&desk);
    mark(&desk, "1").success();
    let before = desk.read("marked/.parlor/record.jsonl");
    let cramped = |command| desk.sh(&format!("trap '' XFSZ; ulimit -f 2; {command}"));
    cramped("echo 2 | parlor mark marked").code(2).stderr(contains("cannot add to"));
    desk.write("class/bo.py", wrong());
    cramped("parlor check week.toml --class class --out marked")
        .code(2)
        .stderr(contains("cannot").and(contains("Wrote").not()));
    assert_eq!(desk.read("marked/.parlor/record.jsonl"), before);
}

#[test]
fn the_folder_of_the_first_release_with_a_record_opens_whole() {
    let desk = Desk::new();
    let sample = fs::File::open(project("tests/released/marking-version-1.zip")).unwrap();
    zip::ZipArchive::new(sample).unwrap().extract(desk.path("marked")).unwrap();
    fs::remove_file(desk.path("marked/marks.csv")).unwrap();
    fs::remove_file(desk.path("marked/Bo.md")).unwrap();
    mark(&desk, "source Al").success().stdout(contains("Mended by the marker"));
    assert_rows(
        &desk,
        &["Al,2.5,1,?,2,5.5,4,9.5,", "Bo,1.5,1,3,0,5.5,0,9.5,,2,b.py,b.py", "Cy,0,0,?,0,0,4,9.5,"],
    );
    let report = desk.read("marked/Bo.md");
    assert!(report.contains("Only z is wrong.") && report.contains("«lazydog»"), "{report}");
    mark(&desk, "4").success().stdout(contains("you gave 2 of 4")).stderr(contains("edits").not());
}
