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
use crate::marking::{Details, Digest, Finding, State};
use crate::program::{Candidate, HandIn, Unpacked, end_everything};
use examine::examine;
use marking::Marking;

const VERSION: &str = env!("CARGO_PKG_VERSION");

struct Run<'a> {
    assignment: &'a Assignment,
    arguments: &'a CheckArguments,
    /// As in a [`Finding`].
    game: u32,
    method: Digest,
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
    let method = (VERSION, assignment.method(), &arguments.answers, arguments.running.timeout);
    let (game, method) = (marking.game(), Digest::of(format!("{method:?}")));
    let run = Run {
        assignment: &assignment,
        arguments,
        game,
        method,
        marking: Arc::new(Mutex::new(marking)),
    };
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
        let CheckArguments { student, out, running, .. } = self.arguments;
        if self.marking().has_failed() {
            return;
        }
        let unpacked = out.as_ref().and_then(|_| member.hand_in.unpack().ok());
        let work = fingerprint(&member.hand_in, unpacked.as_ref());
        let earlier = self.marking().finding(number).cloned();
        // Work that came by --student stays until the download has something new.
        let stays = |it: &&Finding| it.is_filed && student.is_none() && it.replaces == work;
        if let Some(filed) = earlier.as_ref().filter(stays) {
            return self.revisit(number, &member.name, filed);
        }
        let alike = earlier.as_ref().filter(|it| (&it.work, it.game) == (&work, self.game));
        // Why a program was not run may lie with this machine, so it is always tried again.
        let is_current = |it: &Finding| {
            (it.state, it.is_filed, &it.method) == (State::Checked, false, &self.method)
                && (running.main.is_empty() || may_mean(&member.hand_in, &running.main, it))
        };
        if student.is_none() && alike.is_some_and(is_current) && self.keeps(number) {
            return;
        }
        let files = unpacked.as_ref().map_or(0, |unpacked| unpacked.files().len());
        let (found, details) = self.check(member, files, alike);
        let downloaded = earlier.and_then(|it| if it.is_filed { it.replaces } else { it.work });
        let (is_filed, replaces) = (student.is_some(), student.as_ref().and(downloaded));
        let finding = Finding { work, is_filed, replaces, ..found };
        self.marking().add(number, finding, details, unpacked.as_ref());
    }

    /// Filed work keeps the options that it came with. For another game or a new rule, the
    /// folder's copy of it is checked.
    fn revisit(&self, number: usize, name: &str, filed: &Finding) {
        let has_rules = self.assignment.rules().iter().all(|&it| filed.verdicts.contains_key(it));
        if filed.game == self.game && has_rules && self.keeps(number) {
            return;
        }
        let Finding { given, work, replaces, .. } = filed.clone();
        let copy = self.marking().folder().zip(work.as_ref()).map(|(it, work)| it.work(work));
        let Some(copy) = copy else { return };
        let member = Member::plain(name.into(), given, HandIn::at(&copy));
        let (found, details) = self.check(&member, 0, Some(filed));
        let finding = Finding { work, is_filed: true, replaces, ..found };
        self.marking().add(number, finding, details, None);
    }

    fn keeps(&self, number: usize) -> bool {
        !self.arguments.debug && self.marking().try_to_keep(number)
    }

    /// The finding does not yet say which work it is about. The hand-in has this many `files`.
    /// Of several programs, that of the `earlier` finding is taken unless `--main` names another.
    fn check(
        &self,
        member: &Member,
        files: usize,
        earlier: Option<&Finding>,
    ) -> (Finding, Details) {
        let CheckArguments { running, debug, answers, .. } = self.arguments;
        let answers: Vec<_> = answers.iter().map(|(_, answer)| answer.clone()).collect();
        let mut running = running.clone();
        running.main.extend(earlier.and_then(|finding| finding.file.clone()));
        let examined = examine(&member.hand_in, self.assignment, &running, &answers, *debug);
        if let Ok(sheet) = &examined.found {
            self.marking().tell(&screen::dialogues(&member.name, &sheet.runs));
        }
        let (state, verdicts, details) = found::verdicts(self.assignment, &examined);
        let finding = Finding {
            given: member.given.clone(),
            work: None,
            is_filed: false,
            replaces: None,
            game: self.game,
            method: self.method.clone(),
            version: VERSION.to_owned(),
            command: found::command(self.arguments, &examined, &member.given, files),
            state,
            file: examined.file,
            is_from_word: examined.is_from_word,
            verdicts: verdicts.into_iter().collect(),
            details: Digest::of(details.to_json()),
        };
        (finding, details)
    }
}

/// Whether `--main` still allows the program that was checked.
fn may_mean(hand_in: &HandIn, main: &[String], finding: &Finding) -> bool {
    let candidates = Candidate::all(hand_in, main).unwrap_or_default();
    candidates.iter().any(|candidate| finding.file == Some(candidate.file()))
}

fn fingerprint(hand_in: &HandIn, unpacked: Option<&Unpacked>) -> Option<Digest> {
    match hand_in {
        // Nothing tells what a command runs, so it counts as changed each time.
        HandIn::Command(_) => Some(Digest::of(format!("{:?}", SystemTime::now()))),
        _ => unpacked?.fingerprint().try_into().ok(),
    }
}
