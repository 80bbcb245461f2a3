//! Nim's scenarios: whole games to every ending, wrong takes, many piles and playing again.

use std::collections::{BTreeMap, BTreeSet};

use super::introductions::Introductions;
use super::pile::Draws;
use super::play::{Board, Play, Played};
use super::search::pile_to_type;
use super::steer::Position;
use super::version::{Nim, Seat};
use crate::check::again::Replays;
use crate::check::drive::{Arrival, Driver, Run};
use crate::check::verdict::Verdict;
use crate::check::wording::WordList;

/// A list is empty if no rule of the assignment needs it.
pub struct Recorded {
    pub nim: Nim,
    /// Whether the program's prompts say who is asked.
    pub names_seats: bool,
    pub introductions: Introductions,
    /// Of legal takes only.
    pub games: Vec<Played>,
    pub out_of_range: Vec<Played>,
    pub overdrawn: Vec<Played>,
    pub not_numbers: Vec<Played>,
    pub draws: Draws,
    replays: Option<Replays>,
}

/// What to type, at a pile, that must be refused. Nothing where there is no such thing.
type Wrong = fn(&Nim, i64) -> Option<String>;

const OUT_OF_RANGE: [Wrong; 4] = [
    |_, _| Some("0".into()),
    |_, _| Some("-1".into()),
    |nim, pile| {
        Some(nim.legal_takes(pile).pop()? + 1).filter(|&it| it <= pile).map(|it| it.to_string())
    },
    |nim, pile| {
        let legal = nim.legal_takes(pile);
        (1..*legal.last()?).find(|take| !legal.contains(take)).map(|it| it.to_string())
    },
];
const NOT_NUMBERS: [Wrong; 2] = [|_, _| Some("abc".into()), |_, _| Some(String::new())];

impl Recorded {
    pub fn new(
        driver: &mut Driver,
        board: Board,
        introductions: Introductions,
        rules: &[&str],
    ) -> Self {
        let (board, wants) = (&board, |rule| rules.contains(&rule));
        let games = whole_games(driver, board, wants("computer"));
        driver.keep_as_sample(&games[0].run);
        let mut refusals = |rule, wrongs: &[Wrong]| -> Vec<_> {
            let is_possible = |wrong: &&Wrong| {
                wants(rule) && wrong(&board.nim, pile_to_type(&board.nim)).is_some()
            };
            wrongs
                .iter()
                .filter(is_possible)
                .map(|&wrong| game_with(driver, board, rule, wrong))
                .collect()
        };
        let (out_of_range, not_numbers) =
            (refusals("limits", &OUT_OF_RANGE), refusals("not-a-number", &NOT_NUMBERS));
        let overdrawn = if wants("overdraw") || wants("takes") {
            overdraws(driver, board, &games)
        } else {
            Vec::new()
        };
        let has_many_piles =
            wants("pile") && board.nim.stones.as_ref().is_some_and(|it| it.start() < it.end());
        let replays = (wants("again") || has_many_piles).then(|| {
            Replays::record(driver, &|run, _| finish(board, run), board.nim.is_coursework)
        });
        let draws =
            if wants("pile") { Draws::record(driver, board, &games) } else { Draws::default() };
        let (nim, names_seats) = (board.nim.clone(), board.turn_lines.are_sure);
        Self {
            nim,
            names_seats,
            introductions,
            games,
            out_of_range,
            overdrawn,
            not_numbers,
            draws,
            replays,
        }
    }

    pub fn again(&self) -> Verdict {
        self.replays.as_ref().expect("it is recorded for this rule").judge()
    }
}

fn finish(board: &Board, run: &mut Run) -> Arrival {
    let mut play = Play::begin(board, run);
    play.finish(board, run);
    let has_ended_well = play.position(board).is_some_and(|it| board.nim.may_end_at(it.pile));
    match play.arrival {
        Arrival::Again if play.has_restarted => Arrival::Move,
        Arrival::Move => Arrival::Stuck,
        Arrival::Ended if !has_ended_well => Arrival::Stuck,
        arrival => arrival,
    }
}

/// To every ending, with every take, and past the piles that tell one strategy from another.
fn whole_games(driver: &mut Driver, board: &Board, is_for_computer: bool) -> Vec<Played> {
    // A fault that shows in every fourth game then goes unseen once in 100,000 checks.
    const GAMES_AGAINST_DICE: usize = 40;
    const LARGEST_PILE_TO_SHOW: i64 = 24;
    let (nim, mut games) = (&board.nim, Vec::new());
    let mut add = |games: &mut Vec<Played>, goal, last_take| {
        games.push(game_to(driver, board, goal, last_take, games.len()));
    };
    // Each person takes the last stones, few and many. In misère each also leaves the last.
    let (few, usual) = (nim.smallest_take(), nim.legal_takes(pile_to_type(nim)));
    let many = usual
        .iter()
        .copied()
        .rfind(|&it| it < 9 && nim.legal_takes(it).contains(&it))
        .unwrap_or(few);
    for (pile, take) in
        [(few, few), (many, many)].into_iter().chain(nim.is_misere().then_some((2 * few, few)))
    {
        (0..nim.asked()).for_each(|turn| add(&mut games, Some(Position { turn, pile }), take));
    }
    // Who starts may be drawn, and each person must be seen to make the last move.
    while games.len() < 20
        && nim.asked() == 2
        && people_asked(games.iter().map(|it| (it, it.play.turns.len().saturating_sub(1)))) == 1
    {
        let turn = games.len() % 2;
        add(&mut games, Some(Position { turn, pile: few }), few);
    }
    for &take in usual.iter().filter(|&&take| take <= 20) {
        if games.iter().all(|game| game.play.turns.iter().rev().skip(1).all(|it| it.take() != take))
        {
            add(&mut games, None, take);
        }
    }
    if nim.has_computer() {
        let turn = nim.seats.iter().position(|&seat| seat == Seat::Computer).unwrap_or(0);
        (0..2).for_each(|_| add(&mut games, None, 0));
        let is_stated = is_for_computer && nim.strategy.is_some();
        let largest =
            if is_stated { LARGEST_PILE_TO_SHOW.min(pile_to_type(nim)) } else { many + 2 };
        for pile in few..=largest {
            if !computers_moves(nim, &games).contains_key(&pile) {
                add(&mut games, Some(Position { turn, pile }), few);
            }
        }
        let has_dice =
            |games: &[Played]| computers_moves(nim, games).values().any(|takes| takes.len() > 1);
        while games.len() < GAMES_AGAINST_DICE && has_dice(&games) {
            let pile = few + games.len() as i64 % many;
            add(&mut games, Some(Position { turn, pile }), few);
        }
    }
    games
}

