//! Caesar's shift, and ROT13, which is one of its keys.

use crate::cipher::engine::Engine;
use crate::cipher::english::BIT;
use crate::cipher::family::{Cipher, Family, Guess, Keying, Kind, Secret};
use crate::cipher::search::Puzzle;
use crate::cipher::shuffle::Scope;

pub static CAESAR: Family = Family {
    name: "caesar",
    about: "Moves letters within their case by `--shift`, and other ASCII within 0 to 127.",
    example: "encrypt caesar Hello --shift 3",
    kind: Kind::Replacement,
    keying: Keying::Shift(shifting),
    scopes: &[Scope::Letters],
    search,
};

pub static ROT13: Family = Family {
    name: "rot13",
    about: "Moves letters alone, by 13, so it undoes itself.",
    example: "encrypt rot13 Hello",
    kind: Kind::Replacement,
    keying: Keying::Keyless(|_| shifting(13, Scope::Letters)),
    scopes: &[Scope::Letters],
    search: |puzzle| puzzle.all_keys(|| [shifting(13, Scope::Letters).at_cost(3 * BIT)]),
};

pub fn shifting(shift: i64, scope: Scope) -> Cipher {
    let letters = shift.rem_euclid(26) as u8;
    let others = if scope == Scope::Letters { 0 } else { shift.rem_euclid(128) as u8 };
    let engine = Engine::Shift { letters, others };
    Cipher { scope, ..Cipher::replacing(&CAESAR, Secret::Shift(shift), engine) }
}

fn search(puzzle: &Puzzle) -> Vec<Guess> {
    // A shift of 0 stands for a text that is plain already, which is likelier than any one key.
    let cost = |shift| if shift == 0 { 3 * BIT } else { 5 * BIT };
    let textbook = (0..26).map(|shift| shifting(shift, Scope::Letters).at_cost(cost(shift)));
    // Letters repeat after 26 and the rest after 128, so there are 1,664 shifts. Among so many,
    // one turns any mark into a space by chance. People seldom pick the large ones, so they
    // are tried only if the user named this cipher or the text has control codes.
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_any_shift_likely = puzzle.is_named || puzzle.sample.head(400).iter().any(is_control);
    let shifts = (1..=832).flat_map(|shift| [shift, -shift]);
    let shifts = shifts.filter(|shift| is_any_shift_likely || (-25..=127).contains(shift));
    let full = shifts.map(|shift| {
        let bits = match shift {
            1..=25 => 6,
            -25..=-1 => 10,
            26..=127 => 14,
            _ => 22,
        };
        shifting(shift, Scope::Everything)
            .at_cost(bits * BIT + impossible_bytes_cost(shift, puzzle))
    });
    puzzle.all_keys(|| textbook.chain(full))
}

/// A shift always encrypts a letter as a letter. So if another byte would decrypt to a
/// letter, the shift is probably wrong, and each such byte adds to its cost.
fn impossible_bytes_cost(shift: i64, puzzle: &Puzzle) -> u32 {
    let steps = shift.rem_euclid(128) as u8;
    let is_impossible = |byte: &&u8| {
        byte.is_ascii()
            && !byte.is_ascii_alphabetic()
            && (byte.wrapping_sub(steps) & 127).is_ascii_alphabetic()
    };
    puzzle.sample.head(400).iter().filter(is_impossible).count() as u32 * 16 * BIT
}
