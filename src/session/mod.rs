//! A session is a pure function of a seed and the lines typed.
//!
//! Nothing here or below touches a clock, a file, the environment or the
//! terminal, so every front end gets the same [`Step`]s and every session replays.

mod any_match;
mod branch;
mod chance;
mod cipher;
mod cracked;
mod event;
mod help;
mod line_handling;
mod matches;
mod nim;
mod question;
mod reply;
mod rps;
mod scoreboard;
mod step;

use std::ops::ControlFlow;

use branch::Branch;
pub(crate) use cipher::{TargetShell, key_warning, text_warning};
pub(crate) use event::{Event, EventKind, GameKind};
use line_handling::LineHandling;
use matches::Matches;
use nim::NimMatch;
pub(crate) use nim::describe_strategy_error;
pub(crate) use reply::Progress;
use reply::Reply;
pub(crate) use step::Record;
pub use step::Step;

use crate::command::{self, Command, Expecting, ParsedLine, Refusal, Vocabulary, Word};
use crate::dice::Stream;
use crate::nim::{Strategies, Strategy};
use crate::text::{Line, trim};

/// A shell session: feed it lines, and it answers each with a [`Step`].
///
/// ```
/// let mut session = parlor::Session::new(42);
/// let step = session.step("rps r p").unwrap();
/// assert!(step.output().any(|line| line.starts_with("Paper covers rock")));
///
/// let json = serde_json::to_value(&step).unwrap();
/// assert_eq!(json["events"][0]["winner"], 2);
/// ```
#[derive(Debug)]
pub struct Session {
    seed: Stream,
    matches: Matches,
    /// The questions of `encrypt`. While they are open, those of a match wait.
    guided: Option<cipher::Guided>,
    strategies: Strategies,
    /// Where the commands that `crack` suggests will be typed.
    pub(crate) target_shell: TargetShell,
}

impl Session {
    /// The same seed and lines give the same piles, moves and throws in every release.
    pub fn new(seed: u64) -> Self {
        let seed = Stream::new(seed);
        Self {
            seed,
            matches: Matches::new(seed),
            guided: None,
            strategies: Strategies::default(),
            target_shell: TargetShell::Parlor,
        }
    }

    /// The prompt for the next line.
    pub fn prompt(&self) -> String {
        match (&self.guided, self.matches.open()) {
            (Some(guided), _) => guided.prompt(),
            (None, Some(open)) => open.prompt(),
            (None, None) => "parlor> ".to_owned(),
        }
    }

