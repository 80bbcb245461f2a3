//! Plays recorded lines again, and compares what comes of them.

use std::time::Duration;

use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use super::Recorded;
use crate::session::{Session, Step};
use crate::text::{Line, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Exact,
    /// The same lines are refused, and every recorded field of every event is the same.
    EventsOnly,
}

/// A session that is fed from a transcript.
#[derive(Debug, Default)]
pub struct Replay {
    /// It starts with the first step, which comes with the seed.
    session: Option<Session>,
    pub steps: usize,
}

impl Replay {
    /// `None` for a blank line, which no session records.
    pub fn step(&mut self, seed: u64, recorded: &Recorded) -> Option<Step> {
        self.steps += 1;
        self.session.get_or_insert_with(|| Session::new(seed)).step(&recorded.input)
    }

    pub fn into_session(self, seed: u64) -> Session {
        self.session.unwrap_or_else(|| Session::new(seed))
    }
}

impl Strictness {
    pub fn agree(self, recorded: &Recorded, step: Option<&Step>) -> bool {
        let Some(step) = step else {
            return false;
        };
        let events = events_of(step);
        let same_events = recorded.events.len() == events.len()
            && recorded.events.iter().zip(&events).all(|(old, new)| self.same(old, new));
        same_events
            && match self {
                Self::EventsOnly => recorded.error.is_empty() != step.is_refused(),
                Self::Exact => {
                    (&recorded.prompt, recorded.hidden) == (&step.prompt, step.hidden)
                        && step.output().eq(&recorded.output)
                        && step.error().eq(&recorded.error)
                }
            }
    }

    fn same(self, old: &Value, new: &Value) -> bool {
        match (old, new) {
            // jq writes 1.0 as 1.
            (Value::Number(old), Value::Number(new)) => old.as_f64() == new.as_f64(),
            (Value::Array(old), Value::Array(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| self.same(old, new))
            }
            (Value::Object(old), Value::Object(new)) => {
                (self == Self::EventsOnly || old.len() == new.len())
                    && old
                        .iter()
                        .all(|(key, old)| new.get(key).is_some_and(|new| self.same(old, new)))
            }
            _ => old == new,
        }
    }

    /// What was recorded (`-`) against what happens now (`+`).
    pub fn diff(self, recorded: &Recorded, step: Option<&Step>) -> Vec<Line> {
        let old = self.describe(recorded);
        let new = step.map_or_else(
            || vec!["(a blank line is no step)".to_owned()],
            |step| self.describe(&as_recorded(step)),
        );
        let [old, new] =
            [&old, &new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
        let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&old, &new);
        let hunks = diff.grouped_ops(2);
        let changes = hunks.iter().flatten().flat_map(|operation| diff.iter_changes(operation));
        changes
            .map(|change| match change.tag() {
                ChangeTag::Delete => Line::toned(Tone::Bad, format!("- {}", change.value())),
                ChangeTag::Insert => Line::toned(Tone::Good, format!("+ {}", change.value())),
                ChangeTag::Equal => format!("  {}", change.value()).into(),
            })
            .collect()
    }

    fn describe(self, step: &Recorded) -> Vec<String> {
        let mut lines = Vec::new();
        match self {
            Self::EventsOnly => {
                lines.push(if step.error.is_empty() { "accepted" } else { "refused" }.to_owned())
            }
            Self::Exact => {
                lines.push(format!("prompt: {}", step.prompt));
                lines.extend(step.hidden.then(|| "hidden".to_owned()));
                lines.extend(step.error.iter().map(|line| format!("error:  {line}")));
                lines.extend(step.output.iter().map(|line| format!("output: {line}")));
            }
        }
        lines.extend(step.events.iter().map(|event| format!("event:  {event}")));
        lines
    }
}

fn events_of(step: &Step) -> Vec<Value> {
    step.events.iter().map(|event| serde_json::json!(event)).collect()
}

fn as_recorded(step: &Step) -> Recorded {
    Recorded {
        prompt: step.prompt.clone(),
        input: step.input.clone(),
        hidden: step.hidden,
        error: step.error().map(str::to_owned).collect(),
        output: step.output().map(str::to_owned).collect(),
        events: events_of(step),
    }
}
