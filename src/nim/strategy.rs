//! Ways to choose a move: the four built in, and the user's own.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Rules;
use super::formula::Formula;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strategy {
    Classic,
    Random,
    Casual,
    Expert,
    Own(Arc<Own>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Own {
    name: String,
    pub source: String,
    formula: Formula,
}

/// Why a formula gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    IllegalTake { take: i64, most: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyError {
    pub strategy: String,
    pub pile: usize,
    pub fault: Fault,
}

/// The takes that a strategy picks among, all equally likely.
pub(super) type Takes = RangeInclusive<usize>;

/// A strategy's takes on every pile from 1 up, each known to be legal.
#[derive(Debug)]
pub(super) struct Plan(Vec<Takes>);

impl Strategy {
    pub const BUILT_IN: [Self; 4] = [Self::Classic, Self::Random, Self::Casual, Self::Expert];

    /// A user's strategy may hide any built-in one but these, so that a new one breaks no script.
    pub const RESERVED_NAMES: [&str; 4] = ["classic", "random", "casual", "expert"];

    pub fn own(name: String, source: String, formula: Formula) -> Self {
        Self::Own(Arc::new(Own { name, source, formula }))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Classic => "classic",
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Expert => "expert",
            Self::Own(own) => &own.name,
        }
    }

    /// `None` for the expert, whose move depends on who else is at the table.
    pub(super) fn takes(&self, pile: usize, rules: &Rules) -> Result<Option<Takes>, StrategyError> {
        let only = |take| take..=take;
        Ok(Some(match self {
            Self::Classic => only(if pile.is_multiple_of(3) { 2 } else { 1 }),
            Self::Random => rules.legal_takes(pile),
            Self::Casual => casual_takes(pile, rules),
            Self::Expert => return Ok(None),
            Self::Own(own) => only(own.take(pile, rules).map_err(|fault| StrategyError {
                strategy: own.name.clone(),
                pile,
                fault,
            })?),
        }))
    }

    /// Tries the strategy on every pile that a game can reach. `None` for the expert.
    pub(super) fn plan(&self, rules: &Rules) -> Result<Option<Plan>, StrategyError> {
        (1..=rules.largest_pile()).map(|pile| self.takes(pile, rules)).collect()
    }
}

pub(super) fn casual_takes(pile: usize, rules: &Rules) -> Takes {
    rules.winning_take(pile).map_or(rules.legal_takes(pile), |take| take..=take)
}

impl Own {
    fn take(&self, pile: usize, rules: &Rules) -> Result<usize, Fault> {
        let take = self.formula.value(pile as i64, rules.max_take as i64)?;
        let legal = rules.legal_takes(pile);
        usize::try_from(take)
            .ok()
            .filter(|take| legal.contains(take))
            .ok_or(Fault::IllegalTake { take, most: *legal.end() })
    }
}

impl Plan {
    pub fn takes(&self, pile: usize) -> Takes {
        self.0[pile - 1].clone()
    }
}

impl FromIterator<Takes> for Plan {
    fn from_iter<I: IntoIterator<Item = Takes>>(takes: I) -> Self {
        Self(takes.into_iter().collect())
    }
}

/// The strategies that a session knows by name.
#[derive(Clone, Debug, Default)]
pub struct Strategies(BTreeMap<String, Strategy>);

impl Strategies {
    pub fn all(&self) -> impl Iterator<Item = Strategy> {
        Strategy::BUILT_IN.into_iter().chain(self.0.values().cloned())
    }

    pub fn find(&self, name: &str) -> Option<Strategy> {
        let built_in = || Strategy::BUILT_IN.into_iter().find(|strategy| strategy.name() == name);
        self.0.get(name).cloned().or_else(built_in)
    }

    /// Returns the strategy that had this name before.
    pub fn define(&mut self, strategy: Strategy) -> Option<Strategy> {
        self.0.insert(strategy.name().to_owned(), strategy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn takes(strategy: &Strategy, pile: usize, rules: &Rules) -> Takes {
        strategy.takes(pile, rules).unwrap().unwrap()
    }

    #[test]
    fn classic_takes_two_from_every_third_pile_and_otherwise_one() {
        for (pile, take) in (1..=10_000).zip([1, 1, 2].into_iter().cycle()) {
            assert_eq!(takes(&Strategy::Classic, pile, &Rules::STANDARD), take..=take);
        }
    }

    #[test]
    fn casual_takes_the_win_and_random_does_not_look() {
        let misere = Rules { misere: true, ..Rules::STANDARD };
        assert_eq!(takes(&Strategy::Casual, 3, &Rules::STANDARD), 3..=3);
        assert_eq!(takes(&Strategy::Casual, 4, &Rules::STANDARD), 1..=3);
        assert_eq!(takes(&Strategy::Casual, 4, &misere), 3..=3);
        assert_eq!(takes(&Strategy::Casual, 1, &misere), 1..=1);
        assert_eq!(takes(&Strategy::Random, 2, &Rules::STANDARD), 1..=2);
    }

    #[test]
    fn a_plan_names_the_first_pile_that_goes_wrong() {
        let greedy = Strategy::own("all".into(), "pile".into(), Formula::Pile);
        let error = greedy.plan(&Rules::STANDARD).unwrap_err();
        assert_eq!((error.pile, error.fault), (4, Fault::IllegalTake { take: 4, most: 3 }));
    }
}
