//! Hand-ins in the forms in which they arrive. A tournament is the quickest way to run one.

use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::harness::{Desk, json_lines};

pub const PAPER: &str = "while True:\n    print('p')\n    input()\n";
pub const PAPER_IN_C: &str = "main() { char s[9]; do puts(\"p\"); while (gets(s)); }";

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A Word file with a paragraph for each line.
pub fn word_file(text: &str) -> Vec<u8> {
    let paragraph = |line: &str| {
        let line = line.replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<w:p><w:r><w:t xml:space="preserve">{line}</w:t></w:r></w:p>"#)
    };
    let body: String = text.lines().map(paragraph).collect();
    let xml = format!("<w:document><w:body>{body}</w:body></w:document>");
    zipped(&[("word/document.xml", xml.as_bytes())])
}

/// The entry's wins less its losses in ten rounds against rock, or why it is out.
pub fn against_rock(desk: &Desk, entry: &str, options: &[&str]) -> Result<f64, String> {
    desk.write("opponent/rock.py", PAPER.replace("'p'", "'r'"));
    let arguments = ["--json", "tournament", "rps", "--rounds", "10", "opponent/rock.py", entry];
    let lines = json_lines(&desk.run(&[&arguments, options].concat(), ""));
    let line = lines.iter().find(|line| line["entry"] == entry).unwrap();
    line["score"].as_f64().ok_or_else(|| line["fault"].as_str().unwrap().to_owned())
}

#[track_caller]
pub fn plays_paper(desk: &Desk, entry: &str) {
    assert_eq!(against_rock(desk, entry, &[]), Ok(10.0), "{entry}");
}

#[track_caller]
pub fn is_out(desk: &Desk, entry: &str, cause: &str) {
    let fault = against_rock(desk, entry, &[]).unwrap_err();
    assert!(fault.contains(cause), "{entry}: {fault}");
}

#[test]
fn the_program_is_found_at_any_depth_among_whatever_else_was_handed_in() {
    let desk = Desk::new();
    let game = "import moves\nwhile True:\n    print(moves.pick())\n    input()\n";
    let moves = "def pick():\n    return open('rules.txt').read()\nif __name__ == '__main__': 1/0";
    let files: [(&str, &[u8]); 8] = [
        ("Lab 3/final/GAME.PY", game.as_bytes()),
        ("Lab 3/final/moves.py", moves.as_bytes()),
        ("Lab 3/final/rules.txt", b"p"),
        ("Lab 3/final/test_moves.py", b"import unittest\nunittest.main()"),
        ("Lab 3/report.docx", b"PK"),
        ("Lab 3/venv/lib/site.py", b"print(1)"),
        ("Lab 3/final/._GAME.PY", b"\0\x05"),
        ("__MACOSX/Lab 3/game.py", b"print(1)"),
    ];
    files.iter().for_each(|(name, bytes)| desk.write(&format!("folder/{name}"), bytes));
    desk.write("lab.ZIP", zipped(&files));
    desk.write("twice.zip", zipped(&[("win\\lab.zip", &zipped(&files))]));
    for entry in ["folder", "lab.ZIP", "twice.zip", "folder/Lab 3/final/GAME.PY"] {
        plays_paper(&desk, entry);
    }
}

#[test]
fn no_program_or_several_are_named_and_main_chooses() {
    let desk = Desk::new();
    desk.write("two/draft.py", PAPER.replace("'p'", "'s'"));
    desk.write("two/src/Final.py", PAPER);
    is_out(&desk, "two", "several programs, draft.py and src/Final.py; choose one with `--main");
    assert_eq!(against_rock(&desk, "two", &["--main", "final"]), Ok(10.0));
    assert_eq!(against_rock(&desk, "two", &["--main", "draft.py"]), Ok(-10.0));

    desk.write("none/report.pdf", "%PDF");
    desk.write("none/notes.txt", "Sorry");
    is_out(&desk, "none", "no program in Python, C, C++ or Java, only notes.txt and report.pdf");
}

#[test]
fn what_cannot_be_run_is_named_for_what_it_is() {
    let desk = Desk::new();
    let error_in_a_function = "void print_error(void) {\n  int x = 1\n}\nint main() {}";
    for (name, source, cause) in [
        ("old.py", "print 'p'", "Python 2"),
        ("asks.py", "def ask():\n    return raw_input()\nask()", "Python 2"),
        ("typo.py", "\nif True print(1)", "does not compile: typo.py:2"),
        ("lab.ipynb", "{}", "a notebook, lab.ipynb"),
        ("typo.c", error_in_a_function, "does not compile: typo.c:3:1: error: expected"),
        ("lost.c", "int main() { play(); }", "play"),
        ("game.rb", "touch sprung", "not executable"),
        ("torn.zip", "PK", "zip cannot be read"),
    ] {
        desk.write(name, source);
        std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o777)).unwrap();
        is_out(&desk, name, cause);
    }
}

