//! The rules `letters`, `symbols` and `not`: puts phrases through the routes that were found, and
//! looks for the bytes that are due.

use super::passage::Passage;
use super::scheme::Scheme;
use super::ways::{PARTS, Ways};
use crate::check::examiner::Examiner;
use crate::check::mark::{Grade, Mark};
use crate::check::subject::for_each;
use crate::text::{quote, shorten};

/// Every letter, in phrases short enough for a beginner's buffer.
const LETTERS: [&str; 8] =
    ["lazydog", "quickfox", "jumpvest", "brownhat", "LAZYDOG", "QUICKFOX", "JUMPVEST", "BROWNHAT"];
/// Every digit and mark but `~`, whose next code cannot be printed.
const SYMBOLS: [&str; 5] = ["#7,(3%0*", "+9/<1$&4", ":@5)[2.=", "^`{8-6;?", "]_|>\"'!\\}"];
const MIXED: [&str; 3] = ["QUICKfox", "WaltZ_07", "#JUMP{9}"];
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

    fn phrases(&self, scheme: Scheme, phrases: &[&str], why_it_holds: &str) -> Mark {
        let passages = self.ways.to(scheme);
        let Some(model) = passages.first() else {
            return self.no_way_to(scheme);
        };
        let in_debug_mode = passages.iter().copied().find(|passage| passage.has_codes_before());
        let marks = for_each(phrases, |phrase| self.phrase(scheme, phrase, model, in_debug_mode));
        Mark::of_all(marks, why_it_holds)
    }

    fn no_way_to(&self, scheme: Scheme) -> Mark {
        let all = self.ways.all();
        let stuck = all.iter().rfind(|passage| passage.was_refused()).unwrap_or(&all[0]);
        let why = format!("No answer was found that chooses the {} cipher.", scheme.name());
        Mark::unknown(why, stuck.exchanges.excerpt(0..stuck.exchanges.screens.len()))
    }

    /// Puts `phrase` through the route of `model`.
    fn phrase(
        &self,
        scheme: Scheme,
        phrase: &str,
        model: &Passage,
        in_debug_mode: Option<&Passage>,
    ) -> Mark {
        let passage = Passage::along(self.examiner, &model.route, phrase);
        if passage.shows_encrypted(scheme, phrase) {
            return Mark::pass("");
        }
        // NOT gives bytes that a terminal cannot show, so the codes may be all there is to read.
        let got = result_line(&passage, model);
        if scheme == Scheme::Not
            && got.as_deref().is_none_or(is_illegible)
            && !model.shows_encrypted(scheme, PARTS[0])
            && let Some(debug) = in_debug_mode
            && Passage::along(self.examiner, &debug.route, phrase).has_codes_after(scheme)
        {
            return Mark::pass("");
        }
        let asked = format!("{} of {}", scheme.name(), quote(phrase.as_bytes()));
        let due = quote(&scheme.of(phrase));
        let why = if let Some(cause) = passage.breakdown() {
            format!("For {asked}, {cause}; the rule gives {due}.")
        } else if let Some(got) = got {
            format!("{asked} gave \"{}\"; the rule gives {due}.", shorten(&got, 60))
        } else if in_debug_mode.is_some() {
            format!("{asked} did not give {due}.")
        } else {
            return Mark::unknown(format!("No result was seen for {asked}."), passage.dialogue());
        };
        Mark::fail(why, passage.dialogue())
    }
}

fn is_illegible(line: &str) -> bool {
    let stand_ins = ["\\x", "??", ".."];
    line.is_empty() || !line.is_ascii() || stand_ins.iter().any(|sign| line.contains(sign))
}

/// What differs between two runs that differ only in the phrase, and is not the phrase itself.
fn result_line(passage: &Passage, model: &Passage) -> Option<String> {
    let (mut lines, usual) = (printed_lines(passage), printed_lines(model));
    lines.retain(|line| !usual.contains(line));
    if lines.len() > 1
        && let Some(echo) = lines.iter().position(|line| line.contains(&passage.phrase))
    {
        lines.remove(echo);
    }
    let line = lines.last()?;
    // A label such as `Result:` is what the line has in common with one of the other run's.
    let shared = usual.iter().map(|other| shared_length(line, other)).max().unwrap_or(0);
    let label_end = line[..shared].rfind([' ', ':', '=']).map_or(0, |at| at + 1);
    Some(line[label_end..].trim().to_owned())
}

/// Without the questions, which end in what was typed.
fn printed_lines(passage: &Passage) -> Vec<String> {
    let is_question = |line: &String| line.contains('«') && line.ends_with('»');
    passage.exchanges.whole().into_iter().filter(|line| !is_question(line)).collect()
}

/// How many bytes of whole characters the two begin with alike.
fn shared_length(first: &str, second: &str) -> usize {
    let alike = first.chars().zip(second.chars()).take_while(|(first, second)| first == second);
    alike.map(|(c, _)| c.len_utf8()).sum()
}
