//! What a prompt asks for. Each game knows its own prompts, and these are the ones around them.

use super::{Brief, Prompt};
use crate::check::wording::{WordList, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A take, a gesture or a phrase.
    Move,
    /// Whether to play again. Before a game, this is a menu like any other.
    Again,
    /// The pile or the shift.
    Number,
    /// How many players or rounds there are to be, or the largest take. This one suits best.
    Count(i64),
    Name,
    Surname,
    ComputersName,
    Id,
    NameAndId,
    Pause,
    Menu,
    /// The program waits without a word.
    Silent,
    Other,
}

impl Prompt {
    pub fn kind(&self, brief: &Brief) -> Kind {
        if self.text.is_empty() {
            return Kind::Silent;
        }
        let (own, about_people) = match self.is_yes_or_no() {
            true => (None, None),
            false => ((brief.own_kind)(self), self.about_people(brief)),
        };
        let is_surely_own = match own {
            Some(Kind::Move) => !self.asks(WordList::PlayAgain),
            Some(Kind::Number) => !self.is_menu && !self.text.contains('?'),
            own => own.is_some(),
        };
        if let Some(kind) = about_people {
            kind
        } else if self.asks_again() && !is_surely_own {
            Kind::Again
        } else if self.is_pause() {
            Kind::Pause
        } else {
            own.unwrap_or(if self.is_menu { Kind::Menu } else { Kind::Other })
        }
    }

    fn asks_again(&self) -> bool {
        let is_question = self.is_menu || self.text.trim_end().ends_with('?');
        self.asks(WordList::PlayAgain)
            || (is_question && (self.asks(WordList::Again) || self.asks(WordList::Quit)))
            || (self.has_item(WordList::Away) && self.has_item(WordList::Onward))
            || (self.is_yes_or_no() && self.words.iter().any(|word| word == "play"))
    }

    fn about_people(&self, brief: &Brief) -> Option<Kind> {
        if self.asks(WordList::HeadCount) {
            return Some(Kind::Count(brief.humans as i64));
        }
        // Only the last clause asks: `Thanks for your name! Now your ID:`.
        let asking = self.text.trim_end_matches([':', '?', '.', '!', '>', ' ', '\n']);
        let clause = asking.rsplit([':', '?', '.', '!', '>', ']', '\n']).next().unwrap_or_default();
        let (joins, clause) = (clause.contains(['&', '<']), words(clause));
        let [name, id] = [WordList::Name, WordList::Id].map(|it| it.places(&self.words).last());
        let has = |wanted: &str| clause.iter().any(|word| word == wanted);
        let is_about = |list: WordList| list.is_among(&clause);
        let is_yours = name.is_some_and(|at| at > 0 && WordList::You.has(&self.words[at - 1]));
        let is_computers = (is_about(WordList::Computer) || is_about(WordList::Speaker))
            && (!(is_yours || has("you")) || (has("call") && has("me")));
        let is_choice = self.has_item(WordList::Caesar) || (self.is_menu && self.offers("2"));
        if is_about(WordList::Name) && is_about(WordList::Id) && (joins || has("and")) {
            Some(Kind::NameAndId)
        } else if id > name {
            Some(Kind::Id)
        } else if name.is_none() || is_choice {
            None
        } else if self.asks(WordList::Surname) && !has("first") {
            Some(Kind::Surname)
        } else {
            Some(if is_computers { Kind::ComputersName } else { Kind::Name })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::assignment::AnyGame;
    use crate::check::rule::Game;
    use crate::check::tests::built_in;

    #[track_caller]
    fn classifies(assignment: &str, screens: &[(&str, Kind)]) {
        let brief = match built_in(assignment).game {
            AnyGame::Nim(game) => game.brief(),
            AnyGame::Rps(game) => game.brief(),
            AnyGame::Encrypt(game) => game.brief(),
        };
        for &(screen, kind) in screens {
            assert_eq!(Prompt::read(screen).kind(&brief), kind, "{screen}");
        }
    }

    #[test]
    fn in_nim() {
        classifies(
            "nim",
            &[
                ("Thanks for your name! Now your MIT ID: ", Kind::Id),
                ("First human, what should I call you? ", Kind::Name),
                ("Please choose a name for me, the computer: ", Kind::ComputersName),
                ("How many sticks (10-100)? ", Kind::Number),
                ("Number of stones to start with: ", Kind::Number),
                ("Let's go again! Pick a starting total: ", Kind::Number),
                ("How many sticks do you take from the pile? ", Kind::Move),
                ("What is the max number that you can take in a turn? ", Kind::Count(3)),
                ("Pick a stick between 1 - 3. Sticks left: 23\n", Kind::Move),
                ("Take 1-3, or q to quit: ", Kind::Move),
                ("With a friend(1)\nWith the computer(2)\nWhich do you take (1-2)? ", Kind::Menu),
                ("Who goes first? Pick 1 or 2: ", Kind::Menu),
                ("I will take part.\n1. Start\n2. About\nSelect an option: ", Kind::Menu),
                ("Ada wins\nAgain? ", Kind::Again),
                ("The new total is 22\nPlease input your number\n", Kind::Other),
            ],
        );
    }

    #[test]
    fn in_rps() {
        classifies(
            "rps",
            &[
                ("Rock/Paper/Scissors, or Q to quit: ", Kind::Move),
                ("1. ROCK\n2. PAPER\n3. SCISSORS\n4. Exit\nChoice: ", Kind::Move),
                ("How many games of rock, paper, scissors shall we play? ", Kind::Count(9)),
                ("Play rock, paper, scissors again? (y/n) ", Kind::Again),
                ("to continue, press enter\nto quit, write 'q'\n", Kind::Again),
                ("1 rock, 2 paper, 3 scissors\n1) VS Player  2) VS Computer\n", Kind::Menu),
                ("Rock Paper Scissors\nPress Enter to begin", Kind::Pause),
                ("Rock Paper Scissors\n1 - Start\n2 - Rules\nEnter a number: ", Kind::Menu),
            ],
        );
    }

    #[test]
    fn in_encrypt() {
        classifies(
            "caesar",
            &[
                ("Would you like to encrypt or decrypt a text? (e/d) ", Kind::Menu),
                ("Enter the key for the message (integer): ", Kind::Number),
                ("Enter key (positive integer): ", Kind::Number),
                ("Hit the Enter key ", Kind::Pause),
                ("Enter the text to shift:\n> ", Kind::Move),
                ("Input your text to encrypt/decrypt: ", Kind::Move),
            ],
        );
    }
}
