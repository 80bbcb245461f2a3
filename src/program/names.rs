//! What a file's name says that it is.

use std::path::{Path, PathBuf};

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The file's name without what Notepad and browsers add, as in `nim.py.txt` and `nim.py (1)`.
pub fn as_meant(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    pattern!(r"(?i) ?\(\d+\)|\.txt$").replace_all(&name, "").into_owned().into()
}

pub fn is_tar(name: &Path) -> bool {
    // Canvas has made `lab.tar-1.gz` of a second upload.
    pattern!(r"(?i)\.(?:tgz|tar|tar[^./]*\.gz)$").is_match(&name.to_string_lossy())
}

pub fn is_archive(name: &Path) -> bool {
    has_ending(name, &["zip"]) || is_tar(name)
}

pub fn is_word(name: &Path) -> bool {
    has_ending(name, &["docx"])
}

/// What operating systems and editors leave in a folder. `. Suharto` is a person with one name.
pub fn is_hidden(name: &Path) -> bool {
    let lowered = name.to_string_lossy().to_lowercase();
    let names = ["__macosx", "__pycache__", "thumbs.db", "desktop.ini"];
    (lowered.starts_with('.') && !lowered.starts_with(". "))
        || lowered.starts_with("~$")
        || lowered.ends_with('~')
        || names.contains(&lowered.as_str())
}

/// That, and what compilers and installers leave.
pub fn is_clutter(name: &Path) -> bool {
    const NAMES: [&str; 5] = ["venv", "site-packages", "node_modules", "cmakefiles", "a.out"];
    const ENDINGS: [&str; 12] =
        ["o", "obj", "pyc", "dll", "pdb", "ilk", "idb", "gch", "pch", "ipch", "dsym", "bak"];
    let lowered = name.to_string_lossy().to_lowercase();
    is_hidden(name)
        || lowered.starts_with("cmake-build-")
        || NAMES.contains(&lowered.as_str())
        || has_ending(name, &ENDINGS)
}

/// If this file marks a Python virtualenv, the folders beside it that are the virtualenv's. The
/// student's own files may lie there too.
pub fn virtualenv_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    const FOLDERS: [&str; 8] = ["bin", "lib", "lib64", "include", "share", "etc", "Scripts", "Lib"];
    let folders = file.ends_with("pyvenv.cfg").then_some(FOLDERS);
    folders.into_iter().flatten().map(|folder| file.with_file_name(folder))
}

/// Reports and pictures, and what else a console program has no use for.
pub fn is_document(name: &Path) -> bool {
    const ENDINGS: [&str; 24] = [
        "pdf", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "xls", "xlsx", "png", "jpg",
        "jpeg", "gif", "heic", "bmp", "mp4", "mov", "ipynb", "rar", "7z", "gz", "exe", "class",
    ];
    has_ending(name, &ENDINGS)
}
