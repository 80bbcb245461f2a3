//! Finds a way into the game and the keys for the gestures, and plays all nine pairs with them.

use super::keys::{Keys, ROUNDS_TO_ASK_FOR, key_choices, meaningless, offers_gestures};
use super::outcomes::right_pairs;
use super::round::Round;
use super::table::{Table, Trust};
use super::throws::Typed;
use crate::check::again::play_on;
use crate::check::compare::{Line, Who, claims};
use crate::check::drive::{Arrival, Driver, Explorer, Recording, Route};
use crate::check::prompt::Kind;
use crate::check::rule::Impasse;
use crate::check::verdict::Verdict;
use crate::rps::Gesture::{self, Rock, Scissors};

pub fn find_table(driver: &mut Driver, humans: usize) -> Result<Table, Box<Impasse>> {
    const MOST_ROUTES: usize = 16;
    // Each costs a dozen runs.
    const MOST_TABLES: usize = 30;
    let (mut explorer, mut other_game) = (Explorer::new(MOST_ROUTES), None);
    let (mut best, mut tables_left) = (None::<(_, Table, _)>, MOST_TABLES);
    driver.way.number = ROUNDS_TO_ASK_FOR;
    while tables_left > 0 && explorer.set_out(driver) {
        let (way, mut run) = (driver.way.clone(), driver.run(Explorer::PURPOSE));
        if run.advance() != Arrival::Move {
            explorer.give_up_on(&run, "No prompt for a gesture was found.");
            continue;
        }
        let choices = key_choices(&run.text_since(0), &run.last().prompt.whole);
        drop(run);
        for (keys, are_offered) in choices {
            driver.way = way.clone();
            let (opening, first) = first_round(driver, &keys, humans);
            let detour = without_false_start(&opening, &first);
            explorer.suggest(detour.clone().unwrap_or_default(), 0);
            explorer.give_up_on(&opening, "No keys were found that play a round.");
            if let Some(doubt) = another_game(humans, &opening, &first) {
                other_game.get_or_insert(doubt);
                break;
            } else if detour.is_some() {
                continue;
            } else if tables_left == 0 || driver.hangs() >= Explorer::MOST_HANGS {
                break;
            }
            tables_left -= 1;
            let Some(table) = try_keys(driver, &keys, are_offered, &opening, humans) else {
                continue;
            };
            let fit = (right_pairs(&table), table.trust.are_taken, are_offered);
            if table.tells_wins_from_losses() || fit.0 == 9 || (are_offered && fit.1) {
                return Ok(table);
            } else if best.as_ref().is_none_or(|(best, ..)| fit > *best) {
                best = Some((fit, table, driver.way.clone()));
            }
        }
    }
    let Some((_, table, way)) = best else {
        let impasse = explorer.impasse(driver, "outcomes");
        return Err(other_game.map_or(impasse, Impasse::new));
    };
    driver.way = way;
    Ok(table)
}

/// The driver keeps the route that was taken, and the program's own names for the people.
fn first_round(driver: &mut Driver, keys: &Keys, humans: usize) -> (Recording, Round) {
    let mut run = driver.run(Explorer::PURPOSE);
    let first =
        Round::play(&mut run, &[Rock, Scissors].map(|it| &*keys[it as usize])[..humans], true, 0);
    let mut opening = run.finish();
    driver.way.route = opening.route.clone();
    let moves = opening.screens.iter().filter(|it| it.is_move());
    if let [one, other] = moves.map(|it| it.prompt.text.as_str()).collect::<Vec<_>>()[..] {
        driver.way.aliases = opening.people.aliases_in([one, other, one]);
        opening.people.aliases.clone_from(&driver.way.aliases);
    }
    (opening, first)
}

/// A key passes for a name or a number of rounds, and all that follows is the real prompt for a
/// gesture. This is the route with another reply in its place.
fn without_false_start(run: &Recording, first: &Round) -> Option<Route> {
    let (start, last) = (&run.screens[run.first_move()], run.last());
    let is_bare = first.result.iter().all(|line| last.prompt.whole.contains(&line.text));
    let is_false = start.kind == Kind::Name || (is_bare && offers_gestures(&last.prompt.whole));
    (is_false && last.kind == Kind::Move && last.identity != start.identity)
        .then(|| run.with_next_reply([start]))
}

/// Whether the first round shows other seats than the assignment's.
fn another_game(humans: usize, run: &Recording, first: &Round) -> Option<Verdict> {
    let after_one_key = if first.typed.len() == 2 { &first.between } else { &first.result };
    let names_computer = |line: &Line| line.tokens.iter().any(|it| it.who() == Some(Who::Computer));
    // `Draw your weapon:` is the other person's prompt, and no tie.
    let told =
        &after_one_key[..after_one_key.len().saturating_sub(usize::from(first.typed.len() == 2))];
    let is_alone = !claims(told).is_empty()
        && (told.iter().any(names_computer) || (first.typed.len() == 1 && run.is_understood()));
    let mut people = run.people.clone();
    people.is_one_human = false;
    let mut for_gestures = run.screens.iter().filter(|it| it.kind == Kind::Move);
    let is_second_asked =
        for_gestures.any(|it| people.line(&it.prompt.text).persons() == [Who::Person(1)]);
    let (who, fitting) = match humans {
        2 if is_alone => {
            ("one person plays against the program", "`rps-computer`, or `humans = 1`")
        }
        1 if is_second_asked => ("two people play", "`rps`, or `humans = 2`"),
        _ => return None,
    };
    let doubt = Verdict::unknown(format!("This is another game: {who}."), run.opening(run.now()));
    Some(doubt.advising(format!("It would fit {fitting}.")))
}

