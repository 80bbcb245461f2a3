//! The line editor, through a real pseudo-terminal.

use rexpect::process::Signal;

use crate::harness::{Desk, events, items};
use crate::screen::{CTRL_C, CTRL_D, TERMINALS, Terminal, history, lines_run};

const CTRL_R: &str = "\x12";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

#[test]
fn tab_completes_commands_flags_strategies_and_answers() {
    let desk = Desk::new();
    let keys =
        "strategy ёж 1\renc\tvig\t名ё --d\tb\rne\tni\t--sto\t1 --bot ё\t\rtake ex\t\ry\t\rquit\r";
    Terminal::open(&desk, "").leave(keys);
    let expected = [
        "encrypt vigenere 名ё --debug b",
        "new nim --stones 1 --bot ёж",
        "take expert",
        "yes",
        "quit",
    ];
    assert_eq!(lines_run(&desk)[1..], expected);
}

#[test]
fn hints_are_grey_and_commands_are_highlighted() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "");
    terminal.press("decr").wait_for("\x1b[2mypt");
    terminal.press(RIGHT).wait_for("\x1b[36mdecrypt\x1b[0m\x1b[2m CIPHER TEXT");
    // A label is not taken in by the arrow.
    terminal.leave(&format!("{RIGHT} not a\rquit\r"));
    assert_eq!(lines_run(&desk)[0], "decrypt not a");
}

#[test]
fn no_color_means_no_colour() {
    let is_coloured = |environment| {
        let screen = Terminal::open(&Desk::new(), environment).leave("rps r p\rhelp\roops\rquit\r");
        ["\x1b[0m", "\x1b[2m"].iter().any(|code| screen.contains(code))
    };
    assert_eq!(TERMINALS.map(is_coloured), [true, false, false]);
    assert!(!is_coloured("TERM=dumb CI=true"));
}

#[test]
fn ctrl_c_drops_the_line_and_ctrl_d_quits_saying_how_to_resume() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, environment);
        terminal.press(&format!("nonsense{CTRL_C}rps r p\r")).wait_past("Ties");
        let farewell = terminal.leave(CTRL_D);
        assert!(
            farewell.contains(desk.recorded()[0].to_str().unwrap())
                && farewell.contains("parlor resume")
        );
        assert_eq!(lines_run(&desk), ["rps r p", "quit"]);
    }
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_phrase_question_in_steps_that_replay() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, environment);
        terminal.press("encrypt\r").wait_for("phrase> ");
        terminal.press(&format!("half{CTRL_C}")).wait_past("Nothing was encrypted");
        terminal.press("encrypt\r").wait_for("phrase> ");
        terminal.leave(CTRL_D);
        assert_eq!(lines_run(&desk), ["encrypt", CTRL_C, "encrypt", CTRL_C, "quit"]);
        desk.run(&["replay", "home"], "").success();
    }
}

#[test]
fn a_long_arena_shows_progress_and_ctrl_c_calls_it_off() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "");
    terminal.press("arena rps shark shark --rounds 1000000\r").wait_for(" to go");
    terminal.press(CTRL_C).wait_past("Stopped");
    terminal.leave("quit\r");
    assert_eq!(lines_run(&desk), ["quit"]);
}

#[test]
fn gestures_are_neither_echoed_nor_kept_in_history() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, environment);
        terminal.press("new rps\r").wait_for("Player 1 (hidden)> ");
        let mut screen = terminal.press("ZZZZ\r").wait_for("Player 2 (hidden)> ");
        screen += &terminal.press("PAPEZ\x7fR\r").wait_past("Player 2 wins");
        assert!(!screen.contains('Z') && !screen.contains("PAP"), "{environment}: {screen:?}");
        assert!(terminal.leave("nope\rquit\r").contains("nope"), "echo stayed off");
        assert_eq!(history(&desk), ["new rps", "nope", "quit"]);
        assert_eq!(lines_run(&desk)[1..3], ["ZZZZ", "PAPER"]);
    }
}

#[test]
fn the_terminal_is_left_as_it_was_found() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = Terminal::spawn(
            &desk,
            &format!("stty -g > before; {environment} parlor; stty -g > after"),
        );
        terminal.wait_for("parlor> ");
        terminal.press("new rps\r").wait_for("(hidden)> ");
        terminal.leave(CTRL_D);
        assert_eq!(desk.read("after"), desk.read("before"));
    }
}