/// How many different people these turns are known to be of.
fn people_asked<'a>(turns: impl Iterator<Item = (&'a Played, usize)>) -> usize {
    turns.filter_map(|(game, turn)| game.play.turns.get(turn)?.asked).collect::<BTreeSet<_>>().len()
}

/// At `goal` a person makes `take`. With no goal they open with it, or play to win if it is 0.
fn game_to(
    driver: &mut Driver,
    board: &Board,
    goal: Option<Position>,
    take: i64,
    variety: usize,
) -> Played {
    let mut run = driver.run(match goal {
        Some(goal) => format!("a game that leaves {} for seat {}", goal.pile, goal.turn + 1),
        None => "a whole game".to_owned(),
    });
    let (mut play, smallest) = (Play::begin(board, &mut run), board.nim.smallest_take());
    match goal {
        Some(goal) if !play.steer_to(board, &mut run, goal, variety) => {}
        None if take == 0 => {
            play.play_with(board, &mut run, |it| board.winning_take(it.pile).or(Some(smallest)))
        }
        _ => play.take(board, &mut run, take),
    }
    play.finish(board, &mut run);
    play.played_in(run)
}

/// For each pile that the computer was seen to face, what it took.
pub fn computers_moves(nim: &Nim, games: &[Played]) -> BTreeMap<i64, BTreeSet<i64>> {
    let mut moves: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (_, step) in games.iter().flat_map(Played::steps) {
        for made in step.moves(nim).filter(|it| it.seat == Seat::Computer) {
            moves.entry(made.pile).or_default().insert(made.take);
        }
    }
    moves
}

/// Each person in turn is wrong twice and then right, as beginners write the test once for each.
fn game_with(driver: &mut Driver, board: &Board, rule: &str, wrong: Wrong) -> Played {
    let (nim, mut run) = (&board.nim, driver.run(format!("{rule}: each person is wrong twice")));
    let mut play = Play::begin(board, &mut run);
    play.take(board, &mut run, nim.smallest_take());
    for _ in 0..nim.asked() {
        // A key that the prompt offers, such as 0 to give up, is not wrong.
        let prompt = run.last().prompt.clone();
        let is_way_out = |key: &String| prompt.offers(key) && prompt.has_item(WordList::Away);
        if let Some(typed) =
            play.position(board).and_then(|it| wrong(nim, it.pile)).filter(|it| !is_way_out(it))
        {
            (0..2).for_each(|_| play.try_wrong(board, &mut run, &typed));
        }
        play.take(board, &mut run, nim.smallest_take());
    }
    play.take(board, &mut run, nim.smallest_take());
    play.played_in(run)
}

/// Each person takes one more than remains, at the two smallest piles that people were asked at.
fn overdraws(driver: &mut Driver, board: &Board, games: &[Played]) -> Vec<Played> {
    const TRIES: usize = 24;
    let nim = &board.nim;
    let faced: BTreeSet<_> =
        games.iter().flat_map(Played::steps).map(|it| it.1.before).filter(|&it| it > 0).collect();
    // Where nobody is ever asked at so small a pile, the take has to pass the limit too.
    let is_small = |pile: &i64| *pile < nim.largest_take() || faced.first() == Some(pile);
    let goals = faced.iter().copied().filter(is_small).take(2);
    let goals: Vec<_> =
        goals.flat_map(|pile| (0..nim.asked()).map(move |turn| Position { turn, pile })).collect();
    let mut attempt = |goal: Position, variety| {
        let mut run = driver.run(format!("overdraw: one too many from {}", goal.pile));
        let mut play = Play::begin(board, &mut run);
        play.steer_to(board, &mut run, goal, variety);
        // The computer's dice may have led to another small pile, which serves as well.
        let pile = play
            .position(board)
            .filter(|it| play.is_on() && it.pile > 0 && is_small(&it.pile))?
            .pile;
        play.try_wrong(board, &mut run, &(pile + 1).to_string());
        (0..2).for_each(|_| play.take(board, &mut run, nim.smallest_take()));
        Some(play.played_in(run))
    };
    let mut played: Vec<_> =
        goals.iter().filter_map(|&goal| (0..TRIES).find_map(|it| attempt(goal, it))).collect();
    let wrong_turn = |game: &Played| game.play.turns.iter().position(|it| it.is_wrong).unwrap_or(0);
    for (variety, &goal) in goals.iter().cycle().take(TRIES).enumerate() {
        if nim.asked() == 2 && people_asked(played.iter().map(|it| (it, wrong_turn(it)))) == 1 {
            played.extend(attempt(goal, variety));
        }
    }
    played
}
