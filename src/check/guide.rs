//! Getting past the questions around a game: names, IDs, pauses and menus.
//!
//! Wording suggests what to try first. Only what the program then does shows whether it was right.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::{Cast, Lettering};
use super::examiner::{Examiner, Interview};
use super::mark::Mark;
use super::question::Question;
use super::subject::Stop;
use super::tactics::Tactic;
use super::themes::Theme;

/// Where the side questions led.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Move,
    Again,
    Ended,
    Broke(String),
    Stuck,
}

/// The tactics for a question, likeliest first.
pub type Tactics = fn(&Visit) -> Vec<Tactic>;

/// What has been learnt of a program's questions: how many tactics failed at each.
#[derive(Clone)]
pub struct Guide<'a> {
    pub examiner: &'a Examiner<'a>,
    tactics: Tactics,
    failures: BTreeMap<String, usize>,
}

/// An interview with a guide.
pub struct Visit<'a> {
    guide: &'a Guide<'a>,
    pub interview: Interview<'a>,
    pub cast: Cast,
    pub moves_made: usize,
    /// Whether "play again?" has been answered since the last move.
    pub has_said_again: bool,
    /// The questions at which a move has been made.
    move_questions: BTreeSet<String>,
    /// The questions at which there is another tactic to try, latest last.
    open_choices: Vec<String>,
}

impl<'a> Guide<'a> {
    pub fn untaught(examiner: &'a Examiner<'a>, tactics: Tactics) -> Self {
        Self { examiner, tactics, failures: BTreeMap::new() }
    }

    /// Tries tactics until `trial` succeeds. Otherwise it tells how far the best try came.
    pub fn scout<T>(
        examiner: &'a Examiner<'a>,
        tactics: Tactics,
        trial: impl Fn(&mut Visit) -> Result<T, Mark>,
    ) -> Result<(Self, T), Mark> {
        const MOST_TRIES: usize = 12;
        let mut guide = Self::untaught(examiner, tactics);
        let mut furthest: Option<(usize, Mark)> = None;
        for _ in 0..MOST_TRIES {
            let mut visit = guide.visit(Lettering::Proper);
            let (outcome, progress) = (trial(&mut visit), visit.progress());
            let hangs = matches!(visit.interview.stop(), Some(Stop::Broke(_)));
            let suspect = visit.open_choices.pop();
            drop(visit);
            match outcome {
                Ok(learnt) => return Ok(guide.unlearn(&trial).unwrap_or((guide, learnt))),
                Err(mark) if furthest.as_ref().is_none_or(|(best, _)| progress > *best) => {
                    furthest = Some((progress, mark));
                }
                Err(_) => {}
            }
            match suspect {
                Some(question) if !hangs || examiner.subject.has_time_to_spare() => {
                    *guide.failures.entry(question).or_default() += 1;
                }
                _ => break,
            }
        }
        Err(furthest.expect("there was a first try").1)
    }

    /// The likeliest tactics may have failed by chance, as on a pile too small to follow.
    fn unlearn<T>(&self, trial: impl Fn(&mut Visit) -> Result<T, Mark>) -> Option<(Self, T)> {
        if self.failures.is_empty() || !self.examiner.subject.has_time_to_spare() {
            return None;
        }
        let guide = Self::untaught(self.examiner, self.tactics);
        let learnt = trial(&mut guide.visit(Lettering::Proper)).ok()?;
        Some((guide, learnt))
    }

    pub fn visit(&self, lettering: Lettering) -> Visit<'_> {
        Visit {
            guide: self,
            interview: self.examiner.interview(),
            cast: Cast::new(lettering),
            moves_made: 0,
            has_said_again: false,
            move_questions: BTreeSet::new(),
            open_choices: Vec::new(),
        }
    }
}

