//! Every `console` block in the README and the docs is run and compared.
//!
//! A line that starts with `$ ` is a command for `sh`, and the lines after it are
//! what it prints. `$ parlor --seed N`, alone or with `--record FILE`, opens a session.
//! A `python`, `toml` or `c` block that opens with a file's name in a comment is saved as that file.
//!
//! `BLESS=PATH cargo test --test parlor manual` rewrites the page at `PATH`, or those in that
//! folder, with what the commands print today.

use std::fs;
use std::path::PathBuf;

use crate::harness::{Conversation, Desk, events, files_in, items, project, stdout, strings};

fn pages() -> Vec<PathBuf> {
    let paths = files_in(&project("docs")).into_iter().chain([project("README.md")]);
    paths.filter(|path| path.is_file()).collect()
}

#[test]
fn every_session_shown_is_real() {
    let blessed = std::env::var("BLESS").ok();
    let mut pages = pages();
    pages.retain(|path| path.starts_with(project(blessed.as_deref().unwrap_or("."))));
    assert!(!pages.is_empty(), "no page is at {blessed:?}");
    let mut report = String::new();
    for path in pages {
        let shown = fs::read_to_string(&path).unwrap();
        let real = with_real_output(&shown);
        if real != shown {
            report += &format!("{}\n{}", path.display(), diffy::create_patch(&shown, &real));
            if blessed.is_some() {
                fs::write(path, real).unwrap();
            }
        }
    }
    assert!(report.is_empty() || blessed.is_some(), "{report}\nBLESS=. accepts the new output.");
}

#[test]
fn a_stale_page_gets_its_real_output_and_keeps_the_rest() {
    let page = |printed, prompt, answer| {
        format!(
            "Before\n```console\n$ true\n$ echo a\n{printed}\n$ parlor --seed 1\n\
             {prompt}> quit\n{answer}\n```\nAfter\n"
        )
    };
    assert_eq!(with_real_output(&page("b\nc", "name", "Bye.")), page("a", "parlor", "Goodbye."));
}

/// `page` with what its commands print today.
fn with_real_output(page: &str) -> String {
    let desk = Desk::new();
    std::os::unix::fs::symlink(project("docs"), desk.path("docs")).unwrap();
    for opening in ["```python\n# ", "```toml\n# ", "```c\n// "] {
        for block in page.split(opening).skip(1) {
            let (name, source) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            desk.write(name, source);
        }
    }
    let mut pieces = page.split("```console");
    let mut real = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (block, after) = piece.split_once("\n```").unwrap();
        assert!(block.starts_with("\n$ "), "{block}");
        real += "```console\n";
        for run in block.split("\n$ ").skip(1) {
            let (command, shown) = run.split_once('\n').unwrap_or((run, ""));
            real += &format!("$ {command}\n");
            real.extend(printed_by(&desk, command, shown).into_iter().map(|line| line + "\n"));
        }
        real += &format!("```{after}");
    }
    real
}

/// A session takes the lines to type from what was `shown` of it.
fn printed_by(desk: &Desk, command: &str, shown: &str) -> Vec<String> {
    let words: Vec<_> = command.split(' ').collect();
    if !matches!(words[..], ["parlor", "--seed", _] | ["parlor", "--seed", _, "--record", _]) {
        let printed = stdout(&desk.sh(&format!("exec 2>&1; {command}")));
        return printed.trim_end().split_terminator('\n').map(str::to_owned).collect();
    }
    let (mut parlor, mut lines) = (Conversation::start(desk, &words[1..]), Vec::new());
    for input in shown.lines().filter_map(typed_in) {
        let step = parlor.say(input);
        lines.push(format!("{}{input}", step["prompt"].as_str().unwrap()));
        let answer = [strings(&step["error"]), strings(&step["output"])].concat();
        lines.extend(answer.into_iter().map(str::to_owned));
    }
    lines
}

/// What follows the prompt, if `line` starts with one.
fn typed_in(line: &str) -> Option<&str> {
    let (prompt, input) = line.split_once("> ")?;
    (prompt == prompt.trim()).then_some(input)
}

#[test]
fn every_event_and_field_in_the_goldens_is_documented() {
    let (desk, page) = (Desk::new(), fs::read_to_string(project("docs/scripting.md")).unwrap());
    for path in files_in(&project("transcripts")) {
        for event in events(items(&desk.json(path)["steps"])) {
            let start = format!("| `{}` |", event["type"].as_str().unwrap());
            let row = page.lines().find(|line| line.starts_with(&start)).expect(&start);
            let fields = event.as_object().unwrap().keys().filter(|field| *field != "type");
            fields.for_each(|field| assert!(row.contains(&format!("`{field}`")), "{row}: {field}"));
        }
    }
}
