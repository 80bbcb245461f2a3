//! The rules `intro`, `menu` and `sign-off`: what is said around the game.

use super::keys::{labelled, offers_gestures};
use super::record::{Match, Recorded};
use crate::check::compare::{Line, Routine};
use crate::check::drive::{Arrival, Screen};
use crate::check::prompt::MenuItem;
use crate::check::verdict::{Case, Proof, Verdict};
use crate::check::wording::WordList;

/// An introduction is what comes before the first round, and not before the second.
pub fn intro(Recorded { matches, .. }: &Recorded) -> Verdict {
    let Match { rounds, recording: run, .. } = &matches[0];
    let screens = &run.screens[..=run.first_move()];
    let (opening, second) = (run.lines(0..screens.len()), rounds.get(1).map(|it| it.screen));
    let later = Routine::of(&run.lines(rounds[0].screen..second.unwrap_or(0)));
    let is_welcome =
        |line: &&Line| WordList::Introduction.is_in(&line.text) && !is_menu(screens, line);
    let is_prompt = |line: &Line| screens.iter().any(|it| it.prompt.last_line() == line.text);
    let is_question =
        |line: &Line| is_prompt(line) && line.sentences().count() == 1 && line.words().len() <= 12;
    let mut once = later.news(&opening);
    once.retain(|line| {
        is_welcome(&line)
            || !(line.words().is_empty() || is_question(line) || is_menu(screens, line))
    });
    let told = once.iter().find(|it| is_welcome(it) || (it.words().len() > 2 && !is_prompt(it)));
    let repeated = opening.iter().filter(|line| later.has(line)).find(is_welcome);

    let case = Case::new(
        "The start",
        "an introduction, once",
        run.opening(second.map_or(screens.len(), |it| it) - 1),
    );
    let case = match (told, repeated) {
        (Some(line), None) => case.pass(format!("it said {}", line.quoted())),
        (_, Some(line)) if once.is_empty() => {
            case.fail(Proof::Comparison(format!("{} came again", line.quoted())))
        }
        (_, Some(line)) => case.unknown(format!("{} came again", line.quoted())),
        _ if !once.is_empty() => case.unknown("there were only a few words"),
        _ if second.is_some() => {
            case.fail(Proof::Comparison("all that it said came again in the next round".into()))
        }
        _ if screens.iter().any(|it| it.prompt.is_menu && it.prompt.whole.lines().count() > 1) => {
            case
        }
        _ => case.fail(Proof::Absence("it asked its first question at once".into())),
    };
    Verdict::of([case], "There was an introduction, and it came only once.")
}

/// Whether it is one of a menu's items, or a heading such as `Main menu`.
fn is_menu(screens: &[Screen], line: &Line) -> bool {
    let words = line.words();
    let is_item = |item: &MenuItem| {
        !item.label.is_empty()
            && line.text.contains(&item.label)
            && words.contains(&item.key.to_lowercase())
            && words.len() <= 5
    };
    let is_heading = words.len() == 2 && WordList::Choose.is_among(&words);
    let prompts = screens.iter().map(|it| &it.prompt);
    let mut menus = prompts.filter(|it| it.is_menu && it.whole.contains(&line.text));
    menus.any(|menu| is_heading || menu.items.iter().any(is_item))
}

/// What the first player was shown is still on the screen for the second.
pub fn menu(Recorded { table, .. }: &Recorded) -> Verdict {
    let run = &table.opening;
    let (screens, text) = (&run.screens[..=run.first_move()], run.text(0..run.first_move() + 1));
    let is_offer = |line: &str| offers_gestures(line) && WordList::Gesture.is_in(line);
    let is_asked_with_them = screens.iter().map(|it| &it.prompt).any(|prompt| {
        offers_gestures(&prompt.text)
            || (offers_gestures(&prompt.whole) && prompt.whole.lines().count() > 2)
    });
    // Words that parlor does not know may be the gestures.
    let lists = [WordList::Gesture, WordList::Choose, WordList::Name];
    let is_known = |word: &String| {
        word == "@" || word == "is" || word == "who" || lists.iter().any(|it| it.has(word))
    };
    let has_no_room = run
        .lines(0..screens.len())
        .iter()
        .all(|line| line.words().iter().filter(|it| !is_known(it)).count() == 0);
    let case =
        Case::new("The prompt for a gesture", "the three gestures", run.opening(run.first_move()));
    let case = if is_asked_with_them || labelled(&text).is_some() || text.lines().any(is_offer) {
        case.pass("they were shown")
    } else if has_no_room {
        case.fail(Proof::Absence("they were not shown".into()))
    } else {
        case.unknown("they were not seen to be offered")
    };
    Verdict::of([case], "Each player was shown the gestures.")
}

pub fn sign_off(Recorded { matches, .. }: &Recorded) -> Verdict {
    let Match { rounds, has_left, recording: run } = &matches[0];
    let last = &rounds[rounds.len() - 1];
    let case =
        Case::new("Leaving", "a last word", run.excerpt_since(last.screen.saturating_sub(1)));
    // The question after the round is the last that is not part of leaving.
    let asked = (last.screen..run.screens.len()).find(|&at| run.screens[at].reply.is_some());
    let parting = run.lines_since(asked.filter(|_| *has_left).map_or(last.screen, |at| at + 1));
    let mut worded = parting.iter().filter(|line| line.text.contains(char::is_alphabetic));
    let farewell = worded.clone().find(|line| WordList::Farewell.is_in(&line.text));
    let case = match (farewell.or(worded.next_back().filter(|_| *has_left)), has_left) {
        (Some(line), _) if *has_left || last.round.arrival == Arrival::Ended => {
            case.pass(format!("it said {}", line.quoted()))
        }
        (_, true) => case.fail(Proof::Absence("it ended without one".into())),
        (_, false) => case.unknown("no way was found to tell it to stop"),
    };
    Verdict::of([case], "Something was said on leaving.")
}
