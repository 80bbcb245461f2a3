//! The rule `again`: it plays on and stops when told to, by whatever keys it offers.

use super::rounds::Bout;
use super::wishes::{KeyToTry, Wish, answers, ways_out};
use crate::check::cast::Lettering;
use crate::check::guide::{Arrival, Guide, Visit};
use crate::check::mark::Mark;
use crate::check::parting::{Parting, follow_parting};
use crate::check::question::Question;
use crate::check::subject::for_each;

/// A key that was tried after a first round.
struct Attempt {
    tried: KeyToTry,
    result: Parting,
    dialogue: Vec<String>,
}

pub struct AgainKeys(Vec<Attempt>);

impl Attempt {
    fn make(guide: &Guide, tried: &KeyToTry) -> Option<Self> {
        let mut visit = guide.visit(Lettering::Proper);
        Bout::first(&mut visit, ["r", "s"]).ok()?;
        let asked = visit.now();
        let result = press(&mut visit, &tried.key, tried.wish);
        Some(Self { tried: tried.clone(), result, dialogue: visit.excerpt_since(asked) })
    }

    /// A failure, if the key was offered for one thing and clearly did another.
    fn broken_promise(&self) -> Option<Mark> {
        let wish = self.tried.wish?;
        let is_wrong = self.result != wish.fulfilled() && self.result != Parting::Unclear;
        (self.tried.is_offered && is_wrong)
            .then(|| failure(&self.tried.key, wish, &self.result, 1, self.dialogue.clone()))
    }
}

impl AgainKeys {
    /// Tries each key of `question` in a run of its own.
    pub fn try_all(guide: &Guide, question: &Question, arrival: &Arrival) -> Self {
        let keys = match arrival {
            Arrival::Again => answers(question),
            Arrival::Move => ways_out(question),
            _ => Vec::new(),
        };
        Self(for_each(&keys, |key| Attempt::make(guide, key)).into_iter().flatten().collect())
    }

    /// A key that was seen to grant `wish`, and if possible one that says so.
    fn key_to(&self, wish: Wish) -> Option<&str> {
        let working = self.0.iter().filter(|attempt| attempt.result == wish.fulfilled());
        let best = working.min_by_key(|attempt| attempt.tried.wish != Some(wish))?;
        Some(&best.tried.key)
    }

    /// Goes on to the next round, which worked after a first round.
    pub fn play_on(&self, visit: &mut Visit) -> Result<(), Mark> {
        let (asked, rounds) = (visit.now(), visit.moves_made / 2);
        let Some(key) = self.key_to(Wish::PlayOn) else {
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
        let key = self.key_to(Wish::Leave)?;
        let result = press(visit, key, Some(Wish::Leave));
        (result != Parting::Left)
            .then(|| failure(key, Wish::Leave, &result, rounds, visit.excerpt_since(asked)))
    }

    /// `later` is what went wrong in a long run, if anything.
    pub fn judge(&self, first: &Bout, later: Option<Mark>) -> Mark {
        if let Some(mark) = self.0.iter().find_map(Attempt::broken_promise) {
            return mark;
        }
        let plays_on = first.arrival == Arrival::Move || self.key_to(Wish::PlayOn).is_some();
        let stops = self.key_to(Wish::Leave).is_some();
        let dialogue = self.0.first().map_or(&first.dialogue, |attempt| &attempt.dialogue).clone();
        let missing = if plays_on { "stops" } else { "plays on" };
        if first.arrival == Arrival::Ended {
            let why = "The program ended after one round; the rule asks whether to play again.";
            Mark::fail(why, dialogue)
        } else if plays_on && stops {
            later.unwrap_or_else(|| Mark::pass("It played on, and stopped, when told to."))
        } else if self.is_choice_ignored() {
            let why = format!("None of the keys that are offered after a round {missing}.");
            Mark::fail(why, dialogue)
        } else {
            Mark::unknown(format!("No key was found that {missing} after a round."), dialogue)
        }
    }

    /// Whether several keys are offered, and every key clearly does the same.
    fn is_choice_ignored(&self) -> bool {
        let offered = self.0.iter().filter(|attempt| attempt.tried.is_offered).count();
        let is_clear = |it: &Attempt| !matches!(it.result, Parting::Unclear | Parting::AskedAgain);
        offered > 1 && self.0.iter().all(|it| is_clear(it) && it.result == self.0[0].result)
    }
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
