//! The rule `again`: it plays on and stops when told to, by whatever keys it offers.

use super::rounds::Bout;
use crate::check::cast::Lettering;
use crate::check::guide::{Arrival, Guide, Visit};
use crate::check::mark::Mark;
use crate::check::menu::MenuItem;
use crate::check::parting::{Parting, follow_parting};
use crate::check::question::Question;
use crate::check::subject::for_each;
use crate::check::themes::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    PlayOn,
    Leave,
}

/// A key that was tried after a round.
pub struct Attempt {
    key: String,
    /// What its label says that it does.
    wish: Option<Wish>,
    /// A key that was not offered, or not clearly, need not work.
    is_offered: bool,
    result: Parting,
    dialogue: Vec<String>,
}

pub struct AgainKeys(Vec<Attempt>);

impl AgainKeys {
    /// Tries each key of `question` in a run of its own.
    pub fn try_all(guide: &Guide, question: &Question, arrival: &Arrival) -> Self {
        let plans = match arrival {
            Arrival::Again => plans(question),
            // It goes straight on, so the way out must be among the gestures.
            Arrival::Move => {
                let ways_out = question.items.iter().filter(|item| item.says(Theme::Away));
                ways_out.map(|item| (item.key.clone(), Some(Wish::Leave), true)).collect()
            }
            _ => Vec::new(),
        };
        let attempts = for_each(&plans, |(key, wish, is_offered)| {
            let mut visit = guide.visit(Lettering::Proper);
            Bout::first(&mut visit, ["r", "s"]).ok()?;
            let asked = visit.now();
            let result = press(&mut visit, key, *wish);
            let dialogue = visit.excerpt_since(asked);
            Some(Attempt {
                key: key.clone(),
                wish: *wish,
                is_offered: *is_offered,
                result,
                dialogue,
            })
        });
        Self(attempts.into_iter().flatten().collect())
    }

    pub fn to_play_on(&self) -> Option<&str> {
        self.working(Wish::PlayOn).map(|attempt| attempt.key.as_str())
    }

    fn working(&self, wish: Wish) -> Option<&Attempt> {
        let working = self.0.iter().filter(|attempt| attempt.result == wish.fulfilled());
        working.min_by_key(|attempt| attempt.wish != Some(wish))
    }

    /// Goes on to the next round, which worked after a first round.
    pub fn play_on(&self, visit: &mut Visit) -> Result<(), Mark> {
        let (asked, rounds) = (visit.now(), visit.moves_made / 2);
        let Some(key) = self.to_play_on() else {
            return Err(visit.impasse());
        };
        match press(visit, key, Some(Wish::PlayOn)) {
            Parting::PlayedOn => Ok(()),
            result => Err(failure(key, Wish::PlayOn, &result, rounds, visit.excerpt_since(asked))),
        }
    }

    /// Leaves after several rounds, which worked after a first round.
    pub fn leave(&self, visit: &mut Visit) -> Option<Mark> {
        let (asked, rounds) = (visit.now(), visit.moves_made / 2);
        let key = &self.working(Wish::Leave)?.key;
        let result = press(visit, key, Some(Wish::Leave));
        (result != Parting::Left)
            .then(|| failure(key, Wish::Leave, &result, rounds, visit.excerpt_since(asked)))
    }

