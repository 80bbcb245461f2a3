//! Every command and flag. Parsing, help and completion all read this one table.

use super::args::Args;
use super::{Command, Refusal, cipher, nim, parse, rps};

/// What may stand in a place, for completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Free,
    Move,
    Strategy,
    Gesture,
    Bot,
    Cipher,
    Topic,
}

/// A place for a word: its label in the usage, and its kind.
pub type Slot = (&'static str, Kind);

#[derive(Debug, PartialEq, Eq)]
pub struct Flag {
    pub name: &'static str,
    pub value: Option<Slot>,
    pub about: &'static str,
}

#[derive(Debug)]
pub struct Spec {
    /// One word, or two where the second names a game.
    pub name: &'static str,
    /// The heading that it stands under in the overview.
    pub group: &'static str,
    pub slots: &'static [Slot],
    pub flags: &'static [&'static Flag],
    pub summary: &'static str,
    pub details: &'static [&'static str],
    pub examples: &'static [&'static str],
    pub(super) read: fn(&mut Args) -> Result<Command, Refusal>,
}

const fn switch(name: &'static str, about: &'static str) -> Flag {
    Flag { name, value: None, about }
}

const fn setting(name: &'static str, value: Slot, about: &'static str) -> Flag {
    Flag { name, value: Some(value), about }
}

const NUMBER: Slot = ("N", Kind::Free);
const STRATEGY: Slot = ("STRATEGY", Kind::Strategy);
const BOT: Slot = ("BOT", Kind::Bot);
const CIPHER: Slot = ("CIPHER", Kind::Cipher);
const TEXT: Slot = ("TEXT", Kind::Free);

pub const PLAYER: Flag =
    setting("player", ("NAME[:ID]", Kind::Free), "seat a person with no questions; once for each");
pub const HUMANS: Flag = setting("humans", ("1|2", Kind::Free), "how many people play (2)");
pub const NIM_BOT: Flag = setting("bot", STRATEGY, "how the computer plays (classic)");
pub const STONES: Flag =
    setting("stones", NUMBER, "a fixed pile, 1 to 10,000 (drawn from 20 to 50)");
pub const MAX_TAKE: Flag =
    setting("max-take", ("K", Kind::Free), "the most stones in a move, 2 to 100 (3)");
pub const MISERE: Flag = switch("misere", "the last stone loses; for two players only");
pub const RPS_BOT: Flag = setting("bot", BOT, "play random, frequency, markov or shark");
pub const ROUNDS: Flag = setting("rounds", NUMBER, "1 to 1,000,000 (1,000)");
pub const SHIFT: Flag = setting("shift", NUMBER, "caesar: how far to move, forward or back (1)");
pub const LETTERS_ONLY: Flag = switch("letters-only", "caesar: leave all but the letters alone");
pub const KEY: Flag = setting("key", ("KEY", Kind::Free), "xor: any text; vigenere: a word");
pub const HEX: Flag = switch("hex", "the encrypted text is written in hex");
pub const DEBUG: Flag = switch("debug", "show each character's code before and after");
pub const ONLY_CIPHER: Flag = setting("cipher", CIPHER, "try this cipher alone");

const CIPHER_FLAGS: &[&Flag] = &[&SHIFT, &LETTERS_ONLY, &KEY, &HEX, &DEBUG];

/// The fields that most entries leave as they are.
const PLAIN: Spec = Spec {
    name: "",
    group: "Any time",
    slots: &[],
    flags: &[],
    summary: "",
    details: &[],
    examples: &[],
    read: |_| Ok(Command::Quit),
};

/// An answer to "which cipher?" reads like the start of an `encrypt` command.
pub(super) static CIPHER_ANSWER: Spec =
    Spec { name: "cipher", flags: &[&SHIFT, &LETTERS_ONLY, &KEY], ..PLAIN };

