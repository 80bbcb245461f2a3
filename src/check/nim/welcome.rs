//! The rules `greeting` and `name-case`.

use crate::check::cast::{Cast, Lettering, SURNAME};
use crate::check::exchanges::{Exchanges, Screen};
use crate::check::guide::Visit;
use crate::check::mark::Mark;
use crate::check::question::Question;
use crate::check::themes::Theme;
use crate::nim::Name;
use crate::text::shorten;

/// What a run printed, for the people whom it was told of.
pub struct Reception {
    lettering: Lettering,
    cast: Cast,
    exchanges: Exchanges,
}

impl Reception {
    pub fn of(visit: &Visit, lettering: Lettering) -> Self {
        Self { lettering, cast: visit.cast.clone(), exchanges: visit.interview.exchanges.clone() }
    }

    /// Each line with the name in it, in any case, and the number of its screen.
    fn lines_with(&self, name: &str) -> Vec<(usize, &str)> {
        let screens = self.exchanges.screens.iter().enumerate();
        let lines =
            screens.flat_map(|(at, screen)| screen.text.lines().map(move |line| (at, line)));
        lines.filter(|(_, line)| find(line, name).is_some()).collect()
    }

    fn greeting_of(&self, name: &str) -> Option<(usize, &str)> {
        let lines = self.lines_with(name);
        let exact = lines.iter().find(|(_, line)| has_sentence(line, name));
        exact.or(lines.iter().find(|(_, line)| Theme::Greeting.is_in(line))).copied()
    }

    /// A name may also have gone to a question about something else.
    fn people(&self) -> Vec<&String> {
        let names = self.cast.names.iter();
        let greeted: Vec<_> =
            names.clone().filter(|name| self.greeting_of(name).is_some()).collect();
        if greeted.len() >= 2 { greeted } else { names.collect() }
    }

    fn was_taken_as_name(&self, name: &str) -> bool {
        let asked_for_it = |screen: &Screen| {
            screen.reply.as_deref() == Some(name) && Question::read(&screen.text).asks(Theme::Name)
        };
        self.exchanges.screens.iter().any(asked_for_it) || self.lines_with(name).len() > 1
    }

    fn excerpt(&self, screen: usize) -> Vec<String> {
        self.exchanges.excerpt(screen.saturating_sub(1)..screen + 1)
    }
}

/// `has_played` tells that the introductions are surely over.
pub fn greeting(reception: &Reception, has_played: bool) -> Option<Mark> {
    let names = &reception.cast.names;
    let is_greeted = |name: &&String| {
        reception.greeting_of(name).is_some_and(|(_, line)| has_sentence(line, name))
    };
    let (greeted, others): (Vec<_>, Vec<_>) = names.iter().partition(is_greeted);
    if greeted.len() >= 2 {
        return Some(Mark::pass("Both people got the exact sentence."));
    }
    if !has_played {
        return None;
    }
    let miss = others.iter().find_map(|name| Some((name, reception.greeting_of(name)?)));
    let expected = |name: &str| format!("\"{}\"", sentence(&proper(name)));
    Some(match (miss, others.first()) {
        (Some((name, (screen, line))), _) => Mark::fail(
            format!(
                "{name} was greeted with \"{}\"; the rule gives {}.",
                shorten(line.trim(), 80),
                expected(name)
            ),
            reception.excerpt(screen),
        ),
        (None, Some(name)) if names.len() == 2 && reception.was_taken_as_name(name) => {
            let screens = &reception.exchanges.screens;
            let typed = screens.iter().position(|screen| {
                screen.reply.as_ref().is_some_and(|reply| reply.contains(*name))
            });
            let typed = typed.unwrap_or(0);
            Mark::fail(
                format!("{name} was not greeted; the rule gives {}.", expected(name)),
                reception.exchanges.excerpt(typed..typed + 3),
            )
        }
        _ => Mark::unknown(
            "It was not clear which questions ask for the two names.",
            reception.excerpt(1),
        ),
    })
}

pub fn name_case(receptions: &[Reception]) -> Mark {
    let mut trials = Vec::new();
    for reception in receptions {
        let shown = reception.people().into_iter().filter_map(|name| judge_case(reception, name));
        let shown: Vec<_> = shown.collect();
        if shown.len() < 2 && reception.lettering != Lettering::Proper {
            trials
                .push(Mark::unknown("The program did not show both names.", reception.excerpt(2)));
        }
        trials.extend(shown);
    }
    Mark::of_all(trials, "Names came back in proper case, however typed.")
}

/// The greeting counts, where there is one: a prompt before it may well repeat the name as typed.
fn judge_case(reception: &Reception, typed: &str) -> Option<Mark> {
    let (lines, proper) = (reception.lines_with(typed), proper(typed));
    let is_proper = |(_, line): &&(usize, &str)| line.contains(&proper);
    let (screen, line) =
        reception.greeting_of(typed).or(lines.iter().find(is_proper).or(lines.first()).copied())?;
    if line.contains(&proper) {
        return Some(Mark::pass(""));
    }
    let shown = &line[find(line, typed)?..][..typed.len()];
    let why = format!("The name typed as {typed} came back as {shown}; the rule gives {proper}.");
    Some(Mark::fail(why, reception.excerpt(screen)))
}

fn proper(typed: &str) -> String {
    Name::new(typed.as_bytes()).map_or(typed.to_owned(), |name| name.to_string())
}

fn sentence(name: &str) -> String {
    format!("Welcome {name} to the game of picking Stones")
}

/// The name may be in any case, as that is another rule's business.
fn has_sentence(line: &str, name: &str) -> bool {
    has_sentence_for(line, name) || has_sentence_for(line, &format!("{name} {SURNAME}"))
}

fn has_sentence_for(line: &str, full_name: &str) -> bool {
    let (lowered, name) = (line.to_ascii_lowercase(), full_name.to_ascii_lowercase());
    lowered.match_indices(&name).any(|(at, _)| {
        let sentence = sentence(&line[at..at + name.len()]);
        line.split_once(&sentence).is_some_and(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
    })
}

fn find(line: &str, name: &str) -> Option<usize> {
    line.to_ascii_lowercase().find(&name.to_ascii_lowercase())
}
