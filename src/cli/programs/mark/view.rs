//! Questions as they are shown.

use crate::cli::programs::check::screen::{hanging, quoted, reason};
use crate::marking::{Grade, Place, Question, Record, Score, Standing};
use crate::text::{Line, Tone, WIDTH, count, list, shorten, some_of, thousands, visible, wrap};

/// A screen has 24 lines. The answer before this question and the prompt after it need some.
const HEIGHT: usize = 20;
/// No paragraph may crowd out the dialogue. `show` has them whole.
const PARAGRAPH: usize = 4;

/// `Ada and Bob`.
pub fn students(record: &Record, question: &Question) -> String {
    let names = question.students().map(|number| record.rows()[number].student.name.clone());
    some_of(&names.collect::<Vec<_>>())
}

/// `winner`, or `10 rules`.
pub fn subject(record: &Record, question: &Question) -> String {
    let mut parts: Vec<_> = question.places().map(|place| &record.parts()[place.part]).collect();
    parts.dedup();
    match question.places().len() {
        1 => record.label(parts[0], &question.place().rule),
        rules => format!("{rules} rules of {}", list(parts.iter().map(|part| &part.name), "and")),
    }
}

pub fn question(record: &Record, question: &Question, left: usize) -> Vec<Line> {
    let standing = record.standing(question.place().student, question.place().part);
    let score = |place: &Place| record.standing(place.student, place.part).score(&place.rule);
    let scores: Vec<_> = question.places().filter_map(score).collect();
    let (worth, verdict) = (question.worth(), scores.first().and_then(|score| score.verdict));
    let who = match (question.students().len(), standing.file()) {
        (1, Some(file)) => format!("{}, in {file}", students(record, question)),
        (1, None) => students(record, question),
        (many, _) => format!("{}: {}", count(many, "student"), students(record, question)),
    };
    let mut top = vec![Line::default()];
    top.extend(paragraph(who, 2).map(|line| Line::toned(Tone::Title, line)));
    let about = format!("{}, worth {worth}", subject(record, question));
    top.push(
        Line::from(about).then(Line::toned(Tone::Quiet, format!("  ({} left)", thousands(left)))),
    );
    top.extend(verdict.into_iter().flat_map(|it| paragraph(reason(it), PARAGRAPH)));

    let mut bottom = Vec::from_iter(earlier(&scores).into_iter().flat_map(|it| paragraph(it, 2)));
    let asked = paragraph(wording(&standing, &scores), PARAGRAPH);
    bottom.extend(asked.map(|line| Line::toned(Tone::Warning, line)));

    // The end of a dialogue is where the doubt is.
    let dialogue = verdict.into_iter().flat_map(|verdict| &verdict.dialogue);
    let dialogue: Vec<_> = dialogue.flat_map(|line| folded(line)).collect();
    let room = HEIGHT - top.len() - bottom.len();
    let hidden = if dialogue.len() > room { dialogue.len() + 1 - room } else { 0 };
    let more = format!("  │ ({} before these; `show` has them)", count(hidden, "line"));
    top.extend((hidden > 0).then(|| Line::toned(Tone::Quiet, more)));
    top.extend(dialogue[hidden..].iter().map(|line| quoted(line)).chain(bottom));
    top
}

fn wording(standing: &Standing, scores: &[Score]) -> String {
    match scores.first().and_then(|score| score.verdict) {
        None => "How many marks does it get?".to_owned(),
        Some(_) if standing.common_doubt.is_some() => {
            "No rule could be checked. How many of these marks does it get?".to_owned()
        }
        Some(verdict) => verdict.question.clone().unwrap_or_else(|| match verdict.grade {
            Grade::Unknown => "Does the rule hold?".to_owned(),
            grade => format!("parlor's verdict is {grade}. Does the rule hold?"),
        }),
    }
}

/// The marker's answer from before the hand-in or the rule changed.
fn earlier(scores: &[Score]) -> Option<String> {
    let lapsed = || scores.iter().filter_map(|score| score.lapsed);
    let mut answer = lapsed().next()?.clone();
    answer.marks = lapsed().map(|decision| decision.marks).sum();
    let worth = lapsed().map(|decision| decision.basis.worth).sum();
    Some(format!("Before the hand-in or its check changed, you gave {}", answer.out_of(worth)))
}

fn paragraph(text: String, most: usize) -> impl Iterator<Item = Line> {
    let mut lines: Vec<_> = wrap(visible(&text).into_owned()).collect();
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    lines.into_iter().map(|line| Line::with_commands(shorten(&line, WIDTH)))
}

/// A line of a dialogue, in pieces that fit beside the bar.
fn folded(line: &str) -> Vec<String> {
    textwrap::wrap(&visible(line), WIDTH - 4).into_iter().map(String::from).collect()
}

pub fn listed<'a>(record: &Record, questions: impl Iterator<Item = &'a Question>) -> Vec<Line> {
    let row = |question: &Question| {
        let names = question.students().map(|number| record.rows()[number].student.name.as_str());
        let heading = Line::toned(Tone::Warning, subject(record, question)).then(": ");
        hanging(heading, &list(names, "and"), 4)
    };
    questions.flat_map(row).collect()
}

/// It says whom an answer is for, as the question may have scrolled away.
pub fn prompt(record: &Record, question: &Question) -> String {
    let who = match question.students().len() {
        1 => shorten(&visible(&students(record, question)), 24),
        many => count(many, "student"),
    };
    format!("{who} [y, n or 0-{}]> ", question.worth())
}

/// `Ada, nim`.
pub fn title(standing: &Standing) -> String {
    format!("{}, {}", standing.student.name, standing.part.name)
}
