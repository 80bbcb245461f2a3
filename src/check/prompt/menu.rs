//! The keys that a line offers, such as `1) Caesar`, `[Q]uit`, `(y/n)` or `type go to start`.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::check::wording::{WordList, is_number, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuItem {
    /// What to type. It is empty for Enter alone.
    pub key: String,
    /// The words that say what it does, which may be no more than the key.
    pub label: String,
}

/// Each pattern's first group that matches is a key. Where two overlap, the earlier one counts.
const PATTERNS: [&str; 10] = [
    // [1], (q)uit, <Enter>, 'ready'
    r#"[\[(<]\s?['"]?([^\s\[\]()<>'"/|,]{1,12})['"]?\s?[\])>]"#,
    r#"(?:^|\W)['"‘“`]((?:\d )?[^\s'"’”`/]{1,12})['"’”`]"#,
    // 1. Play, b) quit, + -> shift
    r"(?:^\s*|[^\w\s.'-]\s*|\s\s)(\d{1,3}|[A-Za-z]|I{2,3}|[+~#!@$&])\s*(?:[.)\]:=]|-+>?|→|\s\s)[\s.>=-]*[A-Za-z]",
    // 1 for yes, READY to begin
    r"(?:^|[\s(\[])(\d|[A-Za-z+~-]|[A-Z]{2,8}|[Yy]es|[Nn]o|[Ee]nter)\s(?i:for|to|if)\s[A-Za-z]",
    // type go when ready, press Y
    r"\b(?i:type|press|hit|enter|input|write|say|tap)\s+(?:in\s+)?(?:(\w|[+~-]|[A-Z]{2,8})\s*(?:$|[^\w\s'-]|\s(?:or|and|then)\b)|(?i:(enter|return))\s*$|([^\s,]+)\s+(?i:to|for|if|when)\s)",
    // 1 Caesar, on a line of its own
    r"^[\s|│║*]*(\d)\s+[A-Z]",
    // These would fit `took 3. Pile: 7`, so they need a second key beside them.
    r"\s(\d|[A-Za-z])(?:\)|\s?=|\s-+>?\s|[.:-](?:[A-Za-z]|\s[A-Z]))",
    r"(?:^\s*|[,;:?(]\s*|\s(?i:or|and)\s)([^\s(]{1,10})\s(?i:to|for)\s",
    r"[A-Za-z]\s*(?:=|->|:|\s-)\s*(\d|[A-Za-z])\s*(?:$|[,;)\]|/]|\s\s|\s[A-Z])|\sis\s(\d)\b",
    // (1 yes, 2 no), (1-yes / 0-no)
    r"[(\[,:?/|]\s*(\d)[\s-](?i:yes|no|again|play|continue|quit|exit|stop|on|off|c[ae]+s[ae]r|not)\b",
];
const SURE_PATTERNS: usize = 6;

/// `r (rock) or p (paper)`, where the brackets hold the label and not the key.
const GLOSSED_KEY: &str = r"(?:^|[\s,:/])(\w)\s?\(([A-Za-z][\w ]+)\)";

/// `y/n`, `1, 2 or 3`, `caesar or not?`
const ALTERNATIVES: &str = r"[\w+~-]+(?:\s?[/|]\s?[\w+~-]+)+|\b\w(?:,\s?\w)*,?\sor\s\w\b|(?:[A-Za-z]+,\s)*\w+,?\sor\s\w+\s*(?:[?:)\]>]|$)";
/// `to encrypt or decrypt a text`, for a line that has no other list.
const TWO_DEEDS: &str = r"(?i)\bto\s(\w+\sor\s\w+)";
const SPAN_OF_DIGITS: &str = r"[(\[](\d)\s?(?:-|to|\.\.)\s?(\d)[)\]]";

static KEYS: LazyLock<[Regex; 10]> = LazyLock::new(|| PATTERNS.map(compiled));
static GLOSSED: LazyLock<Regex> = LazyLock::new(|| compiled(GLOSSED_KEY));
static LISTS: LazyLock<[Regex; 3]> =
    LazyLock::new(|| [ALTERNATIVES, TWO_DEEDS, SPAN_OF_DIGITS].map(compiled));

fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is well formed")
}

/// The items of a line that say what each key does.
pub fn labelled_items(line: &str) -> Vec<MenuItem> {
    let glossed = glossed_items(line);
    if glossed.len() > 1 {
        return glossed;
    }
    let keys = key_places(line);
    let mut items = Vec::new();
    let labels_lead = labels_come_first(line, &keys);
    for (at, place) in keys.iter().enumerate() {
        let start = if at == 0 { 0 } else { keys[at - 1].end };
        let end = keys.get(at + 1).map_or(line.len(), |next| next.start);
        let (before, key, after) =
            (&line[start..place.start], &line[place.clone()], &line[place.end..end]);
        let label = if let Some(word) = word_around(before, key, after) {
            word
        } else if labels_lead {
            before
                .rsplit(". ")
                .next()
                .and_then(|it| it.rsplit("? ").next())
                .unwrap_or_default()
                .to_owned()
        } else {
            up_to_next_clause(after).to_owned()
        };
        items.push(MenuItem::new(key, &label));
    }
    items
}

fn glossed_items(line: &str) -> Vec<MenuItem> {
    let item = |found: Captures| {
        let key = found.get(1)?;
        let is_key = !numbers_a_thing(&line[..key.start()], key.as_str());
        is_key.then(|| MenuItem::new(key.as_str(), &found[2]))
    };
    GLOSSED.captures_iter(line).filter_map(item).collect()
}

/// As in `Caesar (c) or NOT (n)`, `Caesar is 1 and NOT is 2`, or `To quit, type q and press Enter`.
fn labels_come_first(line: &str, keys: &[Range<usize>]) -> bool {
    let (Some(first), Some(last)) = (keys.first(), keys.last()) else {
        return false;
    };
    let before = &line[..first.start];
    let clause = words(before.rsplit(['.', '?', '!', '(']).next().unwrap_or_default());
    let states_purpose = clause.len() > 1 && ["to", "if", "for"].contains(&clause[0].as_str());
    let is_followed_by_or = words(&line[first.end..]).first().is_some_and(|it| it == "or");
    let are_apart = keys.get(1).is_some_and(|next| words(&line[first.end..next.start]).len() > 1);
    !line[last.end..].contains(char::is_alphabetic)
        || before.ends_with(" is ")
        || states_purpose
        || (is_followed_by_or && are_apart && line[first.end..].starts_with([']', ')']))
}

/// The label of a key that is one of its letters, as in `e(x)it`.
fn word_around(before: &str, key: &str, after: &str) -> Option<String> {
    let rest = after.strip_prefix([')', ']', '>'])?;
    if !rest.starts_with(char::is_alphabetic) || !key.contains(char::is_alphabetic) {
        return None;
    }
    let before = before.trim_end_matches(['(', '[', '<']);
    let start = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    Some(format!("{start}{key}{rest}"))
}

/// The keys that a line only lists.
pub fn bare_items(line: &str) -> Vec<MenuItem> {
    let [alternatives, deeds, span] = &*LISTS;
    let mut keys: Vec<String> = Vec::new();
    let two_deeds = || deeds.captures(line)?.get(1).filter(|_| line.trim_end().ends_with('?'));
    if let Some(list) = alternatives.find_iter(line).last().or_else(two_deeds) {
        let parts = list.as_str().split(|c: char| c.is_whitespace() || "/|,?:)]>".contains(c));
        keys.extend(parts.filter(|&part| !part.is_empty() && part != "or").map(str::to_owned));
    }
    // In `1-yes / 0-no`, each key has its label.
    keys.retain(|key| !key.contains('-') || key.len() == 1);
    // `15 or more` is a bound, and no choice.
    if matches!(&keys[..], [.., bound, word] if is_number(bound) && word.len() > 3 && !is_number(word))
    {
        keys.clear();
    }
    if let Some(ends) = span.captures(line) {
        let digit = |group: usize| ends[group].parse::<u8>().unwrap_or_default();
        keys.extend((digit(1)..=digit(2)).map(|key| key.to_string()));
    }
    keys.iter().map(|key| MenuItem::new(key, "")).collect()
}

