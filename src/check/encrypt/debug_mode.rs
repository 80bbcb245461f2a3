//! The rule `debug`: each character's code is shown before and after.

use std::collections::BTreeSet;

use super::passage::Passage;
use super::scheme::Scheme;
use super::ways::Ways;
use crate::check::mark::Mark;
use crate::check::themes::Theme;

pub fn judge(ways: &Ways) -> Mark {
    let marks = Scheme::BOTH.into_iter().filter_map(|scheme| judge_cipher(ways, scheme));
    Mark::of_all(marks, "Debug mode showed each character's code before and after.")
}

/// Nothing where the cipher itself is wrong, as then so are the codes after.
fn judge_cipher(ways: &Ways, scheme: Scheme) -> Option<Mark> {
    let passages = ways.to(scheme);
    if has_codes_when_asked(&passages, scheme) {
        return Some(Mark::pass(""));
    }
    let plain = passages.iter().find(|passage| passage.shows_encrypted(scheme, &passage.phrase))?;
    Some(match in_debug_mode(&passages) {
        Some(passage) => missing_codes(passage, scheme),
        None => no_debug_mode(ways, plain),
    })
}

/// Codes that come only when debug mode is declined do not count.
fn has_codes_when_asked(passages: &[&Passage], scheme: Scheme) -> bool {
    let is_full =
        |passage: &&Passage| passage.has_codes_before() && passage.has_codes_after(scheme);
    let (on, off) = (labelled(passages, true), labelled(passages, false));
    let is_inverted = !on.is_empty() && !on.iter().any(is_full) && off.iter().any(is_full);
    passages.iter().any(is_full) && !is_inverted
}

fn labelled<'a>(passages: &[&'a Passage], is_on: bool) -> Vec<&'a Passage> {
    passages.iter().copied().filter(|passage| passage.meaning().debug == Some(is_on)).collect()
}

/// The run that is likeliest to have turned debug mode on.
fn in_debug_mode<'a>(passages: &[&'a Passage]) -> Option<&'a Passage> {
    let with_codes = passages.iter().find(|passage| passage.has_codes_before());
    if let Some(passage) = labelled(passages, true).first().or(with_codes) {
        return Some(passage);
    }
    // Keys with odd labels count once they have all been tried.
    let tried: BTreeSet<_> = passages.iter().filter_map(|passage| passage.debug_key()).collect();
    if tried.len() < 2 {
        return None;
    }
    passages.iter().copied().max_by_key(|passage| passage.output().len())
}

fn no_debug_mode(ways: &Ways, plain: &Passage) -> Mark {
    let is_mentioned = ways.all().iter().any(|it| Theme::Debug.is_in(&it.exchanges.text_since(0)));
    // Any question but the phrase and the cipher may have been about it.
    if is_mentioned || plain.route.len() > 2 {
        Mark::unknown("No answer was found that turns debug mode on.", plain.dialogue())
    } else {
        Mark::fail("No debug mode was offered; the rule asks whether to use one.", plain.dialogue())
    }
}

fn missing_codes(passage: &Passage, scheme: Scheme) -> Mark {
    let (name, phrase) = (scheme.name(), &passage.phrase);
    let (side, due) = if passage.has_codes_before() {
        ("after", scheme.of(phrase))
    } else {
        ("before", phrase.as_bytes().to_vec())
    };
    let due = due.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let got = match passage.breakdown() {
        Some(cause) => cause.to_owned(),
        None => format!("the codes {side} were not all shown"),
    };
    let why =
        format!("In debug mode, for {name} of \"{phrase}\", {got}; the rule gives {due} {side}.");
    Mark::fail(why, passage.dialogue())
}
