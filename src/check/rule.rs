//! A game has scenarios, which it records, and a table of rules, which judge the recordings.

use super::drive::{Driver, Recording};
use super::prompt::Brief;
use super::verdict::{Grade, Verdict};

/// One version of a game, as an assignment sets it.
pub trait Game: Sized {
    /// What its scenarios give. All rules share it, and none starts a run.
    type Recorded;

    fn rules() -> Vec<Rule<Self>>;

    /// What the driver needs to know to rank the replies to a prompt.
    fn brief(&self) -> Brief;

    /// Plays the scenarios that `rules` need.
    fn record(&self, driver: &mut Driver, rules: &[&str]) -> Result<Self::Recorded, Box<Impasse>>;
}

pub struct Rule<G: Game> {
    pub name: &'static str,
    /// For the marker. Yes means that the rule holds.
    question: &'static str,
    judge: fn(&G::Recorded) -> Verdict,
    /// A rule whose fault could make this one seem broken too.
    depends_on: Option<&'static str>,
    /// Why it cannot apply to a version of the game, if it cannot.
    pub obstacle: fn(&G) -> Option<&'static str>,
    /// Keys of the assignment, with values that a program which fails may have been written for.
    pub other_settings: fn(&G::Recorded) -> Vec<Setting>,
}

pub type Setting = (&'static str, String);

/// No way into the game was found.
pub struct Impasse {
    pub doubt: Verdict,
    /// The rules that could be judged all the same.
    pub settled: Vec<(&'static str, Verdict)>,
}

impl<G: Game> Rule<G> {
    pub fn new(
        name: &'static str,
        judge: fn(&G::Recorded) -> Verdict,
        question: &'static str,
    ) -> Self {
        let (obstacle, other_settings) = (|_: &G| None, |_: &G::Recorded| Vec::new());
        Self { name, question, judge, depends_on: None, obstacle, other_settings }
    }

    pub fn named(name: &str) -> Self {
        G::rules().into_iter().find(|rule| rule.name == name).expect("the rule is in the table")
    }

    pub fn depending_on(self, rule: &'static str) -> Self {
        Self { depends_on: Some(rule), ..self }
    }

    pub fn unless(self, obstacle: fn(&G) -> Option<&'static str>) -> Self {
        Self { obstacle, ..self }
    }

    pub fn or_try(self, other_settings: fn(&G::Recorded) -> Vec<Setting>) -> Self {
        Self { other_settings, ..self }
    }

    /// `sample` is a run along the route that all of `recorded` took.
    pub fn verdict(
        &self,
        recorded: &Result<G::Recorded, Box<Impasse>>,
        sample: &Recording,
    ) -> Verdict {
        let mut verdict = match recorded {
            Ok(recorded) => self.judged(recorded),
            Err(impasse) => {
                let settled = impasse.settled.iter().find(|(rule, _)| *rule == self.name);
                settled.map_or(&impasse.doubt, |(_, verdict)| verdict).clone()
            }
        };
        if let Some(screen) = sample.guessed_number().filter(|_| verdict.grade == Grade::Fail) {
            let why = format!("{} That may come of a reply that was guessed.", verdict.why);
            verdict = Verdict::unknown(why, verdict.dialogue).advising(format!(
                "Give the right one with `--answer '{}=REPLY'`.",
                screen.prompt.fixed_part(&sample.people)
            ));
        }
        if verdict.grade == Grade::Unknown {
            verdict.question.get_or_insert_with(|| self.question.to_owned());
        }
        verdict
    }

    /// One fault costs one rule.
    fn judged(&self, recorded: &G::Recorded) -> Verdict {
        let verdict = (self.judge)(recorded);
        let fails = |rule: &&str| (Self::named(rule).judge)(recorded).grade == Grade::Fail;
        match self.depends_on.filter(|_| verdict.grade == Grade::Fail).filter(fails) {
            Some(rule) => {
                let why = format!("{} That may come of the fault in `{rule}`.", verdict.why);
                Verdict::unknown(why, verdict.dialogue)
            }
            None => verdict,
        }
    }
}

impl Impasse {
    pub fn new(doubt: Verdict) -> Box<Self> {
        Box::new(Self { doubt, settled: Vec::new() })
    }
}
