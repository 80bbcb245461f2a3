//! Reads who is said to win or lose, in `Ada beats Bob` or `Loser: Bob, winner: Ada`.

use super::cast::{Who, who_is};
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

/// Each sentence is its words, with the people marked as `Cast::words` marks them.
pub fn claims(sentences: &[Vec<String>]) -> Vec<Claim> {
    let mut found = Vec::new();
    for (at, words) in sentences.iter().enumerate() {
        let has_person = |words: &[String]| words.iter().any(|word| who_is(word).is_some());
        // `And the winner is...` goes on in the next sentence.
        let is_open = !has_person(words)
            && words
                .last()
                .is_some_and(|last| ["is", "winner", "to", "loser"].contains(&last.as_str()));
        match sentences[at + 1..].iter().find(|next| !next.is_empty()) {
            Some(next) if is_open => found.extend(in_sentence(&[&words[..], next].concat())),
            _ => found.extend(in_sentence(words)),
        }
    }
    found
}

fn in_sentence(words: &[String]) -> Vec<Claim> {
    let places = |theme: Theme| (0..words.len()).filter(move |&at| theme.starts(&words[at..]));
    if places(Theme::Tie).next().is_some()
        && places(Theme::Moved).all(|at| at == 0 || who_is(&words[at - 1]).is_none())
    {
        return vec![Claim::Tie];
    }
    let person_at = |at: usize| who_is(&words[at]);
    let before = |at: usize| (0..at).rev().find_map(person_at);
    let after = |at: usize| (at + 1..words.len()).find_map(person_at);

    if let Some(at) = places(Theme::Beat).next()
        && let (Some(first), Some(second)) = (before(at), after(at))
    {
        let is_passive = words.get(at + 1).is_some_and(|next| next == "by");
        let (winner, loser) = if is_passive { (second, first) } else { (first, second) };
        if winner != loser && places(Theme::Win).next().is_none() {
            return vec![
                Claim::Wins(winner, Plainness::Plain),
                Claim::Loses(loser, Plainness::Plain),
            ];
        }
    }

    let mut verbs: Vec<(usize, fn(Who, Plainness) -> Claim, Plainness)> = Vec::new();
    verbs.extend(places(Theme::Win).map(|at| (at, Claim::Wins as fn(_, _) -> _, Plainness::Plain)));
    verbs.extend(
        places(Theme::Lose).map(|at| (at, Claim::Loses as fn(_, _) -> _, Plainness::Plain)),
    );
    verbs.extend(
        places(Theme::Praise).map(|at| (at, Claim::Wins as fn(_, _) -> _, Plainness::Hinted)),
    );
    verbs.extend(
        places(Theme::Console).map(|at| (at, Claim::Loses as fn(_, _) -> _, Plainness::Hinted)),
    );
    verbs.sort_by_key(|verb| verb.0);
    let Some(first_person) = (0..words.len()).find(|&at| person_at(at).is_some()) else {
        return Vec::new();
    };
    // A sentence keeps to one order: `Winner: Ada, loser: Bob`, or `Ada wins, Bob loses`.
    let first_plain = verbs.iter().find(|verb| verb.2 == Plainness::Plain);
    let labels_lead = first_plain.is_some_and(|verb| verb.0 < first_person);

    let mut found = Vec::new();
    for &(at, claim, plainness) in &verbs {
        let is_followed = ["for", "is", "goes", "by"]
            .iter()
            .any(|link| words.get(at + 1).is_some_and(|next| next == link));
        let looks_ahead = labels_lead
            || plainness == Plainness::Hinted
                && !["scores", "takes", "gets", "last", "final"].contains(&words[at].as_str())
            || is_followed;
        let (near, far) =
            if looks_ahead { (after(at), before(at)) } else { (before(at), after(at)) };
        let is_about_another = is_about_computer(words, at, looks_ahead);
        if let Some(who) = near.or(far.filter(|_| verbs.len() == 1)).filter(|_| !is_about_another) {
            let is_negated = words[at.saturating_sub(2)..at]
                .iter()
                .any(|word| ["not", "t", "no"].contains(&word.as_str()));
            if !is_negated {
                found.push(claim(who, plainness));
            }
        }
    }
    found
}

/// In `Sorry Ada, the computer wins`, the computer stands nearer to the verb than any person.
fn is_about_computer(words: &[String], verb: usize, looks_ahead: bool) -> bool {
    let is_computer = |word: &String| word == "i" || word == "me" || Theme::Computer.is_in(word);
    let is_anyone = |word: &&String| is_computer(word) || who_is(word).is_some();
    let (ahead, behind) =
        (words[verb + 1..].iter().find(is_anyone), words[..verb].iter().rfind(is_anyone));
    if looks_ahead { ahead.or(behind) } else { behind.or(ahead) }.is_some_and(is_computer)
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
