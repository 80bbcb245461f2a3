//! What was recorded (`-`) against what happens now (`+`), short enough to read.

use similar::{Change, ChangeTag, TextDiff};

use super::compare::{Strictness, json_of};
use super::stored::Stored;
use crate::session::{Record, Step};
use crate::text::{Line, Tone, quote, shorten};

const MOST_LINES_COMPARED: usize = 200;
const MOST_LINES_SHOWN: usize = 40;
const WIDEST_LINE: usize = 400;
const CONTEXT: usize = 2;
const LABEL_WIDTH: usize = "output: ".len();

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
    let shown = |change: Change<&str>| match change.tag() {
        ChangeTag::Delete => {
            Line::toned(Tone::Bad, format!("- {}", told_apart(change.value(), &new)))
        }
        ChangeTag::Insert => {
            Line::toned(Tone::Good, format!("+ {}", told_apart(change.value(), &old)))
        }
        ChangeTag::Equal => format!("  {}", on_one_line(change.value())).into(),
    };
    let mut lines: Vec<_> = changes.take(MOST_LINES_SHOWN + 1).map(shown).collect();
    if lines.len() > MOST_LINES_SHOWN {
        lines.truncate(MOST_LINES_SHOWN);
        lines.push("  … and more".into());
    }
    lines
}

fn on_one_line(line: &str) -> String {
    // A laid-out event has line breaks in it.
    shorten(line, WIDEST_LINE).replace(['\r', '\n'], "")
}

/// `line` as it is shown. If one of the `others` would look the same, it is quoted, which shows
/// its spaces, from shortly before the place where the two differ.
fn told_apart(line: &str, others: &[&str]) -> String {
    let looks = |line: &str| Vec::from_iter(on_one_line(line).split_whitespace()).join(" ");
    let Some(twin) = others.iter().find(|&&other| other != line && looks(other) == looks(line))
    else {
        return on_one_line(line);
    };
    let alike = line.bytes().zip(twin.bytes()).take_while(|(ours, theirs)| ours == theirs).count();
    let start = line.floor_char_boundary(alike.saturating_sub(WIDEST_LINE / 4).max(LABEL_WIDTH));
    let cut = if start > LABEL_WIDTH { "…" } else { "" };
    on_one_line(&format!("{}{cut}{}", &line[..LABEL_WIDTH], quote(&line.as_bytes()[start..])))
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
