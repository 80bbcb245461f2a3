//! Wording alone fails no rule: the correct programs of the corpus, made to say things otherwise.

use std::hash::{DefaultHasher, Hash, Hasher};

use regex_lite::{Captures, Regex};

use crate::checking::{check_source, with_verdict};
use crate::corpus::{Folder, name};

/// Each pattern has texts that mean the same. The first pattern that matches counts.
type Synonyms = &'static [(&'static str, &'static [&'static str])];

const PHRASINGS: Synonyms = &[
    ("you (?:win|won|have won)", &["the day is yours", "you beat all comers", "a win for you"]),
    ("you (?:lose|lost)", &["you are beaten", "the win slips from you", "you hand over the win"]),
    ("wins|has won", &["carries the day", "comes out on top", "walks off with the win"]),
    ("loses|has lost", &["is out of luck", "gives the win away", "misses the win"]),
    ("winner", &["top dog", "the one who beat the loser", "champion"]),
    ("tie|draw", &["dead heat", "win for both", "loss for both"]),
    ("congratulations", &["hats off to", "no hard feelings, but hooray for"]),
    ("again", &["once more", "anew"]),
    ("thanks|bye|goodbye", &["so long", "that was that"]),
];

const NEGATIONS: Synonyms = &[
    ("you (?:win|won|have won)", &["you didn't lose", "no loss for you", "you are no loser"]),
    ("you (?:lose|lost)", &["you didn't win", "no win for you", "you fail to win"]),
    ("wins|has won", &["does not lose", "is anything but the loser", "never lost"]),
    ("loses|has lost", &["does not win", "is hardly the winner", "wins nothing"]),
    ("winner", &["not the loser", "far from the loser"]),
    ("tie|draw", &["round that nobody wins", "round with neither winner nor loser"]),
];

const THE_OTHER_PLAYER: Synonyms = &[
    ("player 1 wins?", &["player 2 gives the win to player 1", "player 2 sees player 1 win"]),
    ("player 2 wins?", &["player 1 gives the win to player 2", "player 1 sees player 2 win"]),
    ("winner: player 1", &["player 2, meet the winner: player 1"]),
    ("winner: player 2", &["player 1, meet the winner: player 2"]),
    ("(?:the )?computer wins", &["you give the win to the computer", "you let the computer win"]),
    ("you (?:win|won)", &["the other side gives the win to you", "your opponent lets you win"]),
    ("you (?:lose|lost)", &["you let your opponent win", "you make your opponent the winner"]),
    ("wins|has won", &["makes the other player lose", "wins and the other player loses"]),
    ("how many", &["player 1 and player 2 both get a go, so how many"]),
];

fn draw(seed: u64, text: &str, choices: usize) -> usize {
    let mut hasher = DefaultHasher::new();
    (seed, text.to_lowercase()).hash(&mut hasher);
    hasher.finish() as usize % choices
}

/// Replaces what `pattern` matches in the texts that a C or Python program prints.
fn reworded(source: &str, pattern: &str, replace: impl Fn(&Captures) -> String) -> String {
    let literals = r#"((?:print|printf|puts|input)\(f?)?("(?:[^"\\\n]|\\.)*"|'[^'\n]*')"#;
    let formats = r"\{[^}]*\}|%[-\d.*]*(?:\[[^\]]*\]|l?[a-z])|\\(?:033|x1b)\[[\d;]*\w|\\.";
    let parts = Regex::new(&format!(r"(?i)({formats})|(?:{pattern})\b|\w+")).unwrap();
    let whole = Regex::new(&format!("(?i)^(?:{pattern})$")).unwrap();
    let literal = |found: &Captures| {
        let (call, text) = (found.get(1).map_or("", |it| it.as_str()), &found[2]);
        let part = |part: &Captures| match whole.captures(&part[0]) {
            Some(matched) => replace(&matched),
            None => part[0].to_owned(),
        };
        match text.starts_with('"') && (!call.is_empty() || text.contains(' ')) {
            true => format!("{call}{}", parts.replace_all(text, part)),
            false => found[0].to_owned(),
        }
    };
    Regex::new(literals).unwrap().replace_all(source, literal).into_owned()
}

fn with_synonyms(source: &str, synonyms: Synonyms, seed: u64) -> String {
    let patterns: Vec<_> = synonyms.iter().map(|(pattern, _)| format!("({pattern})")).collect();
    reworded(source, &patterns.join("|"), |found| {
        let (_, texts) = synonyms[found.iter().skip(1).position(|it| it.is_some()).unwrap()];
        texts[draw(seed, source, texts.len())].to_owned()
    })
}

/// A word becomes the same one each time. Single letters stay, as they may be keys.
fn made_up(source: &str, seed: u64) -> String {
    const SYLLABLES: [&str; 12] =
        ["zu", "vek", "qi", "blo", "ja", "gru", "oxa", "fep", "yul", "dwi", "kra", "umo"];
    reworded(source, "[a-z]{2,}", |found| {
        (0..3).map(|at| SYLLABLES[draw(seed + 1000 * at, &found[0], SYLLABLES.len())]).collect()
    })
}

fn fails_nothing(folders: &[&str]) {
    const SEED: u64 = 1;
    let mut tried = 0;
    for Folder { assignment, programs, .. } in folders.iter().map(|it| Folder::named(it)) {
        for program in &programs {
            let source = std::fs::read_to_string(program).unwrap();
            let synonyms = [PHRASINGS, NEGATIONS, THE_OTHER_PLAYER];
            let versions = synonyms.map(|it| with_synonyms(&source, it, SEED));
            for version in versions.into_iter().chain([made_up(&source, SEED)]) {
                if version != source {
                    let line = check_source(&assignment, name(program), &version);
                    let is_fair = with_verdict(&line, "fail").iter().all(|it| *it == "greeting");
                    assert!(is_fair && line["state"] == "checked", "{version}\n{line}");
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn in_the_nim_coursework() {
    fails_nothing(&["nim"]);
}

#[test]
fn in_other_versions_of_nim() {
    fails_nothing(&["sticks", "matchsticks", "asked-pile"]);
}

#[test]
fn in_rock_paper_scissors() {
    fails_nothing(&["rps", "rps-computer", "rps-refused"]);
}

#[test]
fn in_ciphers() {
    fails_nothing(&["encrypt", "caesar"]);
}

#[test]
fn a_line_may_name_both_players() {
    let game = |prompt: &str, ending: &str| {
        format!(
            "pile, me = 21, 2\nwhile pile:\n    me, other = 3 - me, me\n    \
             print(pile, 'sticks')\n    \
             while not 1 <= (take := int(input(f'{prompt} '))) <= min(3, pile): print('No.')\n    \
             pile -= take\nprint(f'{ending}')"
        )
    };
    let (prompt, ending) = ("Player {me}, how many?", "Player {other} wins");
    for source in [
        game(prompt, "Player {me} took the last stick, so the other player wins"),
        game("Player {me}, how many? (Player {other} is next)", ending),
        game("After Player {other}, the next one takes how many?", ending),
        game(prompt, "Player {me} gives the win to Player {other}"),
    ] {
        let line = check_source("sticks", "sticks.py", &source);
        assert!(with_verdict(&line, "fail").is_empty(), "{line}");
        assert!(with_verdict(&line, "pass").contains(&"takes"), "{line}");
    }
}

#[test]
fn only_what_is_printed_is_reworded() {
    let source = |said| format!(r#"if key == "wins": print(f"{{wins}} {said}\n", 'wins')"#);
    assert_eq!(with_synonyms(&source("You win"), &[("you win|wins", &["ok"])], 0), source("ok"));
}
