//! `parlor tournament`: every entry against all the others.

use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::entries::{self, Entry};
use super::league::{League, Scale};
use super::live::LiveContestant;
use super::roll::{Member, Roll};
use super::{parallel, warn_if_unconfined};
use crate::cli::arguments::Options;
use crate::cli::output;
use crate::cli::program_arguments::Contest;
use crate::cli::running::Running;
use crate::cli::signals::OnSignal;
use crate::cli::status::Status;
use crate::dice::Stream;
use crate::program::{HandIn, Program, end_everything};
use crate::rps::Bot;
use crate::text::count;
use crate::tournament::nim::{Field, Play};
use crate::tournament::rps::{self, Thrower};
use crate::tournament::{Listener, Standings};

/// Nim's seatings grow with the cube of this, and the matches of rps with its square.
const MOST_ENTRIES: usize = 100;

#[derive(Serialize)]
struct EntryLine<'a> {
    entry: &'a str,
    score: Option<f64>,
    fault: Option<&'a str>,
}

/// For each entry its fault, if it is out; and the standings of the rest, if they are enough.
type Results = (Vec<Option<String>>, Option<Standings>, Scale);

pub fn run(contest: &Contest, options: &Options) -> Result<Status> {
    options.refuse_record("tournament")?;
    let (Contest::Nim { entries, running, .. } | Contest::Rps { entries, running, .. }) = contest;
    let _on_signal = OnSignal::new(end_everything);
    let roll = Roll::new(entries, running)?;
    let entries = &roll.members;
    ensure!(
        entries.len() <= MOST_ENTRIES,
        "a tournament takes up to {MOST_ENTRIES} entries, not {}",
        entries.len()
    );
    ensure!(entries.len() >= 2, "a tournament needs a second entry, such as `random`");
    let seed = options.seed_or_fresh()?;
    let (faults, standings, scale) = match *contest {
        Contest::Nim { seats, .. } => {
            ensure!(
                entries.len() >= seats.into(),
                "three seats need three entries; add one such as `random`, or use --seats 2"
            );
            play_nim(entries, running, seats.into(), Stream::new(seed))
        }
        Contest::Rps { rounds, .. } => play_rps(entries, running, rounds as usize, seed),
    };

    let names = entries.iter().map(|entry| entry.name.clone()).collect();
    let league = League { names, faults, standings, scale };
    if options.json {
        for (entry, score) in league.best_first() {
            let (member, fault) = (&entries[entry], league.faults[entry].as_deref());
            let is_in_class = matches!(member.hand_in, HandIn::Parts(_));
            let entry = if is_in_class { &member.name } else { &member.given };
            output::report_json(&EntryLine { entry, score, fault });
        }
    } else {
        output::report(&league.lines());
    }
    Ok(if league.faults.iter().any(Option::is_some) { Status::Disagreed } else { Status::AllWell })
}

fn play_nim(members: &[Member], running: &Running, seats: usize, stream: Stream) -> Results {
    let plays = parallel::map(members, |member| {
        match entries::for_nim(member, &running.main).map_err(sentence)? {
            Entry::BuiltIn(strategy) => Ok(Play::Known(strategy)),
            Entry::Program(program) => {
                let play = Play::of(&mut start(&program, running)?, stream.branch(0));
                // A syntax error explains a fault best, but is not worth looking for without one.
                play.map_err(|fault| syntax_error(&program).unwrap_or(fault))
            }
        }
    });
    let faults = plays.iter().map(|play| play.as_ref().err().cloned()).collect();
    let plays: Vec<_> = plays.into_iter().flatten().collect();
    let scale = Scale::Shares { seats, samples: plays.iter().map(Play::is_sample).collect() };
    let standings = (plays.len() >= seats).then(|| {
        let (openers, field) = ((0..plays.len()).collect::<Vec<_>>(), Field::new(plays, seats));
        thread::scope(|scope| {
            // The errors are nearly as much work as the shares.
            let errors = scope.spawn(|| field.errors(stream.branch(1)));
            let parts = parallel::map(&openers, |&first| field.opened_by(first));
            field.standings(&parts, errors.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    });
    (faults, standings, scale)
}

fn play_rps(members: &[Member], running: &Running, rounds: usize, seed: u64) -> Results {
    let entries = parallel::map(members, |member| {
        match entries::for_rps(&member.hand_in, &running.main).map_err(sentence)? {
            Entry::Program(program) if let Some(error) = syntax_error(&program) => Err(error),
            entry => Ok(entry),
        }
    });
    let faults: Vec<OnceLock<String>> = entries
        .iter()
        .map(|entry| entry.as_ref().err().cloned().map_or_else(OnceLock::new, OnceLock::from))
        .collect();
    let thrower = |own: usize, other: usize| match &entries[own] {
        Ok(Entry::BuiltIn(kind)) => Ok(Thrower::BuiltIn(Box::new(Bot::new(
            *kind,
            Stream::new(seed).branch(own).branch(other),
        )))),
        Ok(Entry::Program(program)) => {
            start(program, running).map(Thrower::Outside).map_err(|fault| (own, fault))
        }
        Err(fault) => Err((own, fault.clone())),
    };
    let meet = |first, second| {
        rps::meet([first, second], [thrower(first, second)?, thrower(second, first)?], rounds)
    };
    let meetings = parallel::map(&rps::pairings(members.len()), |&[first, second]| {
        // An entry that hangs should not do so in every match.
        if faults[first].get().or(faults[second].get()).is_some() {
            return None;
        }
        meet(first, second).map_err(|(entry, fault)| faults[entry].set(fault)).ok()
    });

    let faults: Vec<_> = faults.into_iter().map(OnceLock::into_inner).collect();
    let survivors: Vec<_> = (0..members.len()).filter(|&entry| faults[entry].is_none()).collect();
    let meetings: Vec<_> = meetings.into_iter().flatten().collect();
    let standings = (survivors.len() >= 2).then(|| rps::standings(&survivors, &meetings, rounds));
    (faults, standings, Scale::Margins { throws: count(rounds, "throw"), seed })
}

fn start(program: &Program, running: &Running) -> Result<Listener, String> {
    warn_if_unconfined();
    let contestant = LiveContestant::start(program, running.timeout);
    Ok(Listener::new(Box::new(contestant.map_err(|unfit| sentence(unfit.into()))?)))
}

fn syntax_error(program: &Program) -> Option<String> {
    program.check_syntax().err().map(|unfit| sentence(unfit.into()))
}

fn sentence(error: anyhow::Error) -> String {
    let clause = format!("{error:#}");
    let (first, rest) = clause.split_at(clause.ceil_char_boundary(1));
    format!("{}{rest}{}", first.to_uppercase(), if clause.ends_with('?') { "" } else { "." })
}
