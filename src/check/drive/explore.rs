//! Finds routes by trying them. This is the one explorer, for all three games.
//!
//! The first route takes the likeliest reply everywhere. Each run then suggests those that
//! differ from it at one fork, and the least surprising of all suggestions is tried next.

use std::collections::BTreeSet;

use super::driver::{Driver, Way};
use super::recording::{Recording, Route};
use super::subject::Stop;
use crate::check::prompt::Kind;
use crate::check::rule::Impasse;
use crate::check::verdict::{Case, Proof, Verdict};

#[derive(Default)]
pub struct Explorer {
    /// By how surprising each is, and then in the order of suggestion.
    waiting: BTreeSet<(usize, usize, Route)>,
    suggested: BTreeSet<Route>,
    /// Of the route that is being tried.
    surprise: usize,
    tries_left: usize,
    /// The failed run that reached the most prompts, how many, and what there is to say of it.
    furthest: Option<(Recording, usize, Verdict)>,
    crash: Option<Case>,
}

impl Explorer {
    pub const PURPOSE: &str = "finding a way through the prompts";
    /// Every try that hangs costs a whole timeout.
    pub const MOST_HANGS: usize = 2;

    pub fn new(tries: usize) -> Self {
        let mut explorer = Self { tries_left: tries, ..Self::default() };
        explorer.suggest(Route::new(), 0);
        explorer
    }

    /// Sets the driver on the next route, with nothing learnt, if there is one.
    pub fn set_out(&mut self, driver: &mut Driver) -> bool {
        let may_try = self.tries_left > 0 && driver.hangs() < Self::MOST_HANGS;
        let Some((surprise, _, route)) = self.waiting.pop_first().filter(|_| may_try) else {
            return false;
        };
        (self.surprise, self.tries_left) = (surprise, self.tries_left - 1);
        driver.way = Way { route, number: driver.way.number, ..Way::default() };
        true
    }

    /// The run worked, but more is wanted, such as the other cipher.
    pub fn look_further(&mut self, run: &Recording) {
        self.branch_from(run, false);
    }

    /// The run did not work. `problem` is what to say if it understood all of its prompts.
    pub fn give_up_on(&mut self, run: &Recording, problem: &str) {
        self.branch_from(run, true);
        if let Some(breakdown) = run.breakdown.clone().filter(|_| run.is_understood())
            && let Some(screen) = run.screens.iter().rposition(|screen| screen.is_move())
            && let Some((_, typed)) = &run.screens[screen].reply
        {
            let tried = format!("The legal reply \"{typed}\"");
            let case = Case::new(tried, "the program to go on", run.excerpt_since(screen));
            self.crash.get_or_insert(case.fail(Proof::Breakdown(breakdown)));
        }
        let reached = run.forks.iter().filter(|fork| !fork.is_guess).count();
        if self.furthest.as_ref().is_none_or(|(_, furthest, _)| reached > *furthest) {
            self.furthest = Some((run.clone(), reached, doubt(run, problem)));
        }
    }

    /// `route` is to be tried `step` more surprising than the one that is being tried.
    pub fn suggest(&mut self, route: Route, step: usize) {
        if self.suggested.insert(route.clone()) {
            self.waiting.insert((self.surprise + step, self.suggested.len(), route));
        }
    }

    /// Why no route was found. `basic_rule` is the one that a crash at a legal move fails. The
    /// driver is left on the route that went furthest.
    pub fn impasse(self, driver: &mut Driver, basic_rule: &'static str) -> Box<Impasse> {
        let Some((run, _, doubt)) = self.furthest else {
            return Impasse::new(Verdict::unknown("No way through it was found.", Vec::new()));
        };
        driver.keep_as_sample(&run);
        driver.way.route = run.route;
        let crash = self.crash.map(|case| Verdict::of([case], ""));
        let doubt = crash.clone().map_or(doubt, |it| Verdict::unknown(it.why, it.dialogue));
        Box::new(Impasse { doubt, settled: Vec::from_iter(crash.map(|it| (basic_rule, it))) })
    }

    fn branch_from(&mut self, run: &Recording, has_failed: bool) {
        let choice = |name: &String| run.route.get(name).copied().unwrap_or(0);
        let open = |at: &usize| choice(&run.forks[*at].name) + 1 < run.forks[*at].options;
        let last_guess = (0..run.forks.len()).filter(open).rfind(|&at| run.forks[at].is_guess);
        for at in (0..run.forks.len()).filter(open).rev() {
            let fork = &run.forks[at];
            // What was chosen beyond a fork means nothing once the fork is taken differently.
            let kept = run.forks[..at].iter().map(|fork| (fork.name.clone(), choice(&fork.name)));
            let mut route: Route = kept.filter(|&(_, choice)| choice > 0).collect();
            route.insert(fork.name.clone(), choice(&fork.name) + 1);
            let step = match fork.is_guess {
                true if has_failed && Some(at) == last_guess => 1,
                true => 2 + choice(&fork.name),
                false if has_failed && at + 1 == run.forks.len() => 2,
                false => 7,
            };
            self.suggest(route, step);
        }
    }
}

/// An `--answer` is advised only for a prompt that was not understood and that nothing got past.
/// What a program does with a blind guess at such a prompt is not held against it.
fn doubt(run: &Recording, problem: &str) -> Verdict {
    let last = run.screens.iter().rfind(|screen| screen.reply.is_some());
    let unclear = last.filter(|screen| {
        matches!(screen.kind, Kind::Other | Kind::Menu)
            && (run.stop.is_some() || screen.prompt.text == run.last().prompt.text)
    });
    // An answer is given wherever its text is, so that must be at no other prompt.
    let is_unique = |text: &String| {
        let with_it = run.screens.iter().filter(|screen| screen.prompt.text.contains(text));
        !text.is_empty() && with_it.map(|it| &it.identity).collect::<BTreeSet<_>>().len() == 1
    };
    let unknown = |why: &str| Verdict::unknown(why, run.opening(run.now()));
    match (unclear.map(|it| it.prompt.fixed_part(&run.people)).filter(is_unique), &run.stop) {
        (Some(text), _) => unknown("No reply was found that gets past this prompt.")
            .advising(format!("Give one with `--answer '{text}=REPLY'`.")),
        (None, Some(Stop::Ended)) if run.now() == 0 => unknown("It ended without asking anything."),
        (None, Some(Stop::Ended) | None) => unknown(problem),
        (None, Some(stop)) => unknown(&format!("The check could not go on: {}.", stop.cause())),
    }
}
