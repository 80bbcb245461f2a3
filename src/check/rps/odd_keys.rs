//! The rules `case` and `foul`: a round goes as it did with the plain letters that its keys
//! stand for. So a wrong winner is held against `outcomes` alone.

use super::pairs::{is_gesture_key, plain, told};
use super::results::{ResultReader, Said};
use super::rounds::Bout;
use crate::check::guide::Arrival;
use crate::check::mark::Mark;
use crate::check::themes::Theme;
use crate::rps::Outcome;

/// A round with odd keys, beside the round that it should go like.
struct Likeness<'a> {
    reader: &'a ResultReader<'a>,
    bout: &'a Bout,
    model: &'a Bout,
}

pub fn judge(reader: &ResultReader, bouts: &[Bout], why_it_holds: &str) -> Mark {
    let marks = bouts.iter().filter_map(|bout| {
        let model = reader.bout_of(plain(bout.pair))?;
        Likeness { reader, bout, model }.mark()
    });
    Mark::of_all(marks, why_it_holds)
}

impl Likeness<'_> {
    /// Nothing, where the round is no evidence either way.
    fn mark(&self) -> Option<Mark> {
        let arrival = &self.bout.arrival;
        let ends_alike = *arrival == self.model.arrival;
        let mark = if !ends_alike && let Arrival::Broke(cause) = arrival {
            self.failure(&format!("was played and {cause}"))
        } else if self.is_wrongly_called_foul() {
            self.failure("was called a foul")
        } else if self.has_same_result() {
            Mark::pass("")
        } else if let Some((got, _)) = self.readings().first() {
            self.failure(&format!("gave {}", told(*got)))
        } else if self.bout.pair.contains(&"") {
            // Many programs rightly wait on for a key.
            return None;
        } else if !ends_alike && *arrival == Arrival::Move {
            self.failure("was asked for again")
        } else if !ends_alike {
            self.failure("ended the round early")
        } else if self.lacks_result() {
            self.failure("gave no result")
        } else {
            self.bout.unread()
        };
        Some(mark)
    }

    /// The outcomes of the round and its model, by words and then by score, where both have one.
    fn readings(&self) -> Vec<(Outcome, Outcome)> {
        let Self { reader, bout, model } = self;
        let by_words = reader.said(bout).outcome().zip(reader.said(model).outcome());
        let by_score = reader.counted(bout).zip(reader.counted(model));
        [by_words, by_score].into_iter().flatten().collect()
    }

    fn has_same_result(&self) -> bool {
        let news = self.reader.news(self.bout);
        let has_same_words = !news.is_empty() && news == self.reader.news(self.model);
        has_same_words || self.readings().iter().any(|(got, due)| got == due)
    }

    fn is_wrongly_called_foul(&self) -> bool {
        let is_fair = self.bout.pair.into_iter().all(is_gesture_key);
        is_fair && cries_of_foul(self.bout) > cries_of_foul(self.model)
    }

    fn lacks_result(&self) -> bool {
        self.reader.said(self.model).is_plain()
            && self.reader.said(self.bout) == Said::Nothing
            && self.reader.counted(self.bout).is_none()
    }

    fn failure(&self, got: &str) -> Mark {
        let [first, second] = self.model.pair;
        self.bout.failure(&format!("{got}; it should go as {first} against {second} does."))
    }
}

fn cries_of_foul(bout: &Bout) -> usize {
    let lines = bout.between.lines().chain(bout.result.lines());
    lines.filter(|line| Theme::Foul.is_in(line)).count()
}
