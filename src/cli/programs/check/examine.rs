//! From a hand-in to what its program does: checked against an assignment, or tried by hand.

use std::time::Duration;

use crate::check::{Answer, Assignment, Grade, Mark, MarkSheet, Verdict};
use crate::cli::programs::live::LiveSubject;
use crate::cli::running::Running;
use crate::program::{Candidate, Halt, HandIn, Program, Unfit, Wiring};
use crate::text::plain;

const MOST_PROGRAMS: usize = 12;

pub struct Examined {
    pub found: Result<MarkSheet, Unfit>,
    /// The program that ran or did not compile, within the unpacked hand-in.
    pub file: Option<String>,
    pub is_from_word: bool,
}

/// A candidate, and what came of checking it.
struct Tried<'a> {
    candidate: &'a Candidate,
    found: Result<MarkSheet, Unfit>,
}

/// Of several programs, it takes the one that plays the assignment's game.
pub fn examine(
    hand_in: &HandIn,
    assignment: &Assignment,
    running: &Running,
    answers: &[Answer],
    with_runs: bool,
) -> Examined {
    let check = |program: Program| {
        program.check_syntax()?;
        Ok(assignment.check(&LiveSubject::new(program, running.timeout)?, answers, with_runs))
    };
    let of_no_file = |found| Examined { found, file: None, is_from_word: false };
    if let HandIn::Command(words) = hand_in {
        return of_no_file(check(Program::Command(words.clone())));
    }
    let candidates = match candidates(hand_in, &running.main) {
        Ok(all) => all,
        Err(unfit) => return of_no_file(Err(unfit)),
    };
    let tried = |candidate| Tried { candidate, found: Program::build(candidate).and_then(check) };
    match choose(candidates.iter().map(tried).collect()) {
        Ok(Tried { candidate, mut found }) => {
            if let (true, Ok(sheet)) = (candidate.is_from_word(), &mut found) {
                doubt_what_pasting_may_have_broken(sheet, candidate);
            }
            Examined { found, file: Some(candidate.file()), is_from_word: candidate.is_from_word() }
        }
        Err(several) => of_no_file(Err(several)),
    }
}

/// The programs that are worth trying. `main` is what `--main` says.
pub fn candidates(hand_in: &HandIn, main: &[String]) -> Result<Vec<Candidate>, Unfit> {
    let all = Candidate::all(hand_in, main)?;
    if all.len() > MOST_PROGRAMS { Err(Candidate::several(&all)) } else { Ok(all) }
}

fn choose(mut all: Vec<Tried>) -> Result<Tried, Unfit> {
    if all.len() == 1 {
        return Ok(all.remove(0));
    }
    let Some(player) = all.iter().position(Tried::plays) else {
        // If all the others ran and were something else, the one that did not run is meant.
        let unrun: Vec<_> = (0..all.len()).filter(|&at| all[at].found.is_err()).collect();
        return match unrun[..] {
            [only] => Ok(all.remove(only)),
            _ => Err(Candidate::several(all.iter().map(|it| it.candidate))),
        };
    };
    let player = all.remove(player);
    all.retain(|other| other.is_rival_of(&player));
    if all.is_empty() {
        return Ok(player);
    }
    Err(Candidate::several([&player].into_iter().chain(&all).map(|it| it.candidate)))
}

impl Tried<'_> {
    fn plays(&self) -> bool {
        self.found.as_ref().is_ok_and(|sheet| sheet.plays_the_game)
    }

    /// Whether the student may have meant this one. A final version that does not compile shows
    /// no game, but reads like its draft. A report's copy of a file counts only if it does better.
    fn is_rival_of(&self, player: &Self) -> bool {
        if self.candidate.is_listing() && !player.candidate.is_listing() {
            self.plays() && self.passes().zip(player.passes()).any(|(own, other)| own && !other)
        } else {
            self.plays() || self.candidate.resembles(player.candidate)
        }
    }

    fn passes(&self) -> impl Iterator<Item = bool> {
        let marks = self.found.iter().flat_map(|sheet| &sheet.marks);
        marks.map(|mark| mark.verdict.grade == Grade::Pass)
    }
}

/// parlor may have taken a line for prose, and Word turns `print` into `Print` as it is typed.
fn doubt_what_pasting_may_have_broken(sheet: &mut MarkSheet, candidate: &Candidate) {
    for Mark { verdict, .. } in &mut sheet.marks {
        let may_be_the_pasting = candidate.is_joined() || verdict.why.contains("NameError");
        if verdict.grade == Grade::Fail && may_be_the_pasting {
            let why =
                format!("{} The code may have come out of its Word file changed.", verdict.why);
            *verdict = Verdict::unknown(why, std::mem::take(&mut verdict.dialogue));
        }
    }
}

/// Runs a program for the marker to try. It has a terminal of its own, so that it can do nothing
/// to theirs. `reply` is shown what it printed, and gives the next line or ends the run.
///
/// The result is its last output, and how it ended unless `reply` ended it.
pub fn play(
    candidate: &Candidate,
    timeout: Duration,
    mut reply: impl FnMut(&str) -> Option<String>,
) -> Result<(String, Option<Halt>), Unfit> {
    let program = Program::build(candidate)?;
    let mut process = program.start(Wiring::Terminal, timeout)?;
    loop {
        let halt = process.await_question().err();
        let mut printed = plain(&process.take_output()).replace('\t', "    ");
        printed.retain(|c| c == '\n' || !c.is_control());
        if halt.is_some() {
            return Ok((printed, halt));
        }
        match reply(&printed) {
            Some(line) => process.say(&line),
            None => return Ok((String::new(), None)),
        }
    }
}
