//! The rule `words`: a phrase of several words is read whole.

use super::passage::Passage;
use super::scheme::Scheme;
use super::ways::{PARTS, Ways};
use crate::check::examiner::Examiner;
use crate::check::mark::{Grade, Mark};
use crate::check::subject::for_each;

/// The runs that found the routes began with this word too, so they show how it should come out.
const FIRST: &str = PARTS[0];
const LAST: &str = "FJORD";

pub fn judge(examiner: &Examiner, ways: &Ways) -> Mark {
    let model = |scheme| Some((scheme, *ways.to(scheme).first()?));
    let models: Vec<_> = Scheme::BOTH.into_iter().filter_map(model).collect();
    let mut marks = for_each(&models, |&(scheme, model)| try_words(examiner, scheme, model));
    // One cipher that shows the whole phrase is enough, if the other leaves it unclear.
    if marks.iter().any(|mark| mark.grade == Grade::Pass) {
        marks.retain(|mark| mark.grade != Grade::Unknown);
    }
    Mark::of_all(marks, "A phrase of four words was read whole.")
}

fn try_words(examiner: &Examiner, scheme: Scheme, model: &Passage) -> Mark {
    let phrase = format!("{FIRST} BOXED up {LAST}");
    let passage = Passage::along(examiner, &model.route, &phrase);
    let [has_first, has_last] = [FIRST, LAST].map(|word| passage.shows_encrypted(scheme, word));
    let is_cut_short = has_first && !has_last;
    let is_whole = if passage.echoes_phrase() {
        !is_cut_short
    } else {
        !model.echoes_phrase() && has_first && has_last
    };
    if is_whole {
        return Mark::pass("");
    }
    let got = if let (Some(cause), None) = (passage.breakdown(), model.breakdown()) {
        cause
    } else if is_cut_short {
        "only its start was encrypted"
    } else if model.echoes_phrase() || model.shows_encrypted(scheme, FIRST) {
        "it did not come back as typed"
    } else {
        return Mark::unknown("It is not clear how much of a phrase was read.", passage.dialogue());
    };
    let why = format!("The phrase \"{phrase}\" was typed and {got}; the rule reads it whole.");
    Mark::fail(why, passage.dialogue())
}
