//! Checks a program for rock-paper-scissors between two people.

mod counters;
mod going_on;
mod introduction;
mod results;
mod rounds;
mod totals;

use super::cast::{Cast, Lettering, who_is};
use super::examiner::Examiner;
use super::guide::{Arrival, Guide, Visit};
use super::mark::Mark;
use super::question::Question;
use super::subject::{both, for_each};
use super::themes::Theme;
use going_on::AgainKeys;
use results::ResultReader;
use rounds::Bout;
use totals::Scored;

pub const RULES: [&str; 6] = ["outcomes", "case", "foul", "score", "again", "intro"];

/// What the first round that could be played showed.
struct Survey {
    cast: Cast,
    bout: Bout,
    /// The screens up to the first gesture.
    opening: Vec<String>,
    after_round: Question,
}

/// Several rounds in one run.
#[derive(Default)]
struct LongRun {
    rounds: Vec<Scored>,
    /// From the first result to the second round.
    restart: Vec<String>,
    farewell: String,
    mishap: Option<Mark>,
}

pub fn check(examiner: &Examiner) -> Result<[Mark; 6], Mark> {
    let (guide, survey) = Guide::scout(examiner, rounds::tactics, survey)?;
    let kinds = [results::all_pairs(), results::capital_pairs(), results::foul_pairs()];
    let first_rounds = |pairs: &Vec<_>| {
        for_each(pairs, |&pair| Bout::first(&mut guide.visit(Lettering::Proper), pair))
    };
    let (bouts, (keys, long_run)) = both(
        || for_each(&kinds, first_rounds),
        || {
            let keys = AgainKeys::try_all(&guide, &survey.after_round, &survey.bout.arrival);
            let long_run = long_run(&guide, &keys);
            (keys, long_run)
        },
    );
    let bouts = bouts
        .into_iter()
        .map(|kind| kind.into_iter().collect())
        .collect::<Result<Vec<Vec<_>>, _>>()?;

    let reader = ResultReader::new(&bouts[0], &survey.cast);
    let compared = |bouts: &[Bout], why| {
        Mark::of_all(bouts.iter().filter_map(|bout| reader.compare(bout)), why)
    };
    let totals = totals::judge(&long_run.rounds, &long_run.farewell, &reader, &survey.cast);
    Ok([
        reader.outcomes(totals.is_labelled),
        compared(&bouts[1], "R, P and S counted as r, p and s, for both players."),
        compared(&bouts[2], "Other keys played rock, for both players."),
        totals.mark,
        keys.judge(&survey.bout, long_run.mishap),
        introduction::judge(&survey.opening, &long_run.rounds, long_run.restart),
    ])
}

/// Succeeds if two gestures are asked for, and something comes of them.
fn survey(visit: &mut Visit) -> Result<Survey, Mark> {
    if visit.advance() != Arrival::Move {
        return Err(visit.impasse());
    }
    let screens = &visit.interview.exchanges.screens;
    let opening: Vec<_> = screens.iter().map(|screen| screen.text.clone()).collect();
    let first = visit.question().clone();
    let bout = Bout::play(visit, ["r", "s"]);
    let has_result = [Theme::Win, Theme::Lose, Theme::Tie, Theme::Overcome]
        .iter()
        .any(|theme| theme.is_in(&bout.result));
    let is_played = match bout.arrival {
        Arrival::Again | Arrival::Broke(_) => Theme::Shape.is_in(&visit.text_since(0)),
        // Or the two questions were about something else, and only now is a gesture asked for.
        Arrival::Move => {
            has_result && rounds::asks_gesture(&first) == rounds::asks_gesture(visit.question())
        }
        Arrival::Ended => has_result,
        Arrival::Stuck => false,
    };
    if !is_played || visit.moves_made < 2 {
        return Err(visit.impasse());
    }

    let mut cast = visit.cast.clone();
    // Whoever is asked first is player 1, whichever name was given first.
    if cast.names.len() == 2 && cast.named_in(&first.prompt) == [1] {
        cast.names.reverse();
    }
    if !cast.words(&bout.result).iter().any(|word| who_is(word).is_some()) {
        cast.roles = rounds::roles(&opening[opening.len() - 1], &bout.between, &bout.result);
    }
    Ok(Survey { cast, bout, opening, after_round: visit.question().clone() })
}

fn long_run(guide: &Guide, keys: &AgainKeys) -> LongRun {
    let (mut visit, mut run) = (guide.visit(Lettering::Proper), LongRun::default());
    let mut is_ready = visit.advance() == Arrival::Move;
    for (number, pair) in totals::ROUNDS.into_iter().enumerate() {
        if !is_ready {
            return run;
        }
        let bout = Bout::play(&mut visit, pair);
        let asked = visit.now();
        is_ready = match bout.arrival {
            Arrival::Again => {
                keys.play_on(&mut visit).map_err(|mark| run.mishap = Some(mark)).is_ok()
            }
            ref arrival => *arrival == Arrival::Move,
        };
        if bout.arrival == Arrival::Ended && (1..3).contains(&number) {
            let why = format!(
                "The program ended after round {}; the rule asks whether to play again.",
                number + 1
            );
            run.mishap = Some(Mark::fail(why, bout.dialogue.clone()));
        }
        if number == 0 {
            run.restart = visit.excerpt_since(asked);
        }
        let text = format!(
            "{}{}",
            bout.result,
            if visit.now() > asked {
                format!("\n{}", visit.text_since(asked + 1))
            } else {
                String::new()
            }
        );
        run.rounds.push(Scored { bout, text });
    }
    // A last tie leaves the totals as they are.
    if is_ready && Bout::play(&mut visit, ["r", "r"]).arrival == Arrival::Again {
        let asked = visit.now();
        run.mishap = keys.leave(&mut visit);
        run.farewell = visit.text_since(asked + 1);
    }
    run
}
