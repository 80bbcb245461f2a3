//! Puts phrases through the routes that were found, and looks for the bytes that are due.

use std::collections::BTreeSet;

use super::evidence::{shows, shows_codes};
use super::routes::{Passage, Scheme};
use super::ways::{Ways, has_codes_before};
use crate::check::examiner::Examiner;
use crate::check::mark::{Grade, Mark};
use crate::check::subject::for_each;
use crate::check::themes::Theme;
use crate::text::{quote, shorten};

/// Every letter, in phrases short enough for a beginner's buffer.
const LETTERS: [&str; 8] =
    ["lazydog", "quickfox", "jumpvest", "brownhat", "LAZYDOG", "QUICKFOX", "JUMPVEST", "BROWNHAT"];
/// Every digit and mark but `~`, whose next code cannot be printed.
const SYMBOLS: [&str; 5] = ["#7,(3%0*", "+9/<1$&4", ":@5)[2.=", "^`{8-6;?", "]_|>\"'!\\}"];
const MIXED: [&str; 3] = ["QUICKfox", "WaltZ_07", "#JUMP{9}"];
const WORDS: [&str; 4] = ["KWIM", "BOXED", "up", "FJORD"];
const SPACED: &str = "#% (+ :<";

pub struct Marker<'a> {
    pub examiner: &'a Examiner<'a>,
    pub ways: &'a Ways,
}

