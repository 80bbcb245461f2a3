//! `parlor replay`

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::harness::{Desk, files_in, json_lines, said, utf16};

const SCRIPT: &str = "rps r p\nnew nim --stones 3 --humans 1 --player a\nhint\ntake 9\n";

/// A desk with `t.json`, recorded and then changed by `edit`.
fn edited(edit: impl FnOnce(&mut Value)) -> Desk {
    let desk = Desk::new();
    let mut transcript = desk.record("good.json", SCRIPT);
    edit(&mut transcript);
    desk.write("t.json", transcript.to_string());
    desk
}

#[test]
fn a_changed_transcript_fails_with_the_file_the_step_and_a_diff() {
    let desk =
        edited(|transcript| transcript["steps"][0]["output"][1] = "Rock \x1b[2J wins".into());
    let report = contains("t.json, step 1: rps r p")
        .and(contains("- output: Rock \\x1b[2J wins"))
        .and(contains("+ output: Paper covers rock"));
    desk.run(&["replay", "t.json"], "").code(1).stdout(report.and(contains("\x1b").not()));
}

#[test]
fn lines_that_look_the_same_show_how_they_differ() {
    let line = "Player 1 plays rock, Player 2 plays paper.";
    for (stored, shown) in [
        (format!("{line} "), "plays paper. \""),
        (line.replacen(' ', "\u{a0}", 1), r#"- output: "Player\xc2\xa01 plays"#),
    ] {
        let desk = edited(|transcript| transcript["steps"][0]["output"][0] = stored.into());
        let report = contains(shown).and(contains(format!("+ output: \"{line}\"")));
        desk.run(&["replay", "t.json"], "").code(1).stdout(report);
    }
    let desk = Desk::new();
    desk.record("t.json", &format!("encrypt rot13 {}b", "a".repeat(900)));
    desk.write("t.json", desk.read("t.json").replace("nno", "nnq"));
    desk.run(&["replay", "t.json"], "").stdout(contains("nnq").and(contains("nno")));
}

#[test]
fn blessing_keeps_crlf() {
    let desk = Desk::new();
    desk.record("t.json", SCRIPT);
    let with_crlf = desk.read("t.json").replace('\n', "\r\n");
    desk.write("t.json", with_crlf.replace("covers", "wraps"));
    desk.run(&["replay", "--bless", "t.json"], "").success();
    assert_eq!(desk.read("t.json"), with_crlf);
}

#[test]
fn json_gives_a_line_for_each_file_with_the_first_step_that_differs() {
    let desk = edited(|transcript| {
        transcript["steps"][1]["output"][0] = "Chess".into();
        transcript["steps"][3]["error"][0] = "No.".into();
    });
    let lines = json_lines(&desk.run(&["--json", "replay", "good.json", "t.json"], "").code(1));
    let same = json!({
        "file": "good.json", "result": "same", "steps": 4, "differing": 0, "now_accepted": 0,
        "first_difference": null, "error": null,
    });
    assert_eq!((lines.len(), &lines[0]), (2, &same));
    assert_eq!((&lines[1]["result"], &lines[1]["differing"]), (&json!("different"), &json!(2)));
    let first = &lines[1]["first_difference"];
    assert_eq!((&first["step"], &first["input"]), (&json!(2), &json!(SCRIPT.lines().nth(1))));
    assert!(said(&first["diff"]).contains("- output: Chess + output: Nim"));

    let run = desk.run(&["replay", "gone.json", "t.json", "--bless", "--json"], "").code(2);
    let lines = json_lines(&run);
    assert_eq!([&lines[0]["result"], &lines[1]["result"]], ["unreadable", "blessed"]);
    assert!(lines[0]["error"].is_string());
}

#[test]
fn events_only_forgives_wording_and_new_fields_and_nothing_else() {
    for (pointer, value, events_only) in [
        ("/steps/0/output", json!(["other words"]), 0),
        ("/steps/0/prompt", json!("> "), 0),
        ("/steps/3/error", json!(["other words"]), 0),
        ("/steps/0/events/0", json!({"type": "rps_round", "winner": 2}), 0),
        ("/steps/0/events/0/winner", json!(1), 1),
        ("/steps/2/events/0/moves/0/win", json!(0.999), 1),
        ("/steps/0/events", json!([]), 1),
        ("/steps/3/error", json!([]), 1),
        ("/steps/0/input", json!(" "), 1),
    ] {
        let desk = edited(|transcript| *transcript.pointer_mut(pointer).unwrap() = value);
        desk.run(&["replay", "t.json"], "").code(1);
        desk.run(&["replay", "--events-only", "t.json"], "").code(events_only);
    }
}

#[test]
fn a_transcript_reads_the_same_after_jq_or_a_windows_editor() {
    let desk = Desk::new();
    // `to_string` sorts the keys, which puts the version after the steps.
    let sorted = desk.record("t.json", SCRIPT).to_string();
    assert!(sorted.ends_with("\"version\":1}") && sorted.contains("\"win\":1.0"));
    let windows = desk.read("t.json").replace('\n', "\r\n");
    desk.write("copies/jq.json", sorted.replace("\"win\":1.0", "\"win\":1"));
    desk.write("copies/notepad/BOM.JSON", format!("\u{feff}{windows}"));
    desk.write("copies/notepad/unicode.json", utf16(&windows, u16::to_le_bytes));
    desk.run(&["replay", "copies"], "").success().stdout(contains("3 the same"));
}

#[cfg(unix)]
#[test]
fn a_pipe_serves_where_one_pass_is_enough() {
    let desk = edited(|_| {});
    desk.sh("cat good.json | parlor replay /dev/stdin").success();
    for command in ["cat t.json | parlor replay", "cat good.json | parlor show"] {
        desk.sh(&format!("{command} /dev/stdin")).code(2).stderr(contains("save it to a file"));
    }
}

#[test]
fn bless_rewrites_only_the_files_that_differ() {
    let desk = edited(|transcript| transcript["steps"][0] = json!({"input": "rps r p"}));
    let compact = desk.json("good.json").to_string();
    desk.write("same.json", &compact);
    desk.run(&["replay", ".", "--bless"], "").success().stdout(contains("2 the same, 1 blessed"));
    assert_eq!(desk.read("t.json"), desk.read("good.json"));
    assert_eq!(desk.read("same.json"), compact);
    assert_eq!(files_in(&desk.path(".")).len(), 3);
}

#[test]
fn finding_no_transcript_is_a_failure() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "");
    desk.run(&["replay", "empty"], "").code(2).stderr(contains("no transcript"));
    desk.run(&["replay", "gone.json"], "").code(2).stderr(contains("gone.json"));
}

