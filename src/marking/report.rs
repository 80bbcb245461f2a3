//! A student's report in Markdown. It holds nothing of anyone else's, and no advice for the marker.

use super::entry::{Decision, Details, Finding, Grade, State};
use super::markup::{escaped, fenced, table};
use super::standing::{Score, Standing, Totals};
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
    let file = finding.file.as_deref().map_or("the hand-in".to_owned(), escaped);
    let origin = if finding.is_from_word { ", which it took from a Word file" } else { "" };
    let version = escaped(&finding.version);
    [
        format!(
            "parlor {version} checked {file}{origin}. To repeat that, in the folder of your work:"
        ),
        fenced(std::slice::from_ref(&finding.command)),
    ]
}

fn verdicts(standing: &Standing) -> Vec<String> {
    let doubt = standing.common_doubt;
    let mut blocks = Vec::from_iter(
        doubt.map(|doubt| format!("No rule could be checked. {}", escaped(&doubt.why))),
    );
    let mut rows = Vec::new();
    let mut last_comment = None;
    for score in &standing.scores {
        if doubt.is_some() && score.decision.is_none() && !score.rule.is_by_hand {
            continue;
        }
        let why = score.verdict.filter(|_| doubt.is_none()).map(|verdict| verdict.why.clone());
        let decided = score.decision.map(|decision| {
            // One answer may have decided all the rules, and its comment is given once.
            let is_repeated = last_comment.replace(&decision.comment) == Some(&decision.comment);
            let comment = decision.comment.clone().filter(|_| doubt.is_none() || !is_repeated);
            let decision = Decision { comment, ..decision.clone() };
            format!("The marker gave {}", decision.out_of(score.rule.worth))
        });
        rows.push(vec![
            score.rule.name.clone(),
            score.grade().map_or("by hand".to_owned(), |grade| grade.to_string()),
            format!("{} of {}", score.cell(), score.rule.worth),
            why.into_iter().chain(decided).collect::<Vec<_>>().join(" "),
        ]);
    }
    if !rows.is_empty() {
        blocks.push(table(&["Rule", "Verdict", "Marks", "Why"], rows.into_iter()));
    }
    blocks
}

fn evidence(standing: &Standing, details: &Details) -> Vec<String> {
    let mut blocks = Vec::new();
    if standing.common_doubt.is_none() {
        blocks.extend(standing.scores.iter().flat_map(dialogue).flatten());
        blocks.extend(test_cases(standing, details));
    }
    if !details.sample.is_empty() {
        let key = "What parlor typed is in «».".to_owned();
        blocks.extend(["### A sample run".to_owned(), key, fenced(&details.sample)]);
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
