//! The rules `limits`, `overdraw` and `not-a-number`: a wrong take is refused, and changes nothing.

use super::moves::take_case;
use super::play::Played;
use super::record::Recorded;
use crate::check::compare::Routine;
use crate::check::drive::Arrival;
use crate::check::prompt::Kind;
use crate::check::verdict::{Case, Grade, Proof, Verdict};
use crate::text::list;

pub fn limits(recorded: &Recorded) -> Verdict {
    // A message is a line that follows no legal take.
    let moves = recorded.games.iter().flat_map(|game| {
        game.steps()
            .filter(|it| it.1.taken.is_some())
            .flat_map(|(turn, _)| &game.play.turns[turn].lines)
    });
    let (games, routine) = (&recorded.out_of_range, Routine::of(moves));
    let typed = games.iter().filter_map(|game| game.play.turns.iter().find(|it| it.is_wrong));
    let typed = list(typed.map(|turn| &turn.typed), "and");
    let cases = games.iter().flat_map(|game| with_retries(recorded, game, Some(&routine)));
    Verdict::of(cases, format!("{typed} were refused with a message, and nothing changed."))
}

pub fn not_a_number(recorded: &Recorded) -> Verdict {
    let cases = recorded.not_numbers.iter().flat_map(|game| with_retries(recorded, game, None));
    Verdict::of(cases, "Letters and an empty line were refused, and nothing changed.")
}

/// The take after an overdraw is the rule `takes`' affair.
pub fn overdraw(recorded: &Recorded) -> Verdict {
    let case = |game: &Played| {
        Some(refusal(recorded, game, game.play.turns.iter().position(|it| it.is_wrong)?, None))
    };
    Verdict::of(
        recorded.overdrawn.iter().filter_map(case),
        "More than remained was refused, and nothing changed.",
    )
}

/// Each refusal, and the legal take that follows it, up to the first that goes wrong.
fn with_retries(recorded: &Recorded, game: &Played, routine: Option<&Routine>) -> Vec<Case> {
    let (turns, mut cases) = (&game.play.turns, Vec::<Case>::new());
    for at in 1..turns.len() {
        if !cases.iter().all(Case::passes) {
            break;
        } else if turns[at].is_wrong {
            cases.push(refusal(recorded, game, at, routine));
        } else if turns[at - 1].is_wrong {
            let retry = take_case(&recorded.nim, game, at);
            // A fault in every take is not the refusal's.
            cases.extend(retry.filter(|it| {
                it.grade == Grade::Pass
                    || take_case(&recorded.nim, game, 0).is_none_or(|it| it.passes())
            }));
        }
    }
    cases
}

/// What came of the wrong take at `at`. With `routine`, there must be a message.
fn refusal(recorded: &Recorded, game: &Played, at: usize, routine: Option<&Routine>) -> Case {
    let (Played { play, run }, turn) = (game, &game.play.turns[at]);
    let pile = play.readings.agreed(|reading| reading.steps[at].before);
    let taken = play.readings.agreed(|reading| reading.steps[at].taken);
    let what = match turn.typed.parse::<i64>() {
        Ok(take) => format!("A take of {take}"),
        Err(_) if turn.typed.is_empty() => "An empty line".to_owned(),
        Err(_) => format!("\"{}\"", turn.typed),
    };
    let from = pile.map(|pile| format!(" from {pile}")).unwrap_or_default();
    let by = turn
        .asked
        .filter(|_| recorded.nim.asked() == 2)
        .map(|who| format!(" by {}", run.people.name(who)));
    let again = if play.turns[at - 1].is_wrong { ", again" } else { "" };
    let case = Case::new(
        format!("{what}{from}{}{again}", by.unwrap_or_default()),
        "a refusal, with the same pile and the same player",
        game.dialogue(at, at),
    );
    // A reply to a prompt in between may have been taken for the move.
    let between = &run.screens[turn.screens.0 + 1..turn.screens.1.max(turn.screens.0 + 1)];
    let has_guessed = between.iter().any(|it| !matches!(it.kind, Kind::Pause | Kind::Silent));
    let start = &run.screens[..run.first_move()];
    let has_started_over =
        has_guessed && between.iter().any(|it| start.iter().any(|old| old.identity == it.identity));
    let follows_games =
        |it: &Played| it.play.is_over() && it.run.last().identity == run.last().identity;
    let has_surely_ended = play.arrival == Arrival::Ended
        || play.has_restarted
        || (!run.last().is_unclear() && recorded.games.iter().any(follows_games));
    let passed_to = turn.next_asked.filter(|&next| turn.asked.is_some_and(|asked| asked != next));
    let is_last = at + 1 == play.turns.len();
    if let Some(breakdown) = run.breakdown.clone().filter(|_| is_last && !has_guessed) {
        return case.fail(Proof::Breakdown(breakdown));
    } else if game.ends_at(at) && has_surely_ended && !has_guessed {
        return case.fail(Proof::Comparison("the game ended".into()));
    } else if is_last && !play.is_on() {
        return case;
    } else if has_started_over {
        return case.unknown("it went back to an earlier question");
    }
    match (taken, pile, passed_to) {
        (Some(Some(0)), ..) => case.fail(Proof::Arithmetic("the turn passed on".into())),
        (Some(Some(taken)), Some(pile), _) => {
            case.fail(Proof::Arithmetic(format!("it left {}", pile - taken)))
        }
        (.., Some(next)) => {
            case.fail(Proof::Comparison(format!("the turn passed to {}", run.people.name(next))))
        }
        (Some(None), ..) if routine.is_some_and(|it| it.news(&turn.lines).is_empty()) => {
            case.fail(Proof::Absence("there was no message".into()))
        }
        (Some(None), ..) => case.pass("it was refused"),
        _ => case,
    }
}
