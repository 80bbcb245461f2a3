//! Finds the ways through the program's questions, by trying each choice of each menu.

use super::legs::{Itinerary, Leg, legs};
use super::passage::Passage;
use crate::check::examiner::Examiner;
use crate::check::question::Question;
use crate::check::subject::for_each;
use crate::check::themes::Theme;

/// Tries routes with `phrase`, those that differ least from the likeliest first, until
/// `is_enough`. `has_result` tells when a run need go no further.
pub fn explore(
    examiner: &Examiner,
    phrase: &str,
    has_result: impl Fn(&Passage) -> bool + Sync,
    is_enough: impl Fn(&[Passage]) -> bool,
) -> Vec<Passage> {
    const MOST_RUNS: usize = 60;
    const AT_ONCE: usize = 12;
    let (mut passages, mut starts) = (Vec::new(), vec![Itinerary::new()]);
    let mut has_guessed = false;
    while !starts.is_empty() && passages.len() < MOST_RUNS && !is_enough(&passages) {
        let batch: Vec<_> = starts.drain(..starts.len().min(AT_ONCE)).collect();
        let runs = for_each(&batch, |start| wander(examiner, start, phrase, &has_result));
        for (passage, turnings) in runs {
            passages.push(passage);
            starts.extend(turnings);
        }
        if starts.is_empty() && !has_guessed && !passages.iter().any(&has_result) {
            (starts, has_guessed) = (guesses_after_refusal(&passages), true);
        }
    }
    passages
}

/// Where a question took none of the keys that it seemed to offer, its other words are tried.
fn guesses_after_refusal(passages: &[Passage]) -> Vec<Itinerary> {
    let refused = passages.iter().filter(|passage| passage.was_refused());
    let Some(passage) = refused.max_by_key(|passage| passage.route.len()) else {
        return Vec::new();
    };
    let way_there = &passage.route[..passage.route.len() - 1];
    let question = Question::read(&passage.exchanges.screens[way_there.len()].text);
    question.other_words().into_iter().map(|word| extended(way_there, Leg::key(word))).collect()
}

/// Follows `start`, and then the likeliest replies. Gives the starts of the routes not taken too.
fn wander(
    examiner: &Examiner,
    start: &Itinerary,
    phrase: &str,
    has_result: impl Fn(&Passage) -> bool,
) -> (Passage, Vec<Itinerary>) {
    const MOST_QUESTIONS: usize = 10;
    let mut interview = examiner.interview();
    let (mut route, mut turnings) = (Itinerary::new(), Vec::new());
    let mut asked: Vec<String> = Vec::new();
    while interview.stop().is_none() && route.len() < MOST_QUESTIONS {
        let question = interview.question.clone();
        let identity = question.identity(&[]);
        let mut legs = match interview.set_answer() {
            Some(reply) => vec![Leg::key(&reply)],
            None => legs(&question, route.contains(&Leg::Phrase)),
        };
        if let Some(leg) = start.get(route.len()) {
            legs = vec![leg.clone()];
        } else {
            let so_far = Passage::of(&interview, route.clone(), phrase);
            let last_time = asked.iter().rposition(|earlier| *earlier == identity);
            if is_journeys_end(&question, &so_far, has_result(&so_far), last_time) {
                break;
            }
            // At a menu that comes round again, each key is pressed once.
            for (taken, earlier) in route.iter().zip(&asked) {
                if *earlier == identity && !question.is_pause() {
                    legs.retain(|leg| !leg.is_same_reply(taken));
                }
            }
        }
        let Some((leg, others)) = legs.split_first() else { break };
        turnings.extend(others.iter().map(|other| extended(&route, other.clone())));
        interview.say(leg.text(phrase));
        route.push(leg.clone());
        asked.push(identity);
    }
    (Passage::of(&interview, route, phrase), turnings)
}

fn extended(route: &[Leg], leg: Leg) -> Itinerary {
    [route, &[leg]].concat()
}

/// `last_time` is where in this run the question was last asked.
fn is_journeys_end(
    question: &Question,
    so_far: &Passage,
    has_result: bool,
    last_time: Option<usize>,
) -> bool {
    if so_far.was_refused() || last_time.is_some_and(|at| is_whole_go(&so_far.route[at..])) {
        return true;
    }
    let is_back = last_time.is_some();
    // Some programs ask about debug mode only after the result.
    if question.asks(Theme::Debug) && !is_back {
        return false;
    }
    let is_done = has_result && !question.is_pause();
    is_done || (so_far.has_phrase() && offers_another_go(question, is_back))
}

/// A cipher was chosen, and the phrase was typed before its menu came round again.
fn is_whole_go(legs: &[Leg]) -> bool {
    legs[0].meaning().cipher.is_some() && legs.contains(&Leg::Phrase)
}

fn offers_another_go(question: &Question, is_back: bool) -> bool {
    if question.asks(Theme::PlayAgain) {
        true
    } else if question.is_menu {
        question.asks(Theme::Again)
    } else {
        is_back && question.asks(Theme::Phrase)
    }
}
