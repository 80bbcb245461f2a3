//! Hints, reviews and arenas say why, and say it briefly.

use serde_json::{Value, json};

use crate::harness::{Desk, events, items, json_lines, play, said, strings};

#[test]
fn a_review_leads_with_the_deciding_move_and_lists_only_mistakes() {
    // Whoever leaves a multiple of 4 wins. Ada does so once, and then slips at 11.
    let steps = play(
        "new nim --humans 1 --stones 13 --bot expert --player ada\n1\n1\n1\n1\nreview\nreview --all\n",
    );
    let review = strings(&steps[5]["output"]);
    assert_eq!(review[0], "At 11, taking 1 let Computer force a win. That was Ada's move.");
    assert_eq!(review.iter().filter(|line| line.starts_with("  Ada")).count(), 1);
    assert!(!review.iter().any(|line| line.starts_with("  Computer")));
    let all = strings(&steps[6]["output"]);
    assert_eq!(all.iter().filter(|line| line.starts_with("  Ada")).count(), 4);
}

#[test]
fn the_arena_gives_the_chances_on_every_pile() {
    let step = &play("arena nim expert expert --by-pile")[0];
    let by_rule = |pile: usize| if pile.is_multiple_of(4) { [0.0, 1.0] } else { [1.0, 0.0] };
    assert_eq!(step["events"][0]["by_pile"], json!((1..=50).map(by_rule).collect::<Vec<_>>()));
    assert!(items(&play("arena nim expert casual classic --by-pile")[0]["output"]).len() <= 22);
}

#[test]
fn a_turn_states_the_pile_once() {
    let steps = play("new nim --stones 47 --player a --player b\n1\n1\n");
    for (step, pile) in steps[1..].iter().zip(["46", "43"]) {
        assert_eq!(said(&step["output"]).matches(pile).count(), 1, "{step}");
    }
}

#[test]
fn a_hint_gives_its_assumptions_once_a_match_even_across_a_resume() {
    let assumes = |step: &Value| said(&step["output"]).contains("Hints assume");
    for new in ["new nim --humans 1 --player a", "new nim --heaps 9,8 --player a"] {
        let steps = play(&format!("{new}\nhint --help\nhint\nhint\n{new}\nhint\n"));
        assert_eq!(
            steps.iter().map(assumes).collect::<Vec<_>>(),
            [false, false, true, false, false, true]
        );

        for (before, is_first) in [("hint", false), ("hint --help", true), ("hint me", true)] {
            let desk = Desk::new();
            desk.record("t.json", &format!("{new}\n{before}\n"));
            let resumed =
                desk.run(&["--json", "--record", "more.json", "resume", "t.json"], "hint");
            assert_eq!(assumes(&json_lines(&resumed)[0]), is_first, "{before}");
            desk.run(&["replay", "more.json"], "").success();
        }
    }
}

#[test]
fn a_hint_against_a_bot_gives_its_evidence_and_changes_no_throw() {
    let hinted = play(&format!("new rps --bot shark\n{}", "p\nhint\n".repeat(12)));
    assert!(said(&hinted[2]["output"]).contains("no pattern"));
    let last = said(&hinted[24]["output"]);
    assert!(last.contains("expect paper") && last.contains("12 times in 12"), "{last}");
    assert_eq!(
        events(&hinted),
        events(&play(&format!("new rps --bot shark\n{}", "p\n".repeat(12))))
    );
}

#[test]
fn help_knows_flags_bots_and_the_users_own_strategies() {
    let steps =
        play("strategy shark pile%2+1\nhelp shark\nhelp --first-to\nnew rps --help\nhelp Misère\n");
    for (step, expected) in
        steps[1..].iter().zip(["pile%2+1", "N wins", "--first-to", "last stone"])
    {
        assert!(said(&step["output"]).contains(expected), "{step}");
    }
    assert!(said(&steps[1]["output"]).contains("rock-paper-scissors bot"));
}

#[test]
fn clear_points_to_the_key_that_does_it() {
    let steps = play("clear\nnew nim --player a --player b\nCLEAR\n");
    for step in [&steps[0], &steps[2]] {
        assert!(said(&step["error"]).contains("Ctrl-L clears the screen"), "{step}");
    }
}
