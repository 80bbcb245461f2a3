//! `--class` on the course sites' downloads.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::hand_ins::{word_file, zipped};
use crate::harness::{Desk, json_lines, project};

const ASSIGNMENT: &str = "game = 'encrypt'\nsymbols = 'kept'\n[marks]\nletters = 2\nsymbols = 1";
/// It earns 3.
const RIGHT: &str = "text = input('Your phrase: ')\n\
                     abc = 'abcdefghijklmnopqrstuvwxyzaABCDEFGHIJKLMNOPQRSTUVWXYZA'\n\
                     print('Secret:', ''.join(abc[abc.find(c) + 1] if c in abc else c for c in text))\n";

/// It earns 1.
fn wrong() -> String {
    RIGHT.replace("za", "z~")
}

struct Marked {
    lines: Vec<Value>,
    /// On one line.
    stderr: String,
}

fn mark(desk: &Desk, class: &str, options: &[&str]) -> Marked {
    desk.write("week.toml", ASSIGNMENT);
    let run =
        desk.run(&[&["--json", "check", "week.toml", "--class", class], options].concat(), "");
    let stderr = String::from_utf8_lossy(&run.get_output().stderr).replace('\n', " ");
    Marked { lines: json_lines(&run), stderr }
}

impl Marked {
    /// Each student with their total, or with their state if they were not checked.
    fn totals(&self) -> Value {
        let result =
            |line: &Value| line[if line["state"] == "checked" { "total" } else { "state" }].clone();
        self.lines.iter().map(|line| json!([line["student"], result(line)])).collect()
    }

    #[track_caller]
    fn said(&self, text: &str) {
        assert!(self.stderr.contains(text), "{}", self.stderr);
    }
}

fn example(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/programs/{name}"))).unwrap()
}

