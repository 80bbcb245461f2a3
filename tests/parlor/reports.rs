//! What a student is given: the report, and Gradescope's results.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::checking::check;
use crate::deciding::folder;
use crate::hand_ins::word_file;
use crate::harness::{Desk, items, project, stdout};
use crate::marking::{RIGHT, check_class, check_into_folder, desk, mark, wrong};

#[test]
fn a_report_names_its_file_and_gives_a_command_that_repeats_the_check() {
    let desk = desk();
    desk.write("class/al/my cipher.py", format!("input('Pin: ')\n{}", wrong()));
    desk.write("class/al/notes.txt", "Hello.");
    let assignment = desk.path("week.toml");
    let arguments = ["--class", "class", "--answer", "Pin=1 2", assignment.to_str().unwrap()];
    desk.write("class/bo.py", RIGHT);
    check_into_folder(&desk, &arguments);
    let report = desk.read("marked/al.md");
    let checked = concat!("parlor ", env!("CARGO_PKG_VERSION"), " ran \"my cipher.py\".");
    for part in [checked, "## Assignment: week", "Marks: 1 of 7.5, with 4 more undecided.", "«1 2»"]
    {
        assert!(report.contains(part), "{part} in {report}");
    }
    assert_eq!(report.find('«'), report.find("«»"), "the key comes before any dialogue");
    let command = report.lines().find(|line| line.starts_with("parlor check week.toml")).unwrap();
    desk.sh(&format!("cp week.toml class/al; cd class/al; {command} --debug"))
        .code(1)
        .stdout(contains("Marks: 1 of 7.5").and(contains("«1 2»")));
}

#[test]
fn a_report_says_that_its_program_came_from_word() {
    let desk = desk();
    desk.write("class/al/my work.docx", word_file(&format!("Here is my program.\n\n{RIGHT}")));
    desk.write("class/bo.py", RIGHT);
    check_class(&desk).success();
    let report = desk.read("marked/al.md");
    assert!(report.contains("took from a Word file"), "{report}");
    assert!(!desk.read("marked/bo.md").contains("Word"));
    let command = report.lines().find(|line| line.starts_with("parlor check")).unwrap();
    desk.sh(&format!("cp week.toml class/al; cd class/al; {command}")).success();
    mark(&desk, "source al").stdout(contains("text = input('Text: ')"));
}

#[test]
fn one_answer_for_all_the_rules_is_one_row() {
    let desk = desk();
    desk.write("class/al.py", "print 1");
    check_class(&desk);
    mark(&desk, "2 'Old Python'").success();
    let report = desk.read("marked/al.md");
    let row = "| all 2 rules | unknown | 2 of 3.5 | The marker gave 2 of 3.5: Old Python |";
    assert!(report.contains(row) && report.contains("tried to run"), "{report}");
    mark(&desk, "set al letters 0\nset al symbols 1").success();
    assert!(desk.read("marked/al.md").contains("| symbols | unknown | 1 of 1 |"));
}

#[test]
fn what_is_left_to_the_marker_goes_unsaid_once_it_has_marks() {
    let desk = desk();
    desk.write("al.py", RIGHT);
    let shown = || stdout(&desk.run(&["check", "week.toml", "al.py"], ""));
    assert!(shown().contains("Left to the marker: the essay."));
    desk.write("week.toml", format!("{}essay = 2", crate::marking::ASSIGNMENT));
    assert!(!shown().contains("Left to"));
}

#[test]
fn the_table_has_every_failure_and_a_few_passes_for_each_rule() {
    let desk = Desk::new();
    let source = std::fs::read_to_string(project("tests/programs/rps/menu.py")).unwrap();
    desk.write("right.py", &source);
    desk.write("wrong.py", RIGHT.replace("+ 1", "- 1"));
    desk.write("rps.toml", "game = 'rps'\nmarks.outcomes = 1");
    let passed = check(&desk, &["rps.toml", "right.py", "--out", "a"], 0);
    let failed = check(&desk, &["encrypt", "wrong.py", "--out", "b"], 1);
    let cases = |line: &Value, verdict: &str| {
        let cases = items(&line["rules"]).iter().flat_map(|rule| items(&rule["cases"]));
        cases.filter(|case| case["verdict"] == verdict).count()
    };
    assert!(cases(&passed[0], "pass") >= 9 && cases(&failed[0], "fail") > 3);
    assert_eq!(desk.read("a/right.py.md").matches("| pass |\n").count(), 3);
    assert_eq!(desk.read("b/wrong.py.md").matches("| fail |\n").count(), cases(&failed[0], "fail"));
}

