//! `source` and `play`, on the folder's copy of a hand-in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::cli::output;
use crate::cli::programs::check::examine;
use crate::cli::programs::warn_if_unconfined;
use crate::cli::running::DEFAULT_TIMEOUT;
use crate::cli::signals::OnSignal;
use crate::cli::terminal::{Editor, Input};
use crate::command::{Expecting, Refusal, Vocabulary};
use crate::marking::{Folder, State};
use crate::program::{Candidate, HandIn, Unfit, end_everything};
use crate::text::{Line, Tone, list, visible, visible_bytes, wrap};

/// More would only scroll away. The copy can be opened in an editor.
const MOST_LINES: usize = 2000;

pub struct Work {
    copy: PathBuf,
    /// The program, if one was found.
    file: Option<String>,
    may_have_documents: bool,
}

/// A student's work for one part, or else for each.
pub fn of(folder: &Folder, (student, part): (usize, Option<usize>)) -> Result<Vec<Work>, Refusal> {
    let row = &folder.record().rows()[student];
    let parts = folder.record().marked_parts().filter(|it| part.is_none_or(|part| part == it.0));
    let work = |(part, _)| {
        let finding = row.findings.get(&part)?;
        let copy = Some(folder.work(finding.work.as_ref()?)).filter(|copy| copy.is_dir())?;
        let may_have_documents = finding.is_from_word || finding.state == State::NoProgram;
        Some(Work { copy, file: finding.file.clone(), may_have_documents })
    };
    let found: Vec<_> = parts.filter_map(work).collect();
    let none = || Refusal::new(format!("The folder has no work of {}'s.", row.student.name));
    if found.is_empty() { Err(none()) } else { Ok(found) }
}

impl Work {
    /// The program, or all the text if none was found, and then where the other files are.
    pub fn source(&self) -> Vec<Line> {
        let (mut lines, mut others) = (Vec::new(), Vec::new());
        let entries = WalkDir::new(&self.copy).sort_by_file_name().into_iter().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let name = entry.path().strip_prefix(&self.copy).unwrap_or(entry.path());
            let is_wanted = self.file.as_ref().is_none_or(|file| name == Path::new(file));
            let text = (is_wanted && lines.len() < MOST_LINES).then(|| text_of(entry.path()));
            match text.flatten() {
                Some(text) => lines.extend(numbered(name, &text)),
                None => others.push(name.display().to_string()),
            }
        }
        if !others.is_empty() {
            lines.extend(aside(format!("{}/ has {}.", self.copy.display(), list(others, "and"))));
        }
        if self.may_have_documents {
            lines.extend(aside("Documents are not copied here: read them in the download.".into()));
        }
        lines
    }

    /// The program, or each in turn if none was chosen.
    pub fn play(&self, editor: &mut Editor) -> Result<()> {
        warn_if_unconfined();
        let _on_signal = OnSignal::new(end_everything);
        let candidates = examine::candidates(&HandIn::at(&self.copy), self.file.as_slice())
            .map_err(|unfit| Refusal::new(cannot_run(&unfit)))?;
        for (number, candidate) in (1..).zip(&candidates) {
            let which = match candidates.len() {
                1 => candidate.file(),
                all => format!("{} ({number} of {all})", candidate.file()),
            };
            output::print(&aside(format!("Running {which}. Ctrl-C ends it.")))?;
            play(candidate, editor)?;
        }
        Ok(())
    }
}

fn play(candidate: &Candidate, editor: &mut Editor) -> Result<()> {
    let reply = |printed: &str| {
        let (before, prompt) = printed.rsplit_once('\n').unzip();
        output::report(
            &before.iter().flat_map(|it| it.split('\n')).map(Line::from).collect::<Vec<_>>(),
        );
        let any_text = Vocabulary { expecting: Expecting::Phrase, ..Vocabulary::default() };
        match editor.read(&visible(prompt.unwrap_or(printed)), any_text) {
            Ok(Input::Text(line)) => Some(line),
            _ => None,
        }
    };
    let (printed, ending) = match examine::play(candidate, DEFAULT_TIMEOUT, reply) {
        Ok((printed, Some(halt))) => (printed, format!("The run is over: {halt}.")),
        Ok((printed, None)) => (printed, "The run is over: you ended it.".to_owned()),
        Err(unfit) => (String::new(), cannot_run(&unfit)),
    };
    Ok(output::print(&printed.lines().map(Line::from).chain(aside(ending)).collect::<Vec<_>>())?)
}

fn cannot_run(unfit: &Unfit) -> String {
    format!("It cannot be run: {}.", unfit.cause())
}

/// parlor's own words, among a student's.
fn aside(text: String) -> Vec<Line> {
    wrap(text).map(|line| Line::toned(Tone::Quiet, line)).collect()
}

fn text_of(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    std::io::copy(&mut crate::text::decoded(fs::File::open(path).ok()?), &mut bytes).ok()?;
    (!bytes.contains(&0)).then(|| visible_bytes(&bytes, &['\n', '\r', '\t']))
}

fn numbered(name: &Path, text: &str) -> Vec<Line> {
    let line = |(number, line): (usize, &str)| {
        Line::toned(Tone::Quiet, format!("{number:>4}  ")).then(line.replace('\t', "    "))
    };
    let mut lines = vec![Line::toned(Tone::Title, name.display().to_string())];
    lines.extend((1..=MOST_LINES).zip(text.lines()).map(line));
    lines.extend(text.lines().nth(MOST_LINES).map(|_| Line::toned(Tone::Quiet, "      and more")));
    lines
}
