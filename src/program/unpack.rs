//! A hand-in's files in a scratch folder, within limits, less what no program needs.
//!
//! An archive becomes a folder of its own name. So does a Word file, with the programs that are
//! pasted in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};

use super::entry::Entry;
use super::leftovers::Scratch;
use super::names::{is_archive, is_clutter, is_document, is_word, virtualenv_of};
use super::source::Language;
use super::unfit::Unfit;
use super::{pasted, word};
use crate::text::{count, decoded};

const MOST_MEBIBYTES: u64 = 32;
const MOST_FILES: usize = 1000;
const DEEPEST_ARCHIVE: usize = 3;
/// For archives that are written out to be opened, with their documents and clutter.
const ROOM_FOR_ARCHIVES: u64 = 256 << 20;

pub struct Unpacked {
    folder: Scratch,
    files: Vec<PathBuf>,
    /// Those that were not copied.
    pub(super) documents: Vec<PathBuf>,
    /// Of each file and document.
    digests: BTreeMap<PathBuf, Vec<u8>>,
    entries: usize,
    bytes: u64,
    room_for_archives: u64,
}

impl Unpacked {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            folder: Scratch::new()?,
            files: Vec::new(),
            documents: Vec::new(),
            digests: BTreeMap::new(),
            entries: 0,
            bytes: 0,
            room_for_archives: ROOM_FOR_ARCHIVES,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Within the folder.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The same for the same work, in whatever order an archive holds it.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for (name, digest) in &self.digests {
            hash.update([name.as_os_str().as_encoded_bytes(), b"\0", digest].concat());
        }
        data_encoding::HEXLOWER.encode(&hash.finalize())
    }

    /// The copy is a hand-in by itself.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for name in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::copy(self.folder().join(name), path)?;
        }
        Ok(())
    }

    /// Adds a file, a folder or an archive, which lies in `depth` archives.
    pub(super) fn add(&mut self, entry: &Entry, depth: usize) -> Result<(), Unfit> {
        if entry.is_folder() {
            return self.add_folder(entry, depth);
        }
        self.entries += 1;
        if self.entries > MOST_FILES {
            Err(Unfit::TooLarge(count(MOST_FILES, "file")))
        } else if is_archive(&entry.name) {
            if depth == DEEPEST_ARCHIVE {
                return Err(Unfit::TooLarge(format!("{depth} archives inside each other")));
            }
            let folder = entry.opened(&mut self.room_for_archives)?;
            self.add_folder(&folder, depth + 1)
        } else if is_document(&entry.name) {
            self.add_document(entry)
        } else {
            let bytes = entry.bytes((MOST_MEBIBYTES << 20) + 1 - self.bytes);
            self.add_file(&entry.name, bytes.map_err(|it| Unfit::unreadable(&entry.name, &it))?)
        }
    }

    fn add_folder(&mut self, folder: &Entry, depth: usize) -> Result<(), Unfit> {
        let entries = folder.descendants()?;
        let installed: BTreeSet<_> =
            entries.iter().flat_map(|it| virtualenv_of(&it.name)).collect();
        for entry in entries {
            let name = folder.name.join(&entry.name);
            if entry.name.components().any(|part| part == Component::ParentDir) {
                return Err(Unfit::unreadable(&name, &"its name leads out of the archive"));
            }
            let is_needless = entry.name.iter().any(|part| is_clutter(part.as_ref()))
                || entry.name.ancestors().any(|folder| installed.contains(folder));
            if !is_needless {
                self.add(&entry.renamed(name), depth)?;
            }
        }
        Ok(())
    }

    /// A document that cannot be read is in no program's way.
    fn add_document(&mut self, entry: &Entry) -> Result<(), Unfit> {
        const ENOUGH_TO_TELL_TWO_APART: u64 = 1 << 20;
        let start = entry.bytes(ENOUGH_TO_TELL_TWO_APART).unwrap_or_default();
        self.digests.insert(entry.name.clone(), Sha256::digest(start).to_vec());
        self.documents.push(entry.name.clone());
        if is_word(&entry.name)
            && let Some(text) = word::text(entry, &mut self.room_for_archives)
        {
            for (name, program) in pasted::programs(&text) {
                self.add_file(&entry.name.join(name), program.into_bytes())?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: &Path, mut bytes: Vec<u8>) -> Result<(), Unfit> {
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_MEBIBYTES << 20 {
            return Err(Unfit::TooLarge(format!("{MOST_MEBIBYTES} MiB")));
        }
        // Visual Studio saves UTF-16, which other compilers refuse. All else keeps its bytes.
        if Language::of(name).is_some() {
            decoded(&std::mem::take(&mut bytes)[..]).read_to_end(&mut bytes)?;
        }
        let path = self.folder().join(name);
        // A script may run a file beside it, and zips lose the bit that allows that.
        write(&path, &bytes)
            .and_then(|()| fs::set_permissions(&path, fs::Permissions::from_mode(0o700)))
            .map_err(|error| Unfit::unreadable(name, &error))?;
        if self.digests.insert(name.to_owned(), Sha256::digest(bytes).to_vec()).is_none() {
            self.files.push(name.to_owned());
        }
        Ok(())
    }
}

/// Writes a file, and makes the folders that it lies in.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}
