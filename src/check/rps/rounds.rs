//! One round, played through the program's own questions.

use crate::check::cast::{Cast, who_is};
use crate::check::guide::{Arrival, Tactic, Visit, last_resorts, menu_tactics, plain_tactics};
use crate::check::mark::Mark;
use crate::check::question::Question;
use crate::check::themes::{Theme, is_number, words};
use crate::rps::{Gesture, Outcome, Throw};

/// What the two players type.
pub type Pair = [&'static str; 2];

pub const KEYS: [&str; 3] = ["r", "p", "s"];

#[derive(Clone, Debug)]
pub struct Bout {
    pub pair: Pair,
    /// What was printed between the two gestures.
    pub between: String,
    /// What was printed after the second, up to the next thing to decide.
    pub result: String,
    pub arrival: Arrival,
    pub dialogue: Vec<String>,
}

impl Bout {
    /// Plays at a question for the first gesture. A round that stops half way has no result.
    pub fn play(visit: &mut Visit, pair: Pair) -> Self {
        let start = visit.now();
        let mut arrival = visit.play(pair[0]);
        let (middle, between) = (visit.now(), visit.text_since(start + 1));
        if arrival == Arrival::Move {
            arrival = visit.play(pair[1]);
        }
        let result = visit.text_since(middle + 1);
        Self { pair, between, result, arrival, dialogue: visit.excerpt_since(start) }
    }

    /// Plays the first round of a run.
    pub fn first(visit: &mut Visit, pair: Pair) -> Result<Self, Mark> {
        if visit.advance() == Arrival::Move {
            Ok(Self::play(visit, pair))
        } else {
            Err(visit.impasse())
        }
    }
}

pub fn gesture(typed: &str) -> Gesture {
    Throw::read(typed.as_bytes()).gesture()
}

/// For the first player.
pub fn outcome(pair: Pair) -> Outcome {
    gesture(pair[0]).against(gesture(pair[1]))
}

pub fn tactics(visit: &Visit) -> Vec<Tactic> {
    let question = visit.question();
    let is_half_way = visit.moves_made % 2 == 1;
    let is_after_round = visit.moves_made > 0 && !is_half_way && !visit.has_said_again;
    let offers_gestures = KEYS.iter().all(|key| question.offers(key));
    if let Some(tactics) =
        plain_tactics(question).filter(|_| !(offers_gestures && question.is_menu))
    {
        return tactics;
    }
    let mut tactics = menu_tactics(question);
    let is_about_leaving =
        [Theme::PlayAgain, Theme::Again, Theme::Quit].iter().any(|&theme| question.mentions(theme));
    let has_own_keys = question.is_menu
        && !offers_gestures
        && !question.items.iter().any(|item| Theme::Shape.is_in(&item.label));
    if asks_gesture(question) && !has_own_keys {
        tactics.insert(0, Tactic::Move);
    } else if is_after_round
        && (is_about_leaving || !question.asks(Theme::Reveal))
        && !is_call(question, &visit.cast)
    {
        return vec![Tactic::Again];
    } else if visit.has_said_again && visit.is_asking_as_before() {
        return vec![Tactic::Again];
    } else if is_after_round && question.offers("y") {
        tactics.insert(0, Tactic::Type("y".into()));
    } else if has_own_keys {
        tactics.push(Tactic::Move);
    } else if is_half_way
        || visit.cast.names.len() >= 2
        || question.asks(Theme::Gesture)
        || is_call(question, &visit.cast)
    {
        tactics.splice(..0, [Tactic::Move, Tactic::Name]);
    } else {
        tactics.splice(..0, [Tactic::Name, Tactic::Move]);
    }
    tactics.extend(last_resorts());
    tactics
}

pub fn asks_gesture(question: &Question) -> bool {
    let words = words(&question.whole);
    let has_names = words.iter().filter(|word| Theme::Shape.is_in(word)).count() >= 3;
    let is_result = Theme::Win.is_among(&words) || Theme::PlayAgain.is_among(&words);
    KEYS.iter().all(|key| question.offers(key) || words.contains(&(*key).to_owned()))
        || has_names && !is_result
}

/// `Player 1:` and little more.
fn is_call(question: &Question, cast: &Cast) -> bool {
    let words = cast.words(question.prompt.lines().last().unwrap_or_default());
    let is_about_leaving =
        [Theme::PlayAgain, Theme::Again, Theme::Quit].iter().any(|theme| theme.is_among(&words));
    !question.is_menu && !is_about_leaving && words.iter().any(|word| who_is(word).is_some())
}

/// What the two players are called: the words in which their questions differ, and which the
/// result has too.
pub fn roles(first: &str, second: &str, result: &str) -> Vec<Vec<String>> {
    let lines = |screen: &str| -> Vec<_> {
        screen.lines().rev().map(words).filter(|words| !words.is_empty()).take(8).collect()
    };
    let result = words(result);
    let role = |own: &[String], other: &[String]| {
        let differs = |&at: &usize| {
            !other.contains(&own[at]) || is_number(&own[at]) && other.get(at) != Some(&own[at])
        };
        // A number goes with the word before it, or else the word after.
        let spans = |at: usize| {
            if is_number(&own[at]) {
                vec![at.saturating_sub(1)..at + 1, at..at + 2]
            } else {
                Vec::from_iter(std::iter::once(at..at + 1))
            }
        };
        let candidates =
            (0..own.len()).filter(differs).flat_map(spans).filter_map(|span| own.get(span));
        let is_role = |role: &&[String]| {
            let is_word = role.iter().any(|word| {
                !is_number(word) && !Theme::Choose.is_in(word) && !Theme::Shape.is_in(word)
            });
            is_word && result.windows(role.len()).any(|seen| seen == *role)
        };
        candidates.into_iter().find(is_role).map(<[_]>::to_vec)
    };
    let mut pairs = lines(first).into_iter().zip(lines(second));
    pairs
        .find_map(|(first, second)| Some(vec![role(&first, &second)?, role(&second, &first)?]))
        .unwrap_or_default()
}
