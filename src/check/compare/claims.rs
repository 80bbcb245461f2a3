//! Who is said to win or lose, in `Ada beats Bob` or `Loser: Bob, winner: Ada`.
//!
//! Any claim may pass a rule, or raise a doubt. Only a [`Statement`] can fail one.

use super::line::{Line, Token};
use super::people::Who;
use crate::check::wording::WordList;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Wins(Who),
    Loses(Who),
    Tie,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub said: Said,
    pub line: Line,
    is_plain: bool,
}

/// A whole sentence of a few fixed forms, about a player whose seat is known.
#[derive(Clone, Debug)]
pub struct Statement(String);

impl Said {
    /// Whether it is true of a game that `winner` won, or that nobody did.
    pub fn fits(self, winner: Option<Who>) -> bool {
        match self {
            Self::Wins(who) => winner == Some(who),
            Self::Loses(who) => winner.is_some_and(|winner| winner != who),
            Self::Tie => winner.is_none(),
        }
    }

    pub fn is_about(self, who: Who) -> bool {
        self == Self::Wins(who) || self == Self::Loses(who)
    }
}

impl Claim {
    /// `seated` are those whom the program's own prompts tie to a seat.
    pub fn statement(&self, seated: &[Who]) -> Option<Statement> {
        let is_tied = match self.said {
            Said::Wins(who) | Said::Loses(who) => seated.contains(&who),
            Said::Tie => true,
        };
        (self.is_plain && is_tied).then(|| Statement(self.line.quoted()))
    }
}

impl Statement {
    pub fn quoted(&self) -> &str {
        &self.0
    }
}

/// What `lines` say of winning and losing or, if they say nothing, whom they praise or console.
pub fn claims(lines: &[Line]) -> Vec<Claim> {
    let outright = [(WordList::Win, true), (WordList::Lose, false)];
    let hinting = [(WordList::Praise, true), (WordList::Console, false)];
    let read = |verbs| -> Vec<_> {
        (0..lines.len()).flat_map(|at| claims_in(&completed(lines, at), verbs)).collect()
    };
    Some(read(outright)).filter(|claims| !claims.is_empty()).unwrap_or_else(|| read(hinting))
}

/// `And the winner is...` goes on in the next line.
fn completed(lines: &[Line], at: usize) -> Line {
    let (mut line, words) = (lines[at].clone(), lines[at].words());
    let is_open = match &words[..] {
        [.., title, is] if is == "is" => WordList::Title.has(title),
        [.., title] => WordList::Title.has(title) && line.text.trim_end().ends_with(':'),
        [] => false,
    };
    if let Some(next) = lines.get(at + 1).filter(|_| is_open) {
        line.tokens.retain(|token| *token != Token::Mark('.'));
        line.tokens.extend(next.tokens.iter().cloned());
        line.text = format!("{} {}", line.text.trim_end(), next.text.trim());
    }
    line
}

/// Each of `verbs` comes with whether it speaks of winning.
fn claims_in(line: &Line, verbs: [(WordList, bool); 2]) -> Vec<Claim> {
    let (mut found, mut last_named) = (Vec::new(), None);
    for tokens in line.sentences() {
        // In `Player 1, you lose` and `You lose, Player 1`, it is clear who you are.
        let words: Vec<_> = tokens.iter().filter(|it| it.word().is_some()).collect();
        if let [you, Token::Word(_), Token::Someone { who: who @ Who::Person(_), .. }] = words[..]
            && you.who() == Some(Who::You)
            && verbs.iter().any(|(list, _)| list.has(&words[1].to_string()))
        {
            last_named = Some(*who);
        }
        let mut resolved = |token: &Token| match token.who() {
            Some(Who::You) => last_named.or(Some(Who::You)),
            Some(person @ Who::Person(_)) => Some(*last_named.insert(person)),
            other => other,
        };
        let people = tokens.iter().map(&mut resolved).collect();
        let words = tokens.iter().map(|it| it.word().unwrap_or_else(|| it.to_string())).collect();
        let sentence = Sentence { tokens, words, people };
        let claim = |said, is_plain| Claim { said, line: line.clone(), is_plain };
        match sentence.plain() {
            Some(said) => found.push(claim(said, true)),
            None if sentence.is_score() => {}
            None => found.extend(sentence.loosely(verbs).into_iter().map(|it| claim(it, false))),
        }
    }
    found
}

/// It has a word, and perhaps a person, for each token.
struct Sentence<'a> {
    tokens: &'a [Token],
    words: Vec<String>,
    people: Vec<Option<Who>>,
}

