//! The rule `pile`: over many games it is 20 to 50, and it varies.

use std::collections::BTreeSet;

use super::sitting::Sitting;
use crate::check::cast::{COMPUTER_NAME, Lettering};
use crate::check::guide::{Guide, Visit};
use crate::check::mark::Mark;
use crate::check::themes::{Theme, words};
use crate::nim::Rules;
use crate::text::count;

/// The pile that one game began with.
#[derive(Clone, Debug)]
pub struct Draw {
    pile: usize,
    /// How many stones the computer may have taken before the pile was first shown.
    unseen: usize,
    is_first_game: bool,
    dialogue: Vec<String>,
}

/// The draws of each run, in order.
#[derive(Default)]
pub struct Draws(pub Vec<Vec<Draw>>);

impl Draw {
    pub fn of(game: &Sitting, visit: &Visit) -> Option<Self> {
        let (story, first_move) = (game.sure_story()?, game.screen_of(0));
        let exchanges = &visit.interview.exchanges;
        let is_introduction = |at: &usize| {
            let reply = exchanges.screens[*at].reply.as_deref().unwrap_or_default();
            visit.cast.names.iter().chain(&visit.cast.ids).any(|given| reply.contains(given))
        };
        let start = (game.start..first_move).rfind(is_introduction).map_or(game.start, |at| at + 1);
        let is_computers_move = |line: &str| {
            let is_by_computer = Theme::Computer.is_in(line) || words(line).contains(&"i".into());
            Theme::Moved.is_in(line) || is_by_computer || line.contains(COMPUTER_NAME)
        };
        let just_above = story.opening + 1..=story.opening + Rules::STANDARD.max_take;
        let has_sign = game.opening.iter().any(|mention| just_above.contains(&mention.value))
            || exchanges.text(start..first_move + 1).lines().any(is_computers_move);
        let is_computer_first = story.chapters[0].computer_take.is_none()
            && story.opening == story.first_faced
            && has_sign;
        // Late in a long run, a score that happens to fit may pass for the computer's first pile.
        let is_first_game = game.start == 0;
        let is_doubtful = !is_first_game && story.opening > *Rules::STANDARD.opening_piles().end();
        Some(Self {
            pile: if is_doubtful { story.first_faced } else { story.opening },
            unseen: if is_computer_first { Rules::STANDARD.max_take } else { 0 },
            is_first_game,
            dialogue: exchanges.excerpt(start.saturating_sub(1)..first_move + 1),
        })
    }

    /// Starts the program only to see its pile.
    pub fn afresh(guide: &Guide) -> Option<Self> {
        let mut visit = guide.visit(Lettering::Proper);
        let mut game = Sitting::begin(&mut visit);
        game.find_bearings(&mut visit).ok()?;
        Self::of(&game, &visit)
    }

    fn is_out_of_range(&self) -> bool {
        let piles = Rules::STANDARD.opening_piles();
        self.pile > *piles.end() || self.pile + self.unseen < *piles.start()
    }
}

/// Whether a run's draws leave nothing that more of them would show.
pub fn is_settled(draws: &[Draw]) -> bool {
    // One pile in 31 that is out of range then goes unseen once in a hundred times.
    const ENOUGH: usize = 140;
    let is_stuck = draws.len() >= 8 && draws.iter().all(|draw| draw.pile == draws[0].pile);
    let is_complete = draws.len() >= ENOUGH && values_missed(draws.iter()) == 0;
    is_stuck || is_complete || draws.iter().any(Draw::is_out_of_range)
}

/// How many piles at the two ends of the range were never drawn.
fn values_missed<'a>(draws: impl Iterator<Item = &'a Draw> + Clone) -> usize {
    let piles = Rules::STANDARD.opening_piles();
    let least = draws.clone().map(|draw| draw.pile).min().unwrap_or(*piles.end());
    let most = draws.map(|draw| draw.pile + draw.unseen).max().unwrap_or(*piles.start());
    least.saturating_sub(*piles.start()) + piles.end().saturating_sub(most)
}

impl Draws {
    /// A program that seeds its dice with the time draws the same all through one second.
    pub fn judge(mut self, guide: &Guide) -> Mark {
        // Fair dice then agree every time once in a million checks.
        const SECONDS: usize = 4;
        for _ in 0..SECONDS {
            let is_varied = self.openings().len() > 1 && self.values().len() >= 5;
            if is_varied || self.all().any(Draw::is_out_of_range) {
                break;
            }
            guide.examiner.subject.await_new_second();
            self.0.push(Draw::afresh(guide).into_iter().collect());
        }
        self.mark()
    }

    fn all(&self) -> impl Iterator<Item = &Draw> + Clone {
        self.0.iter().flatten()
    }

    fn values(&self) -> BTreeSet<usize> {
        self.all().map(|draw| draw.pile).collect()
    }

    fn openings(&self) -> BTreeSet<usize> {
        self.all().filter(|draw| draw.is_first_game).map(|draw| draw.pile).collect()
    }

    /// At least this many draws owe nothing to each other: runs may share a seed, and so may games.
    fn independent(&self) -> usize {
        let changes =
            |run: &Vec<Draw>| run.windows(2).filter(|pair| pair[0].pile != pair[1].pile).count();
        self.0.iter().map(changes).max().unwrap_or(0) + self.openings().len()
    }

    fn mark(&self) -> Mark {
        let piles = Rules::STANDARD.opening_piles();
        let (rule, values) =
            (format!("the rule draws {} to {}", piles.start(), piles.end()), self.values());
        let (Some(first), Some(least), Some(most)) =
            (self.all().next(), values.first(), values.last())
        else {
            return Mark::unknown("The opening pile could not be read.", Vec::new());
        };
        if let Some(draw) = self.all().find(|draw| draw.is_out_of_range()) {
            return Mark::fail(
                format!("A game began with {}; {rule}.", count(draw.pile, "stone")),
                draw.dialogue.clone(),
            );
        }
        if self.openings().len() == 1 {
            let why = format!(
                "Every run began with {}, even seconds apart; {rule} at random.",
                count(first.pile, "stone")
            );
            return Mark::fail(why, first.dialogue.clone());
        }
        let (size, missed) = (piles.count(), values_missed(self.all()));
        let miss_each_time = (0..self.independent()).map(|_| (size - missed) as f64 / size as f64);
        let chance = miss_each_time.product::<f64>() * (missed + 1) as f64;
        let seen =
            format!("In {} the pile was {least} to {most}", count(self.all().count(), "game"));
        if chance < 1e-6 && missed > 1 {
            Mark::fail(format!("{seen}; {rule}."), first.dialogue.clone())
        } else if chance < 2e-3 {
            Mark::unknown(
                format!("{seen}, which may be chance; {rule}, both included."),
                first.dialogue.clone(),
            )
        } else {
            Mark::pass(format!("{seen}."))
        }
    }
}
