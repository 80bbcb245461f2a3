//! A sitting of the marker's: the open questions in their order, and what each line does.

use std::collections::{BTreeMap, VecDeque};

use anyhow::Result;

use super::order::{Marks, Name};
use super::view;
use crate::command::{Refusal, excerpt};
use crate::marking::{Entry, Folder, Part, Place, Question, Record, Student};
use crate::text::{Line, Tone, some_of, wrap};

/// Its actions return what to say. A line that they refuse gives a [`Refusal`] as the error.
pub struct Desk {
    pub folder: Folder,
    /// `None` when it has to be made again from the record.
    queue: Option<VecDeque<Question>>,
    /// The question on the screen, to which an answer goes whatever has happened since.
    asked: Option<Question>,
    /// Whether the marker has done something since, so that it may be time for the next.
    is_due: bool,
    /// The turn at which each was last skipped.
    skipped: BTreeMap<Place, usize>,
    /// What each change said, and the entries that it made.
    changes: Vec<(String, Vec<Change>)>,
}

struct Change {
    made: Entry,
    replaced: Entry,
}

impl Desk {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            queue: None,
            asked: None,
            is_due: true,
            skipped: BTreeMap::new(),
            changes: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        self.folder.record()
    }

    fn queue(&mut self) -> &mut VecDeque<Question> {
        if self.folder.take_news() {
            self.queue = None;
        }
        self.queue.get_or_insert_with(|| {
            let mut questions = self.folder.record().questions();
            questions.sort_by_key(|question| self.skipped.get(question.place()));
            questions.into()
        })
    }

    /// The next question, unless it is on the screen already.
    pub fn ask(&mut self) -> Vec<Line> {
        if !std::mem::take(&mut self.is_due) {
            return Vec::new();
        }
        let next = self.queue().front().cloned();
        if next == self.asked {
            return Vec::new();
        }
        self.asked = next;
        self.ask_again()
    }

    pub fn ask_again(&mut self) -> Vec<Line> {
        let left = self.queue().len();
        match &self.asked {
            Some(question) => view::question(self.record(), question, left),
            None => {
                vec![Line::with_commands("Nothing is undecided. `set` overrules; `quit` leaves.")]
            }
        }
    }

    pub fn prompt(&self) -> String {
        self.asked.as_ref().map_or("mark> ".to_owned(), |it| view::prompt(self.record(), it))
    }

    pub fn list(&mut self) -> Vec<Line> {
        self.queue();
        let lines = view::listed(self.record(), self.queue.iter().flatten());
        if lines.is_empty() { self.ask_again() } else { lines }
    }

    fn asked(&self) -> Result<&Question, Refusal> {
        self.asked.as_ref().ok_or_else(|| Refusal::new("No question is open."))
    }

    pub fn answer(&mut self, marks: &Marks, comment: Option<&str>) -> Result<Vec<Line>> {
        let asked = self.asked()?.clone();
        let marks = marks.out_of(asked.worth())?;
        let said = self.change(|record| {
            let open = asked.still_open(record).ok_or_else(|| {
                Refusal::new(
                    "That was decided or checked again elsewhere, so your answer is not saved.",
                )
            })?;
            let (who, what) = (view::students(record, &open), view::subject(record, &open));
            Ok((
                format!("{who}: {marks} of {} for {what}.", open.worth()),
                open.answer(marks, comment),
            ))
        })?;
        // Making the queue again for each of a pipe's answers would be slow in a large class.
        self.queue = self.queue.take().filter(|queue| queue.front() == Some(&asked));
        self.queue.as_mut().map(VecDeque::pop_front);
        Ok(said)
    }

    pub fn set(
        &mut self,
        (student, rule): (&Name, &Name),
        marks: Option<&Marks>,
        comment: Option<&str>,
    ) -> Result<Vec<Line>> {
        self.queue = None;
        self.change(|record| {
            let (student, (part, rule)) =
                (find_student(record, student)?, find_rule(record, rule)?);
            let standing = record.standing(student, part);
            let question = Question::about(&standing, &standing.scores[rule]);
            let (who, what) = (&standing.student.name, view::subject(record, &question));
            let Some(marks) = marks else {
                let taken_back = Entry::Decided(question.place().clone(), None);
                return Ok((format!("{who}: no decision for {what}."), vec![taken_back]));
            };
            let (marks, worth) = (marks.out_of(question.worth())?, question.worth());
            Ok((format!("{who}: {marks} of {worth} for {what}."), question.answer(marks, comment)))
        })
    }

    /// Nothing is deleted, so checking it again brings back its decisions too.
    pub fn drop(&mut self, name: &Name) -> Result<Vec<Line>> {
        self.queue = None;
        self.change(|record| {
            let part = record.marked_parts().find(|(_, it)| it.name == name.text.to_lowercase());
            let (name, entry) = match part {
                Some((at, part)) => {
                    (&part.name, Entry::Part(at, Part { is_dropped: true, ..part.clone() }))
                }
                None => {
                    let number = find_student(record, name)?;
                    let student = &record.rows()[number].student;
                    (
                        &student.name,
                        Entry::Student(number, Student { is_dropped: true, ..student.clone() }),
                    )
                }
            };
            Ok((format!("{name} is off the sheet."), vec![entry]))
        })
    }

    pub fn skip(&mut self) -> Result<Vec<Line>> {
        let asked = self.asked()?.place().clone();
        let turn = self.skipped.values().max().map_or(0, |last| last + 1);
        self.skipped.insert(asked, turn);
        (self.queue, self.asked, self.is_due) = (None, None, true);
        Ok(Vec::new())
    }

    /// What another marker has changed since then stays as they have it.
    pub fn undo(&mut self) -> Result<Vec<Line>> {
        let (said, changes) =
            self.changes.pop().ok_or(Refusal::new("There is nothing to undo."))?;
        (self.queue, self.is_due) = (None, true);
        self.folder.update(|record| {
            let ours = changes
                .into_iter()
                .filter(|it| record.present(&it.made).as_ref() == Some(&it.made));
            let entries: Vec<_> = ours.map(|change| change.replaced).collect();
            if entries.is_empty() {
                return Err(
                    Refusal::new("That has been changed elsewhere since, and stays.").into()
                );
            }
            Ok(entries)
        })?;
        Ok(wrap(format!("Undid this: {said}")).map(Line::from).collect())
    }

    fn change(
        &mut self,
        decide: impl FnOnce(&Record) -> Result<(String, Vec<Entry>), Refusal>,
    ) -> Result<Vec<Line>> {
        self.is_due = true;
        let (mut said, mut changes) = (String::new(), Vec::new());
        self.folder.update(|record| {
            let entries;
            (said, entries) = decide(record)?;
            let change =
                |made: &Entry| Some(Change { made: made.clone(), replaced: record.present(made)? });
            changes = entries.iter().filter_map(change).collect();
            Ok(entries)
        })?;
        self.changes.push((said.clone(), changes));
        Ok(wrap(said).map(|line| Line::toned(Tone::Good, line)).collect())
    }

    /// The student who was named or is being asked about, with the part of the question if any.
    pub fn whose(&self, name: Option<&Name>) -> Result<(usize, Option<usize>), Refusal> {
        let student = match name {
            Some(name) => find_student(self.record(), name)?,
            None => self.asked().map_err(|it| it.and("Name a student."))?.place().student,
        };
        let asked = self.asked.as_ref().filter(|it| it.students().any(|it| it == student));
        Ok((student, asked.map(|question| question.place().part)))
    }
}

