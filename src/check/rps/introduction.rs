//! The rule `intro`: the introduction is not repeated each round.

use super::long_run::LongRun;
use super::pairs::is_gesture_key;
use crate::check::mark::Mark;
use crate::check::menu::labelled_items;
use crate::check::question::Question;
use crate::check::themes::{Theme, any_in, words};
use crate::text::shorten;

/// `opening` is each screen up to the first gesture. Only ties are looked at, as another result
/// may well say `Paper covers rock` just as the introduction did.
pub fn judge(opening: &[String], run: &LongRun) -> Mark {
    let dialogue = run.restart.clone();
    let ties = run.rounds.iter().filter(|round| round.bout.pair[0] == round.bout.pair[1]);
    let restarts: Vec<_> =
        ties.filter(|round| round.text.len() > round.bout.result.len()).collect();
    let Some(first) = restarts.first() else {
        return Mark::unknown("No second round could be started.", dialogue);
    };
    let mut prose: Vec<_> = opening.iter().flat_map(|screen| prose_of(screen)).collect();
    // What the second player is told too belongs to the question.
    prose.retain(|line| !has_line(&first.bout.between, line));
    if prose.is_empty() {
        return Mark::unknown("No introduction was seen before the first round.", dialogue);
    }

    let is_repeated = |line: &&str| restarts.iter().any(|round| has_line(&round.text, line));
    let telling = prose.iter().copied().filter(|line| introduces(line));
    let (repeated, said_once): (Vec<_>, Vec<_>) = telling.partition(is_repeated);
    let is_all_repeated = prose.iter().all(is_repeated);
    if outweighs(&repeated, &said_once) || (is_all_repeated && prose.len() > 1) {
        let line = shorten(repeated.first().unwrap_or(&prose[0]).trim(), 50);
        let why = format!(
            "\"{line}\" was printed again for another round; the rule introduces the game once."
        );
        Mark::fail(why, dialogue)
    } else if repeated.is_empty() && !is_all_repeated {
        Mark::pass("The introduction was printed once.")
    } else {
        Mark::unknown("Part of the introduction was printed again for another round.", dialogue)
    }
}

/// Questions and menus are left out, as they are asked again as a matter of course.
fn prose_of(screen: &str) -> Vec<&str> {
    let question = Question::read(screen);
    let is_prose = |line: &&str| {
        words(line).len() >= 3 && !is_menu_line(line) && *line != question.last_line()
    };
    screen.lines().filter(is_prose).collect()
}

/// `1. Rock blunts scissors` is a numbered rule, and no menu.
fn is_menu_line(line: &str) -> bool {
    let items = labelled_items(line);
    if Theme::Overcome.is_in(line) {
        items.iter().any(|item| is_gesture_key(&item.key))
    } else {
        !items.is_empty()
    }
}

fn introduces(line: &str) -> bool {
    let ranks_gestures = line.contains('>') && Theme::Shape.is_in(line);
    ranks_gestures || any_in(&[Theme::Introduction, Theme::Overcome], line)
}

/// Half of the introduction is enough, if that is more than a greeting.
fn outweighs(repeated: &[&str], said_once: &[&str]) -> bool {
    if repeated.len() == said_once.len() {
        repeated.iter().any(|line| !Theme::Greeting.is_in(line))
    } else {
        repeated.len() > said_once.len()
    }
}

fn has_line(text: &str, line: &str) -> bool {
    text.lines().any(|other| words(other) == words(line))
}
