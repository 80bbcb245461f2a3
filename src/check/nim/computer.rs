//! The rule `computer`: it takes 2 when the pile divides by 3, and otherwise 1.

use std::collections::BTreeSet;

use super::ending::is_computers_win;
use super::sitting::Sitting;
use super::story::Story;
use crate::check::guide::Visit;
use crate::check::mark::Mark;
use crate::nim::Strategy;
use crate::text::count;

/// A mark for each of the computer's moves that could be seen.
pub fn moves(game: &Sitting, visit: &Visit) -> Vec<Mark> {
    let Some(story) = game.sure_story().filter(|_| game.has_two_movers()) else {
        return Vec::new();
    };
    let mut marks = Vec::new();
    for (at, chapter) in story.chapters.iter().enumerate().filter(|(_, chapter)| chapter.is_shown) {
        let (pile, rule) = (chapter.after_person, Strategy::classic_take(chapter.after_person));
        let took = |take: &str| {
            let left = count(pile, "stone");
            let why = format!("With {left} left the computer took {take}; the rule gives {rule}.");
            Mark::fail(why, game.excerpt(visit, at))
        };
        match chapter.computer_take {
            Some(take) if take == rule => marks.push(Mark::pass("")),
            // Only the end of the game shows this take, so the ending must bear it out.
            Some(take) if take == pile && !is_computers_win(game, visit) => {}
            Some(take) => marks.push(took(&take.to_string())),
            None if !chapter.is_in_order && has_only_lapses(story) => marks.push(took("none")),
            None => {}
        }
    }
    marks
}

/// Whether a computer that lets its turn go by is the only break in the order of turns.
fn has_only_lapses(story: &Story) -> bool {
    // It follows the same person each time, so its chapters are all even or all odd.
    let mut parities = BTreeSet::new();
    for (at, chapter) in story.chapters.iter().enumerate() {
        let has_moved = chapter.computer_take.is_some();
        if !chapter.is_shown || (has_moved && !chapter.is_in_order) {
            return false;
        }
        if has_moved {
            parities.insert(at % 2);
        }
    }
    parities.len() <= 1
}