/// Nothing if these keys give no sign of playing the game.
fn try_keys(
    driver: &mut Driver,
    keys: &Keys,
    are_offered: bool,
    opening: &Recording,
    humans: usize,
) -> Option<Table> {
    let asking = &opening.screens[opening.first_move()];
    let nonsense = &meaningless(keys, &asking.prompt)[..humans];
    let refusals = [(); 2].map(|()| Round::alone(driver, "finding the keys", nonsense, false));
    // Wrong keys do what meaningless ones do, or break the program as those may.
    let counts = |table: &Table, round: &Round| {
        let text = table.text(round, false);
        round.arrival != Arrival::Broke && refusals.iter().all(|it| table.text(it, false) != text)
    };
    let mut rounds = Vec::new();
    let mut table;
    loop {
        play_more(driver, keys, humans, &mut rounds);
        table = Table::new(keys, opening, &rounds);
        let mut decisive =
            table.pairs.iter().filter(|it| humans == 1 || it.second != Some(it.first));
        // Meaningless keys that give two results are being played, and may match by chance.
        let are_refused = table.text(&refusals[0], false) == table.text(&refusals[1], false);
        let is_hopeless = are_refused && !decisive.any(|pair| counts(&table, &pair.round));
        if is_hopeless && !are_offered && !table.tells_outcomes_apart() {
            return None;
        } else if is_hopeless || has_enough(&table, rounds.len()) {
            break;
        }
    }
    let is_taken = |gesture: &Gesture| {
        let with_it =
            rounds.iter().filter(|it| it.0.iter().filter(|it| *it == gesture).count() == 1);
        with_it.map(|it| &it.1).any(|round| counts(&table, round))
    };
    table.trust = Trust { are_offered, are_taken: Gesture::ALL.iter().all(is_taken) };
    let has_rounds =
        rounds.iter().any(|it| it.1.typed.len() == humans && it.1.arrival != Arrival::Broke);
    let has_claims = table.pairs.iter().any(|it| !claims(&it.round.result).is_empty());
    let knows_gestures = offers_gestures(&opening.text_since(0))
        || (offers_gestures(&keys.join(" ")) && table.trust.are_taken && has_claims);
    // At a menu, too, each of three digits does something.
    let may_ask_for_one = asking.kind == Kind::Move || asking.is_unclear() || are_offered;
    let is_this_game = table.tells_wins_from_losses()
        || (may_ask_for_one && knows_gestures && (table.trust.are_taken || has_claims));
    (has_rounds && is_this_game).then_some(table)
}

/// Fair dice show some pair less than twice in this many rounds less than once in 10,000 checks.
fn has_enough(table: &Table, rounds: usize) -> bool {
    const MOST_ROUNDS: usize = 3 * 36;
    const ROUNDS_TO_FIND_A_THROW: usize = 3 * 12;
    let is_seen = |first| Gesture::ALL.iter().all(|&it| table.rounds_of(first, it).count() >= 2);
    let most = if table.pairs[0].second.is_some() { MOST_ROUNDS } else { ROUNDS_TO_FIND_A_THROW };
    table.humans == 2 || rounds >= most || Gesture::ALL.into_iter().all(is_seen)
}

/// Two people play all nine pairs, each as the first round of a run. Rounds against the computer
/// share a run, which is quicker and moves on dice that were never seeded. Each run is longer than
/// the last, and begins with another gesture.
fn play_more(driver: &mut Driver, keys: &Keys, humans: usize, rounds: &mut Vec<Typed>) {
    let key = |gesture: Gesture| &*keys[gesture as usize];
    if humans == 2 {
        for pair in Gesture::ALL.map(|first| Gesture::ALL.map(|it| [first, it])).concat() {
            rounds.push((pair.to_vec(), Round::alone(driver, "outcomes", &pair.map(key), true)));
        }
        return;
    }
    let wanted = rounds.len() + 12 + rounds.len() / 3;
    while rounds.len() < wanted {
        let mut run = driver.run("outcomes: rounds against the computer");
        let mut gesture = Rock.turned(rounds.iter().filter(|it| it.1.earlier == 0).count());
        for earlier in 0..wanted - rounds.len() {
            let round = Round::play(&mut run, &[key(gesture)], true, earlier);
            let goes_on = play_on(&mut run, round.arrival);
            rounds.push((vec![gesture], round));
            gesture = gesture.turned(1);
            if !goes_on {
                break;
            }
        }
    }
}
