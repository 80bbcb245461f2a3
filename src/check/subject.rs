//! All that the checks know of the program under test. Tests stand a script in its place.

use std::thread;

pub trait Subject: Sync {
    /// Starts the program afresh.
    fn start(&self) -> Box<dyn Run + '_>;

    /// Whether the check has been quick enough so far to afford more evidence than it must have.
    fn has_time_to_spare(&self) -> bool;

    /// Returns once the clock's second has changed, as many programs seed their dice with it.
    fn await_new_second(&self);
}

pub trait Run {
    /// What the program prints until it waits for input, or stops.
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>);

    fn say(&mut self, line: &str);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Ended,
    /// It crashed, hung or flooded. This is the cause, as a clause.
    Broke(String),
    /// The run had to be given up, for a cause that need not be the program's fault.
    Lost(String),
}

/// Does an experiment for each plan. They run side by side, because a program that sleeps
/// between moves leaves the processor idle.
pub fn for_each<P: Sync, R: Send>(plans: &[P], experiment: impl Fn(&P) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = plans.iter().map(|plan| scope.spawn(|| experiment(plan))).collect();
        threads.into_iter().map(joined).collect()
    })
}

/// Does two different experiments side by side.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (joined(first), second)
    })
}

fn joined<R>(thread: thread::ScopedJoinHandle<R>) -> R {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
