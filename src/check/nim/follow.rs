//! Follows the pile by subtraction, with a beam search.
//!
//! What the people typed is known. The opening pile, the order of turns, the computer's takes and
//! what the program made of each take are not. So every reading of the game is tried, and scored
//! by the numbers on the screen that it explains. One in which the program breaks a rule is
//! believed only if it explains more. A fact is known when all the best readings agree on it.

use super::version::{Nim, Seat};

/// What each thing counts for or against a reading.
const PILE_EXPLAINED: i32 = 4;
const PILE_CONTRADICTED: i32 = -7;
const PILE_UNSHOWN: i32 = -3;
const TAKE_AS_STATED: i32 = 4;
const TAKE_UNSTATED: i32 = -2;
const BREAKS_RULE: i32 = -3;
const LEGAL_TAKE_IGNORED: i32 = -5;
const TURN_OUT_OF_ORDER: i32 = -6;
const WRONG_END: i32 = -8;
const COMPUTER_OPENS: i32 = -1;
/// Readings that are this close to the best must agree, and those further behind are dropped.
const CLOSE: i32 = 2;
const HOPELESS: i32 = 14;
const MOST_READINGS: usize = 40;

/// What was printed between two takes.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    /// The numbers in the pile's places, those that may be the pile, and those in the prompt.
    pub piles: Vec<i64>,
    pub likely_piles: Vec<i64>,
    pub prompted: Vec<i64>,
    pub computers_take: Option<i64>,
    /// Whether the program is one that prints its computer's takes.
    pub tells_takes: bool,
    pub next_games_pile: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub opening: i64,
    pub pile: i64,
    /// The seat of the person who is to move.
    pub turn: usize,
    /// One for each take that was typed.
    pub steps: Vec<Step>,
    pub credit: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: i64,
    /// By how much the person lowered the pile. `None` if the take was refused.
    pub taken: Option<i64>,
    /// The takes of those who are not asked, in their order.
    unasked: [Option<i64>; 2],
    /// Whether the pile that it ends with was printed.
    pub is_shown: bool,
    /// Whether the others moved just if it was their turn.
    pub is_in_order: bool,
}

/// A move that nobody typed.
pub struct Move {
    pub seat: Seat,
    pub pile: i64,
    pub take: i64,
}

/// The best readings so far, best first.
#[derive(Clone, Debug, Default)]
pub struct Readings(Vec<Reading>);

impl Step {
    pub fn after_person(&self) -> i64 {
        self.before - self.taken.unwrap_or(0)
    }

    /// What the person left, and then each of the others.
    pub fn piles(&self) -> impl Iterator<Item = i64> {
        let takes = [Some(0)].into_iter().chain(self.unasked).flatten();
        takes.scan(self.after_person(), |pile, take| {
            *pile -= take;
            Some(*pile)
        })
    }

    pub fn after(&self) -> i64 {
        self.after_person() - self.unasked.iter().flatten().sum::<i64>()
    }

    pub fn moves(&self, nim: &Nim) -> impl Iterator<Item = Move> {
        let seats = nim.seats[nim.asked()..].iter();
        let moves = seats.zip(self.piles()).zip(self.unasked.into_iter().flatten());
        moves.map(|((&seat, pile), take)| Move { seat, pile, take })
    }
}

impl Readings {
    /// Some programs show the pile only after the first take, so that is needed too.
    pub fn opening(nim: &Nim, shown: &Shown, first_take: i64, then: &Shown) -> Self {
        const MOST_NUMBERS: usize = 30;
        let hidden =
            || 0..=(nim.seats.len() - nim.asked()) as i64 * (nim.largest_take().min(9) + 1);
        let later = then.likely_piles.iter().take(MOST_NUMBERS);
        let earlier = shown.likely_piles.iter().rev().take(MOST_NUMBERS);
        let mut faced: Vec<_> = later
            .flat_map(|pile| hidden().map(move |take| pile + first_take + take))
            .chain(earlier.flat_map(|pile| hidden().map(move |take| pile - take)))
            .filter(|&pile| pile > 0)
            .collect();
        faced.sort_unstable();
        faced.dedup();
        Self(faced.into_iter().flat_map(|pile| beginnings(nim, shown, pile)).collect())
    }

    pub fn advance(&mut self, nim: &Nim, typed: i64, shown: &Shown, ends_game: bool) {
        let mut next = Vec::new();
        for reading in &self.0 {
            let steps = reading.next_steps(nim, typed, shown, ends_game);
            next.extend(
                steps.into_iter().map(|(step, credit)| (reading, step, reading.credit + credit)),
            );
        }
        next.sort_by_key(|&(_, _, credit)| -credit);
        let best = next.first().map_or(0, |&(_, _, credit)| credit);
        let hopeful = next.into_iter().take(MOST_READINGS).filter(|it| it.2 >= best - HOPELESS);
        self.0 = hopeful.map(|(reading, step, credit)| reading.then(nim, step, credit)).collect();
    }

    /// Drops all readings but the best, where only the end of the game is still wanted.
    pub fn settle(&mut self) {
        self.0.truncate(1);
    }

