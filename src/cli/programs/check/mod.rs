//! `parlor check`: students' programs against an assignment.

mod assignment;
mod examine;
mod json;
mod mark_sheet;
mod marking;
mod out_folder;
mod report;
mod result;
mod screen;
mod table;

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::roll::{Member, Roll};
use super::{parallel, warn_if_unconfined};
use crate::check::Assignment;
use crate::cli::arguments::Options;
use crate::cli::program_arguments::CheckArguments;
use crate::cli::signals::OnSignal;
use crate::cli::status::Status;
use crate::cli::{output, progress};
use crate::program::{HandIn, end_everything};
use marking::Marking;
use result::Checked;

pub fn run(arguments: &CheckArguments, options: &Options) -> Result<Status> {
    options.refuse_record("check")?;
    let (text, assignment) = assignment::load(&arguments.assignment)?;
    if arguments.print {
        output::write_stdout(text.as_bytes())?;
        return Ok(Status::AllWell);
    }
    let _on_signal = OnSignal::new(end_everything);
    let mut roll = Roll::new(&arguments.programs, &arguments.running)?;
    if arguments.command.is_empty() {
        warn_if_unconfined();
    } else {
        let given = arguments.command.join(" ".as_ref()).display().to_string();
        let hand_in = HandIn::Command(arguments.command.clone());
        roll.members.push(Member::plain(given.clone(), given, hand_in));
    }

    let marking =
        Arc::new(Mutex::new(Marking::new(&assignment, &roll.members, arguments, options.json)?));
    let interrupted = Arc::clone(&marking);
    let _keep_results = OnSignal::new(move || {
        let mut marking = interrupted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) = marking.finish() {
            output::complain(&error);
        }
        // The programs are about to be killed, and that must not be recorded against them.
        std::mem::forget(marking);
    });
    let marking = || marking.lock().unwrap_or_else(PoisonError::into_inner);
    let check_and_record = |(number, member): &(usize, &Member)| {
        let checked = check(&assignment, member, arguments);
        marking().record(*number, checked);
    };
    match &roll.members.iter().enumerate().collect::<Vec<_>>()[..] {
        // A bar would be drawn among the dialogues.
        all if arguments.debug => all.iter().for_each(check_and_record),
        [only] => {
            let _spinner = progress::spinner("checking");
            check_and_record(only);
        }
        all => drop(parallel::map(all, check_and_record)),
    }
    marking().finish()
}

fn check(assignment: &Assignment, member: &Member, arguments: &CheckArguments) -> Checked {
    let CheckArguments { running, answers, debug, .. } = arguments;
    match examine::examine(&member.hand_in, assignment, running, answers, *debug).found {
        Ok(sheet) => Checked::new(sheet),
        Err(unfit) => Checked::unfit(assignment, &unfit),
    }
}
