//! A student's marks, from parlor's verdicts and the decisions that still stand.

use std::fmt;
use std::sync::LazyLock;

use super::entry::{Basis, Decision, Finding, Grade, Part, Place, Rule, State, Student, Verdict};
use super::record::Record;
use crate::check::Points;
use crate::text::list;

/// One student in one part.
pub struct Standing<'a> {
    pub student: &'a Student,
    pub part: &'a Part,
    /// The latest, even if the assignment has changed since.
    pub finding: Option<&'a Finding>,
    pub state: State,
    /// The one reason for which no rule could be checked.
    pub common_doubt: Option<&'a Verdict>,
    /// One for each of the part's rules.
    pub scores: Vec<Score<'a>>,
    numbers: (usize, usize),
}

#[derive(Clone, Copy)]
pub struct Score<'a> {
    pub rule: &'a Rule,
    /// `None` for a mark by hand.
    pub verdict: Option<&'a Verdict>,
    pub decision: Option<&'a Decision>,
    /// A decision about an earlier hand-in or rule, which has to be made again.
    pub lapsed: Option<&'a Decision>,
}

#[derive(Clone, Copy, serde::Serialize)]
pub struct Totals {
    pub total: Points,
    pub undecided: Points,
    pub out_of: Points,
}

static NOT_CHECKED: LazyLock<Verdict> = LazyLock::new(|| Verdict {
    why: "It has not been checked against this assignment.".to_owned(),
    advice: Some("If there is a hand-in, give it to `parlor check`.".to_owned()),
    ..Verdict::default()
});

impl Record {
    pub fn standing(&self, student: usize, number: usize) -> Standing<'_> {
        let (row, part) = (&self.rows()[student], &self.parts()[number]);
        let finding = row.findings.get(&number);
        let current = finding.filter(|finding| finding.game == part.game);
        let score = |rule| {
            let Rule { name, is_by_hand, .. }: &Rule = rule;
            let verdict = current.and_then(|it| it.verdicts.get(name)).unwrap_or(&NOT_CHECKED);
            Score { rule, verdict: (!is_by_hand).then_some(verdict), decision: None, lapsed: None }
        };
        let scores: Vec<_> = part.rules.iter().map(score).collect();
        let state = current.map_or(State::NotChecked, |finding| finding.state);
        let mut standing = Standing {
            student: &row.student,
            part,
            finding,
            state,
            common_doubt: common_doubt(&scores, state),
            scores,
            numbers: (student, number),
        };
        for (at, rule) in part.rules.iter().enumerate() {
            let stored = row.decisions.get(&number).and_then(|all| all.get(&rule.name));
            if let Some(decision) = stored {
                let stands = decision.basis == standing.basis(&standing.scores[at]);
                let score = &mut standing.scores[at];
                if stands {
                    score.decision = stored;
                } else if !score.supersedes(decision) {
                    score.lapsed = stored;
                }
            }
        }
        standing
    }

    /// One for each part.
    pub fn standings(&self, student: usize) -> Vec<Standing<'_>> {
        self.marked_parts().map(|(part, _)| self.standing(student, part)).collect()
    }
}

fn common_doubt<'a>(scores: &[Score<'a>], state: State) -> Option<&'a Verdict> {
    let verdicts: Vec<_> = scores.iter().filter_map(|score| score.verdict).collect();
    match verdicts[..] {
        [first, ..] if state != State::Checked => Some(first),
        [first, _, ..] if first.grade == Grade::Unknown => verdicts
            .iter()
            .all(|it| (it.grade, &it.why) == (first.grade, &first.why))
            .then_some(first),
        _ => None,
    }
}

