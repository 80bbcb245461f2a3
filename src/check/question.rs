//! Reading a question: which lines ask it, what it is about, and which keys it offers.

use super::menu::{MenuItem, bare_items, labelled_items};
use super::themes::{Theme, is_number, shape, words};

/// No question needs more of the screen than this.
const MOST_LINES: usize = 14;
const MOST_BYTES_IN_A_LINE: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The line that asks. If the last says no more than `Your choice:`, it is the one above too.
    pub prompt: String,
    /// The prompt, with the menu above it and that menu's heading.
    pub whole: String,
    pub items: Vec<MenuItem>,
    /// Whether the prompt itself offers a choice, so that `items` are surely its own.
    pub is_menu: bool,
}

impl Question {
    pub fn read(screen: &str) -> Self {
        let mut above = screen
            .lines()
            .rev()
            .map(|line| {
                &line[line.ceil_char_boundary(line.len().saturating_sub(MOST_BYTES_IN_A_LINE))..]
            })
            .filter(|line| line.contains(char::is_alphanumeric))
            .take(MOST_LINES);
        let Some(last) = above.next() else {
            return Self::default();
        };
        let (own, listed) = (labelled_items(last), bare_items(last));
        let is_bare = says_nothing(last, &own, &listed);
        let is_menu = !own.is_empty() || !listed.is_empty();

        let (mut lines, mut items) = (vec![last], own);
        let mut heading = None;
        let mut has_menu_above = false;
        let is_complete = !is_bare && items.len() > 1;
        for line in above {
            let offered = if is_complete { Vec::new() } else { labelled_items(line) };
            lines.push(line);
            if !offered.is_empty() {
                has_menu_above = true;
                items.splice(..0, offered);
            } else if heading.replace(line).is_some() || has_menu_above {
                break;
            }
        }
        if !has_menu_above {
            lines.truncate(2);
        }
        let heading = lines.last().filter(|_| is_bare && lines.len() > 1);
        let prompt = heading.map_or(last.to_owned(), |heading| format!("{heading}\n{last}"));
        let listed = if listed.is_empty() { bare_items(&prompt) } else { listed };
        lines.reverse();
        let whole = lines.join("\n");
        let is_terse = items.len() > 1 && items.iter().all(|item| words(&item.label).len() <= 8);
        let is_menu = is_menu || !listed.is_empty() || is_bare && !items.is_empty();
        let is_menu = is_menu || is_terse && Theme::Choose.is_in(last) && !Theme::Name.is_in(last);
        Self { items: merged(items, listed, &whole), prompt, whole, is_menu }
    }

    pub fn last_line(&self) -> &str {
        self.prompt.lines().last().unwrap_or_default()
    }

    pub fn asks(&self, theme: Theme) -> bool {
        theme.is_in(&self.prompt)
    }

    pub fn mentions(&self, theme: Theme) -> bool {
        theme.is_in(&self.whole)
    }

    pub fn offers(&self, key: &str) -> bool {
        self.items.iter().any(|item| item.key.eq_ignore_ascii_case(key))
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.is_menu && (self.offers("y") || self.offers("yes"))
    }

    /// Whether it only waits for Enter.
    pub fn is_pause(&self) -> bool {
        let has_other_keys = self.is_menu && self.items.iter().any(|item| !item.key.is_empty());
        let wants_more = self.asks(Theme::ThenEnter) && self.asks(Theme::Request);
        (self.asks(Theme::Pause) || self.is_menu && self.offers(""))
            && !has_other_keys
            && !wants_more
    }

    /// For when none of the keys works: the words that stand out, and then the others.
    pub fn other_words(&self) -> Vec<&str> {
        let parts = self
            .whole
            .split_whitespace()
            .rev()
            .map(|part| part.trim_matches(|c| ",:;?()[]'\"".contains(c)));
        let is_new = |part: &&str| {
            (1..=10).contains(&part.len())
                && !self.offers(part)
                && (part.len() == 1 || !Theme::Choose.is_in(part))
        };
        let mut parts: Vec<_> = parts.filter(is_new).collect();
        parts.sort_by_key(|part| (part.len() > 1, part.contains(char::is_lowercase)));
        parts.truncate(8);
        parts
    }

