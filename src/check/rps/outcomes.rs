//! The rule `outcomes`: wins, losses and ties each have a text of their own, and it means that.

use super::record::Recorded;
use super::table::{Pair, Table, signs};
use crate::check::compare::{Line, Token, Who, claims, numbers};
use crate::check::drive::Arrival;
use crate::check::verdict::{Case, Proof, Verdict};
use crate::check::wording::WordList;
use crate::rps::{Gesture, Outcome};

pub fn judge(Recorded { table, .. }: &Recorded) -> Verdict {
    let (opening, first) = (&table.opening, &table.pairs[0]);
    if WordList::OtherGesture.is_in(&opening.text_since(0)) {
        let why = "It has more gestures than rock, paper and scissors.";
        return Verdict::unknown(why, opening.opening(opening.now()));
    }
    if first.second.is_none() {
        let rounds = table.pairs.iter().take(4).map(|pair| {
            let case = Case::new(pair.round.tried(), "a result", pair.round.dialogue.clone());
            case.unknown("the computer's throw was not seen")
        });
        return Verdict::of(rounds, "");
    }
    Verdict::of(cases(table), "All nine pairs had the right result.")
}

/// How many of the nine are shown to be right.
pub fn right_pairs(table: &Table) -> usize {
    cases(table).iter().filter(|case| case.passes()).count()
}

pub fn described(outcome: Outcome, humans: usize) -> &'static str {
    match (outcome, humans) {
        (Outcome::Tie, _) => "a tie",
        (Outcome::Win, 1) => "a win for the player",
        (Outcome::Loss, 1) => "a win for the computer",
        (Outcome::Win, _) => "a win for player 1",
        (Outcome::Loss, _) => "a win for player 2",
    }
}

/// What a round printed, as a clause.
pub fn printed(table: &Table, pair: &Pair) -> String {
    let own = pair.due().map(|due| table.lines_of(due, &pair.round)).unwrap_or_default();
    let claim = claims(&table.news(&pair.round)).into_iter().next().map(|it| it.line.quoted());
    let line = || own.first().or(table.news(&pair.round).last()).map(Line::quoted);
    claim.or_else(line).map_or("it gave no result".to_owned(), |line| format!("it said {line}"))
}

fn cases(table: &Table) -> Vec<Case> {
    let means_it = table.tells_outcomes_apart() && is_the_right_way_round(table);
    let case = |first: Gesture, second: Gesture| {
        let rounds: Vec<_> = table.rounds_of(first, second).collect();
        let expected = described(first.against(second), table.humans);
        let is_right = |pair: &&&Pair| match table.told(&pair.round, &[first, second]) {
            None => means_it && table.claims(&pair.round, &[first, second]).is_empty(),
            told => told == pair.due(),
        };
        let Some(pair) = rounds.iter().find(|pair| !is_right(pair)).or(rounds.first()) else {
            let case = Case::new(tried(table, first, second), expected, Vec::new());
            return case.unknown("that throw was never seen");
        };
        let case = Case::new(tried(table, first, second), expected, pair.round.dialogue.clone());
        if is_right(&pair) {
            case.pass(printed(table, pair))
        } else if let Some(proof) = proof(table, pair, &rounds) {
            case.fail(proof)
        } else {
            with_question(table, case.unknown(printed(table, pair)))
        }
    };
    Gesture::ALL.map(|first| Gesture::ALL.map(|second| case(first, second))).concat()
}

fn tried(table: &Table, first: Gesture, second: Gesture) -> String {
    match table.humans {
        1 => format!("\"{}\" against the computer's {}", table.key(first), second.name()),
        _ => format!("\"{}\" against \"{}\"", table.key(first), table.key(second)),
    }
}

/// Whether the text for a win means a win: by its wording, or by the first point of the score.
fn is_the_right_way_round(table: &Table) -> bool {
    let decisive = table.pairs.iter().filter(|pair| pair.due() != Some(Outcome::Tie));
    let is_told = |pair: &Pair| {
        pair.second
            .is_some_and(|second| table.told(&pair.round, &[pair.first, second]) == pair.due())
    };
    let is_scored = |pair: &Pair| {
        let score = numbers(&pair.round.result);
        [Outcome::Win, Outcome::Loss].into_iter().all(|side| {
            let mut points = score.iter().filter(|it| it.owner == table.winner(side));
            let own = if table.humans == 1 { points.next_back() } else { points.next() };
            own.map(|it| it.value) == Some(i64::from(pair.due() == Some(side)))
        })
    };
    let mut first_rounds = decisive.clone().filter(|it| it.round.earlier == 0);
    decisive.clone().any(is_told) || first_rounds.any(is_scored)
}

/// Where the logic is right, all that is left to ask is whether the text for a win means one.
fn with_question(table: &Table, case: Case) -> Case {
    let win = table.pairs.iter().find(|pair| pair.due() == Some(Outcome::Win));
    let line = win.and_then(|win| table.lines_of(Outcome::Win, &win.round).into_iter().next());
    let who = if table.humans == 1 { "the player" } else { "player 1" };
    match line.filter(|_| table.tells_outcomes_apart() && !is_the_right_way_round(table)) {
        Some(line) => case.asking(format!(
            "When {who} had won, it printed {}. Does that say that {who} won?",
            line.cited()
        )),
        None => case,
    }
}

