//! A progress bar for long work, and Ctrl-C to call that work off.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner than this needs no bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// Watches one step. The bar is cleared when this is dropped.
pub struct Watcher<'a> {
    interrupted: &'a AtomicBool,
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

/// From now on Ctrl-C sets `flag`, and no longer ends the program.
pub fn catch_interrupts(flag: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(flag)).map(drop)
}

impl<'a> Watcher<'a> {
    pub fn new(interrupted: &'a AtomicBool) -> Self {
        Self { interrupted, started: None, bar: None }
    }

    pub fn report(&mut self, done: usize, total: usize) -> ControlFlow<()> {
        if self.started.get_or_insert_with(Instant::now).elapsed() > PATIENCE
            && io::stderr().is_terminal()
        {
            self.bar.get_or_insert_with(|| new_bar(total)).set_position(done as u64);
        }
        if self.interrupted.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn new_bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%, {eta} to go")
        .expect("the template is well formed");
    ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
