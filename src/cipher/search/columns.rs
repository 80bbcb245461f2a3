//! The search for the order of the columns of a grid that was filled row by row.
//!
//! It lays the columns side by side, from the left. Where the last row is short and
//! the columns were read off whole, a column's start depends on how many long ones
//! came before it, so that is guessed along with the column.

use std::collections::BTreeMap;

use super::beam::beam;
use crate::cipher::english::{BIT, Context, Spacing, Symbol};

/// This many rows tell neighbours apart by their letters, and this many by mere repeats.
const ROWS_READ: usize = 32;
const ROWS_COUNTED: usize = 300;

/// The beam's width times the number of rows.
const EFFORT: usize = 4_000;

/// Each step of the beam is dearer in a wide grid, so past this width the beam narrows.
const WIDE: usize = 10;

/// How the grid was read off, once its columns were in the order of the key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readout {
    ByColumns,
    ByRows,
}

/// A column of the plain grid, as it lies in the encrypted text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strand {
    /// How many columns were read before it, and how many of those were long.
    rank: usize,
    long_before: usize,
}

pub struct Grid<'a> {
    pub symbols: &'a [Symbol],
    pub readout: Readout,
    pub width: usize,
}

impl Grid<'_> {
    /// The likeliest orders, best first. An order gives the rank of each column.
    pub fn likely_orders(&self, spacing: Spacing) -> Vec<Vec<u8>> {
        const BASELINE: u32 = 16 * BIT;
        let (model, rows) = (spacing.model(), self.rows().min(ROWS_READ));
        let alone = model.costs_after(Context::UNKNOWN);
        let mut expected = Vec::new();
        let effort = if self.width > WIDE { EFFORT / 4 } else { EFFORT };
        let found = beam(self.width, effort / rows.max(8), |laid, next| {
            let context = |row| {
                let last = laid[laid.len().saturating_sub(Context::LENGTH)..].iter();
                let last = last
                    .map(|&strand| self.at(strand, row))
                    .filter(|&symbol| spacing.reads(symbol));
                model.costs_after(last.fold(Context::UNKNOWN, Context::then))
            };
            expected.clear();
            expected.extend((0..rows).map(context));
            // A column is judged by what its neighbours add, not by how common its letters are.
            let cost = |strand| {
                let cost = |(row, costs): (usize, &&[u8])| match self.at(strand, row) {
                    symbol if spacing.reads(symbol) => {
                        let symbol = usize::from(symbol);
                        (BASELINE + u32::from(costs[symbol])).saturating_sub(alone[symbol].into())
                    }
                    _ => BASELINE,
                };
                (strand, expected.iter().enumerate().map(cost).sum())
            };
            next.extend(self.next_strands(laid).map(cost));
        });
        let shuffled = (rows * self.width) as u32 * BASELINE;
        let promising = found.partition_point(|&(cost, _)| cost < shuffled + 8 * BIT);
        let kept = found.iter().take(promising.clamp(1, 4 * self.width));
        kept.map(|(_, strands)| ranks(strands)).collect()
    }

    /// The orders under which neighbouring letters repeat the most, as those of English
    /// do whatever alphabet they are written in.
    pub fn repetitive_orders(&self) -> Vec<Vec<u8>> {
        let rows = self.rows().min(ROWS_COUNTED);
        let mut known = BTreeMap::new();
        let novelty = |left: Strand, right: Strand| {
            let mut seen = [[0_u32; 32]; 32];
            let mut repeats = 0;
            for row in 0..rows {
                let seen =
                    &mut seen[usize::from(self.at(left, row))][usize::from(self.at(right, row))];
                repeats += *seen;
                *seen += 1;
            }
            (rows * rows) as u32 - repeats
        };
        let found = beam(self.width, 200, |laid: &[Strand], next| {
            next.extend(self.next_strands(laid).map(|right| match laid.last() {
                Some(&left) => {
                    (right, *known.entry((left, right)).or_insert_with(|| novelty(left, right)))
                }
                None => (right, 0),
            }));
        });
        found.iter().take(2 * self.width).map(|(_, strands)| ranks(strands)).collect()
    }

    /// The number of full rows.
    fn rows(&self) -> usize {
        self.symbols.len() / self.width
    }

    fn at(&self, strand: Strand, row: usize) -> Symbol {
        self.symbols[match self.readout {
            Readout::ByColumns => strand.rank * self.rows() + strand.long_before + row,
            Readout::ByRows => row * self.width + strand.rank,
        }]
    }

    /// The strands that can be laid after those that have been.
    fn next_strands(&self, laid: &[Strand]) -> impl Iterator<Item = Strand> {
        // The long columns are the leftmost, and they matter only if read off whole.
        let long =
            if self.readout == Readout::ByColumns { self.symbols.len() % self.width } else { 0 };
        let own = usize::from(laid.len() < long);
        let unused = (0..self.width).filter(|&rank| laid.iter().all(|strand| strand.rank != rank));
        unused.flat_map(move |rank| {
            // The nearest known starts on either side leave only so much room between them.
            let (mut below, mut above) = ((0, 0), (self.width, long));
            for (column, strand) in laid.iter().enumerate() {
                if strand.rank < rank {
                    below = below
                        .max((strand.rank + 1, strand.long_before + usize::from(column < long)));
                } else {
                    above = above.min((strand.rank, strand.long_before));
                }
            }
            let least = below.1.max(above.1.saturating_sub(own + above.0 - rank - 1));
            let end = (below.1 + rank - below.0 + 1).min((above.1 + 1).saturating_sub(own));
            (least..end).map(move |long_before| Strand { rank, long_before })
        })
    }
}

fn ranks(strands: &[Strand]) -> Vec<u8> {
    strands.iter().map(|strand| strand.rank as u8).collect()
}