/// `pair` is one of `rounds`, which are all that had its gestures, and it was not read as right.
fn proof(table: &Table, pair: &Pair, rounds: &[&Pair]) -> Option<Proof> {
    let Table { trust, .. } = table;
    if let Some(breakdown) =
        pair.round.breakdown.clone().filter(|_| trust.are_offered || trust.are_taken)
    {
        return Some(Proof::Breakdown(breakdown));
    }
    let is_silent = |it: &Pair| table.news(&it.round).is_empty();
    if is_silent(pair)
        && !table.pairs.iter().all(is_silent)
        && trust.are_taken
        && !is_replayed(table, pair)
    {
        return Some(Proof::Absence("it gave no result".into()));
    }
    // Against the computer, one round alone may have been misread.
    let is_sure = table.humans == 2 || (rounds.len() > 1 && table.are_throws_sure());
    let in_every = |proof: &dyn Fn(&Pair) -> Option<Proof>| {
        proof(pair).filter(|_| is_sure && rounds.iter().all(|it| proof(it).is_some()))
    };
    let are_keys_known =
        trust.are_offered || (trust.are_taken && table.keys[0].parse::<u8>().is_err());
    let statement = || in_every(&|it| wrong_statement(table, it)).filter(|_| are_keys_known);
    let comparison = || {
        in_every(&|it| {
            misfit(table, it).or_else(|| no_result(table, it)).or_else(|| twin(table, it))
        })
    };
    statement().or_else(|| comparison().filter(|_| trust.are_taken))
}

/// A tie may be played again without a word.
fn is_replayed(table: &Table, pair: &Pair) -> bool {
    pair.round.arrival == Arrival::Move
        && table.pairs.iter().all(|it| it.phrases.is_empty() == (it.due() == Some(Outcome::Tie)))
}

fn wrong_statement(table: &Table, pair: &Pair) -> Option<Proof> {
    let (winner, run) = (table.winner(pair.due()?), &table.opening);
    let asked = run.screens.iter().filter(|it| it.is_move()).map(|screen| {
        let lines = run.people.lines(&screen.text);
        lines.iter().rev().map(Line::persons).find(|it| !it.is_empty()).unwrap_or_default()
    });
    let seated = match table.humans {
        1 => vec![Who::Person(0), Who::Computer],
        _ if asked.eq([[Who::Person(0)], [Who::Person(1)]]) => vec![Who::Person(0), Who::Person(1)],
        _ => Vec::new(),
    };
    let claims = claims(&pair.round.result);
    let mut wrong = claims.iter().filter(|claim| !claim.said.fits(winner));
    wrong.find_map(|claim| claim.statement(&seated)).map(Proof::Statement)
}

/// The other pairs tell the outcomes apart, and this one has the text of another outcome, with no
/// word of its own that could turn it round.
fn misfit(table: &Table, pair: &Pair) -> Option<Proof> {
    let others = table.pairs.iter().filter(|it| (it.first, it.second) != (pair.first, pair.second));
    let signs = Outcome::ALL.map(|outcome| signs(others.clone(), outcome));
    let shown =
        Outcome::ALL.into_iter().find(|&it| signs[it as usize].are_all_in(&pair.phrases))?;
    let own = &signs[pair.due()? as usize];
    let words = |it: &Pair| table.text(&it.round, false).concat();
    let usual: Vec<_> = others.filter(|it| it.due() == Some(shown)).flat_map(words).collect();
    let is_usual = |word: &String| usual.contains(word) || !word.contains(char::is_alphabetic);
    (!own.is_empty() && own.share_in(&pair.phrases) == 0.0 && words(pair).iter().all(is_usual))
        .then(|| {
            let (printed, outcome) = (printed(table, pair), described(shown, table.humans));
            Proof::Comparison(format!("{printed}, as it does for {outcome}"))
        })
}

/// It says only what every round says, where a pair with the same outcome has more to say.
fn no_result(table: &Table, pair: &Pair) -> Option<Proof> {
    let says_more = |it: &Pair| it.due() == pair.due() && it.phrases.has_words();
    let is_shared = |line: &Vec<String>| {
        let has_it = |it: &&Pair| table.text(&it.round, false).contains(line);
        let sharing: Vec<_> = table.pairs.iter().filter(has_it).map(Pair::due).collect();
        Outcome::ALL.iter().all(|&it| sharing.contains(&Some(it)))
    };
    let is_bare = |it: &Pair| table.text(&it.round, false).iter().all(is_shared);
    let has_better = table.pairs.iter().any(|it| says_more(it) && !is_bare(it));
    (is_bare(pair) && has_better).then(|| Proof::Absence("it gave no result".into()))
}

/// A pair with another outcome printed the same, and named the two throws in the same order.
fn twin(table: &Table, pair: &Pair) -> Option<Proof> {
    let sides = |it: &Pair| -> Vec<_> {
        table
            .named(&it.round)
            .iter()
            .map(|&named| [named == it.first, Some(named) == it.second])
            .collect()
    };
    let agree =
        |(one, other): (&[bool; 2], &[bool; 2])| (one[0] && other[0]) || (one[1] && other[1]);
    let is_twin = |it: &&Pair| {
        it.due() != pair.due()
            && table.text(&it.round, true) == table.text(&pair.round, true)
            && sides(it).iter().zip(&sides(pair)).all(agree)
    };
    // A result may be told by the score alone, and later rounds start from different scores.
    let has_number = |line: &Line| line.tokens.iter().any(|it| matches!(it, Token::Number(_)));
    let is_first = |it: &Pair| it.round.earlier == 0 || !it.round.result.iter().any(has_number);
    let twin = table.pairs.iter().filter(|it| is_first(it) && is_first(pair)).find(is_twin)?;
    let other = tried(table, twin.first, twin.second?);
    Some(Proof::Comparison(format!("{}, just as for {other}", printed(table, pair))))
}
