//! The rule `score`: some number on the screen follows each player's wins.

use std::collections::BTreeMap;

use super::record::{LONGEST_MATCH, Match, Recorded, Scored, tally};
use super::table::Table;
use crate::check::compare::{Line, Number, Token, Who, numbers};
use crate::check::drive::{Arrival, Screen};
use crate::check::verdict::{Case, Proof, Verdict};
use crate::check::wording::WordList;
use crate::rps::Outcome::{self, Loss, Tie, Win};
use crate::text::count;

/// One number, after one round.
struct Sighting<'a> {
    number: Number,
    line: &'a Line,
    game: &'a Match,
    round: usize,
}

/// All sightings of the number in one place.
struct Counter<'a>(Vec<Sighting<'a>>);

pub fn judge(Recorded { table, matches, .. }: &Recorded) -> Verdict {
    let counters = counters(matches);
    let longest = matches.iter().max_by_key(|it| it.rounds.len()).expect("there is a match");
    let rounds = count(longest.rounds.len(), "round");
    let case = |(side, name): (Outcome, &str)| {
        let case = |dialogue| Case::new(format!("{name} in {rounds}"), "a running count", dialogue);
        let kept: Vec<_> = counters.iter().filter(|it| it.follows(side)).collect();
        if let Some(first) = kept.first() {
            let last = first.0.last().expect("it was seen");
            return match kept.iter().find(|it| it.seems_to_be_of(table, side) == Some(false)) {
                Some(other) => case(last.dialogue()).unknown(format!(
                    "they seem to be mislabelled in {}",
                    other.0[0].line.quoted()
                )),
                None => case(Vec::new()).pass(format!("it showed {}", last.line.quoted())),
            };
        }
        let miscount = counters.iter().find_map(|it| it.miscount(side));
        match miscount {
            Some((sighting, proof)) => case(sighting.dialogue()).fail(proof),
            None if has_no_score(table, longest, &counters) => {
                case(longest.recording.ending()).fail(Proof::Absence("no score was shown".into()))
            }
            None => case(longest.recording.ending()).unknown("no number was seen to be that"),
        }
    };
    let cases = [(Win, "The first player's wins"), (Loss, "The other's wins")].map(case);
    Verdict::of(cases, format!("The score added up over {rounds}."))
}

fn counters(matches: &[Match]) -> Vec<Counter<'_>> {
    let mut by_place: BTreeMap<_, Vec<Sighting>> = BTreeMap::new();
    for game in matches {
        for (round, scored) in game.rounds.iter().enumerate() {
            // Rows of a table look alike, and are told apart by their order.
            let mut repeats = BTreeMap::new();
            for number in numbers(&scored.lines) {
                let place = (number.place.clone(), number.owner);
                let repeat = *repeats.entry(place.clone()).and_modify(|it| *it += 1).or_insert(0);
                let line = &scored.lines[number.line];
                by_place.entry((place, repeat)).or_default().push(Sighting {
                    number,
                    line,
                    game,
                    round,
                });
            }
        }
    }
    by_place.into_values().map(Counter).collect()
}

/// Nothing on the screen depends on earlier rounds, and there is nowhere left for a score to be.
fn has_no_score(table: &Table, game: &Match, counters: &[Counter]) -> bool {
    let (run, rounds) = (&game.recording, &game.rounds);
    let (opening, last) = (table.opening.text_since(0), &rounds[rounds.len() - 1]);
    let is_no_score = |Counter(seen): &Counter| {
        let always = |is_it: &dyn Fn(&Sighting, i64) -> bool| {
            seen.len() > 3 && seen.iter().all(|it| is_it(it, it.number.value))
        };
        seen.iter().all(|it| opening.contains(it.line.text.trim()))
            || always(&|_, value| value == seen[0].number.value)
            || always(&|_, value| table.keys.contains(&value.to_string()))
            || [1, 2].iter().any(|first| always(&|it, value| value == first + it.round as i64))
    };
    let is_drawing = |line: &Line| {
        let is_in = |round: &&Scored| round.lines.iter().any(|it| it.text == line.text);
        line.tokens.iter().filter(|it| matches!(it, Token::Mark(_))).count() > 3
            && rounds.iter().filter(is_in).count() == 1
    };
    let may_be_drawn = rounds.len() > 1 && !game.has_left && last.lines.iter().any(is_drawing);
    let has_untried_key = |screen: &Screen| {
        let keys = screen.prompt.items.iter().filter(|it| !it.label.is_empty()).count();
        screen.prompt.is_menu && keys > if screen.is_move() { 4 } else { 2 }
    };
    let may_be_asked_for =
        run.screens.iter().any(has_untried_key) || WordList::Score.is_in(&opening);
    // What ends a match after several decisive rounds must have been counting them.
    let is_a_match =
        rounds.iter().any(|it| it.round.arrival != last.round.arrival && it.outcome != Some(Tie));
    let has_seen_all = match last.round.arrival {
        _ if game.has_left => true,
        Arrival::Ended => rounds.len() <= 3,
        Arrival::Move => rounds.len() == LONGEST_MATCH && !WordList::Away.is_in(&run.text_since(0)),
        _ => false,
    };
    counters.iter().all(is_no_score)
        && has_seen_all
        && !(may_be_drawn || may_be_asked_for || is_a_match)
}

