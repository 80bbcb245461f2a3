//! One result as it is shown.

use crate::marking::{Grade, Score, Standing, State, Verdict};
use crate::text::{Line, Tone, count, list, width, wrap, wrap_indented};

/// A line for each rule, with the dialogue under any that does not pass, and then the marks.
pub fn of_one(title: &str, standing: &Standing) -> Vec<Line> {
    let mut lines = vec![Line::toned(Tone::Title, title)];
    let doubt = standing.common_doubt;
    match doubt {
        Some(doubt) if standing.state != State::Checked => {
            lines.extend(hanging(Line::default(), &reason(doubt), 2))
        }
        Some(doubt) => {
            let outcome = Some("No rule could be checked.".to_owned());
            lines.extend(explained(toned(None, "unknown  "), Some(doubt), outcome))
        }
        None => {}
    }
    let widest = standing.scores.iter().map(|score| width(&score.rule.name)).max().unwrap_or(0);
    for score in &standing.scores {
        if doubt.is_none() || score.decision.is_some() || score.rule.is_by_hand {
            let grade = score.grade().map_or("by hand".to_owned(), |grade| grade.to_string());
            let heading = toned(score.grade(), &format!("{grade:<7}"));
            let heading = heading.then(format!("  {:<widest$}  ", score.rule.name));
            lines.extend(explained(
                heading,
                score.verdict.filter(|_| doubt.is_none()),
                marker(score),
            ));
        }
    }
    lines.extend(doubt.is_none().then(|| summary(standing).into()));
    let marks = format!("{} {}", standing.totals(), standing.left_to_marker().unwrap_or_default());
    lines.extend(wrap(marks).map(Line::from));
    lines
}

/// Why, and what the marker could do about it.
pub fn reason(verdict: &Verdict) -> String {
    verdict
        .advice
        .as_ref()
        .map_or(verdict.why.clone(), |advice| format!("{} {advice}", verdict.why))
}

/// The marker's part in a score.
fn marker(score: &Score) -> Option<String> {
    let worth = score.rule.worth;
    match (score.decision, score.lapsed) {
        (Some(decision), _) => Some(format!("The marker gave {}", decision.out_of(worth))),
        (None, Some(_)) => Some("The marker has to decide this again.".to_owned()),
        (None, None) => score.rule.is_by_hand.then(|| format!("The marker gives up to {worth}.")),
    }
}

/// For `--debug`.
pub fn dialogues(name: &str, runs: &[(String, Vec<String>)]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, (purpose, dialogue)) in (1..).zip(runs) {
        lines.push(Line::toned(Tone::Title, format!("{name}, run {number}, for {purpose}")));
        lines.extend(dialogue.iter().map(|line| quoted(line)));
        lines.push(Line::default());
    }
    lines
}

/// An `outcome` takes the place of the verdict's question.
fn explained(heading: Line, verdict: Option<&Verdict>, outcome: Option<String>) -> Vec<Line> {
    let ending = outcome.or_else(|| verdict?.question.clone());
    let sentences: Vec<_> = [verdict.map(reason), ending].into_iter().flatten().collect();
    let indent = 2 + width(heading.as_str());
    let mut lines = hanging(heading, &sentences.join(" "), indent);
    let dialogue = verdict.into_iter().flat_map(|verdict| &verdict.dialogue);
    lines.extend(dialogue.map(|line| Line::from("  ").then(quoted(line))));
    lines
}

/// `text` after `heading`, with its further lines indented.
pub fn hanging(heading: Line, text: &str, indent: usize) -> Vec<Line> {
    let (first, rest) = (" ".repeat(2 + width(heading.as_str())), " ".repeat(indent));
    let mut lines = wrap_indented(text, &first, &rest);
    let start = lines.remove(0);
    let start = Line::from("  ").then(heading).then(Line::with_commands(start.trim_start()));
    [start].into_iter().chain(lines.into_iter().map(Line::with_commands)).collect()
}

pub fn quoted(line: &str) -> Line {
    let bar = Line::toned(Tone::Quiet, "  │ ");
    match line.rfind('«').filter(|_| line.ends_with('»')) {
        Some(at) => bar.then(&line[..at]).then(Line::toned(Tone::Command, &line[at..])),
        None => bar.then(line),
    }
}

pub fn toned(grade: Option<Grade>, text: &str) -> Line {
    let tone = match grade {
        Some(Grade::Pass) => Tone::Good,
        Some(Grade::Fail) => Tone::Bad,
        Some(Grade::Unknown) | None => Tone::Warning,
    };
    Line::toned(tone, text)
}

fn summary(standing: &Standing) -> String {
    let with = |grade| standing.scores.iter().filter(|it| it.grade() == Some(grade)).count();
    match with(Grade::Pass) {
        1 if standing.passes() => "The rule holds.".to_owned(),
        rules if standing.passes() => format!("All {} hold.", count(rules, "rule")),
        _ => {
            let grades = [Grade::Pass, Grade::Fail, Grade::Unknown].into_iter();
            let counts = grades.filter(|&it| with(it) > 0).map(|it| format!("{} {it}", with(it)));
            format!("{}.", list(counts, "and"))
        }
    }
}
