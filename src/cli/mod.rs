//! The program around a session: arguments, terminal, pipes, files and exit codes.

mod args;
mod filter;
mod home;
mod lines;
mod one_command;
mod output;
mod progress;
mod recorder;
mod replay;
mod resume;
mod script;
mod sessions;
mod shell;
mod show;
mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use args::{Action, Arguments};
use shell::Shell;

/// How a run ended, if it could run at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    AllWell = 0,
    /// A scripted line was refused, or a replay differs.
    Disagreed = 1,
    CouldNotRun = 2,
}

/// Runs the `parlor` program with the arguments and standard streams of this process.
pub fn run() -> ExitCode {
    let status = Arguments::read().and_then(dispatch).unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is no failure.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::AllWell;
        }
        output::complain(&error);
        Status::CouldNotRun
    });
    ExitCode::from(status as u8)
}

fn dispatch(Arguments { options, action }: Arguments) -> Result<Status> {
    match action {
        None => {
            let shell = Shell::start(&options, is_interactive())?;
            if is_interactive() {
                terminal::greet();
            }
            converse(shell)
        }
        Some(Action::Run { files }) => script::run_files(&files, &options),
        Some(Action::Resume { file }) => {
            converse(resume::resume(file, &options, is_interactive())?)
        }
        Some(Action::Command(words)) => one_command::run(&words, options),
        Some(Action::Replay { paths, bless, events_only }) => {
            options.refuse_for("replay")?;
            replay::run(&paths, bless, events_only)
        }
        Some(Action::Show { file, format }) => {
            options.refuse_for("show")?;
            show::run(file, format.into())
        }
        Some(Action::Sessions) => {
            options.refuse_for("sessions")?;
            sessions::run()
        }
    }
}

fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

fn converse(shell: Shell) -> Result<Status> {
    if is_interactive() { terminal::run(shell) } else { script::run_stdin(shell) }
}
