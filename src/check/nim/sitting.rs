//! One game, played through the program's own questions.

use super::addressee::{addressee, reported_mover};
use super::mentions::{Mention, mentions};
use super::steering::Goal;
use super::story::{Story, Stretch, follow, places};
use crate::check::cast::{Cast, Who};
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::Mark;

/// Enough for a pile of three times the largest.
const MOST_MOVES: usize = 70;

/// The question for one move.
struct Ask {
    screen: usize,
    /// Whom it seemed to ask.
    who: Option<Who>,
}

pub struct Sitting {
    /// The screen on which the game began.
    pub start: usize,
    pub opening: Vec<Mention>,
    stretches: Vec<Stretch>,
    asks: Vec<Ask>,
    /// The screen after the last move.
    since_move: usize,
    pub arrival: Arrival,
    pub story: Option<Story>,
}

impl Sitting {
    /// Goes through whatever is asked before the first move.
    pub fn begin(visit: &mut Visit) -> Self {
        let start = visit.now();
        let arrival = visit.advance();
        let opening = mentions(&visit.text_since(start), &visit.cast);
        let story = follow(&opening, &[]);
        let (stretches, asks) = (Vec::new(), Vec::new());
        Self { start, opening, stretches, asks, since_move: start, arrival, story }
    }

    pub fn is_on(&self) -> bool {
        let has_stones = self.sure_story().is_none_or(|story| story.pile > 0);
        self.arrival == Arrival::Move && has_stones && self.asks.len() < MOST_MOVES
    }

    pub fn is_over(&self) -> bool {
        self.stretches.last().is_some_and(|stretch| stretch.ends_game)
    }

    pub fn sure_story(&self) -> Option<&Story> {
        self.story.as_ref().filter(|story| story.is_sure())
    }

    pub fn moves(&self) -> usize {
        self.asks.len()
    }

    /// The screen that asked for a move.
    pub fn screen_of(&self, chapter: usize) -> usize {
        self.asks[chapter].screen
    }

    /// The dialogue of one move, up to the question for the next.
    pub fn excerpt(&self, visit: &Visit, chapter: usize) -> Vec<String> {
        let end = self.asks.get(chapter + 1).map_or(visit.now(), |ask| ask.screen);
        visit.interview.exchanges.excerpt(self.screen_of(chapter)..end + 1)
    }

    pub fn take(&mut self, visit: &mut Visit, take: usize) {
        let (asked, now) = (self.asked(visit), visit.now());
        self.arrival = visit.play(&take.to_string());
        let text = visit.text_since(now + 1);
        let who = asked.or_else(|| reported_mover(&text, &visit.cast));
        self.asks.push(Ask { screen: now, who });
        let ends_game = matches!(self.arrival, Arrival::Again | Arrival::Ended | Arrival::Broke(_));
        self.stretches.push(Stretch { take, mentions: mentions(&text, &visit.cast), ends_game });
        self.since_move = now + 1;
        self.story = follow(&self.opening, &self.stretches);
    }

    /// Plays until the pile is known, and the computer's place in the round.
    pub fn find_bearings(&mut self, visit: &mut Visit) -> Result<(), Mark> {
        for take in [2, 1, 1, 2, 1] {
            if self.arrival != Arrival::Move {
                return Err(visit.impasse());
            }
            self.take(visit, take);
            let story = self.sure_story().filter(|_| self.arrival == Arrival::Move);
            if story.is_some_and(Story::has_computer_moved) {
                return Ok(());
            }
        }
        if self.sure_story().is_some() && self.arrival == Arrival::Move {
            return Ok(());
        }
        let why = "No number on the screen goes down by what is taken, so the pile could not be followed.";
        Err(Mark::unknown(why, visit.excerpt_since(self.screen_of(0))))
    }

    pub fn play_out(&mut self, visit: &mut Visit, goal: Goal, variety: usize) {
        while self.is_on() {
            self.take_towards(visit, goal, variety);
        }
    }

    pub fn position(&self) -> Option<Goal> {
        self.sure_story().map(|story| Goal { turn: story.since_computer.min(1), pile: story.pile })
    }

    pub fn take_towards(&mut self, visit: &mut Visit, goal: Goal, variety: usize) {
        let variety = variety + self.moves();
        let take = match self.position() {
            Some(now) => goal.take(now.pile, now.turn, variety),
            None if self.moves() < 2 => 3 - self.moves(),
            None => 1,
        };
        self.take(visit, take);
    }

    /// Whom the program is asking now.
    pub fn asked(&self, visit: &Visit) -> Option<Who> {
        addressee(&visit.text_since(self.since_move), &visit.cast)
    }

    /// The same, if the program has been seen to change the name from turn to turn.
    pub fn surely_asked(&self, visit: &Visit) -> Option<Who> {
        let before = self.asks.last()?.who?;
        self.asked(visit).filter(|&who| who != before)
    }

    /// Who made a move. The two people take turns, so each move says who made all the others.
    pub fn mover(&self, chapter: usize) -> Option<Who> {
        let (own, other) = (self.asked_in_turn(chapter), self.asked_in_turn(chapter + 1));
        let who = *own.last()?;
        (own.iter().all(|&it| it == who) && !other.contains(&who)).then_some(who)
    }

    /// Whom every other move seemed to ask. The first is left out, as it may follow a greeting.
    fn asked_in_turn(&self, chapter: usize) -> Vec<Who> {
        self.asks.iter().skip(chapter % 2).step_by(2).filter_map(|ask| ask.who).skip(1).collect()
    }

    /// Whether both people are asked for their moves. If one's are drawn for them, those could be
    /// taken for the computer's.
    pub fn has_two_movers(&self) -> bool {
        let is_in_order = |story: &Story| story.chapters.iter().all(|chapter| chapter.is_in_order);
        let knows_both = self.mover(0).is_some() && self.mover(1).is_some();
        knows_both || self.story.as_ref().is_some_and(is_in_order)
    }

    /// The numbers in `text` that stand where this game has shown its pile.
    pub fn piles_in(&self, text: &str, cast: &Cast) -> Vec<usize> {
        let places = places(&self.opening, &self.stretches);
        let shown = mentions(text, cast).into_iter().filter(|mention| places.is_pile(mention));
        shown.map(|mention| mention.value).collect()
    }
}
