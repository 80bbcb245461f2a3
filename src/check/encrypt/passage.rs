//! One run along a route, and what it showed.

use super::evidence::{shows, shows_codes};
use super::legs::{Itinerary, Leg, Meaning};
use super::scheme::Scheme;
use crate::check::examiner::{Examiner, Interview};
use crate::check::exchanges::Exchanges;
use crate::check::mark::Mark;
use crate::check::question::Question;
use crate::check::subject::Stop;
use crate::check::themes::Theme;

#[derive(Clone)]
pub struct Passage {
    pub route: Itinerary,
    pub phrase: String,
    pub exchanges: Exchanges,
    /// For a run that came to nothing.
    pub impasse: Mark,
}

impl Passage {
    /// Types the replies of `route`, for as long as the program listens.
    pub fn along(examiner: &Examiner, route: &Itinerary, phrase: &str) -> Self {
        let mut interview = examiner.interview();
        for leg in route {
            interview.say(leg.text(phrase));
        }
        Self::of(&interview, route.clone(), phrase)
    }

    pub fn of(interview: &Interview, route: Itinerary, phrase: &str) -> Self {
        let (exchanges, impasse) = (interview.exchanges.clone(), interview.impasse(&[]));
        Self { route, phrase: phrase.to_owned(), exchanges, impasse }
    }

    fn phrase_screen(&self) -> Option<usize> {
        self.route
            .iter()
            .position(|leg| *leg == Leg::Phrase)
            .filter(|&at| at < self.exchanges.now())
    }

    /// All that was printed once the phrase had been typed.
    pub fn output(&self) -> Vec<u8> {
        let start = self.phrase_screen().map_or(self.exchanges.screens.len(), |at| at + 1);
        let screens = self.exchanges.screens[start..].iter();
        screens.map(|screen| screen.bytes.as_slice()).collect::<Vec<_>>().join(&b'\n')
    }

    pub fn has_phrase(&self) -> bool {
        self.route.contains(&Leg::Phrase)
    }

    pub fn echoes_phrase(&self) -> bool {
        shows(&self.output(), self.phrase.as_bytes())
    }

    pub fn shows_encrypted(&self, scheme: Scheme, text: &str) -> bool {
        shows(&self.output(), &scheme.of(text))
    }

    pub fn has_codes_before(&self) -> bool {
        shows_codes(&self.output(), self.phrase.as_bytes())
    }

    pub fn has_codes_after(&self, scheme: Scheme) -> bool {
        shows_codes(&self.output(), &scheme.of(&self.phrase))
    }

    pub fn dialogue(&self) -> Vec<String> {
        self.exchanges.excerpt(self.phrase_screen().unwrap_or(0)..self.exchanges.screens.len())
    }

    /// The cause, if it crashed or hung once it had the phrase.
    pub fn breakdown(&self) -> Option<&str> {
        match &self.exchanges.stop {
            Some(Stop::Broke(cause)) if self.phrase_screen().is_some() => Some(cause),
            _ => None,
        }
    }

    /// Whether the last reply only brought its question back. A long menu does that by design.
    pub fn was_refused(&self) -> bool {
        let [.., before, after] = &self.exchanges.screens[..] else {
            return false;
        };
        let (before, now) = (Question::read(&before.text), Question::read(&after.text));
        let is_same = before.identity(&[]) == now.identity(&[]) && before.items == now.items;
        let is_silent = after.text.trim().is_empty();
        self.exchanges.stop.is_none()
            && (is_same || is_silent)
            && now.items.len() <= 3
            && !before.is_pause()
    }

    /// Whether the two runs part at just one question, which is about the cipher.
    pub fn differs_only_in_cipher(&self, other: &Self) -> bool {
        let mut differences =
            (0..self.route.len()).filter(|&at| other.route.get(at) != Some(&self.route[at]));
        let is_about_cipher = |at: usize| {
            let question = Question::read(&self.exchanges.screens[at].text);
            question.mentions(Theme::Cipher) && question.items.len() == 2
        };
        differences.next().is_some_and(is_about_cipher) && differences.next().is_none()
    }

    /// The key that was chosen from a menu of two about debug mode.
    pub fn debug_key(&self) -> Option<&str> {
        for (leg, screen) in self.route.iter().zip(&self.exchanges.screens) {
            let (question, key) = (Question::read(&screen.text), leg.text(""));
            if question.asks(Theme::Debug) && question.items.len() == 2 && question.offers(key) {
                return Some(key);
            }
        }
        None
    }

    /// The last word on each point counts.
    pub fn meaning(&self) -> Meaning {
        let meanings = || self.route.iter().rev().map(Leg::meaning);
        Meaning {
            cipher: meanings().find_map(|it| it.cipher),
            debug: meanings().find_map(|it| it.debug),
        }
    }
}
