//! What the marker has still to decide, and the entries that an answer makes.

use std::collections::BTreeMap;

use super::entry::{Basis, Decision, Entry, Grade, Place};
use super::record::Record;
use super::standing::{Score, Standing};
use crate::check::Points;

/// One rule for one or more students, or all the rules of a hand-in that could not be checked.
#[derive(Clone, PartialEq, Eq)]
pub struct Question {
    /// For each student, the places that an answer fills, as they were when it was asked.
    cells: Vec<Vec<(Place, Basis)>>,
}

impl Record {
    /// parlor's doubts, and then the marks by hand, each student by student.
    pub fn questions(&self) -> Vec<Question> {
        let (mut doubts, mut by_hand) = (Vec::<Question>::new(), Vec::new());
        // Where in `doubts` each set of words is, and each program that could not be checked.
        let (mut of_words, mut of_reason) = (BTreeMap::new(), BTreeMap::new());
        for standing in self.students().flat_map(|(student, _)| self.standings(student)) {
            for score in standing.scores.iter().filter(|score| score.earned().is_none()) {
                let (cell, new) = ((standing.place(score), standing.basis(score)), doubts.len());
                if score.rule.is_by_hand {
                    by_hand.push(Question { cells: vec![vec![cell]] });
                    continue;
                }
                let at = match standing.common_doubt {
                    Some(doubt) => {
                        let program = (cell.0.student, cell.1.work.clone(), cell.1.file.clone());
                        *of_reason.entry((program, &doubt.why)).or_insert(new)
                    }
                    None => {
                        words(&standing, score).map_or(new, |it| *of_words.entry(it).or_insert(new))
                    }
                };
                match doubts.get_mut(at) {
                    Some(whole) if standing.common_doubt.is_some() => whole.cells[0].push(cell),
                    Some(shared) => shared.cells.push(vec![cell]),
                    None => doubts.push(Question { cells: vec![vec![cell]] }),
                }
            }
        }
        doubts.extend(by_hand);
        doubts.retain(|question| question.worth() > Points::ZERO);
        doubts
    }
}

/// All that the answer depends on, if that is only what the program printed.
fn words<'a>(standing: &Standing<'a>, score: &Score<'a>) -> Option<impl Ord + use<'a>> {
    let verdict =
        score.verdict.filter(|it| it.grade == Grade::Unknown && score.lapsed.is_none())?;
    let question = verdict.question.as_ref()?;
    let dialogue = match &verdict.dialogue[..] {
        _ if question.contains('«') => &[],
        [] => return None,
        dialogue => dialogue,
    };
    Some((&standing.part.name, &score.rule.name, question, &verdict.why, dialogue))
}

impl Question {
    pub fn about(standing: &Standing, score: &Score) -> Self {
        Self { cells: vec![vec![(standing.place(score), standing.basis(score))]] }
    }

    /// That of its first student and its first rule.
    pub fn place(&self) -> &Place {
        &self.cells[0][0].0
    }

    pub fn students(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells.iter().map(|cells| cells[0].0.student)
    }

    /// Those of its first student.
    pub fn places(&self) -> impl ExactSizeIterator<Item = &Place> {
        self.cells[0].iter().map(|(place, _)| place)
    }

    pub fn worth(&self) -> Points {
        self.cells[0].iter().map(|(_, basis)| basis.worth).sum()
    }

    /// What is left of it, now that another parlor may have settled some or checked new work.
    pub fn still_open(&self, record: &Record) -> Option<Self> {
        let is_open = |(place, basis): &(Place, Basis)| {
            let standing = record.standing(place.student, place.part);
            let score = standing.score(&place.rule);
            score.is_some_and(|score| score.earned().is_none() && standing.basis(&score) == *basis)
        };
        let cells: Vec<_> =
            self.cells.iter().filter(|it| it.iter().all(is_open)).cloned().collect();
        (!cells.is_empty()).then_some(Self { cells })
    }

    /// Gives each student `marks`, which several rules share in proportion to their worth.
    pub fn answer(&self, marks: Points, comment: Option<&str>) -> Vec<Entry> {
        let shares = marks.shared(self.cells[0].iter().map(|(_, basis)| basis.worth));
        let decided = |((place, basis), &marks): (&(Place, Basis), &Points)| {
            let (comment, basis) = (comment.map(str::to_owned), basis.clone());
            Entry::Decided(place.clone(), Some(Decision { marks, comment, basis }))
        };
        self.cells.iter().flat_map(|cells| cells.iter().zip(&shares)).map(decided).collect()
    }
}
