//! One game, played through the program's own questions.

use super::mentions::{Mention, mentions};
use super::steering::Goal;
use super::story::{Story, Stretch, follow, places};
use crate::check::cast::{Cast, Who, who_is};
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::Mark;
use crate::check::question::Question;
use crate::check::tactics::{Tactic, last_resorts, menu_tactics, plain_tactics};
use crate::check::themes::{Theme, is_number, words};
use crate::nim::Rules;

/// Enough for a pile of three times the largest.
const MOST_MOVES: usize = 70;

pub struct Sitting {
    /// The screen on which the game began.
    pub start: usize,
    pub opening: Vec<Mention>,
    stretches: Vec<Stretch>,
    /// For each move: the screen that asked for it, and whom that seemed to ask.
    asks: Vec<(usize, Option<Who>)>,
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
        self.asks[chapter].0
    }

    /// The dialogue of one move, up to the question for the next.
    pub fn excerpt(&self, visit: &Visit, chapter: usize) -> Vec<String> {
        let end = self.asks.get(chapter + 1).map_or(visit.now(), |ask| ask.0);
        visit.interview.exchanges.excerpt(self.screen_of(chapter)..end + 1)
    }

    pub fn take(&mut self, visit: &mut Visit, take: usize) {
        let (asked, now) = (self.asked(visit), visit.now());
        self.arrival = visit.play(&take.to_string());
        let text = visit.text_since(now + 1);
        self.asks.push((now, asked.or_else(|| reported_mover(&text, &visit.cast))));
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
        let before = self.asks.last()?.1?;
        self.asked(visit).filter(|&who| who != before)
    }

    /// Who made a move. The two people take turns, so each move says who made all the others.
    pub fn mover(&self, chapter: usize) -> Option<Who> {
        let same_turn = self.asks.iter().skip(chapter % 2).step_by(2).filter_map(|ask| ask.1);
        let other_turn = self.asks.iter().skip(1 - chapter % 2).step_by(2).filter_map(|ask| ask.1);
        let (own, other): (Vec<_>, Vec<_>) =
            (same_turn.skip(1).collect(), other_turn.skip(1).collect());
        let who = *own.last()?;
        (own.iter().all(|&it| it == who) && !other.contains(&who)).then_some(who)
    }

    /// Whether both people are asked for their moves. If one's are drawn for them, those could be
    /// taken for the computer's.
    pub fn has_two_movers(&self) -> bool {
        let is_in_order = |story: &Story| story.chapters.iter().all(|chapter| chapter.is_in_order);
        self.story.as_ref().is_some_and(is_in_order) || self.mover(0).and(self.mover(1)).is_some()
    }

    /// The numbers in `text` that stand where this game has shown its pile.
    pub fn piles_in(&self, text: &str, cast: &Cast) -> Vec<usize> {
        let places = places(&self.opening, &self.stretches);
        let shown = mentions(text, cast).into_iter().filter(|mention| places.is_pile(mention));
        shown.map(|mention| mention.value).collect()
    }
}

/// The person whom the last lines turn to, as opposed to one whose move they report.
pub fn addressee(text: &str, cast: &Cast) -> Option<Who> {
    let lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    for (from_end, line) in lines.take(8).enumerate() {
        // `Ada took 2. Bob, your turn:` ends with the one who is asked.
        for sentence in line.rsplit(['.', '!', '|']) {
            let words = cast.words(sentence);
            let people: Vec<_> = words.iter().filter_map(|word| who_is(word)).collect();
            let is_report = Theme::Moved.is_among(&words) || Theme::Greeting.is_among(&words);
            let is_call = from_end == 0
                || Theme::Turn.is_among(&words)
                || !words.iter().any(|word| is_number(word));
            match people.as_slice() {
                [] => {}
                [who, others @ ..] if others.iter().all(|other| other == who) => {
                    return (is_call && !is_report).then_some(*who);
                }
                _ => {}
            }
        }
    }
    None
}

fn reported_mover(text: &str, cast: &Cast) -> Option<Who> {
    let words = cast.words(text.lines().find(|line| line.contains(char::is_alphanumeric))?);
    let report = (0..words.len()).find(|&at| Theme::Moved.starts(&words[at..]))?;
    words[..report].iter().find_map(|word| who_is(word))
}

pub fn tactics(visit: &Visit) -> Vec<Tactic> {
    let (question, is_under_way) = (visit.question(), visit.moves_made > 0);
    let is_yes_or_no = question.is_menu && (question.offers("y") || question.offers("yes"));
    let is_about_a_game = question.asks(Theme::PlayAgain) && question.asks(Theme::Game);
    let is_again = is_about_a_game
        || (is_yes_or_no || words(&question.prompt).len() == 1) && question.asks(Theme::Again);
    if is_under_way && is_again && !question.asks(Theme::Random) {
        return vec![Tactic::Again];
    }
    let piles = Rules::STANDARD.opening_piles();
    let is_in_prompt = |end: &usize| words(&question.prompt).contains(&end.to_string());
    let states_piles = is_in_prompt(piles.start()) && is_in_prompt(piles.end());
    if states_piles
        && !is_in_prompt(&Rules::STANDARD.max_take)
        && !question.is_pause()
        && !is_yes_or_no
    {
        return vec![Tactic::Type("37".into()), Tactic::Type(String::new()), Tactic::Move];
    }
    let is_introduced = visit.cast.names.len() >= 2 && visit.cast.ids.len() >= 2;
    // A prompt for a move may show the mover's ID.
    let shows_id = visit.cast.ids.iter().any(|id| question.prompt.contains(id));
    if let Some(tactics) = plain_tactics(question).filter(|_| !shows_id || question.is_pause()) {
        return tactics;
    }
    let mut tactics = menu_tactics(question);
    if is_menu_about_something_else(question) {
        tactics.push(Tactic::Move);
    } else if is_introduced || is_under_way || question.asks(Theme::Take) {
        tactics.insert(0, Tactic::Move);
    } else if visit.cast.names.len() >= 2 {
        tactics.splice(..0, [Tactic::Id { prefix: "", digits: 9 }, Tactic::Move]);
    } else {
        tactics.splice(..0, [Tactic::Name, Tactic::Id { prefix: "", digits: 9 }]);
    }
    tactics.extend(last_resorts());
    tactics
}

/// `1-3, or r for random` asks for a move; `1) my own number 2) random` does not.
fn is_menu_about_something_else(question: &Question) -> bool {
    let is_take = |key: &str| ["1", "2", "3"].contains(&key);
    let labelled =
        || question.items.iter().filter(|item| !item.label.is_empty() && is_take(&item.key));
    let is_not_an_amount = |label: &str| {
        [Theme::Random, Theme::Aside, Theme::Away, Theme::Computer]
            .iter()
            .any(|theme| theme.is_in(label))
    };
    let has_other_meanings = labelled().any(|item| is_not_an_amount(&item.label));
    let states_amounts = ["1-3", "1 - 3", "1 to 3", "1, 2", "1,2", "1/2/3", "1 and 3"];
    let has_amounts = states_amounts.iter().any(|amounts| question.prompt.contains(amounts));
    let word_keys = question.items.iter().filter(|item| !is_number(&item.key)).count();
    let is_gate = word_keys == 1 && !question.asks(Theme::Take) && !has_amounts;
    question.is_menu
        && (has_other_meanings && labelled().count() > 1
            || (word_keys > 1 || is_gate) && !has_amounts)
}
