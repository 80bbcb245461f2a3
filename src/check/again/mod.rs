//! "Play again?", for all games: the scenario that tries its keys, and the rule `again`.

mod keys;

use keys::{Keys, Response, answer};
pub use keys::{leave, offers_way_out, play_on};

use super::drive::{Arrival, Breakdown, Driver, Recording, Run};
use super::prompt::Kind;
use super::verdict::{Case, Proof, Verdict};

/// Plays to the end of the game with this number, which counts from 0. It stays at a move if the
/// next game begins by itself, and is `Stuck` if it cannot be sure that a game has ended.
pub type Finish<'a> = &'a dyn Fn(&mut Run, usize) -> Arrival;

pub struct Replays {
    /// A first game, and what it came to.
    first: (Recording, Arrival),
    /// The keys for leaving and for playing on, in that order, and what each key did.
    tried: [(Keys, Vec<Trial>); 2],
    /// The keys that worked, tried after later games of one run.
    later: Vec<Trial>,
}

struct Trial {
    key: String,
    to_play_on: bool,
    /// How many games came before.
    games: usize,
    /// `None` if the program ended without asking.
    response: Option<Response>,
    breakdown: Option<Breakdown>,
    dialogue: Vec<String>,
}

impl Replays {
    /// With `is_strict`, the keys are the coursework's, whatever the program offers.
    pub fn record(driver: &mut Driver, finish: Finish, is_strict: bool) -> Self {
        let mut run = driver.run("again: finding the question");
        let first = (finish(&mut run, 0), run.finish());
        let (prompt, arrival) = (&first.1.last().prompt, first.0);
        let tried = [false, true].map(|to_play_on| {
            let keys =
                if is_strict { Keys::strict(to_play_on) } else { Keys::at(prompt, to_play_on) };
            let is_asked = arrival == Arrival::Again
                || (arrival == Arrival::Move && !to_play_on && offers_way_out(prompt));
            let mut trials: Vec<Trial> = Vec::new();
            for key in keys.all.iter().filter(|_| is_asked) {
                let mut run = driver.run(format!("again: {}", shown(key)));
                trials.extend(Trial::of(&mut run, finish, key, to_play_on, 0));
                if trials.last().is_some_and(Trial::has_worked) {
                    run.way.replay_keys[usize::from(to_play_on)] = Some(key.clone());
                    break;
                }
            }
            (keys, trials)
        });
        // Some loops go round only once, and some are never left once they have gone round.
        let mut later = Vec::new();
        if let [Some(off), Some(on)] = driver.way.replay_keys.clone() {
            let keys = match is_strict {
                true => vec!["y", "Y", "yes", "YES", "no"],
                false => vec![&*on, &*on, &*off],
            };
            let mut run = driver.run("again: several games in a row");
            for (games, key) in keys.iter().enumerate() {
                later.extend(Trial::of(&mut run, finish, key, games + 1 < keys.len(), games));
                if later.len() <= games || !later[games].has_worked() {
                    break;
                }
            }
        }
        Self { first: (first.1, arrival), tried, later }
    }

    pub fn judge(&self) -> Verdict {
        let (run, arrival) = &self.first;
        let end = Case::new("The end of a game", "a question whether to play again", run.ending());
        let mut cases: Vec<_> = [true, false].into_iter().filter_map(|it| self.case(it)).collect();
        cases.extend(self.later.iter().skip(1).map(Trial::later_case));
        if cases.is_empty() {
            cases.push(match (arrival, &run.breakdown) {
                (Arrival::Ended, _) if !has_guessed_at_the_end(run) => end
                    .fail(Proof::Absence("the program ended without waiting for an answer".into())),
                (Arrival::Move, _) => end.unknown("play went on, and no way to stop was found"),
                _ => end.unknown(run.stop.as_ref().map_or("it was not reached", |it| it.cause())),
            });
        }
        Verdict::of(cases, "It played on and stopped when it was told to.")
    }

