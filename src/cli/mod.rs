//! The program around a session: arguments, terminal, pipes, files and exit codes.

mod arguments;
mod draft;
mod filter;
mod home;
mod lines;
mod one_command;
mod output;
mod program_arguments;
#[cfg(unix)]
mod programs;
mod progress;
mod recorder;
mod replay;
mod resume;
mod running;
mod script;
mod sessions;
mod shell;
mod show;
mod signals;
mod status;
mod stored;
mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use crate::transcript::Strictness;
use arguments::{Action, Arguments, Options};
use shell::Shell;
use status::{OutputClosed, Status};

/// Runs the `parlor` program with the arguments and standard streams of this process.
pub fn run() -> ExitCode {
    #[cfg(unix)]
    crate::program::confine_if_asked();
    let status = Arguments::read().and_then(dispatch).unwrap_or_else(|error| status_after(&error));
    ExitCode::from(status as u8)
}

fn status_after(error: &anyhow::Error) -> Status {
    if let Some(&OutputClosed(status)) = error.downcast_ref() {
        return status;
    }
    if error.downcast_ref().is_some_and(output::is_closed) {
        return Status::AllWell;
    }
    output::complain(error);
    Status::CouldNotRun
}

fn dispatch(Arguments { options, action }: Arguments) -> Result<Status> {
    match action {
        None => {
            let shell = Shell::start(&options, is_interactive())?;
            if is_interactive() {
                terminal::greet();
            }
            run_shell(shell, &options)
        }
        Some(Action::Run { files }) => script::run_files(&files, &options),
        Some(Action::Resume { file }) => {
            run_shell(resume::resume(file, &options, is_interactive())?, &options)
        }
        Some(Action::Command(words)) => one_command::run(&words, options),
        #[cfg(unix)]
        Some(Action::Check(arguments)) => programs::check::run(&arguments, &options),
        #[cfg(unix)]
        Some(Action::Mark(arguments)) => programs::mark::run(&arguments, &options),
        #[cfg(unix)]
        Some(Action::Tournament(contest)) => programs::tournament::run(&contest, &options),
        #[cfg(not(unix))]
        Some(Action::Check(_) | Action::Mark(_) | Action::Tournament(_)) => {
            anyhow::bail!("running other programs needs a pseudo-terminal; on Windows, use WSL")
        }
        Some(Action::Replay { paths, bless, events_only }) => {
            options.refuse_record("replay")?;
            let strictness = if events_only { Strictness::EventsOnly } else { Strictness::Exact };
            replay::run(&paths, strictness, bless, options.json)
        }
        Some(Action::Show { file, format }) => {
            options.refuse_json_and_record("show")?;
            show::run(file, format.into())
        }
        Some(Action::Sessions) => {
            options.refuse_json_and_record("sessions")?;
            sessions::run()
        }
    }
}

fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

fn run_shell(shell: Shell, options: &Options) -> Result<Status> {
    if is_interactive() { terminal::run(shell, options.vi) } else { script::run_stdin(shell) }
}