    pub fn best(&self) -> Option<&Reading> {
        self.0.first()
    }

    /// A fact on which the best readings agree, if the screen bears them out.
    pub fn agreed<T: PartialEq>(&self, fact: impl Fn(&Reading) -> T) -> Option<T> {
        let best = self.best().filter(|best| best.is_borne_out())?;
        let mut close = self.0.iter().take_while(|reading| reading.credit >= best.credit - CLOSE);
        let value = fact(best);
        close.all(|reading| fact(reading) == value).then_some(value)
    }
}

impl Reading {
    pub fn last_shown(&self) -> i64 {
        self.steps.iter().rfind(|step| step.is_shown).map_or(self.opening, Step::after)
    }

    fn is_borne_out(&self) -> bool {
        let moves = self.steps.iter().filter(|step| step.taken.is_some());
        let shown = moves.clone().filter(|step| step.is_shown).count();
        shown > 0 && 2 * shown + 1 >= moves.count()
    }

    fn then(&self, nim: &Nim, step: Step, credit: i32) -> Self {
        let turn = match (step.taken, step.unasked) {
            (_, [Some(_), _]) => 0,
            (None, _) => self.turn,
            (Some(_), _) if nim.has_computer() => (self.turn + 1).min(nim.asked() - 1),
            (Some(_), _) => (self.turn + 1) % nim.asked(),
        };
        let steps = [&self.steps[..], &[step]].concat();
        Self { pile: step.after(), turn, steps, credit, ..*self }
    }

    /// All that may have happened next, each with its credit.
    fn next_steps(
        &self,
        nim: &Nim,
        typed: i64,
        shown: &Shown,
        ends_game: bool,
    ) -> Vec<(Step, i32)> {
        let (before, others) = (self.pile, &nim.seats[nim.asked()..]);
        // The program may have taken what was typed, refused it, or taken some other number.
        let (as_typed, refusal, mistake) = match nim.legal_takes(before).contains(&typed) {
            true => (0, LEGAL_TAKE_IGNORED, LEGAL_TAKE_IGNORED + BREAKS_RULE),
            false => (BREAKS_RULE, 0, BREAKS_RULE - 1),
        };
        let mistakes = [0].into_iter().chain(shown.conceivable_takes(nim, before));
        let mistakes = mistakes.filter(|&take| take != typed && take <= before);
        let takes = [(Some(typed), as_typed), (None, refusal)]
            .into_iter()
            .chain(mistakes.map(|it| (Some(it), mistake)));
        let begun = |(taken, credit)| {
            (Step { before, taken, unasked: [None; 2], is_shown: false, is_in_order: true }, credit)
        };
        let mut steps: Vec<_> = takes.map(begun).collect();
        for (at, &seat) in others.iter().enumerate() {
            let is_ready = |step: &Step| {
                step.taken.is_some() && step.unasked[..at].iter().all(Option::is_some)
            };
            for (mut step, credit) in steps.clone().into_iter().filter(|it| is_ready(&it.0)) {
                let pile = step.after();
                let (legal, due) = (nim.legal_takes(pile), nim.takes_of(seat, pile));
                for take in shown.conceivable_takes(nim, pile) {
                    step.unasked[at] = Some(take);
                    let breach = BREAKS_RULE * i32::from(!due.contains(&take))
                        - i32::from(!legal.contains(&take));
                    steps.push((step, credit + breach));
                }
            }
        }
        for (step, credit) in &mut steps {
            let (after, moves) = (step.after(), step.unasked.iter().flatten().count());
            let due =
                if step.taken.is_some() && self.turn + 1 == nim.asked() { others.len() } else { 0 };
            let is_end_right =
                if ends_game { nim.may_end_at(after) } else { !nim.must_end_at(after) };
            step.is_in_order = moves == due || (moves < due && ends_game && is_end_right);
            step.is_shown = shown.likely_piles.contains(&after) || (ends_game && is_end_right);
            let computers = step.moves(nim).find(|it| it.seat == Seat::Computer).map(|it| it.take);
            *credit += shown.credit_for_piles(step)
                + shown.credit_for_take(computers)
                + if step.is_shown || step.taken.is_none() { 0 } else { PILE_UNSHOWN }
                + if step.is_in_order { 0 } else { TURN_OUT_OF_ORDER }
                + if is_end_right { 0 } else { WRONG_END };
        }
        steps
    }
}

impl Shown {
    /// The small ones, those that the screen suggests, and those that end the game.
    fn conceivable_takes(&self, nim: &Nim, pile: i64) -> Vec<i64> {
        let largest = nim.largest_take();
        let suggested =
            self.likely_piles.iter().take(30).map(|left| pile - left).chain(self.computers_take);
        let mut takes: Vec<_> = (1..=largest.min(4) + 1).chain(suggested).collect();
        takes.extend([pile, pile - 1].into_iter().filter(|&take| take <= largest));
        takes.retain(|&it| (1..=2 * largest).contains(&it) || Some(it) == self.computers_take);
        takes.sort_unstable();
        takes.dedup();
        takes
    }

