//! The prompt that a screen ends in: its lines, the keys that it offers, and what it asks for.
//!
//! All of this only ranks the replies. What the program then does shows whether that was right.

mod kind;
mod menu;
mod replies;

pub use kind::Kind;
pub use menu::MenuItem;
pub use replies::{Brief, Progress, Reply};

use super::compare::People;
use super::wording::{WordList, is_number, words};
use menu::{bare_items, labelled_items};

/// No prompt needs more of the screen than this.
const MOST_LINES: usize = 14;
const MOST_BYTES_IN_A_LINE: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct Prompt {
    /// The line that asks. If the last says no more than `Your choice:`, it is the one above too.
    pub text: String,
    pub words: Vec<String>,
    /// The prompt, with the menu above it and that menu's heading.
    pub whole: String,
    pub items: Vec<MenuItem>,
    /// Whether the prompt itself offers a choice, so that `items` are surely its own.
    pub is_menu: bool,
    /// Whether its own line says what it is about and has the keys, so that nothing above counts.
    is_complete: bool,
}

impl Prompt {
    pub fn read(screen: &str) -> Self {
        let lines = screen.lines().rev().map(end_of_line);
        let mut above = lines.filter(|line| line.contains(char::is_alphanumeric)).take(MOST_LINES);
        let Some(last) = above.next() else {
            return Self::default();
        };
        let (own, listed) = (labelled_items(last), bare_items(last));
        let is_bare = says_nothing(last, &own, &listed);
        let has_own_keys = !own.is_empty();

        let mut lead_in = LeadIn::read(above, !is_bare && own.len() > 1);
        let prompt = match lead_in.lines.first() {
            Some(heading) if is_bare => format!("{heading}\n{last}"),
            _ => last.to_owned(),
        };
        let listed = if listed.is_empty() { bare_items(&prompt) } else { listed };
        lead_in.lines.push(last);
        let (whole, items) = (lead_in.lines.join("\n"), [lead_in.items, own].concat());
        let points_to_menu = if is_bare { !items.is_empty() } else { asks_to_choose(last, &items) };
        let is_complete = !is_bare && (has_own_keys || !listed.is_empty());
        let is_menu = has_own_keys || !listed.is_empty() || points_to_menu;
        Self {
            items: merged(items, listed, &whole),
            words: words(&prompt),
            text: prompt,
            whole,
            is_menu,
            is_complete,
        }
    }

    pub fn last_line(&self) -> &str {
        self.text.lines().last().unwrap_or_default()
    }

    pub fn asks(&self, list: WordList) -> bool {
        list.is_among(&self.words)
    }

    pub fn offers(&self, key: &str) -> bool {
        self.items.iter().any(|item| item.has_key(key))
    }

    /// Whether it is a menu with an item that is about `list`.
    pub fn has_item(&self, list: WordList) -> bool {
        self.is_menu && self.items.iter().any(|item| item.says(list))
    }

    /// The lower and upper end of the last range in the prompt, as in `(10-100)`.
    pub fn range(&self) -> Option<(i64, i64)> {
        let words = self.words.iter().enumerate();
        let numbers: Vec<(usize, i64)> =
            words.filter_map(|(at, word)| Some((at, word.parse().ok()?))).collect();
        let near = numbers.windows(2).filter(|pair| pair[1].0 - pair[0].0 <= 2);
        near.map(|pair| (pair[0].1, pair[1].1)).rfind(|(low, high)| low <= high)
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.is_menu && (self.offers("y") || self.offers("yes"))
    }

    /// Whether it only waits for Enter.
    pub fn is_pause(&self) -> bool {
        let has_other_keys = self.is_menu && self.items.iter().any(|item| !item.key.is_empty());
        let wants_more = self.asks(WordList::ThenEnter) && self.asks(WordList::Request);
        let offers_enter = self.asks(WordList::Pause) || (self.is_menu && self.offers(""));
        offers_enter && !has_other_keys && !wants_more
    }

    /// For when none of the keys works: the words that stand out, and then the others.
    pub fn other_words(&self) -> Vec<&str> {
        let parts = self.text.split_whitespace().rev();
        let parts = parts.map(|part| part.trim_matches(|c| ",.:;?()[]'\"".contains(c)));
        let is_new = |part: &&str| {
            (1..=10).contains(&part.len())
                && !self.offers(part)
                && (part.len() == 1 || !WordList::Choose.is_in(part))
        };
        let mut parts: Vec<_> = parts.filter(is_new).collect();
        parts.sort_by_key(|part| (part.len() > 1, part.contains(char::is_lowercase)));
        parts.truncate(4);
        parts
    }

    /// The same for a prompt that comes again, for anyone.
    pub fn identity(&self, people: &People) -> String {
        let labels = self
            .items
            .iter()
            .filter(|_| self.is_menu && !self.is_complete)
            .map(|item| item.label.as_str());
        people.line(&labels.chain([self.text.as_str()]).collect::<Vec<_>>().join(" ")).template()
    }

    /// Part of the prompt that will be the same in another run, for `--answer`.
    pub fn fixed_part(&self, people: &People) -> String {
        let is_fixed = |part: &&str| !people.line(part).template().contains(['#', '@', '\'', '`']);
        let parts: Vec<_> = self.last_line().split(' ').collect();
        let longest = parts.split(|word| !is_fixed(word)).max_by_key(|run| run.concat().len());
        let start: Vec<_> = longest.unwrap_or_default().iter().copied().take(6).collect();
        start.join(" ").trim().to_owned()
    }
}

