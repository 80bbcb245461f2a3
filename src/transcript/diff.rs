//! What was recorded (`-`) against what happens now (`+`), short enough to read.

use similar::{ChangeTag, TextDiff};

use super::compare::{Strictness, json_of};
use super::stored::Stored;
use crate::session::{Record, Step};
use crate::text::{Line, Tone, shorten};

const MOST_LINES_COMPARED: usize = 200;
const MOST_LINES_SHOWN: usize = 40;
const WIDEST_LINE: usize = 400;
const CONTEXT: usize = 2;

pub fn diff(strictness: Strictness, stored: &Stored, step: &Step) -> Vec<Line> {
    let old_events: Vec<_> = stored.record.events.iter().map(|event| event.get()).collect();
    // An event that agrees is shown as it was recorded, however it is written today.
    let new_events: Vec<_> = (0..)
        .zip(&step.record.events)
        .map(|(index, new)| match stored.record.events.get(index) {
            Some(old) if strictness.same_event(old, new) => old.get().to_owned(),
            _ => json_of(new),
        })
        .collect();
    let old = || describe(strictness, &stored.record, &old_events);
    let new = || describe(strictness, &step.record, &new_events);

    let alike = old().zip(new()).take_while(|(old, new)| old == new).count();
    let skipped = alike.saturating_sub(CONTEXT);
    let old: Vec<_> = old().skip(skipped).take(MOST_LINES_COMPARED).collect();
    let new: Vec<_> = new().skip(skipped).take(MOST_LINES_COMPARED).collect();
    let [old, new] = [&old, &new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());

    let diff = TextDiff::from_slices(&old, &new);
    let hunks = diff.grouped_ops(CONTEXT);
    let changes = hunks.iter().flatten().flat_map(|operation| diff.iter_changes(operation));
    let mut lines: Vec<_> = changes.map(|change| marked(change.tag(), change.value())).collect();
    if lines.len() > MOST_LINES_SHOWN {
        lines.truncate(MOST_LINES_SHOWN);
        lines.push("  … and more".into());
    }
    lines
}

fn marked(tag: ChangeTag, line: &str) -> Line {
    // A laid-out event has line breaks in it.
    let line = shorten(line, WIDEST_LINE).replace(['\r', '\n'], "");
    match tag {
        ChangeTag::Delete => Line::toned(Tone::Bad, format!("- {line}")),
        ChangeTag::Insert => Line::toned(Tone::Good, format!("+ {line}")),
        ChangeTag::Equal => format!("  {line}").into(),
    }
}

fn describe<E>(
    strictness: Strictness,
    step: &Record<E>,
    events: &[impl AsRef<str>],
) -> impl Iterator<Item = String> {
    let (opening, error, output) = match strictness {
        Strictness::EventsOnly if step.is_refused() => ("refused".to_owned(), &[][..], &[][..]),
        Strictness::EventsOnly => ("accepted".to_owned(), &[][..], &[][..]),
        Strictness::Exact => {
            let hidden = if step.hidden { " (hidden)" } else { "" };
            (format!("prompt: {}{hidden}", step.prompt), &step.error[..], &step.output[..])
        }
    };
    std::iter::once(opening)
        .chain(error.iter().map(|line| format!("error:  {}", line.as_str())))
        .chain(output.iter().map(|line| format!("output: {}", line.as_str())))
        .chain(events.iter().map(|event| format!("event:  {}", event.as_ref())))
}
