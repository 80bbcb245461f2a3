//! Checks a program for the Caesar and NOT ciphers.

mod evidence;
mod marking;
mod routes;
mod ways;

use super::examiner::Examiner;
use super::mark::Mark;
use super::subject::both;
use marking::Marker;
use routes::Scheme;
use ways::Ways;

pub const RULES: [&str; 5] = ["letters", "symbols", "not", "words", "debug"];

pub fn check(examiner: &Examiner) -> Result<[Mark; 5], Mark> {
    let ways = Ways::find(examiner)?;
    let marker = Marker { examiner, ways: &ways };
    let ((letters, words), (not, symbols)) = both(
        || both(|| marker.letters(), || marker.words()),
        || both(|| marker.spaceless(Scheme::Not), || marker.spaceless(Scheme::Caesar)),
    );
    let ((not, symbols), debug) = both(
        || {
            both(
                || marker.with_space(Scheme::Not, not, &words),
                || marker.with_space(Scheme::Caesar, symbols, &words),
            )
        },
        || marker.debug(),
    );
    Ok([letters, symbols, not, words, debug])
}