    /// Acts on one line. A blank line is no step, and a refused one changes nothing.
    pub fn step(&mut self, line: &str) -> Option<Step> {
        self.step_watched(line, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Like [`Self::step`], but long work reports to `progress`. If that stops the work, there is
    /// no step.
    pub(crate) fn step_watched(&mut self, line: &str, progress: Progress) -> Option<Step> {
        let input = trim(line);
        if input.is_empty() {
            return None;
        }
        let (prompt, expecting) = (self.prompt(), self.expecting());

        let parsed = command::parse(input, expecting, &self.strategies);
        let handling = LineHandling::of(&parsed, expecting);

        let outcome = parsed.and_then(|parsed| self.act(parsed, input, progress));
        if outcome.as_ref().is_ok_and(|reply| reply.called_off) {
            return None;
        }

        Some(self.narrate(prompt, input, handling, outcome))
    }

    /// Skips `line` if it only reports, as `hint` and `score` do, and says whether it was
    /// skipped. A hint explains its assumptions once a match, so a skipped one still counts.
    pub(crate) fn pass_over(&mut self, line: &str) -> bool {
        let (line, expecting) = (trim(line), self.expecting());
        if !command::only_reports(line, expecting) {
            return false;
        }
        if let Ok(nim) = self.matches.require_nim()
            && let Ok(ParsedLine::Command(Command::Hint)) =
                command::parse(line, expecting, &self.strategies)
        {
            nim.mark_hinted();
        }
        true
    }

    /// Whether `line` would be accepted. The session stays as it is.
    pub(crate) fn would_accept(&self, line: &str) -> bool {
        let Ok(parsed) = command::parse(trim(line), self.expecting(), &self.strategies) else {
            return false;
        };
        let mut copy = Self {
            seed: self.seed,
            matches: self.matches.clone(),
            guided: self.guided.clone(),
            strategies: self.strategies.clone(),
            target_shell: TargetShell::Parlor,
        };
        // Long work starts only after a line is accepted, so it can be stopped at once.
        copy.act(parsed, trim(line), &mut |_, _| ControlFlow::Break(())).is_ok()
    }

    /// `line` as a command file can hold it: with escapes in place of raw control codes.
    pub(crate) fn with_escapes(&self, line: &str) -> String {
        command::with_escapes(line, self.expecting(), &self.strategies)
    }

    pub(crate) fn last_defined_strategy(&self) -> Option<&Strategy> {
        self.strategies.last_defined()
    }

    /// Whether it has a game, a score or a strategy. Once it has, it always will.
    pub(crate) fn has_play(&self) -> bool {
        self.matches.has_begun() || self.last_defined_strategy().is_some()
    }

    pub(crate) fn is_in_guided_encrypt(&self) -> bool {
        self.guided.is_some()
    }

    pub(crate) fn expecting(&self) -> Expecting {
        match (&self.guided, self.matches.open()) {
            (Some(guided), _) => guided.expecting(),
            (None, Some(open)) => open.expecting(),
            (None, None) => Expecting::Command,
        }
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        let (answers, heaps) = match (&self.guided, self.matches.open()) {
            (Some(guided), _) => (guided.answers(), None),
            (None, Some(open)) => (open.answers(), self.matches.nim().map(NimMatch::heap_takes)),
            (None, None) => (Vec::new(), None),
        };
        Vocabulary {
            expecting: self.expecting(),
            answers,
            heaps: heaps.unwrap_or_default(),
            strategies: self.strategies.all().map(|strategy| strategy.name().to_owned()).collect(),
        }
    }

    /// Where things stand, with the open question, for someone who has been away.
    pub(crate) fn recap(&self) -> Vec<Line> {
        let mut reply = Reply::default();
        self.matches.status(&mut reply);
        self.ask(&mut reply);
        reply.lines
    }

    /// Puts the open question, if there is one.
    fn ask(&self, reply: &mut Reply) {
        match (&self.guided, self.matches.open()) {
            (Some(guided), _) => guided.ask(reply),
            (None, Some(open)) => open.ask(reply),
            (None, None) => {}
        }
    }

    fn act(
        &mut self,
        parsed: ParsedLine,
        line: &str,
        progress: Progress,
    ) -> Result<Reply, Refusal> {
        // Most replies fit in this many lines, and growing the list is slow.
        let mut reply = Reply { lines: Vec::with_capacity(8), ..Reply::default() };
        match parsed {
            ParsedLine::Comment => {}
            ParsedLine::Answer(answer) => self.answer(&answer, line, &mut reply)?,
            ParsedLine::LeavePhrase => self.run(Command::End, &mut reply, progress)?,
            ParsedLine::Command(command) => self.run(command, &mut reply, progress)?,
        }
        Ok(reply)
    }

    /// Builds the step: the reply or the refusal, and then the open question.
    fn narrate(
        &self,
        prompt: String,
        input: &str,
        handling: LineHandling,
        outcome: Result<Reply, Refusal>,
    ) -> Step {
        let (mut reply, error) = match outcome {
            Ok(reply) => (reply, Vec::new()),
            Err(refusal) => {
                (Reply::default(), handling.refuse(self.matches.add_limits(refusal), input))
            }
        };
        if handling.asks_again {
            self.ask(&mut reply);
        }
        let (input, output, events) = (input.to_owned(), reply.lines, reply.events);
        let record = Record { prompt, input, hidden: handling.is_hidden, error, output, events };
        Step { record, ends_session: handling.ends_session }
    }

    fn answer(&mut self, answer: &Word, line: &str, reply: &mut Reply) -> Result<(), Refusal> {
        match &self.guided {
            Some(guided) => self.guided = guided.answer(answer, line, &self.strategies, reply)?,
            None => self.matches.answer(answer, reply)?,
        }
        Ok(())
    }

    fn run(
        &mut self,
        command: Command,
        reply: &mut Reply,
        progress: Progress,
    ) -> Result<(), Refusal> {
        let matches = &mut self.matches;
        match command {
            Command::NewNim(setup) => matches.new_nim(setup, reply)?,
            Command::Take(choice, place) => matches.require_nim()?.take(&choice, place, reply)?,
            Command::Hint => matches.hint(reply)?,
            Command::Undo => matches.require_nim()?.undo(reply)?,
            Command::ListStrategies => nim::list_strategies(&self.strategies, reply),
            Command::DefineStrategy(own) => nim::define_strategy(own, &mut self.strategies, reply),
            Command::NimArena { rules, seats, by_pile } => {
                nim::arena(rules, &seats, by_pile, reply)?
            }

            Command::NewRps(setup) => matches.new_rps(setup, reply),
            Command::Rps(first, second) => matches.rps_round(first, second, reply)?,
            Command::RpsArena { bots, rounds } => {
                rps::arena(bots, rounds, Branch::RpsArena.of(self.seed), reply, progress)
            }

            Command::GuidedEncrypt => self.guided = Some(cipher::Guided::Phrase),
            Command::Cipher(job, text) => cipher::run(&job, &cipher::required(text)?, reply)?,
            Command::Crack(job, text) => {
                cipher::crack(&job, &cipher::required(text)?, &self.target_shell, reply, progress)?
            }

            Command::Review { all } => matches.review(all, reply)?,
            Command::Status => matches.status(reply),
            Command::Score => matches.scores(reply),
            Command::End if self.guided.take().is_some() => reply.say("Nothing was encrypted."),
            Command::End => matches.end(reply)?,
            Command::Help(topic) => help::help(topic.as_ref(), &self.strategies, reply)?,
            Command::Quit => matches.say_goodbye(reply),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_definition_is_not_the_last_defined_strategy() {
        let mut session = Session::new(0);
        assert_eq!(session.last_defined_strategy(), None);
        for line in ["strategy z 1", "strategy a 1", "strategy broken (", "strategy"] {
            session.step(line);
        }
        assert_eq!(session.last_defined_strategy().map(Strategy::name), Some("a"));
    }
}
