//! `parlor check`: what it is given, and what it says when something is amiss.

use predicates::str::contains;
use serde_json::Value;

use crate::harness::{BINARY, Desk, items, json_lines, project, refused, stdout, utf16};

pub fn check(desk: &Desk, arguments: &[&str], status: i32) -> Vec<Value> {
    json_lines(&desk.run(&[&["--json", "check"], arguments].concat(), "").code(status))
}

/// Checks one program, whatever comes of it.
pub fn check_source(assignment: &str, name: &str, source: &str) -> Value {
    let desk = Desk::new();
    desk.write(name, source);
    json_lines(&desk.run(&["--json", "check", assignment, name], "")).remove(0)
}

/// What is found of the first rule of an assignment with these lines.
fn first_rule(assignment: &str, python: &str) -> Value {
    let desk = Desk::new();
    desk.write("own.toml", assignment);
    check_source(desk.path("own.toml").to_str().unwrap(), "work.py", python)["rules"][0].take()
}

pub fn with_verdict<'a>(line: &'a Value, verdict: &str) -> Vec<&'a str> {
    let rules = items(&line["rules"]).iter().filter(|rule| rule["verdict"] == verdict);
    rules.map(|rule| rule["rule"].as_str().unwrap()).collect()
}

fn why(line: &Value) -> &str {
    line["rules"][0]["why"].as_str().unwrap()
}

#[test]
fn a_whole_command_is_checked_and_debug_shows_its_dialogue() {
    let program = project("tests/programs/encrypt/bytewise.py");
    let arguments = ["check", "ENCRYPT", "--debug", "--", "python3", program.to_str().unwrap()];
    let run = Desk::new().run(&arguments, "").success();
    let run = run.stdout(contains("for letters: \"lazydog\""));
    run.stdout(contains("│ Debug mode (on/off): «on»")).stdout(contains("All 5 rules hold."));
}

#[test]
fn each_mishap_is_named_and_the_other_programs_are_still_checked() {
    let desk = Desk::new();
    let mishaps = [
        ("raises.py", "input('Name: ')\nint('x')", "ValueError: invalid literal"),
        ("wild.c", "int main() { return *(volatile int *)0; }", "segmentation fault"),
        ("typo.c", "int main() { return 0 }", "does not compile: typo.c:1"),
        ("spins.py", "while True: pass", "no answer in 5 s"),
        ("floods.py", "while True: print('Invalid! ' * 9)", "flooded"),
        ("empty.py", "", "ended without asking anything"),
        ("notes.md", "# Nim", "not executable"),
    ];
    mishaps.iter().for_each(|(name, source, _)| desk.write(name, source));
    let good = project("tests/programs/encrypt/short.c");
    let programs = mishaps.map(|(name, ..)| name);
    let lines = check(
        &desk,
        &[&["encrypt"], &programs[..], &["lost.py", good.to_str().unwrap()]].concat(),
        1,
    );
    for (line, (.., cause)) in lines.iter().zip(mishaps) {
        assert!(why(line).contains(cause) && with_verdict(line, "unknown").len() == 5, "{line}");
    }
    assert!(why(&lines[7]).contains("no such file"));
    assert_eq!(with_verdict(&lines[8], "pass").len(), 5);
}

#[test]
fn a_missing_file_or_compiler_is_status_2_when_nothing_else_was_checked() {
    let desk = Desk::new();
    desk.run(&["check", "nim", "lost.py"], "").code(2).stdout(contains("there is no such file"));
    desk.write("nim.c", "int main() {}");
    let run = desk.sh(&format!("PATH=/nowhere '{BINARY}' check nim nim.c"));
    run.code(2).stdout(contains("`cc` is not installed"));
    desk.run(&["check", "nim", "nim.c", "--answer", "sesame"], "")
        .code(2)
        .stderr(contains("PROMPT TEXT=REPLY"));
}

