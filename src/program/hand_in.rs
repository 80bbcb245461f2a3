//! What a student handed in: a file, a folder or a zip, or several of those.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::neighbours::neighbours;
use super::unfit::Unfit;
use super::unpack::{Allowance, Unpacked, files_in, has_ending, is_document};

/// Documents and clutter do not count towards the size.
pub const ALLOWANCE: Allowance = Allowance { mebibytes: 32, files: 1000, zips: 3 };

#[derive(Clone, Debug)]
pub enum HandIn {
    /// Named on the command line, beside these other hand-ins, which are absolute paths.
    Path { path: PathBuf, others: Arc<[PathBuf]> },
    /// One student's files, folders and zips, each with the name that the student gave it.
    Parts(Vec<(PathBuf, PathBuf)>),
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

    pub fn unpack(&self) -> Result<Unpacked, Unfit> {
        Ok(self.unpack_with_name()?.0)
    }

    /// Its file, if it has no other but documents and clutter.
    pub fn only_file(&self) -> Option<PathBuf> {
        let paths = match self {
            Self::Path { path, .. } if !path.is_dir() => return Some(path.clone()),
            Self::Path { path, .. } => vec![path],
            Self::Parts(parts) => parts.iter().map(|(path, _)| path).collect(),
            Self::Command(_) => Vec::new(),
        };
        let mut files = paths
            .into_iter()
            .flat_map(|path| files_in(path))
            .flatten()
            .filter(|it| !is_document(it));
        files.next().filter(|_| files.next().is_none())
    }

    /// Its files in a scratch folder, and the program's name if the hand-in is just that file.
    pub(super) fn unpack_with_name(&self) -> Result<(Unpacked, Option<PathBuf>), Unfit> {
        let mut unpacked = Unpacked::new(ALLOWANCE)?;
        let (path, others) = match self {
            Self::Path { path, others } => (path, others),
            Self::Command(_) => return Err(Unfit::Empty),
            Self::Parts(parts) => {
                parts.iter().try_for_each(|(path, name)| unpacked.add(path, name))?;
                return Ok((unpacked, None));
            }
        };
        if !path.try_exists()? {
            return Err(Unfit::Missing);
        }
        let name = Path::new(path.file_name().unwrap_or_default());
        if path.is_dir() || has_ending(path, &["zip"]) {
            unpacked.add(path, if path.is_dir() { Path::new("") } else { name })?;
            return Ok((unpacked, None));
        }
        // Reading a pipe or a device could go on for ever.
        if !path.is_file() {
            return Err(Unfit::NotExecutable);
        }
        unpacked.add(path, name)?;
        for neighbour in neighbours(path, others)? {
            unpacked.add(&neighbour, neighbour.file_name().unwrap_or_default().as_ref())?;
        }
        Ok((unpacked, Some(name.to_owned())))
    }
}
