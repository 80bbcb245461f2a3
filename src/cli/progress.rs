//! A progress bar for long work.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner than this needs no bar.
const PATIENCE: Duration = Duration::from_millis(200);

/// Watches one piece of work. The bar is cleared when this is dropped.
#[derive(Default)]
pub struct Watcher {
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Watcher {
    pub fn report(&mut self, done: usize, total: usize) {
        if self.bar.is_some() || self.started.get_or_insert_with(Instant::now).elapsed() > PATIENCE
        {
            let bar = self.bar.get_or_insert_with(new_bar);
            if bar.length() != Some(total as u64) {
                bar.set_length(total as u64);
            }
            bar.set_position(done as u64);
        }
    }
}

/// For work with no steps to count. It is cleared when dropped, and drawn only on a terminal.
#[cfg(unix)]
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message(message);
    spinner.enable_steady_tick(PATIENCE / 2);
    spinner
}

fn new_bar() -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%, {eta} to go")
        .expect("the template is well formed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