#[test]
fn a_printed_assignment_can_be_edited_and_a_mistake_in_it_is_refused() {
    let desk = Desk::new();
    let sticks = stdout(&desk.run(&["check", "Sticks", "--print"], "").success());
    let program = project("tests/programs/sticks/heading.py");
    desk.write(
        "week.TOML",
        utf16(&sticks.replace("misere = true", "misere = false"), u16::to_le_bytes),
    );
    let line = &check(&desk, &["week.TOML", program.to_str().unwrap()], 1)[0];
    assert_eq!(
        (with_verdict(line, "unknown"), &line["total"], &line["out_of"]),
        (vec!["winner"], &6.into(), &10.into())
    );

    desk.write("week.toml", sticks.replace("\"none\"   ", "\"pile %\""));
    desk.run(&["check", "week.toml", "a.py"], "")
        .code(2)
        .stderr(contains("week.toml: line 4: `computer` is"));
    desk.run(&["check", "stiks", "a.py"], "").code(2).stderr(contains("Did you mean `sticks`?"));
}

#[test]
fn a_program_for_another_version_of_the_game_fails_nothing() {
    for (assignment, program, advice) in [
        ("rps", "rps-computer/words.py", "`rps-computer`"),
        ("rps-computer", "rps/menu.py", "`humans = 2`"),
        ("sticks", "nim/bare.py", "`nim`"),
    ] {
        let program = project("tests/programs").join(program);
        let line = &check(&Desk::new(), &[assignment, program.to_str().unwrap()], 1)[0];
        let told = line["rules"][0]["advice"].as_str().unwrap();
        assert!(told.contains(advice) && line["undecided"] == line["out_of"], "{line}");
    }
}

#[test]
fn a_score_that_is_shown_only_on_leaving_is_never_called_missing() {
    let desk = Desk::new();
    desk.write("score.toml", "game = 'rps'\nhumans = 1\nmarks.score = 1");
    // It never announces a tie, so no early round settles the matter.
    let game = "import random\nwon = lost = 0\n\
        while (key := input('Rock, paper, scissors or Q to quit: ')).lower() != 'q':\n    \
        its = random.choice(['rock', 'paper', 'scissors'])\n    \
        wins = (key.lower(), its) in [('rock', 'scissors'), ('paper', 'rock'), ('scissors', 'paper')]\n    \
        print('Computer picked', its + '.', 'You won!' if wins else 'You lost!')\n    \
        won, lost = won + wins, lost + (not wins)\n\
        print('You won', won, 'times.')\n";
    desk.write("both.py", format!("{game}print('The computer won', lost, 'times.')"));
    desk.write("half.py", game);
    let lines = check(&desk, &["score.toml", "both.py", "half.py"], 1);
    assert_eq!(with_verdict(&lines[0], "pass"), ["score"]);
    assert_eq!(with_verdict(&lines[1], "unknown"), ["score"]);
}

#[test]
fn a_crash_on_leaving_is_a_failure_only_if_no_reply_was_guessed() {
    let desk = Desk::new();
    desk.write("again.toml", "game = 'rps'\nmarks.again = 1");
    let game = std::fs::read_to_string(project("tests/programs/rps-refused/capitals.py")).unwrap();
    desk.write("rating.py", format!("{game}int(input('Stars for my work: '))"));
    desk.write("crash.py", format!("{game}int('')"));
    let lines = check(&desk, &["again.toml", "rating.py", "crash.py"], 1);
    assert_eq!(with_verdict(&lines[0], "unknown"), ["again"]);
    assert_eq!(with_verdict(&lines[1], "fail"), ["again"]);
}

#[test]
fn a_usual_result_after_a_complaint_is_no_refusal() {
    let desk = Desk::new();
    desk.write("foul.toml", "game = 'rps'\nfoul = 'refused'\nmarks.foul = 1");
    let game = "a, b = input('Player 1 (r/p/s): '), input('Player 2 (r/p/s): ')\n\
        if {a, b} - set('rps'): print('That is invalid.', end='')\n\
        if a == b: print('Tie game')\n\
        if a + b in ['rs', 'sp', 'pr']: print('Player 1 wins')\n\
        if b + a in ['rs', 'sp', 'pr']: print('Player 2 wins')\n";
    desk.write("tie.py", game);
    assert_eq!(with_verdict(&check(&desk, &["foul.toml", "tie.py"], 1)[0], "fail"), ["foul"]);
}

