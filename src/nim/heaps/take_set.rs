//! How many stones a move may take from a heap.

use std::ops::RangeInclusive;

use super::rules::HeapRules;

/// Takes that follow one another, such as 1 to 3.
pub type TakeRun = RangeInclusive<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TakeSet {
    Any,
    /// Up to half the heap, and the last stone of a heap of one.
    Half,
    Squares,
    /// At least one run. They are in order, with gaps between them.
    Listed(Vec<TakeRun>),
}

impl TakeSet {
    /// The solvers' work grows with the number of runs, and not with their length.
    pub const MOST_RUNS: usize = 100;

    /// From `any`, `half`, `squares`, or a list such as `1-3,5`, in lower case.
    pub fn read(typed: &str) -> Option<Self> {
        // A word processor makes a dash of the hyphen.
        let run = |text: &str| {
            let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
            Some(HeapRules::stones(least)?..=HeapRules::stones(most)?).filter(|it| !it.is_empty())
        };
        match typed {
            "any" => Some(Self::Any),
            "half" => Some(Self::Half),
            "squares" => Some(Self::Squares),
            list => list.split(',').map(run).collect::<Option<_>>().map(Self::listed),
        }
    }

    /// The `runs` may come in any order, and may overlap.
    pub fn listed(mut runs: Vec<TakeRun>) -> Self {
        runs.sort_by_key(|run| *run.start());
        let mut joined: Vec<TakeRun> = Vec::new();
        for run in runs {
            match joined.last_mut() {
                Some(last) if *run.start() <= last.end() + 1 => {
                    *last = *last.start()..=*last.end().max(run.end());
                }
                _ => joined.push(run),
            }
        }
        Self::Listed(joined)
    }

    /// The smallest legal take. A heap with fewer stones has no move.
    pub fn smallest(&self) -> usize {
        match self {
            Self::Listed(runs) => *runs[0].start(),
            _ => 1,
        }
    }

    /// The legal takes from a heap of `size`. A larger heap allows all of them too.
    pub fn runs(&self, size: usize) -> Vec<TakeRun> {
        match self {
            _ if size == 0 => Vec::new(),
            Self::Any => vec![1..=size],
            Self::Half => vec![1..=(size / 2).max(1)],
            Self::Squares => (1..=size.isqrt()).map(|root| root * root..=root * root).collect(),
            Self::Listed(runs) => runs
                .iter()
                .take_while(|run| *run.start() <= size)
                .map(|run| *run.start()..=size.min(*run.end()))
                .collect(),
        }
    }

    /// The legal takes from a heap of `size`, one by one, fewest stones first.
    pub fn each(&self, size: usize) -> impl Iterator<Item = usize> + use<> {
        self.runs(size).into_iter().flatten()
    }

    pub fn count(&self, size: usize) -> usize {
        self.runs(size).iter().map(|run| run.end() - run.start() + 1).sum()
    }

    pub fn allows(&self, take: usize, size: usize) -> bool {
        self.runs(size).iter().any(|run| run.contains(&take))
    }
}
