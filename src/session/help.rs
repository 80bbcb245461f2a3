//! `help`, written from the table of commands.

use super::reply::Reply;
use crate::command::{self, GROUPS, Refusal, Spec, Term, Topic, Word};
use crate::text::{Align, Line, Tone, columns};

pub fn help(topic: Option<&Word>, reply: &mut Reply) -> Result<(), Refusal> {
    match topic.map(command::topic).transpose()? {
        None => overview(reply),
        Some(Topic::Commands(specs)) => {
            for (index, spec) in specs.into_iter().enumerate() {
                if index > 0 {
                    reply.show([Line::default()]);
                }
                explain(spec, reply);
            }
        }
        Some(Topic::Terms(terms)) => terms.iter().for_each(|term| define(term, reply)),
    }
    Ok(())
}

fn overview(reply: &mut Reply) {
    let row = |spec: &&Spec| {
        // A long usage would push every summary off the screen.
        let usage =
            if spec.usage().len() < 26 { spec.usage() } else { format!("{} …", spec.name) };
        vec![Line::toned(Tone::Command, usage), Line::with_commands(spec.summary)]
    };
    // The groups share one set of columns.
    let rows = GROUPS.iter().flat_map(|group| group.specs).map(row).collect();
    let mut lines = columns(&[Align::Left; 2], &[], rows).into_iter();
    for group in GROUPS {
        reply.say_in(Tone::Title, group.heading);
        reply.show(lines.by_ref().take(group.specs.len()));
    }
    reply.say("`help COMMAND` gives its flags and examples.");
}

fn define(term: &Term, reply: &mut Reply) {
    reply.say_in(Tone::Title, term.name);
    reply.say(term.meaning);
    reply.show([Line::toned(Tone::Command, format!("  {}", term.example))]);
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
