//! Builds `english.bin` from plain English texts, each of which counts the same
//! whatever its length. The manual's page on ciphers gives the command.

mod ngram;

use std::io::Write;

use anyhow::{Context as _, Result, ensure};
use ngram::{BIT, Context, GAP, ROW_BYTES, SYMBOLS, Symbol, symbols};

type Row = [f64; SYMBOLS];

const MOST_BYTES: usize = 64_000;

/// Each text is scaled to this many symbols, about the size of a short book.
const SCALE: f64 = 200_000.0;

/// Each text also counts a little with its spaces removed, as puzzles often have them.
const UNSPACED_WEIGHT: f64 = 0.1;

/// How many observations the shorter context is worth, for each kind of symbol seen.
const SMOOTHING: f64 = 3.0;

fn main() -> Result<()> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    ensure!(!paths.is_empty(), "usage: build_english TEXT_FILE... > english.bin");
    let mut counts = vec![[0.0; SYMBOLS]; Context::COUNT];
    for path in paths {
        let text =
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut text = symbols(&text);
        count(&text, 1.0, &mut counts);
        text.retain(|&symbol| symbol != GAP);
        count(&text, UNSPACED_WEIGHT, &mut counts);
    }
    let chances = smooth(&counts);
    let mut table = Vec::new();
    for context in most_useful(&counts, &chances) {
        table.extend(u16::try_from(context)?.to_le_bytes());
        table
            .extend(chances[context].map(|chance| (-chance.log2() * f64::from(BIT)).round() as u8));
    }
    Ok(std::io::stdout().write_all(&table)?)
}

fn count(text: &[Symbol], weight: f64, counts: &mut [Row]) {
    let mut context = Context::UNKNOWN;
    for &symbol in text {
        for Context(index) in std::iter::successors(Some(context), |context| context.shorter()) {
            counts[index][usize::from(symbol)] += weight * SCALE / text.len() as f64;
        }
        context = context.then(symbol);
    }
}

/// Witten-Bell smoothing: a context that is rare, or followed by many kinds of
/// symbol, leans on the shorter one.
fn smooth(counts: &[Row]) -> Vec<Row> {
    let mut chances: Vec<Row> = Vec::new();
    for (index, row) in counts.iter().enumerate() {
        let fallback = Context(index)
            .shorter()
            .map_or([1.0 / SYMBOLS as f64; SYMBOLS], |shorter| chances[shorter.0]);
        let kinds: f64 = row.iter().map(|count| count.min(1.0)).sum();
        let lean = SMOOTHING * kinds.max(1.0);
        let total = row.iter().sum::<f64>() + lean;
        chances.push(std::array::from_fn(|symbol| (row[symbol] + lean * fallback[symbol]) / total));
    }
    chances
}

/// The contexts that save the most bits over their shorter ones, as many as fit.
fn most_useful(counts: &[Row], chances: &[Row]) -> Vec<usize> {
    let saving = |index: usize| {
        Context(index).shorter().map_or(f64::INFINITY, |Context(shorter)| {
            let gain = |symbol: usize| (chances[index][symbol] / chances[shorter][symbol]).log2();
            (0..SYMBOLS).map(|symbol| counts[index][symbol] * gain(symbol)).sum()
        })
    };
    let mut contexts: Vec<_> = (0..Context::COUNT).collect();
    contexts.sort_by(|&a, &b| saving(b).total_cmp(&saving(a)));
    contexts.truncate(MOST_BYTES / ROW_BYTES);
    contexts.sort_unstable();
    contexts
}