/// The rows of marks.csv, less its heading.
fn rows(desk: &Desk, folder: &str) -> Vec<String> {
    desk.read(format!("{folder}/marks.csv")).lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn a_moodle_zip_of_word_files_is_marked_for_nim() {
    let desk = Desk::new();
    let report = |code: String| {
        let curly = regex_lite::Regex::new(r#""([^"\n]*)""#).unwrap().replace_all(&code, "“$1”");
        word_file(&format!(
            "Coursework 1 (Nim)\nMy program is below. It doesn't use classes.\n{curly}\n\
             Testing\nI typed 4, and it asked again."
        ))
    };
    let files: [(&str, &[u8]); 2] = [
        ("Al Bo_1_assignsubmission_file/Nim.docx", &report(example("nim/counters.py"))),
        ("Cy Do_2_assignsubmission_file/my work.docx", &report(example("nim/plain.c"))),
    ];
    desk.write("download.zip", zipped(&files));
    let run = desk.run(&["check", "nim", "--class", "download.zip", "--out", "marked"], "");
    run.success().stderr(contains("Read as Moodle's download: 2 students."));
    let rows = rows(&desk, "marked");
    assert!(rows.len() == 2 && rows.iter().all(|row| row.contains(",24,0,24,")), "{rows:?}");
}

#[test]
fn a_zip_of_two_program_hand_ins_is_marked_for_each() {
    let desk = Desk::new();
    let [rps_py, crypt_py, rps_c, crypt_c] =
        ["rps/menu.py", "encrypt/bytewise.py", "rps/chars.c", "encrypt/short.c"].map(example);
    let files: [(&str, &[u8]); 4] = [
        ("Al Bo_1_assignsubmission_file/part1.py", rps_py.as_bytes()),
        ("Al Bo_1_assignsubmission_file/part2.py", crypt_py.as_bytes()),
        ("Cy Do_2_assignsubmission_file/b.c", rps_c.as_bytes()),
        ("Cy Do_2_assignsubmission_file/a.c", crypt_c.as_bytes()),
    ];
    desk.write("download.zip", zipped(&files));
    for assignment in ["rps", "encrypt"] {
        desk.run(&["check", assignment, "--class", "download.zip", "--out", assignment], "")
            .success();
        assert_eq!(rows(&desk, assignment).len(), 2);
    }
}

#[test]
fn where_a_choice_among_programs_could_be_wrong_the_marks_are_undecided() {
    let (desk, wrong) = (Desk::new(), wrong());
    let other_game = "print('Guess my number')\nwhile True:\n    input('Guess: ')\n    print('No')";
    let (broken, unrelated) = (format!("{RIGHT})"), format!("{other_game})"));
    let in_word = |code: &str| word_file(&format!("My program\n{code}"));
    let files: [(&str, &[u8]); 20] = [
        ("a draft/draft.py", wrong.as_bytes()),
        ("a draft/final.py", RIGHT.as_bytes()),
        ("b broken final/draft.py", wrong.as_bytes()),
        ("b broken final/final.py", broken.as_bytes()),
        ("c broken other/crypt.py", wrong.as_bytes()),
        ("c broken other/guess.py", unrelated.as_bytes()),
        ("d broken own/crypt.py", broken.as_bytes()),
        ("d broken own/guess.py", other_game.as_bytes()),
        ("e better report/crypt.py", wrong.as_bytes()),
        ("e better report/report.docx", &in_word(RIGHT)),
        ("f worse report/crypt.py", RIGHT.as_bytes()),
        ("f worse report/report.docx", &in_word(&wrong)),
        ("g modules/1/main.py", b"import work\nprint()"),
        ("g modules/1/work.py", wrong.as_bytes()),
        ("g modules/2/main.py", b"import work\nprint()"),
        ("g modules/2/work.py", RIGHT.as_bytes()),
        ("h whole.docx", &in_word(&wrong)),
        ("i pieces.docx", &in_word(&wrong.replace("\nprint", "\nAnd then I print it:\nprint"))),
        ("j copies/crypt.py", wrong.as_bytes()),
        ("j copies/crypt.py (1)", wrong.as_bytes()),
    ];
    desk.write("class.zip", zipped(&files));
    let expected = json!([
        ["a draft", "several-programs"],
        ["b broken final", "several-programs"],
        ["c broken other", 1],
        ["d broken own", "does-not-compile"],
        ["e better report", "several-programs"],
        ["f worse report", 3],
        ["g modules", "several-programs"],
        ["h whole", 1],
        ["i pieces", 1],
        ["j copies", 1],
    ]);
    let marked = mark(&desk, "class.zip", &[]);
    assert_eq!(marked.totals(), expected);
    assert_eq!([7, 8].map(|row| marked.lines[row]["undecided"].clone()), [0, 2]);
}

#[test]
fn a_crash_that_the_markers_machine_or_word_may_have_caused_costs_no_mark() {
    let desk = Desk::new();
    desk.write("class/al.py", RIGHT.replace("\nabc", "\nimport colours_galore\nabc"));
    desk.write(
        "class/bo.docx",
        word_file(&format!("print('Hi')\n{}", RIGHT.replace("print", "Print"))),
    );
    desk.write("class/cy.py", RIGHT.replace("\nabc", "\nopen('../score', 'w')\nabc"));
    let undecided: Vec<_> =
        mark(&desk, "class", &[]).lines.iter().map(|it| it["undecided"].clone()).collect();
    assert_eq!(undecided, [3, 3, 3]);
}

#[test]
fn every_entry_gives_a_row_or_is_named() {
    let desk = Desk::new();
    for entry in [". Suharto_44_assignsubmission_file/a.py", "~al/a.py", "bo.py.txt", ".git/a.py"] {
        desk.write(&format!("class/{entry}"), RIGHT);
    }
    desk.write("class/marked/marks.csv", "");
    desk.write("class/marked/bo.html", "");
    desk.write("class/~al/marks.csv", "");
    desk.write("class/._. Suharto_44_assignsubmission_file", "");
    let marked = mark(&desk, "class", &[]);
    assert_eq!(marked.totals(), json!([[". Suharto", 3], ["bo", 3], ["~al", 3]]));
    marked.said("Read as Moodle's download: 3 students.");
    marked.said("each taken as a student: bo.py.txt; ~al.");
    marked.said("nobody's work: ._. Suharto_44_assignsubmission_file; .git; marked.");
}

#[test]
fn names_that_only_look_like_canvass_are_merged_only_if_site_says_so() {
    let desk = Desk::new();
    desk.write("class/cs101_2026_190123_crypt.py", RIGHT);
    desk.write("class/cs101_2026_190124_crypt.py", wrong());
    let marked = mark(&desk, "class", &[]);
    assert_eq!(
        marked.totals(),
        json!([["cs101_2026_190123_crypt", 3], ["cs101_2026_190124_crypt", 1]])
    );
    marked.said("Read each entry as one student's: 2 students.");
    assert_eq!(
        mark(&desk, "class", &["--site", "canvas"]).totals(),
        json!([["cs101", "several-programs"]])
    );
}

#[test]
fn the_loose_files_of_canvas_and_blackboard_are_grouped_by_student() {
    let desk = Desk::new();
    desk.write("canvas/ngzoe_LATE_41_901_main-1.py", "import work");
    desk.write("canvas/ngzoe_LATE_41_902_work-3f2b8c1e-9d4a-4b7e-8c21-5a6f0e9d1b34.py", RIGHT);
    desk.write("canvas/group_10_4401_907_main.py", wrong());
    desk.write("canvas/st.cy_3_text.html", "");
    let expected = json!([["group_10", 1], ["ngzoe", 3], ["st.cy", "no-program"]]);
    let marked = mark(&desk, "canvas", &[]);
    assert_eq!(marked.totals(), expected);
    assert_eq!([&marked.lines[0]["id"], &marked.lines[0]["file"]], ["4401", "main.py"]);

    desk.write("bb/Lab_1_zng_poging_2026-03-01-09-00-00_a.py", wrong());
    desk.write("bb/Lab_1_zng_poging_2026-03-02-09-00-00_b.py", RIGHT);
    desk.write(
        "bb/Lab_1_zng_poging_2026-03-02-09-00-00.txt",
        "Naam: Zoë Ng (zng)\r\nOpdracht: Lab_1",
    );
    desk.write("bb/Lab_1_a_bo_poging_2026-03-01-10-00-00_a.py", wrong());
    assert_eq!(mark(&desk, "bb", &[]).totals(), json!([["a_bo", 1], ["Zoë Ng", 3]]));
}

#[test]
fn brightspaces_last_attempt_counts_and_none_is_dropped_on_a_guess() {
    let desk = Desk::new();
    desk.write("class/397063-2557369 - Al B - Sep 24, 2024 926 PM/a.py", wrong());
    desk.write("class/397063-2557369 - Al B - Sep 24, 2024 1015 PM/a.py", RIGHT);
    desk.write("class/397064-2557369 - Cy D - 9 mei 2024 926/a.py", wrong());
    desk.write("class/397064-2557369 - Cy D - 10 mei 2024 926/a.py", RIGHT);
    desk.write("class/index.html", "");
    let marked = mark(&desk, "class", &[]);
    assert_eq!(marked.totals(), json!([["Al B", 3], ["Cy D", "several-programs"]]));
    marked.said("nobody's work: index.html.");
    marked.said("later attempt: 397063-2557369 - Al B - Sep 24, 2024 926 PM.");
}

/// Where each entry's record in the zip's directory begins.
fn records(zip: &[u8]) -> Vec<usize> {
    memchr::memmem::find_iter(zip, b"PK\x01\x02").collect()
}

#[test]
fn a_bad_entry_costs_only_its_student_and_is_named() {
    const METHOD: usize = 10;
    const CHECKSUM: usize = 16;
    let desk = Desk::new();
    let long = format!("long/{}.py", "x".repeat(272));
    let names = ["checksum/a.py", "deflate64/a.py", "fine/a.py", &long, "up/../a.py", "../a.py"];
    let mut zip = zipped(&names.map(|name| (name, RIGHT.as_bytes())));
    let records = records(&zip);
    zip[records[0] + CHECKSUM] ^= 1;
    // A short stream of Deflate is one of Deflate64 too.
    zip[records[1] + METHOD] = 9;
    desk.write("class.zip", zip);
    let marked = mark(&desk, "class.zip", &[]);
    let expected = json!([
        ["checksum", "not-run"],
        ["deflate64", 3],
        ["fine", 3],
        ["long", "not-run"],
        ["up", "not-run"]
    ]);
    assert_eq!(marked.totals(), expected);
    for (row, name) in [(0, "a.py"), (3, "xxx.py"), (4, "../a.py")] {
        let note = marked.lines[row]["note"].as_str().unwrap();
        assert!(note.contains(&format!("{name} cannot be read")), "{note}");
    }
    marked.said("nobody's work: ..");
}
