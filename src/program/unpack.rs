//! Copies files out of folders and zips, within limits, leaving out what no program needs.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::leftovers::Scratch;
use super::unfit::Unfit;
use crate::text::{count, shorten};

#[derive(Clone, Copy)]
pub struct Allowance {
    pub mebibytes: u64,
    pub files: usize,
    /// How deep zips may lie inside each other.
    pub zips: usize,
}

/// A scratch folder that is being filled.
pub struct Unpacked {
    pub folder: Scratch,
    /// Within the folder.
    pub files: Vec<PathBuf>,
    /// Those that were not copied.
    pub documents: Vec<PathBuf>,
    allowance: Allowance,
    bytes: u64,
    zips: usize,
}

impl Unpacked {
    pub fn new(allowance: Allowance) -> io::Result<Self> {
        let (files, documents) = (Vec::new(), Vec::new());
        Ok(Self { folder: Scratch::new()?, files, documents, allowance, bytes: 0, zips: 0 })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for name in self.files.iter().chain(&self.documents) {
            hash.update(name.as_os_str().as_encoded_bytes());
            hash.update(Sha256::digest(fs::read(self.folder().join(name)).unwrap_or_default()));
        }
        data_encoding::HEXLOWER.encode(&hash.finalize())
    }

    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for name in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::copy(self.folder().join(name), path)?;
        }
        Ok(())
    }

    /// Adds a file, a folder or a zip under `name`.
    pub fn add(&mut self, path: &Path, name: &Path) -> Result<(), Unfit> {
        if !path.is_dir() {
            return self.add_from_disk(path, name);
        }
        for file in files_in(path) {
            let file = file?;
            self.add_from_disk(&file, &name.join(file.strip_prefix(path).unwrap_or(&file)))?;
        }
        Ok(())
    }

    fn add_from_disk(&mut self, path: &Path, name: &Path) -> Result<(), Unfit> {
        if has_ending(name, &["zip"]) {
            return self.add_zip(File::open(path)?, &name.with_extension(""), 1);
        }
        self.add_file(File::open(path)?, name)
    }

    fn add_zip(&mut self, zip: File, folder: &Path, depth: usize) -> Result<(), Unfit> {
        self.zips += 1;
        if depth > self.allowance.zips {
            return Err(Unfit::TooLarge(format!("{} zips inside each other", self.allowance.zips)));
        }
        self.check_count()?;
        each_in_zip(zip, |name, entry| {
            let Some(entry) = entry.filter(|_| !name.iter().any(|part| is_clutter(part.as_ref())))
            else {
                return Ok(());
            };
            let name = folder.join(name);
            if !has_ending(&name, &["zip"]) {
                return self.add_file(entry, &name);
            }
            let mut inner = tempfile::tempfile()?;
            self.copy(entry, &mut inner)?;
            self.add_zip(inner, &name.with_extension(""), depth + 1)
        })
    }

    fn add_file(&mut self, from: impl Read, name: &Path) -> Result<(), Unfit> {
        if is_document(name) {
            self.documents.push(name.to_owned());
            return self.check_count();
        }
        let mut file = create(&self.folder.path().join(name))?;
        self.copy(from, &mut file)?;
        // A script may run a file beside it, and zips lose the bit that allows that.
        file.set_permissions(fs::Permissions::from_mode(0o700))?;
        if !self.files.iter().any(|file| file == name) {
            self.files.push(name.to_owned());
        }
        self.check_count()
    }

    /// Counts the bytes that really come, as a zip may lie about its sizes.
    fn copy(&mut self, from: impl Read, to: &mut File) -> Result<(), Unfit> {
        let most = self.allowance.mebibytes << 20;
        self.bytes += io::copy(&mut from.take(most - self.bytes + 1), to)?;
        if self.bytes > most {
            return Err(Unfit::TooLarge(format!("{} MiB", self.allowance.mebibytes)));
        }
        Ok(())
    }

    fn check_count(&self) -> Result<(), Unfit> {
        if self.files.len() + self.documents.len() + self.zips > self.allowance.files {
            return Err(Unfit::TooLarge(count(self.allowance.files, "file")));
        }
        Ok(())
    }
}

/// The files at any depth, less clutter. A link is not followed, as it could lead to the marker's
/// own files.
pub fn files_in(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|it| it.depth() == 0 || !is_clutter(it.file_name().as_ref()));
    let files = entries.filter(|entry| entry.as_ref().map_or(true, |it| it.file_type().is_file()));
    files.map(|entry| Ok(entry?.into_path()))
}

/// Hands over the name of each entry and, unless it is a folder, its bytes. Links are left out.
pub fn each_in_zip(
    zip: File,
    mut take: impl FnMut(&Path, Option<&mut dyn Read>) -> Result<(), Unfit>,
) -> Result<(), Unfit> {
    let bad = |error: zip::result::ZipError| Unfit::BadZip(error.to_string());
    let mut archive = ZipArchive::new(BufReader::new(zip)).map_err(bad)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(bad)?;
        // Some Windows programs write `\` between folders.
        let written = entry.name().map_err(bad)?.replace('\\', "/");
        let name = Path::new(&written);
        if name.components().any(|part| part == Component::ParentDir) {
            let name = shorten(&written, 60);
            return Err(Unfit::BadZip(format!("the entry {name} leads out of it")));
        }
        let name: PathBuf =
            name.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        if !entry.is_symlink() && name.file_name().is_some() {
            let bytes = (!written.ends_with('/')).then_some(&mut entry as &mut dyn Read);
            take(&name, bytes).map_err(|unfit| match unfit {
                Unfit::Other(error) if is_damage(&error) => Unfit::BadZip(error.to_string()),
                unfit => unfit,
            })?;
        }
    }
    Ok(())
}

fn is_damage(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof)
}

/// Creates a file, and the folders that it lies in.
pub fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create(path)
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// What operating systems and editors leave in a folder.
pub fn is_hidden(name: &Path) -> bool {
    let lowered = name.to_string_lossy().to_lowercase();
    let names = ["__macosx", "__pycache__", "thumbs.db", "desktop.ini"];
    lowered.starts_with(['.', '~']) || lowered.ends_with('~') || names.contains(&lowered.as_str())
}

/// That, and what compilers and installers leave.
pub fn is_clutter(name: &Path) -> bool {
    const NAMES: [&str; 5] = ["venv", "site-packages", "node_modules", "cmakefiles", "a.out"];
    const ENDINGS: [&str; 14] = [
        "o", "obj", "class", "pyc", "exe", "dll", "pdb", "ilk", "idb", "gch", "pch", "ipch",
        "dsym", "bak",
    ];
    let lowered = name.to_string_lossy().to_lowercase();
    is_hidden(name)
        || lowered.starts_with("cmake-build-")
        || NAMES.contains(&lowered.as_str())
        || has_ending(name, &ENDINGS)
}

/// Reports and pictures, and what else a console program has no use for.
pub fn is_document(name: &Path) -> bool {
    const ENDINGS: [&str; 22] = [
        "pdf", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "xls", "xlsx", "png", "jpg",
        "jpeg", "gif", "heic", "bmp", "mp4", "mov", "ipynb", "rar", "7z", "gz",
    ];
    has_ending(name, &ENDINGS)
}