pub static COMMANDS: &[Spec] = &[
    Spec {
        name: "new nim",
        group: "Nim",
        flags: &[&PLAYER, &HUMANS, &NIM_BOT, &STONES, &MAX_TAKE, &MISERE],
        summary: "start a match: two people and the computer",
        details: &["Players take 1 to 3 stones in turn, and whoever takes the last one wins. \
            A `take` during the introductions skips the rest of them."],
        examples: &["new nim --player ada:190123 --player bob", "new nim --humans 1 --bot expert"],
        read: nim::new,
        ..PLAIN
    },
    Spec {
        name: "take",
        group: "Nim",
        slots: &[("N|STRATEGY", Kind::Move)],
        summary: "take stones, or let a strategy choose",
        details: &["On your turn the number alone will do."],
        examples: &["take 2", "take random"],
        read: nim::take,
        ..PLAIN
    },
    Spec {
        name: "hint",
        group: "Nim",
        summary: "rank your moves by their chance to win",
        details: &["A move is forced if it wins whatever the people do, given that the computer \
            keeps its strategy. A chance assumes that you play your best from then on, and that \
            the other person plays `casual`."],
        read: |_| Ok(Command::Hint),
        ..PLAIN
    },
    Spec {
        name: "undo",
        group: "Nim",
        summary: "take back a move and the computer's reply",
        details: &["Random moves fall the same way the second time."],
        read: |_| Ok(Command::Undo),
        ..PLAIN
    },
    Spec {
        name: "strategy",
        group: "Nim",
        slots: &[("[NAME", Kind::Free), ("\"FORMULA\"]", Kind::Free)],
        summary: "list the strategies, or define your own",
        details: &["A formula gives the number of stones to take. It has integers, `pile`, `max` \
            (the most that the rules allow in a move), `+ - * / %`, `== != < <= > >=`, `and`, \
            `or`, `not`, `if … then … else` and brackets. Use it with `take`, `--bot` or \
            `arena nim`."],
        examples: &["strategy mine \"if pile % 4 == 0 then 1 else pile % 4\""],
        read: nim::strategy,
        ..PLAIN
    },
    Spec {
        name: "arena nim",
        group: "Nim",
        slots: &[STRATEGY, STRATEGY, ("[STRATEGY]", Kind::Strategy)],
        flags: &[&STONES, &MAX_TAKE, &MISERE],
        summary: "each seat's exact chance to win",
        details: &["The first seat moves first. The chances are worked out, not sampled."],
        examples: &["arena nim classic random random"],
        read: nim::arena,
    },
    Spec {
        name: "new rps",
        group: "Rock-paper-scissors",
        flags: &[&RPS_BOT],
        summary: "start a match: two people, or you and a bot",
        details: &["When two people share the keyboard, what they type is not shown."],
        examples: &["new rps", "new rps --bot shark"],
        read: rps::new,
        ..PLAIN
    },
    Spec {
        name: "rps",
        group: "Rock-paper-scissors",
        slots: &[("GESTURE", Kind::Gesture), ("[GESTURE]", Kind::Gesture)],
        summary: "play a round; one gesture meets the computer",
        details: &[
            "A gesture is `r`, `p` or `s`, or the whole word. Anything else is a foul, and \
            plays a forced rock. Outside a match the computer is the shark, which learns your \
            habits but never sees the throw that it is answering.",
        ],
        examples: &["rps r p", "rps scissors"],
        read: rps::round,
        ..PLAIN
    },
    Spec {
        name: "arena rps",
        group: "Rock-paper-scissors",
        slots: &[BOT, BOT],
        flags: &[&ROUNDS],
        summary: "play two bots against each other",
        details: &["`random` has no habits. `frequency` beats your commonest gesture. `markov` \
            beats what you most often throw after your last two. `shark` weighs many such \
            guesses, and guesses at your guesses too."],
        examples: &["arena rps shark markov --rounds 5000"],
        read: rps::arena,
    },
    Spec {
        name: "encrypt",
        group: "Ciphers",
        slots: &[("[CIPHER", Kind::Cipher), ("TEXT]", Kind::Free)],
        flags: CIPHER_FLAGS,
        summary: "encrypt a phrase; alone, it asks questions",
        details: &[
            "`caesar` moves letters within their case, and other ASCII within 0 to 127. `rot13` \
            moves letters alone, by 13. `not` flips every bit. `xor` flips the bits of a \
            repeating key. `vigenere` moves each letter by the next letter of its key, A being 0.",
            "None of these ciphers protects anything: see `crack`.",
        ],
        examples: &[
            "encrypt caesar \"Hello, World\" --debug",
            "encrypt vigenere attack at dawn --key lemon",
        ],
        read: cipher::encrypt,
    },
    Spec {
        name: "decrypt",
        group: "Ciphers",
        slots: &[CIPHER, TEXT],
        flags: CIPHER_FLAGS,
        summary: "undo `encrypt`, given the same cipher and key",
        details: &["The ciphers are `caesar`, `rot13`, `not`, `xor` and `vigenere`. None of them \
            protects anything."],
        examples: &["decrypt not \"\\xb7\\x96\"", "decrypt xor 2322 --key k --hex"],
        read: cipher::decrypt,
    },
    Spec {
        name: "crack",
        group: "Ciphers",
        slots: &[TEXT],
        flags: &[&ONLY_CIPHER, &HEX],
        summary: "find the cipher and key of an English text",
        details: &["It tries both forms of `caesar`, `not`, `xor` with a key of one byte, and \
            `vigenere` with keys of up to 12 letters. None of them protects anything."],
        examples: &["crack \"Wkh vhfuhw lv rxw\""],
        read: cipher::crack,
    },
    Spec {
        name: "review",
        summary: "go over the game: mistakes in Nim, habits in rps",
        details: &["It speaks of the open match, or else of the game last played."],
        read: |_| Ok(Command::Review),
        ..PLAIN
    },
    Spec {
        name: "status",
        summary: "show where things stand",
        details: &["It speaks of the open match, or else of the game last played."],
        read: |_| Ok(Command::Status),
        ..PLAIN
    },
    Spec {
        name: "score",
        summary: "show every score of the session",
        read: |_| Ok(Command::Score),
        ..PLAIN
    },
    Spec {
        name: "end",
        summary: "leave the open match, or `encrypt`'s questions",
        details: &["If both are open, it leaves the questions."],
        read: |_| Ok(Command::End),
        ..PLAIN
    },
    Spec {
        name: "help",
        slots: &[("[COMMAND]", Kind::Topic)],
        summary: "list the commands, or explain one",
        examples: &["help new nim"],
        read: parse::help,
        ..PLAIN
    },
    Spec { name: "quit", summary: "leave the shell; `parlor resume` carries on", ..PLAIN },
    Spec { name: "exit", summary: "the same as `quit`", ..PLAIN },
];

