//! `parlor resume`

use predicates::prelude::*;
use predicates::str::contains;

use crate::harness::{Desk, inputs, json_lines};

#[test]
fn the_latest_session_carries_on_in_a_new_file() {
    let desk = Desk::new();
    desk.run(&[], "rps r p").success();
    desk.run(&[], "new nim --stones 9\ntake 2\nquit").success();
    let old: Vec<_> = desk.recorded().into_iter().map(|path| (desk.read(&path), path)).collect();

    desk.run(&["resume"], "3")
        .success()
        .stdout(contains("7 stones left, Player 2 to move").and(contains("takes 3, leaving 4")));
    assert!(old.iter().all(|(text, path)| desk.read(path) == *text));
    let new =
        desk.recorded().into_iter().find(|path| old.iter().all(|(_, old)| old != path)).unwrap();
    assert_eq!(inputs(&desk.json(&new)), ["new nim --stones 9", "take 2", "3"]);

    desk.run(&["replay", "home"], "").success();
    desk.run(&["resume", new.file_stem().unwrap().to_str().unwrap()], "")
        .success()
        .stdout(contains("3 stones left"));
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
    desk.write("reworded.json", desk.read("t.json").replace("leaving", "which leaves"));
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
