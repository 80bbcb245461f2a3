//! Whole checks against programs written here, in Rust, so that no process is needed.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use super::*;
use crate::dice::{Dice, Stream};

/// Returns early, with `None`, once its run is dropped.
type Program = fn(&mut Console, &str) -> Option<()>;

struct Console {
    printed: Vec<u8>,
    screens: Sender<(Vec<u8>, Option<Stop>)>,
    lines: Receiver<String>,
    dice: Dice,
}

impl Console {
    fn print(&mut self, line: impl AsRef<[u8]>) {
        self.printed.extend([line.as_ref(), b"\n"].concat());
    }

    fn input(&mut self, prompt: impl AsRef<[u8]>) -> Option<String> {
        let screen = [&std::mem::take(&mut self.printed), prompt.as_ref()].concat();
        self.screens.send((screen, None)).ok()?;
        self.lines.recv().ok()
    }
}

struct Pretend {
    program: Program,
    bug: &'static str,
    starts: AtomicU64,
}

impl Subject for Pretend {
    fn start(&self) -> Box<dyn Run> {
        let ((screens, heard), (said, lines)) = (channel(), channel());
        let (program, bug) = (self.program, self.bug);
        let dice = Stream::new(self.starts.fetch_add(1, Ordering::Relaxed)).dice();
        std::thread::spawn(move || {
            let mut console = Console { printed: Vec::new(), screens, lines, dice };
            program(&mut console, bug);
            let _ = console.screens.send((console.printed, Some(Stop::Ended)));
        });
        Box::new((heard, said))
    }

    fn has_time_to_spare(&self) -> bool {
        false
    }

    fn await_new_second(&self) {}
}

impl Run for (Receiver<(Vec<u8>, Option<Stop>)>, Sender<String>) {
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>) {
        self.0.recv().unwrap()
    }

    fn say(&mut self, line: &str) {
        self.1.send(line.to_owned()).unwrap();
    }
}

fn nim(io: &mut Console, bug: &str) -> Option<()> {
    let mut people = Vec::new();
    for number in 1..=2 {
        let typed = io.input(format!("Player {number} name: "))?;
        let rest =
            if bug == "name-case" { typed[1..].to_owned() } else { typed[1..].to_lowercase() };
        let name = typed[..1].to_uppercase() + &rest;
        let stones = if bug == "greeting" && number == 2 { "stones" } else { "Stones" };
        io.print(format!("Welcome {name} to the game of picking {stones}"));
        people.push((name, io.input("MIT ID: ")?));
    }
    if bug == "password" && io.input("Password for the staff room? ")? != "sesame" {
        return Some(());
    }
    for game in 1.. {
        let mut pile = if bug == "pile" { 30 } else { io.dice.roll(20..=50) as i32 };
        let mut seat = 2;
        while pile > 0 {
            seat = (seat + 1) % 3;
            pile -= match people.get(seat) {
                Some((name, _)) => loop {
                    let prompt = match bug {
                        "terse" => format!("pile = {pile}\n{name} takes: "),
                        _ => format!("{name}: take [1-3] of {pile} "),
                    };
                    let take: i32 = io.input(prompt)?.parse().ok()?;
                    let least = i32::from(bug != "limits");
                    if (least..=3).contains(&take) && (take <= pile || bug == "overdraw") {
                        break take;
                    }
                },
                None if bug == "computer" && pile == 3 => 3,
                None => [2, 1, 1][pile as usize % 3],
            };
        }
        match people.get(seat) {
            Some((name, _)) if bug == "winner" => {
                io.print(format!("{name} ({}) wins", people[0].1))
            }
            Some((name, id)) => {
                io.print(format!("{} loses. {name} ({id}) wins", people[1 - seat].0))
            }
            None => io.print("*** CPU (#AI-1) WINS ***"),
        }
        if bug == "one rematch" && game == 2 {
            break;
        }
        let answer = io.input("Do you want to play again? ")?;
        let answer = if bug == "again" { answer } else { answer.to_lowercase() };
        if answer != "y" && answer != "yes" {
            break;
        }
    }
    Some(())
}

fn rps(io: &mut Console, bug: &str) -> Option<()> {
    let mut wins = [0, 0];
    for round in 1.. {
        if round == 1 || bug == "intro" {
            io.print("Welcome! Paper covers rock, rock blunts scissors, scissors cuts paper.");
        }
        let mut throws = Vec::new();
        for corner in ["Red", "Blue"] {
            let typed = io.input(format!("{corner} corner: (r)ock, (p)aper or (s)cissors? "))?;
            let typed =
                if bug == "case" && corner == "Blue" { typed } else { typed.to_lowercase() };
            let forced = usize::from(bug == "foul" && corner == "Blue");
            throws.push(["r", "p", "s"].iter().position(|key| *key == typed).unwrap_or(forced));
        }
        let lead =
            if bug == "outcomes" && throws == [2, 1] { 2 } else { (3 + throws[0] - throws[1]) % 3 };
        io.print(["A tie.", "Blue loses to Red.", "Red loses to Blue."][lead]);
        if lead > 0 {
            wins[lead - 1] = if bug == "score" && lead == 2 { 1 } else { wins[lead - 1] + 1 };
        }
        io.print(format!("      W L\nRed   {0} {1}\nBlue  {1} {0}", wins[0], wins[1]));
        if io.input("1) Rematch  2) Quit\n> ")? == "2" && bug != "again" {
            break;
        }
    }
    Some(())
}

