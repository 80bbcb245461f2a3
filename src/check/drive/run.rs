//! One run in progress. It answers the prompts around a game, and leaves the moves to a scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use super::answer::{Answer, next_answer};
use super::driver::{Shared, Way};
use super::names::{Lettering, id};
use super::recording::{Breakdown, Fork, Recording, Screen};
use super::subject::{Stop, Terminal};
use crate::check::compare::People;
use crate::check::prompt::{Kind, Progress, Reply};
use crate::check::wording::{WordList, is_number};

/// The next thing that is a scenario's to decide, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Move,
    /// The question after a game.
    Again,
    Ended,
    /// It crashed, hung or flooded.
    Broke,
    Stuck,
}

pub struct Run<'a> {
    terminal: Option<Box<dyn Terminal>>,
    answers: [&'a [Answer]; 2],
    pub way: &'a mut Way,
    shared: &'a mut Shared,
    purpose: String,
    recording: Recording,
    pub lettering: Lettering,
    /// The first screen after the last game.
    pub start_of_game: usize,
    bytes_heard: usize,
    /// What there is to try at each prompt. It stays as it was when the prompt first came.
    options: BTreeMap<String, Vec<Reply>>,
    move_prompts: BTreeSet<String>,
    has_moved_in_this_game: bool,
    names_asked: usize,
    answers_given: Vec<&'a Answer>,
}

