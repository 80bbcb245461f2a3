//! Paths as short labels.

use std::path::{Component, Path, PathBuf};

/// Each path without the folders that all of them begin with. Where all have one file name too,
/// as in `ada/nim.py` and `bob/nim.py`, that goes as well. A bare name has no say in either.
pub fn labels(paths: &[PathBuf]) -> Vec<String> {
    let is_bare = |path: &Path| path.components().count() <= 1;
    let in_folders = paths.iter().filter(|path| !is_bare(path));
    let mut parts: Vec<Vec<Component>> =
        in_folders.map(|path| path.components().collect()).collect();
    while parts.iter().all(|path| path.len() > 1 && path.first() == parts[0].first())
        && !parts.is_empty()
    {
        parts.iter_mut().for_each(|path| _ = path.remove(0));
    }
    while parts.iter().all(|path| path.len() > 1 && path.last() == parts[0].last())
        && !parts.is_empty()
    {
        parts.iter_mut().for_each(|path| _ = path.pop());
    }

    let mut shortened = parts.iter().map(PathBuf::from_iter);
    let label = |path: &PathBuf| {
        let short = if is_bare(path) { None } else { shortened.next() };
        // `handins/classic` is not the built-in `classic`.
        short.filter(|short| !paths.contains(short)).unwrap_or(path.clone()).display().to_string()
    };
    paths.iter().map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(paths: &[&str]) -> Vec<String> {
        labels(&paths.iter().map(PathBuf::from).collect::<Vec<_>>())
    }

    #[test]
    fn only_what_tells_paths_apart_is_kept() {
        assert_eq!(
            short(&["in/2026/ada l.py", "in/2026/bob.c", "shark"]),
            ["ada l.py", "bob.c", "shark"]
        );
        assert_eq!(short(&["/in/ada/src/nim.py", "/in/bob/src/nim.py"]), ["ada", "bob"]);
        assert_eq!(short(&["in/ada/nim.py", "in/bob/nim.c"]), ["ada/nim.py", "bob/nim.c"]);
        assert_eq!(short(&["in/classic", "in/ada", "classic"]), ["in/classic", "ada", "classic"]);
    }
}
