//! The scenarios that follow the nine pairs: other keys, whole matches and playing again.

use super::Rps;
use super::keys::{letterings, meaningless};
use super::round::Round;
use super::table::Table;
use crate::check::again::{Replays, leave, offers_way_out, play_on};
use crate::check::compare::Line;
use crate::check::drive::{Arrival, Driver, Recording, Run};
use crate::check::wording::is_number;
use crate::rps::Gesture::{self, Rock, Scissors};
use crate::rps::Outcome;

/// A program that neither ends nor offers a way out in so many rounds is taken to be endless.
pub const LONGEST_MATCH: usize = 60;

pub struct Recorded {
    pub rps: Rps,
    pub table: Table,
    pub replays: Replays,
    pub other_letterings: Vec<Trial>,
    pub fouls: Vec<Trial>,
    /// There is at least one.
    pub matches: Vec<Match>,
}

/// A round in which one key, or both, was not one of the table's.
pub struct Trial {
    pub round: Round,
    /// For each person, what the key stood for. A foul stands for nothing.
    pub meant: Vec<Option<Gesture>>,
    /// What came of typing a proper key next, for a tie, if the program asked on.
    pub retry: Option<(Gesture, Round)>,
}

/// Rounds in a row, until the program ends the match or has shown enough.
pub struct Match {
    pub rounds: Vec<Scored>,
    pub has_left: bool,
    pub recording: Recording,
}

pub struct Scored {
    /// As the program has it, be that right or wrong.
    pub outcome: Option<Outcome>,
    pub round: Round,
    /// The screen of the result, and all lines from there to the next round or the end.
    pub screen: usize,
    pub lines: Vec<Line>,
}

impl Recorded {
    pub fn new(driver: &mut Driver, rps: Rps, table: Table, rules: &[&str]) -> Self {
        let wants = |rule| rules.contains(&rule);
        let replays = Replays::record(driver, &|run, games| finish(&table, run, games), false);
        let (mut other_letterings, mut fouls) = (Vec::new(), Vec::new());
        if wants("case") && !is_number(&table.keys[0]) {
            other_letterings = in_other_letterings(driver, &table);
        }
        if wants("foul") || !other_letterings.is_empty() {
            fouls = with_fouls(driver, rps, &table);
        }
        let matches = matches(driver, &table, wants("score"));
        Self { rps, table, replays, other_letterings, fouls, matches }
    }
}

/// The players take turns to win a game, so that no match is won by two games in a row.
fn finish(table: &Table, run: &mut Run, games: usize) -> Arrival {
    const MOST_ROUNDS: usize = 40;
    let keys = [games, games + 1].map(|it| table.key([Rock, Scissors][it % 2]));
    let mut arrival = Arrival::Move;
    for earlier in 0..MOST_ROUNDS {
        arrival = Round::play(run, &keys[..table.humans], true, earlier).arrival;
        if arrival != Arrival::Move || offers_way_out(&run.last().prompt) {
            break;
        }
    }
    // A match that is won need not ask whether to go on.
    let may_be_won = games > 1 || (games > 0 && table.humans == 1);
    if arrival == Arrival::Ended && may_be_won { Arrival::Stuck } else { arrival }
}

/// Each key in turn, for each person, against the gesture that it beats and against its own.
/// Against the computer, that makes four rounds with each key.
fn in_other_letterings(driver: &mut Driver, table: &Table) -> Vec<Trial> {
    let mut variants = letterings(&table.keys).to_vec();
    variants.dedup();
    let mut trials = Vec::new();
    for keys in variants.iter().filter(|keys| **keys != table.keys) {
        for (gesture, number) in
            Gesture::ALL.map(|it| [0, 1, 2, 3].map(|number| (it, number))).concat()
        {
            let (seat, mut meant) =
                (number % table.humans, vec![gesture.turned(number / 2 * 2); table.humans]);
            meant[seat] = gesture;
            let mut typed: Vec<_> = meant.iter().map(|&it| table.key(it)).collect();
            typed[seat] = &keys[gesture as usize];
            let round = Round::alone(driver, "case", &typed, false);
            trials.push(Trial { round, meant: meant.into_iter().map(Some).collect(), retry: None });
        }
    }
    trials
}

