//! Sessions on their way to the disk.

use predicates::prelude::*;
use predicates::str::{contains, is_empty};

use crate::harness::{Conversation, Desk, inputs};

#[test]
fn every_session_with_a_line_gets_a_file_of_its_own() {
    let desk = Desk::new();
    desk.run(&[], "\n \n").success();
    desk.run(&["--no-record"], "score").success();
    assert!(desk.recorded().is_empty());
    for _ in 0..3 {
        desk.run(&["--seed", "5"], "  score \n").success();
    }
    assert_eq!(desk.recorded().len(), 3);
    let transcript = desk.json(&desk.recorded()[0]);
    assert_eq!(
        (&transcript["format"], &transcript["version"], &transcript["seed"]),
        (&"parlor-transcript".into(), &1.into(), &5.into())
    );
    assert_eq!(inputs(&transcript), ["score"]);
}

#[test]
fn the_file_is_whole_after_every_step_and_after_a_kill() {
    let desk = Desk::new();
    let mut parlor = Conversation::start(&desk, &["--record", "t.json"]);
    let lines = ["new nim", "ada", "take 9", "take 1"];
    for (done, line) in lines.into_iter().enumerate() {
        let step = parlor.say(line);
        assert_eq!(desk.json("t.json")["steps"][done], step);
    }
    drop(parlor);
    assert_eq!(inputs(&desk.json("t.json")), lines);
}

#[test]
fn record_never_overwrites() {
    let desk = Desk::new();
    desk.write("t.json", "precious");
    desk.run(&["--record", "t.json"], "score")
        .code(2)
        .stdout(is_empty())
        .stderr(contains("already exists"));
    assert_eq!(desk.read("t.json"), "precious");
}

fn one_warning() -> impl Predicate<str> {
    predicate::function(|stderr: &str| stderr.lines().count() == 1).and(contains("warning"))
}

#[test]
fn an_unwritable_home_is_one_warning_but_an_unwritable_record_is_an_error() {
    let desk = Desk::new();
    desk.write("home", "a file in the folder's place");
    desk.run(&[], "rps r p\nrps s p\n")
        .success()
        .stderr(one_warning())
        .stdout(contains("Scissors cuts"));
    desk.run(&["--record", "home/t.json"], "rps r p").code(2).stdout(is_empty());
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_a_whole_transcript() {
    let desk = Desk::new();
    desk.write("moves.txt", format!("{}quit\n", "rps r p\n".repeat(2000)));
    let on_small_disk =
        |options| desk.sh(&format!("trap '' XFSZ; ulimit -f 200; parlor {options} run moves.txt"));
    on_small_disk("").success().stderr(one_warning()).stdout(contains("Goodbye"));
    assert!((1..2000).contains(&inputs(&desk.json(&desk.recorded()[0])).len()));

    let run = on_small_disk("--json --record t.json").code(2).stderr(contains("cannot record"));
    assert!(crate::harness::json_lines(&run).len() <= inputs(&desk.json("t.json")).len());
}

#[cfg(unix)]
#[test]
fn transcripts_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.sh("umask 0; echo score | parlor; echo score | parlor --record t.json").success();
    for path in [desk.path("home"), desk.recorded().remove(0), desk.path("t.json")] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_too_full_for_the_first_step_is_left_with_no_file() {
    for blocks in [0, 1] {
        let desk = Desk::new();
        let on_small_disk = |options| {
            desk.sh(&format!("trap '' XFSZ; ulimit -f {blocks}; echo help | parlor {options}"))
        };
        on_small_disk("").success().stderr(one_warning());
        on_small_disk("--record t.json").code(2).stderr(contains("cannot record"));
        assert!(desk.recorded().is_empty() && !desk.path("t.json").exists());
    }
}