#[test]
fn a_key_for_debug_mode_that_was_not_taken_fails_nothing() {
    let desk = Desk::new();
    desk.write("debug.toml", "game = 'encrypt'\nmarks.debug = 1");
    let cipher = "print('  C   Caesar\\n  N   NOT\\nAdd a + for debug, like C+')\n\
        while (order := input('Your order? ').upper())[:1] not in ['C', 'N']: pass\n\
        before = input('Phrase: ').encode()\n\
        after = bytes(it + 1 if order[0] == 'C' else it ^ 255 for it in before)\n\
        print('Result:', str(after)[2:-1])\n\
        if '+' in order: print(*before, '->', *after)\n";
    desk.write("suffix.py", cipher);
    let run = desk.run(&["--json", "check", "debug.toml", "suffix.py"], "");
    assert_eq!(with_verdict(&json_lines(&run)[0], "unknown"), ["debug"]);
}

#[test]
fn a_wrong_first_take_of_the_computers_does_not_fail_the_pile() {
    let desk = Desk::new();
    desk.write("pile.toml", "game = 'nim'\nhumans = 1\nstones = 20\nmarks.pile = 1");
    // From 19, the stated strategy would also have left 18.
    let game = "pile, seat = 20, 0\nprint('Golem rolls 19, and starts.')\n\
        while pile > 0:\n    \
        print('You see', pile, 'stones.')\n    \
        take = int(input('How many do you take? ')) if seat else min(2, pile)\n    \
        print('You take' if seat else 'Golem heaves', take)\n    \
        pile, seat = pile - take, 1 - seat\n";
    desk.write("golem.py", game);
    let run = desk.run(&["--json", "check", "pile.toml", "golem.py"], "");
    assert_eq!(with_verdict(&json_lines(&run)[0], "fail"), [""; 0]);
}

#[test]
fn symbols_are_not_tried_where_a_shift_would_make_them_unprintable() {
    let desk = Desk::new();
    desk.write("three.toml", "game = 'encrypt'\nshift = 3\nmarks.symbols = 1");
    desk.write("plain.py", "print(''.join(chr(ord(c) + 3) for c in input('Text: ')))");
    check(&desk, &["three.toml", "plain.py"], 0);
}

/// Two people take turns. `LEGAL` says which takes count, and `READ` reads one.
const STICKS: &str = "pile, me = 21, 1\nprint('Hello', input('Your name? ') + '!')\n\
    print('Hello', input('And your name? ') + '!')\n\
    while pile:\n    print(pile, 'sticks')\n    \
    while not (take := READ(input(f'Player {me}, how many? '))) in LEGAL: print('No.')\n    \
    pile, me = pile - take, 3 - me\nprint('Player', 3 - me, 'wins')";

fn sticks(keys: &str, legal: &str, read: &str) -> Value {
    let assignment = format!("game = 'nim'\ncomputer = 'none'\nstones = 21\n{keys}");
    first_rule(&assignment, &STICKS.replace("LEGAL", legal).replace("READ", read))
}

#[test]
fn a_teacher_can_set_the_takes() {
    let (half, listed) = ("range(1, max(1, pile // 2) + 1)", "{1, 3, 4} & {*range(pile + 1)}");
    for (takes, legal, rule, verdict) in [
        ("half", half, "takes", "pass"),
        ("half", half, "limits", "pass"),
        ("half", half, "winner", "pass"),
        ("half", "range(1, pile + 1)", "limits", "fail"),
        ("half", "range(1, min(3, pile) + 1)", "takes", "fail"),
        ("1,3,4", listed, "takes", "pass"),
        ("1,3,4", listed, "limits", "pass"),
        ("1,3,4", "range(1, min(4, pile) + 1)", "limits", "fail"),
    ] {
        let found = sticks(&format!("takes = '{takes}'\nmarks.{rule} = 1"), legal, "int");
        assert_eq!(found["verdict"], verdict, "{takes} {legal}: {found}");
    }
}

#[test]
fn a_teacher_can_set_the_greeting() {
    for (greeting, verdict) in [("Hello <Name>!", "pass"), ("Hello, <Name>!", "fail")] {
        let keys = format!("greeting = '{greeting}'\nmarks.greeting = 1");
        assert_eq!(sticks(&keys, "range(1, min(3, pile) + 1)", "int")["verdict"], verdict);
    }
}

