//! Properties of any session, on seeded mixes of sensible and senseless lines.

use parlor::Session;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::harness::{Desk, items, json_lines, strings};

const SENSIBLE: &str = "new nim|new nim --stones 4|new nim --humans 1 --player ada --stones 6 \
    --misere --bot expert|\
    new nim --player a:1 --player a:2 --stones 8 --bot random|new nim --bot mine --max-take 5|\
    new nim --heaps 3,4,5 --player a|new nim --heaps 2,7 --takes 2,3 --misere --bot casual|\
    new nim --heaps 1,2 --misere --humans 2|1 a|take 2 from b|review --all|\
    new rps --first-to 2|new rps --bot shark --first-to 1|arena nim mine random --by-pile|\
    take 1|take 2|take random|\
    take expert|take mine|1|2|3|hint|undo|review|strategy|strategy mine \"1 + (pile > 9)\"|\
    strategy mine \"4 / (pile % 2)\"|\
    arena nim mine expert|new rps|new rps --bot shark|new rps --bot markov|rps r p|rps s|r|p|y|\
    yes|n|\
    arena rps shark markov --rounds 9|encrypt|caesar|xor|encrypt not Hi --debug|decrypt rot13 4e \
    --hex|crack Ij --cipher caesar|\
    status|score|end|help take|# note|ada|\x03";

const FRAGMENTS: &str = "new|nim|rps|take|arena|strategy|encrypt|decrypt|crack|help|caesar|xor|\
    not|--bot|--player|--stones|\
    --heaps|--takes|1,2|1-2|a|from|?|--max-take|--key|--shift|--hex|--debug|--|=|:|\"|'|“|”|\\|\\x|#|0|-1|4|99999999999999999999|(|\
    pile|名|İ|\u{301}|\u{a0}|\t|\x1b|\0|`";

fn line() -> impl Strategy<Value = String> {
    let choices = |list: &'static str| select(list.split('|').collect::<Vec<_>>());
    let fragments = vec((choices(FRAGMENTS), select(&[" ", " ", ""][..])), 1..6);
    prop_oneof![
        12 => choices(SENSIBLE).prop_map(str::to_owned),
        4 => fragments.prop_map(|parts| parts.into_iter().flat_map(|(part, gap)| [part, gap]).collect()),
        1 => (choices(SENSIBLE), any::<Index>(), choices(FRAGMENTS)).prop_map(|(line, at, fragment)| {
            let (before, after) = line.split_at(at.index(line.len() + 1));
            [before, fragment, after].concat()
        }),
        1 => "[^\r\n]{0,12}",
    ]
}

fn play<'a>(seed: u64, lines: impl IntoIterator<Item = &'a str>) -> Vec<Value> {
    let mut session = Session::new(seed);
    lines
        .into_iter()
        .filter_map(|line| session.step(line))
        .map(|step| serde_json::json!(step))
        .collect()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn no_line_panics_or_prints_a_control_code_and_a_refused_one_changes_nothing(
        seed in 0..1000_u64,
        lines in vec(line(), 0..80),
    ) {
        let mut steps = play(seed, lines.iter().map(String::as_str));
        for step in &steps {
            let shown = [strings(&step["output"]), strings(&step["error"]), vec![step["prompt"].as_str().unwrap()]].concat();
            prop_assert!(!shown.concat().contains(char::is_control), "{step}");
            prop_assert!(step.get("error").is_none() || step.get("events").is_none(), "{step}");
        }
        steps.retain(|step| step.get("error").is_none());
        prop_assert_eq!(&play(seed, steps.iter().map(|step| step["input"].as_str().unwrap())), &steps);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn what_was_recorded_replays_and_resumes_as_if_it_never_stopped(
        lines in vec(line(), 1..60),
        cut: Index,
    ) {
        let desk = Desk::new();
        let whole = desk.record("whole.json", &lines.join("\n"));
        desk.run(&["replay", "whole.json"], "").success();

        let (before, after) = lines.split_at(cut.index(lines.len()));
        let done = items(&desk.record("part.json", &before.join("\n"))["steps"]).len();
        let resumed = desk.run(&["--json", "--record", "joined.json", "resume", "part.json"], after.join("\n"));
        prop_assert_eq!(&json_lines(&resumed), &items(&whole["steps"])[done..]);
        prop_assert_eq!(desk.read("joined.json"), desk.read("whole.json"));
    }

    #[test]
    fn a_damaged_transcript_gets_a_message_and_never_a_panic(
        lines in vec(line(), 1..8),
        damage in vec((any::<Index>(), 0..9_usize, select(&["", "\"", "[", "}", "null", "9", "\0", "\\u001b"][..])), 1..4),
    ) {
        let desk = Desk::new();
        desk.record("t.json", &lines.join("\n"));
        let mut bytes = desk.read("t.json").into_bytes();
        for (at, length, patch) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), patch.bytes());
        }
        desk.write("t.json", bytes);
        for action in ["replay", "show", "resume"] {
            let output = desk.run(&[action, "t.json"], "").get_output().clone();
            let said = [output.stdout, output.stderr].concat();
            let names_the_file = String::from_utf8_lossy(&said).contains("t.json");
            prop_assert!(matches!((output.status.code(), names_the_file), (Some(0), _) | (Some(1 | 2), true)));
            prop_assert!(!said.contains(&0x1b));
        }
    }
}