impl Deref for Run<'_> {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl<'a> Run<'a> {
    pub(super) fn new(
        terminal: Option<Box<dyn Terminal>>,
        answers: [&'a [Answer]; 2],
        way: &'a mut Way,
        shared: &'a mut Shared,
        purpose: String,
    ) -> Self {
        let people = People { aliases: way.aliases.clone(), ..People::new(shared.brief.humans) };
        let mut run = Self {
            recording: Recording { people, route: way.route.clone(), ..Recording::default() },
            terminal,
            answers,
            way,
            shared,
            purpose,
            lettering: Lettering::Proper,
            start_of_game: 0,
            bytes_heard: 0,
            options: BTreeMap::new(),
            move_prompts: BTreeSet::new(),
            has_moved_in_this_game: false,
            names_asked: 0,
            answers_given: Vec::new(),
        };
        run.hear();
        run
    }

    /// Ends the program.
    pub fn finish(self) -> Recording {
        self.recording.clone()
    }

    /// Whether the prompt that is showing has been answered before.
    pub fn is_familiar(&self) -> bool {
        self.options.contains_key(&self.last().identity)
    }

    /// Whether a move has been made at the prompt that is showing.
    pub fn is_at_move_prompt(&self) -> bool {
        self.move_prompts.contains(self.last().identity.trim_end_matches('…'))
            || self.move_prompts.contains(&self.last().identity)
    }

    /// Types a move, and goes on to the next thing that is the scenario's to decide. If the move
    /// `may_end` the game, an unknown prompt after it is taken to ask about another game.
    pub fn play(&mut self, line: &str, may_end: bool) -> Arrival {
        self.move_prompts.insert(self.last().identity.clone());
        self.has_moved_in_this_game = true;
        self.send(Reply::Move, line);
        self.answer_prompts(may_end)
    }

    /// Answers the question after a game.
    pub fn end_game(&mut self, line: &str) {
        self.has_moved_in_this_game = false;
        self.say(line);
        self.start_of_game = self.now();
    }

    /// Types a line, and hears what follows. A program that has stopped is left alone.
    pub fn say(&mut self, line: &str) {
        self.send(Reply::Text(line.to_owned()), line);
    }

    /// Answers prompts until one is the scenario's.
    pub fn advance(&mut self) -> Arrival {
        self.answer_prompts(false)
    }

    fn answer_prompts(&mut self, may_end: bool) -> Arrival {
        const MOST_PROMPTS: usize = 40;
        let mut times_asked: BTreeMap<String, usize> = BTreeMap::new();
        for _ in 0..MOST_PROMPTS {
            match self.stop {
                Some(Stop::Ended) => return Arrival::Ended,
                Some(Stop::Lost(_)) => return Arrival::Stuck,
                Some(Stop::Broke(_) | Stop::Hung(_)) => return Arrival::Broke,
                None => {}
            }
            let prompt = self.last().prompt.clone();
            if let Some(answer) = next_answer(self.answers, &prompt.text, &self.answers_given) {
                self.answers_given.push(answer);
                self.give(Reply::Text(answer.reply.clone()));
                continue;
            }
            if let Some(arrival) = self.arrival_in_game(may_end) {
                return arrival;
            }
            // Each person may be asked a thing, and the computer too. More is a refusal.
            let most_times = match self.last().kind {
                Kind::Pause => 12,
                Kind::Name | Kind::Id | Kind::Silent => 3,
                _ => 2,
            };
            let times = times_asked.entry(prompt.text.clone()).or_default();
            let is_refused = *times == most_times;
            *times = if is_refused { 1 } else { *times + 1 };
            match self.next_reply(is_refused) {
                Some(Reply::Move) => return Arrival::Move,
                Some(reply) => self.give(reply),
                None => break,
            }
        }
        Arrival::Stuck
    }

    /// Once a move has been made, some prompts need no choice.
    fn arrival_in_game(&mut self, may_end: bool) -> Option<Arrival> {
        let Screen { prompt, kind, identity, .. } = self.recording.last();
        if !self.has_moved_in_this_game {
            return None;
        } else if self.shared.brief.has_one_move {
            let is_number_due = *kind == Kind::Number && self.number_given.is_none();
            let is_over = self.is_familiar() || *kind == Kind::Again;
            return (is_over && !is_number_due).then_some(Arrival::Again);
        } else if self.is_at_move_prompt() {
            return Some(Arrival::Move);
        }
        let lists_takes = prompt.items.iter().all(|it| is_number(&it.key) && it.label.is_empty());
        let is_over = match kind {
            Kind::Again => may_end || prompt.is_yes_or_no() || prompt.asks(WordList::PlayAgain),
            Kind::Other => may_end && !self.is_familiar(),
            Kind::Menu => may_end && !self.is_familiar() && !lists_takes,
            _ => false,
        };
        if is_over && may_end {
            self.way.end_prompts.insert(identity.clone());
        }
        if is_over || self.way.end_prompts.contains(identity) {
            Some(Arrival::Again)
        } else {
            // `Wrong. Try again?` asks for the move.
            (*kind == Kind::Again && !self.is_familiar()).then_some(Arrival::Move)
        }
    }

    /// The route's reply at this prompt, or after a refusal the next one.
    fn next_reply(&mut self, is_refused: bool) -> Option<Reply> {
        let Screen { prompt, kind, identity, .. } = self.last().clone();
        let so_far = Progress {
            has_moved: self.has_moved_in_this_game,
            has_given_number: self.number_given.is_some(),
        };
        let list = || self.shared.brief.replies(&prompt, kind, &so_far);
        let options = self.options.entry(identity.clone()).or_insert_with(list).clone();
        let is_guess = matches!(kind, Kind::Menu | Kind::Again | Kind::Other | Kind::Silent);
        if self.forks.iter().all(|fork| fork.name != identity) {
            self.recording.forks.push(Fork {
                name: identity.clone(),
                options: options.len(),
                is_guess,
            });
        }
        let usual = self.route.get(&identity).map_or(0, |&choice| choice.min(options.len() - 1));
        let choice = usual + usize::from(is_refused);
        if is_refused {
            self.recording.route.insert(identity, choice);
        }
        options.get(choice).cloned()
    }

    fn give(&mut self, reply: Reply) {
        let kind = self.last().kind;
        let line = match &reply {
            Reply::Name => self.introduce(None),
            Reply::Text(name) if kind == Kind::Name => self.introduce(Some(name)),
            Reply::Id { prefix, digits } => self.identify(prefix, *digits),
            Reply::Text(id) if kind == Kind::Id => self.identify(id, 0),
            Reply::NameAndId(between) => self.introduce(None) + between + &self.identify("", 9),
            Reply::Number => self.number_in_range().to_string(),
            Reply::Text(text) => text.clone(),
            Reply::EndOfInput => "Ctrl-D".to_owned(),
            Reply::Move => unreachable!("a move is the scenario's to make"),
        };
        if reply == Reply::Number || kind == Kind::Number {
            self.recording.number_given = line.parse().ok();
        }
        self.send(reply, &line);
    }

    fn number_in_range(&self) -> i64 {
        match self.last().prompt.range() {
            Some((low, high)) if high - low >= 5 && !(low..=high).contains(&self.way.number) => {
                high.min(low + 20) - self.way.number % 4
            }
            _ => self.way.number,
        }
    }

    /// A program that asks again before each game gets the same people again.
    fn introduce(&mut self, own: Option<&String>) -> String {
        let people =
            if self.move_prompts.is_empty() { usize::MAX } else { self.shared.brief.humans };
        let person = self.names_asked % people;
        self.names_asked += 1;
        let name = own.cloned().unwrap_or_else(|| self.lettering.name(person));
        if person == self.people.names.len() {
            self.recording.people.names.push(name.clone());
        }
        name
    }

    fn identify(&mut self, prefix: &str, digits: usize) -> String {
        let id = format!("{prefix}{}", id(self.people.ids.len(), digits));
        self.recording.people.ids.push(id.clone());
        id
    }

    fn send(&mut self, reply: Reply, line: &str) {
        let Some(terminal) = self.terminal.as_mut().filter(|_| self.recording.stop.is_none())
        else {
            return;
        };
        match reply {
            Reply::EndOfInput => terminal.end_input(),
            _ => terminal.say(line),
        }
        let Screen { prompt, kind, identity, .. } = self.last();
        let is_offered = match &reply {
            Reply::Move => *kind == Kind::Move,
            Reply::Text(key) if key.is_empty() => *kind == Kind::Pause,
            Reply::Text(key) => prompt.is_menu && prompt.items.len() > 1 && prompt.offers(key),
            _ => false,
        };
        let (exchange, asked) = ((identity.clone(), reply.clone()), self.now());
        self.recording.screens[asked].reply = Some((reply, line.to_owned()));
        self.hear();
        if let Some(Stop::Broke(cause) | Stop::Hung(cause)) = &self.stop {
            let is_blamed = is_offered || self.way.taken.contains(&exchange);
            self.recording.breakdown = is_blamed.then(|| Breakdown(cause.clone()));
        } else {
            self.way.taken.insert(exchange);
        }
    }

    fn hear(&mut self) {
        let lost = |cause: &str| Some(Stop::Lost(cause.to_owned()));
        let (bytes, mut stop) = match &mut self.terminal {
            Some(terminal) => terminal.hear(),
            None => (Vec::new(), lost("it has hung too often")),
        };
        self.bytes_heard += bytes.len();
        if stop.is_none() && self.bytes_heard > 2 << 20 {
            stop = lost("it printed more than 2 MiB in one run");
        }
        self.shared.hangs += usize::from(matches!(stop, Some(Stop::Hung(_))));
        let mut screen = Screen::new(&bytes);
        self.shared.read_prompt(&mut screen, &self.recording.people);
        screen.identity = match (screen.kind, self.screens.last()) {
            // A prompt with no words is known by the one before it.
            (Kind::Silent, Some(before)) => format!("{}…", before.identity),
            _ => screen.prompt.identity(&self.people),
        };
        self.recording.screens.push(screen);
        self.recording.stop = stop;
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if let Some(dialogues) = &mut self.shared.dialogues {
            dialogues.push((std::mem::take(&mut self.purpose), self.recording.whole()));
        }
    }
}
