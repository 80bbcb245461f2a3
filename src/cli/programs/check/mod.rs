//! `parlor check`: students' programs against an assignment.

mod assignment;
pub mod examine;
mod found;
mod json;
mod marking;
pub mod screen;
mod table;

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::{Result, ensure};

use super::roll::{Member, Roll};
use super::{parallel, warn_if_unconfined};
use crate::check::Assignment;
use crate::cli::arguments::Options;
use crate::cli::program_arguments::CheckArguments;
use crate::cli::signals::OnSignal;
use crate::cli::status::Status;
use crate::cli::{output, progress};
use crate::marking::{Digest, Finding, State};
use crate::program::{HandIn, end_everything};
use marking::Marking;

const VERSION: &str = env!("CARGO_PKG_VERSION");

struct Run<'a> {
    assignment: &'a Assignment,
    arguments: &'a CheckArguments,
    marking: Arc<Mutex<Marking>>,
}

pub fn run(arguments: &CheckArguments, options: &Options) -> Result<Status> {
    options.refuse_record("check")?;
    let (text, assignment) = assignment::load(&arguments.assignment)?;
    if arguments.print {
        output::write_stdout(text.as_bytes())?;
        return Ok(Status::AllWell);
    }
    let _on_signal = OnSignal::new(end_everything);
    let roll = roll(arguments)?;
    let marking = Marking::new((&text, &assignment), &roll.members, arguments, options.json)?;
    let run = Run { assignment: &assignment, arguments, marking: Arc::new(Mutex::new(marking)) };
    let interrupted = Arc::clone(&run.marking);
    let _keep_results = OnSignal::new(move || {
        let mut marking = interrupted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) = marking.finish() {
            output::complain(&error);
        }
        // The programs are about to be killed, and that must not be recorded against them.
        std::mem::forget(marking);
    });
    let visit = |&(number, member): &(usize, &Member)| run.visit(number, member);
    match &roll.members.iter().enumerate().collect::<Vec<_>>()[..] {
        // A bar would be drawn among the dialogues.
        all if arguments.debug => all.iter().for_each(visit),
        [only] => {
            let _spinner = progress::spinner("checking");
            visit(only);
        }
        all => drop(parallel::map(all, visit)),
    }
    run.marking().finish()
}

fn roll(arguments: &CheckArguments) -> Result<Roll> {
    let CheckArguments { programs, running, command, out, student, .. } = arguments;
    if student.is_some() {
        ensure!(programs.len() <= 1, "--student takes one hand-in; put its files in a folder");
        for path in programs {
            ensure!(path.exists(), "there is no file {}", path.display());
        }
    }
    let mut roll = Roll::new(programs, running)?;
    // A marking folder within the class is not one of its students.
    if let (Some(class), Some(Ok(out))) = (&running.class, out.as_ref().map(fs::canonicalize)) {
        let is_out = |entry: &Path| fs::canonicalize(class.join(entry)).is_ok_and(|it| it == out);
        roll.members.retain(|member| !is_out(member.given.as_ref()));
    }
    if command.is_empty() {
        warn_if_unconfined();
    } else {
        let given = command.join(" ".as_ref()).display().to_string();
        roll.members.push(Member::plain(given.clone(), given, HandIn::Command(command.clone())));
    }
    Ok(roll)
}

impl Run<'_> {
    fn marking(&self) -> MutexGuard<'_, Marking> {
        self.marking.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Checks a member's hand-in, unless the folder has the result already.
    fn visit(&self, number: usize, member: &Member) {
        let CheckArguments { running, debug, student, out, .. } = self.arguments;
        if self.marking().has_failed() {
            return;
        }
        let unpacked = out.as_ref().and_then(|_| member.hand_in.unpack().ok());
        let work = match &member.hand_in {
            // Nothing tells what a command runs, so it counts as changed each time.
            HandIn::Command(_) => Some(Digest::of(format!("{:?}", SystemTime::now()))),
            _ => unpacked.as_ref().and_then(|it| it.fingerprint().try_into().ok()),
        };
        let answers: Vec<_> = self.arguments.answers.iter().map(|it| it.1.clone()).collect();
        let options = (VERSION, &answers, &running.main, running.timeout);
        let method = Digest::of(format!("{} {options:?}", self.assignment.method()));

        let mut marking = self.marking();
        let (earlier, game) = (marking.finding(number).cloned(), marking.game());
        let downloaded =
            |it: &Finding| if it.is_filed { it.replaces.clone() } else { it.work.clone() };
        // Work that came by --student stays until the student hands in something new.
        let stays = |it: &&Finding| it.is_filed && student.is_none() && downloaded(it) == work;
        let filed = earlier.as_ref().filter(stays);
        let rules = self.assignment.rules();
        let is_current = |it: &Finding| match filed {
            Some(_) => it.game == game && rules.iter().all(|&rule| it.verdicts.contains_key(rule)),
            // Why a program was not run may lie with this machine, so it is always tried again.
            None => {
                (it.game, &it.work, &it.method, it.state) == (game, &work, &method, State::Checked)
            }
        };
        let may_keep = !debug && student.is_none() && earlier.as_ref().is_some_and(is_current);
        if may_keep && marking.try_to_keep(number) {
            return;
        }
        let copy =
            filed.and_then(|it| Some(HandIn::at(&marking.folder()?.work(it.work.as_ref()?))));
        drop(marking);

        let hand_in = copy.as_ref().unwrap_or(&member.hand_in);
        let examined = examine::examine(hand_in, self.assignment, running, &answers, *debug);
        let (state, verdicts, details) = found::verdicts(self.assignment, &examined);
        let unpacked = unpacked.as_ref().filter(|_| copy.is_none());
        let files = unpacked.map_or(0, |unpacked| unpacked.files().len());
        let finding = Finding {
            given: filed.map_or(&member.given, |it| &it.given).clone(),
            work: filed.map_or(&work, |it| &it.work).clone(),
            is_filed: student.is_some() || filed.is_some(),
            replaces: earlier
                .as_ref()
                .filter(|_| student.is_some() || filed.is_some())
                .and_then(downloaded),
            game,
            method,
            version: VERSION.to_owned(),
            command: found::command(self.arguments, &examined, &member.given, files),
            state,
            file: examined.file,
            is_from_word: examined.is_from_word,
            verdicts: verdicts.into_iter().collect(),
            details: Digest::of(details.to_json()),
        };
        let mut marking = self.marking();
        if let Ok(sheet) = &examined.found {
            marking.tell(&screen::dialogues(&member.name, &sheet.runs));
        }
        marking.add(number, finding, details, unpacked);
    }
}
