//! A step as JSON: on one line for `--json`, or laid out for a transcript.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::session::Step;
use crate::text::{is_printable, is_unprintable};

pub fn write_json_line(out: &mut Vec<u8>, value: &impl Serialize) {
    write(out, value, Layout { depth: Layout::COMPACT });
    out.push(b'\n');
}

/// One line for each line of output and each event, so that a git diff reads well.
pub fn write_step_block(out: &mut Vec<u8>, step: &Step) {
    write(out, step, Layout { depth: 0 });
}

fn write(out: &mut Vec<u8>, value: &impl Serialize, layout: Layout) {
    value
        .serialize(&mut Serializer::with_formatter(out, layout))
        .expect("keys are strings, and memory takes any write");
}

/// Breaks the lines of a step's fields and of their lists, and leaves all within those compact.
struct Layout {
    depth: usize,
}

impl Layout {
    const FIELDS: usize = 1;
    const ITEMS: usize = 2;
    const COMPACT: usize = 3;
}

impl Formatter for Layout {
    /// JSON lets through DEL and the control codes from 128 up, which are not safe on a terminal.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if is_printable(text) {
            return out.write_all(text.as_bytes());
        }
        for c in text.chars() {
            if is_unprintable(c) {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        if self.depth == Self::FIELDS { out.write_all(b"\n      ") } else { Ok(()) }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == Self::FIELDS { out.write_all(b": ") } else { out.write_all(b":") }
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth < Self::FIELDS { out.write_all(b"\n    }") } else { out.write_all(b"}") }
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if !first {
            out.write_all(b",")?;
        }
        if self.depth == Self::ITEMS { out.write_all(b"\n        ") } else { Ok(()) }
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth < Self::ITEMS { out.write_all(b"\n      ]") } else { out.write_all(b"]") }
    }
}