#[test]
fn what_is_no_transcript_is_refused_by_name_with_the_place() {
    let desk = Desk::new();
    desk.record("good.json", SCRIPT);
    let good = desk.read("good.json");
    for (text, cause) in [
        (good.replace("\"seed\": 7,", "\"seed\": 7"), "malformed JSON"),
        (format!("{good}]"), "malformed JSON"),
        (good.replace("parlor-transcript", "cram"), "the format is \"cram\""),
        (good.replace("\"version\": 1", "\"version\": 2"), "version 2 is newer"),
        (good.replace("\"seed\": 7", "\"seed\": -1"), "the seed is -1"),
        (good.replace("\"seed\": 7,", ""), "`seed`"),
        (good.replace("\"seed\": 7,", "\"seed\": 7, \"seed\": 8,"), "twice"),
        (good.replace("\"input\"", "\"inptu\""), "`input`"),
        (good.replace("}\n  ]", "},\n  ]"), "malformed JSON"),
        (good.replace("  ]\n}", "  ],\n}"), "malformed JSON"),
        ("[]".to_owned(), "parlor-transcript"),
        (good[..good.len() - 40].to_owned(), "torn"),
    ] {
        desk.write("t.json", &text);
        for arguments in
            [&["replay", "t.json"][..], &["replay", "--bless", "t.json"], &["show", "t.json"]]
        {
            desk.run(arguments, "")
                .code(2)
                .stderr(contains("t.json").and(contains(cause)).and(contains("line")));
        }
        assert_eq!(desk.read("t.json"), text);
    }
}

