//! Where history and transcripts are kept, readable by their owner alone.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::SystemTime;

use anyhow::{Context, Result};
use directories::ProjectDirs;

use super::output;

fn home() -> Result<PathBuf> {
    let chosen = std::env::var_os("PARLOR_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| {
            ProjectDirs::from("", "", "parlor").map(|folders| folders.data_dir().to_owned())
        })
        .context("there is no home folder; set PARLOR_HOME")
}

pub fn transcripts() -> Result<PathBuf> {
    Ok(home()?.join("transcripts"))
}

/// The history file, made if need be.
pub fn history() -> Result<PathBuf> {
    let home = home()?;
    let path = home.join("history");
    create_folder(&home)
        .and_then(|()| private().append(true).create(true).open(&path))
        .with_context(|| format!("cannot write to {}", home.display()))?;
    Ok(path)
}

/// A new file in the transcripts folder, named after the time.
pub fn new_transcript() -> Result<(PathBuf, File)> {
    let folder = transcripts()?;
    let cannot = || format!("cannot write to {}", folder.display());
    create_folder(&folder).with_context(cannot)?;
    let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let mut path = folder.join(format!("{time}.json"));
    let mut attempt = 1;
    loop {
        attempt += 1;
        match create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{time}-{attempt}.json"))
            }
            result => return Ok((path, result.with_context(cannot)?)),
        }
    }
}

/// The recorded sessions with the time of their last step, oldest first.
pub fn sessions() -> Result<Vec<(SystemTime, PathBuf)>> {
    let folder = transcripts()?;
    let entries = match fs::read_dir(&folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut sessions: Vec<_> = entries
        .filter_map(|entry| Some(entry.ok()?.path()).filter(|path| is_json(path)))
        // A full disk leaves an empty file, which is no session.
        .filter_map(|path| {
            Some((path.metadata().ok().filter(|file| file.len() > 0)?.modified().ok()?, path))
        })
        .collect();
    // Within one tick of the clock, the numbers in the names give the order.
    sessions.sort_by_cached_key(|(time, path)| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        (*time, name.split('-').map(|part| part.parse().ok()).collect::<Vec<Option<u32>>>())
    });
    Ok(sessions)
}

/// A path as it is, or else the recorded session of that name.
pub fn locate(file: PathBuf) -> PathBuf {
    let recorded = || transcripts().ok().map(|folder| folder.join(&file).with_extension("json"));
    match file.exists() || file.components().count() > 1 {
        true => file,
        false => recorded().filter(|path| path.exists()).unwrap_or(file),
    }
}

pub fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// History and the transcript fail for the same cause, so one warning covers both.
pub fn warn_unwritable(error: &anyhow::Error) {
    static WARNED: Once = Once::new();
    WARNED
        .call_once(|| output::warn(format!("{error:#}; the game goes on, but is not being saved")));
}

/// Never overwrites.
pub fn create_new(path: &Path) -> io::Result<File> {
    private().write(true).create_new(true).open(path)
}

fn private() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
