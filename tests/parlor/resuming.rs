//! `parlor resume`

use predicates::prelude::*;
use predicates::str::contains;

use crate::harness::{Desk, files_in, inputs, json_lines};

#[test]
fn the_latest_session_carries_on_in_a_new_file() {
    let desk = Desk::new();
    desk.run(&[], "rps r p").success();
    desk.run(&[], "new nim --stones 9\ntake 2\nquit").success();
    let old: Vec<_> = desk.recorded().into_iter().map(|path| (desk.read(&path), path)).collect();

    desk.run(&["resume"], "3")
        .success()
        .stdout(contains("7 left").and(contains("Player 2 takes 3, leaving 4")));
    assert!(old.iter().all(|(text, path)| desk.read(path) == *text));
    let new =
        desk.recorded().into_iter().find(|path| old.iter().all(|(_, old)| old != path)).unwrap();
    assert_eq!(inputs(&desk.json(&new)), ["new nim --stones 9", "take 2", "3"]);

    desk.run(&["replay", "home"], "").success();
    desk.run(&["resume", new.file_stem().unwrap().to_str().unwrap()], "")
        .success()
        .stdout(contains("3 left"));
}

#[test]
fn sessions_with_nothing_to_carry_on_are_passed_over() {
    let desk = Desk::new();
    let resumed = || desk.run(&["--no-record", "resume"], "").success();
    desk.run(&[], "help").success();
    resumed().stdout(contains("No match is open"));
    desk.run(&[], "new nim --stones 9\ntake 2").success();
    for idle in ["help\nquit", "nonsense\n# note", "encrypt\nHi\nnot\nno\ncrack Uryyb"] {
        desk.run(&[], idle);
        resumed().stdout(contains("7 left"));
    }
    for (lines, recap) in [("encrypt\nHi", "Which cipher"), ("rps r p", "Last played")] {
        desk.run(&[], lines).success();
        resumed().stdout(contains(recap));
    }
    desk.run(&[], "strategy one 1").success();
    desk.run(&["resume"], "help one").success();
}

#[test]
fn an_open_question_is_asked_again_and_keeps_its_secret() {
    let desk = Desk::new();
    desk.record("t.json", "new rps\nlizard\n");
    desk.run(&["resume", "t.json"], "")
        .success()
        .stdout(contains("Player 2, your gesture").and(contains("lizard").not()));
    let steps = json_lines(&desk.run(&["--json", "resume", "t.json"], "p").success());
    assert_eq!((steps.len(), &steps[0]["events"][0]["winner"]), (1, &2.into()));
}

#[test]
fn other_wording_resumes_and_other_moves_do_not() {
    let desk = Desk::new();
    desk.record("t.json", "new nim --stones 9\ntake 2\n");
    desk.write("reworded.json", desk.read("t.json").replace("takes", "removes"));
    desk.run(&["--no-record", "resume", "reworded.json"], "1").success();
    desk.write("moved.json", desk.read("t.json").replace("\"left\":7", "\"left\":6"));
    desk.run(&["resume", "moved.json"], "1").code(2).stderr(contains("step 2: take 2"));
    assert!(desk.recorded().is_empty());
}

#[test]
fn a_torn_file_gives_up_every_whole_step() {
    let desk = Desk::new();
    desk.record("t.json", "rps r p\nrps s s\nrps p p\n");
    let whole = desk.read("t.json");
    desk.write("torn.json", &whole[..whole.find("rps p p").unwrap()]);
    desk.run(&["--record", "new.json", "resume", "torn.json"], "score")
        .success()
        .stderr(contains("torn").and(contains("2 steps")));
    assert_eq!(inputs(&desk.json("new.json")), ["rps r p", "rps s s", "score"]);
}

#[test]
fn with_nothing_to_resume_or_another_seed_it_says_so() {
    let desk = Desk::new();
    desk.run(&["resume"], "").code(2).stderr(contains("no recorded session"));
    desk.record("t.json", "score");
    desk.run(&["--seed", "8", "resume", "t.json"], "").code(2).stderr(contains("seed 7"));
}

