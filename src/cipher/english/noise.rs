//! The cost of a text as something other than English.

use super::dictionary::RANDOM_LETTER;
use super::letters::UNSPACED;
use super::numbers::without_numbers;
use super::style::{Style, cost_as_password, layout_cost, style_cost};
use super::symbols::{BIT, Context, GAP, symbol};

/// The cost of one choice out of `count`, rounded down.
pub fn choice_cost(count: u32) -> u32 {
    // Only the leading bits are raised to the power, so that it cannot overflow.
    let dropped = count.ilog2().saturating_sub(14);
    u128::from(count >> dropped).pow(BIT).ilog2() + dropped * BIT
}

/// Numbers cost no more here than in English, so that they cannot tip the balance.
pub fn noise_cost(text: &[u8]) -> u32 {
    match without_numbers(text) {
        (_, 0) => cost_as_random(text),
        (rest, numbers) => cost_as_random(text).min(cost_as_random(&rest) + numbers),
    }
}

/// The least of the costs as random bytes, random letters, random tokens, or a few
/// bytes over and over.
fn cost_as_random(text: &[u8]) -> u32 {
    let letters: Vec<_> = text.iter().copied().map(symbol).filter(|&it| it < GAP).collect();
    let shuffled: u32 = letters.iter().map(|&letter| UNSPACED.cost(Context::UNKNOWN, letter)).sum();
    let letters = (letters.len() as u32 * RANDOM_LETTER)
        .min(repetitive_cost(&letters, 26, 26))
        .min(2 * BIT + shuffled);
    let as_letters = letters + layout_cost(text).saturating_sub(4 * BIT) + style_cost(text);

    let mut style = Style::START;
    let token_cost = |token: &[u8]| {
        let letters = token.iter().filter(|byte| byte.is_ascii_alphabetic()).count() as u32;
        let as_word = letters * RANDOM_LETTER + 3 * BIT + style.cost_of_all(token);
        cost_as_password(token).map_or(as_word, |cost| cost.min(as_word))
    };
    let as_tokens = text.split_inclusive(u8::is_ascii_whitespace).map(token_cost).sum();

    let alphabet = if text.is_ascii() { 128 } else { 256 };
    let as_bytes =
        (text.len() as u32 * choice_cost(alphabet)).min(repetitive_cost(text, alphabet, 1));
    as_letters.min(as_tokens).min(as_bytes + 2 * BIT)
}

/// Each item is as likely as it has been common so far. One that is new is as likely
/// as new ones have been, or as `novelty` says at first, and is any of the `alphabet`.
fn repetitive_cost(items: &[u8], alphabet: u32, novelty: u32) -> u32 {
    let (mut seen, mut kinds, mut cost) = ([0; 256], 0, 0);
    for (length, &item) in (0..).zip(items) {
        let seen = &mut seen[usize::from(item)];
        let unseen = alphabet - kinds;
        let new = (novelty + kinds).min(unseen);
        cost += choice_cost(length + new);
        if *seen == 0 {
            cost = cost + choice_cost(unseen) - choice_cost(new);
            kinds += 1;
        } else {
            cost -= choice_cost(*seen);
        }
        *seen += 1;
    }
    cost
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_costs_its_logarithm() {
        assert_eq!([1, 2, 26, 256, 1 << 20].map(choice_cost), [0, 8, 37, 64, 160]);
    }
}
