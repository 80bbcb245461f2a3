//! Mark sheets as they are shown.

use crate::check::{Coursework, Grade, Mark, MarkSheet};
use crate::text::{Align, Line, Tone, WIDTH, columns, count, list, shorten, width};

/// A line for each rule, with the dialogue under any that does not pass.
pub fn of_one(coursework: Coursework, name: &str, sheet: &MarkSheet) -> Vec<Line> {
    let mut lines = vec![Line::toned(Tone::Title, name)];
    if let Some(mark) = common_doubt(sheet) {
        lines.extend(explained(grade(mark.grade, "unknown  "), mark));
    } else {
        let widest = coursework.rules().iter().map(|rule| rule.len()).max().unwrap_or(0);
        let mut shown: Vec<&Mark> = Vec::new();
        for (rule, mark) in coursework.rules().iter().zip(&sheet.marks) {
            let heading = grade(mark.grade, &format!("{:<7}", mark.grade))
                .then(format!("  {rule:<widest$}  "));
            if shown.contains(&mark) {
                lines.push(Line::from("  ").then(heading).then("As above."));
            } else {
                lines.extend(explained(heading, mark));
            }
            shown.push(mark);
        }
    }
    lines.push(summary(sheet).into());
    lines
}

/// A table, and then the reason for each mark that is not a pass.
pub fn of_class(coursework: Coursework, names: &[String], sheets: &[&MarkSheet]) -> Vec<Line> {
    let rules = coursework.rules();
    let mut lines = table(rules, names, sheets);
    for (name, sheet) in names.iter().zip(sheets).filter(|(_, sheet)| !sheet.passes()) {
        lines.extend([Line::default(), Line::toned(Tone::Title, name.as_str())]);
        let mut told: Vec<&str> = Vec::new();
        for mark in sheet.marks.iter().filter(|mark| mark.grade != Grade::Pass) {
            if !told.contains(&mark.why.as_str()) {
                let alike =
                    rules.iter().zip(&sheet.marks).filter(|(_, other)| other.why == mark.why);
                let alike: Vec<_> = alike.map(|(rule, _)| *rule).collect();
                let heading =
                    if alike.len() == rules.len() { "all".to_owned() } else { alike.join(", ") };
                lines.extend(hanging(grade(mark.grade, &heading).then(": "), &mark.why, 4));
                told.push(&mark.why);
            }
        }
    }
    let passed = sheets.iter().filter(|sheet| sheet.passes()).count();
    let mut total = format!("{passed} of {} passed every rule.", count(sheets.len(), "program"));
    if passed < sheets.len() {
        total += " Check one alone to see its dialogue.";
    }
    lines.extend([Line::default(), total.into()]);
    lines
}

/// For `--debug`.
pub fn dialogues(name: &str, sheet: &MarkSheet) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, dialogue) in (1..).zip(sheet.dialogues()) {
        lines.push(Line::toned(Tone::Title, format!("{name}, run {number}")));
        lines.extend(dialogue.iter().map(|line| quoted(line)));
        lines.push(Line::default());
    }
    lines
}

/// The headings take two lines, so that eight rules leave room for the names.
fn table(rules: &[&str], names: &[String], sheets: &[&MarkSheet]) -> Vec<Line> {
    const LONGEST_NAME: usize = 40;
    let names: Vec<_> =
        names.iter().map(|name| shorten(&crate::text::visible(name), LONGEST_NAME)).collect();
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let cell = |mark: &Mark| {
        if mark.grade == Grade::Unknown { "?".to_owned() } else { mark.grade.to_string() }
    };
    let plain_width = rules.iter().map(|rule| 2 + rule.len().max(4)).sum::<usize>() + 2 + widest;
    let is_staggered = plain_width > WIDTH;

    let row = |(name, sheet): (&String, &&MarkSheet)| {
        let cells =
            sheet.marks.iter().map(|mark| grade(mark.grade, &format!("{:<1$}", cell(mark), 1)));
        [Line::from(name.as_str())].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let mut rows: Vec<_> = names.iter().zip(sheets).map(row).collect();
    let aligns = vec![Align::Left; rules.len() + 1];
    if !is_staggered {
        return columns(&aligns, &[&[""], rules].concat(), rows);
    }
    // A row of full cells keeps every column as wide as `pass`.
    rows.push([""].into_iter().chain(rules.iter().map(|_| "pass")).map(Line::from).collect());
    let mut lines = columns(&aligns, &[], rows);
    lines.pop();
    let heading = |line: usize| {
        let mut text = " ".repeat(widest + 4 + 6 * line);
        rules.iter().skip(line).step_by(2).for_each(|rule| text += &format!("{rule:<12}"));
        Line::toned(Tone::Quiet, text.trim_end())
    };
    lines.splice(..0, [heading(0), heading(1)]);
    lines
}

/// The one reason for which nothing could be told.
fn common_doubt(sheet: &MarkSheet) -> Option<&Mark> {
    sheet.marks.first().filter(|first| sheet.marks.iter().all(|mark| mark == *first))
}

fn explained(heading: Line, mark: &Mark) -> Vec<Line> {
    let indent = 2 + width(heading.as_str());
    let mut lines = hanging(heading, &mark.why, indent);
    lines.extend(mark.dialogue.iter().map(|line| Line::from("  ").then(quoted(line))));
    lines
}

fn hanging(heading: Line, text: &str, indent: usize) -> Vec<Line> {
    let (first, rest) = (" ".repeat(2 + width(heading.as_str())), " ".repeat(indent));
    let mut lines = crate::text::wrap_indented(text, &first, &rest);
    let start = lines.remove(0);
    let start = Line::from("  ").then(heading).then(Line::with_commands(start.trim_start()));
    [start].into_iter().chain(lines.into_iter().map(Line::with_commands)).collect()
}

fn quoted(line: &str) -> Line {
    let bar = Line::toned(Tone::Quiet, "  │ ");
    match line.rfind('«').filter(|_| line.ends_with('»')) {
        Some(at) => bar.then(&line[..at]).then(Line::toned(Tone::Command, &line[at..])),
        None => bar.then(line),
    }
}

fn grade(grade: Grade, text: &str) -> Line {
    let tone = match grade {
        Grade::Pass => Tone::Good,
        Grade::Fail => Tone::Bad,
        Grade::Unknown => Tone::Warning,
    };
    Line::toned(tone, text)
}

fn summary(sheet: &MarkSheet) -> String {
    if sheet.passes() {
        return format!("All {} hold.", count(sheet.marks.len(), "rule"));
    }
    let counted = [Grade::Pass, Grade::Fail, Grade::Unknown].into_iter().filter_map(|grade| {
        let number = sheet.marks.iter().filter(|mark| mark.grade == grade).count();
        (number > 0).then(|| format!("{number} {grade}"))
    });
    format!("{}.", list(counted, "and"))
}
