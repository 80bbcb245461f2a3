//! A source file, and what its text tells: its language, whether it has a `main`, what it uses.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::names::{as_meant, has_ending};
use crate::text::decoded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    C,
    CPlusPlus,
    /// Of C or C++.
    Header,
    Java,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// Within its hand-in.
    pub name: PathBuf,
    pub language: Language,
    pub text: String,
    /// The text without its comments, and for Java without its strings.
    code: String,
    /// What other files call this one.
    stem: String,
    /// What it imports, includes or names.
    wanted: BTreeSet<String>,
    /// The files that C or C++ includes, as it spells them.
    pub includes: Vec<String>,
    pub has_main: bool,
}

impl Language {
    pub fn of(name: &Path) -> Option<Self> {
        let (name, all) =
            (as_meant(name), [Self::Python, Self::C, Self::CPlusPlus, Self::Header, Self::Java]);
        all.into_iter().find(|language| has_ending(&name, language.endings()))
    }

    /// The usual one comes first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py", "pyw", "py3"],
            Self::C => &["c"],
            Self::CPlusPlus => &["cpp", "cc", "cxx", "c++"],
            Self::Header => &["h", "hpp", "hh"],
            Self::Java => &["java"],
        }
    }

    /// The language of a program in a text that has no ending to tell it.
    pub fn guess(text: &str) -> Option<Self> {
        if let Some(script) = text.strip_prefix("#!") {
            script.lines().next()?.contains("python").then_some(Self::Python)
        } else if !["main", "input", "stdin"].iter().any(|word| text.contains(word)) {
            None
        } else if pattern!(r"\bstatic\s+(?:public\s+)?void\s+main\s*\(").is_match(text) {
            Some(Self::Java)
        } else if pattern!(r#"(?m)^\s*(?:#\s*include\s*[<"“]|(?:int|void) main ?\(.*\)\s*\{)"#)
            .is_match(text)
        {
            Some(if is_cpp(text) { Self::CPlusPlus } else { Self::C })
        } else {
            pattern!(r"(?m)^\s*print\s*\(").is_match(text).then_some(Self::Python)
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::CPlusPlus | Self::Header)
    }
}

fn is_cpp(text: &str) -> bool {
    ["<iostream>", "namespace std", "std::"].iter().any(|words| text.contains(words))
}

impl Source {
    /// `None` for a file that is in none of the languages.
    pub fn read(path: &Path, name: &Path) -> io::Result<Option<Self>> {
        // No beginner writes more, and the patterns below are slow on a huge file.
        const MOST_BYTES: u64 = 1 << 20;
        let language = Language::of(name);
        if language.is_none() && as_meant(name).extension().is_some() {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        decoded(File::open(path)?).take(MOST_BYTES).read_to_end(&mut bytes)?;
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into());
        let language = language.or_else(|| Language::guess(&text).filter(|_| !text.contains('\0')));
        Ok(language.map(|language| Self::new(name, language, text)))
    }

    pub fn new(name: &Path, mut language: Language, text: String) -> Self {
        // A string is matched too, so that a `//` in it starts no comment.
        let comment_or_string = pattern!(
            r#"((?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])\w*')|//[^\n]*|(?s:/\*.*?\*/)"#
        );
        let code = match language {
            Language::Python => text.clone(),
            Language::Java => comment_or_string.replace_all(&text, " ").into_owned(),
            Language::C | Language::CPlusPlus | Language::Header => {
                comment_or_string.replace_all(&text, "$1").into_owned()
            }
        };
        // `.C` is C++ to some compilers and C to others.
        if language == Language::C && code.contains("<iostream>") {
            language = Language::CPlusPlus;
        }
        let class = if language == Language::Java { public_class(&code) } else { None };
        let stem = class.map_or_else(|| stem_of(name), str::to_owned);
        let includes = pattern!(r#"#\s*include\s*["<]([^">\n]+)[">]"#).captures_iter(&code);
        let includes: Vec<_> = includes.map(|found| found[1].to_owned()).collect();
        let wanted = match language {
            Language::Python => pattern!(r"(?m)^\s*(?:import|from)\s[^#;\n]*")
                .find_iter(&code)
                .flat_map(|import| words(import.as_str()))
                .collect(),
            Language::Java => words(&code).collect(),
            Language::C | Language::CPlusPlus | Language::Header => includes
                .iter()
                .map(|name| stem_of(name.replace('\\', "/").as_ref()).to_lowercase())
                .collect(),
        };
        let has_main = match language {
            // Any Python file can be run, but one that only defines things does nothing.
            Language::Python => {
                pattern!(r"(?m)^(?:if|for|while|try|with)\b|^[\w.]+\s*\(|^\w+\s*=.*\binput\b")
                    .is_match(&code)
            }
            Language::Java => has_void_main(&code),
            Language::C | Language::CPlusPlus => {
                pattern!(r"(?m)(?:^|\b(?:int|void|auto)\s)\s*(?:_t)?main\s*\([^;{]*\{")
                    .is_match(&code)
            }
            Language::Header => false,
        };
        Self { name: name.to_owned(), language, text, code, stem, wanted, includes, has_main }
    }

    pub fn is_test(&self) -> bool {
        pattern!(
            r"(?m)^\s*(?:import|from)\s+(?:static\s+)?(?:unittest|pytest|setuptools|org\.junit)"
        )
        .is_match(&self.code)
    }

    /// Java goes by the class, as course sites rename files.
    pub fn stem(&self) -> &str {
        &self.stem
    }

    /// Whether this imports, includes or names a module, header or class. The C file of a
    /// header's name comes with the header.
    pub fn uses(&self, language: Language, stem: &str) -> bool {
        if self.language.is_c_or_cpp() {
            language.is_c_or_cpp() && self.wanted.contains(&stem.to_lowercase())
        } else {
            language == self.language && self.wanted.contains(stem)
        }
    }

    /// Whether C or C++ declares a function of this name.
    pub fn declares(&self, function: &str) -> bool {
        let declarations = pattern!(r"\b(?:void\s|int\s|char\s*\*)\s*(\w+)\s*\(");
        declarations.captures_iter(&self.code).any(|found| found[1] == *function)
    }

    pub fn has_void_main(&self) -> bool {
        has_void_main(&self.code)
    }

    /// Those that Java declares, at any depth.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        let found =
            pattern!(r"\b(?:class|enum|interface|record)\s+(\w+)").captures_iter(&self.code);
        found.filter_map(|class| class.get(1)).map(|name| name.as_str())
    }