/// What stands above a prompt and belongs to it, from the top down.
struct LeadIn<'a> {
    lines: Vec<&'a str>,
    items: Vec<MenuItem>,
}

impl<'a> LeadIn<'a> {
    /// A menu and its heading, or else one line. `above` goes upwards from the prompt, and a
    /// prompt that `is_complete` has all its keys already.
    fn read(above: impl Iterator<Item = &'a str>, is_complete: bool) -> Self {
        let (mut lines, mut items) = (Vec::new(), Vec::new());
        for line in above {
            let offered = if is_complete { Vec::new() } else { labelled_items(line) };
            lines.push(line);
            // One line without keys may stand between the menu and the prompt.
            if offered.is_empty() && lines.len() > 1 {
                break;
            }
            items.splice(..0, offered);
        }
        if items.is_empty() {
            lines.truncate(1);
        }
        lines.reverse();
        Self { lines, items }
    }
}

fn end_of_line(line: &str) -> &str {
    &line[line.ceil_char_boundary(line.len().saturating_sub(MOST_BYTES_IN_A_LINE))..]
}

/// Numbered rules are longer than a menu's items, and `Enter your name` is no choice among them.
fn asks_to_choose(line: &str, items: &[MenuItem]) -> bool {
    let is_terse = items.len() > 1 && items.iter().all(|item| words(&item.label).len() <= 8);
    is_terse && WordList::Choose.is_in(line) && !WordList::Name.is_in(line)
}

/// `Enter your choice (1/2):` leaves it to the lines above to say what the choice is about.
fn says_nothing(line: &str, own: &[MenuItem], listed: &[MenuItem]) -> bool {
    let is_key = |word: &String| own.iter().chain(listed).any(|item| item.has_key(word));
    let is_empty_word = |word: &String| {
        is_key(word) || is_number(word) || word == "or" || WordList::Choose.is_in(word)
    };
    let is_menu_line = own.first().is_some_and(|item| starts_with_key(line, &item.key));
    is_menu_line || words(line).iter().all(is_empty_word)
}

fn starts_with_key(line: &str, key: &str) -> bool {
    key.len() == 1 && words(line).first().is_some_and(|first| first.eq_ignore_ascii_case(key))
}

/// Each key once. Where the prompt lists its keys, those come first.
fn merged(labelled: Vec<MenuItem>, listed: Vec<MenuItem>, whole: &str) -> Vec<MenuItem> {
    let with_label = |item: &MenuItem| match labelled.iter().rfind(|it| it.has_key(&item.key)) {
        Some(same) => MenuItem::new(&item.key, &same.label),
        None => MenuItem::new(&item.key, &implied_label(&item.key, &listed, whole)),
    };
    let mut items: Vec<MenuItem> = Vec::new();
    for item in listed.iter().map(with_label).chain(labelled.iter().cloned()) {
        if !items.iter().any(|other| other.has_key(&item.key)) {
            items.push(item);
        }
    }
    items
}

/// A letter stands for a word that it begins, as in `Continue or quit? (c/q)`, and `(1/0)` for
/// yes and no.
fn implied_label(key: &str, listed: &[MenuItem], whole: &str) -> String {
    let is_listed = |key| listed.iter().any(|item| item.has_key(key));
    let is_begun = |word: &String| word.len() > 2 && word.starts_with(&key.to_lowercase());
    if key.len() == 1
        && !is_listed("y")
        && let Some(word) = words(whole).into_iter().rfind(is_begun)
    {
        word
    } else if listed.len() == 2 && is_listed("0") {
        if key == "0" { "no" } else { "yes" }.to_owned()
    } else {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(prompt: &Prompt) -> Vec<&str> {
        prompt.items.iter().map(|item| item.key.as_str()).collect()
    }

    #[test]
    fn a_bare_prompt_is_about_the_menu_above_it() {
        let prompt =
            Prompt::read("Hello!\nWhich cipher?\n 1) Caesar\n 2) NOT\n-----\nYour choice: ");
        assert!(prompt.is_menu && prompt.text.starts_with("Which cipher?"));
        assert_eq!(keys(&prompt), ["1", "2"]);
        assert!(!prompt.whole.contains("Hello"));
    }

    #[test]
    fn numbered_rules_are_no_menu_for_a_prompt_of_its_own() {
        let prompt = Prompt::read("1. Take turns\n2. Have fun\nWhat is your name? ");
        assert!(!prompt.is_menu && prompt.asks(WordList::Name));
    }

    #[test]
    fn a_listed_letter_stands_for_the_word_that_it_begins() {
        let prompt = Prompt::read("Continue or quit? (c/q) ");
        assert!(prompt.items[0].says(WordList::Onward) && prompt.items[1].says(WordList::Away));
    }

    #[test]
    fn the_fixed_part_leaves_out_what_changes() {
        let prompt = Prompt::read("Zorba, 31 left. What is the password? ");
        assert_eq!(
            prompt.fixed_part(&People { names: vec!["zorba".into()], ..People::default() }),
            "left. What is the password?"
        );
    }
}
