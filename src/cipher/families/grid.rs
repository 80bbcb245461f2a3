//! The two transpositions that write the text in rows under a word, and put the columns
//! in the alphabetical order of its letters.

use super::padding;
use crate::cipher::english::{BIT, GAP, Spacing, choice_cost};
use crate::cipher::family::{Cipher, Family, Guess, KeyError, KeyForm, Keying, Kind, Secret};
use crate::cipher::search::columns::{Grid, Readout};
use crate::cipher::search::counts::{LetterCounts, repeats};
use crate::cipher::search::{Puzzle, Sample, Stage, refine, shifts};
use crate::cipher::shuffle::{Scope, Shuffle};

pub const LONGEST_SHORT_KEY: usize = 10;
const LONGEST_KEY: usize = 20;

/// A long key is looked for only if it leaves this many rows.
const LEAST_ROWS: usize = 8;

/// Repeated letters are weaker evidence than words, so a search by them needs this many rows.
const LEAST_ROWS_FOR_REPEATS: usize = 30;

/// The number of orders whose repeats are counted, times the length of the text.
const REFINING_EFFORT: usize = 1_500_000;

const RULE: &str = "one word of letters or digits, or numbers with commas, as in `3,1,2`, \
    whose order is that of the columns";

pub static COLUMNAR: Family = Family {
    name: "columnar",
    about: "Writes rows under its key, and reads off the columns in the key's A to Z order. \
        The key may be numbers, as in 3,1,2. The key cab+2 leaves the last two characters in \
        place, as padding.",
    example: "encrypt columnar Hello --key cab",
    kind: Kind::Transposition,
    keying: Keying::Keyed(KeyForm {
        rule: RULE,
        is_bytes: false,
        read: |key, scope| read(key, Readout::ByColumns, scope),
    }),
    scopes: &[Scope::Letters, Scope::AllButSpaces],
    search: |puzzle| search(puzzle, Readout::ByColumns),
};

pub static BLOCK: Family = Family {
    name: "block",
    about: "Cuts blocks as long as its key, and reads off each in the key's A to Z order.",
    example: "encrypt block Hello --key cab",
    kind: Kind::Transposition,
    keying: Keying::Keyed(KeyForm {
        rule: RULE,
        is_bytes: false,
        read: |key, scope| read(key, Readout::ByRows, scope),
    }),
    scopes: &[Scope::Letters, Scope::AllButSpaces],
    search: |puzzle| search(puzzle, Readout::ByRows),
};

fn read(key: &[u8], readout: Readout, scope: Scope) -> Result<Cipher, KeyError> {
    let key = key.to_ascii_lowercase();
    let (order, padding) = padding::split_key(&key)?;
    let ranks: Option<Vec<u32>> = if order.contains(',') {
        order.split(',').map(|number| number.trim().parse().ok()).collect()
    } else {
        order.chars().map(|c| c.is_ascii_alphanumeric().then_some(c.into())).collect()
    };
    let ranks = ranks.ok_or(KeyError::AgainstRule)?;
    Ok(transposition(&ranks, padding, readout, scope).with_key(key))
}

/// The columns are read from the lowest of `ranks` to the highest, and equal ones from the left.
fn transposition(ranks: &[impl Ord], padding: usize, readout: Readout, scope: Scope) -> Cipher {
    let width = ranks.len();
    let mut columns: Vec<usize> = (0..width).collect();
    columns.sort_by_key(|&column| &ranks[column]);
    let order = move |length| match readout {
        Readout::ByColumns => {
            columns.iter().flat_map(|&top| (top..length).step_by(width)).collect()
        }
        Readout::ByRows => (0..length)
            .step_by(width)
            .flat_map(|start| columns.iter().map(move |column| start + column))
            .filter(|&place| place < length)
            .collect(),
    };
    let family = if readout == Readout::ByColumns { &COLUMNAR } else { &BLOCK };
    Cipher::moving(family, Secret::None, scope, Shuffle::new(order).before_padding(padding))
}

fn key_cost(width: usize) -> u32 {
    8 * BIT + (2..=width as u32).map(choice_cost).sum::<u32>()
}

