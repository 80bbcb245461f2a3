//! Nim's own prompts: for a take, for the pile, and for the largest take.

use crate::check::prompt::{Kind, MenuItem, Prompt};
use crate::check::wording::{WordList, is_number, words};

pub fn kind_of(prompt: &Prompt, largest_take: i64) -> Option<Kind> {
    let has_word = |wanted: &str| prompt.words.iter().any(|word| word == wanted);
    let lists_takes = prompt.range() == Some((1, largest_take))
        || prompt.items.iter().any(|item| item.label.is_empty());
    // `Take 1-3, or r for a random take` is a move all the same.
    let is_a_way = |item: &MenuItem| {
        use WordList::{Aside, Computer, Friend, Onward, Random};
        [Computer, Random, Friend, Aside, Onward].iter().any(|&way| item.says(way))
            && (!lists_takes || item.key == "1" || item.key == "2")
    };
    let last_sentence = prompt.text.trim_end().rsplit(['.', '!']).next().unwrap_or_default();
    let asks_who = WordList::Starter.is_in(last_sentence) && !has_word("many");
    if asks_who || (prompt.is_menu && prompt.items.iter().any(is_a_way)) {
        return None;
    }
    let is_wide = prompt.range().is_some_and(|(low, high)| low > 1 && high > 2 * largest_take);
    let is_about_the_start = prompt.words.iter().any(|word| word.starts_with("start"));
    let asks_take = prompt.asks(WordList::TakeVerb) && !is_about_the_start;
    // In `The total is 22`, above `Your number:`, the pile is told and not asked for.
    let tells_pile = prompt.text.split_once('\n').is_some_and(|(above, _)| {
        !above.contains('?') && words(above).iter().filter(|word| is_number(word)).count() == 1
    });
    let asks_pile = (prompt.asks(WordList::Take) || has_word("number"))
        && prompt.asks(WordList::Pile)
        && !(tells_pile || asks_take || lists_takes);
    // `Your move, with a maximum number of 3:` tells it, and does not ask.
    let tells_limit = prompt.asks(WordList::You) && prompt.words.iter().any(|it| is_number(it));
    if prompt.asks(WordList::LargestTake) && !tells_limit {
        Some(Kind::Count(largest_take))
    } else if is_wide || asks_pile {
        Some(Kind::Number)
    } else {
        let spans_takes = matches!(prompt.range(), Some((1, most)) if most <= largest_take);
        let is_take = prompt.asks(WordList::Take) || (spans_takes && !prompt.is_menu);
        (is_take && !prompt.is_pause()).then_some(Kind::Move)
    }
}
