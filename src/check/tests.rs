//! Whole checks with a script in the place of a process. tests/programs has real ones.

use std::cell::Cell;

use super::*;

pub fn built_in(name: &str) -> Assignment {
    let (_, text) = BUILT_IN.iter().find(|(own, _)| *own == name).unwrap();
    Assignment::parse(text, |_| Err(String::new())).unwrap()
}

pub fn coursework() -> nim::Nim {
    let AnyGame::Nim(nim) = built_in("nim").game else { unreachable!() };
    nim
}

/// Nim for two people. Each run draws its pile with `draw`, from the number of the run.
struct Sticks {
    draw: fn(i64) -> i64,
    password: Option<&'static str>,
    runs: Cell<i64>,
}

struct Screen {
    pile: i64,
    player: i64,
    password: Option<&'static str>,
    remark: &'static str,
}

impl Subject for Sticks {
    fn start(&self) -> Box<dyn Terminal> {
        let pile = (self.draw)(self.runs.replace(self.runs.get() + 1));
        Box::new(Screen { pile, player: 1, password: self.password, remark: "" })
    }

    fn await_new_second(&self) {}
}

impl Terminal for Screen {
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>) {
        let Self { pile, player, remark, .. } = self;
        match (self.password, *pile) {
            (Some(_), _) => (b"Speak the watchword: ".into(), None),
            (None, 0) => (format!("Player {player} wins").into(), Some(Stop::Ended)),
            _ => (format!("{remark}{pile} left. Player {player}, how many? ").into(), None),
        }
    }

    fn say(&mut self, line: &str) {
        match (self.password, line.parse()) {
            (Some(password), _) => self.password = (line != password).then_some(password),
            (None, Ok(take @ 1..=3)) if take <= self.pile => {
                (self.pile, self.player, self.remark) = (self.pile - take, 3 - self.player, "");
            }
            _ => self.remark = "No.\n",
        }
    }

    fn end_input(&mut self) {}
}

fn pile_verdict(draw: fn(i64) -> i64) -> Verdict {
    let text = "game = 'nim'\ncomputer = 'none'\nmisere = true\nmarks.pile = 1";
    let subject = Sticks { draw, password: None, runs: Cell::new(0) };
    let assignment = Assignment::parse(text, |_| Err(String::new())).unwrap();
    assignment.check(&subject, &[], false).marks.remove(0).verdict
}

#[test]
fn a_range_must_be_seen_at_both_ends_and_never_outside() {
    assert_eq!(pile_verdict(|run| 20 + run * 7 % 31).grade, Grade::Pass);
    for (verdict, why) in [
        (pile_verdict(|run| 30 + run * 5 % 21), "the pile was 30 to 50"),
        (pile_verdict(|run| 20 + run * 7 % 32), "it began with 51"),
        (pile_verdict(|_| 33), "every run began with 33"),
    ] {
        assert!(verdict.grade == Grade::Fail && verdict.why.contains(why), "{verdict:?}");
    }
    // Dice that change only now and then show too little.
    assert_eq!(pile_verdict(|run| 20 + run / 12 % 2 * i64::from(run < 50)).grade, Grade::Unknown);
}

#[test]
fn the_answer_that_is_suggested_gets_past_the_prompt() {
    let subject = Sticks { draw: |_| 21, password: Some("sesame"), runs: Cell::new(0) };
    let verdict = built_in("sticks").check(&subject, &[], false).marks.remove(0).verdict;
    let suggested = verdict.advice.unwrap().split('\'').nth(1).unwrap().replace("REPLY", "sesame");
    let sheet = built_in("sticks").check(&subject, &[suggested.parse().unwrap()], false);
    assert_eq!(sheet.marks[0].verdict.grade, Grade::Pass);
}

#[test]
fn a_game_with_other_seats_is_said_to_be_one_and_fails_nothing() {
    let subject = Sticks { draw: |run| 20 + run % 31, password: None, runs: Cell::new(0) };
    for mark in built_in("nim").check(&subject, &[], false).marks {
        assert!(
            mark.verdict.grade == Grade::Unknown
                && mark.verdict.advice.as_ref().unwrap().contains("`sticks`"),
            "{mark:?}"
        );
    }
}

/// One round against a computer, in which any number plays. Its first runs have no tie.
struct LateTies(Cell<usize>);

struct Bout {
    /// How many steps the person's gesture is ahead of the computer's.
    lead: usize,
    key: Option<usize>,
}

impl Subject for LateTies {
    fn start(&self) -> Box<dyn Terminal> {
        let run = self.0.replace(self.0.get() + 1);
        Box::new(Bout { lead: if run < 20 { 1 + run % 2 } else { run / 3 % 3 }, key: None })
    }

    fn await_new_second(&self) {}
}

impl Terminal for Bout {
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>) {
        let Some(key) = self.key else { return (b"1 rock, 2 paper, 3 scissors: ".into(), None) };
        let throw = ["rock", "paper", "scissors"][(key + 5 - self.lead) % 3];
        let result = ["A tie", "You win", "You lose"][self.lead];
        (format!("It was {throw}. {result}\n").into(), Some(Stop::Ended))
    }

    fn say(&mut self, line: &str) {
        self.key = Some(line.parse().unwrap_or(0));
    }

    fn end_input(&mut self) {}
}

#[test]
fn keys_are_not_given_up_because_a_meaningless_one_plays_too() {
    let sheet = built_in("rps-computer").check(&LateTies(Cell::new(0)), &[], false);
    let outcomes = &sheet.marks[0].verdict;
    assert_eq!(outcomes.grade, Grade::Pass, "{outcomes:?}");
}