fn guess(ranks: &[u8], padding: usize, readout: Readout, scope: Scope) -> Guess {
    let key = padding::joined_key(&String::from_utf8_lossy(&shifts::as_word(ranks)), padding);
    let cost = key_cost(ranks.len()) + padding::cost(padding);
    transposition(ranks, padding, readout, scope).with_key(key).at_cost(cost)
}

fn search(puzzle: &Puzzle, readout: Readout) -> Vec<Guess> {
    let is_its_stage = matches!(puzzle.stage, Stage::ShortKeys | Stage::LongKeys);
    if !is_its_stage || !puzzle.suits(LetterCounts::fit_english) {
        return Vec::new();
    }
    let paddings = match (readout, puzzle.stage) {
        (Readout::ByColumns, Stage::ShortKeys) => padding::possible(puzzle.sample.whole),
        // Long keys are slow to find, and padding hardly disturbs blocks.
        _ => padding::visible(puzzle.sample.whole),
    };
    [0].into_iter().chain(paddings).flat_map(|padding| keys(puzzle, padding, readout)).collect()
}

fn keys(puzzle: &Puzzle, padding: usize, readout: Readout) -> Vec<Guess> {
    let (widths, least_rows) = match puzzle.stage {
        Stage::LongKeys => (LONGEST_SHORT_KEY + 1..=LONGEST_KEY, LEAST_ROWS),
        _ => (2..=LONGEST_SHORT_KEY, 1),
    };
    let mut guesses = Vec::new();
    for (scope, symbols) in padding::scopes(&puzzle.sample, padding) {
        // Spaces that were moved may have ended words, or only groups of five.
        let gaps = symbols.iter().filter(|&&symbol| symbol >= GAP).count();
        let is_spaced = scope == Scope::Everything && 12 * gaps > symbols.len();
        let may_be_groups = gaps.abs_diff(symbols.len() / 6) <= 1;
        let spacings =
            [(Spacing::Words, is_spaced), (Spacing::Unspaced, !is_spaced || may_be_groups)];
        for width in widths.clone() {
            if width * least_rows > symbols.len() || key_cost(width) > puzzle.most_key_cost {
                break;
            }
            let grid = Grid { symbols: &symbols, readout, width };
            for (spacing, _) in spacings.into_iter().filter(|&(_, is_possible)| is_possible) {
                let orders = grid.likely_orders(spacing);
                guesses.extend(orders.iter().map(|ranks| guess(ranks, padding, readout, scope)));
            }
        }
    }
    guesses
}

/// The key under which the most runs of letters repeat. This works under a substitution too.
pub fn by_repeats(sample: &Sample) -> Option<Guess> {
    let cost = |ranks: &[u8], readout, scope| {
        let plain = guess(ranks, 0, readout, scope).decrypt(sample.whole);
        u32::MAX / 2 - repeats(&plain)
    };
    let mut found = Vec::new();
    for (scope, symbols) in sample.movable_symbols() {
        for width in 2..=LONGEST_SHORT_KEY.min(symbols.len() / LEAST_ROWS_FOR_REPEATS) {
            for readout in [Readout::ByColumns, Readout::ByRows] {
                let orders = Grid { symbols: &symbols, readout, width }.repetitive_orders();
                found.extend(orders.into_iter().map(|ranks| (ranks, readout, scope)));
            }
        }
    }
    let (ranks, readout, scope) =
        found.into_iter().min_by_key(|(ranks, readout, scope)| cost(ranks, *readout, *scope))?;
    let budget = REFINING_EFFORT / sample.whole.len().max(1_000);
    let refined =
        refine(vec![ranks], budget, |ranks| regrouped(ranks), |ranks| cost(ranks, readout, scope));
    Some(guess(&refined[0], 0, readout, scope))
}

/// `ranks` with any one run of columns turned round, or moved.
fn regrouped(ranks: &[u8]) -> Vec<Vec<u8>> {
    let mut orders = Vec::new();
    for end in 2..=ranks.len() {
        for start in 0..end - 1 {
            for turn in 0..end - start {
                let mut order = ranks.to_vec();
                if turn == 0 {
                    order[start..end].reverse();
                } else {
                    order[start..end].rotate_left(turn);
                }
                orders.push(order);
            }
        }
    }
    orders
}