fn find_student(record: &Record, Name { text, span }: &Name) -> Result<usize, Refusal> {
    if let Some(student) = record.student_called(text) {
        return Ok(student);
    }
    match &record.students_like(text).collect::<Vec<_>>()[..] {
        [(only, _)] => Ok(*only),
        [] => {
            let unknown = format!("There is no student `{}`.", excerpt(text));
            let names: Vec<_> = record.students().map(|(_, it)| it.name.as_str()).collect();
            Err(Refusal::at(span.clone(), unknown).suggesting(crate::text::nearest(text, &names)))
        }
        several => {
            let names: Vec<_> = several.iter().map(|(_, student)| student.name.clone()).collect();
            Err(Refusal::at(span.clone(), format!("That fits {}.", some_of(&names))))
        }
    }
}

/// The numbers of the part and of the rule within it. `nim.again` tells it from `rps.again`.
fn find_rule(record: &Record, Name { text, span }: &Name) -> Result<(usize, usize), Refusal> {
    let (typed, mut found) = (text.to_lowercase(), Vec::new());
    for (number, part) in record.marked_parts() {
        let bare = typed.strip_prefix(&format!("{}.", part.name)).unwrap_or(&typed);
        found.extend(part.rules.iter().position(|it| it.name == bare).map(|at| (number, at)));
    }
    match found[..] {
        [only] => Ok(only),
        [] => {
            let labels = record.rule_labels();
            let labels: Vec<_> = labels.iter().map(String::as_str).collect();
            Err(Refusal::unknown(span.clone(), &typed, "rule", &labels))
        }
        [(first, _), ..] => {
            let example = record.label(&record.parts()[first], &typed);
            Err(Refusal::at(span.clone(), format!("Say of which assignment, as in `{example}`.")))
        }
    }
}
