//! `parlor mark --gradebook`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{NEEDS_NUMBER, tell_of_files};
use crate::cli::output;
use crate::cli::program_arguments::MarkArguments;
use crate::cli::status::Status;
use crate::marking::{Export, Folder, Gradebook};
use crate::text::{Line, count, list, wrap};

const MOST_MEBIBYTES: u64 = 64;

pub fn run(mut folder: Folder, path: &Path, arguments: &MarkArguments) -> Result<Status> {
    let cannot_use = || format!("cannot use {}", path.display());
    let export = read(path, arguments.column.as_deref()).with_context(cannot_use)?;
    folder.publish()?;
    let book = Gradebook::write(&mut folder, export, arguments.scale).with_context(cannot_use)?;

    let mut said = vec![format!("Filled in the marks of {}.", count(book.filled.len(), "student"))];
    said.extend(book.scaled.map(|(from, to)| format!("Marks out of {from} were scaled to {to}.")));
    for (heading, names) in [
        ("Replaced the grade of", &book.replaced),
        ("Left as the site has them:", &book.excused),
        ("Left out, as some marks are undecided:", &book.undecided),
        ("In the folder, but not in the gradebook:", &book.only_in_folder),
        ("In the gradebook, but not in the folder:", &book.only_in_export),
    ] {
        said.extend((!names.is_empty()).then(|| format!("{heading} {}.", list(names, "and"))));
    }
    let lacks_number = folder.record().students().any(|(_, student)| student.id.is_none());
    said.extend(lacks_number.then(|| NEEDS_NUMBER.to_owned()));
    output::report(&said.into_iter().flat_map(wrap).map(Line::from).collect::<Vec<_>>());
    tell_of_files(&folder);
    let is_whole = book.undecided.is_empty() && book.only_in_folder.is_empty();
    Ok(if is_whole { Status::AllWell } else { Status::Disagreed })
}

fn read(path: &Path, column: Option<&str>) -> Result<Export> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_MEBIBYTES << 20, "it has more than {MOST_MEBIBYTES} MiB");
    Export::read(&bytes, column)
}