/// The first foul is tried against everything, as a program's last `else` may catch it.
fn with_fouls(driver: &mut Driver, rps: Rps, table: &Table) -> Vec<Trial> {
    // What comes of a foul may depend on the computer's throw, which these all but surely vary.
    const ROUNDS_AGAINST_THE_COMPUTER: usize = 24;
    let asking = &table.opening.screens[table.opening.first_move()].prompt;
    let [usual, _, other_kind] = meaningless(&table.keys, asking);
    let is_zero_free = table.keys[0] == "1" && !asking.offers("0") && !rps.foul_plays_rock;
    let fouls = [usual, other_kind, ""].into_iter().chain(is_zero_free.then_some("0"));
    let mut trials: Vec<Trial> = Vec::new();
    for foul in fouls {
        let others = if foul == usual { &Gesture::ALL[..] } else { &[Scissors] };
        let pairs = others.iter().flat_map(|&it| [vec![None, Some(it)], vec![Some(it), None]]);
        let all: Vec<_> = match rps.humans {
            1 => vec![vec![None]; if foul == usual { ROUNDS_AGAINST_THE_COMPUTER } else { 3 }],
            _ => pairs.chain([vec![None, None]]).collect(),
        };
        let first = trials.len();
        for meant in all {
            let throws: Vec<_> = trials[first..].iter().map(|it| table.named(&it.round)).collect();
            let is_seen = |throw: &Gesture| {
                throws
                    .iter()
                    .any(|named| named.iter().find(|it| **it != Rock).unwrap_or(&Rock) == throw)
            };
            let is_settled = Gesture::ALL.iter().all(is_seen) || throws.iter().all(Vec::is_empty);
            let has_hung = trials[first..].iter().any(|it| it.round.arrival == Arrival::Broke);
            if has_hung || (rps.humans == 1 && throws.len() >= 3 && is_settled) {
                break;
            }
            trials.push(foul_trial(
                &mut driver.run(format!("foul: \"{foul}\"")),
                table,
                foul,
                meant,
                0,
            ));
        }
    }
    // A variable may keep its gesture from the round before.
    for foul in [usual, other_kind].into_iter().filter(|_| !rps.foul_plays_rock) {
        let mut run = driver.run("foul: in a second round");
        let keys = [Rock, Scissors].map(|it| table.key(it));
        let first = Round::play(&mut run, &keys[..rps.humans], true, 0);
        if play_on(&mut run, first.arrival) {
            trials.push(foul_trial(
                &mut run,
                table,
                foul,
                [None, Some(Rock)][..rps.humans].to_vec(),
                1,
            ));
        }
    }
    trials
}

fn foul_trial(
    run: &mut Run,
    table: &Table,
    foul: &str,
    meant: Vec<Option<Gesture>>,
    earlier: usize,
) -> Trial {
    let typed: Vec<_> = meant.iter().map(|it| it.map_or(foul, |it| table.key(it))).collect();
    let round = Round::play(run, &typed, false, earlier);
    let proper = meant.iter().flatten().next().copied().or((table.humans == 1).then_some(Rock));
    let retry = proper
        .filter(|_| round.arrival == Arrival::Move && earlier == 0)
        .map(|gesture| (gesture, Round::play(run, &[table.key(gesture)], false, 0)));
    Trial { round, meant, retry }
}

