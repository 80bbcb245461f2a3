//! The replies worth trying at a prompt, likeliest first.

use super::{Kind, MenuItem, Prompt};
use crate::check::compare::COMPUTER_NAME;
use crate::check::wording::{WordList, is_number};

/// All that a game tells of itself, for its prompts to be answered.
pub struct Brief {
    pub humans: usize,
    pub own_kind: OwnKind,
    /// The item of a menu that leads to this game, and the one that leads to another.
    pub sought: WordList,
    pub avoided: WordList,
    /// Whether the program is to ask for a number, such as the pile or the shift.
    pub needs_number: bool,
    /// Whether a game is over after one move, with only settings still to be asked for.
    pub has_one_move: bool,
}

/// What a prompt asks for, if it is one of the game's own.
type OwnKind = Box<dyn Fn(&Prompt) -> Option<Kind>>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reply {
    /// The scenario makes the move.
    Move,
    /// The scenario's pile or shift.
    Number,
    Name,
    Id {
        prefix: &'static str,
        digits: usize,
    },
    /// Both on one line, with this between them.
    NameAndId(&'static str),
    Text(String),
    EndOfInput,
}

/// What the run has done so far.
pub struct Progress {
    pub has_moved: bool,
    pub has_given_number: bool,
}

impl Brief {
    /// There is always at least one.
    pub fn replies(&self, prompt: &Prompt, kind: Kind, so_far: &Progress) -> Vec<Reply> {
        let (menu, play) = (self.menu_replies(prompt), vec![Reply::Move]);
        let is_number_due = self.needs_number && !so_far.has_given_number;
        let number = Vec::from_iter(is_number_due.then_some(Reply::Number));
        let is_mid_game = so_far.has_moved && !self.has_one_move;
        let replies = match kind {
            Kind::Move | Kind::Other | Kind::Silent if is_mid_game => {
                vec![play, menu, typing(&["y", "", "1", "n"])]
            }
            // The phrase has been typed, so a prompt that speaks of it asks for something else.
            Kind::Move if so_far.has_moved && prompt.is_menu => vec![menu, number, play],
            Kind::Move if so_far.has_moved => vec![number, play],
            Kind::Move => vec![play, menu, vec![Reply::Number, Reply::Name]],
            Kind::Number if is_mid_game => vec![play, vec![Reply::Number]],
            Kind::Number => vec![vec![Reply::Number], play, typing(&["15", "30", "5", "50"]), menu],
            Kind::Count(best) => {
                vec![typing(&[&best.to_string(), "5", "3", "2", "1"]), play, vec![Reply::Number]]
            }
            Kind::Name => vec![vec![Reply::Name], play],
            Kind::Surname => vec![typing(&["Smith"])],
            Kind::ComputersName => vec![typing(&[COMPUTER_NAME]), vec![Reply::Name]],
            Kind::Id => vec![id_replies(prompt)],
            Kind::NameAndId => {
                vec![vec![Reply::NameAndId(" "), Reply::NameAndId(","), Reply::Name]]
            }
            // C's `scanf` may wait on until it has more than Enter.
            Kind::Pause => vec![typing(&["", "y"]), play],
            // After a move, `Please enter 1 or 2:` asks for the move again.
            Kind::Menu if is_mid_game && !offers_ways(prompt) => vec![play, menu],
            // One key is no choice: `Enter n:` may ask for a number.
            Kind::Menu if prompt.items.len() == 1 && is_number_due => vec![number, menu, play],
            Kind::Menu | Kind::Again if !prompt.items.is_empty() => {
                vec![menu, play, number, typing(&prompt.other_words())]
            }
            Kind::Again => vec![typing(&["y", "yes", "", "1", "n"]), play],
            Kind::Menu | Kind::Other | Kind::Silent => {
                let likeliest = match (self.has_one_move, so_far.has_moved) {
                    (true, false) => [play, number].concat(),
                    (true, true) if kind == Kind::Silent => {
                        [number, vec![Reply::EndOfInput]].concat()
                    }
                    (true, true) => number,
                    (false, _) => [number, play, vec![Reply::Name, Reply::Number]].concat(),
                };
                let last_resorts = typing(&["y", "", "1", "n", "2", "yes"]);
                vec![likeliest, menu, last_resorts, typing(&prompt.other_words())]
            }
        };
        let replies = replies.concat();
        let is_first = |&(at, reply): &(usize, &Reply)| !replies[..at].contains(reply);
        replies.iter().enumerate().filter(is_first).map(|(_, reply)| reply.clone()).collect()
    }

    /// A menu's keys, with first those that seem to lead to the game of the assignment. Then come
    /// the other readings of the likeliest two.
    fn menu_replies(&self, prompt: &Prompt) -> Vec<Reply> {
        let mut items = prompt.items.clone();
        // In `Encrypt or decrypt? (1 = encrypt, 2 = decrypt)`, the keys are the digits.
        items.sort_by_key(|item| (self.distance_from_game(item, prompt), item.label.is_empty()));
        items.truncate(6);
        let keys = items.iter().map(|item| item.key.clone());
        keys.chain(items.iter().take(2).flat_map(MenuItem::readings)).map(Reply::Text).collect()
    }

    /// From 0 for a key that leads to the game, to 5 for one that leaves the program.
    fn distance_from_game(&self, item: &MenuItem, prompt: &Prompt) -> usize {
        if let Some(is_yes) = item.yes_or_no() {
            // `Ready to play? (n to quit)` offers the game, and `Read the rules?` does not.
            let leaves = prompt.asks(WordList::Quit) && !prompt.asks(WordList::Onward);
            let detours = [WordList::Random, WordList::Aside, self.avoided];
            let is_detour = detours.iter().any(|&it| prompt.asks(it)) && !prompt.asks(self.sought);
            return usize::from(is_yes == (leaves || is_detour));
        }
        let ranks = [
            (WordList::Away, 5),
            (WordList::Random, 4),
            (WordList::Aside, 4),
            (self.sought, 0),
            (self.avoided, 3),
            (WordList::Onward, 1),
        ];
        ranks.into_iter().find(|&(list, _)| item.says(list)).map_or(2, |(_, rank)| rank)
    }

    /// For people who play one another, or for one against the computer.
    pub fn of_players(humans: usize, own_kind: OwnKind) -> Self {
        let (sought, avoided) = match humans {
            1 => (WordList::Computer, WordList::Friend),
            _ => (WordList::Friend, WordList::Computer),
        };
        Self { humans, own_kind, sought, avoided, needs_number: false, has_one_move: false }
    }
}

fn offers_ways(prompt: &Prompt) -> bool {
    let ways = [WordList::Random, WordList::Onward, WordList::Aside, WordList::Computer];
    // `There is only one play, so enter 1` leaves no choice.
    let is_forced = matches!(&prompt.items[..], [only] if is_number(&only.key));
    prompt.is_yes_or_no() || (ways.iter().any(|&way| prompt.has_item(way)) && !is_forced)
}

fn typing(replies: &[&str]) -> Vec<Reply> {
    replies.iter().map(|&reply| Reply::Text(reply.into())).collect()
}

/// A length that the prompt states comes first, and then the usual ones.
fn id_replies(prompt: &Prompt) -> Vec<Reply> {
    let mut numbers = prompt.words.iter().filter_map(|word| word.parse().ok());
    let stated = numbers.find(|digits| (4..=12).contains(digits));
    let lengths = stated.into_iter().chain([9, 8, 6, 7, 4, 5, 10]);
    let plain = lengths.map(|digits| Reply::Id { prefix: "", digits });
    plain.chain([Reply::Id { prefix: "MIT", digits: 6 }]).collect()
}
