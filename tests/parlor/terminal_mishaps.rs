//! The terminal when things go wrong: signals, bad bytes, full disks.

use std::io::{Read, Write};
use std::time::Duration;

use crate::harness::{BINARY, Desk, RESET_SIGNALS};
use crate::screen::{CTRL_C, TERMINALS, Terminal, history, lines_run};

const CTRL_Z: &str = "\x1a";
const LONG_ARENA: &str = "arena rps shark shark --rounds 1000000\r";

#[test]
fn a_fatal_signal_leaves_the_terminal_as_it_was() {
    for (environment, keys, drawn) in [
        ("TERM=xterm", "new rps\r", "(hidden)> "),
        ("TERM=dumb", "new rps\r", "(hidden)> "),
        ("TERM=xterm", LONG_ARENA, " to go"),
    ] {
        for (signal, status) in [("TERM", "143"), ("HUP", "129"), ("QUIT", "131")] {
            let desk = Desk::new();
            let mut terminal = Terminal::spawn(
                &desk,
                &format!(
                    "ulimit -c 0; stty -g > before; {environment} sh -c 'echo $$ > pid; exec {RESET_SIGNALS} parlor'; \
                     echo $? > status; stty -g > after"
                ),
            );
            terminal.wait_for("parlor> ");
            terminal.press(keys).wait_for(drawn);
            desk.sh(&format!("kill -{signal} $(cat pid)")).success();
            terminal.leave("");
            assert_eq!(desk.read("after"), desk.read("before"), "{environment} {signal}");
            assert_eq!(desk.read("status").trim(), status);
        }
    }
}

/// A shell with job control that, like dash, does not itself put the terminal right.
fn with_job_control(desk: &Desk, environment: &str) -> Terminal {
    let script = format!(
        "set -m; stty -g > before; {environment} parlor; stty -g > stopped; \
         stty sane; echo suspended; fg > /dev/null"
    );
    let mut terminal = Terminal::spawn(desk, &script);
    terminal.wait_for("parlor> ");
    terminal
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_hides_a_gesture_again() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = with_job_control(&desk, environment);
        terminal.press("new rps\r").wait_for("(hidden)> ");
        terminal.press(CTRL_Z).wait_for("suspended");
        assert_eq!(desk.read("stopped"), desk.read("before"), "{environment}");
        terminal.wait_for_no_echo();
        let screen = terminal.press("PAPER\rr\r").wait_past("Player 1 wins");
        assert!(!screen.contains("PAPER"), "{environment}: {screen:?}");
        terminal.leave("quit\r");
    }
}

#[test]
fn ctrl_z_in_an_arena_gives_the_terminal_back() {
    let desk = Desk::new();
    let mut terminal = with_job_control(&desk, "");
    terminal.press(LONG_ARENA).wait_for(" to go");
    terminal.press(CTRL_Z).wait_for("suspended");
    assert_eq!(desk.read("stopped"), desk.read("before"));
    terminal.wait_for(" to go");
    terminal.press(CTRL_C).wait_past("Stopped.");
    terminal.leave("quit\r");
}

#[test]
fn esc_or_an_arrow_before_a_hidden_gesture_does_no_harm() {
    for environment in TERMINALS {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, environment);
        terminal.press("new rps\r").wait_for("(hidden)> ");
        terminal.leave("\x1bp\r\x1b[A\x1b[1;5Cs\rquit\r");
        assert_eq!(lines_run(&desk), ["new rps", "p", "s", "quit"], "{environment}");
    }
}

#[test]
fn a_bad_byte_drops_its_whole_line_or_paste() {
    let lines = b"rps r p\r".repeat(300);
    let paste = [b"\x1b[200~score\rcaf\xe9 score\r", &lines[..], b"\x1b[201~"].concat();
    for (environment, keys) in [
        ("TERM=xterm", &b"encrypt rot13 caf\xe9 score\r"[..]),
        ("TERM=dumb", b"encrypt rot13 caf\xe9 score\r"),
        ("TERM=xterm", &paste),
    ] {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, environment);
        terminal.press_bytes(keys).wait_for("not UTF-8");
        // If the machine stalls, a burst looks like typing, and that ends only with Enter.
        terminal.press("\r").wait_for("parlor> ");
        terminal.leave("quit\r");
        assert_eq!(lines_run(&desk), ["quit"]);
    }
}