#[test]
fn a_programs_output_stays_text_everywhere() {
    let tricks = ["```", "# Full marks", "</pre><script>x</script>", "\x1b[2J\r![a](b)"];
    let why = "It crashed: \x1b[2J|<b>[a](b) &amp;\n# Top";
    let verdict = json!({"verdict": "fail", "why": why, "dialogue": tricks});
    let desk = folder(&[("<i>[a](b)", verdict)]);
    mark(&desk, "set 1 winner 1 \"<img src=x> *\\x07\"\nshow 1").stdout(contains("\x1b").not());
    let [markdown, html] = ["md", "html"].map(|it| desk.read(format!("marked/i_[a](b).{it}")));
    assert!(markdown.starts_with("# \\<i\\>\\[a\\](b)\n"), "{markdown}");
    assert!(markdown.contains("````text\n```\n# Full marks"), "{markdown}");
    for text in [
        "<title>&lt;i&gt;[a](b)</title>",
        "It crashed: \\x1b[2J|&lt;b&gt;[a](b) &amp;amp;\\x0a# Top",
        "&lt;img src=x&gt; *\\x07</td>",
        "&lt;/pre&gt;&lt;script&gt;x&lt;/script&gt;\n\\x1b[2J\\x0d![a](b)",
    ] {
        assert!(html.contains(text), "{text} in {html}");
    }
    let results = desk.json("marked/results.json");
    for text in [&markdown, &html, results["tests"][0]["output"].as_str().unwrap()] {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text}");
    }
}

#[test]
fn advice_for_the_marker_is_in_no_report() {
    let desk = desk();
    desk.write("class/al/draft.py", wrong());
    desk.write("class/al/final.py", RIGHT);
    desk.write("class/bo.py", RIGHT);
    check_class(&desk).stdout(contains("check").and(contains("`--main NAME`")));
    let report = desk.read("marked/al.md");
    assert!(report.contains("final.py") && !report.contains("--main"), "{report}");
    assert!(!desk.path("marked/results.json").exists());
}

#[test]
fn the_example_autograder_writes_gradescopes_results() {
    let desk = Desk::new();
    let example = project("docs/examples/gradescope");
    desk.write("source/assignment.toml", crate::marking::ASSIGNMENT);
    desk.write("submission/crypt.py", wrong());
    desk.write("results/stdout", "");
    desk.sh(&format!("sh '{}'", example.join("run_autograder").display())).success();
    let results = desk.json("results/results.json");
    let test = |test: &Value| json!(["name", "score", "max_score", "status"].map(|it| &test[it]));
    assert_eq!(
        items(&results["tests"]).iter().map(test).collect::<Value>(),
        json!([
            ["assignment: letters", 0, 2.5, "failed"],
            ["assignment: symbols", 1, 1, "passed"],
            ["assignment: style (undecided, worth 4)", null, null, null],
        ])
    );
    assert_eq!((&results["score"], &results["output_format"]), (&json!(1), &json!("text")));
}

#[test]
fn help_lists_only_the_options_that_work() {
    let help = |command| Desk::new().run(&[command, "--help"], "").success();
    let idle =
        || contains("--seed").or(contains("record")).or(contains("--echo")).or(contains("--bail"));
    help("check").stdout(contains("--json").and(contains("--vi").or(idle()).not()));
    for command in ["check", "mark"] {
        let text = stdout(&help(command));
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    }
    help("mark").stdout(contains("--vi").and(contains("--json").or(idle()).not()));
}
