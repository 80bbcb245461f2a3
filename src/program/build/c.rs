//! C and C++, as the compiler that the student had would take them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Component, Path};

use super::{Builder, Built, Compiled, refusal, words};
use crate::program::names::as_meant;
use crate::program::source::{Language, Source};
use crate::program::tool::Tool;
use crate::program::unfit::Unfit;

/// What makes today's compilers as forgiving as those that courses grew up with. gcc needs the
/// first three. clang ignores `-fpermissive`, and has to be told of each fault.
const FORGIVING: [&str; 11] = [
    "-w",
    "-fpermissive",
    "-fcommon",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
    "-Wno-narrowing",
    "-Wno-register",
];

/// No one dialect takes every program, so each is tried in turn. The newest C has `bool` without a
/// header, for one, and the older C has programs define it.
const C: [&[&str]; 3] = [
    &["-x", "c", "-std=gnu17"],
    &["-x", "c", "-std=gnu17", "-include", "stdbool.h"],
    &["-x", "c", "-std=gnu2x", "-include", "stdbool.h"],
];
/// The last is Visual Studio's.
const CPP: [&[&str]; 3] = [
    &["-x", "c++", "-std=gnu++17"],
    &["-x", "c++", "-std=gnu++2a"],
    &["-x", "c++", "-std=gnu++14", "-DPARLOR_COMMON_HEADERS"],
];

/// Headers that only Windows has, with what stands in for each.
const STAND_INS: [(&str, &str); 7] = [
    ("conio.h", include_str!("../support/conio.h")),
    ("windows.h", include_str!("../support/windows.h")),
    ("tchar.h", "#define _tmain main\n#define _TCHAR char\n"),
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("pch.h", ""),
    ("targetver.h", ""),
    ("sdkddkver.h", ""),
];
/// What the stand-ins declare, and beginners also write for themselves.
const OFTEN_OWN: [&str; 4] = ["clrscr", "gotoxy", "textcolor", "textbackground"];

impl Builder<'_> {
    /// The files that `main` does not ask for are built only if it turns out to need more, as one
    /// may be another program's, or hold notes.
    pub(super) fn c(&self, main: &Source) -> Result<Built, Unfit> {
        const MOST_OTHERS: usize = 20;
        let used = main.with_those_it_uses(self.sources);
        let is_part = |source: &&Source| {
            let mut includes = self.sources.iter().flat_map(|source| &source.includes);
            matches!(source.language, Language::C | Language::CPlusPlus)
                && !source.has_main
                && !includes.any(|name| Path::new(name).file_name() == source.name.file_name())
        };
        let parts = [main].into_iter().chain(used[1..].iter().copied().filter(is_part));
        let mut parts: Vec<_> = parts.collect();
        let is_unused = |source: &&Source| used.iter().all(|it| it.stem() != source.stem());
        let others: Vec<_> = self.sources.iter().filter(is_part).filter(is_unused).collect();

        let is_cpp = parts.iter().chain(&others).any(|it| it.language == Language::CPlusPlus);
        let compiler = Tool::find(if is_cpp { "c++" } else { "cc" })?;
        let options = self.options(&used)?;
        for (number, part) in parts.iter().enumerate() {
            self.object(&compiler, &options, part, number)?.map_err(refusal)?;
        }
        if let Err(unlinked) = self.link(&compiler, parts.len())? {
            let mut first_fault = None;
            for other in others.into_iter().take(MOST_OTHERS) {
                match self.object(&compiler, &options, other, parts.len())? {
                    Ok(_) => parts.push(other),
                    Err(fault) => _ = first_fault.get_or_insert(fault),
                }
            }
            let linked = self.link(&compiler, parts.len())?;
            linked.map_err(|_| refusal(first_fault.unwrap_or(unlinked)))?;
        }
        self.executable(compiler.installation)
    }

    fn options(&self, used: &[&Source]) -> Result<Vec<OsString>, Unfit> {
        let prelude = self.write("prelude.h", include_str!("../support/prelude.h"))?;
        let mut options = words(&FORGIVING);
        options.extend(["-c".into(), "-include".into(), prelude.into()]);
        for call in OFTEN_OWN.iter().filter(|call| used.iter().any(|it| it.declares(call))) {
            options.push(format!("-DPARLOR_OWN_{call}").into());
        }
        // A project's headers may lie in a folder of their own.
        for source in used.iter().filter(|source| source.language == Language::Header) {
            options.extend([
                "-iquote".into(),
                self.files.join(&source.name).with_file_name("").into(),
            ]);
        }
        self.write_last_resorts(used)?;
        options.extend(["-idirafter".into(), self.out.join("include").into()]);
        Ok(options)
    }

    /// Fills the folder in which the compiler looks last. Windows finds a header in any letter
    /// case and with `\` in its path, so each name that is included leads on from there.
    fn write_last_resorts(&self, used: &[&Source]) -> Result<(), Unfit> {
        for (name, text) in STAND_INS {
            self.write(&format!("include/{name}"), text)?;
        }
        let names: BTreeSet<_> = self.sources.iter().flat_map(|source| &source.includes).collect();
        let stays_inside = |name: &&String| {
            Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
        };
        for name in names.into_iter().filter(stays_inside) {
            let lowered = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
            let is_meant =
                |it: &&Source| as_meant(&it.name).to_string_lossy().to_lowercase() == lowered;
            let target = match used.iter().copied().chain(self.sources).find(is_meant) {
                Some(own) => format!("\"{}\"", self.files.join(&own.name).display()),
                None if *name != name.to_lowercase() => format!("<{}>", name.to_lowercase()),
                None => continue,
            };
            // Where the disk ignores letter case, this would replace a stand-in.
            if !self.out.join("include").join(name).exists() {
                self.write(&format!("include/{name}"), &format!("#include {target}\n"))?;
            }
        }
        Ok(())
    }

    /// Of the dialects' refusals, the one with the fewest errors is nearest to the student's own.
    fn object(
        &self,
        compiler: &Tool,
        options: &[OsString],
        source: &Source,
        number: usize,
    ) -> Result<Compiled, Unfit> {
        let mut faults = Vec::new();
        for dialect in if source.language == Language::C { C } else { CPP } {
            let mut arguments = [&words(dialect), options].concat();
            arguments
                .extend([self.files.join(&source.name).into(), format!("-o{number}.o").into()]);
            arguments.extend(source.has_void_main().then(|| "-DPARLOR_VOID_MAIN".into()));
            match self.compile(compiler, arguments)? {
                Ok(output) => return Ok(Ok(output)),
                Err(fault) => faults.push(fault),
            }
        }
        Ok(Err(faults
            .into_iter()
            .min_by_key(|it| it.matches("error:").count())
            .unwrap_or_default()))
    }

    fn link(&self, compiler: &Tool, objects: usize) -> Result<Compiled, Unfit> {
        self.write("support.c", include_str!("../support/support.c"))?;
        let mut arguments: Vec<_> = (0..objects).map(|it| format!("{it}.o").into()).collect();
        arguments.extend(words(&["-w", "-x", "c", "support.c", "-lm", "-o", "program"]));
        self.compile(compiler, arguments)
    }
}
