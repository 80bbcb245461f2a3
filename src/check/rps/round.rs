//! One round: the keys that were typed, and the lines that they brought.

use crate::check::compare::Line;
use crate::check::drive::{Arrival, Breakdown, Driver, Run};

#[derive(Clone, Debug)]
pub struct Round {
    /// It has fewer than were meant if the program stopped asking.
    pub typed: Vec<String>,
    /// How many rounds came before it in its run.
    pub earlier: usize,
    /// The lines that the first of two keys brought.
    pub between: Vec<Line>,
    /// Those that the last key brought, less the prompt for another move.
    pub result: Vec<Line>,
    pub arrival: Arrival,
    pub breakdown: Option<Breakdown>,
    pub dialogue: Vec<String>,
}

impl Round {
    /// `are_proper` says whether `keys` are taken to be gestures, so that the round should end.
    pub fn play(run: &mut Run, keys: &[&str], are_proper: bool, earlier: usize) -> Self {
        let (mut arrival, start) = (run.advance(), run.now());
        let (mut typed, mut between, mut result) = (Vec::new(), Vec::new(), Vec::new());
        for &key in keys {
            if arrival == Arrival::Move {
                let asked = run.now();
                typed.push(key.to_owned());
                arrival = run.play(key, are_proper && typed.len() == keys.len());
                between = std::mem::replace(&mut result, run.lines_since(asked + 1));
            }
        }
        if arrival == Arrival::Move {
            let before = run.lines(0..run.first_move() + 1);
            result.retain(|line| before.iter().all(|it| it.text.trim() != line.text.trim()));
        }
        let (breakdown, dialogue) = (run.breakdown.clone(), run.excerpt_since(start));
        Self { typed, earlier, between, result, arrival, breakdown, dialogue }
    }

    /// The first round of a run of its own.
    pub fn alone(driver: &mut Driver, purpose: &str, keys: &[&str], are_proper: bool) -> Self {
        let mut run = driver.run(format!("{purpose}: {}", keys.join(" against ")));
        Self::play(&mut run, keys, are_proper, 0)
    }

    /// As in `"r" against "x"`.
    pub fn tried(&self) -> String {
        let shown = |key: &String| match key.as_str() {
            "" => "Enter alone".to_owned(),
            key => format!("\"{key}\""),
        };
        self.typed.iter().map(shown).collect::<Vec<_>>().join(" against ")
    }
}
