//! The runners-up of `crack`, each on one line that says where it differs from the best.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::cipher::{self, Cracked, Decryption};
use crate::text::{Line, Tone, WIDTH, percent, quote, shorten};

/// As wide as a confidence and the gap after it.
pub const INDENT: &str = "        ";

/// A runner-up less likely than this is left to the event.
const WORTH_SHOWING: f64 = 0.01;

const MOST_BYTES_COMPARED: usize = 10_000;

pub fn share(confidence: f64) -> String {
    // However sure the model is, it is only a model.
    format!("{:>6}  ", percent(confidence.clamp(f64::EPSILON, 1.0 - f64::EPSILON)))
}

/// If nothing reads as English, the next keys of the same cipher are shown however unlikely they are.
pub fn lines(cracked: &Cracked) -> Vec<Line> {
    let (best, answer) = (&cracked.decryptions[0], cracked.decryptions[0].answer());
    let line = |rival: &Decryption| {
        let plain = rival.answer();
        let shown = differences(&answer, &plain).unwrap_or_else(|| {
            let quoted = quote(start(&plain));
            if names(rival) == names(best) { quoted } else { format!("{}: {quoted}", names(rival)) }
        });
        let shown = shorten(&shown, WIDTH - INDENT.len());
        Line::from(share(rival.confidence)).then(Line::toned(Tone::Quiet, shown))
    };
    let is_shown = |it: &&Decryption| {
        it.confidence >= WORTH_SHOWING || (cracked.unsolved.is_some() && names(it) == names(best))
    };
    cracked.decryptions[1..].iter().filter(is_shown).map(line).collect()
}

fn names(candidate: &Decryption) -> String {
    Vec::from_iter(candidate.layers.iter().map(|layer| layer.family.name)).join(", ")
}

fn start(text: &[u8]) -> &[u8] {
    &text[..text.len().min(MOST_BYTES_COMPARED)]
}

/// The words of `rival` that `best` has others for, unless those are most of them.
fn differences(best: &[u8], rival: &[u8]) -> Option<String> {
    let [best, rival] = [best, rival].map(|text| {
        cipher::with_words_restored(start(text))
            .unwrap_or_else(|| String::from_utf8_lossy(start(text)).into_owned())
    });
    let [best, rival] = [&best, &rival].map(|text| Vec::from_iter(text.split_whitespace()));
    let (mut changes, mut changed_words) = (Vec::new(), 0);
    for step in capture_diff_slices(Algorithm::Myers, &best, &rival) {
        let (tag, ours, theirs) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            changed_words += ours.len();
            let [ours, theirs] =
                [&best[ours], &rival[theirs]].map(|it| quote(it.join(" ").as_bytes()));
            let change = format!("{theirs} for {ours}");
            if !changes.contains(&change) {
                changes.push(change);
            }
        }
    }
    (!changes.is_empty() && 2 * changed_words <= best.len()).then(|| changes.join(", "))
}
