//! The version of Nim that an assignment sets. What is legal, and who wins, is the shell's own.
//!
//! Piles and takes are signed here, because a program may accept −1 or leave −2 stones.

use std::ops::RangeInclusive;

use crate::check::form::{Form, Mistake};
use crate::nim::formula::Formula;
use crate::nim::heaps::{HeapRules, TakeSet};
use crate::nim::{Rules, Strategy};

/// Beyond these, the games that a check must play would take minutes.
const MOST_STONES: i64 = 200;
const LARGEST_LISTED_TAKE: usize = 20;

pub const NAME_HOLE: &str = "<Name>";
const COURSEWORK_GREETING: &str = "Welcome <Name> to the game of picking Stones";

/// The grammar of formulas is the shell's, so it is handed in.
pub type ReadFormula = fn(&str) -> Result<Formula, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nim {
    pub humans: usize,
    /// In the order of turns, from the first person who is asked.
    pub seats: Vec<Seat>,
    /// `None` if the computer may make any legal move.
    pub strategy: Option<ComputersRule>,
    /// `None` if the program asks for the pile.
    pub stones: Option<RangeInclusive<i64>>,
    pub rules: HeapRules,
    pub greeting: String,
    /// Whether the coursework's own greeting is among the rules. Then a winner has an ID, and
    /// "play again" is answered as the coursework lays down.
    pub is_coursework: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Asked,
    /// A person whose take the program draws at random, as the coursework allows.
    Drawn,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComputersRule {
    Classic,
    Formula(Formula),
}

impl Nim {
    pub fn read(
        form: &mut Form,
        marks_greeting: bool,
        read_formula: ReadFormula,
    ) -> Result<Self, Mistake> {
        let takes = read_takes(form)?;
        let misere = form.choice("misere", &["false", "true"])? == Some("true");
        let humans = if form.choice("humans", &["2", "1"])? == Some("1") { 1 } else { 2 };
        let greeting = read_greeting(form)?;
        let mut nim = Self {
            humans,
            seats: vec![Seat::Asked; humans],
            strategy: None,
            stones: read_stones(form, &takes)?,
            rules: HeapRules { opening: vec![MOST_STONES as usize], takes, misere },
            is_coursework: marks_greeting && greeting == COURSEWORK_GREETING,
            greeting,
        };
        let computer = form.take("computer").map(|entry| entry.text()).transpose()?;
        nim.seat_computer(computer.as_deref().unwrap_or("classic"), read_formula)
            .map_err(|problem| form.mistake_at("computer", &problem))?;
        match nim.seats.len() {
            1 => Err(form.mistake_at("humans", "one human needs a computer to play against")),
            3 if misere => Err(form.mistake_at(
                "misere",
                "misère is for two players; add `humans = 1` or `computer = \"none\"`",
            )),
            _ => Ok(nim),
        }
    }

    fn seat_computer(&mut self, typed: &str, read_formula: ReadFormula) -> Result<(), String> {
        self.strategy = match typed.trim().to_lowercase().as_str() {
            "none" => return Ok(()),
            "any" => None,
            "classic" => Some(ComputersRule::Classic),
            _ => Some(ComputersRule::Formula(read_formula(typed).map_err(|problem| {
                format!("`computer` is \"classic\", \"any\", \"none\" or a formula. {problem}")
            })?)),
        };
        self.seats.push(Seat::Computer);
        let has_no_move =
            |&pile: &i64| !self.may_end_at(pile) && self.takes_of(Seat::Computer, pile).is_empty();
        match ((1..=self.largest_pile()).find(has_no_move), &self.strategy) {
            (Some(pile), Some(ComputersRule::Classic)) => Err(format!(
                "on a pile of {pile} the classic strategy gives no legal take; set `computer`"
            )),
            (Some(pile), _) => Err(format!("on a pile of {pile} this formula gives no legal take")),
            (None, _) => Ok(()),
        }
    }

    pub fn has_computer(&self) -> bool {
        self.seats.contains(&Seat::Computer)
    }

    /// How many people type their takes.
    pub fn asked(&self) -> usize {
        self.seats.iter().filter(|&&seat| seat == Seat::Asked).count()
    }

    pub fn is_misere(&self) -> bool {
        self.rules.misere
    }

    /// Fewest stones first.
    pub fn legal_takes(&self, pile: i64) -> Vec<i64> {
        self.rules.takes.each(pile.max(0) as usize).map(|take| take as i64).collect()
    }

    pub fn takes_of(&self, seat: Seat, pile: i64) -> Vec<i64> {
        let mut takes = self.legal_takes(pile);
        if let (Seat::Computer, Some(strategy)) = (seat, &self.strategy) {
            let is_listed = matches!(self.rules.takes, TakeSet::Listed(_));
            let max =
                if is_listed { self.largest_take() } else { takes.last().copied().unwrap_or(0) };
            let stated = match strategy {
                ComputersRule::Classic => Some(Strategy::classic_take(pile.max(0) as usize) as i64),
                ComputersRule::Formula(formula) => formula.value(pile, max).ok(),
            };
            takes.retain(|&take| Some(take) == stated);
        }
        takes
    }

    pub fn smallest_take(&self) -> i64 {
        self.rules.takes.smallest() as i64
    }

    /// From any pile that a game can have.
    pub fn largest_take(&self) -> i64 {
        self.legal_takes(self.largest_pile()).pop().unwrap_or(1)
    }

    fn largest_pile(&self) -> i64 {
        self.stones.as_ref().map_or(MOST_STONES, |stones| *stones.end())
    }

    /// Whether a game may be over with so many stones left. In misère the last move is forced.
    pub fn may_end_at(&self, pile: i64) -> bool {
        self.must_end_at(pile) || self.is_won_by_leaving(pile)
    }

    pub fn must_end_at(&self, pile: i64) -> bool {
        self.rules.is_over(&[pile.max(0) as usize])
    }

    pub fn is_won_by_leaving(&self, pile: i64) -> bool {
        self.rules.is_plainly_won(&[pile.max(0) as usize])
    }
}

fn read_takes(form: &mut Form) -> Result<TakeSet, Mistake> {
    let is_small = |set: &TakeSet| match set {
        TakeSet::Listed(runs) => runs.iter().all(|run| *run.end() <= LARGEST_LISTED_TAKE),
        _ => true,
    };
    let choices = format!("a number from 2 to {LARGEST_LISTED_TAKE}");
    let up_to = |most: usize| TakeSet::listed(vec![1..=most]);
    let limited = form.value("max-take", &choices, |typed| {
        typed.parse().ok().filter(|&most| most >= 2).map(up_to).filter(is_small)
    })?;
    let choices = format!(
        "\"any\", \"half\", \"squares\", or a list such as \"1,3,4\" or \"2-5\" of numbers up to \
         {LARGEST_LISTED_TAKE}"
    );
    match (form.value("takes", &choices, |typed| TakeSet::read(typed).filter(is_small))?, limited) {
        (Some(_), Some(_)) => {
            Err(form.mistake_at("max-take", "give `takes` or `max-take`, not both"))
        }
        (set, limited) => Ok(set.or(limited).unwrap_or(up_to(Rules::STANDARD.max_take))),
    }
}

fn read_stones(form: &mut Form, takes: &TakeSet) -> Result<Option<RangeInclusive<i64>>, Mistake> {
    // A game must last a few moves for its pile to be followed.
    let fewest = match takes {
        TakeSet::Listed(runs) => runs.last().map_or(0, |run| *run.end() as i64) + 2,
        _ => 5,
    };
    let choices =
        format!("a number from {fewest} to {MOST_STONES}, a range that ends at one, or \"asked\"");
    let stones = form.value("stones", &choices, |typed| {
        let (least, most) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least @ 1..), Ok(most @ ..=MOST_STONES)) if most >= fewest.max(least) => {
                Some(Some(least..=most))
            }
            _ => (typed == "asked").then_some(None),
        }
    })?;
    let usual = Rules::STANDARD.opening_piles();
    Ok(stones.unwrap_or(Some(*usual.start() as i64..=*usual.end() as i64)))
}

fn read_greeting(form: &mut Form) -> Result<String, Mistake> {
    let Some(entry) = form.take("greeting") else { return Ok(COURSEWORK_GREETING.to_owned()) };
    let greeting = entry.text()?.trim().replace("<name>", NAME_HOLE).replace("<NAME>", NAME_HOLE);
    let is_one_line = greeting.len() <= 200 && !greeting.contains(char::is_control);
    match greeting.matches(NAME_HOLE).count() {
        1 if is_one_line => Ok(greeting),
        _ => Err(entry.mistake(format!(
            "`greeting` needs {NAME_HOLE} once, in one line of at most 200 bytes"
        ))),
    }
}
