//! `parlor check`: students' programs against the rules.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::labels::labels;
use super::live::LiveSubject;
use super::{marks, parallel};
use crate::check::{Mark, MarkSheet};
use crate::cli::arguments::{CheckArguments, Options};
use crate::cli::output;
use crate::cli::signals::LastWish;
use crate::cli::status::Status;
use crate::program::{Launch, LaunchError, end_everything};

struct Checked {
    sheet: MarkSheet,
    /// It was not the program's own fault that it could not be started.
    is_out_of_reach: bool,
}

#[derive(Serialize)]
struct ProgramLine<'a> {
    program: &'a str,
    rules: Vec<RuleEntry<'a>>,
}

#[derive(Serialize)]
struct RuleEntry<'a> {
    rule: &'a str,
    #[serde(flatten)]
    mark: &'a Mark,
}

pub fn run(arguments: &CheckArguments, options: &Options) -> Result<Status> {
    ensure!(options.record.is_none(), "--record is for sessions, and does not go with check");
    let coursework = arguments.coursework;
    let _last_wish = LastWish::new(end_everything);
    let check = |launch: Result<Launch, LaunchError>| match launch.and_then(LiveSubject::new) {
        Ok(subject) => {
            let mut sheet = coursework.check(&subject, &arguments.answers);
            if !arguments.debug {
                sheet.forget_dialogues();
            }
            Checked { sheet, is_out_of_reach: false }
        }
        Err(error) => Checked {
            sheet: coursework.unmarked(format!("It was not run: {error}.")),
            is_out_of_reach: !matches!(error, LaunchError::Compile(_)),
        },
    };

    let mut names: Vec<_> =
        arguments.programs.iter().map(|path| path.display().to_string()).collect();
    let mut short_names = labels(&arguments.programs);
    let mut results = parallel::map(&arguments.programs, |path| check(Launch::of_file(path)));
    if let [program, rest @ ..] = &arguments.command[..] {
        let words: Vec<_> = arguments.command.iter().map(|word| word.to_string_lossy()).collect();
        names.push(words.join(" "));
        short_names.push(words.join(" "));
        results.push(check(Ok(Launch::of_command(program, rest))));
    }

    let sheets: Vec<_> = results.iter().map(|checked| &checked.sheet).collect();
    if arguments.debug {
        let lines: Vec<_> = names
            .iter()
            .zip(&sheets)
            .flat_map(|(name, sheet)| marks::dialogues(name, sheet))
            .collect();
        if options.json { output::print_to_stderr(&lines, true) } else { output::report(&lines) }
    }
    if options.json {
        for (program, sheet) in names.iter().zip(&sheets) {
            let rules = coursework
                .rules()
                .iter()
                .zip(&sheet.marks)
                .map(|(rule, mark)| RuleEntry { rule, mark });
            output::report_json(&ProgramLine { program, rules: rules.collect() });
        }
    } else if let [sheet] = sheets[..] {
        output::report(&marks::of_one(coursework, &names[0], sheet));
    } else {
        output::report(&marks::of_class(coursework, &short_names, &sheets));
    }

    Ok(if results.iter().all(|checked| checked.is_out_of_reach) {
        Status::CouldNotRun
    } else if sheets.iter().all(|sheet| sheet.passes()) {
        Status::AllWell
    } else {
        Status::Disagreed
    })
}