#[test]
fn events_only_passes_over_a_line_that_was_refused_and_notes_if_it_would_not_be_now() {
    let desk = Desk::new();
    let mut transcript = desk.record("good.json", "new nim --stones 9\nnew chess\ntake 2\n");
    transcript["steps"][1]["input"] = "new rps".into();
    desk.write("t.json", transcript.to_string());
    let note = contains("step 2: new rps").and(contains("would now be accepted"));
    desk.run(&["replay", "--events-only", "t.json"], "").success().stdout(note);
    desk.run(&["replay", "--events-only", "good.json"], "").stdout(contains("note").not());
    desk.run(&["replay", "t.json"], "").code(1);
}

#[test]
fn events_only_ignores_the_crackers_opinion_and_the_case_of_names_but_not_of_ids() {
    for (pointer, value, status) in [
        ("/steps/0/events/0", json!({"type": "cracked", "english": 7, "candidates": []}), 0),
        ("/steps/0/events/0/type", json!("ciphered"), 1),
        ("/steps/1/events/0/players/0/name", json!("ÉMILE"), 0),
        ("/steps/1/events/0/players/0/name", json!("Emile"), 1),
        ("/steps/2/events/0/player", json!("émile"), 0),
        ("/steps/2/events/0/id", json!("X1"), 1),
    ] {
        let desk = Desk::new();
        let script = "crack Uryyb\nnew nim --humans 1 --player émile:x1\n1\n";
        let mut transcript = desk.record("good.json", script);
        *transcript.pointer_mut(pointer).unwrap() = value;
        desk.write("t.json", transcript.to_string());
        desk.run(&["replay", "--events-only", "t.json"], "").code(status);
        desk.run(&["replay", "t.json"], "").code(1);
    }
}

#[test]
fn a_huge_step_is_refused_by_its_limit_or_gets_a_short_diff() {
    let many = |item: Value, times| Value::Array(vec![item; times]);
    for (field, value, status, saying) in [
        ("input", json!("a ".repeat(10_000_000)), 2, "limit of 18 MiB"),
        ("events", many(json!({}), 1_001), 2, "limit of 1,000 events"),
        ("output", many(json!(""), 2_000_001), 2, "limit of 2,000,000 lines"),
        ("events", json!([{"winner": many(json!(0), 1_000_000)}]), 1, "step 1"),
        ("output", many(json!("other words"), 100_000), 1, "… and more"),
        ("input", json!("encrypt not ".repeat(100_000)), 1, "step 1"),
    ] {
        let desk = edited(|transcript| transcript["steps"][0][field] = value);
        let output = desk.run(&["replay", "t.json"], "").code(status).get_output().clone();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(saying) && said.len() < 5_000, "{field}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_searched_and_a_macs_attribute_file_is_not() {
    let desk = Desk::new();
    desk.record("t.json", SCRIPT);
    desk.write("elsewhere/a.json", desk.read("t.json"));
    desk.write("class/._a.json", "\0\x05\x16\x07");
    desk.sh("ln -s ../elsewhere class/linked; ln -s . class/loop; ln -s gone class/old").success();
    desk.run(&["replay", "class"], "").success().stdout("1 transcript: 1 the same\n");
    desk.sh("ln -s gone class/b.json; parlor replay class").code(2).stderr(contains("b.json"));
}

#[test]
fn bless_leaves_a_read_only_file_alone() {
    let desk = edited(|transcript| transcript["steps"][0] = json!({"input": "rps r p"}));
    let before = desk.read("t.json");
    let mut permissions = desk.path("t.json").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("t.json"), permissions).unwrap();
    desk.run(&["replay", "--bless", "t.json"], "").code(2).stderr(contains("read-only"));
    assert_eq!(desk.read("t.json"), before);
}