/// A score takes matches in which each side has won twice. Otherwise two rounds are enough.
fn matches(driver: &mut Driver, table: &Table, is_for_score: bool) -> Vec<Match> {
    let most_matches = if !is_for_score {
        1
    } else if table.humans == 1 {
        14
    } else {
        2
    };
    let mut matches: Vec<Match> = Vec::new();
    let is_enough = |matches: &[Match]| {
        let has_two = |side| matches.iter().any(|it| tally(&it.rounds)[side as usize] >= 2);
        let is_one_round = matches.iter().all(|it| it.rounds.len() == 1) && matches.len() > 3;
        matches.iter().any(|it| is_telling(&it.rounds))
            || is_one_round
            || (has_two(Outcome::Win) && has_two(Outcome::Loss) && matches.len() > 3)
    };
    while matches.len() < most_matches && !is_enough(&matches) {
        let most_rounds = if is_for_score { LONGEST_MATCH } else { 2 };
        matches.push(play_match(driver.run("rounds in a row"), table, most_rounds, matches.len()));
    }
    driver.keep_as_sample(if is_for_score { &table.opening } else { &matches[0].recording });
    matches
}

/// The first player's wins, losses and ties.
pub fn tally(rounds: &[Scored]) -> [i64; 3] {
    Outcome::ALL.map(|it| rounds.iter().filter(|round| round.outcome == Some(it)).count() as i64)
}

/// Whether each count can be told from the others, even if the score is shown only at the end.
fn is_telling(rounds: &[Scored]) -> bool {
    let [wins, losses, ties] = tally(rounds);
    rounds.len() >= 9
        && wins.min(losses) >= 2
        && ties > 0
        && wins != losses
        && ties != wins
        && ties != losses
}

/// Two people play every pair, as each may have its own line of counting. They take turns to win,
/// so that neither ends a short match at once. `lead` says who starts.
fn play_match(mut run: Run, table: &Table, most_rounds: usize, lead: usize) -> Match {
    let (mut rounds, mut has_left, mut is_several_rounds) = (Vec::new(), false, false);
    for earlier in 0..most_rounds {
        let steps = [2, 1, 2, 1, 2, 1, 0, 0, 0, 2, 2, 1][earlier % 12] * (1 + lead % 2);
        let first = Rock.turned(earlier / 2 + earlier / 7 * (earlier % 2));
        let mut gestures = [first, first.turned(steps)];
        let round =
            Round::play(&mut run, &gestures.map(|it| table.key(it))[..table.humans], true, earlier);
        let screen = run.screens.iter().rposition(|it| it.is_move()).map_or(0, |at| at + 1);
        if table.humans == 1 {
            gestures[1] = table.throw_in(&round, first);
        }
        let (arrival, outcome) = (round.arrival, outcome_in(table, &round, gestures));
        rounds.push(Scored { outcome, round, screen, lines: Vec::new() });
        // A program with no way out may show its score only when it ends.
        let may_leave = arrival == Arrival::Again || offers_way_out(&run.last().prompt);
        // After a match of several rounds, the next may rightly start from nothing.
        let has_match_ended = is_several_rounds && arrival == Arrival::Again;
        let is_over = has_match_ended || (may_leave && is_telling(&rounds));
        is_several_rounds |= arrival == Arrival::Move && outcome != Some(Outcome::Tie);
        let is_last = is_over || earlier + 1 == most_rounds;
        has_left = is_last && leave(&mut run, arrival);
        let goes_on = !is_last && play_on(&mut run, arrival);
        rounds[earlier].lines = run.lines_since(screen);
        if !goes_on {
            break;
        }
    }
    Match { rounds, has_left, recording: run.finish() }
}

/// The last round of a match may name the winner of the match too, after its own.
fn outcome_in(table: &Table, round: &Round, gestures: [Gesture; 2]) -> Option<Outcome> {
    let mut first_rounds = table.rounds_of(gestures[0], gestures[1]);
    let usual = first_rounds.next().map(|pair| table.told(&pair.round, &gestures));
    let by_rule = table.tells_outcomes_apart().then(|| gestures[0].against(gestures[1]));
    usual.flatten().or(by_rule).or(table.told(round, &gestures))
}
