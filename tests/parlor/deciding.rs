//! `parlor mark`: settling what `check` left undecided.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::harness::{BINARY, Desk, stdout};
use crate::marking::{ASSIGNMENT, RIGHT, assert_rows, check_class, desk, mark, sheet, wrong};
use crate::screen::{CTRL_C, CTRL_D, Terminal};

const RECORD: &str = "marked/.parlor/record.jsonl";

/// A Moodle class whose only rule, `winner`, is worth 2. Each has this verdict, and a number from 1.
pub fn folder(students: &[(&str, Value)]) -> Desk {
    let (desk, digest) = (Desk::new(), "0".repeat(64));
    let rule = json!({"name": "winner", "worth": 2, "is_by_hand": false});
    let part = json!({"name": "nim", "text": "", "game": 1, "rules": [rule], "is_dropped": false});
    let mut entries = vec![json!({"part": [0, part]})];
    for (number, (name, verdict)) in students.iter().enumerate() {
        let id = (number + 1).to_string();
        let student = json!({"name": name, "site": "moodle", "id": id, "is_dropped": false});
        let finding = json!({
            "given": name, "is_filed": false, "game": 1, "method": digest, "version": "0.2.0",
            "command": "parlor check nim nim.py", "state": "checked", "file": "nim.py",
            "is_from_word": false, "verdicts": {"winner": verdict}, "details": digest,
        });
        entries.push(json!({"student": [number, student]}));
        entries.push(json!({"found": {"student": number, "part": 0, "finding": finding}}));
    }
    let header = json!({"format": "parlor-marking", "version": 1});
    desk.write(RECORD, format!("{header}\n{}\n", json!(entries)));
    desk
}

pub fn verdict(grade: &str) -> Value {
    json!({"verdict": grade, "why": "So it was.", "dialogue": []})
}

pub fn doubt(words: &str, dialogue: &[String]) -> Value {
    json!({
        "verdict": "unknown", "why": "The ending is unclear.", "advice": "Try `max-take = 2`.",
        "question": format!("Does «{words}» name the winner?"), "dialogue": dialogue,
    })
}

/// Students `s0`, `s1` and so on, each with a question of their own.
fn doubtful(students: usize) -> Desk {
    let names: Vec<_> = (0..students).map(|number| format!("s{number}")).collect();
    folder(&names.iter().map(|name| (name.as_str(), doubt(name, &[]))).collect::<Vec<_>>())
}

/// A `parlor mark` that is sent one line at a time.
struct Marker(Child, BufReader<ChildStdout>);

