//! `parlor show` and `parlor sessions`

use predicates::prelude::*;
use predicates::str::{contains, is_match};

use crate::harness::{Desk, events, items, stdout};

fn show(desk: &Desk, format: &str) -> String {
    stdout(&desk.run(&["show", "t.json", "--format", format], "").success())
}

#[test]
fn text_is_the_session_as_it_looked() {
    let (desk, script) = (Desk::new(), "new rps\nlizard\np\n# done\n");
    desk.record("t.json", script);
    assert_eq!(show(&desk, "text"), stdout(&desk.run(&["--echo", "--seed", "7"], script)));
    assert!(!show(&desk, "text").contains("lizard") && !show(&desk, "markdown").contains("lizard"));
}

#[test]
fn a_script_plays_the_session_again() {
    let desk = Desk::new();
    let script = "new nim\nada\x1b\ntake random\nencrypt\n\x03\nnew rps\np\n\x1b\nencrypt xor \
        a\x1bb --key=\x07\nencrypt\na\tb\nnot\nn\n";
    let transcript = desk.record("t.json", script);
    let exported = show(&desk, "script");
    assert!(exported.starts_with("# ") && exported.contains("--seed 7"));
    assert!(!exported.contains(['\x1b', '\x03', '\x07']));
    assert_eq!(events(&desk.steps(7, exported)), events(items(&transcript["steps"])));
}

#[test]
fn a_transcript_cannot_close_the_fence_or_reach_the_terminal() {
    let desk = Desk::new();
    let mut transcript = desk.record("good.json", "score");
    let nasty = "`````\n```\n\x1b]0;title\x07\u{9b}2J\r";
    transcript["steps"][0] = serde_json::json!({"prompt": nasty, "input": nasty, "output": [nasty, "```"], "error": [nasty]});
    desk.write("t.json", transcript.to_string());
    for format in ["text", "markdown", "script"] {
        assert!(!show(&desk, format).contains(|c: char| c.is_control() && c != '\n'), "{format}");
    }
    let markdown = show(&desk, "markdown");
    let fences: Vec<_> = markdown.lines().filter(|line| line.starts_with("``````")).collect();
    assert_eq!(fences, ["``````text", "``````"]);
    assert!(markdown.ends_with("\n``````\n"));
}

#[test]
fn sessions_are_listed_with_date_length_and_games() {
    let desk = Desk::new();
    desk.run(&["sessions"], "").success().stdout(contains("No session"));
    desk.write("home/transcripts/junk.json", "junk");
    desk.run(&[], "new nim\ntake 1\nrps r p\n").success();
    desk.run(&[], "encrypt not a\n").success();

    let rows = is_match(r"\d{4}-\d\d-\d\d \d\d:\d\d +3  nim, rps\n.* 1  ciphers\n").unwrap();
    desk.run(&["sessions"], "")
        .success()
        .stdout(rows.and(is_match("junk.json.*unreadable").unwrap()));
}

#[test]
fn a_script_has_refused_lines_as_comments() {
    let desk = Desk::new();
    desk.record("t.json", "new chess\nnew nim\ntake 9\ntake 1\n");
    assert!(show(&desk, "script").ends_with("\n# new chess\nnew nim\n# take 9\ntake 1\n"));
}

#[test]
fn a_script_follows_the_questions_of_encrypt() {
    for script in [
        "encrypt\nfirst\nencrypt\n\x03\nnew rps\nr\np\n",
        "encrypt\nfirst\nxor\nencrypt\nsecond\nnot\nno\n",
        "encrypt\nencrypt\nxor\na\x07b  c\nno\n",
        "encrypt\nfirst\nxor --key a\x07b\nno\n",
    ] {
        let desk = Desk::new();
        let recorded = events(items(&desk.record("t.json", script)["steps"]));
        assert_eq!(recorded.len(), 1);
        assert_eq!(events(&desk.steps(7, show(&desk, "script"))), recorded, "{script:?}");
    }
}

#[test]
fn a_dot_in_a_sessions_name_is_part_of_the_name() {
    let desk = Desk::new();
    desk.write("home/transcripts/.keep", "");
    desk.record("home/transcripts/lab.json", "# one");
    desk.record("home/transcripts/lab.2.json", "# two");
    for name in ["lab.2", "lab.2.json"] {
        desk.run(&["show", name], "").success().stdout(contains("# two"));
    }
    desk.run(&["show", "lab.3"], "").code(2);
}
