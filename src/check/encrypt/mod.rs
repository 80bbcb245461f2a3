//! Checks a program for the Caesar and NOT ciphers.

mod debug_mode;
mod evidence;
mod legs;
mod marking;
mod passage;
mod routes;
mod scheme;
mod ways;
mod whole_phrase;

use super::examiner::Examiner;
use super::mark::Mark;
use super::subject::both;
use marking::Marker;
use scheme::Scheme;
use ways::Ways;

pub const RULES: [&str; 5] = ["letters", "symbols", "not", "words", "debug"];

pub fn check(examiner: &Examiner) -> Result<[Mark; 5], Mark> {
    let ways = Ways::find(examiner)?;
    let marker = Marker { examiner, ways: &ways };
    let ((letters, words), (not, symbols)) = both(
        || both(|| marker.letters(), || whole_phrase::judge(examiner, &ways)),
        || both(|| marker.spaceless(Scheme::Not), || marker.spaceless(Scheme::Caesar)),
    );
    let (not, symbols) = both(
        || marker.with_space(Scheme::Not, not, &words),
        || marker.with_space(Scheme::Caesar, symbols, &words),
    );
    Ok([letters, symbols, not, words, debug_mode::judge(&ways)])
}
