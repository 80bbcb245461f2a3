//! `help`, written from the table of commands.

use super::Reply;
use crate::command::{COMMANDS, Spec};
use crate::text::{Align, Line, Tone, columns};

pub fn help(topics: &[&Spec], reply: &mut Reply) {
    if topics.is_empty() {
        overview(reply);
    }
    for (index, spec) in topics.iter().enumerate() {
        reply.show((index > 0).then(Line::default));
        explain(spec, reply);
    }
}

fn overview(reply: &mut Reply) {
    let row = |spec: &Spec| {
        // A long usage would push every summary off the screen.
        let usage = Some(spec.usage())
            .filter(|usage| usage.len() < 26)
            .unwrap_or(format!("{} …", spec.name));
        vec![Line::toned(Tone::Command, usage), Line::with_commands(spec.summary)]
    };
    let mut group = "";
    for (spec, line) in
        COMMANDS.iter().zip(columns(&[Align::Left; 2], &[], COMMANDS.iter().map(row).collect()))
    {
        if std::mem::replace(&mut group, spec.group) != spec.group {
            reply.say_in(Tone::Title, group);
        }
        reply.show([line]);
    }
    reply.say("`help COMMAND` gives its flags and examples.");
}

fn explain(spec: &Spec, reply: &mut Reply) {
    reply.say_in(Tone::Title, spec.usage());
    let (initial, rest) = spec.summary.split_at(1);
    let mut paragraphs = spec.details.iter();
    let opening = format!("{}{rest}.", initial.to_uppercase());
    reply.say(paragraphs.next().map_or(opening.clone(), |first| format!("{opening} {first}")));
    paragraphs.for_each(|paragraph| reply.say(*paragraph));
    if !spec.flags.is_empty() {
        reply.say_in(Tone::Title, "Flags");
        let rows = spec
            .flags
            .iter()
            .map(|flag| vec![Line::toned(Tone::Command, flag.usage()), flag.about.into()]);
        reply.show(columns(&[Align::Left; 2], &[], rows.collect()));
    }
    if !spec.examples.is_empty() {
        reply.say_in(Tone::Title, "For example");
        reply.show(
            spec.examples.iter().map(|example| Line::toned(Tone::Command, format!("  {example}"))),
        );
    }
}