    /// `later` is what went wrong in a long run, if anything.
    pub fn judge(&self, first: &Bout, later: Option<Mark>) -> Mark {
        let is_broken = |attempt: &&Attempt| {
            let is_wrong = attempt.wish.is_some_and(|wish| attempt.result != wish.fulfilled());
            attempt.is_offered && is_wrong && attempt.result != Parting::Unclear
        };
        if let Some(attempt @ Attempt { wish: Some(wish), .. }) = self.0.iter().find(is_broken) {
            return failure(&attempt.key, *wish, &attempt.result, 1, attempt.dialogue.clone());
        }
        let plays_on = first.arrival == Arrival::Move || self.to_play_on().is_some();
        let stops = self.working(Wish::Leave).is_some();
        let is_all_alike = self.0.len() > 1
            && self.0.iter().all(|attempt| {
                attempt.result == self.0[0].result
                    && attempt.result != Parting::Unclear
                    && attempt.result != Parting::AskedAgain
            });
        let dialogue =
            || self.0.first().map_or(first.dialogue.clone(), |attempt| attempt.dialogue.clone());
        let missing = if plays_on { "stops" } else { "plays on" };
        if first.arrival == Arrival::Ended {
            Mark::fail(
                "The program ended after one round; the rule asks whether to play again.",
                dialogue(),
            )
        } else if plays_on && stops {
            later.unwrap_or_else(|| Mark::pass("It played on, and stopped, when told to."))
        } else if is_all_alike && self.0.iter().filter(|attempt| attempt.is_offered).count() > 1 {
            Mark::fail(
                format!("None of the keys that are offered after a round {missing}."),
                dialogue(),
            )
        } else {
            Mark::unknown(format!("No key was found that {missing} after a round."), dialogue())
        }
    }
}

impl Wish {
    fn fulfilled(self) -> Parting {
        match self {
            Self::PlayOn => Parting::PlayedOn,
            Self::Leave => Parting::Left,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::PlayOn => Self::Leave,
            Self::Leave => Self::PlayOn,
        }
    }
}

fn plans(question: &Question) -> Vec<(String, Option<Wish>, bool)> {
    let asks_to_leave = question.asks(Theme::Quit)
        && !question.asks(Theme::PlayAgain)
        && !question.asks(Theme::Again);
    let yes = if asks_to_leave { Wish::Leave } else { Wish::PlayOn };
    let wish = |item: &MenuItem| match item.yes_or_no() {
        Some(is_yes) => Some(if is_yes { yes } else { yes.opposite() }),
        None if item.says(Theme::Away) != item.says(Theme::Onward)
            || Theme::Away
                .is_in(item.label.split(' ').take(2).collect::<Vec<_>>().join(" ").as_str()) =>
        {
            Some(if item.says(Theme::Away) { Wish::Leave } else { Wish::PlayOn })
        }
        None => None,
    };
    let is_clear = |item: &MenuItem| {
        item.key.len() <= 1 || item.yes_or_no().is_some() || !item.label.is_empty()
    };
    let items = question
        .items
        .iter()
        .filter(|item| !item.says(Theme::Aside) || item.says(Theme::Away))
        .take(5);
    let mut plans: Vec<_> = items
        .map(|item| (item.key.clone(), wish(item), is_clear(item) && question.is_menu))
        .collect();

    let has = |plans: &[(String, Option<Wish>, bool)], wish| {
        plans.iter().any(|plan| plan.1 == Some(wish) && plan.2)
    };
    if let [(_, Some(only), true)] = plans[..]
        && question.mentions(Theme::Otherwise)
    {
        plans.push(("z".into(), Some(only.opposite()), true));
    }
    for (keys, wish) in [(["y", "yes"], yes), (["n", "no"], yes.opposite())] {
        if !has(&plans, wish) && plans.iter().filter(|plan| plan.2).count() < 2 {
            plans.extend(keys.map(|key| (key.to_owned(), Some(wish), false)));
        }
    }
    plans
}

fn press(visit: &mut Visit, key: &str, wish: Option<Wish>) -> Parting {
    visit.answer_again(key);
    if wish == Some(Wish::Leave) {
        return follow_parting(visit);
    }
    match visit.advance() {
        Arrival::Move => Parting::PlayedOn,
        Arrival::Again => Parting::AskedAgain,
        Arrival::Ended => Parting::Left,
        Arrival::Broke(cause) => Parting::Broke(cause),
        Arrival::Stuck => Parting::Unclear,
    }
}

fn failure(key: &str, wish: Wish, result: &Parting, rounds: usize, dialogue: Vec<String>) -> Mark {
    let key = if key.is_empty() { "Enter".to_owned() } else { format!("\"{key}\"") };
    let wish = if wish == Wish::PlayOn { "play on" } else { "stop" };
    let why = format!("After round {rounds}, {key} was typed to {wish}, and {result}.");
    if *result == Parting::Unclear {
        Mark::unknown(why, dialogue)
    } else {
        Mark::fail(why, dialogue)
    }
}
