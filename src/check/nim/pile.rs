//! The opening piles of many games, and the rule `pile`: a range is seen at both ends, and never
//! outside.

use std::ops::RangeInclusive;

use super::play::{Board, Play, Played};
use super::record::Recorded;
use crate::check::again::play_on;
use crate::check::drive::{Driver, Recording, Run};
use crate::check::rule::Setting;
use crate::check::verdict::{Case, Proof, Verdict};
use crate::text::count;

/// Fair dice give the same pile this often running less than once in 10,000 times, even from two.
const LONGEST_REPEAT: usize = 16;

#[derive(Default)]
pub struct Draws {
    /// A pile that only repeats the one before is left out: the dice may not have been rolled.
    piles: Vec<i64>,
    repeats: usize,
    games: usize,
    unread: usize,
    /// Of the first pile that does not fit, or else of the first.
    dialogue: Vec<String>,
    /// For a program that asks for the pile, or should: two games with different answers.
    asked: Vec<Played>,
}

impl Draws {
    /// The `games` that have been played for other rules count too.
    pub fn record(driver: &mut Driver, board: &Board, games: &[Played]) -> Self {
        let mut draws = Self::default();
        let Some(stones) =
            board.nim.stones.as_ref().filter(|_| games[0].run.number_given.is_none())
        else {
            for more in [3, -3] {
                driver.way.number += more;
                let mut run = driver.run("pile: whether the answer counts");
                draws.asked.push(opened(board, &mut run).played_in(run));
            }
            return draws;
        };
        games.iter().for_each(|game| draws.note(board, stones, &game.play, &game.run));
        draws.repeats = draws.repeats.min(LONGEST_REPEAT - 4);
        // Another game is much quicker than another run, unless the dice are rolled only once.
        let mut may_play_on = true;
        while draws.wants_more(stones) {
            // A program that seeds its dice with the clock, and was not built here, draws the
            // same all through one second.
            if draws.repeats >= LONGEST_REPEAT - 4 {
                driver.subject.await_new_second();
            }
            let (run, has_varied) = (driver.run("pile: more games"), draws.piles.len() > 1);
            may_play_on &=
                draws.draw_in(board, stones, run, has_varied && may_play_on) || !has_varied;
        }
        draws
    }

    /// Tells whether the run is worth playing on in.
    fn draw_in(
        &mut self,
        board: &Board,
        stones: &RangeInclusive<i64>,
        mut run: Run,
        plays_on: bool,
    ) -> bool {
        // A run's recording is held in memory, so it must not grow too long.
        const GAMES_IN_A_RUN: usize = 100;
        for _ in 0..GAMES_IN_A_RUN {
            let mut play = opened(board, &mut run);
            self.note(board, stones, &play, &run);
            if !plays_on || !self.wants_more(stones) || self.repeats >= LONGEST_REPEAT / 2 {
                self.repeats *= usize::from(!plays_on);
                return false;
            }
            play.readings.settle();
            play.finish(board, &mut run);
            if !play.is_over() || play.has_restarted || !play_on(&mut run, play.arrival) {
                return false;
            }
        }
        true
    }

    fn note(
        &mut self,
        Board { nim, .. }: &Board,
        stones: &RangeInclusive<i64>,
        play: &Play,
        run: &Recording,
    ) {
        // Someone who is not asked may have moved before the pile was first shown.
        let hidden = (nim.seats.len() - nim.asked()) as i64 * nim.largest_take();
        let is_sure = |pile: &i64| !(stones.start() - hidden..*stones.start()).contains(pile);
        self.games += 1;
        match play.readings.agreed(|it| it.opening).filter(is_sure) {
            None => self.unread += 1,
            Some(pile) if self.piles.last() == Some(&pile) => self.repeats += 1,
            Some(pile) => {
                let is_first_stray = !stones.contains(&pile) && self.stray(stones).is_none();
                if self.piles.is_empty() || is_first_stray {
                    let (asked, answered) = play.turns[0].screens;
                    self.dialogue = run.excerpt(asked.saturating_sub(1)..answered + 1);
                }
                self.piles.push(pile);
                self.repeats = 0;
            }
        }
    }

    fn stray(&self, stones: &RangeInclusive<i64>) -> Option<i64> {
        self.piles.iter().copied().find(|pile| !stones.contains(pile))
    }