impl Marker {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command(BINARY);
        command.args(["mark", "marked"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let shown = BufReader::new(child.stdout.take().unwrap());
        Self(child, shown)
    }

    fn say(&mut self, lines: &str) -> &mut Self {
        writeln!(self.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        assert!((&mut self.1).lines().any(|line| line.unwrap().contains(text)), "no {text}");
        self
    }

    fn status(&mut self) -> Option<i32> {
        self.0.wait().unwrap().code()
    }
}

#[test]
fn answers_give_all_none_or_part_and_reach_the_sheet_and_the_reports() {
    let desk = doubtful(4);
    let run = mark(&desk, "Y\r\n\r\n# A remark.\r\nn “Nobody's named.”\r\n1,5 'Half right'\r\n");
    let run = run.success().stdout(contains("Does «s0» name the winner?"));
    run.stdout(contains("Try `max-take = 2`.").and(contains("(4 left)")))
        .stderr(contains("has 1 question"));
    assert_rows(&desk, &["s0,2,2,0,2,", "s1,0,0,0,2,", "s2,1.5,1.5,0,2,", "s3,?,0,2,2,"]);
    assert!(desk.read("marked/s1.md").contains("The marker gave 0 of 2: Nobody's named."));
    assert!(!desk.read("marked/s3.md").contains("max-take"));
}

#[test]
fn students_with_the_same_words_are_asked_together() {
    let same = |pile: &str| doubt("Ende: 1", &[pile.to_owned()]);
    let unsaid =
        json!({"verdict": "unknown", "why": "It stopped.", "question": "Well?", "dialogue": []});
    let desk = folder(&[
        ("Al", same("20")),
        ("Bo", doubt("Ende: 2", &[])),
        ("Cy", same("31")),
        ("Di", unsaid.clone()),
        ("Ed", unsaid),
    ]);
    mark(&desk, "y\nskip\nn").stdout(contains("2 students: Al and Cy").and(contains("(4 left)")));
    assert_rows(&desk, &["Al,2,", "Bo,?,", "Cy,2,", "Di,0,", "Ed,?,"]);
}

#[test]
fn a_question_fits_one_screen_however_much_was_printed() {
    let dialogue: Vec<_> =
        (0..50).map(|line| format!("{line} {}", "\x1b[2J名".repeat(30))).collect();
    let (name, long) = ("Na me".repeat(60), "word ".repeat(400));
    let desk = folder(&[(&name, doubt(&long, &dialogue))]);
    let shown = stdout(&mark(&desk, "").success());
    let fits = |line: &str| line.chars().count() + line.matches('名').count() < 80;
    assert!(shown.lines().count() <= 22 && shown.lines().all(fits), "{shown}");
    assert!(shown.contains("│ 49") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn set_overrules_and_undo_takes_back() {
    let desk =
        folder(&[("Al Bo", verdict("fail")), ("Cy Bo", verdict("pass")), ("Di", doubt("x", &[]))]);
    mark(
        &desk,
        "set al bo WINNER y \"Near enough\"\nset 2 winner 1\nset Cy winner 0.5\nundo\ny\nundo",
    )
    .success();
    assert_rows(&desk, &["Al Bo,2,", "Cy Bo,1,", "Di,?,"]);
    mark(&desk, "show al\nlist").stdout(contains("Near enough").and(contains("winner: Di")));
    mark(&desk, "set \"Al Bo\" winner ?\ndrop di\nundo").success();
    assert_rows(&desk, &["Al Bo,0,", "Cy Bo,1,", "Di,?,"]);
}

#[test]
fn a_name_is_found_however_its_accents_are_typed() {
    // The first is as macOS names a file.
    let names = ["Zoe\u{308} Ng", "René Li", "Rene Li"];
    let desk = folder(&names.map(|name| (name, verdict("fail"))));
    mark(&desk, "set zoe winner 1\nset 'Rene\u{301}\u{a0}Li' winner 2").success();
    assert_rows(&desk, &["Zoe\u{308} Ng,1,", "René Li,2,", "Rene Li,0,"]);
    mark(&desk, "show rene").code(1).stderr(contains("fits René Li and Rene Li"));
}

#[test]
fn a_refused_line_stops_a_pipe_before_an_answer_can_go_astray() {
    let desk = folder(&[("Al Bo", doubt("x", &[])), ("Cy Bo", doubt("y", &[]))]);
    for (line, problem) in [
        ("3", "worth only 2"),
        ("-1", "Marks are y, n or a number"),
        ("1.005", "at most two decimals"),
        ("y well done", "in quotes"),
        ("y \"well\" done", "all of it in quotes"),
        ("y \"open", "a closing \""),
        ("skpi", "Did you mean `skip`?"),
        ("set bo winner 1", "fits Al Bo and Cy Bo"),
        ("set A winner 1", "no student `A`"),
        ("set al winer 1", "Did you mean `winner`?"),
        ("set al", "Write it as `set STUDENT"),
        ("undo", "nothing to undo"),
        ("play", "only at a terminal"),
    ] {
        mark(&desk, &format!("{line}\ny\n")).code(1).stderr(contains(problem));
        assert_rows(&desk, &["Al Bo,?,", "Cy Bo,?,"]);
    }
}

#[test]
fn a_hand_in_that_was_not_run_is_one_question() {
    let desk = desk();
    desk.write("class/al.py", "print 1");
    desk.write("extra.toml", "game = 'rps'\nmarks.outcomes = 3.5\nmarks.case = 0");
    check_class(&desk);
    desk.run(&["check", "extra.toml", "--class", "class", "--out", "marked"], "");
    mark(&desk, "source\n2.8 'Old Python'")
        .success()
        .stdout(contains("worth 7  (2 left)").and(contains("1  print 1")));
    assert_rows(&desk, &["al,1,0.4,?,1.4,0,2.8,4,11,"]);
    assert_eq!(desk.read("marked/al.md").matches("Old Python").count(), 2, "once in each part");
}

#[test]
fn one_reason_for_every_rule_is_one_question_however_each_is_put() {
    let desk = folder(&[("Al", doubt("x", &[]))]);
    let record = desk.read(RECORD);
    let (header, entries) = record.split_once('\n').unwrap();
    let mut entries: Value = serde_json::from_str(entries).unwrap();
    let again = json!({"name": "again", "worth": 1, "is_by_hand": false});
    entries[0]["part"][1]["rules"].as_array_mut().unwrap().push(again);
    entries[2]["found"]["finding"]["verdicts"]["again"] = doubt("y", &[]);
    desk.write(RECORD, format!("{header}\n{entries}\n"));
    mark(&desk, "y").stdout(contains("worth 3  (1 left)"));
    assert_rows(&desk, &["Al,2,1,3,0,"]);
}

#[test]
fn source_says_where_a_document_is() {
    let desk = desk();
    desk.write("class/al/essay.pdf", "%PDF");
    check_class(&desk);
    mark(&desk, "source").success().stdout(contains("in the download"));
}

#[test]
fn a_decision_stays_until_its_hand_in_or_rule_changes() {
    let desk = desk();
    desk.write("class/al.py", wrong());
    desk.write("class/bo.py", RIGHT);
    check_class(&desk);
    mark(&desk, "3\n4\nset al letters 2 \"Only z\"\nset bo symbols 0").success();
    desk.run(&["check", "week.toml", "--class", "class", "--out", "marked", "--timeout", "9"], "");
    assert_rows(&desk, &["al,2,1,3,", "bo,2.5,0,4,"]);

    desk.write("class/al.py", wrong() + "# Again.");
    desk.write("week.toml", ASSIGNMENT.replace("symbols = 1", "symbols = 2"));
    check_class(&desk);
    assert_rows(&desk, &["al,?,2,?,", "bo,2.5,?,4,"]);
    mark(&desk, "1").stdout(contains("you gave 2 of 2.5: Only z").and(contains("(3 left)")));
    assert_rows(&desk, &["al,1,2,?,", "bo,2.5,?,4,"]);
}

#[test]
fn two_markers_at_once_do_not_undo_each_other() {
    let desk = doubtful(4);
    let (mut first, mut second) = (Marker::start(&desk), Marker::start(&desk));
    first.wait_for("«s0»");
    second.wait_for("«s0»").say("y").wait_for("«s1»");
    assert_eq!(first.say("n").status(), Some(1));
    mark(&desk, "set s0 winner 1\nset s2 winner 0.5").success();
    second.say("n").wait_for("«s3»");
    assert_eq!(second.say("y\nundo\nundo\nundo").status(), Some(1));
    assert_rows(&desk, &["s0,1,", "s1,?,", "s2,0.5,", "s3,?,"]);

    let desk = doubtful(60);
    let mut markers = [0, 1, 2].map(|_| Marker::start(&desk));
    for student in 0..60 {
        markers[student % 3].say(&format!("set s{student} winner 1"));
    }
    assert_eq!(markers.map(|mut marker| marker.status()), [Some(0); 3]);
    assert!(sheet(&desk)[1..].iter().all(|row| row.contains(",1,1,0,2,")));
    assert!(!desk.path("marked/unedited").exists());
}

#[test]
fn a_kill_at_any_moment_loses_no_decision() {
    const ROUNDS: usize = 25;
    let desk = doubtful(ROUNDS * 4);
    let mut dice = 7_u64;
    for round in 0..ROUNDS {
        let mut marker = Marker::start(&desk);
        let lines = (0..4).map(|at| format!("set s{} winner 1", round * 4 + at));
        marker.say(&lines.collect::<Vec<_>>().join("\n")).wait_for(&format!("s{}: 1", round * 4));
        dice = dice * 48_271 % 2_147_483_647;
        std::thread::sleep(Duration::from_micros(dice % 15_000));
        marker.0.kill().unwrap();
        marker.status();
        let confirmed = marker.1.lines().filter(|it| it.as_ref().unwrap().contains(": 1 of 2"));
        let confirmed = round * 4..=round * 4 + confirmed.count();
        mark(&desk, "").success().stderr(contains("edits").not());
        for student in confirmed {
            assert!(sheet(&desk)[1 + student].contains(",1,1,0,2,"), "s{student}");
            assert!(desk.read(format!("marked/s{student}.html")).contains("gave 1 of 2"));
        }
    }
}

#[test]
fn half_a_line_is_dropped_and_other_damage_is_named() {
    let desk = doubtful(2);
    mark(&desk, "y").success();
    let record = desk.read(RECORD);
    desk.write(RECORD, format!("{record}[{{\"decided\":[{{\"stu"));
    mark(&desk, "n").success();
    assert_rows(&desk, &["s0,2,", "s1,0,"]);
    for (damaged, problem) in [
        (record.replacen("[{", "[[", 1), "line 2: it is damaged"),
        (record.replacen(&"0".repeat(64), "../../x", 1), "64 hexadecimal digits"),
        (record.replacen("\"student\":0", "\"student\":9", 1), "a student who is not there"),
        (record.replacen("\"version\":1", "\"version\":2", 1), "needs a newer parlor"),
    ] {
        desk.write(RECORD, &damaged);
        mark(&desk, "y").code(2).stderr(contains(problem));
        assert_eq!(desk.read(RECORD), damaged);
    }
}

#[test]
fn at_a_terminal_names_complete_and_the_program_can_be_played() {
    let desk = desk();
    desk.write("class/Zoë Ng.py", format!("print('\\x1b]0;title\\x07Hello')\n{RIGHT}"));
    check_class(&desk);
    let mut terminal = Terminal::spawn(&desk, "exec env NO_COLOR=1 parlor mark marked");
    terminal.wait_for(" [y, n or 0-4]> ");
    let shown = terminal.press("play\r").wait_for("Text: ");
    assert!(shown.contains("Hello") && !shown.contains("\x1b]0"), "{shown}");
    terminal.press("hal\r").wait_past("Secret: ibm");
    terminal.press("play\r").wait_for("Text: ");
    terminal.press(CTRL_C).wait_past("you ended it");
    terminal.press("9\r").wait_past("worth only 4");
    terminal.press("se\tng\tst\t3\r").wait_past("Nothing is undecided");
    assert!(sheet(&desk)[1].contains(",2.5,1,3,6.5,"), "the sheet is written at once");
    terminal.leave(CTRL_D);
}

#[test]
fn where_there_are_several_programs_each_is_played() {
    let desk = desk();
    desk.write("class/al/draft.py", wrong());
    desk.write("class/al/final.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    check_class(&desk);
    let mut terminal = Terminal::spawn(&desk, "exec env NO_COLOR=1 parlor mark marked");
    terminal.wait_for(" [y, n or 0-3.5]> ");
    assert!(terminal.press("play\r").wait_for("Text: ").contains("draft.py (1 of 2)"));
    let shown = terminal.press("z\r").wait_for("Text: ");
    assert!(shown.contains("Secret: ~") && shown.contains("final.py"), "{shown}");
    terminal.press("z\r").wait_past("Secret: a");
    terminal.leave(CTRL_D);
}