impl Spec {
    /// The word that the command starts with.
    pub fn word(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(word, _)| word)
    }

    pub fn game(&self) -> Option<&'static str> {
        self.name.split_once(' ').map(|(_, game)| game)
    }

    /// The name and the slots, without the flags.
    pub fn usage(&self) -> String {
        self.slots.iter().fold(self.name.to_owned(), |usage, (label, _)| format!("{usage} {label}"))
    }
}

impl Flag {
    pub fn usage(&self) -> String {
        self.value
            .iter()
            .fold(format!("--{}", self.name), |usage, (label, _)| format!("{usage} {label}"))
    }
}

/// The commands that start with `word`, which is in lower case.
pub fn starting_with(word: &str) -> Vec<&'static Spec> {
    let is_whole = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    COMMANDS.iter().filter(|spec| spec.name.strip_prefix(word).is_some_and(is_whole)).collect()
}

pub fn command_words() -> Vec<&'static str> {
    let mut words: Vec<_> = COMMANDS.iter().map(Spec::word).collect();
    words.sort_unstable();
    words.dedup();
    words
}

pub fn find_flag(specs: &[&Spec], name: &str) -> Option<&'static Flag> {
    specs.iter().flat_map(|spec| spec.flags).find(|flag| flag.name == name).copied()
}

pub fn is_flag_name(name: &str) -> bool {
    COMMANDS.iter().flat_map(|spec| spec.flags).any(|flag| flag.name.eq_ignore_ascii_case(name))
}
