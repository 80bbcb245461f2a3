//! The rail fence: the text zigzags down and up some rails, which are read off in turn.

use super::padding;
use crate::cipher::english::{BIT, choice_cost};
use crate::cipher::family::{Cipher, Family, Guess, KeyError, KeyForm, Keying, Kind, Secret};
use crate::cipher::search::counts::LetterCounts;
use crate::cipher::search::{Puzzle, Sample, Stage};
use crate::cipher::shuffle::{Scope, Shuffle};

const MOST_RAILS_TRIED: usize = 40;

pub static RAILFENCE: Family = Family {
    name: "railfence",
    about: "Writes the text in a zigzag over as many rails as its key, and reads off each. \
        The key 3+2 leaves the last two characters in place, as padding.",
    example: "encrypt railfence Hello --key 3",
    kind: Kind::Transposition,
    keying: Keying::Keyed(KeyForm {
        rule: "the number of rails, from 2 to 65535",
        is_bytes: false,
        read,
    }),
    scopes: &[Scope::Letters, Scope::AllButSpaces],
    search,
};

fn read(key: &[u8], scope: Scope) -> Result<Cipher, KeyError> {
    let (rails, padding) = padding::split_key(key)?;
    match rails.parse::<u16>() {
        Ok(rails @ 2..) => Ok(railfence(rails.into(), padding, scope)),
        _ => Err(KeyError::AgainstRule),
    }
}

fn railfence(rails: usize, padding: usize, scope: Scope) -> Cipher {
    let order = move |length| {
        let cycle = 2 * (rails - 1);
        let mut places = Vec::with_capacity(length);
        for rail in 0..rails {
            for down in (rail..length).step_by(cycle) {
                places.push(down);
                // Only the rails in between are crossed again on the way up.
                let up = down + cycle - 2 * rail;
                if 0 < rail && rail < rails - 1 && up < length {
                    places.push(up);
                }
            }
        }
        places
    };
    let secret = Secret::Text(padding::joined_key(&rails.to_string(), padding));
    Cipher::moving(&RAILFENCE, secret, scope, Shuffle::new(order).before_padding(padding))
}

/// This runs in the same stage as the other transpositions. If it ran earlier, a rail fence
/// that is nearly right could end the search before the right columnar key is tried.
fn search(puzzle: &Puzzle) -> Vec<Guess> {
    if puzzle.stage != Stage::ShortKeys || !puzzle.suits(LetterCounts::fit_english) {
        return Vec::new();
    }
    let paddings = [0].into_iter().chain(padding::possible(puzzle.sample.whole));
    paddings.flat_map(|padding| keys(&puzzle.sample, padding)).collect()
}

pub fn keys(sample: &Sample, padding: usize) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for (scope, symbols) in padding::scopes(sample, padding) {
        for rails in 2..symbols.len().min(MOST_RAILS_TRIED + 1) {
            let cost = 6 * BIT + 2 * choice_cost(rails as u32) + padding::cost(padding);
            guesses.push(railfence(rails, padding, scope).at_cost(cost));
        }
    }
    guesses
}
