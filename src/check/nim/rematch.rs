//! The rule `again`: `y`, `Y`, `yes` and `YES` play on, and `n` leaves.

use super::sitting::Sitting;
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::{Grade, Mark};
use crate::check::parting::{Parting, follow_parting};

pub const ANSWERS: [&str; 5] = ["y", "Y", "yes", "YES", "n"];

/// What came of one answer.
pub struct Rematch {
    answer: &'static str,
    mark: Mark,
    /// The question that came next.
    next: String,
}

/// Answers at the end of `game`. Gives the next game too, if one began.
pub fn answer(
    answer: &'static str,
    game: &Sitting,
    visit: &mut Visit,
) -> (Rematch, Option<Sitting>) {
    let asked = visit.now();
    if game.arrival != Arrival::Again {
        let has_ended = game.arrival == Arrival::Ended
            && game.sure_story().is_some_and(|story| story.pile == 0);
        let why = "The program ended after a game; the rule asks \"Do you want to play again?\".";
        let mark = if has_ended {
            Mark::fail(why, visit.interview.exchanges.ending())
        } else {
            visit.impasse()
        };
        return (Rematch { answer, mark, next: String::new() }, None);
    }
    visit.answer_again(answer);
    let next = visit.question().identity(&visit.cast.names);
    let (mark, game) =
        if answer == "n" { (leaves(visit, asked), None) } else { plays_on(answer, visit, asked) };
    (Rematch { answer, mark, next }, game)
}

fn plays_on(answer: &str, visit: &mut Visit, asked: usize) -> (Mark, Option<Sitting>) {
    let mut game = Sitting::begin(visit);
    let dialogue = visit.excerpt_since(asked);
    let fail = |result: &str, dialogue| {
        let why = format!("After the answer {answer}, {result}; the rule starts another game.");
        (Mark::fail(why, dialogue), None)
    };
    let has_no_pile =
        game.opening.iter().all(|it| it.value <= 3) && game.opening.iter().any(|it| it.value == 0);
    match game.arrival.clone() {
        Arrival::Ended => fail("the program ended", dialogue),
        Arrival::Broke(cause) => fail(&cause, dialogue),
        Arrival::Again => fail("it asked again without a game", dialogue),
        Arrival::Stuck => (visit.impasse(), None),
        Arrival::Move => match (game.find_bearings(visit), &game.arrival) {
            (Ok(()), _) => (Mark::pass(""), Some(game)),
            (Err(_), _) if has_no_pile => fail("the pile was still empty", dialogue),
            (Err(_), Arrival::Broke(cause)) => fail(cause, visit.excerpt_since(asked)),
            (Err(_), Arrival::Again) => (Mark::pass(""), None),
            (Err(mark), _) => (mark, None),
        },
    }
}

fn leaves(visit: &mut Visit, asked: usize) -> Mark {
    match follow_parting(visit) {
        Parting::Left => Mark::pass(""),
        Parting::Unclear => visit.impasse(),
        result => {
            let why = format!("After the answer n, {result}; the rule ends the match.");
            Mark::fail(why, visit.excerpt_since(asked))
        }
    }
}

pub fn judge(trials: Vec<Rematch>) -> Mark {
    let start_menu = question_only_after_no(&trials);
    let mut marks = Vec::new();
    for Rematch { answer, mark, next } in &trials {
        if *answer != "n" && mark.grade == Grade::Pass && Some(next) == start_menu {
            let why = format!("The answer {answer} did what n does; the rule starts another game.");
            marks.push(Mark::fail(why, Vec::new()));
        } else {
            marks.push(mark.clone());
        }
    }
    Mark::of_all(marks, "y, Y, yes and YES played on, and n left.")
}

/// Where `n` goes back to a start menu, a new game is reached either way. Only the question that
/// comes next then tells how an answer was taken.
fn question_only_after_no(trials: &[Rematch]) -> Option<&String> {
    let passed =
        |answer| trials.iter().find(|it| it.answer == answer && it.mark.grade == Grade::Pass);
    let (yes, no) = (passed("y")?, passed("n")?);
    (yes.next != no.next).then_some(&no.next)
}
