//! The keys for playing on and for leaving, and what a program does when it gets one.

use crate::check::drive::{Arrival, Run};
use crate::check::prompt::{Kind, MenuItem, Prompt};
use crate::check::wording::{WordList, is_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Response {
    #[strum(to_string = "play went on")]
    PlayedOn,
    #[strum(to_string = "the program ended")]
    Left,
    #[strum(to_string = "it asked again")]
    AskedAgain,
    #[strum(to_string = "it crashed or hung")]
    Broke,
    #[strum(to_string = "it is not clear what came of that")]
    Unclear,
}

/// The keys for one of the two answers.
#[derive(Default)]
pub struct Keys {
    /// Likeliest first.
    pub all: Vec<String>,
    /// Those that the prompt itself gives for this answer.
    pub offered: Vec<String>,
    /// Whether the right one is surely among them.
    pub are_known: bool,
    /// Whether it is the assignment that names them.
    pub is_spelled_out: bool,
}

impl Keys {
    pub fn strict(to_play_on: bool) -> Self {
        let all = vec![if to_play_on { "y" } else { "n" }.to_owned()];
        Self { all, are_known: true, is_spelled_out: true, ..Self::default() }
    }

    pub fn at(prompt: &Prompt, to_play_on: bool) -> Self {
        // At `Do you want to stop?`, yes leaves.
        let question = prompt.text.split('?').next().unwrap_or_default();
        let yes_plays_on = !WordList::Quit.is_in(question) || WordList::Again.is_in(question);
        let plays_on = |item: &MenuItem| {
            let [leaves, goes_on] = [WordList::Away, WordList::Onward].map(|it| item.says(it));
            let by_label = (leaves != goes_on).then_some(goes_on);
            by_label.or(item.yes_or_no().map(|is_yes| is_yes == yes_plays_on))
        };
        let items = if prompt.is_menu || prompt.is_pause() { &prompt.items[..] } else { &[] };
        let with = |meaning| items.iter().filter(move |item| plays_on(item) == meaning);
        let readings: Vec<_> =
            with(Some(to_play_on)).take(2).flat_map(MenuItem::readings).collect();
        let usual: &[&str] = match to_play_on == yes_plays_on {
            true => &["y", "yes", "Y", "Yes", "1", ""],
            false => &["n", "no", "N", "No", "0", "q"],
        };
        let guesses = with(None).take(2).map(|it| &*it.key).chain(usual.iter().copied());
        let is_free = |key: &&str| !with(Some(!to_play_on)).any(|item| item.has_key(key));
        let mut all = readings.clone();
        all.extend(guesses.filter(is_free).map(str::to_owned));
        all = all
            .iter()
            .enumerate()
            .filter(|it| !all[..it.0].contains(it.1))
            .map(|it| it.1.clone())
            .collect();
        // A capital in a prompt may only be for show.
        let mut offered = readings;
        offered
            .retain(|key| items.iter().any(|it| it.key == *key || it.key.to_lowercase() == *key));
        // In `1(yes)/0(no)`, the key that was read may be only the label of a digit.
        let digits = all.iter().filter(|key| is_number(key) && prompt.words.contains(key));
        offered.extend(digits.take(offered.len()).cloned());
        let is_plain_question = with(None).next().is_none()
            && WordList::PlayAgain.is_in(question)
            && prompt.text.contains('?');
        let are_known = is_plain_question || !offered.is_empty();
        Self { all, offered, are_known, is_spelled_out: false }
    }
}

pub fn offers_way_out(prompt: &Prompt) -> bool {
    !Keys::at(prompt, false).offered.is_empty()
}

/// Goes on from the end of a game to the first move of another, and tells whether it got there.
pub fn play_on(run: &mut Run, arrival: Arrival) -> bool {
    arrival == Arrival::Move || (arrival == Arrival::Again && tell(run, true) == Response::PlayedOn)
}

/// Tells the program to stop, if it offers a way, and tells whether it did.
pub fn leave(run: &mut Run, arrival: Arrival) -> bool {
    let is_offered = arrival == Arrival::Move && offers_way_out(&run.last().prompt);
    (arrival == Arrival::Again || is_offered) && tell(run, false) == Response::Left
}

/// By the key that has worked, or else by the likeliest that is not refused.
fn tell(run: &mut Run, to_play_on: bool) -> Response {
    let known = run.way.replay_keys[usize::from(to_play_on)].clone();
    let keys = known.map_or_else(|| Keys::at(&run.last().prompt, to_play_on).all, |key| vec![key]);
    let mut responses = keys.iter().map(|key| answer(run, key, to_play_on));
    responses.find(|it| *it != Response::AskedAgain).unwrap_or(Response::AskedAgain)
}

/// A program that is told to stop may still wait for Enter, ask whether that was meant, or go
/// back to a menu.
pub fn answer(run: &mut Run, key: &str, to_play_on: bool) -> Response {
    const MOST_PROMPTS: usize = 4;
    let (question, asked) = (run.last().identity.clone(), run.now());
    run.end_game(key);
    for _ in 0..MOST_PROMPTS {
        let screen = run.last().clone();
        let way_out = screen.prompt.items.iter().find(|item| item.says(WordList::Away));
        let is_menu = matches!(screen.kind, Kind::Menu | Kind::Again);
        let in_game = &run.screens[run.first_move().min(asked)..asked];
        let is_in_game = in_game.iter().any(|it| it.identity == screen.identity);
        if run.stop.is_some() || run.is_at_move_prompt() {
            break;
        } else if screen.identity == question || (screen.kind == Kind::Silent && key.is_empty()) {
            return Response::AskedAgain;
        } else if to_play_on {
            break;
        } else if let Some(item) = way_out.filter(|_| is_menu) {
            run.say(&item.key);
        } else if is_menu && run.is_familiar() && !is_in_game {
            // A start menu with no way out is not the same as another game.
            return Response::Unclear;
        } else if run.is_familiar() && screen.kind != Kind::Pause {
            break;
        } else {
            run.say(if screen.prompt.is_yes_or_no() { "y" } else { "" });
        }
    }
    let arrival = run.advance();
    // What follows a blind reply says nothing against the key.
    let has_guessed = run.screens[asked + 1..run.now().max(asked + 1)]
        .iter()
        .any(|screen| screen.kind == Kind::Other || (!to_play_on && screen.prompt.is_yes_or_no()));
    match arrival {
        Arrival::Move if run.is_at_move_prompt() || run.last().kind == Kind::Move => {
            if to_play_on || !has_guessed { Response::PlayedOn } else { Response::Unclear }
        }
        Arrival::Ended if !to_play_on || !has_guessed => Response::Left,
        Arrival::Broke if !has_guessed => Response::Broke,
        _ => Response::Unclear,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_is_taken_for_what_it_is_said_to_do() {
        for (screen, on, off) in [
            ("Play again? (Y/n) ", "Y", "n"),
            ("Do you want to stop playing? (yes/no) ", "no", "yes"),
            ("to continue, press enter\nto quit, write 'q' and press enter\n", "", "q"),
            ("had enough? y to stop, n to keep going ", "n", "y"),
            ("Again? (1 - Yes, 0 - No): ", "1", "0"),
            ("1. Play\n2. Rules\n3. Exit\nChoice: ", "1", "3"),
        ] {
            let first = |to_play_on| Keys::at(&Prompt::read(screen), to_play_on).all.remove(0);
            assert_eq!([first(true), first(false)], [on, off], "{screen}");
        }
    }
}
