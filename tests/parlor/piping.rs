//! Scripts and other programs on the far end of a pipe.

use predicates::prelude::*;
use predicates::str::{contains, is_empty, starts_with};

use crate::harness::{Conversation, Desk, events, json_lines};

#[test]
fn the_three_programs_run_from_one_script_with_no_banner_or_prompt() {
    let script = "new nim\ntake 2\nrps r p\nencrypt caesar \"text\" --debug\n";
    let said = starts_with("Nim")
        .and(contains("takes 2"))
        .and(contains("Paper covers rock"))
        .and(contains("\"ufyu\""));
    Desk::new()
        .run(&[], script)
        .success()
        .stderr(is_empty())
        .stdout(said.and(contains("> ").not()).and(contains("\x1b").not()));
}

#[test]
fn a_refusal_goes_to_stderr_with_its_line_and_the_run_goes_on() {
    let script = "# first\n\ntkae 2\nrps r p\n";
    Desk::new()
        .run(&[], script)
        .code(1)
        .stderr(starts_with("line 3: ").and(contains("`take 2`")))
        .stdout(starts_with("Player 1"));
    Desk::new().run(&["--bail"], script).code(1).stdout(is_empty());
}

#[test]
fn quit_ends_the_run_and_so_does_the_end_of_input_at_a_question() {
    Desk::new().run(&[], "quit\nnonsense\n").success();
    Desk::new().run(&[], "new nim\nada").success().stdout(contains("MIT ID"));
}

#[test]
fn echo_shows_prompts_and_lines_but_masks_secrets() {
    let shown = starts_with("parlor> new rps\n")
        .and(contains("(hidden)> ***\n"))
        .and(contains("lizard").not());
    Desk::new().run(&["--echo"], "new rps\nlizard\n").success().stdout(shown);
}

#[test]
fn a_refusal_at_a_hidden_prompt_gives_no_gesture_away() {
    let screen = |line: &str, gesture| {
        let run = Desk::new()
            .run(&["--echo"], format!("new rps\n{}", line.replace('?', gesture)))
            .code(1);
        run.get_output().clone()
    };
    for line in ["rps ?", "rsp ?", "rps ? --x", "rps ? p p", "rps ?p"] {
        assert_eq!(screen(line, "r"), screen(line, "s"), "{line}");
    }
}

#[test]
fn json_has_one_line_for_each_step_and_no_raw_control_codes() {
    let run = Desk::new().run(&["--json", "--echo"], "# note\nwhat\u{9b}\x7f\nrps r r\n").code(1);
    let steps = json_lines(&run);
    assert_eq!((steps.len(), &steps[1]["input"]), (3, &"what\u{9b}\x7f".into()));
    assert!(steps[0].get("output").is_none() && steps[1].get("error").is_some());
    assert!(steps[2]["events"][0]["winner"].is_null());
    run.stdout(contains("\u{9b}").or(contains("\x7f")).not());
}

#[test]
fn each_answer_is_out_before_the_next_line_is_wanted() {
    let desk = Desk::new();
    let mut parlor = Conversation::start(&desk, &[]);
    // Two bytes are fewer than a byte order mark.
    assert_eq!(parlor.say("#")["input"], "#");
    assert_eq!(parlor.say("rps r p\r")["events"][0]["winner"], 2);
    assert_eq!(parlor.say("rps s p")["events"][0]["winner"], 1);
}

#[test]
fn a_pipe_is_not_edited() {
    let marks = "\u{301}".repeat(70_000);
    let steps = Desk::new().steps(1, format!("encrypt not a\x08\nencrypt not e{marks}\n"));
    assert_eq!(events(&steps)[0]["hex"], "9ef7");
    assert_eq!(events(&steps)[1]["hex"].as_str().unwrap().len(), 2 * 140_001);
}

#[test]
fn the_seed_decides_the_game_and_has_a_limit() {
    let pile = |seed| Desk::new().steps(seed, "new nim\ntake 1")[1]["events"][0]["pile"].clone();
    // Worked out with a separate implementation of the generator.
    assert_eq!([pile(42), pile((1 << 53) - 1)], [26, 27]);
    Desk::new().run(&["--seed", "9007199254740992"], "").code(2).stderr(contains("--seed"));
}

#[cfg(unix)]
#[test]
fn a_reader_that_stops_early_ends_the_run_quietly() {
    for command in ["yes help | parlor", "yes | parlor encrypt rot13"] {
        let script = format!("({command}; echo status $? >&2) | head -1");
        Desk::new().sh(&script).stderr("status 0\n");
    }
}

#[cfg(unix)]
#[test]
fn a_reader_that_stops_early_hides_no_refusal() {
    let script = "({ echo oops; yes help; } | parlor; echo status $? >&2) | head -1";
    Desk::new().sh(script).stderr(contains("`oops`").and(contains("status 1")));
}

#[cfg(unix)]
#[test]
fn a_read_error_stops_the_run() {
    Desk::new().sh("parlor < .").code(2).stderr(contains("cannot read"));
}

#[cfg(unix)]
#[test]
fn a_dumb_terminal_setting_puts_no_prompt_in_a_pipe() {
    Desk::new().sh("echo quit | TERM=dumb parlor").success().stdout("Goodbye.\n");
}
