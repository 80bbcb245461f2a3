//! Which routes lead to which cipher: told by what comes out, or failing that by the labels.

use super::evidence::{shows, shows_codes};
use super::routes::{Leg, Passage, Scheme, explore};
use crate::check::examiner::Examiner;
use crate::check::mark::Mark;
use crate::cipher::{Scope, not, shifting};

/// Any Caesar that is not hopeless gets one of these parts right.
const PARTS: [&str; 3] = ["KWIM", "fjord", "#%(+"];

pub struct Ways {
    passages: Vec<Passage>,
}

impl Scheme {
    pub const BOTH: [Self; 2] = [Self::Caesar, Self::Not];

    pub fn name(self) -> &'static str {
        match self {
            Self::Caesar => "Caesar",
            Self::Not => "NOT",
        }
    }

    pub fn of(self, phrase: &str) -> Vec<u8> {
        let cipher = match self {
            Self::Caesar => shifting(1, Scope::Everything),
            Self::Not => not(),
        };
        cipher.encrypt(phrase.as_bytes())
    }
}

impl Ways {
    pub fn find(examiner: &Examiner) -> Result<Self, Mark> {
        let has_all = |passages: &[Passage]| {
            let has = |scheme, codes| {
                passages
                    .iter()
                    .any(|it| produced(it) == Some(scheme) && has_codes_before(it) == codes)
            };
            Scheme::BOTH.iter().all(|&scheme| has(scheme, true) && has(scheme, false))
        };
        let has_result = |passage: &Passage| produced(passage).is_some();
        let ways = Self { passages: explore(examiner, &PARTS.concat(), has_result, has_all) };
        if Scheme::BOTH.iter().all(|&scheme| ways.to(scheme).is_empty()) {
            let furthest = ways
                .passages
                .iter()
                .rev()
                .max_by_key(|passage| passage.route.contains(&Leg::Phrase));
            return Err(furthest.expect("there was a first run").impasse.clone());
        }
        Ok(ways)
    }

    /// The runs that chose `scheme`, those without debug mode first.
    pub fn to(&self, scheme: Scheme) -> Vec<&Passage> {
        let chosen = |is_chosen: &dyn Fn(&Passage) -> bool| {
            let mut passages: Vec<_> =
                self.passages.iter().filter(|passage| is_chosen(passage)).collect();
            passages.sort_by_key(|it| {
                (has_codes_before(it), it.meaning().debug == Some(true), it.route.len())
            });
            passages
        };
        let (proven, labelled) = (
            chosen(&|it| produced(it) == Some(scheme)),
            chosen(&|it| it.meaning().cipher == Some(scheme) && self.is_complete(it)),
        );
        if proven.is_empty() && labelled.is_empty() {
            return chosen(&|it| self.is_other_choice(it, scheme));
        }
        // With the right result only in debug mode, it is still the plain run that is to be judged.
        let mut passages = proven;
        let is_new = |it: &&Passage| {
            passages.iter().all(|other| other.route != it.route)
                && (passages.is_empty() || passages.iter().any(|other| is_alike(other, it)))
        };
        let others: Vec<_> = labelled.into_iter().filter(is_new).collect();
        passages.extend(others);
        passages.sort_by_key(|it| {
            (has_codes_before(it), it.meaning().debug == Some(true), produced(it).is_none())
        });
        passages
    }

    /// Whether a run came to where a result is due, so that a wrong one is the program's fault.
    fn is_complete(&self, passage: &Passage) -> bool {
        let working = || self.passages.iter().filter(|other| produced(other).is_some());
        passage.breakdown().is_some()
            || shows(&passage.output(), passage.phrase.as_bytes())
                && passage.meaning().debug.is_some()
            || working().any(|other| {
                other.route.len() <= passage.route.len()
                    && passage.route.contains(&Leg::Phrase)
                    && !passage.was_refused()
            })
    }

    /// Whether a run differs from one that gave the other cipher only at a menu of two.
    fn is_other_choice(&self, passage: &Passage, scheme: Scheme) -> bool {
        let rivals: Vec<_> =
            self.passages.iter().filter(|it| produced(it).is_some_and(|it| it != scheme)).collect();
        produced(passage).is_none()
            && !passage.was_refused()
            && rivals.iter().any(|rival| passage.differs_only_in_cipher(rival))
    }

    pub fn all(&self) -> &[Passage] {
        &self.passages
    }
}

/// The same but for the answer about debug mode.
fn is_alike(first: &Passage, second: &Passage) -> bool {
    first
        .route
        .iter()
        .zip(&second.route)
        .all(|(first, second)| first == second || first.meaning().debug.is_some())
}

fn produced(passage: &Passage) -> Option<Scheme> {
    let output = passage.output();
    let is_shown = |scheme: Scheme| {
        PARTS.iter().any(|part| shows(&output, &scheme.of(part)))
            || shows_codes(&output, &scheme.of(&passage.phrase))
    };
    Scheme::BOTH.into_iter().find(|&scheme| is_shown(scheme))
}

pub fn has_codes_before(passage: &Passage) -> bool {
    shows_codes(&passage.output(), passage.phrase.as_bytes())
}
