//! results.json, as Gradescope's autograders write it.

use anyhow::Result;
use serde_json::{Value, json};

use super::standing::{Score, Standing, Totals};
use crate::text::visible;

pub fn results(standings: &[Standing]) -> Result<Vec<u8>> {
    let totals = Totals::of(standings);
    let tests = standings.iter().flat_map(|it| it.scores.iter().map(move |score| test(it, score)));
    Ok(serde_json::to_vec_pretty(&json!({
        "score": totals.total,
        "output": totals.to_string(),
        "tests": tests.collect::<Value>(),
        // The other formats would read a program's output as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
    }))?)
}

fn test(standing: &Standing, score: &Score) -> Value {
    let found = score.verdict.into_iter().flat_map(|it| [&it.why].into_iter().chain(&it.dialogue));
    let comment = score.decision.and_then(|decision| decision.comment.as_ref());
    let output = found.chain(comment).map(|line| visible(line)).collect::<Vec<_>>().join("\n");
    let (name, worth) = (format!("{}: {}", standing.part.name, score.rule.name), score.rule.worth);
    let Some(marks) = score.earned() else {
        // A score of 0 would look final.
        let name = format!("{name} (undecided, worth {worth})");
        return json!({ "name": name, "output": output });
    };
    let status = if score.is_full() { "passed" } else { "failed" };
    json!({ "name": name, "output": output, "score": marks, "max_score": worth, "status": status })
}
