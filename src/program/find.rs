//! Which of a hand-in's files are programs.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::names::{has_ending, is_word};
use super::source::{Language, Source};
use super::unfit::Unfit;
use super::unpack::Unpacked;

#[derive(Clone)]
pub enum Main {
    Source(Source),
    /// A file whose `#!` line has these words.
    Script(PathBuf, Vec<String>),
    Executable(PathBuf),
}

impl Main {
    pub fn name(&self) -> &Path {
        match self {
            Self::Source(Source { name, .. }) | Self::Script(name, _) | Self::Executable(name) => {
                name
            }
        }
    }

    pub fn is_from_word(&self) -> bool {
        self.name().parent().is_some_and(is_word)
    }

    /// Whether it lies in a Word file or a text file, and so may be a copy made for the reader.
    pub fn is_listing(&self) -> bool {
        self.is_from_word()
            || (matches!(self, Self::Source(_)) && Language::of(self.name()).is_none())
    }

    /// The texts of the sources that it is made of.
    pub fn texts<'a>(&'a self, sources: &'a [Source]) -> Vec<&'a str> {
        let Self::Source(main) = self else { return Vec::new() };
        main.with_those_it_uses(sources).into_iter().map(|source| source.text.as_str()).collect()
    }

    /// Whether `--main` means this: by its name or its path, with or without the ending.
    fn is_called(&self, wanted: &str) -> bool {
        let own = PathBuf::from(self.name().to_string_lossy().to_lowercase());
        let wanted = wanted.to_lowercase();
        own.ends_with(&wanted) || own.with_extension("").ends_with(&wanted)
    }
}

/// The program, when the hand-in is the one file `name`.
pub fn named(hand_in: &Unpacked, sources: &[Source], name: &Path) -> Result<Main, Unfit> {
    if has_ending(name, &["ipynb"]) {
        return Err(Unfit::Notebook(name.display().to_string()));
    }
    let source = sources.iter().find(|source| source.name == name).cloned();
    source.map(Main::Source).or_else(|| runnable(hand_in, name)).ok_or(Unfit::NotExecutable)
}

/// The programs among all the files, with the listings last. `wanted` is what `--main` says, which
/// settles it only where there is such a file, so that one name can serve a whole class.
pub fn search(
    hand_in: &Unpacked,
    sources: &[Source],
    wanted: &[String],
) -> Result<Vec<Main>, Unfit> {
    let everything = || {
        let others =
            hand_in.files().iter().filter(|name| sources.iter().all(|it| it.name != **name));
        let sources = sources.iter().filter(|source| source.language != Language::Header);
        sources.cloned().map(Main::Source).chain(others.filter_map(|name| runnable(hand_in, name)))
    };
    let chosen = wanted.iter().find_map(|wanted| {
        let mut called: Vec<_> = everything().filter(|main| main.is_called(wanted)).collect();
        if called.iter().any(|main| main.name() == wanted) {
            called.retain(|main| main.name() == wanted);
        }
        (!called.is_empty()).then_some(called)
    });
    let mut found = chosen.unwrap_or_else(|| match programs(sources) {
        programs if programs.is_empty() => everything().collect(),
        programs => programs,
    });
    // Beside a source file, an executable is what the student's own compiler left.
    if found.iter().any(|main| matches!(main, Main::Source(_))) {
        found.retain(|main| matches!(main, Main::Source(_)));
    }
    if found.is_empty() { Err(nothing_to_run(hand_in)) } else { Ok(found) }
}

/// The sources that have a `main` and that no other uses. Copies of one program count once.
fn programs(sources: &[Source]) -> Vec<Main> {
    let real: Vec<_> = sources.iter().filter(|source| !source.is_test()).collect();
    let is_used = |source: &Source| {
        let is_user =
            |it: &Source| it.stem() != source.stem() && it.uses(source.language, source.stem());
        // A README's example of how to use a program is no program that uses it.
        let mut files = real.iter().copied().filter(|it| Language::of(&it.name).is_some());
        !source.language.is_c_or_cpp() && files.any(is_user)
    };
    let mut mains: Vec<_> = real.iter().copied().filter(|source| source.has_main).collect();
    if !mains.iter().all(|main| is_used(main)) {
        mains.retain(|main| !is_used(main));
    }
    let mut mains: Vec<_> = mains.into_iter().cloned().map(Main::Source).collect();
    mains.sort_by_key(Main::is_listing);
    let mut seen = BTreeSet::new();
    mains.iter().filter(|main| seen.insert(main.texts(sources))).cloned().collect()
}

/// Goes by how a file begins. Its execute bit says nothing: under WSL every file has one.
fn runnable(hand_in: &Unpacked, name: &Path) -> Option<Main> {
    const MACH_O: &[&[u8]] = &[b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    const EXECUTABLE: &[&[u8]] = if cfg!(target_os = "macos") { MACH_O } else { &[b"\x7fELF"] };
    let (path, mut start) = (hand_in.folder().join(name), Vec::new());
    File::open(path).ok()?.take(256).read_to_end(&mut start).ok()?;
    if EXECUTABLE.iter().any(|magic| start.starts_with(magic)) {
        return Some(Main::Executable(name.to_owned()));
    }
    let start = String::from_utf8_lossy(start.strip_prefix(b"#!")?);
    let words = start.lines().next()?.split_whitespace().map(str::to_owned);
    let words: Vec<_> = words.skip_while(|word| word.ends_with("/env") || word == "-S").collect();
    (!words.is_empty()).then(|| Main::Script(name.to_owned(), words))
}

fn nothing_to_run(hand_in: &Unpacked) -> Unfit {
    let all = || hand_in.files().iter().chain(&hand_in.documents).map(PathBuf::as_path);
    match shown(all().filter(|name| has_ending(name, &["ipynb"]))).into_iter().next() {
        Some(notebook) => Unfit::Notebook(notebook),
        None if all().next().is_none() => Unfit::Empty,
        None => Unfit::NoProgram(shown(all())),
    }
}

/// Without the folders that all of them lie in.
pub fn shown<'a>(names: impl Iterator<Item = &'a Path>) -> Vec<String> {
    let names: Vec<_> = names.collect();
    let mut folders = names.first().into_iter().flat_map(|first| first.ancestors().skip(1));
    let common = folders.find(|folder| names.iter().all(|name| name.starts_with(folder)));
    let short = |name: &&Path| {
        name.strip_prefix(common.unwrap_or(Path::new(""))).unwrap_or(name).display().to_string()
    };
    names.iter().map(short).collect()
}
