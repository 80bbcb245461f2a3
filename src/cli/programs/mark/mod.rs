//! `parlor mark`: a prompt at which the marker decides what `check` left open.

mod assist;
mod desk;
mod gradebook;
mod order;
mod view;
mod work;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result};

use super::check::screen;
use crate::cli::arguments::Options;
use crate::cli::lines::Lines;
use crate::cli::output;
use crate::cli::program_arguments::MarkArguments;
use crate::cli::status::Status;
use crate::cli::terminal::{Editor, Input};
use crate::command::Refusal;
use crate::marking::Folder;
use crate::text::{Line, count, list, some_of, trim};
use desk::Desk;
use order::Order;

pub const NEEDS_NUMBER: &str = "A gradebook needs the site's number: to add it, file the work \
                                again with `--student 'NAME (NUMBER)'`.";

pub fn run(arguments: &MarkArguments, options: &Options) -> Result<Status> {
    options.refuse_json_and_record("mark")?;
    let mut folder = Folder::open(&arguments.folder)?;
    folder.notice_missing_reports();
    if let Some(export) = &arguments.gradebook {
        return gradebook::run(folder, export, arguments);
    }
    folder.publish()?;
    let mut desk = Desk::new(folder);
    let status = if io::stdin().is_terminal() {
        at_terminal(&mut desk, options.vi)
    } else {
        from_pipe(&mut desk)
    };
    desk.folder.publish()?;
    tell_of_files(&desk.folder);
    tell_what_is_left(&desk.folder);
    status
}

fn at_terminal(desk: &mut Desk, has_vi_keys: bool) -> Result<Status> {
    let mut editor = Editor::new(Some(desk.folder.own("history")), has_vi_keys)?;
    output::note("Each answer is saved at once. `help` lists the commands; Tab completes.");
    let first = desk.ask();
    output::print(&if first.is_empty() { desk.ask_again() } else { first })?;
    loop {
        let text = match editor.read(&desk.prompt(), assist::Names::of(desk.record()))? {
            Input::Text(text) => text,
            Input::End => return Ok(Status::AllWell),
            Input::Interrupt | Input::Dropped => continue,
        };
        for line in text.trim_end().split('\n') {
            editor.remember(trim(line));
            match obey(desk, line, Some(&mut editor))? {
                ControlFlow::Continue(()) => output::print(&desk.ask())?,
                ControlFlow::Break(Status::AllWell) => return Ok(Status::AllWell),
                // The rest of a pasted block is dropped.
                ControlFlow::Break(_) => break,
            }
        }
        desk.folder.publish()?;
        output::print(&desk.ask())?;
    }
}

/// A refused line ends the run, as the answers after it would go to the wrong questions.
fn from_pipe(desk: &mut Desk) -> Result<Status> {
    output::report(&desk.ask());
    let mut lines = Lines::new(io::stdin().lock()).context("cannot read the input")?;
    loop {
        let line = lines.next(|| {
            desk.folder.publish()?;
            output::report(&desk.ask());
            Ok(())
        });
        let number = lines.number;
        let Some(line) = line.with_context(|| format!("line {number}"))? else {
            return Ok(Status::AllWell);
        };
        if let ControlFlow::Break(status) = obey(desk, &line, None)? {
            if status != Status::AllWell {
                output::note(format!("Stopped at line {number}. The lines before it are saved."));
            }
            return Ok(status);
        }
    }
}

/// Breaks with `AllWell` at `quit`, and with `Disagreed` if the line is refused.
fn obey(desk: &mut Desk, line: &str, editor: Option<&mut Editor>) -> Result<ControlFlow<Status>> {
    let reply = match order::parse(line) {
        Ok(Order::Quit) => return Ok(ControlFlow::Break(Status::AllWell)),
        Ok(order) => carry_out(desk, order, editor),
        Err(refusal) => Err(refusal.into()),
    };
    match reply {
        Ok(lines) => output::report(&lines),
        Err(error) => {
            output::print_to_stderr(&error.downcast::<Refusal>()?.lines(line), true);
            return Ok(ControlFlow::Break(Status::Disagreed));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn carry_out(desk: &mut Desk, order: Order, editor: Option<&mut Editor>) -> Result<Vec<Line>> {
    // A pipe does not wait to be asked, so a question is shown when a line needs it.
    if editor.is_none() && !matches!(order, Order::Set { .. } | Order::Drop(_) | Order::Again) {
        output::report(&desk.ask());
    }
    Ok(match order {
        Order::Answer(marks, comment) => desk.answer(&marks, comment.as_deref())?,
        Order::Set { student, rule, marks, comment } => {
            desk.set((&student, &rule), marks.as_ref(), comment.as_deref())?
        }
        Order::Drop(name) => desk.drop(&name)?,
        Order::Skip => desk.skip()?,
        Order::Undo => desk.undo()?,
        Order::List => desk.list(),
        Order::Help => order::help(),
        Order::Again if editor.is_some() => desk.ask_again(),
        Order::Again | Order::Quit => Vec::new(),
        Order::Show(name) => {
            let standings = desk.record().standings(desk.whose(name.as_ref())?.0);
            let shown = |it| screen::of_one(&view::title(it), it);
            standings.iter().map(shown).collect::<Vec<_>>().join(&Line::default())
        }
        Order::Source(name) => {
            let works = work::of(&desk.folder, desk.whose(name.as_ref())?)?;
            works.iter().flat_map(work::Work::source).collect()
        }
        Order::Play(name) => {
            let editor = editor.ok_or(Refusal::new("`play` runs a program only at a terminal."))?;
            let works = work::of(&desk.folder, desk.whose(name.as_ref())?)?;
            works.iter().try_for_each(|work| work.play(editor))?;
            Vec::new()
        }
    })
}

/// Says which files have been written, and which were left as a person edited them.
pub fn tell_of_files(folder: &Folder) {
    let name = |path: &&Path| path.display().to_string();
    let is_report = |path: &&Path| path.extension().is_some_and(|it| it == "md" || it == "html");
    let (reports, others): (Vec<_>, Vec<_>) =
        folder.written.iter().map(|path| path.as_path()).partition(is_report);
    let mut written: Vec<_> = others.iter().map(name).collect();
    let students: BTreeSet<_> = reports.iter().map(|it| it.file_stem()).collect();
    match students.len() {
        ..=1 => written.extend(reports.iter().map(name)),
        several => written.push(count(several, "report")),
    }
    let path = folder.path.display();
    if !written.is_empty() {
        output::note(format!("Wrote {} in {path}.", list(written, "and")));
    }
    if !folder.edited.is_empty() {
        let edited: Vec<_> = folder.edited.iter().map(|it| it.display().to_string()).collect();
        output::note(format!(
            "Kept your edits to {}, and put parlor's own version in {}. Such edits reach no \
             other file: to change a mark, use `set`.",
            some_of(&edited),
            folder.path.join("unedited").display()
        ));
    }
}

/// Says what is left to do.
pub fn tell_what_is_left(folder: &Folder) {
    if !folder.written.is_empty() && folder.path.join("gradebook.csv").exists() {
        output::note("gradebook.csv is from before this; `--gradebook` brings it up to date.");
    }
    let (open, path) = (folder.record().questions().len(), folder.path.display().to_string());
    if open > 0 {
        let path = shlex::try_quote(&path).unwrap_or_default();
        output::note(format!(
            "`parlor mark {path}` has {} for the marker.",
            count(open, "question")
        ));
    }
}
