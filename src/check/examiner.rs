//! One program under examination, the user's own answers to its questions, and all its runs.

use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use super::exchanges::{Exchanges, Screen};
use super::mark::Mark;
use super::question::Question;
use super::subject::{Run, Stop, Subject};

/// What `--answer 'PROMPT TEXT=REPLY'` gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAnswer {
    prompt: String,
    reply: String,
}

pub struct Examiner<'a> {
    pub subject: &'a dyn Subject,
    answers: &'a [SetAnswer],
    runs: Mutex<Vec<Exchanges>>,
}

/// A run in progress. Dropping it ends the program.
pub struct Interview<'a> {
    examiner: &'a Examiner<'a>,
    run: Box<dyn Run + 'a>,
    pub exchanges: Exchanges,
    pub question: Question,
    /// How often each of the user's answers has been given.
    uses: Vec<usize>,
}

impl FromStr for SetAnswer {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (prompt, reply) = typed.rsplit_once('=').ok_or("write it as 'PROMPT TEXT=REPLY'")?;
        if prompt.trim().is_empty() {
            return Err("give some of the question's text before the =");
        }
        if reply.contains(char::is_control) || reply.len() > 200 {
            return Err("a reply is one line of at most 200 bytes");
        }
        Ok(Self { prompt: folded(prompt), reply: reply.to_owned() })
    }
}

fn folded(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a dyn Subject, answers: &'a [SetAnswer]) -> Self {
        Self { subject, answers, runs: Mutex::default() }
    }

    /// Starts the program, and hears its first question.
    pub fn interview(&self) -> Interview<'_> {
        let mut interview = Interview {
            examiner: self,
            run: self.subject.start(),
            exchanges: Exchanges::default(),
            question: Question::default(),
            uses: vec![0; self.answers.len()],
        };
        interview.hear();
        interview
    }

    /// Whether any run that is over printed `word`.
    pub fn has_heard(&self, word: &str) -> bool {
        let runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.iter().any(|run| run.text_since(0).contains(word))
    }

    pub fn into_runs(self) -> Vec<Exchanges> {
        self.runs.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Interview<'_> {
    pub fn stop(&self) -> Option<&Stop> {
        self.exchanges.stop.as_ref()
    }

    pub fn screen(&self) -> &str {
        self.exchanges.screens.last().map_or("", |screen| &screen.text)
    }

    /// Types a line, and hears what follows. A program that has stopped is left alone.
    pub fn say(&mut self, line: &str) {
        if let (None, Some(screen)) = (&self.exchanges.stop, self.exchanges.screens.last_mut()) {
            screen.reply = Some(line.to_owned());
            self.run.say(line);
            self.hear();
        }
    }

    /// The user's reply to this question. Several for one question are given in turn.
    pub fn set_answer(&mut self) -> Option<String> {
        let (prompt, answers) = (folded(&self.question.prompt), self.examiner.answers);
        let fitting = (0..answers.len()).filter(|&at| prompt.contains(&answers[at].prompt));
        let at = fitting.min_by_key(|&at| self.uses[at])?;
        self.uses[at] += 1;
        Some(answers[at].reply.clone())
    }

    /// Says why the run went no further, and how the user can help it on.
    pub fn impasse(&self, names: &[String]) -> Mark {
        let why = match self.stop() {
            Some(Stop::Broke(cause) | Stop::Lost(cause)) => {
                format!("The check could not go on: {cause}.")
            }
            Some(Stop::Ended) if self.exchanges.now() == 0 => {
                "The program ended without asking anything.".to_owned()
            }
            Some(Stop::Ended) => {
                let asked = Question::read(&self.exchanges.screens[self.exchanges.now() - 1].text);
                format!("The program ended early. {}", advice(&asked, names))
            }
            None => {
                format!("The check got stuck at this question. {}", advice(&self.question, names))
            }
        };
        Mark::unknown(why, self.exchanges.ending())
    }

    fn hear(&mut self) {
        let (bytes, stop) = self.run.hear();
        let screen = Screen::new(bytes);
        // A program that waits without a word is still asking what it asked before.
        if !screen.text.trim().is_empty() {
            self.question = Question::read(&screen.text);
        }
        self.exchanges.screens.push(screen);
        self.exchanges.stop = stop;
    }
}

impl Drop for Interview<'_> {
    fn drop(&mut self) {
        let mut runs = self.examiner.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.push(std::mem::take(&mut self.exchanges));
    }
}

fn advice(question: &Question, names: &[String]) -> String {
    match question.catchword(names).as_str() {
        "" => "It gives no prompt to tell its questions by.".to_owned(),
        prompt => format!("If it wants something else, add `--answer '{prompt}=REPLY'`."),
    }
}