impl Sentence<'_> {
    fn plain(&self) -> Option<Said> {
        let is_doubtful =
            |it: &Token| matches!(it, Token::Mark('?') | Token::Someone { is_sure: false, .. });
        let words: Vec<_> = self.tokens.iter().filter_map(Token::word).collect();
        let start = WordList::Filler.openings(&words).max().unwrap_or(0);
        let is = |list: WordList| {
            list.openings(&words[start..]).map(|length| &words[start + length..]).any(|rest| {
                rest.is_empty() || WordList::Filler.openings(rest).any(|it| it == rest.len())
            })
        };
        match self.tokens.iter().find_map(Token::who) {
            _ if self.tokens.iter().any(is_doubtful) => None,
            Some(Who::You) => None,
            Some(who) if is(WordList::PlainWin) => Some(Said::Wins(who)),
            Some(who) => is(WordList::PlainLoss).then_some(Said::Loses(who)),
            None => is(WordList::PlainTie).then_some(Said::Tie),
        }
    }

    /// `Ada: 2 wins`, `Won by Bob: 1` and `You won 3 times` have a count beside their label.
    fn is_score(&self) -> bool {
        let mut words = self.tokens.iter().filter_map(Token::word).collect::<Vec<_>>();
        words.retain(|word| word != "by");
        let is_label = |word: &String| {
            [WordList::Win, WordList::Lose, WordList::Tie].iter().any(|list| list.has(word))
        };
        let is_count = |word: &String| word.len() < 4 && word.parse::<u32>().is_ok();
        words.windows(2).any(|it| it.iter().any(is_label) && it.iter().any(is_count))
            || words.windows(3).any(|it| is_label(&it[0]) && it[1] == "@" && is_count(&it[2]))
    }

    fn loosely(&self, verbs: [(WordList, bool); 2]) -> Vec<Said> {
        let words = &self.words;
        let places = |list: WordList| {
            let is_negated =
                |at: usize| WordList::Negation.is_among(&words[at.saturating_sub(3)..at]);
            list.places(words).filter(move |&at| !is_negated(at))
        };
        let before = |at: usize| self.people[..at].iter().rev().find_map(|&who| who);
        let after = |at: usize| self.people[at + 1..].iter().find_map(|&who| who);
        if places(WordList::Tie).next().is_some() {
            return vec![Said::Tie];
        }
        if let Some(at) = places(WordList::Beat).next()
            && let (Some(first), Some(second)) = (before(at), after(at))
            && first != second
            && !WordList::Win.is_among(words)
        {
            return vec![Said::Wins(if words[at + 1] == "by" { second } else { first })];
        }
        let said = |(list, is_win): (WordList, bool)| {
            places(list).map(move |at| {
                let leads_on = matches!(list, WordList::Praise | WordList::Console)
                    || self.comes_before_its_person(at);
                let who =
                    if leads_on { after(at).or(before(at)) } else { before(at).or(after(at)) };
                (if is_win { Said::Wins } else { Said::Loses })(who.unwrap_or(Who::You))
            })
        };
        verbs.into_iter().flat_map(said).collect()
    }

    /// As in `Winner: Ada`, `winner Ada` and `A win for Ada`.
    fn comes_before_its_person(&self, at: usize) -> bool {
        let next = self.words.get(at + 1).map_or("", String::as_str);
        let follows_person = at > 0 && self.people[at - 1].is_some();
        let is_label = ["is", ":", "=", ">"].contains(&next) || (next == "@" && !follows_person);
        let is_for = ["for", "goes"].contains(&next) || (next == "to" && !follows_person);
        (WordList::Title.has(&self.words[at]) && is_label) || is_for
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::compare::People;

    const SEATED: [Who; 3] = [Who::Person(0), Who::Person(1), Who::Computer];

    fn read(text: &str, humans: usize) -> Vec<Claim> {
        let people = People { names: vec!["Ada".into(), "Bob".into()], ..People::new(humans) };
        claims(&people.lines(text))
    }

    #[test]
    fn the_first_person_is_said_to_win() {
        for text in [
            "Ada vs Bob - Winner: Ada",
            "Paper beats rock, so PLAYER1 wins!\nPlayer 2 wins: 0",
            "Bob is the loser, Ada is the winner",
            "Player 2, you lose.",
            "Bob lost to Ada",
            "A won",
            "Bob had rock. You win, Ada!",
            "Player 2 gives the win to Player 1",
            "loser player 2, winner player 1",
            "Bob was beaten by Ada",
            "And the winner is...\nAda!",
            "Bob has 2 wins. Congratulations, Ada",
        ] {
            let claims = read(text, 2);
            let fits = |claim: &Claim| claim.said.fits(Some(Who::Person(0)));
            assert!(!claims.is_empty() && claims.iter().all(fits), "{text}");
        }
    }

    #[test]
    fn only_a_whole_sentence_about_a_known_seat_is_a_statement() {
        let is_stated =
            |text, humans| read(text, humans).iter().any(|it| it.statement(&SEATED).is_some());
        for text in ["Ada wins!", "Hard luck. Sorry, Bob lost this round", "* Winner: P1 *", "Tie"]
        {
            assert!(is_stated(text, 2), "{text}");
        }
        assert!(is_stated("You lose", 1) && !is_stated("You lose", 2) && !is_stated("I win", 1));
        for text in [
            "Player 1 took the last stick, so the other player wins",
            "Ada wins nothing",
            "Ada wins? Not today",
            "Ada wins: 2",
        ] {
            assert!(!is_stated(text, 2), "{text}");
        }
        assert!(read("Ada wins", 2)[0].statement(&[]).is_none());
    }
}
