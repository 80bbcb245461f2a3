//! One of a hand-in's programs, before it is built.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::find::{self, Main};
use super::hand_in::HandIn;
use super::pasted;
use super::source::Source;
use super::unfit::Unfit;
use super::unpack::Unpacked;

pub struct Candidate {
    pub(super) hand_in: Arc<Unpacked>,
    pub(super) sources: Arc<[Source]>,
    pub(super) main: Main,
}

impl Candidate {
    /// At least one, with the listings last. `wanted` is what `--main` says.
    pub fn all(hand_in: &HandIn, wanted: &[String]) -> Result<Vec<Self>, Unfit> {
        let unpacked = Arc::new(hand_in.unpack()?);
        let read = |name: &PathBuf| Source::read(&unpacked.folder().join(name), name).transpose();
        let sources: Arc<[_]> =
            unpacked.files().iter().filter_map(read).collect::<io::Result<_>>()?;
        let mains = match hand_in.single_file().and_then(|path| path.file_name()) {
            Some(name) => vec![find::named(&unpacked, &sources, name.as_ref())?],
            None => find::search(&unpacked, &sources, wanted)?,
        };
        let candidate = |main| Self { hand_in: unpacked.clone(), sources: sources.clone(), main };
        Ok(mains.into_iter().map(candidate).collect())
    }

    /// The refusal to choose among these.
    pub fn several<'a>(candidates: impl IntoIterator<Item = &'a Self>) -> Unfit {
        Unfit::SeveralPrograms(find::shown(candidates.into_iter().map(|it| it.main.name())))
    }

    /// Its main file, within the unpacked hand-in.
    pub fn file(&self) -> String {
        self.main.name().display().to_string()
    }

    pub fn is_from_word(&self) -> bool {
        self.main.is_from_word()
    }

    /// Whether it lies in a Word file or a text file, and so may be a copy made for the reader.
    pub fn is_listing(&self) -> bool {
        self.main.is_listing()
    }

    /// Whether it was mixed with a report's prose, and so may have gained or lost a line.
    pub fn is_joined(&self) -> bool {
        self.is_from_word() && pasted::is_joined(self.main.name())
    }

    /// Whether the two may be versions of one program: a third of what one says, the other says.
    pub fn resembles(&self, other: &Self) -> bool {
        let (own, others) = (self.words_in_strings(), other.words_in_strings());
        3 * own.intersection(&others).count() > own.len().min(others.len())
    }

    fn words_in_strings(&self) -> BTreeSet<String> {
        let text = self.main.texts(&self.sources).join("\n").to_lowercase();
        let strings = pattern!(r#""[^"\n]*"|'[^'\n]*'"#).find_iter(&text);
        let words = strings.flat_map(|string| pattern!("[a-z]{4,}").find_iter(string.as_str()));
        words.map(|word| word.as_str().to_owned()).collect()
    }
}
