//! The search for a Vigenère key of a given length.
//!
//! There are too many keys to try, so it builds them letter by letter and keeps
//! only the most promising beginnings: a beam search. One key letter decides a
//! column of the text, which is judged in the light of the columns before it.

use super::english::ENGLISH;
use super::ngram::{Context, GAP, Symbol, symbols};

pub const LONGEST_KEY: usize = 12;

/// The beam's width times the length of the text. A short text gives weak
/// evidence and is quick to judge, so it gets a wide beam.
const EFFORT: usize = 12_000;

type Shifts = [u8; LONGEST_KEY];

/// The likeliest keys of `length` letters.
pub fn likely_keys(text: &[u8], length: usize) -> Vec<Vec<u8>> {
    let text = Columns::new(text, length);
    let width = EFFORT / text.symbols.len().max(30);
    let mut beam: Vec<(u32, Shifts)> = vec![(0, Shifts::default())];
    for column in 0..length {
        // A cost, the beginning's place in the beam, and the letter that extends it.
        let mut extended: Vec<(u32, u16, u8)> = Vec::with_capacity(beam.len() * 26);
        for (place, (cost, shifts)) in (0..).zip(&beam) {
            let costs = text.column_costs(column, shifts);
            extended.extend((0..).zip(costs).map(|(shift, more)| (cost + more, place, shift)));
        }
        if extended.len() > width {
            extended.select_nth_unstable(width);
            extended.truncate(width);
        }
        // Sorted, so that ties do not depend on how the selection is implemented.
        extended.sort_unstable();
        let extend = |(cost, place, shift): (u32, u16, u8)| {
            let mut shifts = beam[usize::from(place)].1;
            shifts[column] = shift;
            (cost, shifts)
        };
        beam = extended.into_iter().map(extend).collect();
    }
    beam.iter()
        .map(|(_, shifts)| shifts[..length].iter().map(|shift| b'a' + shift).collect())
        .collect()
}

struct Columns {
    symbols: Vec<Symbol>,
    /// The column of each symbol. A gap has none.
    column_of: Vec<Option<usize>>,
    /// Where each column's letters are.
    places: Vec<Vec<usize>>,
}

impl Columns {
    fn new(text: &[u8], length: usize) -> Self {
        let symbols = symbols(text);
        let mut column_of = vec![None; symbols.len()];
        let mut places = vec![Vec::new(); length];
        let letters = (0..symbols.len()).filter(|&place| symbols[place] != GAP);
        for (place, column) in letters.zip((0..length).cycle()) {
            column_of[place] = Some(column);
            places[column].push(place);
        }
        Self { symbols, column_of, places }
    }

    /// The cost of a column, and of the gaps just after it, under each of the 26 shifts.
    fn column_costs(&self, column: usize, shifts: &Shifts) -> [u32; 26] {
        let english = &*ENGLISH;
        let mut totals = [0; 26];
        for &place in &self.places[column] {
            let context = self.context_before(place, column, shifts);
            let costs = english.costs_after(context);
            let ends_word = self.symbols.get(place + 1) == Some(&GAP);
            for (shift, total) in (0..).zip(&mut totals) {
                let plain = unshift(self.symbols[place], shift);
                *total += u32::from(costs[usize::from(plain)]);
                if ends_word {
                    *total += u32::from(english.costs_after(context.then(plain))[usize::from(GAP)]);
                }
            }
        }
        totals
    }

    /// What is known of the symbols before `place` once the columns before `column` are decided.
    fn context_before(&self, place: usize, column: usize, shifts: &Shifts) -> Context {
        (place.saturating_sub(3)..place).fold(Context::UNKNOWN, |context, earlier| {
            match self.column_of[earlier] {
                None => context.then(GAP),
                Some(decided) if decided < column => {
                    context.then(unshift(self.symbols[earlier], shifts[decided]))
                }
                Some(_) => Context::UNKNOWN,
            }
        })
    }
}

fn unshift(letter: Symbol, shift: u8) -> Symbol {
    (letter + 26 - shift) % 26
}
