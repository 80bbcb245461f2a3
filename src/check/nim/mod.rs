//! Nim: its table of rules.

mod follow;
mod introductions;
mod moves;
mod pile;
mod places;
mod play;
mod prompts;
mod record;
mod refusals;
mod search;
mod steer;
mod version;
mod winner;

pub use version::{Nim, ReadFormula};

use super::drive::Driver;
use super::prompt::Brief;
use super::rule::{Game, Impasse, Rule, Setting};
use record::Recorded;

impl Game for Nim {
    type Recorded = Recorded;

    fn rules() -> Vec<Rule<Self>> {
        vec![
            Rule::new(
                "greeting",
                |it: &Recorded| it.introductions.greeting(),
                "Is each person greeted with the exact sentence?",
            ),
            Rule::new(
                "name-case",
                |it: &Recorded| it.introductions.name_case(),
                "Do names come back in proper case?",
            ),
            Rule::new("pile", pile::judge, "Does the game begin with the pile that was set?")
                .or_try(pile::other_settings),
            Rule::new(
                "limits",
                refusals::limits,
                "Is a take out of range refused, with no change?",
            )
            .or_try(|it: &Recorded| other_limit(it, 1)),
            Rule::new(
                "overdraw",
                refusals::overdraw,
                "Is more than remains refused, with no change?",
            ),
            Rule::new("not-a-number", refusals::not_a_number, "Is what is no number refused?"),
            Rule::new("computer", moves::computer, "Does the computer play as was set?")
                .depending_on("takes")
                .unless(|nim: &Self| (!nim.has_computer()).then_some("`computer` is \"none\""))
                .or_try(|_| vec![("computer", "\"any\"".into())]),
            Rule::new("winner", winner::judge, "Is the right player named as winner or loser?")
                .depending_on("takes")
                .or_try(|it: &Recorded| vec![("misere", (!it.nim.is_misere()).to_string())]),
            Rule::new("again", Recorded::again, "Does it play on and stop when told to?"),
            Rule::new(
                "intro",
                |it: &Recorded| it.introductions.intro(),
                "Does a description come first, and are names and IDs asked for?",
            ),
            Rule::new(
                "takes",
                moves::takes,
                "Does each take lower the pile, and pass the turn on?",
            )
            .or_try(|it: &Recorded| other_limit(it, -1)),
        ]
    }

    fn brief(&self) -> Brief {
        let largest = self.largest_take();
        let own_kind = Box::new(move |prompt: &_| prompts::kind_of(prompt, largest));
        Brief { needs_number: self.stones.is_none(), ..Brief::of_players(self.humans, own_kind) }
    }

    fn record(&self, driver: &mut Driver, rules: &[&str]) -> Result<Recorded, Box<Impasse>> {
        let (board, introductions) = search::find_board(driver, self)?;
        Ok(Recorded::new(driver, board, introductions, rules))
    }
}

/// The next two values of `max-take` in one direction.
fn other_limit(recorded: &Recorded, direction: i64) -> Vec<Setting> {
    let limit =
        |steps: i64| ("max-take", (recorded.nim.largest_take() + steps * direction).to_string());
    vec![limit(1), limit(2)]
}
