//! The pairs of keys that are tried, what the rules make of them, and how a mark words them.

use crate::rps::{Gesture, Outcome, Throw};

/// What the two players type.
pub type Pair = [&'static str; 2];

pub const KEYS: [&str; 3] = ["r", "p", "s"];

pub fn all_pairs() -> Vec<Pair> {
    KEYS.iter().flat_map(|&first| KEYS.map(|second| [first, second])).collect()
}

/// Each capital against two gestures, of which one tells it from a forced rock.
pub fn capital_pairs() -> Vec<Pair> {
    for_both_players(&[["R", "s"], ["R", "r"], ["P", "r"], ["P", "p"], ["S", "r"], ["S", "p"]])
}

/// Only single keys, as C's `scanf("%c")` would pass the rest of a word to the next question.
pub fn foul_pairs() -> Vec<Pair> {
    let mut pairs = for_both_players(&[["k", "r"], ["7", "p"], ["k", "s"], ["", "s"]]);
    pairs.push(["k", "z"]);
    pairs
}

fn for_both_players(pairs: &[Pair]) -> Vec<Pair> {
    pairs.iter().flat_map(|&[odd, plain]| [[odd, plain], [plain, odd]]).collect()
}

fn gesture(typed: &str) -> Gesture {
    Throw::read(typed.as_bytes()).gesture()
}

/// For the first player.
pub fn outcome(pair: Pair) -> Outcome {
    gesture(pair[0]).against(gesture(pair[1]))
}

/// The lower-case keys that `pair` stands for.
pub fn plain(pair: Pair) -> Pair {
    pair.map(|typed| KEYS[gesture(typed) as usize])
}

pub fn is_gesture_key(key: &str) -> bool {
    KEYS.contains(&key.to_lowercase().as_str())
}

pub fn typed(pair: Pair) -> String {
    let [first, second] =
        pair.map(|key| if key.is_empty() { "empty line".to_owned() } else { format!("\"{key}\"") });
    format!("Player 1's {first} against player 2's {second}")
}

pub fn told(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win for player 1",
        Outcome::Loss => "a win for player 2",
        Outcome::Tie => "a tie",
    }
}
