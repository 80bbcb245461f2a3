//! Checks a program for rock-paper-scissors between two people.

mod asking;
mod counters;
mod going_on;
mod introduction;
mod long_run;
mod odd_keys;
mod outcomes;
mod pairs;
mod results;
mod roles;
mod rounds;
mod totals;
mod traces;
mod wishes;

use super::cast::{Cast, Lettering, has_person};
use super::examiner::Examiner;
use super::guide::{Arrival, Guide, Visit};
use super::mark::Mark;
use super::question::Question;
use super::subject::{both, for_each};
use super::themes::{Theme, any_in};
use asking::{asks_gesture, prompts_for_gesture};
use going_on::AgainKeys;
use long_run::LongRun;
use pairs::{Pair, all_pairs, capital_pairs, foul_pairs};
use results::ResultReader;
use roles::roles;
use rounds::Bout;

pub const RULES: [&str; 6] = ["outcomes", "case", "foul", "score", "again", "intro"];

/// What the first round that could be played showed.
struct Survey {
    cast: Cast,
    bout: Bout,
    /// The screens up to the first gesture.
    opening: Vec<String>,
    after_round: Question,
}

pub fn check(examiner: &Examiner) -> Result<[Mark; 6], Mark> {
    let (guide, survey) = Guide::scout(examiner, asking::tactics, survey)?;
    let kinds = [all_pairs(), capital_pairs(), foul_pairs()];
    let (bouts, (keys, run)) = both(
        || for_each(&kinds, |pairs| first_rounds(&guide, pairs)),
        || {
            let keys = AgainKeys::try_all(&guide, &survey.after_round, &survey.bout.arrival);
            let run = LongRun::play(&guide, &keys);
            (keys, run)
        },
    );
    let bouts = bouts.into_iter().collect::<Result<Vec<_>, _>>()?;
    let (plain, capitals, fouls) = (&bouts[0], &bouts[1], &bouts[2]);

    let reader = ResultReader::new(plain, &survey.cast);
    let totals = totals::judge(&run, &reader);
    Ok([
        outcomes::judge(&reader, totals.is_labelled),
        odd_keys::judge(&reader, capitals, "R, P and S counted as r, p and s, for both players."),
        odd_keys::judge(&reader, fouls, "Other keys played rock, for both players."),
        totals.mark,
        keys.judge(&survey.bout, run.mishap.clone()),
        introduction::judge(&survey.opening, &run),
    ])
}

/// Each pair has a run of its own, so that the results differ in nothing else.
fn first_rounds(guide: &Guide, pairs: &[Pair]) -> Result<Vec<Bout>, Mark> {
    let bouts = for_each(pairs, |&pair| Bout::first(&mut guide.visit(Lettering::Proper), pair));
    bouts.into_iter().collect()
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
    // If a gesture was taken for a side question, the two moves are in different rounds.
    let answered = &visit.interview.exchanges.screens[opening.len() - 1..visit.now()];
    let gestures = answered.iter().filter(|screen| prompts_for_gesture(&screen.text)).count();
    if visit.moves_made < 2 || gestures > 2 || !was_a_round(&bout, &first, visit) {
        return Err(visit.impasse());
    }

    let mut cast = visit.cast.clone();
    // Whoever is asked first is player 1, whichever name was given first.
    if cast.names.len() == 2 && cast.named_in(&first.prompt) == [1] {
        cast.names.reverse();
    }
    if !has_person(&cast.words(&bout.result)) {
        cast.roles = roles(&opening[opening.len() - 1], &bout.between, &bout.result);
    }
    Ok(Survey { cast, bout, opening, after_round: visit.question().clone() })
}

/// `first` is the question at which `bout` began.
fn was_a_round(bout: &Bout, first: &Question, visit: &Visit) -> bool {
    let has_result = any_in(&[Theme::Win, Theme::Lose, Theme::Tie, Theme::Overcome], &bout.result);
    match bout.arrival {
        Arrival::Again | Arrival::Broke(_) => Theme::Shape.is_in(&visit.text_since(0)),
        // Or the two questions were about something else, and only now is a gesture asked for.
        Arrival::Move => has_result && asks_gesture(first) == asks_gesture(visit.question()),
        Arrival::Ended => has_result,
        Arrival::Stuck => false,
    }
}
