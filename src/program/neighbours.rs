//! What a single file brings along from the folder that it lies in.
//!
//! That folder may hold a whole class's work, and its marks. So a file or a folder comes along only
//! if the program names it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::entry::Entry;
use super::names::{is_archive, is_clutter, is_document};
use super::source::{Language, Source, follow_imports, stem_of};
use super::tool;

const MOST_BYTES: u64 = 1 << 20;
const MOST_FILES: usize = 100;

/// The files and folders to bring. `others` are the other hand-ins, as absolute paths.
pub fn neighbours(file: &Path, others: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let file = std::path::absolute(file)?;
    let entries = fs::read_dir(file.parent().unwrap_or(&file))?.flatten();
    let mut beside: Vec<_> = entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir()))
        .map(|entry| entry.path())
        .filter(|path| *path != file && !others.iter().any(|other| other.starts_with(path)))
        .filter(|path| !is_clutter(name(path)) && !is_document(path) && !is_archive(path))
        .collect();
    beside.sort();
    let (mut modules, mut rest): (Vec<_>, Vec<_>) =
        beside.into_iter().partition(|path| Language::of(path).is_some());

    let Some(main) = Source::read(&file, &file)? else {
        let script =
            String::from_utf8_lossy(&Entry::on_disk(&file).bytes(MOST_BYTES)?).into_owned();
        beside = modules.into_iter().chain(rest).filter(|path| names(&script, path)).collect();
        return Ok(as_many_as_fit(beside));
    };
    let sources = follow_imports(main, |user| {
        let used = modules.extract_if(.., |path| imports(user, path));
        let used = used.filter_map(|path| Source::read(&path, &path).ok()?);
        // A Python module may try itself out. Elsewhere a `main` makes it another program.
        used.filter(|module| module.language == Language::Python || !module.has_main).collect()
    });
    let is_wanted = |source: &Source, path: &Path| {
        names(&source.text, path) || (path.is_dir() && imports(source, path))
    };
    rest.retain(|path| sources.iter().any(|source| is_wanted(source, path)));
    Ok(as_many_as_fit(sources.into_iter().skip(1).map(|it| it.name).chain(rest).collect()))
}

fn name(path: &Path) -> &Path {
    path.file_name().unwrap_or_default().as_ref()
}

/// A folder may be a package of Python's.
fn imports(user: &Source, path: &Path) -> bool {
    let stem = stem_of(path);
    // `import random` means Python's own, whatever a classmate has called a file.
    let is_standard =
        || user.language == Language::Python && tool::python().is_ok_and(|it| it.has_module(&stem));
    user.uses(Language::of(path).unwrap_or(Language::Python), &stem) && !is_standard()
}

/// Whether `text` has this name whole. One with no ending could be any word, and needs quotes.
fn names(text: &str, path: &Path) -> bool {
    let is_edge = |c: char| match path.extension() {
        Some(_) => !c.is_alphanumeric() && !"_-.".contains(c),
        None => "\"'/".contains(c),
    };
    let name = name(path).to_string_lossy();
    let mut places = text.match_indices(&*name);
    places.any(|(at, _)| {
        text[..at].ends_with(is_edge) && text[at + name.len()..].starts_with(is_edge)
    })
}

fn as_many_as_fit(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let (mut bytes, mut files) = (0, 0);
    paths.retain(|path| {
        let entries = WalkDir::new(path).into_iter().take(MOST_FILES + 1).flatten();
        let sizes: Vec<_> = entries.flat_map(|it| it.metadata()).map(|it| it.len()).collect();
        let (more_bytes, more_files) = (bytes + sizes.iter().sum::<u64>(), files + sizes.len());
        let is_readable = fs::File::open(path).is_ok();
        let fits = is_readable && more_bytes <= MOST_BYTES && more_files <= MOST_FILES;
        if fits {
            (bytes, files) = (more_bytes, more_files);
        }
        fits
    });
    paths
}