#[test]
fn lines_typed_ahead_or_pasted_across_a_secret_are_not_lost() {
    let lines = ["new rps", "p", "s", "y", "r", "r", "n", "quit"];
    let paste = |lines: &[&str]| format!("\x1b[200~{}\x1b[201~\r", lines.join("\r\n"));
    let burst = lines.join("\r") + "\r";
    let at_the_secret = format!("new rps\r{}", paste(&lines[1..]));
    for (environment, keys) in
        [("", &burst), ("TERM=dumb", &burst), ("", &paste(&lines)), ("", &at_the_secret)]
    {
        let desk = Desk::new();
        Terminal::open(&desk, environment).leave(keys);
        assert_eq!(lines_run(&desk), lines, "{keys:?}");
        assert_eq!(history(&desk), ["new rps", "y", "n", "quit"]);
    }
}

#[test]
fn history_outlives_two_shells_at_once_and_a_closed_window() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let mut shells = [Terminal::open(&desk, ""), Terminal::open(&desk, "")];
    let lines: Vec<_> = (0..6).map(|number| format!("encrypt not word{number}")).collect();
    for (index, line) in lines.iter().enumerate() {
        shells[index % 2].press(&format!("{line}\r")).wait_past("Encrypted");
    }
    for shell in &mut shells {
        shell.0.process_mut().kill(Signal::SIGHUP).unwrap();
    }
    assert_eq!(history(&desk), lines);
    assert_eq!(desk.path("home/history").metadata().unwrap().permissions().mode() & 0o077, 0);

    let screen = Terminal::open(&desk, "").leave(&format!("{UP}\r{CTRL_R}d2\rquit\r"));
    assert!(screen.contains("Original:  \"word5\"") && screen.contains("Original:  \"word2\""));
}

#[test]
fn a_broken_history_or_home_is_one_warning() {
    for (name, bytes) in [("home/history/inside", &b"a folder"[..]), ("home", b"")] {
        let desk = Desk::new();
        desk.write(name, bytes);
        let mut terminal = Terminal::spawn(&desk, "exec parlor");
        let screen = terminal.wait_for("parlor> ") + &terminal.leave("score\rrps r p\rquit\r");
        assert!(
            screen.matches("warning").count() == 1 && screen.contains("Paper covers"),
            "{screen}"
        );
        assert_eq!(std::fs::read(desk.path(name)).unwrap(), bytes);
    }
}

#[test]
fn redirected_output_holds_no_prompt_or_escape_code() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal =
            Terminal::spawn(&desk, &format!("exec env {environment} parlor > out.txt"));
        terminal.wait_for("parlor> ");
        terminal.leave("encrypt rot13 a\rquit\r");
        assert_eq!(desk.read("out.txt"), "Original:  \"a\"\nEncrypted: \"n\"\nGoodbye.\n");
    }
}

#[test]
fn a_pipe_is_read_even_when_there_is_a_terminal() {
    let desk = Desk::new();
    let screen = Terminal::spawn(&desk, "echo rps r p | parlor").0.exp_eof().unwrap();
    assert!(screen.starts_with("Player 1 plays") && !screen.contains('\x1b'));
    assert_eq!(events(items(&desk.json(&desk.recorded()[0])["steps"])).len(), 1);
}

#[test]
fn a_filter_escapes_what_it_sends_to_a_terminal() {
    let screen =
        Terminal::spawn(&Desk::new(), r"printf '\344\244H' | parlor encrypt not").0.exp_eof();
    assert_eq!(screen.unwrap(), "\\x1b[\\xb7\r\n");
}

#[test]
fn vi_keys_edit_a_line_and_still_hide_a_gesture() {
    let desk = Desk::new();
    let mut terminal = Terminal::spawn(&desk, "exec parlor --vi");
    terminal.wait_for("parlor> ");
    // Esc, to the start of the line, and delete a word.
    terminal.press("oops new rps\x1b0dw\r").wait_for("(hidden)> ");
    let drawn = terminal.press("scissors\r").wait_for("(hidden)> ");
    assert!(!drawn.contains("scis"), "{drawn}");
    terminal.leave(CTRL_D);
    assert_eq!(lines_run(&desk), ["new rps", "scissors", "quit"]);
}