impl Sighting<'_> {
    /// Nothing if some round's outcome is not known.
    fn tally(&self) -> Option<[i64; 3]> {
        let rounds = &self.game.rounds[..=self.round];
        rounds.iter().all(|it| it.outcome.is_some()).then(|| tally(rounds))
    }

    fn dialogue(&self) -> Vec<String> {
        let (run, rounds) = (&self.game.recording, &self.game.rounds);
        let start = rounds[self.round.saturating_sub(1)].screen;
        run.excerpt(
            start.saturating_sub(1)
                ..rounds.get(self.round + 1).map_or(usize::MAX, |it| it.screen - 1),
        )
    }
}

impl Counter<'_> {
    /// Whether it is one side's wins, or points for its wins and ties less some for its losses.
    fn follows(&self, side: Outcome) -> bool {
        const POINTS: [[i64; 3]; 8] = [
            [1, 0, 0],
            [1, 0, 1],
            [1, -1, 0],
            [2, 0, 1],
            [3, 0, 1],
            [5, 0, 0],
            [10, 0, 0],
            [10, 0, 5],
        ];
        let (own, other) = (side as usize, 1 - side as usize);
        let known: Vec<_> =
            self.0.iter().filter_map(|it| Some((it.number.value, it.tally()?))).collect();
        // Another match may begin without a word, from nothing.
        let restart = known.windows(2).position(|it| {
            it[0].0 >= 2
                && it[1].0 < it[0].0.min(2)
                && it[1].1[own] >= it[0].1[own]
                && it[1].1 > it[0].1
        });
        let known = &known[..restart.map_or(known.len(), |at| at + 1)];
        let schemes = if known.len() < 3 { &POINTS[..1] } else { &POINTS };
        let fits = |[win, loss, tie]: &[i64; 3]| {
            known.iter().all(|(value, it)| *value == win * it[own] + loss * it[other] + tie * it[2])
        };
        known.iter().any(|(_, it)| it[own] >= 2) && schemes.iter().any(fits)
    }

    /// It was right at first, and moved only with this side's wins, but then missed one.
    fn miscount(&self, side: Outcome) -> Option<(&Sighting<'_>, Proof)> {
        let value = |it: &Sighting| it.number.value;
        let wins = |it: &Sighting| it.tally().map(|tally| tally[side as usize]);
        let has_won = |it: &Sighting| it.game.rounds[it.round].outcome == Some(side);
        let steps = || self.0.windows(2).filter(|it| it[1].round == it[0].round + 1);
        let is_this_sides = self.0.iter().all(|it| Some(value(it)) <= wins(it) && value(it) >= 0)
            && steps().all(|it| value(&it[1]) <= value(&it[0]) || has_won(&it[1]));
        let is_in_every_round = steps().count() >= 4 && steps().any(|it| !has_won(&it[1]));
        let wrong = self.0.iter().find(|it| Some(value(it)) < wins(it) && has_won(it))?;
        let got = format!(
            "after {}, it showed {}",
            count(wins(wrong)? as usize, "win"),
            wrong.line.quoted()
        );
        (is_this_sides && is_in_every_round).then_some((wrong, Proof::Arithmetic(got)))
    }

    /// By the name and the label beside it, where its line leaves no doubt which those are.
    fn seems_to_be_of(&self, table: &Table, side: Outcome) -> Option<bool> {
        let Sighting { number, line, .. } = self.0.last()?;
        let all = numbers(std::slice::from_ref(*line));
        let index =
            all.iter().position(|it| it.place == number.place && it.owner == number.owner)?;
        let dealt = |count: usize| {
            (count > 0 && all.len().is_multiple_of(count)).then(|| index * count / all.len())
        };
        let mut people: Vec<_> = line.tokens.iter().filter_map(Token::who).collect();
        people.dedup();
        let owner = dealt(people.len()).map(|at| people[at]).filter(|&it| it != Who::You)?;
        let lists = [WordList::Win, WordList::Lose, WordList::Tie];
        let words = line.words();
        let labels: Vec<_> =
            words.iter().filter_map(|word| lists.iter().position(|it| it.has(word))).collect();
        let is_losses = match labels[..] {
            [] if all.len() > people.len() => {
                // A player's wins and losses cannot both follow the same side.
                let is_twin = |it: &&Number| it.owner == number.owner && it.value == number.value;
                return (all.iter().filter(is_twin).count() > 1 && all.len() == 2).then_some(false);
            }
            [] => false,
            [only] => only == 1,
            _ if labels.len() == all.len() => labels[index] == 1,
            _ => return None,
        };
        Some((table.winner(side) == Some(owner)) != is_losses)
    }
}
