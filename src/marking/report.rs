//! A student's report in Markdown. It holds nothing of anyone else's, and no advice for the marker.

use super::entry::{Decision, Details, Finding, Grade, Rule, State};
use super::markup::{escaped, fenced, table};
use super::standing::{Score, Standing, Totals};
use crate::check::Points;
use crate::text::count;

/// For each rule, the table of test cases has every failure and this many of the rest.
const FEW: usize = 3;

pub fn markdown(
    name: &str,
    standings: &[Standing],
    details: impl Fn(&Finding) -> Details,
) -> String {
    let mut blocks = vec![format!("# {}", escaped(name))];
    if standings.len() > 1 {
        blocks.push(Totals::of(standings).to_string());
    }
    for standing in standings {
        blocks.push(format!("## Assignment: {}", escaped(&standing.part.name)));
        let left = standing.left_to_marker().map(|left| format!(" {}", escaped(&left)));
        blocks.push(format!("{}{}", standing.totals(), left.unwrap_or_default()));
        let finding = standing.finding.filter(|_| standing.state != State::NotChecked);
        blocks.extend(finding.into_iter().flat_map(how_it_was_checked));
        blocks.extend(verdicts(standing));
        blocks.extend(finding.into_iter().flat_map(|it| evidence(standing, &details(it))));
    }
    blocks.join("\n\n") + "\n"
}

fn how_it_was_checked(finding: &Finding) -> [String; 2] {
    let file = finding.file.as_ref().map_or("the hand-in".to_owned(), |it| format!("\"{it}\""));
    let origin = if finding.is_from_word { ", which it took from a Word file" } else { "" };
    let ran = if finding.state == State::Checked { "ran" } else { "tried to run" };
    let done = escaped(&format!("parlor {} {ran} {file}{origin}.", finding.version));
    [
        format!("{done} To repeat that, in the folder of your work:"),
        fenced(std::slice::from_ref(&finding.command)),
    ]
}

fn verdicts(standing: &Standing) -> Vec<String> {
    let doubt = standing.common_doubt;
    let mut blocks = Vec::from_iter(
        doubt.map(|doubt| format!("No rule could be checked. {}", escaped(&doubt.why))),
    );
    let row = |score: &Score| {
        let why = score.verdict.filter(|_| doubt.is_none()).map(|verdict| verdict.why.clone());
        let gave = |it: &Decision| format!("The marker gave {}", it.out_of(score.rule.worth));
        vec![
            score.rule.name.clone(),
            score.grade().map_or("by hand".to_owned(), |grade| grade.to_string()),
            format!("{} of {}", score.cell(), score.rule.worth),
            why.into_iter().chain(score.decision.map(gave)).collect::<Vec<_>>().join(" "),
        ]
    };
    let (checked, by_hand): (Vec<_>, Vec<_>) =
        standing.scores.iter().partition(|score| !score.rule.is_by_hand);
    let mut rows = match doubt.and_then(|_| one_answer(&checked)) {
        Some((rule, answer)) => {
            vec![row(&Score { rule: &rule, decision: Some(&answer), ..*checked[0] })]
        }
        None => {
            let has_news = |score: &&Score| doubt.is_none() || score.decision.is_some();
            checked.into_iter().filter(has_news).map(row).collect()
        }
    };
    rows.extend(by_hand.into_iter().map(row));
    if !rows.is_empty() {
        blocks.push(table(&["Rule", "Verdict", "Marks", "Why"], rows.into_iter()));
    }
    blocks
}

/// The rules as one, if they only share the marks of one answer. A row for each would look like
/// a judgement of each.
fn one_answer(scores: &[&Score]) -> Option<(Rule, Decision)> {
    const ROUNDING: f64 = 0.02;
    let decisions: Vec<_> = scores.iter().map(|score| score.decision).collect::<Option<_>>()?;
    let [first, _, ..] = decisions[..] else { return None };
    let marks: Points = decisions.iter().map(|decision| decision.marks).sum();
    let worth: Points = scores.iter().map(|score| score.rule.worth).sum();
    let is_share = |it: &&Decision| {
        let share = marks.to_f64() * it.basis.worth.to_f64() / worth.to_f64();
        it.comment == first.comment && (it.marks.to_f64() - share).abs() < ROUNDING
    };
    let rule = Rule { name: format!("all {} rules", scores.len()), worth, is_by_hand: false };
    decisions.iter().all(is_share).then(|| (rule, Decision { marks, ..first.clone() }))
}

fn evidence(standing: &Standing, details: &Details) -> Vec<String> {
    let mut blocks = Vec::new();
    if standing.common_doubt.is_none() {
        blocks.extend(standing.scores.iter().flat_map(dialogue).flatten());
        blocks.extend(test_cases(standing, details));
    }
    if !details.sample.is_empty() {
        blocks.extend(["### A sample run".to_owned(), fenced(&details.sample)]);
    }
    if !blocks.is_empty() {
        blocks.insert(0, "In the runs below, what parlor typed is in «».".to_owned());
    }
    blocks
}

/// What lies behind a verdict that is not a pass.
fn dialogue(score: &Score) -> Option<[String; 2]> {
    let verdict = score.verdict.filter(|verdict| !verdict.dialogue.is_empty())?;
    let heading = match verdict.grade {
        Grade::Pass => return None,
        Grade::Fail => format!("### Where {} fails", escaped(&score.rule.name)),
        Grade::Unknown => format!("### Where parlor could not judge {}", escaped(&score.rule.name)),
    };
    Some([heading, fenced(&verdict.dialogue)])
}

fn test_cases(standing: &Standing, details: &Details) -> Vec<String> {
    let (mut rows, mut left_out) = (Vec::new(), 0);
    for rule in &standing.part.rules {
        let cases = details.cases.get(&rule.name).map_or(&[][..], Vec::as_slice);
        let with = |grade| cases.iter().filter(move |case| case.grade == grade);
        let few = with(Grade::Unknown).take(FEW).chain(with(Grade::Pass).take(FEW));
        let shown: Vec<_> = with(Grade::Fail).chain(few).collect();
        left_out += cases.len() - shown.len();
        rows.extend(shown.into_iter().map(|case| {
            let cells =
                [&rule.name, &case.typed, &case.expected, &case.got, &case.grade.to_string()];
            cells.map(String::clone).to_vec()
        }));
    }
    if rows.is_empty() {
        return Vec::new();
    }
    let headings = ["Rule", "Typed", "Expected", "Got", "Verdict"];
    let more = format!("parlor tried {}, and none of those failed.", count(left_out, "more case"));
    let blocks = ["### Test cases".to_owned(), table(&headings, rows.into_iter())];
    blocks.into_iter().chain((left_out > 0).then_some(more)).collect()
}
