//! A file or a folder, whether it lies on the disk, in a zip or in a tar.
//!
//! Its bytes are read only when they are asked for, so one bad entry spoils no other.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::os::unix::fs::FileExt;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::names::{has_ending, is_clutter, is_tar};
use super::unfit::Unfit;

#[derive(Clone, Debug)]
pub struct Entry {
    /// Within what holds it. From an archive, it may have `..` in it.
    pub name: PathBuf,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Disk(PathBuf),
    /// A folder in an archive, with its entries at any depth.
    Folder(Vec<Entry>),
    Zip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    Tar {
        tar: Arc<File>,
        start: u64,
        size: u64,
    },
}

impl Entry {
    pub fn on_disk(path: &Path) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().into(),
            origin: Origin::Disk(path.into()),
        }
    }

    pub fn folder(name: PathBuf, entries: Vec<Self>) -> Self {
        Self { name, origin: Origin::Folder(entries) }
    }

    pub fn renamed(self, name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn is_folder(&self) -> bool {
        match &self.origin {
            Origin::Disk(path) => path.is_dir(),
            Origin::Folder(_) => true,
            Origin::Zip(..) | Origin::Tar { .. } => false,
        }
    }

    /// What lies directly in a folder, by name.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let mut children = Vec::new();
        if let Origin::Disk(path) = &self.origin {
            for entry in fs::read_dir(path)? {
                children.push(Self::on_disk(&entry?.path()));
            }
        } else {
            let mut folders = BTreeMap::<OsString, Vec<Self>>::new();
            for entry in self.descendants()? {
                let mut parts = entry.name.iter();
                let (first, rest) = (parts.next().unwrap_or_default().into(), parts.as_path());
                if !rest.as_os_str().is_empty() {
                    folders.entry(first).or_default().push(entry.clone().renamed(rest));
                } else if entry.is_folder() {
                    folders.entry(first).or_default();
                } else {
                    children.push(entry);
                }
            }
            children.extend(folders.into_iter().map(|(name, all)| Self::folder(name.into(), all)));
        }
        children.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(children)
    }

    /// What lies in a folder at any depth. A link is left out, as it could lead to the marker's
    /// own files.
    pub fn descendants(&self) -> io::Result<Vec<Self>> {
        let folder = match &self.origin {
            Origin::Disk(folder) => folder,
            Origin::Folder(entries) => return Ok(entries.clone()),
            Origin::Zip(..) | Origin::Tar { .. } => return Ok(Vec::new()),
        };
        let (mut files, walk) = (Vec::new(), WalkDir::new(folder).min_depth(1).sort_by_file_name());
        for entry in walk.into_iter().filter_entry(|it| !is_clutter(it.file_name().as_ref())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
                files.push(Self::on_disk(entry.path()).renamed(name));
            }
        }
        Ok(files)
    }

    /// Copies up to `most` bytes, and tells how many really came, as a zip may lie about sizes.
    pub fn copy(&self, most: u64, to: &mut impl Write) -> io::Result<u64> {
        match &self.origin {
            // Reading a pipe or a device could go on for ever.
            Origin::Disk(path) if fs::metadata(path)?.is_file() => {
                io::copy(&mut File::open(path)?.take(most), to)
            }
            Origin::Disk(_) | Origin::Folder(_) => Err(io::Error::other("it is not a file")),
            Origin::Zip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index).map_err(io::Error::other)?.take(most), to)
            }
            Origin::Tar { tar, start, size } => {
                let mut bytes = vec![0; most.min(*size) as usize];
                tar.read_exact_at(&mut bytes, *start)?;
                io::copy(&mut &bytes[..], to)
            }
        }
    }

    pub fn bytes(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(most, &mut bytes).map(|_| bytes)
    }

    /// A zip or a tar, as a folder. What has to be written out for that is taken from `room`.
    pub fn opened(&self, room: &mut u64) -> Result<Self, Unfit> {
        let mut entries = || {
            let mut file = match &self.origin {
                Origin::Disk(path) if path.is_file() => File::open(path)?,
                _ => written_out(room, |most, file| self.copy(most, file))?,
            };
            if has_ending(&self.name, &["gz", "tgz"]) {
                let tar = MultiGzDecoder::new(file);
                file = written_out(room, |most, file| io::copy(&mut tar.take(most), file))?;
            }
            if is_tar(&self.name) { in_tar(file) } else { in_zip(file) }
        };
        match entries() {
            Ok(entries) => Ok(Self::folder(self.name.clone(), entries)),
            Err(error) => Err(Unfit::unreadable(&self.name, &error)),
        }
    }
}

fn written_out(
    room: &mut u64,
    write: impl FnOnce(u64, &mut File) -> io::Result<u64>,
) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    let size = write(*room + 1, &mut file)?;
    let left = std::mem::take(room).checked_sub(size);
    *room = left.ok_or_else(|| io::Error::other("it is too large"))?;
    file.rewind().map(|()| file)
}

fn in_zip(file: File) -> io::Result<Vec<Entry>> {
    let zip = ZipArchive::new(BufReader::new(file)).map_err(io::Error::other)?;
    let (listing, zip) = (zip.metadata(), Arc::new(Mutex::new(zip)));
    let mut entries = Vec::new();
    for index in 0..listing.len() {
        let entry = listing.entry(index)?;
        let written = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        // A link holds no work, but may be a student's only entry.
        let (nothing, file) = (Origin::Folder(Vec::new()), Origin::Zip(Arc::clone(&zip), index));
        entries.extend(archived(&written, if entry.is_symlink() { nothing } else { file }));
    }
    Ok(entries)
}

fn in_tar(file: File) -> io::Result<Vec<Entry>> {
    let (tar, mut entries) = (Arc::new(file), Vec::new());
    for entry in tar::Archive::new(&*tar).entries_with_seek()? {
        let entry = entry?;
        let (start, size) = (entry.raw_file_position(), entry.size());
        if entry.header().entry_type().is_file() {
            let origin = Origin::Tar { tar: Arc::clone(&tar), start, size };
            entries.extend(archived(&String::from_utf8_lossy(&entry.path_bytes()), origin));
        }
    }
    Ok(entries)
}

fn archived(written: &str, origin: Origin) -> Option<Entry> {
    // Some Windows programs write `\` between folders.
    let written = written.replace('\\', "/");
    let is_step = |part: &Component| matches!(part, Component::Normal(_) | Component::ParentDir);
    let name: PathBuf = Path::new(&written).components().filter(is_step).collect();
    let origin = if written.ends_with('/') { Origin::Folder(Vec::new()) } else { origin };
    (!name.as_os_str().is_empty()).then_some(Entry { name, origin })
}