    /// This, and the sources of `all` that it uses. Of two with one name, the nearer counts.
    pub fn with_those_it_uses<'a>(&'a self, all: &'a [Self]) -> Vec<&'a Self> {
        let is_part = |it: &&Self| !(it.language.is_c_or_cpp() && it.has_main);
        let mut pool: Vec<_> = all.iter().filter(is_part).collect();
        pool.sort_by_key(|other| {
            let shared = self.name.iter().zip(&other.name).take_while(|(a, b)| a == b).count();
            (std::cmp::Reverse(shared), other.name.iter().count())
        });
        let mut seen = BTreeSet::from([(self.language, self.stem())]);
        pool.retain(|other| seen.insert((other.language, other.stem())));
        follow_imports(self, |user| {
            pool.extract_if(.., |other| user.uses(other.language, other.stem())).collect()
        })
    }
}

/// `main` and all that it uses, directly or through each other. `take_used` gives those that a
/// source uses, and each of them only once.
pub fn follow_imports<S: Borrow<Source>>(
    main: S,
    mut take_used: impl FnMut(&Source) -> Vec<S>,
) -> Vec<S> {
    let (mut sources, mut next) = (vec![main], 0);
    while let Some(user) = sources.get(next) {
        let used = take_used(user.borrow());
        sources.extend(used);
        next += 1;
    }
    sources
}

pub fn stem_of(name: &Path) -> String {
    as_meant(name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn words(code: &str) -> impl Iterator<Item = String> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned)
}

fn has_void_main(code: &str) -> bool {
    pattern!(r"\bvoid\s+main\s*\(").is_match(code)
}

/// The one outside all braces, after which javac wants the file named.
fn public_class(code: &str) -> Option<&str> {
    let brace_or_class = pattern!(
        r"[{}]|\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|enum|interface|record)\s+([^\s{<(/.]+)"
    );
    let mut depth = 0;
    brace_or_class.captures_iter(code).find_map(|found| {
        depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
        found.get(1).filter(|_| depth == 0).map(|class| class.as_str())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, text: &str) -> Source {
        Source::new(name.as_ref(), Language::of(name.as_ref()).unwrap(), text.to_owned())
    }

    #[test]
    fn a_main_in_a_comment_or_a_call_is_none() {
        assert!(source("A.C", "main()\n{ }").has_main);
        assert!(!source("a.c", "/* int main() { } */\nvoid again() {\n  main();\n}").has_main);
        assert!(!source("a.py", "import os\nMOST = 3\ndef play():\n  print(1)").has_main);
    }

    #[test]
    fn java_goes_by_its_classes_and_not_by_the_name_of_the_file() {
        let text = "package a.b;\nclass Pile { char c = '{'; public class Inner {} }\n// class X\n\
                    public class Nim { enum Seat {} public static void main(String[] a) {} }";
        let java = source("lee_1_2_Nim-1.JAVA", text);
        assert_eq!(java.stem(), "Nim");
    }

    #[test]
    fn a_module_is_used_only_if_it_is_imported() {
        let python = source("a.py", "from lib.board import draw # not rules\nrules = 1");
        assert!(
            ["lib", "board", "rules"].map(|it| python.uses(Language::Python, it))
                == [true, true, false]
        );
    }
}
