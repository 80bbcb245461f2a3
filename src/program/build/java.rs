//! Java, whose files are written again under the names that javac wants.

use std::borrow::Cow;
use std::ffi::OsString;

use regex_lite::Captures;
use walkdir::WalkDir;

use super::{Builder, Built, Compiled, refusal, words};
use crate::program::names::has_ending;
use crate::program::source::Source;
use crate::program::tool::Tool;
use crate::program::unfit::Unfit;

/// The JVM starts sooner with these, and stays within the cap on memory.
const LEAN: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"];

impl Builder<'_> {
    pub(super) fn java(&self, main: &Source) -> Result<Built, Unfit> {
        let used = main.with_those_it_uses(self.sources);
        if self.javac(&used, with_short_pauses)?.is_err() {
            // The fault may lie in what parlor rewrote, or in a class that no file is named after.
            let is_needed = |source: &&Source| {
                let is_new = used.iter().all(|it| it.stem() != source.stem());
                is_new
                    && source
                        .classes()
                        .any(|class| used.iter().any(|it| it.uses(source.language, class)))
            };
            let others = self.sources.iter().filter(is_needed);
            let all: Vec<_> = used.iter().copied().chain(others).collect();
            self.javac(&all, |text| text.into())?.map_err(refusal)?;
        }
        let mut built = Built::new(Tool::of_java("java")?, &LEAN, None);
        built.arguments.extend(["-cp".into(), self.out.into(), self.main_class(main)?.into()]);
        Ok(built)
    }

    fn javac(&self, sources: &[&Source], rewrite: fn(&str) -> Cow<str>) -> Result<Compiled, Unfit> {
        let mut arguments = words(&["-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", "."]);
        // Joining strings in the newer way costs each run a third of its time.
        arguments.push("-XDstringConcat=inline".into());
        for source in sources {
            let name = format!("sources/{}.java", source.stem());
            arguments.push(self.write(&name, &rewrite(&source.text))?.into());
        }
        let pause = self.write("parlor/Pause.java", include_str!("../support/Pause.java"))?;
        arguments.push(pause.into());
        self.java_tool("javac", arguments)
    }

    /// The full name of the class that `main`'s file gave, and that has a `main` as it was compiled.
    fn main_class(&self, main: &Source) -> Result<String, Unfit> {
        let files = WalkDir::new(self.out).sort_by_file_name().into_iter().flatten();
        let classes = files.map(|it| it.into_path()).filter(|it| has_ending(it, &["class"]));
        let listing = self.java_tool("javap", classes.map(OsString::from).collect())?;
        let (listing, file) = (listing.map_err(refusal)?, format!("{}.java\"", main.stem()));
        let has_main = pattern!(r" void main\((?:java\.lang\.String(?:\[\]|\.\.\.))?\)");
        let names = listing
            .split("Compiled from \"")
            .filter(|class| class.starts_with(&file) && has_main.is_match(class))
            .filter_map(|class| pattern!(r"(?:class|interface) ([^\s<]+)").captures(class))
            .map(|name| name[1].to_owned());
        let own = names.min_by_key(|name| name.rsplit('.').next() != Some(main.stem()));
        own.ok_or_else(|| Unfit::Compile(format!("no class of {} has `main`", main.name.display())))
    }

    fn java_tool(&self, name: &str, mut arguments: Vec<OsString>) -> Result<Compiled, Unfit> {
        arguments.splice(..0, LEAN.map(|option| format!("-J{option}").into()));
        self.compile(&Tool::of_java(name)?, arguments)
    }
}

/// Sends Java's sleeps to support/Pause.java. A string is matched too, so that it stays as it is.
fn with_short_pauses(text: &str) -> Cow<'_, str> {
    let string_or_sleep = pattern!(
        r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'\\?.'|([^.\w"])(?:Thread|(TimeUnit\.[A-Z]+))\.sleep\("#
    );
    string_or_sleep.replace_all(text, |found: &Captures| match (found.get(1), found.get(2)) {
        (Some(before), Some(unit)) => {
            format!("{}parlor.Pause.sleep({}, ", before.as_str(), unit.as_str())
        }
        (Some(before), None) => format!("{}parlor.Pause.sleep(", before.as_str()),
        (None, _) => found[0].to_owned(),
    })
}
