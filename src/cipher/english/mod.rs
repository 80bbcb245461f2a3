//! How surprising a text is if it is English, and if it is not.
//!
//! There are two models. The letter model is quick, and steers the searches. The word
//! model is slower and more accurate, and makes the final choice.

mod ctf;
mod dictionary;
mod letters;
mod noise;
mod numbers;
mod prose;
mod segment;
mod spacing;
mod style;
mod symbols;
mod text_cost;

use std::borrow::Cow;
use std::sync::LazyLock;

pub use dictionary::RANDOM_LETTER;
use dictionary::{DICTIONARY, Prefix};
pub use letters::LetterModel;
pub use noise::{choice_cost, noise_cost};
pub use numbers::without_numbers;
pub use prose::savings_by_word;
use segment::Segmentation;
pub use spacing::Spacing;
pub use style::Style;
pub use symbols::{BIT, Context, GAP, Symbol, symbol};
pub use text_cost::TextCost;

/// If ignoring the gaps adds this much in the letter model, the word model does not try it.
const MOST_UNSPACED_EXTRA: u32 = 60 * BIT;

/// The cost of each byte, with nothing known of its neighbours.
pub static BYTE_COSTS: LazyLock<[u32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let (byte, mut style) = (byte as u8, Style::START);
        style.cost(b' ');
        let as_symbol = Spacing::Words.model().cost(Context::UNKNOWN, symbol(byte));
        as_symbol + style.cost_of_all(&[byte])
    })
});

/// The cost of `text` by the model of letters.
pub fn rough_cost(text: &[u8]) -> u32 {
    let cost = |text: &[u8]| {
        let [words, unspaced] = Spacing::BOTH.map(|spacing| spacing.rough_cost(text));
        words.min(unspaced) + style::style_cost(text)
    };
    match ctf::flag_as_words(text) {
        Some((plain, extra)) => cost(text).min(cost(&plain) + extra),
        None => cost(text),
    }
}

/// The cost of `text` by the model of words, in the way of reading that suits it best.
pub fn text_cost(text: &[u8]) -> TextCost {
    let text = with_plain_marks(text);
    let (words, numbers) = without_numbers(&text);
    let as_it_is = TextCost { numbers, ..best_reading(&words).1 };
    let Some((plain, extra)) = ctf::flag_as_words(&text) else {
        return as_it_is;
    };
    let mut as_flag = best_reading(&plain).1;
    as_flag.style += extra;
    as_flag.has_shape |= ctf::is_tidy(&text);
    std::cmp::min_by_key(as_it_is, as_flag, |text_cost| text_cost.cost())
}

fn best_reading(text: &[u8]) -> (Spacing, TextCost) {
    let by_words = (Spacing::Words, Spacing::Words.text_cost(text));
    if Spacing::Unspaced.rough_cost(text) > Spacing::Words.rough_cost(text) + MOST_UNSPACED_EXTRA {
        return by_words;
    }
    let unspaced = (Spacing::Unspaced, Spacing::Unspaced.text_cost(text));
    std::cmp::min_by_key(by_words, unspaced, |(_, text_cost)| text_cost.cost())
}

/// `text` with a word processor's quotes, dashes and spaces replaced by those of ASCII.
pub fn with_plain_marks(text: &[u8]) -> Cow<'_, [u8]> {
    let plain = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '\u{a0}' => ' ',
        _ => c,
    };
    match str::from_utf8(text) {
        Ok(text) if !text.is_ascii() => {
            text.chars().map(plain).collect::<String>().into_bytes().into()
        }
        _ => text.into(),
    }
}

/// Visits each word of the dictionary, with its cost.
pub fn for_each_word(visit: &mut impl FnMut(&[Symbol], u32)) {
    DICTIONARY.visit(Prefix::EMPTY, &mut Vec::new(), visit);
}

/// `text` without each X that Playfair put between two equal letters. An X that reads better
/// where it is, as in EXECUTE, stays.
pub fn without_fillers(text: &[u8]) -> Vec<u8> {
    let letters = Spacing::Unspaced.symbols(text);
    let cost =
        |letters: &[Symbol]| Spacing::Unspaced.model().cost_of_all(Context::UNKNOWN, letters);
    let is_filler = |at: usize| {
        let after = &letters[at + 1..letters.len().min(at + 5)];
        if letters[at] != symbol(b'x')
            || at.is_multiple_of(2)
            || after.first() != letters.get(at - 1)
        {
            return false;
        }
        let before = &letters[at.saturating_sub(4)..at];
        cost(&[before, after].concat()) < cost(&[before, &[letters[at]], after].concat())
    };
    let mut fillers = (0..letters.len()).map(is_filler);
    let is_kept = |byte: &u8| !byte.is_ascii_alphabetic() || fillers.next() != Some(true);
    text.iter().copied().filter(is_kept).collect()
}

/// `text` with spaces between its words and nowhere else, unless it has them already.
pub fn with_words_restored(text: &[u8]) -> Option<String> {
    let text = with_plain_marks(text);
    let text = str::from_utf8(&text).ok()?;
    if best_reading(&without_numbers(text.as_bytes()).0).0 == Spacing::Words {
        return None;
    }
    let starts = Segmentation::of(&Spacing::Unspaced.symbols(text.as_bytes())).starts();
    let (mut restored, mut letters) = (String::new(), 0);
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        let starts_word = c.is_ascii_alphabetic() && starts.binary_search(&letters).is_ok();
        let starts_number = c.is_ascii_digit() && restored.ends_with(char::is_alphabetic);
        if (starts_word || starts_number) && letters > 0 {
            restored.push(' ');
        }
        letters += usize::from(c.is_ascii_alphabetic());
        restored.push(c);
    }
    (restored != text.trim()).then_some(restored)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(text: &str) -> u32 {
        text_cost(text.as_bytes()).cost()
    }

    #[test]
    fn words_are_restored_only_where_they_are_missing() {
        let restored = |text: &str| with_words_restored(text.as_bytes());
        assert_eq!(
            restored("WEDON TLEAV EUNTI L9TON IGHT").unwrap(),
            "WE DONT LEAVE UNTIL 9 TONIGHT"
        );
        assert_eq!(restored("We don't leave until nine."), None);
    }

    #[test]
    fn the_words_decide_a_rare_letter() {
        assert!(cost("the lazy dog was just amazed") < cost("the laxy dog was just amaxed"));
        assert!(cost("AQUICKJOKEWASENOUGH") < cost("AJUICKQOKEWASENOUGH"));
    }

    #[test]
    fn a_curly_apostrophe_is_an_apostrophe() {
        assert_eq!(cost("I don’t know"), cost("I don't know"));
    }
}
