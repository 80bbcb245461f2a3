//! Reads who is said to win or lose, in `Ada beats Bob` or `Loser: Bob, winner: Ada`.

use super::cast::{Who, has_person, is_person, who_is};
use super::themes::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Wins(Who, Plainness),
    Loses(Who, Plainness),
    Tie,
}

/// `Ada wins` is plain. `Well done, Ada` only suggests it, and is no ground for a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plainness {
    Plain,
    Hinted,
}

/// A word of winning or losing, and its place in the sentence.
struct Verb {
    at: usize,
    is_of_winning: bool,
    plainness: Plainness,
}

/// Each sentence is its words, with the people marked as `Cast::words` marks them.
pub fn claims(sentences: &[Vec<String>]) -> Vec<Claim> {
    let mut found = Vec::new();
    for (at, words) in sentences.iter().enumerate() {
        let mut words = words.clone();
        if is_unfinished(&words)
            && let Some(next) = sentences[at + 1..].iter().find(|next| !next.is_empty())
        {
            words.extend_from_slice(next);
        }
        found.extend(Sentence { words: &words }.claims());
    }
    found
}

/// `And the winner is...` goes on in the next sentence.
fn is_unfinished(words: &[String]) -> bool {
    !has_person(words) && words.last().is_some_and(|last| Theme::Dangling.has(last))
}

struct Sentence<'a> {
    words: &'a [String],
}

impl Sentence<'_> {
    fn claims(&self) -> Vec<Claim> {
        if self.is_tie() {
            return vec![Claim::Tie];
        }
        if let Some((winner, loser)) = self.who_beats_whom() {
            return vec![
                Claim::Wins(winner, Plainness::Plain),
                Claim::Loses(loser, Plainness::Plain),
            ];
        }
        let verbs = self.verbs();
        let mut found = Vec::new();
        for verb in &verbs {
            if !self.is_negated(verb)
                && let Some(who) = self.person_of(verb, &verbs)
            {
                found.push(verb.said_of(who));
            }
        }
        found
    }

    /// `Ada draws 2` is a move, not a tie.
    fn is_tie(&self) -> bool {
        let follows_person = |at: usize| at > 0 && is_person(&self.words[at - 1]);
        Theme::Tie.is_among(self.words) && !Theme::Moved.places(self.words).any(follows_person)
    }

    /// The winner and the loser of `Ada beats Bob`, or of `Bob was beaten by Ada`.
    fn who_beats_whom(&self) -> Option<(Who, Who)> {
        let at = Theme::Beat.places(self.words).next()?;
        let (first, second) = (self.person_before(at)?, self.person_after(at)?);
        if first == second || Theme::Win.is_among(self.words) {
            return None;
        }
        Some(if self.word_after(at) == "by" { (second, first) } else { (first, second) })
    }

    fn verbs(&self) -> Vec<Verb> {
        let kinds = [
            (Theme::Win, true, Plainness::Plain),
            (Theme::Lose, false, Plainness::Plain),
            (Theme::Praise, true, Plainness::Hinted),
            (Theme::Console, false, Plainness::Hinted),
        ];
        let mut verbs = Vec::new();
        for (theme, is_of_winning, plainness) in kinds {
            verbs.extend(theme.places(self.words).map(|at| Verb { at, is_of_winning, plainness }));
        }
        verbs.sort_by_key(|verb| verb.at);
        verbs
    }

    fn person_of(&self, verb: &Verb, verbs: &[Verb]) -> Option<Who> {
        let looks_ahead = self.has_labels_first(verbs) || self.leads_to_its_person(verb);
        if self.is_about_computer(verb, looks_ahead) {
            return None;
        }
        let (before, after) = (self.person_before(verb.at), self.person_after(verb.at));
        let (near, far) = if looks_ahead { (after, before) } else { (before, after) };
        // Someone on the far side may belong to another verb.
        if verbs.len() == 1 { near.or(far) } else { near }
    }

    /// A sentence keeps to one order: `Winner: Ada, loser: Bob`, or `Ada wins, Bob loses`.
    fn has_labels_first(&self, verbs: &[Verb]) -> bool {
        let first_plain = verbs.iter().find(|verb| verb.plainness == Plainness::Plain);
        first_plain.is_some_and(|verb| self.person_before(verb.at).is_none())
    }

    /// As in `Well done, Ada` and `A win for Ada`.
    fn leads_to_its_person(&self, verb: &Verb) -> bool {
        let is_address =
            verb.plainness == Plainness::Hinted && !Theme::Deed.has(&self.words[verb.at]);
        is_address || Theme::Link.has(self.word_after(verb.at))
    }

    /// In `Sorry Ada, the computer wins`, the computer stands nearer to the verb than any person.
    fn is_about_computer(&self, verb: &Verb, looks_ahead: bool) -> bool {
        let is_computer = |word: &String| Theme::Oneself.has(word) || Theme::Computer.has(word);
        let is_anyone = |word: &&String| is_computer(word) || is_person(word);
        let ahead = self.words[verb.at + 1..].iter().find(is_anyone);
        let behind = self.words[..verb.at].iter().rfind(is_anyone);
        let nearest = if looks_ahead { ahead.or(behind) } else { behind.or(ahead) };
        nearest.is_some_and(is_computer)
    }

    fn is_negated(&self, verb: &Verb) -> bool {
        Theme::Negation.is_among(&self.words[verb.at.saturating_sub(2)..verb.at])
    }

    fn person_before(&self, at: usize) -> Option<Who> {
        self.words[..at].iter().rev().find_map(|word| who_is(word))
    }

    fn person_after(&self, at: usize) -> Option<Who> {
        self.words[at + 1..].iter().find_map(|word| who_is(word))
    }

    fn word_after(&self, at: usize) -> &str {
        self.words.get(at + 1).map_or("", String::as_str)
    }
}

impl Verb {
    fn said_of(&self, who: Who) -> Claim {
        if self.is_of_winning {
            Claim::Wins(who, self.plainness)
        } else {
            Claim::Loses(who, self.plainness)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::cast::Cast;

    #[track_caller]
    fn first_player_wins(text: &str) {
        let sentences: Vec<_> =
            text.split_inclusive(['.', '!', '\n']).map(|it| Cast::default().words(it)).collect();
        let claims = claims(&sentences);
        let fits = |claim: &Claim| matches!(claim, Claim::Wins(0, _) | Claim::Loses(1, _));
        assert!(!claims.is_empty() && claims.iter().all(fits), "{claims:?}");
    }

    #[test]
    fn the_winner_is_found_in_any_order() {
        first_player_wins("Player 1 wins, Player 2 loses");
        first_player_wins("Player 2 loses to player one");
        first_player_wins("Loser: P2   Winner: P1");
        first_player_wins("Player 2 was beaten by Player 1");
        first_player_wins("Sorry Player 2, Player 1 won!");
        first_player_wins("And the winner is...\nPLAYER 1");
        first_player_wins("Point to player 1.");
    }

    #[test]
    fn the_computers_win_is_no_persons() {
        let words = Cast::default().words("Sorry Player 1, the computer wins");
        assert_eq!(claims(&[words]), [Claim::Loses(0, Plainness::Hinted)]);
    }
}