    /// The same for a question that is asked again, of anyone in `names`.
    pub fn identity(&self, names: &[String]) -> String {
        let mut words = words(&self.prompt);
        words.retain(|word| !names.iter().any(|name| name.eq_ignore_ascii_case(word)));
        shape(&words).join(" ")
    }

    /// Part of the prompt that will be the same in another run, for `--answer`.
    pub fn catchword(&self, names: &[String]) -> String {
        let is_fixed = |word: &&str| {
            let is_name = |word: &String| names.iter().any(|name| name.eq_ignore_ascii_case(word));
            !words(word).iter().any(|word| is_number(word) || is_name(word)) && !word.contains('\'')
        };
        let parts: Vec<_> = self.last_line().split(' ').collect();
        let longest = parts.split(|word| !is_fixed(word)).max_by_key(|run| run.concat().len());
        let start: Vec<_> = longest.unwrap_or_default().iter().copied().take(6).collect();
        start.join(" ").trim().to_owned()
    }
}

/// `Enter your choice (1/2):` leaves it to the lines above to say what the choice is about.
fn says_nothing(line: &str, own: &[MenuItem], listed: &[MenuItem]) -> bool {
    let is_key =
        |word: &String| own.iter().chain(listed).any(|item| item.key.eq_ignore_ascii_case(word));
    let is_empty_word = |word: &String| {
        is_key(word) || is_number(word) || word == "or" || Theme::Choose.is_in(word)
    };
    words(line).iter().all(is_empty_word) || !own.is_empty() && starts_with_key(line, &own[0].key)
}

fn starts_with_key(line: &str, key: &str) -> bool {
    key.len() == 1 && words(line).first().is_some_and(|first| first.eq_ignore_ascii_case(key))
}

/// Each key once. A listed letter takes its label from a word that it begins, as in
/// `Continue or quit? (c/q)`. Where the prompt lists its keys, those come first.
fn merged(labelled: Vec<MenuItem>, listed: Vec<MenuItem>, whole: &str) -> Vec<MenuItem> {
    let label_of = |item: &MenuItem| {
        let same = labelled.iter().rfind(|other| other.key.eq_ignore_ascii_case(&item.key));
        let begun = || {
            let is_yes_or_no = listed.iter().any(|item| item.key.eq_ignore_ascii_case("y"));
            let key = item.key.to_lowercase();
            let is_begun = |word: &String| word.len() > 2 && word.starts_with(&key);
            words(whole).into_iter().rfind(is_begun).filter(|_| key.len() == 1 && !is_yes_or_no)
        };
        let is_switch = listed.len() == 2 && listed.iter().any(|item| item.key == "0");
        let switch = || is_switch.then(|| if item.key == "0" { "no" } else { "yes" }.to_owned());
        same.map(|other| other.label.clone()).or_else(begun).or_else(switch).unwrap_or_default()
    };
    let listed = listed.iter().map(|item| MenuItem::new(&item.key, &label_of(item)));
    let mut items: Vec<MenuItem> = Vec::new();
    for item in listed.chain(labelled.iter().cloned()) {
        if !items.iter().any(|other| other.key.eq_ignore_ascii_case(&item.key)) {
            items.push(item);
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(question: &Question) -> Vec<&str> {
        question.items.iter().map(|item| item.key.as_str()).collect()
    }

    #[test]
    fn a_bare_prompt_is_about_the_menu_above_it() {
        let question =
            Question::read("Hello!\nWhich cipher?\n 1) Caesar\n 2) NOT\n-----\nYour choice: ");
        assert!(question.is_menu && question.asks(Theme::Cipher));
        assert_eq!(keys(&question), ["1", "2"]);
        assert!(!question.whole.contains("Hello"));
    }

    #[test]
    fn numbered_rules_are_no_menu_for_a_question_of_its_own() {
        let question = Question::read("1. Take turns\n2. Have fun\nWhat is your name? ");
        assert!(!question.is_menu && question.asks(Theme::Name));
    }

    #[test]
    fn a_listed_letter_stands_for_the_word_that_it_begins() {
        let question = Question::read("Continue or quit? (c/q) ");
        assert!(question.items[0].says(Theme::Onward) && question.items[1].says(Theme::Away));
    }

    #[test]
    fn a_catchword_leaves_out_what_changes() {
        let question = Question::read("Zorba, 31 left. What is the password? ");
        assert_eq!(question.catchword(&["zorba".into()]), "left. What is the password?");
    }
}
