//! One program under test, and what all of its runs share.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::answer::Answer;
use super::recording::{Recording, Route, Screen};
use super::run::Run;
use super::subject::Subject;
use crate::check::compare::{Alias, People};
use crate::check::prompt::{Brief, Kind, Prompt, Reply};

/// Each hang costs a whole timeout, so after this many the program is not started again.
const MOST_HANGS: usize = 6;

pub struct Driver<'a> {
    pub subject: &'a dyn Subject,
    /// Those of the command line, and those of the assignment.
    answers: [&'a [Answer]; 2],
    pub way: Way,
    shared: Shared,
    sample: Recording,
}

/// A way into the game, and what has been learnt along it. Prompts go by their identity.
#[derive(Clone, Default)]
pub struct Way {
    pub route: Route,
    pub aliases: Vec<Alias>,
    /// What to type for a pile or a shift.
    pub number: i64,
    /// The keys that were seen to leave and to play on, in that order.
    pub replay_keys: [Option<String>; 2],
    /// The prompts that were seen to follow a game.
    pub(super) end_prompts: BTreeSet<String>,
    /// The replies that the program has taken without breaking, each with its prompt.
    pub(super) taken: BTreeSet<(String, Reply)>,
}

/// A run's purpose and its dialogue.
type Dialogue = (String, Vec<String>);

pub(super) struct Shared {
    pub brief: Brief,
    /// Reading a prompt is slow, and hundreds of games show the same few screens.
    prompts: BTreeMap<String, (Rc<Prompt>, Kind)>,
    pub hangs: usize,
    /// Of all runs, if they are wanted.
    pub dialogues: Option<Vec<Dialogue>>,
}

impl<'a> Driver<'a> {
    pub fn new(
        subject: &'a dyn Subject,
        brief: Brief,
        answers: [&'a [Answer]; 2],
        keeps_all: bool,
    ) -> Self {
        let dialogues = keeps_all.then(Vec::new);
        let shared = Shared { brief, prompts: BTreeMap::new(), hangs: 0, dialogues };
        Self { subject, answers, way: Way::default(), shared, sample: Recording::default() }
    }

    /// Starts the program. A run borrows the driver, so two can never meet in the same files.
    pub fn run(&mut self, purpose: impl Into<String>) -> Run<'_> {
        let terminal = (self.hangs() < MOST_HANGS).then(|| self.subject.start());
        Run::new(terminal, self.answers, &mut self.way, &mut self.shared, purpose.into())
    }

    pub fn hangs(&self) -> usize {
        self.shared.hangs
    }

    /// Offers a run as the one whole game that a report shows. The last offer stands.
    pub fn keep_as_sample(&mut self, recording: &Recording) {
        self.sample = recording.clone();
    }

    /// The sample, and all runs.
    pub fn into_dialogues(self) -> (Recording, Vec<Dialogue>) {
        (self.sample, self.shared.dialogues.unwrap_or_default())
    }
}

impl Shared {
    pub fn read_prompt(&mut self, screen: &mut Screen, people: &People) {
        const MOST_KEPT: usize = 2000;
        if self.prompts.len() > MOST_KEPT {
            self.prompts.clear();
        }
        let text = people.set_apart(&screen.text);
        let end = &text[text.ceil_char_boundary(text.len().saturating_sub(2000))..];
        let read = || {
            let prompt = Prompt::read(end);
            let kind = prompt.kind(&self.brief);
            (Rc::new(prompt), kind)
        };
        (screen.prompt, screen.kind) =
            self.prompts.entry(end.to_owned()).or_insert_with(read).clone();
    }
}
