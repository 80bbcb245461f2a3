//! Rock-paper-scissors: the versions that an assignment can set, and their rules.

mod framing;
mod keys;
mod other_keys;
mod outcomes;
mod record;
mod round;
mod score;
mod search;
mod table;
mod throws;

use super::drive::Driver;
use super::form::{Form, Mistake};
use super::prompt::Brief;
use super::rule::{Game, Impasse, Rule};
use record::Recorded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rps {
    humans: usize,
    /// Otherwise a foul is refused.
    foul_plays_rock: bool,
}

impl Rps {
    pub fn read(form: &mut Form) -> Result<Self, Mistake> {
        Ok(Self {
            humans: if form.choice("humans", &["2", "1"])? == Some("1") { 1 } else { 2 },
            foul_plays_rock: form.choice("foul", &["rock", "refused"])? != Some("refused"),
        })
    }
}

impl Game for Rps {
    type Recorded = Recorded;

    fn rules() -> Vec<Rule<Self>> {
        let other_foul = |it: &Recorded| {
            vec![("foul", if it.rps.foul_plays_rock { "\"refused\"" } else { "\"rock\"" }.into())]
        };
        vec![
            Rule::new("outcomes", outcomes::judge, "Does each round have the right result?"),
            Rule::new("case", other_keys::case, "Do capitals and small letters both count?"),
            Rule::new("foul", other_keys::foul, "Is a wrong key dealt with as was set?")
                .or_try(other_foul),
            Rule::new("score", score::judge, "Do both players' wins add up?"),
            Rule::new(
                "again",
                |it: &Recorded| it.replays.judge(),
                "Does it play on and stop when told to?",
            ),
            Rule::new("intro", framing::intro, "Is there an introduction, and only once?"),
            Rule::new("menu", framing::menu, "Is each player shown the gestures?"),
            Rule::new("sign-off", framing::sign_off, "Does it say something on leaving?"),
        ]
    }

    fn brief(&self) -> Brief {
        Brief::of_players(self.humans, Box::new(keys::kind_of))
    }

    fn record(&self, driver: &mut Driver, rules: &[&str]) -> Result<Recorded, Box<Impasse>> {
        let table = search::find_table(driver, self.humans)?;
        Ok(Recorded::new(driver, *self, table, rules))
    }
}
