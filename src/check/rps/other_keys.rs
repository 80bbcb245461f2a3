//! The rules `case` and `foul`. Both compare a round with what the program makes of proper keys,
//! be that right or wrong, so neither needs to know who won.

use super::outcomes::{described, printed};
use super::record::{Recorded, Trial};
use super::round::Round;
use super::table::{Likeness, Pair, Table};
use crate::check::compare::{Who, claims};
use crate::check::drive::Arrival;
use crate::check::verdict::{Case, Proof, Verdict};
use crate::rps::Gesture::{self, Rock};

pub fn case(Recorded { table, other_letterings, fouls, .. }: &Recorded) -> Verdict {
    if other_letterings.is_empty() {
        let case = Case::new("Its keys", "capitals to count", Vec::new()).pass("they are numbers");
        return Verdict::of([case], "Its keys are numbers, which have no capitals.");
    }
    let text = |round: &Round| table.text(round, false);
    let is_like_a_foul =
        |trial: &Trial| fouls.iter().any(|it| text(&it.round) == text(&trial.round));
    // Where the throw is not shown, a key that counts for nothing still gives itself away.
    let is_always_a_foul = table.humans == 1
        && other_letterings.iter().all(|trial| {
            text(&trial.round) == text(&other_letterings[0].round) && is_like_a_foul(trial)
        });
    let is_proper_varied = table.pairs.iter().any(|it| it.phrases != table.pairs[0].phrases);
    let case = |trial: &Trial| {
        let expected = "the same as with its usual keys";
        let case = as_proper(table, trial, expected);
        let is_a_foul = match case.passes() {
            true => is_always_a_foul && is_proper_varied,
            false => is_like_a_foul(trial) && trial.round.breakdown.is_none(),
        };
        match is_a_foul {
            true => new_case(trial, expected)
                .fail(Proof::Comparison("it did what it does with a meaningless key".into())),
            false => case,
        }
    };
    Verdict::of(other_letterings.iter().map(case), "Capitals and small letters both counted.")
}

pub fn foul(Recorded { rps, table, fouls, .. }: &Recorded) -> Verdict {
    if !rps.foul_plays_rock {
        let cases = fouls.iter().map(|trial| refused(table, trial));
        return Verdict::of(cases, "What was no gesture gave no result, and did no harm.");
    }
    let case = |trial: &Trial| {
        let case = as_proper(table, trial, "the same as with rock");
        let round = &trial.round;
        let is_asked_on = round.arrival == Arrival::Move && !case.passes();
        // C's `scanf` passes over an empty line, and the program never sees it.
        if is_asked_on && round.typed.iter().any(String::is_empty) {
            None
        } else if is_asked_on && is_retried(table, trial) {
            Some(case.fail(Proof::Comparison("it waited for another key".into())))
        } else {
            Some(case)
        }
    };
    Verdict::of(fouls.iter().filter_map(case), "What was no gesture played rock.")
}

fn new_case(Trial { round, .. }: &Trial, expected: &str) -> Case {
    let when = if round.earlier > 0 { " in a second round" } else { "" };
    Case::new(format!("{}{when}", round.tried()), expected, round.dialogue.clone())
}

