//! A session is a pure function of a seed and the lines typed.
//!
//! Nothing here or below touches a clock, a file, the environment or the
//! terminal, so every front end gets the same [`Step`]s and every session replays.

mod cipher;
mod dialogue;
mod event;
mod help;
mod matches;
mod nim;
mod reply;
mod rps;
mod step;

use std::ops::ControlFlow;

pub(crate) use cipher::{PHRASE_PROMPT, loss_warning};
use dialogue::Dialogue;
use matches::Matches;
use reply::Reply;
pub use step::Step;

use crate::command::{self, Command, Context, Expecting, Reading, Refusal, Vocabulary, Word};
use crate::dice::Stream;
use crate::nim::Strategies;
use crate::text::{Line, trim};

/// Told how much of how much is done. It may call the work off.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(usize, usize) -> ControlFlow<()>;

/// The branches of the seed. Stored transcripts depend on these numbers.
#[derive(Clone, Copy)]
enum Branch {
    NimMatches = 1,
    RpsMatches = 2,
    SharkRounds = 3,
    RpsArena = 4,
}

impl Branch {
    fn of(self, seed: Stream) -> Stream {
        seed.branch(self as usize)
    }
}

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
    /// While `encrypt` asks its questions, those of a match wait.
    guided: Option<cipher::Guided>,
    strategies: Strategies,
}

impl Session {
    /// The same seed and lines give the same piles, moves and throws in every release.
    pub fn new(seed: u64) -> Self {
        let seed = Stream::new(seed);
        Self { seed, matches: Matches::new(seed), guided: None, strategies: Strategies::default() }
    }

    /// The prompt for the next line.
    pub fn prompt(&self) -> String {
        self.dialogue().map_or_else(|| "parlor> ".to_owned(), |dialogue| dialogue.prompt())
    }

    /// Acts on one line. A blank line is no step, and a refused one changes nothing.
    pub fn step(&mut self, line: &str) -> Option<Step> {
        self.step_watched(line, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Like [`Self::step`]. Work that `progress` calls off is no step either.
    pub(crate) fn step_watched(&mut self, line: &str, progress: Progress) -> Option<Step> {
        let input = trim(line);
        if input.is_empty() {
            return None;
        }
        let expecting = self.expecting();
        let mut step = Step::new(self.prompt(), input);
        let reading = command::read(input, expecting, self.context());
        step.hidden = match &reading {
            // `rps r` is refused at that prompt, but it gives the gesture away all the same.
            Ok(Reading::Answer(_) | Reading::Command(Command::Rps(_, None))) => {
                expecting == Expecting::Secret
            }
            Ok(_) => false,
            Err(refusal) => refusal.is_secret,
        };
        step.ends_session = matches!(reading, Ok(Reading::Command(Command::Quit)));
        let asks = !step.ends_session && !matches!(reading, Ok(Reading::Comment));
        let could_be_quoted = expecting.is_question() && !matches!(reading, Ok(Reading::Answer(_)));

        let mut reply = Reply::default();
        if let Err(refusal) =
            reading.and_then(|reading| self.act(reading, input, &mut reply, progress))
        {
            reply = Reply::default();
            step.error = match step.hidden {
                true => refusal.message(),
                false if could_be_quoted => {
                    refusal.and("If this is your answer, put it in quotes.").lines(input)
                }
                false => refusal.lines(input),
            };
        } else if reply.called_off {
            return None;
        }
        if asks && let Some(dialogue) = self.dialogue() {
            dialogue.ask(&mut reply);
        }
        (step.output, step.events) = (reply.lines, reply.events);
        Some(step)
    }

    pub(crate) fn expecting(&self) -> Expecting {
        self.dialogue().map_or(Expecting::Command, |dialogue| dialogue.expecting())
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            expecting: self.expecting(),
            answers: self.dialogue().map(|dialogue| dialogue.answers()).unwrap_or_default(),
            strategies: self.strategies.all().map(|strategy| strategy.name().to_owned()).collect(),
        }
    }

    /// Where things stand, with the open question, for someone who has been away.
    pub(crate) fn situation(&self) -> Vec<Line> {
        let mut reply = Reply::default();
        self.matches.status(&mut reply);
        if let Some(dialogue) = self.dialogue() {
            dialogue.ask(&mut reply);
        }
        reply.lines
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let (max_take, pile) = self.matches.nim_limits();
        Context { strategies: &self.strategies, max_take, pile }
    }

    fn dialogue(&self) -> Option<&dyn Dialogue> {
        match &self.guided {
            Some(guided) => Some(guided),
            None => Some(self.matches.open()?),
        }
    }

    fn act(
        &mut self,
        reading: Reading,
        line: &str,
        reply: &mut Reply,
        progress: Progress,
    ) -> Result<(), Refusal> {
        match reading {
            Reading::Comment => Ok(()),
            Reading::Answer(answer) => self.answer(&answer, line, reply),
            Reading::LeavePhrase => self.run(Command::End, reply, progress),
            Reading::Command(command) => self.run(command, reply, progress),
        }
    }

    fn answer(&mut self, answer: &Word, line: &str, reply: &mut Reply) -> Result<(), Refusal> {
        match &self.guided {
            Some(guided) => self.guided = guided.answer(answer, line, self.context(), reply)?,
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
            Command::Take(choice, place) => matches.nim()?.take(&choice, place, reply)?,
            Command::Hint => matches.nim()?.hint(reply)?,
            Command::Undo => matches.nim()?.undo(reply)?,
            Command::ListStrategies => nim::list_strategies(&self.strategies, reply),
            Command::DefineStrategy(own) => nim::define_strategy(own, &mut self.strategies, reply),
            Command::NimArena(rules, seats) => nim::arena(rules, &seats, reply)?,

            Command::NewRps(bot) => matches.new_rps(bot, reply),
            Command::Rps(first, second) => matches.rps_round(first, second, reply)?,
            Command::RpsArena { bots, rounds } => {
                rps::arena(bots, rounds, Branch::RpsArena.of(self.seed), reply, progress)
            }

            Command::GuidedEncrypt => self.guided = Some(cipher::Guided::Phrase),
            Command::Cipher(job, text) => cipher::run(&job, &cipher::required(text)?, reply)?,
            Command::Crack { text, only, hex } => {
                cipher::crack(&cipher::required(text)?, only, hex, reply)?
            }

            Command::Review => matches.review(reply)?,
            Command::Status => matches.status(reply),
            Command::Score => matches.scores(reply),
            Command::End if self.guided.take().is_some() => reply.say("Nothing was encrypted."),
            Command::End => matches.end(reply)?,
            Command::Help(topics) => help::help(&topics, reply),
            Command::Quit => matches.say_goodbye(reply),
        }
        Ok(())
    }
}