    fn credit_for_piles(&self, step: &Step) -> i32 {
        let (before, after) = (step.before, step.after());
        let is_unexplained = |&pile: &i64| pile < before && step.piles().all(|it| it != pile);
        // A pile in the prompt is the one that the next person faces.
        let is_denied = !self.prompted.is_empty() && !self.prompted.contains(&after);
        // The old pile may be printed along with the new, so it explains nothing beside one.
        let is_unchanged = after == before && self.piles.iter().all(|&pile| pile >= before);
        let is_news =
            |pile: &i64| (*pile != before || is_unchanged) && self.likely_piles.contains(pile);
        let has_grown = self.piles.last().is_some_and(|&pile| pile > before.max(after));
        let is_contradicted = is_denied || has_grown || self.piles.iter().any(is_unexplained);
        PILE_EXPLAINED * step.piles().filter(is_news).count() as i32
            + if is_contradicted { PILE_CONTRADICTED } else { 0 }
    }

    fn credit_for_take(&self, take: Option<i64>) -> i32 {
        match self.computers_take {
            Some(_) if self.computers_take == take => TAKE_AS_STATED,
            Some(_) => -TAKE_AS_STATED,
            // A computer that always tells its takes is unlikely to have kept this one quiet.
            None if self.tells_takes && take.is_some() => TAKE_UNSTATED,
            None => 0,
        }
    }
}

/// The readings in which the first person to be asked faces `pile`. Someone who is not asked may
/// have moved before, if that take or the pile before it was shown.
fn beginnings(nim: &Nim, shown: &Shown, pile: i64) -> Vec<Reading> {
    let reading = |opening: i64, turn, credit| {
        let is_denied = shown
            .piles
            .last()
            .is_some_and(|&last| last != pile && (last != opening || !shown.prompted.is_empty()));
        let explained = i32::from(shown.likely_piles.contains(&pile))
            + i32::from(opening != pile && shown.likely_piles.contains(&opening));
        let credit =
            credit + PILE_EXPLAINED * explained + if is_denied { PILE_CONTRADICTED } else { 0 };
        Reading { opening, pile, turn, steps: Vec::new(), credit }
    };
    let turns = if nim.has_computer() { nim.asked() } else { 1 };
    let mut readings: Vec<_> =
        (0..turns).map(|turn| reading(pile, turn, shown.credit_for_take(None))).collect();
    if let Some(&seat) = nim.seats[nim.asked()..].last() {
        let mut takes: Vec<_> =
            shown.likely_piles.iter().map(|it| it - pile).chain(shown.computers_take).collect();
        takes.sort_unstable();
        takes.dedup();
        for take in takes.into_iter().filter(|take| nim.legal_takes(pile + take).contains(take)) {
            let is_due = nim.takes_of(seat, pile + take).contains(&take);
            let is_unseen = shown.computers_take.is_none() && !shown.likely_piles.contains(&pile);
            let credit = COMPUTER_OPENS
                + if is_due { 0 } else { BREAKS_RULE }
                + if is_unseen { TAKE_UNSTATED } else { 0 }
                + if seat == Seat::Computer { shown.credit_for_take(Some(take)) } else { 0 };
            readings.push(reading(pile + take, 0, credit));
        }
    }
    readings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::tests::coursework;

    /// Each screen is its piles and the computer's stated take. Gives the opening pile, and what
    /// was left after each take that was typed.
    fn read(
        nim: &Nim,
        opening: &[i64],
        moves: &[(i64, &[i64], Option<i64>)],
    ) -> Option<(i64, Vec<i64>)> {
        let shown = |piles: &[i64], computers_take| Shown {
            piles: piles.into(),
            likely_piles: piles.into(),
            computers_take,
            ..Shown::default()
        };
        let first = shown(moves[0].1, moves[0].2);
        let mut readings = Readings::opening(nim, &shown(opening, None), moves[0].0, &first);
        for &(typed, piles, take) in moves {
            readings.advance(nim, typed, &shown(piles, take), false);
        }
        readings.agreed(|it| (it.opening, it.steps.iter().map(Step::after_person).collect()))
    }

    #[test]
    fn a_take_against_the_strategy_is_believed_when_it_is_shown() {
        let moves: [(_, &[_], _); 3] = [(3, &[25], None), (1, &[24, 23], None), (2, &[21], None)];
        assert_eq!(read(&coursework(), &[30, 28], &moves), Some((30, vec![25, 24, 21])));
    }

    #[test]
    fn a_pile_that_is_first_shown_after_the_computers_take_is_worked_back_if_that_is_told() {
        let nim = Nim { seats: vec![Seat::Asked, Seat::Computer], strategy: None, ..coursework() };
        let told = read(&nim, &[], &[(1, &[17], Some(3)), (2, &[13], Some(2))]);
        assert_eq!(told, Some((21, vec![20, 15])));
        assert_eq!(read(&nim, &[], &[(1, &[17], None), (2, &[13], None)]), None);
    }
}
