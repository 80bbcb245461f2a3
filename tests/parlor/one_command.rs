//! `parlor COMMAND...`

use predicates::prelude::*;
use predicates::str::{contains, is_empty};

use crate::harness::{Desk, inputs, json_lines, to_hex};

#[track_caller]
fn encrypts(arguments: &[&str], expected: &str) {
    let run = Desk::new().run(&[&["--json", "encrypt"], arguments].concat(), "").success();
    assert_eq!(json_lines(&run)[0]["events"][0]["hex"], to_hex(expected));
}

#[test]
fn arguments_are_literal_text_except_for_flags() {
    encrypts(&["rot13", "\"a\"  'b' \\n # c\n", "“d”"], "\"n\"  'o' \\a # p\n “q”");
    encrypts(&["rot13", "--", "--debug", "--"], "--qroht --");
    encrypts(&["rot13", "--", "--json", "--seed", "1"], "--wfba --frrq 1");
    encrypts(&["rot13", ""], "");
    encrypts(&["caesar", "--shift", "-1", "b"], "a");
    encrypts(&["xor", "--key= \"", "AB"], "a`");
}

#[test]
fn it_is_recorded_only_on_request() {
    let desk = Desk::new();
    desk.run(&["rps", "r", "p"], "").success().stdout(contains("Paper covers rock"));
    assert!(!desk.path("home").exists());
    desk.run(&["--record", "one.json", "rps", "r", "p"], "").success();
    assert_eq!(inputs(&desk.json("one.json")), ["rps r p"]);
}

#[test]
fn a_refusal_is_status_1_and_bad_usage_is_status_2() {
    Desk::new().run(&["rps", "rp"], "").code(1).stdout(is_empty()).stderr(contains("`rps r p`"));
    Desk::new()
        .run(&["rps", "r", "p", "--json"], "")
        .code(2)
        .stderr(contains("before the command"));
    Desk::new().run(&["resmue"], "").code(2).stderr(contains("`parlor resume`"));
    Desk::new().run(&["--jsno"], "").code(2).stderr(contains("--json"));
    Desk::new().run(&["--record", "a", "--no-record"], "").code(2);
    Desk::new()
        .run(&["--record", "a", "resume", "--no-record"], "")
        .code(2)
        .stderr(contains("together"));
}

#[test]
fn help_is_found_where_people_look_for_it() {
    Desk::new()
        .run(&["--help"], "")
        .success()
        .stdout(contains("Examples:").and(contains("parlor rps r p")));
    for arguments in [["help", "crack"], ["crack", "--help"]] {
        Desk::new().run(&arguments, "").success().stdout(contains("--cipher CIPHER"));
    }
}
