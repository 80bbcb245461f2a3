//! A class's results as they are shown.

use std::cmp::Reverse;

use super::screen::{hanging, reason, toned};
use crate::marking::{Grade, Score, Standing, State, Totals};
use crate::text::{Line, Tone, WIDTH, count, list, shorten, shorten_start, width, wrap};

/// The reasons for what does not pass, then the table, and last what most students broke. Where
/// there are reports, a reason is given only if the marker has to act on it.
pub fn of_class(class: &[Standing], has_reports: bool) -> Vec<Line> {
    let mut lines: Vec<_> = class.iter().flat_map(|it| reasons(it, has_reports)).collect();
    lines.extend(table(class));
    lines.push(Line::default());
    let marks = format!(
        "{} of {} passed every rule. Marks are out of {}{}. {}",
        class.iter().filter(|standing| standing.passes()).count(),
        count(class.len(), "hand-in"),
        class[0].totals().out_of,
        if Totals::of(class).is_final() { "" } else { ", and those after a + are undecided" },
        class[0].left_to_marker().unwrap_or_default()
    );
    lines.extend(wrap(marks).chain(wrap(most_broken(class))).map(Line::from));
    lines
}

fn reasons(standing: &Standing, has_reports: bool) -> Vec<Line> {
    let reason_for = |score: &Score| {
        let verdict = score.verdict.filter(|_| score.decision.is_none())?;
        let heading = match verdict.grade {
            Grade::Unknown => format!("{}?", score.rule.name),
            Grade::Fail if !has_reports => score.rule.name.clone(),
            _ => return None,
        };
        Some(hanging(toned(score.grade(), &heading).then(": "), &reason(verdict), 4))
    };
    let mut lines = match standing.common_doubt {
        Some(_) if standing.state == State::NotChecked => Vec::new(),
        Some(doubt) => hanging(Line::default(), &reason(doubt), 2),
        None => standing.scores.iter().filter_map(reason_for).flatten().collect(),
    };
    if !lines.is_empty() {
        lines.insert(0, Line::toned(Tone::Title, standing.student.name.as_str()));
        lines.push(Line::default());
    }
    lines
}

fn table(class: &[Standing]) -> Vec<Line> {
    const ROOM_FOR_NAMES: usize = 20;
    let marks: Vec<_> = class.iter().map(|standing| marks_cell(standing.totals())).collect();
    let marks_width = marks.iter().map(String::len).fold("marks".len(), usize::max);
    let longest_name = class.iter().map(|it| width(&it.student.name)).max().unwrap_or(0);
    let room = |headings: &[&str], gap: usize| {
        WIDTH.saturating_sub(
            headings.iter().map(|it| it.len().max(4) + gap).sum::<usize>() + gap + marks_width,
        )
    };
    let checked = class[0].part.rules.iter().filter(|rule| !rule.is_by_hand);
    let rules: Vec<_> = checked.map(|rule| rule.name.as_str()).collect();
    let short: Vec<_> = rules.iter().map(|rule| abbreviated(rule)).collect();
    let layouts = [(&rules, 2), (&rules, 1), (&short, 2)];
    let fitting = layouts
        .into_iter()
        .find(|(headings, gap)| room(headings, *gap) >= longest_name.min(ROOM_FOR_NAMES));
    let (headings, gap) = fitting.unwrap_or((&short, 1));
    let name_width = longest_name.min(room(headings, gap));

    let padded = |text: &str, columns: usize| {
        format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)) + gap))
    };
    let top: String =
        headings.iter().map(|heading| padded(heading, heading.len().max(4))).collect();
    let mut lines = vec![Line::toned(
        Tone::Quiet,
        format!("{}{top}{:>marks_width$}", padded("", name_width), "marks"),
    )];
    for (standing, marks) in class.iter().zip(marks) {
        let mut line = Line::from(padded(&fitted(&standing.student.name, name_width), name_width));
        if standing.state == State::Checked {
            for (score, heading) in standing.scores.iter().zip(headings) {
                // The marker's decisions show as numbers.
                let cell = match (score.grade(), score.decision, score.earned()) {
                    (Some(grade), None, Some(_)) => grade.to_string(),
                    _ => score.cell(),
                };
                line = line.then(toned(score.grade(), &padded(&cell, heading.len().max(4))));
            }
        } else {
            line = line.then(toned(None, &padded(&standing.state.to_string(), top.len() - gap)));
        }
        lines.push(line.then(format!("{marks:>marks_width$}")));
    }
    lines
}

fn marks_cell(totals: Totals) -> String {
    let Totals { total, undecided, .. } = totals;
    if totals.is_final() { total.to_string() } else { format!("{total}+{undecided}?") }
}

fn abbreviated(rule: &str) -> &str {
    match rule {
        "greeting" => "greet",
        "name-case" => "case",
        "limits" => "limit",
        "overdraw" => "over",
        "computer" => "comp",
        "winner" => "win",
        "outcomes" => "pairs",
        "sign-off" => "bye",
        _ => rule,
    }
}

/// A long name loses its middle, as namesakes differ at the end.
fn fitted(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.to_owned();
    }
    let end = shorten_start(name, columns / 3 + 1);
    shorten(name, columns + 1 - width(&end)).replace('…', "") + &end
}

fn most_broken(class: &[Standing]) -> String {
    const MOST_NAMED: usize = 3;
    let broken_by =
        |at: usize| class.iter().filter(|it| it.scores[at].grade() == Some(Grade::Fail)).count();
    let rules = class[0].part.rules.iter().enumerate();
    let mut broken: Vec<_> =
        rules.map(|(at, rule)| (&rule.name, broken_by(at))).filter(|it| it.1 > 0).collect();
    broken.sort_by_key(|&(_, students)| Reverse(students));
    let named: Vec<_> = broken
        .iter()
        .take(MOST_NAMED)
        .map(|(rule, students)| format!("{rule} ({students})"))
        .collect();
    if named.is_empty() {
        "No rule was seen to be broken.".to_owned()
    } else {
        format!("Most often broken: {}.", list(named, "and"))
    }
}
