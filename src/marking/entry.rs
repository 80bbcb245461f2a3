//! The entries of a record. They are a stored format: every later release must read them, so they
//! borrow no type from the checker but its marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::check::Points;

/// An entry replaces any earlier one about the same thing. Students and parts are numbered from 0,
/// in the order in which they first appear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Part(usize, Part),
    Student(usize, Student),
    Found {
        student: usize,
        part: usize,
        finding: Finding,
    },
    /// `None` takes a decision back.
    Decided(Place, Option<Decision>),
    /// parlor is about to write a file with these contents.
    Writing(Digest),
    /// This student's reports show all the entries so far.
    Reported(usize),
}

/// An assignment, as one part of the marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    /// The assignment's file.
    pub text: String,
    /// Goes up whenever the assignment sets another version of the game.
    pub game: u32,
    pub rules: Vec<Rule>,
    pub left_to_marker: Option<String>,
    pub is_dropped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub name: String,
    pub worth: Points,
    pub is_by_hand: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// The course site, in lower case, and its number for the student.
    pub site: Option<String>,
    pub id: Option<String>,
    pub is_dropped: bool,
}

/// What came of checking one hand-in against one part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The path as it was given, or the entry in the class.
    pub given: String,
    /// The fingerprint of the hand-in, if it could be read.
    pub work: Option<Digest>,
    /// Whether it came by `--student`, and then the work in the download that it stands in for.
    pub is_filed: bool,
    pub replaces: Option<Digest>,
    /// The part's `game` at the time.
    pub game: u32,
    /// Stands for all else that could change a verdict, such as the options.
    pub method: Digest,
    /// parlor's version, and the command that repeats the check.
    pub version: String,
    pub command: String,
    pub state: State,
    /// The program, within the hand-in.
    pub file: Option<String>,
    pub is_from_word: bool,
    pub verdicts: BTreeMap<String, Verdict>,
    pub details: Digest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    #[strum(to_string = "checked")]
    Checked,
    #[strum(to_string = "no program")]
    NoProgram,
    #[strum(to_string = "does not compile")]
    DoesNotCompile,
    #[strum(to_string = "Python 2")]
    #[serde(rename = "python-2")]
    Python2,
    #[strum(to_string = "a notebook")]
    Notebook,
    #[strum(to_string = "several programs")]
    SeveralPrograms,
    #[strum(to_string = "could not be run")]
    NotRun,
    #[strum(to_string = "not checked")]
    NotChecked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Pass,
    Fail,
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    #[serde(rename = "verdict")]
    pub grade: Grade,
    pub why: String,
    pub question: Option<String>,
    /// For the marker alone.
    pub advice: Option<String>,
    pub dialogue: Vec<String>,
}

/// The bulk of a finding. It has a file of its own, so that a large class opens quickly.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Details {
    /// For each rule.
    pub cases: BTreeMap<String, Vec<Case>>,
    pub sample: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub typed: String,
    pub expected: String,
    pub got: String,
    #[serde(rename = "verdict")]
    pub grade: Grade,
}

/// One cell of the mark sheet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub student: usize,
    pub part: usize,
    pub rule: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub marks: Points,
    pub comment: Option<String>,
    pub basis: Basis,
}

/// What a decision is about. It stands for as long as this stays the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basis {
    pub work: Option<Digest>,
    pub worth: Points,
    /// The rest is left empty for a mark by hand, which does not depend on the check.
    pub game: u32,
    pub file: Option<String>,
    /// `None` if no rule could be checked.
    pub verdict: Option<Grade>,
}

/// A SHA-256 in hexadecimal. It is also a file's name, so nothing else may pass for one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(data_encoding::HEXLOWER.encode(&Sha256::digest(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_digest = text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_digest { Ok(Self(text)) } else { Err("a fingerprint is 64 hexadecimal digits") }
    }
}

impl Decision {
    /// `1 of 2: the comment`, as the end of a sentence.
    pub fn out_of(&self, worth: Points) -> String {
        let ending = self.comment.as_ref().map_or(".".to_owned(), |comment| format!(": {comment}"));
        format!("{} of {worth}{ending}", self.marks)
    }
}

impl Details {
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("its keys are strings")
    }
}
