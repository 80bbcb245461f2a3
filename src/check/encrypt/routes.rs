//! Finds the ways through the program's questions, by trying each choice of each menu.

use crate::check::examiner::{Examiner, Interview};
use crate::check::exchanges::Exchanges;
use crate::check::mark::Mark;
use crate::check::menu::MenuItem;
use crate::check::question::Question;
use crate::check::subject::{Stop, for_each};
use crate::check::tactics::{Tactic, plain_tactics};
use crate::check::themes::Theme;

/// The replies that take the program from its start to a result.
pub type Itinerary = Vec<Leg>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
    Phrase,
    Key { key: String, meaning: Meaning },
}

/// What the wording of a choice says that it is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub cipher: Option<Scheme>,
    pub debug: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Caesar,
    Not,
}

/// One run along a route.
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
        route.iter().for_each(|leg| interview.say(leg.text(phrase)));
        Self::of(&interview, route.clone(), phrase)
    }

    fn of(interview: &Interview, route: Itinerary, phrase: &str) -> Self {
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
        self.route.iter().zip(&self.exchanges.screens).find_map(|(leg, screen)| {
            let (question, key) = (Question::read(&screen.text), leg.text(""));
            (question.asks(Theme::Debug) && question.items.len() == 2 && question.offers(key))
                .then_some(key)
        })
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

impl Leg {
    fn key(key: &str) -> Self {
        Self::Key { key: key.to_owned(), meaning: Meaning::default() }
    }

    fn text<'a>(&'a self, phrase: &'a str) -> &'a str {
        match self {
            Self::Phrase => phrase,
            Self::Key { key, .. } => key,
        }
    }

    pub fn meaning(&self) -> Meaning {
        match self {
            Self::Phrase => Meaning::default(),
            Self::Key { meaning, .. } => *meaning,
        }
    }
}

/// Tries routes with `phrase`, those that differ least from the likeliest first, until
/// `is_enough`. `has_result` tells when a run need go no further.
pub fn explore(
    examiner: &Examiner,
    phrase: &str,
    has_result: impl Fn(&Passage) -> bool + Sync,
    is_enough: impl Fn(&[Passage]) -> bool,
) -> Vec<Passage> {
    const MOST_RUNS: usize = 60;
    const AT_ONCE: usize = 12;
    let (mut passages, mut starts) = (Vec::new(), vec![Itinerary::new()]);
    let mut has_guessed = false;
    while !starts.is_empty() && passages.len() < MOST_RUNS && !is_enough(&passages) {
        let batch: Vec<_> = starts.drain(..starts.len().min(AT_ONCE)).collect();
        for (passage, turnings) in
            for_each(&batch, |start| wander(examiner, start, phrase, &has_result))
        {
            passages.push(passage);
            starts.extend(turnings);
        }
        if starts.is_empty() && !has_guessed && !passages.iter().any(&has_result) {
            (starts, has_guessed) = (guesses_after_refusal(&passages), true);
        }
    }
    passages
}

/// Where a question took none of the keys that it seemed to offer, its other words are tried.
fn guesses_after_refusal(passages: &[Passage]) -> Vec<Itinerary> {
    let refused = passages.iter().filter(|passage| passage.was_refused());
    let Some(passage) = refused.max_by_key(|passage| passage.route.len()) else {
        return Vec::new();
    };
    let way_there = &passage.route[..passage.route.len() - 1];
    let question = Question::read(&passage.exchanges.screens[way_there.len()].text);
    question.other_words().into_iter().map(|word| [way_there, &[Leg::key(word)]].concat()).collect()
}

/// Follows `start`, and then the likeliest replies. Gives the starts of the routes not taken too.
fn wander(
    examiner: &Examiner,
    start: &Itinerary,
    phrase: &str,
    has_result: impl Fn(&Passage) -> bool,
) -> (Passage, Vec<Itinerary>) {
    const MOST_QUESTIONS: usize = 10;
    let (mut interview, mut route, mut turnings) =
        (examiner.interview(), Itinerary::new(), Vec::new());
    let mut asked: Vec<String> = Vec::new();
    while interview.stop().is_none() && route.len() < MOST_QUESTIONS {
        let question = interview.question.clone();
        let identity = question.identity(&[]);
        let mut legs = match interview.set_answer() {
            Some(reply) => vec![Leg::key(&reply)],
            None => legs(&question, route.contains(&Leg::Phrase)),
        };
        if let Some(leg) = start.get(route.len()) {
            legs = vec![leg.clone()];
        } else {
            let so_far = Passage::of(&interview, route.clone(), phrase);
            if is_journeys_end(&question, &so_far, has_result(&so_far), asked.contains(&identity)) {
                break;
            }
            // At a menu that comes round again, each key is pressed once.
            let is_taken = |leg: &Leg| {
                route
                    .iter()
                    .zip(&asked)
                    .any(|(taken, at)| *at == identity && taken.text("") == leg.text(""))
            };
            legs.retain(|leg| !is_taken(leg) || question.is_pause());
        }
        let Some((leg, others)) = legs.split_first() else { break };
        turnings
            .extend(others.iter().map(|other| [&route[..], std::slice::from_ref(other)].concat()));
        interview.say(leg.text(phrase));
        route.push(leg.clone());
        asked.push(identity);
    }
    (Passage::of(&interview, route, phrase), turnings)
}

fn is_journeys_end(question: &Question, so_far: &Passage, has_result: bool, is_back: bool) -> bool {
    let offers_more = question.asks(Theme::PlayAgain)
        || question.asks(Theme::Again) && question.is_menu
        || question.asks(Theme::Phrase) && !question.is_menu && is_back;
    let is_over =
        has_result && !question.is_pause() || so_far.route.contains(&Leg::Phrase) && offers_more;
    // Some programs ask about debug mode only after the result.
    is_over && (is_back || !question.asks(Theme::Debug)) || so_far.was_refused()
}

/// Never none, and the likeliest first.
fn legs(question: &Question, has_phrase: bool) -> Vec<Leg> {
    let is_about_options = question.asks(Theme::Debug)
        || question.asks(Theme::Cipher) && question.mentions(Theme::Caesar);
    let useful = |item: &&MenuItem| {
        let is_detour =
            item.says(Theme::Quit) || item.says(Theme::Aside) && question.items.len() <= 3;
        !item.says(Theme::Decrypt) && (!is_detour || meaning(item, question) != Meaning::default())
    };
    let keyed =
        |item: &MenuItem| Leg::Key { key: item.key.clone(), meaning: meaning(item, question) };
    let mut keys: Vec<_> = question.items.iter().filter(useful).take(7).map(keyed).collect();
    let guesses =
        |keys: &[&str]| keys.iter().map(|key| keyed(&MenuItem::new(key, ""))).collect::<Vec<_>>();

    let asks_phrase = !has_phrase
        && question.asks(Theme::Phrase)
        && !question.is_pause()
        && !(question.is_menu && keys.len() > 1);
    if asks_phrase && !question.asks(Theme::Name) {
        keys.retain(|_| question.is_menu);
        return [vec![Leg::Phrase], keys].concat();
    }
    if question.is_menu && keys.len() > 1 {
        return keys;
    }
    match plain_tactics(question).filter(|_| !is_about_options).as_deref() {
        Some([Tactic::Type(reply), ..]) => return vec![Leg::key(reply)],
        Some([Tactic::Id { .. }, ..]) => return vec![Leg::key("746182953")],
        Some(_) => return vec![Leg::key("Zorba")],
        None => {}
    }
    if question.asks(Theme::Debug) {
        keys.extend(guesses(if keys.is_empty() {
            &["y", "n", "yes", "1", "0"]
        } else {
            &["n", "y"]
        }));
    } else if question.asks(Theme::Shift) && !question.is_menu && !question.asks(Theme::Not) {
        keys = guesses(&["1"]);
    } else if question.asks(Theme::Cipher) && (has_phrase || is_about_options) {
        keys.extend(guesses(&["caesar", "not", "1", "2", "c", "n"]));
    } else if !has_phrase {
        keys.insert(if question.is_menu { keys.len() } else { 0 }, Leg::Phrase);
    } else if keys.is_empty() {
        keys = guesses(&["y", "n", "1", "2"]);
    }
    let mut legs: Vec<Leg> = Vec::new();
    for leg in keys {
        if !legs.iter().any(|other| other.text("") == leg.text("") && leg != Leg::Phrase) {
            legs.push(leg);
        }
    }
    legs
}

fn meaning(item: &MenuItem, question: &Question) -> Meaning {
    let cipher = match (item.says(Theme::Caesar), item.says(Theme::Not)) {
        _ if item.says(Theme::Toggle) && question.items.len() > 2 => None,
        (true, false) => Some(Scheme::Caesar),
        (false, true) if !question.asks(Theme::Debug) || question.mentions(Theme::Caesar) => {
            Some(Scheme::Not)
        }
        _ => None,
    };
    let debug = if item.says(Theme::Toggle) {
        None
    } else if item.says(Theme::Debug) {
        Some(!Theme::Off.is_in(&item.label))
    } else if question.asks(Theme::Debug) && cipher.is_none() {
        item.yes_or_no().or(item.says(Theme::Off).then_some(false))
    } else {
        None
    };
    Meaning { cipher, debug }
}