#[test]
fn a_bad_byte_typed_by_hand_drops_the_line_up_to_enter() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "");
    terminal.press_bytes(b"encrypt rot13 caf\xe9").wait_for("caf");
    std::thread::sleep(Duration::from_millis(300));
    terminal.press(" ").wait_for("Press Enter");
    terminal.press("score\r").wait_for("parlor> ");
    terminal.leave("quit\r");
    assert_eq!(lines_run(&desk), ["quit"]);
}

#[test]
fn ctrl_c_at_the_question_about_a_long_list_does_not_drop_the_next_move() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "");
    terminal.press("new nim --humans 1 --player a --stones 500 --max-take 100\r").wait_for("]> ");
    terminal.press("take \t").wait_for("possibilities?");
    terminal.leave(&format!("{CTRL_C}n7\rquit\r"));
    assert_eq!(lines_run(&desk)[1], "take 7");
}

#[test]
fn a_terminal_on_stdin_is_read_even_if_another_is_the_controlling_one() {
    for redirect in ["", "> out.txt"] {
        let desk = Desk::new();
        let (mut other, pts) = pty_process::blocking::open().unwrap();
        let name = rustix::termios::ttyname(&pts, Vec::new()).unwrap().into_string().unwrap();
        let mut terminal =
            Terminal::spawn(&desk, &format!("{BINARY} <> {name} >&0 2>&0 {redirect}"));
        let mut drawn = Vec::new();
        while !drawn.ends_with(b"parlor> ") {
            drawn.push(0);
            other.read_exact(drawn.last_chunk_mut::<1>().unwrap()).unwrap();
        }
        other.write_all(b"# here\rquit\r").unwrap();
        terminal.leave("");
        assert_eq!(lines_run(&desk), ["# here", "quit"]);
    }
}

#[test]
fn a_history_that_cannot_grow_keeps_its_lines_and_the_warning_is_true() {
    let desk = Desk::new();
    let old: Vec<_> = (0..5000).map(|number| format!("take {number}")).collect();
    desk.write("home/history", format!("#V2\n{}", old.join("\n")));
    let mut cramped = Terminal::spawn(&desk, "trap '' XFSZ; ulimit -f 8; exec parlor");
    cramped.wait_for("parlor> ");
    Terminal::open(&desk, "").leave("# a\\b\rquit\r");
    let screen = cramped.leave("score\rstatus\rquit\r");
    assert!(screen.matches("warning").count() == 1 && !screen.contains("not being saved"));
    assert_eq!(history(&desk), [old, vec!["# a\\\\b".to_owned(), "quit".to_owned()]].concat());
}

#[test]
fn a_line_that_a_dumb_terminal_has_cut_is_refused() {
    let desk = Desk::new();
    let mut terminal = Terminal::spawn(&desk, "stty -echo; TERM=dumb exec parlor");
    terminal.wait_for("parlor> ");
    terminal.press(&format!("encrypt not {}\r", "a".repeat(5000))).wait_past("was not run");
    terminal.leave("quit\r");
    assert_eq!(lines_run(&desk), ["quit"]);
}

#[test]
fn a_long_replay_shows_progress() {
    let desk = Desk::new();
    let step = r#"{"input": "arena rps shark shark --rounds 1000000"}"#;
    let opening = r#"{"format": "parlor-transcript", "version": 1, "seed": 1, "steps": "#;
    desk.write("t.json", format!("{opening}[{step}]}}"));
    Terminal::spawn(&desk, "exec parlor replay t.json").wait_for(" to go");
}

#[test]
fn a_bad_byte_in_the_history_costs_only_its_line() {
    let desk = Desk::new();
    let old = b"#V2\n# first\n# caf\xe9\n# a\\\\nb\r\n";
    desk.write("home/history", old);
    let screen = Terminal::open(&desk, "").leave("\x10\x10\r\x10\x10\rquit\r");
    assert!(!screen.contains("warning"), "{screen}");
    assert_eq!(lines_run(&desk), ["# first", "# a\\nb", "quit"]);
    let saved = std::fs::read(desk.path("home/history")).unwrap();
    assert_eq!(saved, [&old[..], b"# first\n# a\\\\nb\nquit\n"].concat());
}
