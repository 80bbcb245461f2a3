//! A step as JSON: on one line for `--json`, or laid out for a transcript.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::session::Step;
use crate::text::{Line, is_printable, is_unprintable};

/// Compact JSON that is also safe on a terminal. JSON itself lets through DEL
/// and the control codes from 128 up.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if is_printable(text) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match is_unprintable(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}

fn value(out: &mut Vec<u8>, value: &impl Serialize) {
    value
        .serialize(&mut Serializer::with_formatter(out, Printable))
        .expect("a step has only string keys, and memory takes any write");
}

pub fn write_step_line(out: &mut Vec<u8>, step: &Step) {
    value(out, step);
    out.push(b'\n');
}

/// One line for each line of output and each event, so that a git diff reads well.
pub fn write_step_block(out: &mut Vec<u8>, step: &Step) {
    out.extend(b"\n    {\n      \"prompt\": ");
    value(out, &step.prompt);
    out.extend(b",\n      \"input\": ");
    value(out, &step.input);
    if step.hidden {
        out.extend(b",\n      \"hidden\": true");
    }
    list(out, "error", &step.error, line);
    list(out, "output", &step.output, line);
    list(out, "events", &step.events, value);
    out.extend(b"\n    }");
}

/// Most of a transcript is lines, and most of those need no escaping at all.
fn line(out: &mut Vec<u8>, line: &Line) {
    let text = line.as_str().as_bytes();
    match memchr::memchr2(b'"', b'\\', text) {
        Some(_) => value(out, line),
        None => [b"\"", text, b"\""].into_iter().for_each(|part| out.extend(part)),
    }
}

fn list<T>(out: &mut Vec<u8>, key: &str, items: &[T], write: impl Fn(&mut Vec<u8>, &T)) {
    if items.is_empty() {
        return;
    }
    for part in [",\n      \"", key, "\": ["] {
        out.extend(part.as_bytes());
    }
    for item in items {
        out.extend(b"\n        ");
        write(out, item);
        out.push(b',');
    }
    out.pop();
    out.extend(b"\n      ]");
}
