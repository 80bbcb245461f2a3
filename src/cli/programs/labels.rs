//! Paths as short labels.

use std::path::{Component, Path};

/// Each path without the folders that all of them begin with. Where all have one file name too,
/// as in `ada/nim.py` and `bob/nim.py`, that goes as well.
pub fn labels(paths: &[&Path]) -> Vec<String> {
    let mut parts: Vec<Vec<Component>> =
        paths.iter().map(|path| path.components().collect()).collect();
    while can_lose(&parts, <[_]>::first) {
        parts.iter_mut().for_each(|path| _ = path.remove(0));
    }
    while can_lose(&parts, <[_]>::last) {
        parts.iter_mut().for_each(|path| _ = path.pop());
    }
    let joined =
        |path: &Vec<Component>| path.iter().collect::<std::path::PathBuf>().display().to_string();
    parts.iter().map(joined).collect()
}

fn can_lose<'a>(
    paths: &[Vec<Component<'a>>],
    end: for<'p> fn(&'p [Component<'a>]) -> Option<&'p Component<'a>>,
) -> bool {
    !paths.is_empty() && paths.iter().all(|path| path.len() > 1 && end(path) == end(&paths[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(paths: &[&str]) -> Vec<String> {
        labels(&paths.iter().map(Path::new).collect::<Vec<_>>())
    }

    #[test]
    fn only_what_tells_paths_apart_is_kept() {
        assert_eq!(short(&["in/2026/ada l.py", "in/2026/bob.c"]), ["ada l.py", "bob.c"]);
        assert_eq!(short(&["/in/ada/src/nim.py", "/in/bob/src/nim.py"]), ["ada", "bob"]);
        assert_eq!(short(&["in/ada/nim.py", "in/bob/nim.c"]), ["ada/nim.py", "bob/nim.c"]);
        assert_eq!(short(&["in/nim.py"]), ["nim.py"]);
    }
}