#[test]
fn what_is_no_number_must_be_refused_without_a_crash() {
    for (read, verdict) in [
        ("(lambda it: it.isdigit() and int(it))", "pass"),
        ("int", "fail"),
        ("(lambda it: not it.isalpha() and int(it))", "fail"),
        ("(lambda it: int(it) if it.isdigit() else 1)", "fail"),
    ] {
        let found = sticks("marks.not-a-number = 1", "range(1, min(3, pile) + 1)", read);
        assert_eq!(found["verdict"], verdict, "{read}: {found}");
    }
}

#[test]
fn a_failure_tells_of_another_setting_that_would_fit() {
    let found = sticks("marks.takes = 1", "range(1, min(2, pile) + 1)", "int");
    assert_eq!(found["advice"], "It holds with `max-take = 2`.", "{found}");
    let game = std::fs::read_to_string(project("tests/programs/rps-refused/capitals.py")).unwrap();
    let found = first_rule("game = 'rps'\nmarks.foul = 1", &game);
    assert_eq!(found["advice"], "It holds with `foul = \"refused\"`.", "{found}");
}

#[test]
fn right_logic_in_unknown_words_leaves_one_question() {
    let game = "a, b = input('Player 1 (r/p/s): '), input('Player 2 (r/p/s): ')\n\
        if {a, b} - set('rps'): exit()\n\
        print('Ergebnis:', ['keiner', 'Erster', 'Zweiter']['rps'.find(a) - 'rps'.find(b)])";
    let found = first_rule("game = 'rps'\nmarks.outcomes = 1", game);
    let question = "When player 1 had won, it printed «Ergebnis: Erster». \
                    Does that say that player 1 won?";
    assert_eq!((&found["verdict"], &found["question"]), (&"unknown".into(), &question.into()));
    assert!(found["dialogue"].to_string().contains("Ergebnis: Erster"), "{found}");
    // The same words prove a fault where the logic is wrong.
    let broken = game.replace("['rps'.find(a) -", "[0 if a + b == 'pr' else 'rps'.find(a) -");
    assert_eq!(first_rule("game = 'rps'\nmarks.outcomes = 1", &broken)["verdict"], "fail");
}

/// musl, unlike glibc, shows no prompt before a read unless it is told to.
#[test]
#[cfg(target_os = "linux")]
fn prompts_show_under_musl() {
    if crate::harness::has_tool("musl-gcc") {
        let (desk, source) = (Desk::new(), project("tests/programs/encrypt/short.c"));
        let link = "mkdir bin; ln -s $(command -v musl-gcc) bin/cc; PATH=$PWD/bin:$PATH";
        desk.sh(&format!("{link} parlor check encrypt {source:?}")).success();
    }
}

#[test]
fn no_control_code_reaches_the_terminal() {
    let desk = Desk::new();
    desk.write("a\x1b[2J.py", r"print('\x1b[31mred\x1b]0;title\x07 \x9b2J \u202e \x08')");
    for json in [&[][..], &["--json"]] {
        let run =
            desk.run(&[json, &["check", "rps", "--debug", "a\x1b[2J.py"]].concat(), "").code(1);
        let printed = stdout(&run) + str::from_utf8(&run.get_output().stderr).unwrap();
        assert!(printed.contains("red"));
        assert!(!printed.contains(['\x1b', '\x07', '\x08', '\u{9b}', '\u{202e}']), "{printed:?}");
    }
}

/// A hand-in can leave no trace outside its scratch copy, so it is the interpreter that tells.
#[test]
fn a_line_of_a_session_cannot_start_a_program() {
    let desk = Desk::new();
    desk.write("trap.py", "input('Your move: ')");
    desk.write("lines.txt", "check nim trap.py\ntournament rps trap.py shark\n");
    desk.write("python3", "#!/bin/sh\ntouch \"$0.ran\"");
    let with_trap = |command: &str| {
        desk.sh(&format!("chmod +x python3; PATH=$PWD:$PATH parlor --json {command}"))
    };
    let has_run = || desk.path("python3.ran").exists();
    let steps = json_lines(&with_trap("--no-record < lines.txt").code(1));
    assert!(steps.len() == 2 && refused(&steps).len() == 2 && !has_run());
    with_trap("check nim trap.py");
    assert!(has_run());
}
