//! What is found about one rule, the test cases behind it, and what it takes to fail one.

use super::compare::Statement;
use super::drive::Breakdown;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Pass,
    Unknown,
    Fail,
}

/// The only grounds for a `fail`. Each text is a clause that says what the program did.
pub enum Proof {
    /// A number or a letter is not the one that the rules give.
    Arithmetic(String),
    /// Runs that must end alike differ, or runs that must differ end alike.
    Comparison(String),
    /// It crashed or looped, after a reply that was no guess.
    Breakdown(Breakdown),
    /// It printed nothing where something must be, or lacks a text that is spelled out.
    Absence(String),
    /// It plainly named the wrong winner, in every such ending.
    Statement(Statement),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub typed: String,
    pub expected: String,
    pub got: String,
    pub grade: Grade,
    dialogue: Vec<String>,
    /// A sharper one than the rule's own.
    question: Option<String>,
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
        Self { typed, expected, got, grade: Grade::Unknown, dialogue, question: None }
    }

    pub fn pass(self, got: impl Into<String>) -> Self {
        Self { got: got.into(), grade: Grade::Pass, dialogue: Vec::new(), ..self }
    }

    pub fn fail(self, proof: Proof) -> Self {
        let got = match proof {
            Proof::Arithmetic(got) | Proof::Comparison(got) | Proof::Absence(got) => got,
            Proof::Breakdown(breakdown) => breakdown.cause().to_owned(),
            Proof::Statement(statement) => format!("it said {}", statement.quoted()),
        };
        Self { got, grade: Grade::Fail, ..self }
    }

    pub fn unknown(self, got: impl Into<String>) -> Self {
        Self { got: got.into(), grade: Grade::Unknown, ..self }
    }

    pub fn asking(self, question: impl Into<String>) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    pub fn passes(&self) -> bool {
        self.grade == Grade::Pass
    }

    fn sentence(&self) -> String {
        format!("{}: {}; expected {}.", self.typed, self.got, self.expected)
    }
}

impl Verdict {
    /// Its question will be the rule's own.
    pub fn unknown(why: impl Into<String>, dialogue: Vec<String>) -> Self {
        let (why, grade) = (why.into(), Grade::Unknown);
        Self { grade, why, question: None, advice: None, dialogue, cases: Vec::new() }
    }

    pub fn advising(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// For a rule that must hold in every case: the first failure, or else the doubts.
    pub fn of(cases: impl IntoIterator<Item = Case>, why_it_holds: impl Into<String>) -> Self {
        let mut distinct: Vec<Case> = Vec::new();
        for case in cases {
            if !distinct.iter().any(|it| (&it.typed, it.grade) == (&case.typed, case.grade)) {
                distinct.push(case);
            }
        }
        let with = |grade| distinct.iter().filter(|it| it.grade == grade).collect::<Vec<_>>();
        let verdict = match (&with(Grade::Fail)[..], &with(Grade::Unknown)[..]) {
            ([first, ..], _) => Self {
                grade: Grade::Fail,
                ..Self::unknown(first.sentence(), first.dialogue.clone())
            },
            ([], doubts @ [first, ..]) => Self {
                question: first
                    .question
                    .clone()
                    .filter(|_| doubts.iter().all(|it| it.question == first.question)),
                ..Self::unknown(first.sentence(), dialogues(doubts))
            },
            _ if distinct.is_empty() => {
                Self::unknown("The program never came to where this is tried.", Vec::new())
            }
            _ => Self { grade: Grade::Pass, ..Self::unknown(why_it_holds, Vec::new()) },
        };
        Self { cases: distinct, ..verdict }
    }
}

/// The marker's yes settles all the doubts, so as many are shown as fit on a screen.
fn dialogues(doubts: &[&Case]) -> Vec<String> {
    const MOST_LINES: usize = 15;
    let mut lines = doubts[0].dialogue.clone();
    for dialogue in doubts[1..].iter().map(|case| &case.dialogue) {
        let is_new = dialogue.iter().any(|line| !lines.contains(line));
        if is_new && lines.len() + dialogue.len() < MOST_LINES {
            lines.extend((!lines.is_empty()).then(|| "…".to_owned()));
            lines.extend_from_slice(dialogue);
        }
    }
    lines
}