impl Score<'_> {
    /// `None` while it is undecided.
    pub fn earned(&self) -> Option<Points> {
        match (self.decision, self.lapsed) {
            (Some(decision), _) => Some(decision.marks),
            (None, Some(_)) => None,
            (None, None) => self.proved(),
        }
    }

    /// Whether the marker has to be asked. A rule that is worth nothing holds nobody up.
    pub fn is_open(&self) -> bool {
        self.earned().is_none() && self.rule.worth > Points::ZERO
    }

    /// Whether the rule counts as kept, even if it is worth nothing.
    pub fn is_full(&self) -> bool {
        self.decision.map_or(self.grade() == Some(Grade::Pass), |it| it.marks == self.rule.worth)
    }

    /// The marks as a cell of a table.
    pub fn cell(&self) -> String {
        self.earned().map_or("?".to_owned(), |marks| marks.to_string())
    }

    pub fn grade(&self) -> Option<Grade> {
        self.verdict.map(|verdict| verdict.grade)
    }

    fn proved(&self) -> Option<Points> {
        match self.grade()? {
            Grade::Pass => Some(self.rule.worth),
            Grade::Fail => Some(Points::ZERO),
            Grade::Unknown => None,
        }
    }

    /// Nobody need be asked again if parlor now gives the same marks, or can at last check a
    /// hand-in that it could not.
    fn supersedes(&self, old: &Decision) -> bool {
        self.proved().is_some_and(|marks| marks == old.marks || old.basis.verdict.is_none())
    }
}

impl<'a> Standing<'a> {
    pub fn score(&self, rule: &str) -> Option<Score<'a>> {
        self.scores.iter().find(|score| score.rule.name == rule).copied()
    }

    pub(super) fn place(&self, score: &Score) -> Place {
        Place { student: self.numbers.0, part: self.numbers.1, rule: score.rule.name.clone() }
    }

    pub(super) fn basis(&self, score: &Score) -> Basis {
        let work = self.finding.and_then(|finding| finding.work.clone());
        let by_hand = Basis { work, worth: score.rule.worth, ..Basis::default() };
        let Some(grade) = score.grade() else { return by_hand };
        let verdict = self.common_doubt.is_none().then_some(grade);
        Basis { game: self.part.game, file: self.file().map(str::to_owned), verdict, ..by_hand }
    }

    pub fn file(&self) -> Option<&str> {
        self.finding?.file.as_deref()
    }

    /// Whether parlor itself passed every rule.
    pub fn passes(&self) -> bool {
        self.scores.iter().filter_map(Score::grade).all(|grade| grade == Grade::Pass)
    }

    pub fn totals(&self) -> Totals {
        Totals::of(std::slice::from_ref(self))
    }

    /// What a marker has to know beyond the numbers.
    pub fn note(&self) -> String {
        let open = self.scores.iter().filter(|score| score.is_open());
        match (self.common_doubt, list(open.map(|score| &score.rule.name), "and")) {
            (Some(doubt), _) => doubt.why.clone(),
            (None, open) if open.is_empty() => open,
            (None, open) => format!("Undecided: {open}."),
        }
    }

    /// `Left to the marker: style.`, unless the marks by hand cover that.
    pub fn left_to_marker(&self) -> Option<String> {
        let by_hand = || self.part.rules.iter().filter(|rule| rule.is_by_hand);
        let Some(rest) = self.part.left_to_marker.as_deref() else {
            let all = "Left to the marker: all that these rules do not cover.";
            return by_hand().next().is_none().then(|| all.to_owned());
        };
        let rest = rest.trim_end_matches('.');
        let has_marks = |item: &str| {
            item.split(' ').any(|word| by_hand().any(|rule| word.eq_ignore_ascii_case(&rule.name)))
        };
        let mut items = rest.split(" and ").flat_map(|it| it.split_terminator(','));
        (!items.all(has_marks)).then(|| format!("Left to the marker: {rest}."))
    }
}

impl Totals {
    pub fn of(standings: &[Standing]) -> Self {
        let scores = || standings.iter().flat_map(|standing| &standing.scores);
        Self {
            total: scores().filter_map(Score::earned).sum(),
            undecided: scores().filter(|it| it.is_open()).map(|it| it.rule.worth).sum(),
            out_of: scores().map(|score| score.rule.worth).sum(),
        }
    }

    pub fn is_final(&self) -> bool {
        self.undecided == Points::ZERO
    }
}

/// `Marks: 18 of 24, with 4 more undecided.`
impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let more = if self.is_final() { "none".into() } else { format!("{} more", self.undecided) };
        write!(formatter, "Marks: {} of {}, with {more} undecided.", self.total, self.out_of)
    }
}