#[test]
fn old_steps_are_copied_as_they_were_and_only_the_moves_are_played() {
    let desk = Desk::new();
    let script = "new nim --stones 9\nnew chess\narena rps shark random\nencrypt not a\ntake 2\n";
    desk.record("t.json", script);
    // As another release might have refused, answered and worded them.
    let old = desk
        .read("t.json")
        .replace("\"new chess\"", "\"new rps\", \"mood\": \"sunny\"")
        .replace("shark random\"", "shark kraken\"")
        .replace("\"9e\"", "\"00\"")
        .replace("takes", "removes");
    desk.write("old.json", &old);
    desk.run(&["--record", "new.json", "resume", "old.json"], "")
        .success()
        .stdout(contains("7 left"));
    assert_eq!(desk.read("new.json"), old);
}

#[test]
fn a_move_cannot_be_passed_off_as_a_report_or_a_refusal() {
    let desk = Desk::new();
    desk.record("t.json", "new nim --stones 9\ntake 2\n");
    for disguise in ["\"hint\"", "\"take 2\", \"error\": [\"no\"]"] {
        desk.write("moved.json", desk.read("t.json").replace("\"take 2\"", disguise));
        desk.run(&["resume", "moved.json"], "").code(2).stderr(contains("step 2"));
    }
}

#[cfg(unix)]
#[test]
fn a_copy_that_does_not_fit_on_the_disk_never_appears() {
    let desk = Desk::new();
    desk.run(&[], "rps r p\n".repeat(2000)).success();
    let on_small_disk =
        |options| desk.sh(&format!("trap '' XFSZ; ulimit -f 200; echo score | parlor {options}"));
    on_small_disk("resume").success().stderr(contains("not being saved"));
    on_small_disk("--record copy.json resume").code(2).stderr(contains("cannot record"));
    assert_eq!((desk.recorded().len(), files_in(&desk.path(".")).len()), (1, 1));
    desk.run(&["resume"], "").success().stdout(contains("2,000 rounds"));
}

#[cfg(unix)]
#[test]
fn a_copy_in_the_making_is_not_seen_and_a_signal_leaves_nothing_of_it() {
    use std::io::Write;
    use std::process::Stdio;
    let desk = Desk::new();
    desk.run(&[], "rps r p\n".repeat(2000)).success();
    let whole = desk.read(&desk.recorded()[0]);
    let mut command = desk.command(crate::harness::BINARY);
    let mut slow = command.args(["resume", "/dev/stdin"]).stdin(Stdio::piped()).spawn().unwrap();
    // Far more than a pipe holds, so the copy is under way when this returns.
    slow.stdin.as_ref().unwrap().write_all(&whole.as_bytes()[..whole.len() / 2]).unwrap();
    assert_eq!(desk.recorded().len(), 2);
    desk.run(&["--no-record", "resume"], "").success().stdout(contains("2,000 rounds"));

    let _still_open = slow.stdin.take();
    desk.sh(&format!("kill {}", slow.id())).success();
    assert_eq!(slow.wait().unwrap().code(), None);
    assert_eq!(desk.recorded().len(), 1);
}

#[test]
fn what_a_full_disk_left_of_a_session_is_passed_over() {
    let desk = Desk::new();
    desk.run(&[], "rps r p").success();
    desk.record("no-steps.json", "");
    for leftover in ["", "\0\0\0\0\0\0\0", "\n  ]\n}\n", &desk.read("no-steps.json")] {
        desk.write("home/transcripts/9999.json", leftover);
        desk.run(&["--no-record", "resume"], "").success().stdout(contains("1 round"));
    }
}

#[test]
fn a_trailing_comma_drops_no_step() {
    let desk = Desk::new();
    desk.record("t.json", "rps r p\n");
    desk.write("comma.json", desk.read("t.json").replace("]\n    }\n  ]\n}", "],\n    }"));
    desk.run(&["resume", "comma.json"], "")
        .code(2)
        .stderr(contains("malformed").and(contains("line")));
}

#[test]
fn a_shortcut_that_was_refused_when_it_was_recorded_is_not_played() {
    let desk = Desk::new();
    let mut transcript = desk.record("t.json", "x\nnew nim --heaps 3,4 --player a\nx\nx\n");
    for (step, input) in [(0, "nim"), (2, "a2"), (3, "take b 1")] {
        transcript["steps"][step]["input"] = input.into();
    }
    desk.write("old.json", transcript.to_string());
    let run = desk.run(&["resume", "old.json", "--json"], "status").success();
    assert_eq!(json_lines(&run)[0]["prompt"], "A [3,4]> ");
}