impl MenuItem {
    pub fn new(key: &str, label: &str) -> Self {
        Self {
            key: if is_enter(key) { "" } else { key }.to_owned(),
            label: label.trim().to_owned(),
        }
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// The key as it stands, in either letter case, and its first letter.
    pub fn readings(&self) -> Vec<String> {
        let (key, initial) = (&self.key, self.key.chars().take(1).collect::<String>());
        vec![key.clone(), key.to_lowercase(), key.to_uppercase(), initial]
    }

    /// Whether the key or its label is about `list`.
    pub fn says(&self, list: WordList) -> bool {
        list.is_in(&self.label) || self.key_says(list)
    }

    /// For `y`, `No`, or `1) yes`.
    pub fn yes_or_no(&self) -> Option<bool> {
        let mut label = words(&self.label);
        label.retain(|word| word != "if");
        let is = |list: WordList| self.key_says(list) || list.starts(&label);
        if is(WordList::Yes) { Some(true) } else { is(WordList::No).then_some(false) }
    }

    /// A lone letter speaks only where no label does: `n) NOT` does not mean no.
    fn key_says(&self, list: WordList) -> bool {
        (self.key.len() > 1 || words(&self.label).is_empty()) && list.is_in(&self.key)
    }
}

fn is_enter(key: &str) -> bool {
    ["enter", "return"].iter().any(|name| name.eq_ignore_ascii_case(key))
}

fn key_places(line: &str) -> Vec<Range<usize>> {
    let mut places: Vec<Range<usize>> = Vec::new();
    for (number, pattern) in KEYS.iter().enumerate() {
        let (mut from, known) = (0, places.len());
        while let Some(found) = pattern.captures_at(line, from)
            && let Some(key) = found.iter().skip(1).flatten().next()
        {
            let overlaps =
                |place: &Range<usize>| place.start < key.end() && key.start() < place.end;
            if is_key(line, key.range()) && !places.iter().any(overlaps) {
                places.push(key.range());
            }
            from = key.end();
        }
        if number >= SURE_PATTERNS && places.len() < 2 {
            places.truncate(known);
        }
    }
    places.sort_by_key(|place| place.start);
    places
}

fn is_key(line: &str, place: Range<usize>) -> bool {
    let (before, key, after) = (&line[..place.start], &line[place.clone()], &line[place.end..]);
    let goes_on = after.chars().nth(1).is_some_and(char::is_alphabetic);
    let is_plural = key == "s" && before.ends_with("e(") && !goes_on;
    let is_span = key.len() > 1 && key.contains(['-', '.']);
    let is_in_list = (before.ends_with('/') && !before.ends_with(" /")) || after.starts_with('/');
    let is_repeated_mark = !key.contains(char::is_alphanumeric) && before.ends_with(key);
    let only_submits = is_enter(key) && WordList::ThenEnter.is_in(before);
    let is_noun = key.len() > 1
        && [WordList::Phrase, WordList::Name, WordList::Id].iter().any(|it| it.is_in(key));
    !(is_plural
        || is_span
        || is_in_list
        || is_repeated_mark
        || is_noun
        || only_submits
        || WordList::NoKey.has(key)
        || numbers_a_thing(before, key)
        || is_speaker(before, key, after))
}

/// `Player 1:`, or `Ada took 2.`
fn numbers_a_thing(before: &str, key: &str) -> bool {
    is_number(key)
        && before.trim_end().ends_with(char::is_alphabetic)
        && words(before).last().is_some_and(|word| WordList::Numbered.has(word))
}

/// `[Referee] Which of you goes first?`
fn is_speaker(before: &str, key: &str, after: &str) -> bool {
    let is_name = key.len() > 3 && !key.eq_ignore_ascii_case("enter");
    is_name && before.trim() == "[" && words(after).len() > 3
}

/// `to quit, or anything else to play` is about quitting.
fn up_to_next_clause(label: &str) -> &str {
    let start = label.find(char::is_alphabetic).unwrap_or(0);
    let ends =
        [",", ";", " or ", " OR ", " and ", " AND ", "? ", ". ", "anything", "any other", "(any"];
    let end = ends.iter().filter_map(|end| label[start..].find(end)).min();
    let label = &label[start..end.map_or(label.len(), |length| start + length)];
    ["for ", "to ", "if ", "FOR ", "TO "]
        .iter()
        .find_map(|link| label.strip_prefix(link))
        .unwrap_or(label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn offers(line: &str, expected: &[(&str, &str)]) {
        let items = labelled_items(line);
        let keys: Vec<_> = items.iter().map(|item| item.key.as_str()).collect();
        assert_eq!(keys, expected.iter().map(|(key, _)| *key).collect::<Vec<_>>());
        for (item, (_, word)) in items.iter().zip(expected) {
            assert!(item.label.contains(word), "{item:?}");
        }
    }

    #[test]
    fn keys_are_found_however_they_are_set_off() {
        offers("1. Caesar   2. NOT", &[("1", "Caesar"), ("2", "NOT")]);
        offers("│ a) mine b) random │", &[("a", "mine"), ("b", "random")]);
        offers("[P]lay or e(x)it?", &[("P", "Play"), ("x", "exit")]);
        offers("Encrypt [1] or decrypt [2] it?", &[("1", "Encrypt"), ("2", "decrypt")]);
        offers("Caesar (c) or NOT (n): ", &[("c", "Caesar"), ("n", "NOT")]);
        offers("Again? 1 for yes, 0 for no: ", &[("1", "yes"), ("0", "no")]);
        offers("Type '2 player' or 'AI': ", &[("2 player", ""), ("AI", "")]);
        offers("Type 'ready' to begin", &[("ready", "begin")]);
        offers("Press ENTER to go on or q to quit", &[("", "go on"), ("q", "quit")]);
        offers("Cipher (Caesar=1, NOT=2): ", &[("1", "Caesar"), ("2", "NOT")]);
        offers("Choose from r (rock) or p (paper).", &[("r", "rock"), ("p", "paper")]);
        offers("to quit, write 'q' and press enter", &[("q", "quit")]);
        offers("To continue, press enter", &[("", "continue")]);
        offers("Again? (If Yes, type \"Y\", if No, type \"N\"): ", &[("Y", "Yes"), ("N", "No")]);
        offers("Play again (1-yes / 0-no)? ", &[("1", "yes"), ("0", "no")]);
        offers("play again (1 yes, 2 no) ", &[("1", "yes"), ("2", "no")]);
    }

    #[test]
    fn a_key_may_be_followed_by_a_wide_character() {
        offers("Choose(s→stop, g→go)", &[("s", "stop"), ("g", "go")]);
    }

    #[test]
    fn numbers_and_plurals_are_not_keys() {
        offers("Player 1: how many stone(s)? (1-3) ", &[]);
        offers("Enter the shift (integer): ", &[]);
        offers("Enter a phrase to encrypt: ", &[]);
        offers("Wrong!!  Pick again", &[]);
        offers("Ada: 1 win, 2 losses", &[]);
        offers("Computer removed 2. Pile: 3 -> 1", &[]);
    }

    #[test]
    fn lists_give_keys_without_labels() {
        let keys = |line| bare_items(line).into_iter().map(|item| item.key).collect::<Vec<_>>();
        assert_eq!(keys("Debug? [on/off]"), ["on", "off"]);
        assert_eq!(keys("Choose 1 or 2: "), ["1", "2"]);
        assert_eq!(keys("Do you want to encode or decode a text? "), ["encode", "decode"]);
        assert_eq!(keys("ENCODE, DECODE, or GUESS? "), ["ENCODE", "DECODE", "GUESS"]);
        assert!(keys("The number of balls, 15 or higher: ").is_empty());
        assert_eq!(keys("Option (1-3): "), ["1", "2", "3"]);
    }
}
