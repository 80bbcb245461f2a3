//! Grundy values, which make any heap stand for a heap of ordinary Nim.
//!
//! A heap's value is the least number that is not the value of a heap one move away. A
//! position is lost just when the exclusive or of its heaps' values, the nim-sum, is 0.

use std::ops::Range;

use super::take_set::TakeSet;

#[derive(Debug)]
pub struct Grundy {
    /// By the size of the heap, from 0.
    pub values: Vec<usize>,
    pub period: Option<Period>,
}

/// From a heap of `start` up, the values repeat every `length` for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

impl Grundy {
    pub fn new(takes: &TakeSet, largest: usize) -> Self {
        let values = values(takes, largest);
        let period = match takes {
            TakeSet::Listed(runs) => runs.last().and_then(|last| period(&values, *last.end())),
            _ => None,
        };
        Self { values, period }
    }

    pub fn sum(&self, heaps: &[usize]) -> usize {
        heaps.iter().fold(0, |sum, &size| sum ^ self.values[size])
    }
}

/// Each run of takes reaches a window of smaller heaps, which slides up as the heap grows.
/// So only the ends of the windows need a look, and not every move.
fn values(takes: &TakeSet, largest: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    let mut windows: Vec<Range<usize>> = Vec::new();
    // How many heaps of each value are in the windows. None below `least` is missing.
    let mut in_reach = vec![0_u32; largest + 1];
    let mut least = 0;
    for size in 0..=largest {
        let runs = takes.runs(size);
        windows.resize(runs.len(), 0..0);
        for (window, run) in windows.iter_mut().zip(runs) {
            let reach = size - run.end()..size - run.start() + 1;
            for &entering in &values[window.end..reach.end] {
                in_reach[entering] += 1;
            }
            for &leaving in &values[window.start..reach.start] {
                in_reach[leaving] -= 1;
                least = least.min(leaving);
            }
            *window = reach;
        }
        while in_reach[least] > 0 {
            least += 1;
        }
        values.push(least);
    }
    values
}

/// A value depends only on the `largest_take` values before it. So once that many in a row
/// have repeated, all later ones must.
fn period(values: &[usize], largest_take: usize) -> Option<Period> {
    (1..values.len()).find_map(|length| {
        let pairs = values.iter().rev().zip(values.iter().rev().skip(length));
        let repeated = pairs.take_while(|(later, earlier)| later == earlier).count();
        (repeated >= largest_take)
            .then(|| Period { start: values.len() - length - repeated, length })
    })
}
