//! The rule `debug`: each character's code is shown before and after.

use super::attempt::Attempt;
use super::record::Recorded;
use super::samples::{Cipher, SAMPLE, Samples};
use crate::check::verdict::{Case, Proof, Verdict};
use crate::check::wording::WordList;

pub fn judge(Recorded { samples, .. }: &Recorded) -> Verdict {
    let ciphers = [(Cipher::Caesar, "Caesar"), (Cipher::Not, "NOT")];
    let cases = ciphers.into_iter().filter_map(|(cipher, name)| case(samples, cipher, name));
    Verdict::of(cases, "Debug mode showed each character's code before and after.")
}

/// Nothing where the cipher itself is wrong, as then so are the codes after.
fn case(samples: &Samples, cipher: Cipher, name: &str) -> Option<Case> {
    let (all, before) = (samples.samples_of(cipher), SAMPLE.as_bytes());
    let after = samples.expected(cipher, SAMPLE, samples.usual_shift());
    let case = |it: &Attempt| {
        let expected =
            format!("each code before and after, such as {} and {}", before[0], after[0]);
        Case::new(
            format!("{name} of \"{SAMPLE}\" in debug mode"),
            expected,
            it.run.opening(it.run.now()),
        )
    };
    // A key for debug mode that stands in for the choice of a cipher may not have been taken so.
    let has_own_choice = |it: &Attempt| {
        it.choices().count() > 1 || it.chose(WordList::Caesar) || it.chose(WordList::Not)
    };
    let asked_for = all.iter().find(|it| it.chose_debug() == Some(true) && has_own_choice(it));
    let full = all.iter().filter(|it| it.shows_codes(before) && it.shows_codes(&after));
    if let Some(full) = full.min_by_key(|it| it.chose_debug() == Some(false)) {
        return Some(match asked_for.filter(|_| full.chose_debug() == Some(false)) {
            Some(sample) => case(sample).unknown("they came only when it seemed to be declined"),
            None => case(full).pass("they were shown"),
        });
    }
    let plain = all.iter().find(|it| it.shows(&after, false))?;
    let is_offered = samples.all.iter().any(|it| WordList::Debug.is_in(&it.run.text_since(0)));
    let lacks = |what: &str| Proof::Absence(format!("the codes {what} were not all shown"));
    Some(match asked_for.or(all.iter().find(|it| it.shows_codes(before))) {
        Some(sample) => case(sample).fail(match sample.run.breakdown.clone() {
            Some(breakdown) => Proof::Breakdown(breakdown),
            None => lacks(if sample.shows_codes(before) { "after" } else { "before" }),
        }),
        // Any choice but that of the cipher may have been about it.
        None if is_offered || plain.choices().count() > 1 => {
            case(plain).unknown("no reply was found that turns it on")
        }
        None => case(plain).fail(Proof::Absence("no debug mode was offered".into())),
    })
}