/// The round must end as it does with the keys that were meant, with rock for a foul.
fn as_proper(table: &Table, trial: &Trial, expected: &str) -> Case {
    let gestures: Vec<_> = trial.meant.iter().map(|it| it.unwrap_or(Rock)).collect();
    let (round, case) = (&trial.round, new_case(trial, expected));
    let second = gestures.get(1).copied().unwrap_or_else(|| table.throw_in(round, gestures[0]));
    let (pair, usual) = ([gestures[0], second], table.rounds_of(gestures[0], second).next());
    let usually_told = usual.and_then(|usual| table.told(&usual.round, &pair));
    let has_no_result =
        table.pairs.iter().all(|it| it.phrases.share_in(&table.phrases(round)) < 0.2);
    match (table.likeness(round, gestures[0], gestures.get(1).copied()), &round.breakdown) {
        (Likeness::Same, _) if round.typed.len() == table.humans => case.pass("it was the same"),
        (_, Some(breakdown)) => case.fail(Proof::Breakdown(breakdown.clone())),
        (Likeness::Other(other), _) => case.fail(as_for(table, other)),
        _ if usually_told.is_some() && table.told(round, &pair) == usually_told => {
            case.pass("it was the same")
        }
        _ if has_no_result
            && table.tells_outcomes_apart()
            && round.arrival != Arrival::Move
            && table.claims(round, &pair).is_empty() =>
        {
            case.fail(Proof::Comparison("it gave no result".into()))
        }
        _ => case,
    }
}

fn as_for(table: &Table, pair: &Pair) -> Proof {
    let outcome = pair.due().map_or("proper keys", |it| described(it, table.humans));
    Proof::Comparison(format!("{}, as it does for {outcome}", printed(table, pair)))
}

/// Whether the round was played only when a proper key came.
fn is_retried(table: &Table, trial: &Trial) -> bool {
    retry_likeness(table, trial).is_some_and(|it| matches!(it, Likeness::Same))
}

fn retry_likeness<'a>(table: &'a Table, trial: &Trial) -> Option<Likeness<'a>> {
    let (gesture, round): &(Gesture, Round) = trial.retry.as_ref()?;
    Some(table.likeness(round, *gesture, (table.humans == 2).then_some(*gesture)))
}

/// It must not have the result of a proper round, and a proper key after it must count.
fn refused(table: &Table, trial: &Trial) -> Case {
    let (round, case) = (&trial.round, new_case(trial, "a refusal"));
    let whole = Round { result: [&round.between[..], &round.result].concat(), ..round.clone() };
    let phrases = table.phrases(&whole);
    let alike = || {
        table.pairs.iter().filter(|it| it.phrases.has_words() && it.phrases.are_all_in(&phrases))
    };
    let has_result = |pair: &&Pair| {
        pair.due().is_none_or(|due| !table.lines_of(due, &pair.round).is_empty())
            || !claims(&pair.round.result).is_empty()
    };
    let said = claims(&table.news(&whole));
    let seated = [Who::Person(0), Who::Person(1), Who::Computer];
    if let Some(breakdown) = round.breakdown.clone() {
        case.fail(Proof::Breakdown(breakdown))
    } else if let Some(pair) = alike().find(has_result) {
        case.fail(as_for(table, pair))
    } else if let Some(statement) = said.iter().find_map(|it| it.statement(&seated)) {
        case.fail(Proof::Statement(statement))
    } else if let Some(claim) = said.first() {
        case.unknown(format!("it said {}", claim.line.quoted()))
    } else if let Some(pair) = alike().next() {
        case.unknown(format!("{}, as it does for proper keys", printed(table, pair)))
    } else if matches!(round.arrival, Arrival::Stuck | Arrival::Broke) {
        case
    } else if let Some((gesture, retry)) = &trial.retry {
        let tried = format!("{}, and then \"{}\"", round.tried(), table.key(*gesture));
        let dialogue = [
            &round.dialogue[..round.dialogue.len() - 1],
            &retry.dialogue[retry.dialogue.iter().position(|it| it.contains('«')).unwrap_or(0)..],
        ]
        .concat();
        let retried = Case::new(tried, "the proper key to count", dialogue);
        match (retry_likeness(table, trial), &retry.breakdown) {
            (Some(Likeness::Same), _) => case.pass("it was refused"),
            (_, Some(breakdown)) => retried.fail(Proof::Breakdown(breakdown.clone())),
            (Some(Likeness::Other(pair)), _) => retried.fail(as_for(table, pair)),
            _ => case.pass("it gave no result"),
        }
    } else {
        case.pass("it gave no result")
    }
}