    /// Which key means what is a matter of wording, so a key that does the opposite is only a
    /// doubt. It is proof if all keys do the same.
    fn case(&self, to_play_on: bool) -> Option<Case> {
        let [(keys, trials), (_, opposite)] =
            [to_play_on, !to_play_on].map(|it| &self.tried[usize::from(it)]);
        let (first, last) = (trials.first()?, trials.last()?);
        let is_as_offered = keys.offered.is_empty() || keys.offered.contains(&last.key);
        let mut others =
            trials.iter().chain(opposite).filter(|it| it.response == Some(first.due()));
        Some(match (first.response, &first.breakdown) {
            _ if last.has_worked() && is_as_offered => last.case().pass(last.got()),
            (Some(Response::Unclear), _) => first.case().unknown(first.got()),
            _ if !keys.is_spelled_out && (others.next().is_some() || !keys.are_known) => {
                first.case().unknown(first.got())
            }
            (_, Some(breakdown)) => first.case().fail(Proof::Breakdown(breakdown.clone())),
            (Some(Response::Broke), None) => first.case().unknown(first.got()),
            _ if keys.is_spelled_out => first.case().fail(Proof::Comparison(first.got())),
            _ => first
                .case()
                .fail(Proof::Comparison(format!("{}, and no key did better", first.got()))),
        })
    }
}

/// Whether a prompt after the last move got a reply that may have declined another game.
fn has_guessed_at_the_end(run: &Recording) -> bool {
    let mut last = run.screens.iter().rev().skip(1).take_while(|screen| !screen.is_move());
    last.any(|screen| !matches!(screen.kind, Kind::Pause | Kind::Silent))
}

impl Trial {
    /// Nothing if the game did not come to its end.
    fn of(
        run: &mut Run,
        finish: Finish,
        key: &str,
        to_play_on: bool,
        games: usize,
    ) -> Option<Self> {
        let (arrival, asked) = (finish(run, games), run.now());
        let (response, dialogue) = match arrival {
            Arrival::Ended if games > 0 && !has_guessed_at_the_end(run) => (None, run.ending()),
            Arrival::Again | Arrival::Move if arrival == Arrival::Again || !to_play_on => {
                (Some(answer(run, key, to_play_on)), run.excerpt_since(asked))
            }
            _ => return None,
        };
        let (key, breakdown) = (key.to_owned(), run.breakdown.clone());
        Some(Self { key, to_play_on, games, response, breakdown, dialogue })
    }

    fn due(&self) -> Response {
        if self.to_play_on { Response::PlayedOn } else { Response::Left }
    }

    fn has_worked(&self) -> bool {
        self.response == Some(self.due())
    }

    fn got(&self) -> String {
        self.response.map_or("the program had ended without asking".into(), |it| it.to_string())
    }

    fn case(&self) -> Case {
        let when =
            if self.games == 0 { "a game".into() } else { format!("game {}", self.games + 1) };
        let expected = if self.to_play_on { "another game" } else { "the program to end" };
        Case::new(format!("{} after {when}", shown(&self.key)), expected, self.dialogue.clone())
    }

    /// A key like this one has worked after a first game.
    fn later_case(&self) -> Case {
        match (self.response, &self.breakdown) {
            _ if self.has_worked() => self.case().pass(self.got()),
            // The coursework's `no` may be refused, where `n` is taken.
            (Some(Response::AskedAgain), _) if self.key == "no" => self.case().pass(self.got()),
            (_, Some(breakdown)) => self.case().fail(Proof::Breakdown(breakdown.clone())),
            (Some(Response::Unclear | Response::Broke), _) => self.case().unknown(self.got()),
            _ => self.case().fail(Proof::Comparison(self.got())),
        }
    }
}

fn shown(key: &str) -> String {
    if key.is_empty() { "Enter".to_owned() } else { format!("\"{key}\"") }
}