#[test]
fn a_zip_past_a_limit_is_refused_and_no_entry_leaves_its_folder() {
    let desk = Desk::new();
    let program = ("a.py", PAPER.as_bytes());
    let names: Vec<_> = (0..1000).map(|number| format!("{number}.txt")).collect();
    let many: Vec<_> =
        names.iter().map(|name| (name.as_str(), &b""[..])).chain([program]).collect();
    desk.write("many.zip", zipped(&many));
    desk.write("large.zip", zipped(&[program, ("zeros", &vec![0; 33 << 20])]));
    desk.write("deep.zip", (0..3).fold(zipped(&[program]), |zip, _| zipped(&[("in.zip", &zip)])));
    desk.write("up.zip", zipped(&[program, ("../../../escaped.txt", b"")]));
    is_out(&desk, "many.zip", "more than 1,000 files");
    is_out(&desk, "large.zip", "more than 32 MiB");
    is_out(&desk, "deep.zip", "more than 3 archives inside each other");
    is_out(&desk, "up.zip", "../../../escaped.txt cannot be read: its name leads out");

    let outside = desk.path("escaped.txt");
    desk.write("root.zip", zipped(&[program, (outside.to_str().unwrap(), b"")]));
    plays_paper(&desk, "root.zip");
    assert!(!outside.exists());
}

#[test]
fn a_tar_and_a_source_under_another_name_are_taken() {
    let desk = Desk::new();
    desk.write("lab/game.py.txt", PAPER.replace("'p'", "__import__('hand').PAPER") + "import hand");
    desk.write("lab/hand.py (1)", "PAPER = 'p'");
    desk.sh("tar cf lab.tar lab && tar czf lab.tar.gz lab && cp lab.tar.gz LAB.TGZ").success();
    desk.write("bare/game", PAPER);
    desk.write("lab/README.txt", "import game\nprint(input())");
    desk.write("bare/LICENSE", "You may print (and input) it.");
    desk.write("bare_c/game", format!("#include <stdio.h>\n{PAPER_IN_C}"));
    desk.write("game.c (1)", PAPER_IN_C);
    for entry in [
        "lab.tar",
        "lab.tar.gz",
        "LAB.TGZ",
        "lab/game.py.txt",
        "bare",
        "bare_c",
        "game.c (1)",
        "lab",
    ] {
        plays_paper(&desk, entry);
    }
}

#[test]
fn a_virtualenv_of_any_name_and_a_file_of_notes_are_in_nobodys_way() {
    let desk = Desk::new();
    let large = vec![0; 33 << 20];
    let files: [(&str, &[u8]); 5] = [
        ("game.py", PAPER.as_bytes()),
        ("my env/pyvenv.cfg", b"home = /usr/bin"),
        ("my env/bin/activate_this.py", b"print(1)"),
        ("my env/bin/python", &large),
        ("my env/Scripts/tool.py", b"print(2)"),
    ];
    desk.write("env.zip", zipped(&files));
    desk.write("notes/game.c", PAPER_IN_C);
    desk.write("notes/scratch.c", "TODO: ask about the loop");
    desk.write("parts/game.c", PAPER_IN_C.replace("puts(\"p\")", "say()"));
    desk.write("parts/words.c", "void say(void) { puts(\"p\"); }");
    desk.write("parts/scratch.c", "TODO: ask about the loop");
    for entry in ["env.zip", "notes", "parts"] {
        plays_paper(&desk, entry);
    }
    desk.write("parts/words.c", "void say(void) { puts(\"p\") }");
    is_out(&desk, "parts", "does not compile");
}

#[test]
fn a_program_in_a_word_file_runs_unless_there_is_a_file_of_it() {
    let desk = Desk::new();
    let report = |code: &str| word_file(&format!("My game\nIt always wins.\n{code}\nThe end."));
    desk.write("curly.docx", report(&PAPER.replace("'p'", "‘p’")));
    desk.write(
        "c.docx",
        report(&format!("#include <stdio.h>\n{}", PAPER_IN_C.replace("\"p\"", "“p”"))),
    );
    desk.write("both/game.py", PAPER);
    desk.write("both/report.docx", report(&PAPER.replace("'p'", "'s'")));
    for entry in ["curly.docx", "c.docx", "both"] {
        plays_paper(&desk, entry);
    }
    desk.write("flat.docx", report(&PAPER.replace("    ", "")));
    is_out(&desk, "flat.docx", "does not compile");
    desk.write("prose.docx", report("I ran out of time."));
    is_out(&desk, "prose.docx", "no program in Python, C, C++ or Java, only prose.docx");
}
