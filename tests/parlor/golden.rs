//! Every transcript in `transcripts/` goes through the binary twice.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::harness::{Desk, events, files_in, inputs, items, json_lines, project, stdout, strings};

fn goldens() -> Vec<(String, Value)> {
    let read = |path: std::path::PathBuf| (path.display().to_string(), Desk::new().json(&path));
    let all: Vec<_> = files_in(&project("transcripts")).into_iter().map(read).collect();
    assert!(!all.is_empty());
    all
}

#[test]
fn each_replays() {
    for (path, _) in goldens() {
        Desk::new().run(&["replay", &path], "").success().stdout(contains("1 the same"));
    }
}

#[test]
fn each_comes_out_the_same_when_its_inputs_are_piped_in() {
    for (path, transcript) in goldens() {
        let (desk, steps) = (Desk::new(), items(&transcript["steps"]));
        let (seed, script) = (transcript["seed"].to_string(), inputs(&transcript).join("\n"));
        let status = i32::from(steps.iter().any(|step| step.get("error").is_some()));

        let json =
            desk.run(&["--seed", &seed, "--json", "--record", "new.json"], &*script).code(status);
        assert_eq!(json_lines(&json), steps, "{path}");
        assert_eq!(desk.read("new.json"), desk.read(&path), "{path}");

        let text = stdout(&desk.run(&["--seed", &seed], script).code(status));
        let recorded: Vec<_> = steps.iter().flat_map(|step| strings(&step["output"])).collect();
        assert_eq!(text.lines().collect::<Vec<_>>(), recorded, "{path}");
    }
}

#[test]
fn each_fits_80_columns() {
    for (path, transcript) in goldens() {
        for step in items(&transcript["steps"]) {
            for line in [strings(&step["output"]), strings(&step["error"])].concat() {
                assert!(unicode_width::UnicodeWidthStr::width(line) < 80, "{path}: {line}");
            }
        }
    }
}

/// These files are never blessed: they hold what users' stored sessions rely on.
#[test]
fn transcripts_of_every_released_format_still_resume() {
    let mut released = files_in(&project("tests/released"));
    released.retain(|path| path.extension().unwrap() == "json");
    assert!(!released.is_empty());
    for path in released {
        let path = path.to_str().unwrap();
        Desk::new().run(&["replay", "--events-only", path], "").success();
        Desk::new().run(&["resume", path], "score").success();
    }
}

/// The file has refused lines that later became valid, and names that became words of parlor's.
/// The moves expected here are those of the release that recorded it.
#[test]
fn a_session_from_before_the_shell_grew_plays_on_as_it_would_have() {
    let path = project("tests/released/version-1-growing.json");
    let script = "take random\ntake grundy\ntake random\nrps r\nrps s\nrps s\nrps p\n";
    let run = Desk::new().run(&["--json", "resume", path.to_str().unwrap()], script).success();
    let events = events(&json_lines(&run));
    let (takes, rounds) = events.split_at(5);
    let takes: Value = takes.iter().map(|took| json!([took["player"], took["left"]])).collect();
    assert_eq!(
        takes,
        json!([
            ["Tournament", 14],
            ["Computer", 12],
            ["Check", 11],
            ["Tournament", 9],
            ["Computer", 6]
        ])
    );
    let throws: Value = rounds.iter().map(|round| round["gestures"][1].clone()).collect();
    assert_eq!(throws, json!(["scissors", "paper", "rock", "scissors"]));
}

/// `a 2`, `nim` and `encrypt playfair` were refused when this was recorded. The moves expected
/// here are those of the release that recorded it.
#[test]
fn a_match_on_heaps_plays_on_without_the_lines_that_were_refused() {
    let path = project("tests/released/version-1-heaps-and-ciphers.json");
    let script = "take random\ntake random\nend\nr\nr\n";
    let run = Desk::new().run(&["--json", "resume", path.to_str().unwrap()], script).success();
    let events = events(&json_lines(&run));
    let takes: Value = events[..4].iter().map(|took| json!([took["heap"], took["left"]])).collect();
    assert_eq!(takes, json!([["a", 0], ["c", 1], ["b", 0], ["c", 0]]));
    let throws: Value = events[5..].iter().map(|round| round["gestures"][1].clone()).collect();
    assert_eq!(throws, json!(["scissors", "paper"]));
}

/// Between them the files have every key. Each program follows its file and not the defaults, and
/// had these marks from the release.
#[test]
#[cfg(unix)]
fn assignments_of_every_release_still_give_their_marks() {
    for (name, left_to_marker, marks) in [
        ("0.1.0-nim", json!("5 marks for style"), json!([1, 2.5, 0.25, 3, 0])),
        ("0.1.0-rps", Value::Null, json!([6, 1.5])),
        ("0.1.0-encrypt", Value::Null, json!([2, 1, 1])),
    ] {
        let file =
            |ending| project(&format!("tests/released/{name}.{ending}")).display().to_string();
        let run = Desk::new().run(&["--json", "check", &file("toml"), &file("py")], "");
        let line = &json_lines(&run.success())[0];
        let earned: Value = items(&line["rules"]).iter().map(|it| it["earned"].clone()).collect();
        assert_eq!((earned, &line["left_to_marker"]), (marks, &left_to_marker), "{name}");
    }
}

/// The moves expected here are those of the release that recorded it.
#[test]
fn a_session_of_shortcuts_plays_on_as_it_would_have() {
    let path = project("tests/released/version-1-shortcuts-and-ciphers.json");
    let script = "take random\ntake random\nend\nr\nr\n";
    let run = Desk::new().run(&["--json", "resume", path.to_str().unwrap()], script).success();
    let events = events(&json_lines(&run));
    let takes: Value = events[..4].iter().map(|took| json!([took["heap"], took["left"]])).collect();
    assert_eq!(takes, json!([["b", 1], ["c", 4], ["a", 2], ["c", 0]]));
    let throws: Value = events[4..].iter().map(|round| round["gestures"][1].clone()).collect();
    assert_eq!(throws, json!(["scissors", "paper"]));
}
