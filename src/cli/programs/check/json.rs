//! A result as one line of JSON.

use serde::Serialize;

use crate::check::Points;
use crate::cli::output;
use crate::marking::{Case, Details, Score, Standing, State, Totals, Verdict};

#[derive(Serialize)]
struct ProgramLine<'a> {
    program: &'a str,
    student: &'a str,
    id: Option<&'a str>,
    file: Option<&'a str>,
    state: State,
    rules: Vec<RuleEntry<'a>>,
    by_hand: Vec<RuleEntry<'a>>,
    #[serde(flatten)]
    totals: Totals,
    left_to_marker: Option<&'a str>,
    note: String,
}

#[derive(Serialize)]
struct RuleEntry<'a> {
    rule: &'a str,
    #[serde(flatten)]
    verdict: Option<&'a Verdict>,
    cases: &'a [Case],
    worth: Points,
    earned: Option<Points>,
}

pub fn report<'a>(given: &str, standing: &'a Standing, details: &'a Details) {
    let entry = |score: &'a Score| RuleEntry {
        rule: &score.rule.name,
        verdict: score.verdict,
        cases: details.cases.get(&score.rule.name).map_or(&[], Vec::as_slice),
        worth: score.rule.worth,
        earned: score.earned(),
    };
    let (rules, by_hand) = standing.scores.iter().map(entry).partition(|it| it.verdict.is_some());
    output::report_json(&ProgramLine {
        program: given,
        student: &standing.student.name,
        id: standing.student.id.as_deref(),
        file: standing.file(),
        state: standing.state,
        rules,
        by_hand,
        totals: standing.totals(),
        left_to_marker: standing.part.left_to_marker.as_deref(),
        note: standing.note(),
    });
}