impl Visit<'_> {
    pub fn question(&self) -> &Question {
        &self.interview.question
    }

    pub fn now(&self) -> usize {
        self.interview.exchanges.now()
    }

    pub fn text_since(&self, screen: usize) -> String {
        self.interview.exchanges.text_since(screen)
    }

    pub fn excerpt_since(&self, screen: usize) -> Vec<String> {
        self.interview.exchanges.excerpt(screen..self.now() + 1)
    }

    pub fn impasse(&self) -> Mark {
        self.interview.impasse(&self.cast.names)
    }

    /// Types a move, and goes on to the next thing that is the caller's to decide.
    pub fn play(&mut self, line: &str) -> Arrival {
        self.moves_made += 1;
        self.move_questions.insert(self.question().identity(&self.cast.names));
        self.has_said_again = false;
        self.interview.say(line);
        self.advance()
    }

    pub fn answer_again(&mut self, line: &str) {
        self.has_said_again = true;
        self.interview.say(line);
    }

    /// How the question that is showing would be taken.
    pub fn tactic(&self) -> Tactic {
        self.untried_tactics().swap_remove(0)
    }

    /// Whether the last reply only brought the same question back.
    pub fn is_asking_as_before(&self) -> bool {
        self.is_asking_as_at(self.now().saturating_sub(1))
    }

    pub fn has_moved_at_this_question(&self) -> bool {
        self.move_questions.contains(&self.question().identity(&self.cast.names))
    }

    /// Whether the question that is showing has been asked before in this run.
    pub fn is_familiar(&self) -> bool {
        (0..self.now()).any(|screen| self.is_asking_as_at(screen))
    }

    pub fn is_asking_as_at(&self, screen: usize) -> bool {
        let before = Question::read(&self.interview.exchanges.screens[screen].text);
        before.identity(&self.cast.names) == self.question().identity(&self.cast.names)
    }

    /// Never none: the last tactic stays, even if it failed.
    fn untried_tactics(&self) -> Vec<Tactic> {
        let mut tactics = (self.guide.tactics)(self);
        let failures = self.guide.failures.get(&self.question().identity(&self.cast.names));
        tactics.split_off(failures.copied().unwrap_or(0).min(tactics.len() - 1))
    }

    /// Answers side questions until there is none.
    pub fn advance(&mut self) -> Arrival {
        const MOST_QUESTIONS: usize = 16;
        let mut asked: Vec<String> = Vec::new();
        while asked.len() < MOST_QUESTIONS {
            match self.interview.stop() {
                Some(Stop::Ended) => return Arrival::Ended,
                Some(Stop::Broke(cause)) => return Arrival::Broke(cause.clone()),
                Some(Stop::Lost(_)) => return Arrival::Stuck,
                None => {}
            }
            let identity = self.question().identity(&self.cast.names);
            let (untried, set_answer) = (self.untried_tactics(), self.interview.set_answer());
            let tactic = untried[0].clone();
            if untried.len() > 1 && set_answer.is_none() {
                self.open_choices.retain(|question| *question != identity);
                self.open_choices.push(identity.clone());
            }
            // Each person may be asked a thing, and the computer too. More is a refusal.
            let most = if self.question().is_pause() { MOST_QUESTIONS } else { 3 };
            if asked.iter().filter(|question| **question == identity).count() == most {
                break;
            }
            asked.push(identity);
            let reply = match (tactic, set_answer) {
                (Tactic::Move, None) => return Arrival::Move,
                (Tactic::Again, None) => return Arrival::Again,
                (tactic, set_answer) => self.reply(tactic, set_answer),
            };
            self.interview.say(&reply);
        }
        Arrival::Stuck
    }

    fn reply(&mut self, tactic: Tactic, set_answer: Option<String>) -> String {
        let (cast, is_under_way) = (&mut self.cast, self.moves_made > 0);
        match (tactic, set_answer) {
            (Tactic::Name, None) => cast.give_name(None, is_under_way),
            (Tactic::Name, name) if self.interview.question.asks(Theme::Name) => {
                cast.give_name(name, is_under_way)
            }
            (Tactic::Id { prefix, digits }, id) => {
                cast.give_id(id.unwrap_or(cast.next_id(prefix, digits)), is_under_way)
            }
            (_, Some(reply)) | (Tactic::Type(reply), None) => reply,
            (Tactic::NameAndId(between), None) => {
                let id = cast.give_id(cast.next_id("", 9), is_under_way);
                cast.give_name(None, is_under_way) + between + &id
            }
            (Tactic::Surname, None) => cast.surname(),
            (Tactic::Move | Tactic::Again, None) => unreachable!("those are the caller's"),
        }
    }

    /// How many different questions were reached.
    fn progress(&self) -> usize {
        let screens = &self.interview.exchanges.screens;
        let answered = screens.iter().filter(|screen| screen.reply.is_some());
        let questions: BTreeSet<_> = answered
            .map(|screen| Question::read(&screen.text).identity(&self.cast.names))
            .collect();
        // A run that wanders through menus has come no further than the people it introduced.
        let most = self.cast.names.len().min(2) + self.cast.ids.len().min(2) + 1;
        questions.len().min(most) + self.moves_made.min(1)
    }
}
