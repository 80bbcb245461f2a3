//! Which routes lead to which cipher: told by what comes out, or failing that by the labels.

use super::passage::Passage;
use super::routes::explore;
use super::scheme::Scheme;
use crate::check::examiner::Examiner;
use crate::check::mark::Mark;

/// Any Caesar that is not hopeless gets one of these parts right.
pub const PARTS: [&str; 3] = ["KWIM", "fjord", "#%(+"];

pub struct Ways {
    passages: Vec<Passage>,
}

impl Ways {
    pub fn find(examiner: &Examiner) -> Result<Self, Mark> {
        let has_result = |passage: &Passage| produced(passage).is_some();
        let ways = Self { passages: explore(examiner, &PARTS.concat(), has_result, has_all) };
        if Scheme::BOTH.iter().all(|&scheme| ways.to(scheme).is_empty()) {
            let with_phrase = ways.passages.iter().find(|passage| passage.has_phrase());
            return Err(with_phrase.unwrap_or(&ways.passages[0]).impasse.clone());
        }
        Ok(ways)
    }

    pub fn all(&self) -> &[Passage] {
        &self.passages
    }

    /// The runs that chose `scheme`, those without debug mode first.
    pub fn to(&self, scheme: Scheme) -> Vec<&Passage> {
        let proven = self.chosen(|it| produced(it) == Some(scheme));
        let labelled =
            self.chosen(|it| it.meaning().cipher == Some(scheme) && self.is_complete(it));
        if proven.is_empty() && labelled.is_empty() {
            return self.chosen(|it| self.is_other_choice(it, scheme));
        }
        // With the right result only in debug mode, it is still the plain run that is to be judged.
        let mut passages = proven.clone();
        for passage in labelled {
            let is_new = proven.iter().all(|other| other.route != passage.route);
            let is_near = proven.is_empty() || proven.iter().any(|other| is_alike(other, passage));
            if is_new && is_near {
                passages.push(passage);
            }
        }
        passages.sort_by_key(|it| (signs_of_debug(it), produced(it).is_none()));
        passages
    }

    /// The plainest and shortest first.
    fn chosen(&self, is_chosen: impl Fn(&Passage) -> bool) -> Vec<&Passage> {
        let mut passages: Vec<_> = self.passages.iter().filter(|it| is_chosen(it)).collect();
        passages.sort_by_key(|it| (signs_of_debug(it), it.route.len()));
        passages
    }

    /// Whether a run came to where a result is due, so that a wrong one is the program's fault.
    fn is_complete(&self, passage: &Passage) -> bool {
        let has_told_all = passage.echoes_phrase() && passage.meaning().debug.is_some();
        passage.breakdown().is_some() || has_told_all || self.went_as_far_as_a_result(passage)
    }

    fn went_as_far_as_a_result(&self, passage: &Passage) -> bool {
        let mut no_longer = self.passages.iter().filter(|it| it.route.len() <= passage.route.len());
        passage.has_phrase() && !passage.was_refused() && no_longer.any(|it| produced(it).is_some())
    }

    /// Whether a run differs from one that gave the other cipher only at a menu of two.
    fn is_other_choice(&self, passage: &Passage, scheme: Scheme) -> bool {
        let is_rival = |other: &&Passage| produced(other).is_some_and(|cipher| cipher != scheme);
        let mut rivals = self.passages.iter().filter(is_rival);
        produced(passage).is_none()
            && !passage.was_refused()
            && rivals.any(|rival| passage.differs_only_in_cipher(rival))
    }
}

/// Whether each cipher has been seen both with its codes and without.
fn has_all(passages: &[Passage]) -> bool {
    let has = |scheme, codes| {
        passages.iter().any(|it| produced(it) == Some(scheme) && it.has_codes_before() == codes)
    };
    Scheme::BOTH.iter().all(|&scheme| has(scheme, true) && has(scheme, false))
}

/// For sorting: what was shown weighs more than what a label says.
fn signs_of_debug(passage: &Passage) -> (bool, bool) {
    (passage.has_codes_before(), passage.meaning().debug == Some(true))
}

/// The same but for the answer about debug mode.
fn is_alike(first: &Passage, second: &Passage) -> bool {
    let mut legs = first.route.iter().zip(&second.route);
    legs.all(|(first, second)| first == second || first.meaning().debug.is_some())
}

fn produced(passage: &Passage) -> Option<Scheme> {
    Scheme::BOTH.into_iter().find(|&scheme| {
        PARTS.iter().any(|part| passage.shows_encrypted(scheme, part))
            || passage.has_codes_after(scheme)
    })
}
