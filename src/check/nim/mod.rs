//! Checks a program for three-player Nim.

mod addressee;
mod announcement;
mod computer;
mod ending;
mod mentions;
mod piles;
mod refusals;
mod rematch;
mod replies;
mod sitting;
mod steering;
mod story;
mod welcome;

use std::collections::BTreeSet;

use super::cast::Lettering;
use super::examiner::Examiner;
use super::guide::{Guide, Visit};
use super::mark::{Grade, Mark};
use super::subject::{both, for_each};
use crate::text::count;
use ending::{Finale, Taker};
use piles::{Draw, Draws};
use rematch::Rematch;
use sitting::Sitting;
use steering::Goal;
use welcome::Reception;

pub const RULES: [&str; 8] =
    ["greeting", "name-case", "pile", "limits", "overdraw", "computer", "winner", "again"];

/// What one run's games showed.
#[derive(Default)]
struct Notes {
    receptions: Vec<Reception>,
    draws: Vec<Draw>,
    computer: Vec<Mark>,
    finales: Vec<Finale>,
    rematches: Vec<Rematch>,
}

pub fn check(examiner: &Examiner) -> Result<[Mark; 8], Mark> {
    let (guide, reception) = match Guide::scout(examiner, replies::tactics, trial_game) {
        Ok(found) => found,
        Err(impasse) => return Ok(introductions_only(examiner, impasse)),
    };
    let overdraws = [(0, 2), (1, 2), (0, 1), (1, 1)].map(|(turn, pile)| Goal { turn, pile });
    let ((limits, overdraws), (mut runs, fresh_draws)) = both(
        || {
            both(
                || for_each(&[0, 1], |&turn| refusals::try_limits(&guide, turn)),
                || for_each(&overdraws, |&goal| refusals::try_overdraw(&guide, goal)),
            )
        },
        || {
            both(
                || for_each(&[0, 1, 2, 3, 4], |&plan| play(&guide, plan)),
                || for_each(&[(); 10], |()| Draw::afresh(&guide)),
            )
        },
    );
    // Where the order of turns is drawn by lot, the same person may have won each time.
    if takers(&runs).len() < 3 && winner(&runs).grade != Grade::Fail {
        runs.extend(for_each(&[5, 6, 9, 11], |&plan| play(&guide, plan)));
    }

    let winner = winner(&runs);
    let (mut all, mut draws) = (Notes::default(), Draws::default());
    draws.0.extend(fresh_draws.into_iter().map(|draw| draw.into_iter().collect()));
    for run in runs {
        draws.0.push(run.draws);
        all.receptions.extend(run.receptions);
        all.computer.extend(run.computer);
        all.rematches.extend(run.rematches);
    }
    let [limits, overdraw] = refusals::judge(limits, overdraws);
    let moves = count(all.computer.len(), "move");
    Ok([
        welcome::greeting(&reception, true).expect("a game was played"),
        welcome::name_case(&all.receptions),
        draws.judge(&guide),
        limits,
        overdraw,
        Mark::of_all(all.computer, format!("All {moves} that were seen kept to the rule.")),
        winner,
        rematch::judge(all.rematches),
    ])
}

/// Succeeds if both people are asked to move, and the pile can be followed.
fn trial_game(visit: &mut Visit) -> Result<Reception, Mark> {
    let mut game = Sitting::begin(visit);
    game.find_bearings(visit)?;
    Ok(Reception::of(visit, Lettering::Proper))
}

/// For a program with which no game can be played, though it may greet people well enough.
fn introductions_only(examiner: &Examiner, impasse: Mark) -> [Mark; 8] {
    let mut marks = [(); 8].map(|()| impasse.clone());
    if examiner.has_heard("picking") {
        let guide = Guide::untaught(examiner, replies::tactics);
        let receptions = for_each(&Lettering::ALL, |&lettering| {
            let mut visit = guide.visit(lettering);
            visit.advance();
            Reception::of(&visit, lettering)
        });
        if let Some(greeting) = welcome::greeting(&receptions[0], false) {
            marks[..2].clone_from_slice(&[greeting, welcome::name_case(&receptions)]);
        }
    }
    marks
}

/// Each plan has its own lettering of names, ending, and answer to "play again?". The first
/// goes on for two games, as some programs offer only one rematch, and then for as many as there
/// is time for, to see many piles.
fn play(guide: &Guide, plan: usize) -> Notes {
    const MOST_GAMES: usize = 400;
    let lettering = Lettering::ALL[plan % Lettering::ALL.len()];
    let (mut visit, mut notes) = (guide.visit(lettering), Notes::default());
    let mut game = Sitting::begin(&mut visit);
    for number in plan.. {
        game.play_out(&mut visit, Goal::ENDINGS[number % Goal::ENDINGS.len()], number);
        if number == plan {
            notes.receptions.push(Reception::of(&visit, lettering));
        }
        notes.draws.extend(Draw::of(&game, &visit));
        notes.computer.extend(computer::moves(&game, &visit));
        notes.finales.push(Finale::of(&game, &visit));

        let answer = rematch::ANSWERS[plan % rematch::ANSWERS.len()];
        let (rematch, next) = rematch::answer(answer, &game, &mut visit);
        notes.rematches.push(rematch);
        let Some(next) = next else { break };
        game = next;
        let is_done = piles::is_settled(&notes.draws) || number >= MOST_GAMES;
        if plan > 0 || number > 0 && (is_done || !guide.examiner.subject.has_time_to_spare()) {
            notes.draws.extend(Draw::of(&game, &visit));
            break;
        }
    }
    notes
}

fn takers(runs: &[Notes]) -> BTreeSet<Taker> {
    let finales = runs.iter().flat_map(|run| &run.finales);
    finales.filter(|it| it.mark.grade == Grade::Pass).filter_map(|it| it.taker).collect()
}

fn winner(runs: &[Notes]) -> Mark {
    let finales = runs.iter().flat_map(|run| &run.finales);
    let mut marks: Vec<_> = finales.map(|finale| finale.mark.clone()).collect();
    if takers(runs).len() >= 3 {
        marks.retain(|mark| mark.grade != Grade::Unknown);
    } else {
        marks.push(Mark::unknown(
            "The games could not be steered so that each seat won.",
            Vec::new(),
        ));
    }
    Mark::of_all(marks, "Each seat won and was named, a person with their ID.")
}
