//! Tells a question for a move from "play again?", and both from the side questions.

use crate::check::guide::Visit;
use crate::check::question::Question;
use crate::check::tactics::{DETOURS, Tactic, last_resorts, menu_tactics, plain_tactics};
use crate::check::themes::{Theme, any_in, has_word, is_number, words};
use crate::nim::Rules;

const USUAL_ID: Tactic = Tactic::Id { prefix: "", digits: 9 };

pub fn tactics(visit: &Visit) -> Vec<Tactic> {
    let (question, is_under_way) = (visit.question(), visit.moves_made > 0);
    if is_under_way && asks_to_play_again(question) {
        return vec![Tactic::Again];
    }
    // The report above it may happen to look like a menu.
    if question.asks(Theme::Take) && visit.has_moved_at_this_question() {
        return vec![Tactic::Move];
    }
    if asks_for_pile(question) {
        return vec![Tactic::Type("37".into()), Tactic::Type(String::new()), Tactic::Move];
    }
    // A prompt for a move may show the mover's ID.
    let shows_id = visit.cast.ids.iter().any(|id| question.prompt.contains(id));
    if (!shows_id || question.is_pause())
        && let Some(tactics) = plain_tactics(question)
    {
        return tactics;
    }
    let is_introduced = visit.cast.names.len() >= 2 && visit.cast.ids.len() >= 2;
    let mut tactics = menu_tactics(question);
    if is_menu_about_something_else(question) {
        tactics.push(Tactic::Move);
    } else if is_introduced || is_under_way || question.asks(Theme::Take) {
        tactics.insert(0, Tactic::Move);
    } else if visit.cast.names.len() >= 2 {
        tactics.splice(..0, [USUAL_ID, Tactic::Move]);
    } else {
        tactics.splice(..0, [Tactic::Name, USUAL_ID]);
    }
    tactics.extend(last_resorts());
    tactics
}

fn asks_to_play_again(question: &Question) -> bool {
    let is_about_a_game = question.asks(Theme::PlayAgain) && question.asks(Theme::Game);
    // `Again?` is about a game, and `Try again:` is not.
    let is_terse = question.is_yes_or_no() || words(&question.prompt).len() == 1;
    let is_again = is_about_a_game || (is_terse && question.asks(Theme::Again));
    is_again && !question.asks(Theme::Random)
}

/// `How many stones to start with (20-50)?`
fn asks_for_pile(question: &Question) -> bool {
    let (piles, words) = (Rules::STANDARD.opening_piles(), words(&question.prompt));
    let states = |number: usize| has_word(&words, &number.to_string());
    let states_piles = states(*piles.start()) && states(*piles.end());
    let wants_number = !question.is_pause() && !question.is_yes_or_no();
    states_piles && wants_number && !states(Rules::STANDARD.max_take)
}

/// `1-3, or r for random` asks for a move; `1) my own number 2) random` does not.
fn is_menu_about_something_else(question: &Question) -> bool {
    question.is_menu && (has_numbered_detour(question) || has_only_word_keys(question))
}

fn has_numbered_detour(question: &Question) -> bool {
    let mut numbered = question.items.clone();
    numbered.retain(|item| matches!(item.key.as_str(), "1" | "2" | "3") && !item.label.is_empty());
    numbered.len() > 1 && numbered.iter().any(|item| any_in(&DETOURS, &item.label))
}

fn has_only_word_keys(question: &Question) -> bool {
    const AMOUNTS: [&str; 7] = ["1-3", "1 - 3", "1 to 3", "1, 2", "1,2", "1/2/3", "1 and 3"];
    if AMOUNTS.iter().any(|amounts| question.prompt.contains(amounts)) {
        return false;
    }
    match question.items.iter().filter(|item| !is_number(&item.key)).count() {
        0 => false,
        // `Type go to begin`, as opposed to `Take how many? (q to quit)`.
        1 => !question.asks(Theme::Take),
        _ => true,
    }
}