impl Marker<'_> {
    pub fn letters(&self) -> Mark {
        self.phrases(Scheme::Caesar, &LETTERS, "Every letter moved one forward, Z to A and z to a.")
    }

    pub fn spaceless(&self, scheme: Scheme) -> Mark {
        match scheme {
            Scheme::Caesar => self.phrases(
                scheme,
                &SYMBOLS,
                "Digits, marks and the space moved one code forward.",
            ),
            Scheme::Not => {
                self.phrases(scheme, &MIXED, "All eight bits of each byte were flipped.")
            }
        }
    }

    /// A space can be tried only on a program that reads past it.
    pub fn with_space(&self, scheme: Scheme, so_far: Mark, words: &Mark) -> Mark {
        match (so_far.grade, words.grade, scheme) {
            (Grade::Pass, Grade::Pass, _) => self.phrases(scheme, &[SPACED], &so_far.why),
            (Grade::Pass, _, Scheme::Caesar) => Mark::unknown(
                "The space could not be tried, as a phrase is not read whole.",
                Vec::new(),
            ),
            _ => so_far,
        }
    }

    pub fn words(&self) -> Mark {
        let phrase = WORDS.join(" ");
        let routes: Vec<_> = Scheme::BOTH
            .iter()
            .filter_map(|&scheme| Some((scheme, *self.ways.to(scheme).first()?)))
            .collect();
        let marks = for_each(&routes, |&(scheme, model)| {
            let passage = Passage::along(self.examiner, &model.route, &phrase);
            let output = passage.output();
            let has = |word: &str| shows(&output, &scheme.of(word));
            let echoes = |passage: &Passage| shows(&passage.output(), passage.phrase.as_bytes());
            let fail = |got: &str| {
                Mark::fail(
                    format!(
                        "The phrase \"{phrase}\" was typed and {got}; the rule reads it whole."
                    ),
                    passage.dialogue(),
                )
            };
            if echoes(&passage) && (has(WORDS[3]) || !has(WORDS[0]))
                || !echoes(model) && has(WORDS[0]) && has(WORDS[3])
            {
                Mark::pass("")
            } else if let (Some(cause), None) = (passage.breakdown(), model.breakdown()) {
                fail(cause)
            } else if has(WORDS[0]) && !has(WORDS[3]) {
                fail("only its start was encrypted")
            } else if echoes(model) || shows(&model.output(), &scheme.of(WORDS[0])) {
                fail("it did not come back as typed")
            } else {
                Mark::unknown("It is not clear how much of a phrase was read.", passage.dialogue())
            }
        });
        let is_shown = marks.iter().any(|mark| mark.grade == Grade::Pass);
        let marks = marks.into_iter().filter(|mark| !is_shown || mark.grade != Grade::Unknown);
        Mark::of_all(marks, "A phrase of four words was read whole.")
    }

    pub fn debug(&self) -> Mark {
        let marks: Vec<_> =
            Scheme::BOTH.iter().filter_map(|&scheme| self.debug_of(scheme)).collect();
        Mark::of_all(marks, "Debug mode showed each character's code before and after.")
    }

    /// Nothing where the cipher itself is wrong, as then so are the codes after.
    fn debug_of(&self, scheme: Scheme) -> Option<Mark> {
        let passages = self.ways.to(scheme);
        let is_right = |passage: &&&Passage| shows(&passage.output(), &scheme.of(&passage.phrase));
        let has_both = |passage: &&&Passage| {
            has_codes_before(passage) && shows_codes(&passage.output(), &scheme.of(&passage.phrase))
        };
        let labelled =
            |is_on| passages.iter().filter(move |passage| passage.meaning().debug == Some(is_on));
        let is_inverted = labelled(false).any(|it| has_both(&it))
            && labelled(true).next().is_some()
            && !labelled(true).any(|it| has_both(&it));
        if passages.iter().any(|it| has_both(&it)) && !is_inverted {
            return Some(Mark::pass(""));
        }
        let plain = passages.iter().find(is_right)?;
        // Keys with odd labels count once they have all been tried.
        let tried: BTreeSet<_> =
            passages.iter().filter_map(|passage| passage.debug_key()).collect();
        let passage = labelled(true).next().or(passages.iter().find(|it| has_codes_before(it)));
        let longest =
            || passages.iter().max_by_key(|it| it.output().len()).filter(|_| tried.len() > 1);
        let Some(passage) = passage.or_else(longest) else {
            let is_asked =
                self.ways.all().iter().any(|it| Theme::Debug.is_in(&it.exchanges.text_since(0)));
            let has_more_questions = plain.route.len() > 2;
            return Some(if is_asked || has_more_questions {
                Mark::unknown("No answer was found that turns debug mode on.", plain.dialogue())
            } else {
                Mark::fail(
                    "No debug mode was offered; the rule asks whether to use one.",
                    plain.dialogue(),
                )
            });
        };
        let (side, due) = if has_codes_before(passage) {
            ("after", scheme.of(&passage.phrase))
        } else {
            ("before", passage.phrase.clone().into_bytes())
        };
        let due: Vec<_> = due.iter().map(u8::to_string).collect();
        let got = passage
            .breakdown()
            .map_or(format!("the codes {side} were not all shown"), str::to_owned);
        let why = format!(
            "In debug mode, for {} of \"{}\", {got}; the rule gives {} {side}.",
            scheme.name(),
            passage.phrase,
            due.join(" ")
        );
        Some(Mark::fail(why, passage.dialogue()))
    }

    fn phrases(&self, scheme: Scheme, phrases: &[&str], why_it_holds: &str) -> Mark {
        let passages = self.ways.to(scheme);
        let Some(model) = passages.first() else {
            let why = format!("No answer was found that chooses the {} cipher.", scheme.name());
            let unproductive =
                self.ways.all().iter().rfind(|it| it.was_refused()).or(self.ways.all().first());
            return Mark::unknown(
                why,
                unproductive.map(|it| it.exchanges.excerpt(0..usize::MAX)).unwrap_or_default(),
            );
        };
        let in_debug_mode = passages.iter().find(|passage| has_codes_before(passage));
        let judge = |phrase: &&str| {
            let (passage, due) =
                (Passage::along(self.examiner, &model.route, phrase), scheme.of(phrase));
            if shows(&passage.output(), &due) {
                return Mark::pass("");
            }
            // NOT gives bytes that a terminal cannot show, so the codes may be all there is to read.
            let got = result_line(&passage, model);
            let is_illegible = scheme == Scheme::Not
                && got.as_ref().is_none_or(|line| {
                    line.is_empty()
                        || line.contains("\\x")
                        || !line.is_ascii()
                        || line.contains("??")
                        || line.contains("..")
                });
            if is_illegible
                && let Some(debug) = in_debug_mode
                && shows_codes(&Passage::along(self.examiner, &debug.route, phrase).output(), &due)
                && !shows(&model.output(), &scheme.of(WORDS[0]))
            {
                return Mark::pass("");
            }
            let asked = format!("{} of {}", scheme.name(), quote(phrase.as_bytes()));
            match (passage.breakdown(), got) {
                (Some(cause), _) => Mark::fail(
                    format!("For {asked}, {cause}; the rule gives {}.", quote(&due)),
                    passage.dialogue(),
                ),
                (None, Some(got)) => Mark::fail(
                    format!(
                        "{asked} gave \"{}\"; the rule gives {}.",
                        shorten(&got, 60),
                        quote(&due)
                    ),
                    passage.dialogue(),
                ),
                (None, None) if has_codes_before(model) || in_debug_mode.is_some() => {
                    Mark::fail(format!("{asked} did not give {}.", quote(&due)), passage.dialogue())
                }
                (None, None) => {
                    Mark::unknown(format!("No result was seen for {asked}."), passage.dialogue())
                }
            }
        };
        Mark::of_all(for_each(phrases, judge), why_it_holds)
    }
}

/// What differs between two runs that differ only in the phrase, and is not the phrase itself.
fn result_line(passage: &Passage, model: &Passage) -> Option<String> {
    let lines = |passage: &Passage| -> Vec<String> {
        let lines = passage
            .exchanges
            .whole()
            .into_iter()
            .filter(|line| !line.contains('«') || !line.ends_with('»'));
        lines.collect()
    };
    let (own, others) = (lines(passage), lines(model));
    let mut differing: Vec<_> = own.iter().filter(|line| !others.contains(line)).collect();
    if let Some(echo) = differing
        .iter()
        .position(|line| line.contains(&passage.phrase))
        .filter(|_| differing.len() > 1)
    {
        differing.remove(echo);
    }
    let line = differing.last()?;
    let shared = |other: &String| {
        line.chars()
            .zip(other.chars())
            .take_while(|(own, other)| own == other)
            .map(|(c, _)| c.len_utf8())
            .sum::<usize>()
    };
    let label = others.iter().map(shared).max().unwrap_or(0);
    let label = line[..label].rfind([' ', ':', '=']).map_or(0, |at| at + 1);
    Some(line[label..].trim().to_owned())
}
