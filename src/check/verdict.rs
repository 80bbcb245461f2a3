//! What is found about one rule, and the test cases behind it.

use serde::Serialize;
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Pass,
    Fail,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    #[serde(rename = "verdict")]
    pub grade: Grade,
    /// One sentence.
    pub why: String,
    /// What an `unknown` asks the marker. Yes means that the rule holds.
    pub question: Option<String>,
    /// For whoever runs the check, such as an option to try. A report leaves it out.
    pub advice: Option<String>,
    /// The few lines that show it, with what was typed in «».
    pub dialogue: Vec<String>,
    pub cases: Vec<Case>,
}

/// One thing that was tried. Its three parts make a sentence: `typed: got; expected …`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Case {
    pub typed: String,
    pub expected: String,
    pub got: String,
    #[serde(rename = "verdict")]
    pub grade: Grade,
    #[serde(skip)]
    pub dialogue: Vec<String>,
}

impl Case {
    /// It is in doubt until it is passed or failed.
    pub fn new(
        typed: impl Into<String>,
        expected: impl Into<String>,
        dialogue: Vec<String>,
    ) -> Self {
        let (typed, expected, got) =
            (typed.into(), expected.into(), "it is not clear what came of that".into());
        Self { typed, expected, got, grade: Grade::Unknown, dialogue }
    }

    pub fn pass(self, got: impl Into<String>) -> Self {
        Self { got: got.into(), grade: Grade::Pass, dialogue: Vec::new(), ..self }
    }

    pub fn fail(self, got: impl Into<String>) -> Self {
        Self { got: got.into(), grade: Grade::Fail, ..self }
    }

    pub fn unknown(self, got: impl Into<String>) -> Self {
        Self { got: got.into(), ..self }
    }

    /// For what is plain either way.
    pub fn pass_if(self, is_right: bool, got: impl Into<String>) -> Self {
        if is_right { self.pass(got) } else { self.fail(got) }
    }

    pub fn passes(&self) -> bool {
        self.grade == Grade::Pass
    }
}

impl Verdict {
    pub fn unknown(why: impl Into<String>, dialogue: Vec<String>) -> Self {
        let (why, question) = (why.into(), Some("Does the rule hold?".to_owned()));
        Self { grade: Grade::Unknown, why, question, advice: None, dialogue, cases: Vec::new() }
    }

    /// For a rule that must hold in every case: the first failure, or else the first doubt.
    pub fn of(cases: impl IntoIterator<Item = Case>, why_it_holds: impl Into<String>) -> Self {
        let mut distinct: Vec<Case> = Vec::new();
        for case in cases {
            if !distinct.iter().any(|it| (&it.typed, it.grade) == (&case.typed, case.grade)) {
                distinct.push(case);
            }
        }
        let first = |grade| distinct.iter().find(|case| case.grade == grade);
        let (grade, why, dialogue) = match first(Grade::Fail).or(first(Grade::Unknown)) {
            Some(Case { typed, expected, got, grade, dialogue }) => {
                (*grade, format!("{typed}: {got}; expected {expected}."), dialogue.clone())
            }
            None if distinct.is_empty() => {
                return Self::unknown("The program never came to where this is tried.", Vec::new());
            }
            None => (Grade::Pass, why_it_holds.into(), Vec::new()),
        };
        let question = (grade == Grade::Unknown).then(|| "Does the rule hold?".to_owned());
        Self { grade, why, question, advice: None, dialogue, cases: distinct }
    }
}
