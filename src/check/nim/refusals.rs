//! The rules `limits` and `overdraw`: an illegal take changes nothing.

use super::addressee::addressee;
use super::sitting::Sitting;
use super::steering::Goal;
use crate::check::cast::Lettering;
use crate::check::guide::{Arrival, Guide, Visit};
use crate::check::mark::{Grade, Mark};
use crate::check::themes::{Theme, words};
use crate::nim::Rules;
use crate::text::{count, list};

pub struct IllegalTake {
    mark: Mark,
    /// The take was refused, but the player was not asked again.
    lost_turn: bool,
}

/// Tries too few and too many on the person whose `turn` it is, one straight after the other,
/// as some programs ask again only once.
pub fn try_limits(guide: &Guide, turn: usize) -> IllegalTake {
    let mut visit = guide.visit(Lettering::Proper);
    let mut game = Sitting::begin(&mut visit);
    if let Err(mark) = game.find_bearings(&mut visit) {
        return mark.into();
    }
    if game.position().is_some_and(|now| now.turn != turn) {
        game.take(&mut visit, 1);
    }
    let too_many = Rules::STANDARD.max_take + 1;
    let mut takes = if turn == 0 { vec![0, too_many] } else { vec![too_many, 0] };
    takes.retain(|&take| !has_meaning(take, &visit));
    if takes.len() < 2 {
        takes.push(too_many + 1);
    }
    refuse(&mut game, &mut visit, &takes)
}

/// Tries one stone more than the `goal` leaves.
pub fn try_overdraw(guide: &Guide, goal: Goal) -> IllegalTake {
    let mut visit = guide.visit(Lettering::Proper);
    let mut game = Sitting::begin(&mut visit);
    let is_short =
        |game: &Sitting| game.is_on() && game.position().is_some_and(|now| now.pile <= 2);
    while game.is_on() && !is_short(&game) {
        game.take_towards(&mut visit, goal, 0);
    }
    match game.position().filter(|_| is_short(&game)) {
        Some(now) => refuse(&mut game, &mut visit, &[now.pile + 1, Rules::STANDARD.max_take]),
        None => Mark::unknown(
            "No game left a person with fewer than 3 stones.",
            visit.interview.exchanges.ending(),
        )
        .into(),
    }
}

pub fn judge(limits: Vec<IllegalTake>, overdraws: Vec<IllegalTake>) -> [Mark; 2] {
    let limits_lose_turn = limits.iter().any(|trial| trial.lost_turn);
    let own_fault = |trial: IllegalTake| {
        if trial.lost_turn && limits_lose_turn {
            Mark::unknown("Every refusal costs the turn: mend `limits` first.", trial.mark.dialogue)
        } else {
            trial.mark
        }
    };
    let mut overdraws: Vec<_> = overdraws.into_iter().map(own_fault).collect();
    // A computer that breaks its rule may spoil the way to one of the endings.
    if overdraws.iter().any(|mark| mark.grade == Grade::Pass) && !limits_lose_turn {
        overdraws.retain(|mark| mark.grade != Grade::Unknown);
    }
    [
        Mark::of_all(
            limits.into_iter().map(|trial| trial.mark),
            "0 and 4 were refused, and the person asked again.",
        ),
        Mark::of_all(overdraws, "More than remained was refused likewise."),
    ]
}

/// Some programs offer 0 or 4 for a random take, or to quit.
fn has_meaning(take: usize, visit: &Visit) -> bool {
    let offers = |line: &str| {
        let is_special = Theme::Random.is_in(line) || Theme::Quit.is_in(line);
        is_special && words(line).contains(&take.to_string())
    };
    visit.question().whole.lines().any(offers)
        || visit.interview.exchanges.screens[0].text.lines().any(offers)
}

fn refuse(game: &mut Sitting, visit: &mut Visit, takes: &[usize]) -> IllegalTake {
    let Some(now) = game.position().filter(|_| game.is_on()) else {
        return visit.impasse().into();
    };
    let (start, asked) = (visit.now(), game.surely_asked(visit));
    let failure = |visit: &Visit, typed: &[usize], result: String, lost_turn| {
        let why = format!(
            "With {} left, {} was typed and {result}; the rule refuses it and asks the same person again.",
            count(now.pile, "stone"),
            list(typed, "and then")
        );
        IllegalTake { mark: Mark::fail(why, visit.excerpt_since(start)), lost_turn }
    };

    for (at, &take) in takes.iter().enumerate() {
        let (before, typed) = (visit.now(), &takes[..=at]);
        match visit.play(&take.to_string()) {
            Arrival::Move => {}
            Arrival::Stuck => return visit.impasse().into(),
            Arrival::Broke(cause) => return failure(visit, typed, cause, false),
            Arrival::Again | Arrival::Ended => {
                let is_computers = now.turn == 1 && now.pile == 1;
                return failure(visit, typed, "the game ended".into(), is_computers);
            }
        }
        let text = visit.text_since(before + 1);
        let piles = game.piles_in(&text, &visit.cast);
        // A refusal may repeat the take in words like those that show the pile.
        let is_echo = |pile: usize| pile == take && take < now.pile;
        if let Some(pile) = piles.into_iter().rfind(|&pile| pile < now.pile && !is_echo(pile)) {
            let lost_turn = now.turn == 1 && now.pile - pile <= 2;
            return failure(visit, typed, format!("the pile went to {pile}"), lost_turn);
        }
        let next = addressee(&text, &visit.cast);
        if asked.is_some() && next.is_some() && next != asked {
            return failure(visit, typed, "the other person was asked".into(), true);
        }
    }

    // Whatever was said or left unsaid, the game must now go on as if nothing had been typed.
    let is_last = now.pile <= Rules::STANDARD.max_take;
    let (take, before) = (if is_last { now.pile } else { 1 }, visit.now());
    game.take(visit, take);
    let chapter = game.story.as_ref().and_then(|story| story.chapters.last());
    let is_as_expected = chapter.is_some_and(|chapter| {
        chapter.after_person == now.pile - take && chapter.is_in_order && chapter.is_shown
    });
    let shown = game.piles_in(&visit.text_since(before + 1), &visit.cast);
    let is_same_person = !is_last && asked.is_some() && game.is_on() && game.asked(visit) == asked;
    if is_same_person {
        failure(visit, takes, "the next move was the other person's".into(), true)
    } else if is_as_expected {
        Mark::pass("").into()
    } else if is_last && game.arrival == Arrival::Move {
        failure(visit, takes, format!("taking {take} after that did not end the game"), false)
    } else if let Some(pile) = shown.last() {
        let result = format!("after a take of {take} the pile was {pile}");
        failure(visit, takes, result, now.pile.saturating_sub(*pile) <= 3)
    } else {
        Mark::unknown("The pile was not shown after a refusal.", visit.excerpt_since(start)).into()
    }
}

impl From<Mark> for IllegalTake {
    fn from(mark: Mark) -> Self {
        Self { mark, lost_turn: false }
    }
}
