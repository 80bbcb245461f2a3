//! What a student handed in: a file, a folder or an archive, or several of those.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::Entry;
use super::names::{is_archive, is_word};
use super::neighbours::neighbours;
use super::unfit::Unfit;
use super::unpack::Unpacked;

#[derive(Clone, Debug)]
pub enum HandIn {
    /// Named on the command line, beside these other hand-ins, which are absolute paths.
    Path { path: PathBuf, others: Arc<[PathBuf]> },
    /// One student's entries in a class, each with the name that the student gave it.
    Parts(Vec<Entry>),
    /// The words after `--`. Nothing is unpacked for it.
    Command(Vec<OsString>),
}

impl HandIn {
    /// One for each path.
    pub fn all(paths: &[PathBuf]) -> Vec<Self> {
        let others: Arc<[_]> = paths.iter().flat_map(std::path::absolute).collect();
        paths.iter().map(|path| Self::Path { path: path.clone(), others: others.clone() }).collect()
    }

    pub fn at(path: &Path) -> Self {
        Self::Path { path: path.to_owned(), others: Arc::default() }
    }

    /// Its path, if it is one file that holds no others.
    pub fn single_file(&self) -> Option<&Path> {
        let Self::Path { path, .. } = self else { return None };
        (!path.is_dir() && !is_archive(path) && !is_word(path)).then_some(path)
    }

    pub fn unpack(&self) -> Result<Unpacked, Unfit> {
        let entries = match self {
            Self::Command(_) => return Err(Unfit::Empty),
            Self::Parts(parts) => vec![Entry::folder(PathBuf::new(), parts.clone())],
            Self::Path { path, .. } if !path.try_exists()? => return Err(Unfit::Missing),
            Self::Path { path, .. } if path.is_dir() => vec![Entry::on_disk(path).renamed("")],
            Self::Path { path, .. } if !path.is_file() => return Err(Unfit::NotExecutable),
            Self::Path { path, others } => {
                let mut paths = vec![path.clone()];
                if self.single_file().is_some() {
                    paths.extend(neighbours(path, others)?);
                }
                paths.iter().map(|path| Entry::on_disk(path)).collect()
            }
        };
        let mut unpacked = Unpacked::new()?;
        entries.iter().try_for_each(|entry| unpacked.add(entry, 0))?;
        Ok(unpacked)
    }
}
