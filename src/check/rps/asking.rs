//! Tells a question for a gesture from "play again?", and both from the side questions.

use super::pairs::KEYS;
use crate::check::cast::has_person;
use crate::check::guide::Visit;
use crate::check::question::Question;
use crate::check::tactics::{Tactic, last_resorts, menu_tactics, plain_tactics};
use crate::check::themes::{Theme, any_among, any_in, has_word, words};

const ABOUT_LEAVING: [Theme; 3] = [Theme::PlayAgain, Theme::Again, Theme::Quit];

pub fn tactics(visit: &Visit) -> Vec<Tactic> {
    let question = visit.question();
    let is_gesture_menu = question.is_menu && offers_gestures(question);
    if !is_gesture_menu && let Some(tactics) = plain_tactics(question) {
        return tactics;
    }
    let mut tactics = menu_tactics(question);
    if asks_gesture(question) && !has_own_keys(question) {
        tactics.insert(0, Tactic::Move);
    } else if asks_to_play_again(visit) {
        return vec![Tactic::Again];
    } else if is_after_round(visit) && question.offers("y") {
        tactics.insert(0, Tactic::Type("y".into()));
    } else if has_own_keys(question) {
        tactics.push(Tactic::Move);
    } else if is_move_likelier_than_name(visit) {
        tactics.splice(..0, [Tactic::Move, Tactic::Name]);
    } else {
        tactics.splice(..0, [Tactic::Name, Tactic::Move]);
    }
    tactics.extend(last_resorts());
    tactics
}

pub fn asks_gesture(question: &Question) -> bool {
    let words = words(&question.whole);
    let has_keys = KEYS.iter().all(|key| question.offers(key) || has_word(&words, key));
    let has_names = Theme::Shape.places(&words).count() >= 3;
    let is_result = any_among(&[Theme::Win, Theme::PlayAgain], &words);
    has_keys || (has_names && !is_result)
}

/// Whether the last line itself lists the three keys.
pub fn prompts_for_gesture(screen: &str) -> bool {
    let words = words(Question::read(screen).last_line());
    KEYS.iter().all(|key| has_word(&words, key))
}

fn offers_gestures(question: &Question) -> bool {
    KEYS.iter().all(|key| question.offers(key))
}

/// Whether it is a menu of something other than gestures.
fn has_own_keys(question: &Question) -> bool {
    let names_gesture = question
        .items
        .iter()
        .any(|item| Theme::Shape.is_in(&item.label) || Theme::Shape.has(&item.key));
    question.is_menu && !offers_gestures(question) && !names_gesture
}

fn asks_to_play_again(visit: &Visit) -> bool {
    if visit.has_said_again {
        return visit.is_asking_as_before();
    }
    let question = visit.question();
    // As in `Do you want to see the score?`
    let is_aside = question.asks(Theme::Reveal) && !any_in(&ABOUT_LEAVING, &question.whole);
    is_after_round(visit) && !is_aside && !is_call(visit)
}

fn is_move_likelier_than_name(visit: &Visit) -> bool {
    is_half_way(visit)
        || visit.cast.names.len() >= 2
        || visit.question().asks(Theme::Gesture)
        || is_call(visit)
}

fn is_half_way(visit: &Visit) -> bool {
    visit.moves_made % 2 == 1
}

fn is_after_round(visit: &Visit) -> bool {
    visit.moves_made > 0 && !is_half_way(visit) && !visit.has_said_again
}

/// `Player 1:` and little more.
fn is_call(visit: &Visit) -> bool {
    let words = visit.cast.words(visit.question().last_line());
    !visit.question().is_menu && !any_among(&ABOUT_LEAVING, &words) && has_person(&words)
}
