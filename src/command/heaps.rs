//! The words of Nim on several heaps: its flags, and moves such as `2 from b`.

use super::args::{Args, Choices};
use super::flag::{Flag, Slot};
use super::refusal::{Refusal, excerpt};
use super::words::Word;
use crate::nim::Choice;
use crate::nim::heaps::{HeapBot, HeapRules, TakeSet};
use crate::text::{is_blank, number, thousands};

pub const HEAP_BOTS: Choices<HeapBot> =
    Choices { kind: "bot for heaps", all: &HeapBot::ALL, name: HeapBot::name };

pub const HEAPS: Flag =
    Flag::setting("heaps", Slot::free("A,B,..."), "several heaps, for two players");
pub const TAKES: Flag = Flag::setting(
    "takes",
    Slot::one_of("SET", || vec!["any", "half", "squares"]),
    "from a heap: any, half, squares, 1-3 or 1,3,4 (any)",
);

/// `heaps` is the value of `--heaps`.
pub fn rules(heaps: &Word, misere: bool, args: &Args) -> Result<HeapRules, Refusal> {
    let opening = opening(heaps, args)?;
    let takes = args.value(&TAKES).map_or(Ok(TakeSet::Any), take_set)?;
    Ok(HeapRules { opening, takes, misere })
}

fn opening(word: &Word, args: &Args) -> Result<Vec<usize>, Refusal> {
    let sizes: Option<Vec<_>> = word.text().split(',').map(HeapRules::stones).collect();
    let refuse = |message: String| Err(Refusal::at(word.span.clone(), message));
    match sizes {
        Some(sizes) if sizes.len() > HeapRules::MOST_HEAPS => {
            refuse(format!("A game can have at most {} heaps.", HeapRules::MOST_HEAPS))
        }
        // In `--heaps 3 4 5`, the last two are words of their own.
        Some(sizes) if sizes.len() > 1 || args.words_left() == 0 => Ok(sizes),
        _ => refuse(format!(
            "`--heaps` takes sizes from 1 to {}, with a comma and no space between them, as in \
             `--heaps 3,4,5`.",
            thousands(*HeapRules::STONES.end())
        )),
    }
}

fn take_set(word: &Word) -> Result<TakeSet, Refusal> {
    let refuse = |message: String| Refusal::at(word.span.clone(), message);
    let set = TakeSet::read(&word.keyword()).ok_or_else(|| {
        refuse(format!(
            "`--takes` is `any`, `half`, `squares`, a range such as `1-3`, or a list such as \
             `1,3,4`, of numbers from 1 to {}.",
            thousands(*HeapRules::STONES.end())
        ))
    })?;
    if matches!(&set, TakeSet::Listed(runs) if runs.len() > TakeSet::MOST_RUNS) {
        let most = TakeSet::MOST_RUNS;
        return Err(refuse(format!("`--takes` can list at most {most} numbers and ranges.")));
    }
    Ok(set)
}

/// Refuses `--stones 3,4,5`, but leaves `--stones 1,000` to be refused as a number.
pub fn refuse_list_of_piles(word: &Word) -> Result<(), Refusal> {
    let text = word.text();
    let Some((_, rest)) = text.split_once(',') else {
        return Ok(());
    };
    let is_thousands =
        rest.chars().count() == 3 && HeapRules::stones(&text.replacen(',', "", 1)).is_some();
    if is_thousands || !text.split(',').all(|size| HeapRules::stones(size).is_some()) {
        return Ok(());
    }
    let message =
        format!("`--stones` sets one pile. For several, use `new nim --heaps {}`.", excerpt(&text));
    Err(Refusal::at(word.span.clone(), message))
}

/// A number and a heap's letter: `2 from b`, `2 b`, `2b`, `b 2` or `b2`, in lower case.
pub fn heap_move(typed: &str) -> Option<Choice> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let words: Vec<_> = typed.split(is_blank).collect();
    let (stones, heap) = match words[..] {
        [heap, stones] if heap.starts_with(is_letter) => (stones, heap),
        [stones, heap] | [stones, "from", heap] => (stones, heap),
        [joined] if joined.starts_with(is_letter) => (&joined[1..], &joined[..1]),
        [joined] => joined.split_at(joined.find(is_letter)?),
        _ => return None,
    };
    let &[letter @ b'a'..=b'z'] = heap.as_bytes() else {
        return None;
    };
    Some(Choice::FromHeap { stones: number(stones)?, heap: usize::from(letter - b'a') })
}
