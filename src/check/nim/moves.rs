//! The rules `takes` and `computer`: what each move does to the pile.

use super::follow::Step;
use super::play::Played;
use super::record::{Recorded, computers_moves};
use super::search::pile_to_type;
use super::version::{Nim, Seat};
use crate::check::verdict::{Case, Proof, Verdict};
use crate::text::{count, list};

pub fn takes(Recorded { nim, games, overdrawn, .. }: &Recorded) -> Verdict {
    let mut seen = Vec::new();
    for game in games.iter().chain(overdrawn) {
        // After an overdraw that was let through, there is no game left to judge.
        let is_sound = |turn: usize| {
            !game.play.turns[turn].is_wrong || game.step(turn).is_some_and(|it| it.taken.is_none())
        };
        let turns = (0..game.play.turns.len()).take_while(|&turn| is_sound(turn));
        seen.extend(
            turns.filter_map(|turn| {
                Some((game.play.turns[turn].take(), take_case(nim, game, turn)?))
            }),
        );
    }
    let for_take = |take: i64| {
        let cases = seen.iter().rev().filter(|it| it.0 == take).map(|it| &it.1);
        let unseen = || {
            Case::new(format!("A take of {take}"), "a lower pile", Vec::new())
                .unknown("the pile after it could not be read")
        };
        cases.max_by_key(|case| case.grade).cloned().unwrap_or_else(unseen)
    };
    let all = nim.legal_takes(pile_to_type(nim));
    let listed =
        all.iter().copied().filter(|&take| take <= 5 || seen.iter().any(|it| it.0 == take));
    Verdict::of(
        listed.map(for_take),
        "Each legal take lowered the pile by that much, and the turn passed on.",
    )
}

/// Nothing where the take was not legal, or the screen does not show what came of it.
pub fn take_case(nim: &Nim, game: &Played, at: usize) -> Option<Case> {
    let (turn, step) = (&game.play.turns[at], game.step(at)?);
    let (typed, follows_refusal) = (turn.take(), at > 0 && game.play.turns[at - 1].is_wrong);
    if !nim.legal_takes(step.before).contains(&typed) || game.ends_at(at) {
        return None;
    }
    let when = if follows_refusal { ", after a refusal" } else { "" };
    let case = Case::new(
        format!("A take of {typed} from {}{when}", step.before),
        format!("{} left, and the next player's turn", step.before - typed),
        game.dialogue(at - usize::from(follows_refusal), at),
    );
    let left = format!("it left {}", step.after_person());
    // A prompt at which no take was ever seen to count may have asked for something else.
    let identity = |turn: usize| &game.run.screens[game.play.turns[turn].screens.0].identity;
    let counts_here =
        game.steps().any(|(other, step)| step.taken.is_some() && identity(other) == identity(at));
    Some(match (step.taken, turn.asked) {
        // In misère a program may keep a player from taking the last stone.
        (None, _) if nim.is_misere() && nim.must_end_at(step.before - typed) => return None,
        (None, _)
            if let Some(breakdown) =
                game.run.breakdown.clone().filter(|_| at + 1 == game.play.turns.len()) =>
        {
            case.fail(Proof::Breakdown(breakdown))
        }
        (None, _) if counts_here || follows_refusal => {
            case.fail(Proof::Arithmetic("the pile did not change".into()))
        }
        (None, _) => case.unknown("the pile did not change"),
        _ if !step.is_shown => return None,
        (Some(taken), _) if taken != typed => case.fail(Proof::Arithmetic(left)),
        (_, Some(person)) if nim.asked() == 2 && turn.next_asked == turn.asked => case
            .fail(Proof::Comparison(format!("{} was asked again", game.run.people.name(person)))),
        _ => case.pass(left),
    })
}

pub fn computer(Recorded { nim, games, .. }: &Recorded) -> Verdict {
    let steps =
        games.iter().flat_map(|game| game.steps().map(move |(turn, step)| (game, turn, step)));
    let mut cases: Vec<_> =
        steps.filter_map(|(game, turn, step)| computers_case(nim, game, turn, step)).collect();
    cases.sort_by_key(|&(pile, _)| pile);
    let mut cases: Vec<_> = cases.into_iter().map(|(_, case)| case).collect();
    let piles = computers_moves(nim, games).len();
    // With fewer piles than two rounds of every remainder, another strategy could fit as well.
    let enough = if nim.strategy.is_some() { 2 * (nim.largest_take().min(4) + 2) } else { 4 };
    if (piles as i64) < enough.min(pile_to_type(nim) / 2) {
        let case = Case::new("The computer's moves", "more", Vec::new());
        cases.push(case.unknown(format!("they were seen on only {}", count(piles, "pile"))));
    }
    let how = if nim.strategy.is_some() { "the stated move" } else { "a legal move" };
    Verdict::of(
        cases,
        format!("On {} the computer made {how} every time.", count(piles, "different pile")),
    )
}

/// With the pile that the computer faced.
fn computers_case(nim: &Nim, game: &Played, turn: usize, step: Step) -> Option<(i64, Case)> {
    let made = step.moves(nim).find(|it| it.seat == Seat::Computer);
    let pile = made.as_ref().map_or(step.after(), |it| it.pile);
    // In misère a formula need not say how to take the last stone.
    let due = Some(nim.takes_of(Seat::Computer, pile))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| nim.legal_takes(pile));
    let expected = match &due[..] {
        [least, _, _, _, .., most] if most - least + 1 == due.len() as i64 => {
            format!("a take of {least} to {most}")
        }
        _ => format!("a take of {}", list(&due, "or")),
    };
    let case =
        Case::new(format!("{pile} left for the computer"), expected, game.dialogue(turn, turn));
    let wrong = |got: String| case.clone().fail(Proof::Arithmetic(got));
    let case = match made {
        // What it does once the game should be over is the rule `winner`'s affair.
        _ if nim.must_end_at(pile) || step.taken.is_none() => return None,
        Some(_) if !step.is_in_order => wrong("it moved out of turn".into()),
        Some(made) if due.contains(&made.take) => case.pass(format!("it took {}", made.take)),
        Some(made) => wrong(format!("it took {}", made.take)),
        None if !step.is_in_order && step.is_shown && !nim.may_end_at(pile) => {
            wrong("it took nothing".into())
        }
        None => return None,
    };
    Some((pile, case))
}