fn encrypt(io: &mut Console, bug: &str) -> Option<()> {
    let is_debug = io.input("Debug mode (on/off): ")? == "on";
    let is_not = io.input("Cipher: a) NOT  b) Caesar\nChoice: ")? == "a";
    let mut phrase = io.input("Phrase: ")?.into_bytes();
    if bug == "words" {
        phrase.truncate(phrase.iter().position(|&byte| byte == b' ').unwrap_or(phrase.len()));
    }
    let encrypted = |&byte: &u8| match byte {
        _ if is_not && bug == "not" => 127 - byte,
        _ if is_not => 255 - byte,
        b'Z' => b'A',
        b'z' if bug != "letters" => b'a',
        b' ' if bug == "symbols" => b' ',
        _ => byte + 1,
    };
    let result: Vec<_> = phrase.iter().map(encrypted).collect();
    for (before, after) in phrase.iter().zip(&result).filter(|_| is_debug) {
        io.print(format!("{before} -> {}", *if bug == "debug" { before } else { after } as i8));
    }
    io.print([b"Original: ", &phrase[..], b"\nEncrypted: ", &result[..]].concat());
    Some(())
}

fn marks(
    coursework: Coursework,
    program: Program,
    bug: &'static str,
    answers: &[&str],
) -> Vec<Mark> {
    let answers: Vec<_> = answers.iter().map(|answer| answer.parse().unwrap()).collect();
    coursework.check(&Pretend { program, bug, starts: AtomicU64::new(0) }, &answers).marks
}

#[track_caller]
fn each_bug_fails_its_rule_alone(coursework: Coursework, program: Program) {
    for mark in marks(coursework, program, "", &[]) {
        assert_eq!(mark.grade, Grade::Pass, "{mark:?}");
    }
    for bug in coursework.rules() {
        for (rule, mark) in coursework.rules().iter().zip(marks(coursework, program, bug, &[])) {
            assert_eq!(mark.grade == Grade::Fail, rule == bug, "{bug} in {rule}: {mark:?}");
        }
    }
}

#[test]
fn each_bug_in_nim_fails_its_rule_alone() {
    each_bug_fails_its_rule_alone(Coursework::Nim, nim);
}

#[test]
fn each_bug_in_rps_fails_its_rule_alone() {
    each_bug_fails_its_rule_alone(Coursework::Rps, rps);
}

#[test]
fn each_bug_in_encrypt_fails_its_rule_alone() {
    each_bug_fails_its_rule_alone(Coursework::Encrypt, encrypt);
}

#[test]
fn a_prompt_may_be_worded_like_a_report() {
    let marks = marks(Coursework::Nim, nim, "terse", &[]);
    assert!(marks.iter().all(|mark| mark.grade == Grade::Pass), "{marks:?}");
}

#[test]
fn even_a_slow_program_must_offer_a_third_game() {
    assert_eq!(marks(Coursework::Nim, nim, "one rematch", &[])[7].grade, Grade::Fail);
}

#[test]
fn a_wrong_result_fails_though_the_menu_comes_round_again() {
    fn seven_bits(io: &mut Console, _: &str) -> Option<()> {
        loop {
            let is_not = io.input("[A] Caesar\n[B] NOT\n[Q] Quit\nChoice: ")? == "B";
            let phrase = io.input("Message: ")?;
            let encrypted = |byte| if is_not { 127 - byte } else { byte + 1 };
            io.print(phrase.bytes().map(encrypted).collect::<Vec<_>>());
        }
    }
    assert_eq!(marks(Coursework::Encrypt, seven_bits, "", &[])[2].grade, Grade::Fail);
}

#[test]
fn a_failure_says_what_was_typed_expected_and_got() {
    let why = |coursework, program, bug, rule: usize| {
        marks(coursework, program, bug, &[]).remove(rule).why
    };
    assert_eq!(
        why(Coursework::Nim, nim as Program, "computer", 5),
        "With 3 stones left the computer took 3; the rule gives 2."
    );
    assert_eq!(
        why(Coursework::Rps, rps, "outcomes", 0),
        "Player 1's \"s\" against player 2's \"p\" gave a win for player 2; the rule gives a win for player 1."
    );
    assert_eq!(
        why(Coursework::Encrypt, encrypt, "symbols", 1),
        "Caesar of \"#% (+ :<\" gave \"$& ), ;=\"; the rule gives \"$&!),!;=\"."
    );
}

#[test]
fn a_question_that_cannot_be_guessed_is_unknown_until_it_is_answered() {
    let stuck = marks(Coursework::Nim, nim, "password", &[]);
    assert_eq!((stuck[0].grade, stuck[5].grade), (Grade::Pass, Grade::Unknown));
    assert!(
        stuck[5].why.contains("--answer 'Password for the staff room?=REPLY'"),
        "{:?}",
        stuck[5]
    );

    let helped = marks(Coursework::Nim, nim, "password", &["password for=sesame"]);
    assert!(helped.iter().all(|mark| mark.grade == Grade::Pass), "{helped:?}");
}

#[test]
fn a_program_that_prints_nonsense_does_not_pass() {
    fn babble(io: &mut Console, _: &str) -> Option<()> {
        const WORDS: [&str; 16] = [
            "name",
            "ID",
            "31",
            "2",
            "rock",
            "(y/n)",
            "1)",
            "wins",
            "Player",
            "\n",
            "phrase",
            "[q]uit",
            "play again",
            "Caesar",
            "é",
            "-",
        ];
        loop {
            let words: Vec<_> =
                (0..io.dice.roll(0..=12)).map(|_| WORDS[io.dice.roll(0..=15)]).collect();
            io.input(words.join(" "))?;
        }
    }
    for coursework in [Coursework::Nim, Coursework::Rps, Coursework::Encrypt] {
        for seed in 0..2 {
            let subject = Pretend { program: babble, bug: "", starts: AtomicU64::new(seed * 1000) };
            assert_ne!(coursework.check(&subject, &[]).marks[0].grade, Grade::Pass);
        }
    }
}