    fn wants_more(&self, stones: &RangeInclusive<i64>) -> bool {
        let longest =
            if stones.start() == stones.end() { LONGEST_REPEAT / 2 } else { LONGEST_REPEAT };
        self.stray(stones).is_none()
            && self.piles.len() < enough(stones)
            && self.repeats < longest
            && self.unread < 4 + self.games / 4
    }

    fn case(&self, stones: &RangeInclusive<i64>) -> Case {
        let (least, most) = (*stones.start(), *stones.end());
        let expected = if least == most {
            format!("a pile of {least}")
        } else {
            format!("a random pile of {least} to {most}")
        };
        let case = |typed| Case::new(typed, &expected, self.dialogue.clone());
        let games = case(count(self.games, "game"));
        let (Some(&lowest), Some(&highest)) = (self.piles.iter().min(), self.piles.iter().max())
        else {
            return games.unknown("the opening pile could not be read");
        };
        let seen = if lowest == highest {
            format!("the pile was {lowest}")
        } else {
            format!("the pile was {lowest} to {highest}")
        };
        match self.stray(stones) {
            Some(pile) => {
                case("A new game".into()).fail(Proof::Arithmetic(format!("it began with {pile}")))
            }
            None if least == most => games.pass(seen),
            None if self.piles.len() == 1 && self.repeats >= LONGEST_REPEAT => games.fail(
                Proof::Comparison(format!("every run began with {lowest}, even seconds apart")),
            ),
            None if self.piles.len() < enough(stones) => {
                games.unknown(format!("{seen}, but too few of the draws were new"))
            }
            None if (lowest, highest) == (least, most) => games.pass(seen),
            // The piles that could not be read may be just those that are missing.
            None if self.unread > 0 => {
                games.unknown(format!("{seen}, and {} could not be read", self.unread))
            }
            None => games.fail(Proof::Arithmetic(seen)),
        }
    }
}

/// With so many, a pile at an end, or just beyond one, is missed less than once in 10,000 checks.
fn enough(stones: &RangeInclusive<i64>) -> usize {
    10 * stones.clone().count()
}

/// A game that has gone once round the table, to be sure of its opening pile.
fn opened(board: &Board, run: &mut Run) -> Play {
    let (mut play, mut moves) = (Play::begin(board, run), 0);
    play.play_with(board, run, |position| {
        moves += 1;
        board.nim.legal_takes(position.pile).pop().filter(|_| moves <= board.nim.seats.len())
    });
    play
}

pub fn judge(Recorded { nim, draws, .. }: &Recorded) -> Verdict {
    match (&nim.stones, draws.asked.first()) {
        (Some(stones), None) => {
            let case = draws.case(stones);
            let holds = format!("In {} {}.", case.typed, case.got);
            Verdict::of([case], holds)
        }
        (Some(_), Some(Played { run, .. })) => Verdict::unknown(
            "It asks for the pile, so that was parlor's choice.",
            run.opening(run.first_move()),
        )
        .advising("For that, write `stones = \"asked\"`."),
        (None, _) => {
            Verdict::of(draws.asked.iter().map(asked), "It began with the pile that was typed.")
        }
    }
}

fn asked(Played { play, run }: &Played) -> Case {
    let dialogue = run.opening(run.first_move() + 1);
    let Some(typed) = run.number_given else {
        let case = Case::new("The start", "a question for the pile", dialogue);
        return match run.first_move() {
            0 => case.fail(Proof::Absence("the first question was a take".into())),
            _ => case.unknown("none was recognised"),
        };
    };
    let case = Case::new(format!("A pile of {typed}"), "a game with that pile", dialogue);
    match play.readings.agreed(|it| it.opening) {
        Some(opening) if opening == typed => case.pass(format!("it began with {opening}")),
        Some(opening) => case.fail(Proof::Arithmetic(format!("it began with {opening}"))),
        None => case,
    }
}

pub fn other_settings(Recorded { games, draws, .. }: &Recorded) -> Vec<Setting> {
    let mut piles = draws.piles.clone();
    piles.extend(games.iter().filter_map(|game| game.play.readings.agreed(|it| it.opening)));
    let value = |(least, most)| {
        if least == most { format!("{least}") } else { format!("\"{least}-{most}\"") }
    };
    Vec::from_iter(piles.iter().min().zip(piles.iter().max()).map(|ends| ("stones", value(ends))))
}
