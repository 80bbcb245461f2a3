//! A tournament's results as they are shown.

use crate::text::{
    Align, Line, Tone, bar, columns, count, list, percent, shorten, visible, wrap, wrap_indented,
};
use crate::tournament::nim::TIMES_ASKED;
use crate::tournament::{Estimate, Standings};

/// With more entries than this, the table of who beats whom would not fit the screen.
const SMALL_FIELD: usize = 8;

pub struct League {
    pub names: Vec<String>,
    pub faults: Vec<Option<String>>,
    /// Of the entries with no fault, unless too few are left.
    pub standings: Option<Standings>,
    pub scale: Scale,
}

/// What the scores are.
pub enum Scale {
    /// For each entry that is in, whether its answers are only a sample.
    Shares {
        seats: usize,
        samples: Vec<bool>,
    },
    Margins {
        throws: String,
        seed: u64,
    },
}

impl League {
    /// Every entry with its score, and last those that have none.
    pub fn best_first(&self) -> Vec<(usize, Option<f64>)> {
        let survivors = self.survivors();
        let mut order: Vec<_> = match &self.standings {
            Some(standings) => {
                let ranked = standings.ranking().into_iter();
                ranked.map(|(_, at)| (survivors[at], Some(standings.scores[at].value))).collect()
            }
            None => survivors.into_iter().map(|entry| (entry, None)).collect(),
        };
        let out = (0..self.names.len()).filter(|&entry| self.faults[entry].is_some());
        order.extend(out.map(|entry| (entry, None)));
        order
    }

    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        match &self.standings {
            Some(standings) => {
                lines.push(Line::toned(Tone::Title, self.title()));
                lines.extend(self.table(standings));
                lines.extend(wrap(self.certainty(standings)).map(Line::with_commands));
                if (3..=SMALL_FIELD).contains(&standings.scores.len()) {
                    lines.push(Line::default());
                    lines.extend(self.who_beats_whom(standings));
                }
            }
            None => lines.push("Too few entries are left for a game.".into()),
        }
        let out = self
            .names
            .iter()
            .zip(&self.faults)
            .filter_map(|(name, fault)| Some((name, fault.as_ref()?)));
        for (number, (name, fault)) in out.enumerate() {
            if number == 0 {
                lines.extend([Line::default(), Line::toned(Tone::Bad, "Out")]);
            }
            lines.extend(
                wrap_indented(&format!("{name}: {fault}"), "  ", "    ")
                    .into_iter()
                    .map(Line::from),
            );
        }
        lines
    }

    fn survivors(&self) -> Vec<usize> {
        (0..self.names.len()).filter(|&entry| self.faults[entry].is_none()).collect()
    }

    fn name(&self, survivor: usize, most: usize) -> String {
        shorten(&visible(&self.names[self.survivors()[survivor]]), most)
    }

    fn title(&self) -> String {
        let entries = self.survivors().len();
        match &self.scale {
            Scale::Shares { seats, .. } => {
                let seatings = count((0..*seats).map(|taken| entries - taken).product(), "seating");
                format!("Share of games won, over all {seatings} of {seats}")
            }
            Scale::Margins { throws, .. } => format!("Wins less losses, in a match of {throws}"),
        }
    }

    fn figure(&self, value: f64) -> String {
        match self.scale {
            Scale::Shares { .. } => percent(value),
            Scale::Margins { .. } => format!("{value:+.1}"),
        }
    }

    fn table(&self, standings: &Standings) -> Vec<Line> {
        let values = || standings.scores.iter().map(|score| score.value);
        let (least, most) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
        let length = |value: f64| match self.scale {
            Scale::Shares { .. } => value,
            Scale::Margins { .. } if most > least => (value - least) / (most - least),
            Scale::Margins { .. } => 0.5,
        };
        let mut above: Option<Estimate> = None;
        let row = |(place, at): (usize, usize)| {
            let score = standings.scores[at];
            let is_close =
                above.replace(score).is_some_and(|above| above.is_within_noise_of(score));
            let error = match self.scale {
                _ if score.error < 1e-9 => String::new(),
                Scale::Shares { .. } => format!("±{:.1}", 200.0 * score.error),
                Scale::Margins { .. } => format!("±{:.1}", 2.0 * score.error),
            };
            vec![
                format!("{}{place}", if is_close { "≈" } else { "" }).into(),
                self.name(at, 28).into(),
                self.figure(score.value).into(),
                bar(length(score.value)),
                Line::toned(Tone::Quiet, error),
            ]
        };
        let aligns = [Align::Right, Align::Left, Align::Right, Align::Left, Align::Left];
        columns(&aligns, &[], standings.ranking().into_iter().map(row).collect())
    }

    fn certainty(&self, standings: &Standings) -> String {
        let noise = "± is two standard errors, and ≈ marks a place within noise of the one above.";
        match &self.scale {
            Scale::Shares { samples, .. } if !samples.contains(&true) => {
                "These shares are exact.".into()
            }
            Scale::Shares { samples, .. } => {
                let sampled: Vec<_> =
                    (0..standings.scores.len()).filter(|&at| samples[at]).collect();
                let who = match sampled.len() {
                    ..=3 => list(sampled.iter().map(|&at| self.name(at, 28)), "and"),
                    many => format!("{many} entries"),
                };
                format!(
                    "Exact for the answers given, but those of {who} varied, and {TIMES_ASKED} a pile are only a sample. {noise}"
                )
            }
            Scale::Margins { seed, .. } => {
                format!(
                    "These are played, not exact: {noise} `--seed {seed}` repeats the built-in players."
                )
            }
        }
    }

    fn who_beats_whom(&self, standings: &Standings) -> Vec<Line> {
        let order: Vec<_> = standings.ranking().into_iter().map(|(_, at)| at).collect();
        let cell = |own: usize, other: usize| {
            let (score, theirs) = (standings.against[own][other], standings.against[other][own]);
            let text = match self.scale {
                _ if own == other => return Line::toned(Tone::Quiet, "·"),
                Scale::Shares { .. } => format!("{:.0}%", 100.0 * score),
                Scale::Margins { .. } => format!("{score:+}"),
            };
            if score > theirs + 1e-9 { Line::toned(Tone::Good, text) } else { text.into() }
        };
        let letter = |rank: usize| char::from(b'A' + rank as u8).to_string();
        let row = |(rank, &own): (usize, &usize)| {
            let label = format!("{} {}", letter(rank), self.name(own, 18));
            [label.into()].into_iter().chain(order.iter().map(|&other| cell(own, other))).collect()
        };
        let letters: Vec<_> = (0..order.len()).map(letter).collect();
        let heading: Vec<_> = [""].into_iter().chain(letters.iter().map(String::as_str)).collect();
        let aligns = [vec![Align::Left], vec![Align::Right; order.len()]].concat();
        let title = match self.scale {
            Scale::Shares { .. } => "Who beats whom: the row's share of its games with the column",
            Scale::Margins { .. } => {
                "Who beats whom: the row's wins less losses against the column"
            }
        };
        let table = columns(&aligns, &heading, order.iter().enumerate().map(row).collect());
        [vec![Line::toned(Tone::Title, title)], table].concat()
    }
}
