//! An assignment and the checker's verdicts, in the form that a record keeps.

use std::path::Path;

use super::assignment;
use super::examine::Examined;
use crate::check::{self, Assignment};
use crate::cli::program_arguments::CheckArguments;
use crate::cli::running::DEFAULT_TIMEOUT;
use crate::marking::{Case, Details, Grade, Part, Rule, State, Verdict};
use crate::program::Unfit;

/// `rps` and `rps.toml` are one part, so that a built-in assignment can be edited halfway through.
pub fn part_name(assignment: &Path) -> String {
    assignment.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn part(name: String, text: &str, assignment: &Assignment, earlier: Option<&Part>) -> Part {
    let has_same_game =
        |part: &Part| assignment::parse(&part.text).is_ok_and(|it| it.has_same_game(assignment));
    let game = earlier.map_or(1, |part| part.game.wrapping_add(u32::from(!has_same_game(part))));
    let checked = assignment.marks.iter().map(|&(name, worth)| (name.to_owned(), worth, false));
    let by_hand = assignment.by_hand.iter().map(|(name, worth)| (name.clone(), *worth, true));
    let rule = |(name, worth, is_by_hand)| Rule { name, worth, is_by_hand };
    Part {
        name,
        text: text.to_owned(),
        game,
        rules: checked.chain(by_hand).map(rule).collect(),
        left_to_marker: assignment.left_to_marker.clone(),
        is_dropped: false,
    }
}

pub fn verdicts(
    assignment: &Assignment,
    examined: &Examined,
) -> (State, Vec<(String, Verdict)>, Details) {
    let sheet = match &examined.found {
        Ok(sheet) => sheet,
        Err(unfit) => {
            let verdicts = assignment.rules().into_iter().map(|it| (it.to_owned(), not_run(unfit)));
            return (state(unfit), verdicts.collect(), Details::default());
        }
    };
    let mut details = Details { sample: sheet.sample.clone(), ..Details::default() };
    let mut verdicts = Vec::new();
    for mark in &sheet.marks {
        let check::Verdict { grade, why, question, advice, dialogue, cases } = mark.verdict.clone();
        let cases = cases.into_iter().map(|case| Case {
            grade: stored(case.grade),
            typed: case.typed,
            expected: case.expected,
            got: case.got,
        });
        details.cases.insert(mark.rule.to_owned(), cases.collect());
        let verdict = Verdict { grade: stored(grade), why, question, advice, dialogue };
        verdicts.push((mark.rule.to_owned(), verdict));
    }
    (State::Checked, verdicts, details)
}

fn stored(grade: check::Grade) -> Grade {
    match grade {
        check::Grade::Pass => Grade::Pass,
        check::Grade::Fail => Grade::Fail,
        check::Grade::Unknown => Grade::Unknown,
    }
}

fn state(unfit: &Unfit) -> State {
    match unfit {
        Unfit::Empty | Unfit::NoProgram(_) => State::NoProgram,
        Unfit::Compile(_) => State::DoesNotCompile,
        Unfit::Python2(_) => State::Python2,
        Unfit::Notebook(_) => State::Notebook,
        Unfit::SeveralPrograms(_) => State::SeveralPrograms,
        _ => State::NotRun,
    }
}

fn not_run(unfit: &Unfit) -> Verdict {
    let has_choice = state(unfit) == State::SeveralPrograms;
    Verdict {
        why: format!("It was not run: {}.", unfit.cause()),
        question: Some("Does the rule hold?".to_owned()),
        advice: has_choice.then(|| "To choose one, check again with `--main NAME`.".to_owned()),
        ..Verdict::default()
    }
}

/// The command with which a student can repeat the check. It has none of the marker's paths.
/// `given` is the hand-in's path or entry, and `files` is how many it has.
pub fn command(
    arguments: &CheckArguments,
    examined: &Examined,
    given: &str,
    files: usize,
) -> String {
    let assignment = arguments.assignment.file_name().unwrap_or_default().display().to_string();
    let mut words = vec!["parlor".to_owned(), "check".to_owned(), assignment];
    let stands_alone = |file: &str| {
        let is_all = files == 1 || Path::new(given).ends_with(file);
        is_all && !examined.is_from_word && !file.starts_with('-')
    };
    match examined.file.clone() {
        _ if !arguments.command.is_empty() => {}
        Some(file) if stands_alone(&file) => words.push(file),
        Some(file) => words.extend([".".to_owned(), "--main".to_owned(), file]),
        None => words.push(".".to_owned()),
    }
    for (typed, _) in &arguments.answers {
        words.extend(["--answer".to_owned(), typed.clone()]);
    }
    if arguments.running.timeout != DEFAULT_TIMEOUT {
        words.extend(["--timeout".to_owned(), arguments.running.timeout.as_secs_f64().to_string()]);
    }
    words.extend((!arguments.command.is_empty()).then(|| "--".to_owned()));
    words.extend(arguments.command.iter().map(|word| word.display().to_string()));
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
