//! Finds a way into the game, and learns from a few short games how the program shows it.

use super::introductions::Introductions;
use super::places::{Numbers, Places, TurnLines};
use super::play::{Board, Play, Played};
use super::version::{Nim, Seat};
use crate::check::compare::Who;
use crate::check::drive::{Driver, Explorer, Lettering, Route};
use crate::check::prompt::Kind;
use crate::check::rule::Impasse;
use crate::check::verdict::Verdict;

/// Why a route is not the way into the game.
enum Miss {
    Lost(&'static str),
    /// It leads to a game with these other seats.
    OtherGame(Vec<Seat>),
}

pub fn find_board(driver: &mut Driver, nim: &Nim) -> Result<(Board, Introductions), Box<Impasse>> {
    const MOST_TRIES: usize = 24;
    let (mut explorer, mut second_best, mut other_game) = (Explorer::new(MOST_TRIES), None, None);
    driver.way.number = pile_to_type(nim);
    while explorer.set_out(driver) {
        let first = short_game(driver, nim, Lettering::Proper, Explorer::PURPOSE);
        driver.way.route = first.run.route.clone();
        let detour = without_false_start(&first);
        explorer.suggest(detour.clone().unwrap_or_default(), 0);
        match try_route(driver, nim, &first) {
            Ok(found) if detour.is_none() => return Ok(found),
            Ok(found) => second_best = second_best.or(Some((found, driver.way.clone()))),
            Err(Miss::Lost(problem)) => explorer.give_up_on(&first.run, problem),
            Err(Miss::OtherGame(seats)) => {
                other_game.get_or_insert_with(|| another_game(&seats, &first));
                explorer.look_further(&first.run);
            }
        }
    }
    if let Some((found, way)) = second_best {
        driver.way = way;
        return Ok(found);
    }
    if let Some(doubt) = other_game {
        return Err(Impasse::new(doubt));
    }
    // The introductions come before the game, and need no pile.
    let mut impasse = explorer.impasse(driver, "takes");
    impasse.settled.extend(Introductions::new(nim, &short_games(driver, nim)).without_a_game());
    Err(impasse)
}

/// For a program that asks: enough for a dozen moves, and a pile that the first player can win.
pub fn pile_to_type(nim: &Nim) -> i64 {
    let asked = 6 * nim.largest_take().min(9) + 5;
    nim.stones.as_ref().map_or(asked, |stones| (stones.start() + stones.end()) / 2)
}

/// A few small takes, with nothing known of the pile.
fn short_game(driver: &mut Driver, nim: &Nim, lettering: Lettering, purpose: &str) -> Played {
    const MOST_TAKES: usize = 12;
    let board = Board::new(nim.clone(), Places::default(), TurnLines::default());
    let mut run = driver.run(purpose);
    run.lettering = lettering;
    let (mut play, small) = (Play::begin(&board, &mut run), nim.legal_takes(pile_to_type(nim)));
    let mut at_familiar_prompts = 0;
    for turn in 0..MOST_TAKES {
        at_familiar_prompts += usize::from(run.is_at_move_prompt());
        if at_familiar_prompts < 6 {
            play.take(&board, &mut run, small[[0, 1, 0, 0, 1, 1][turn % 6] % small.len()]);
        }
    }
    play.played_in(run)
}

/// Each has the names in another lettering, for the rules about those.
fn short_games(driver: &mut Driver, nim: &Nim) -> Vec<Played> {
    use Lettering::{Capitals, Mixed, Proper, Small};
    // A game with a tiny pile may show too little.
    let may_be_tiny =
        nim.stones.as_ref().is_some_and(|it| *it.start() < 3 * nim.largest_take().min(4));
    let letterings =
        [Proper, Small, Capitals, Mixed].into_iter().cycle().take(if may_be_tiny { 12 } else { 4 });
    letterings.map(|it| short_game(driver, nim, it, "learning where the pile is shown")).collect()
}

/// A take that was typed at some other question, such as one for a name, may have been accepted.
/// Such a prompt never comes again. This is the route with another reply at each of them.
fn without_false_start(Played { play, run }: &Played) -> Option<Route> {
    let screens: Vec<_> = play.turns.iter().map(|turn| &run.screens[turn.screens.0]).collect();
    let late = &screens[screens.len().checked_sub(3)?..];
    let early =
        screens.iter().take_while(|it| late.iter().all(|late| late.identity != it.identity));
    Some(run.with_next_reply(early.copied().filter(|it| it.kind != Kind::Move)))
        .filter(|it| *it != run.route)
}

fn try_route(
    driver: &mut Driver,
    nim: &Nim,
    first: &Played,
) -> Result<(Board, Introductions), Miss> {
    let asking = |game: &Played| -> Vec<_> {
        let ends = game.play.turns.iter().map(|turn| turn.screens.0 + 1);
        [0].into_iter().chain(ends.clone()).zip(ends).map(|(start, end)| start..end).collect()
    };
    let may_be_tiny =
        nim.stones.as_ref().is_some_and(|it| *it.start() < 12) && first.play.is_over();
    if first.play.turns.len() < 2 && !may_be_tiny {
        return Err(Miss::Lost("No game of more than one move was found."));
    } else if Places::falling(nim, &[screens_of(first)]).is_none() && !first.play.is_over() {
        return Err(NO_PILE);
    }
    if let [one, two, three, ..] = &asking(first)[..]
        && nim.humans == 2
    {
        let texts = [one, two, three].map(|screens| first.run.text(screens.clone()));
        driver.way.aliases = first.run.people.aliases_in(texts.each_ref().map(String::as_str));
    }
    let games = short_games(driver, nim);
    let all_screens: Vec<_> = games.iter().map(screens_of).collect();
    let places = Places::falling(nim, &all_screens).ok_or(NO_PILE)?;
    let mut before_the_first_take = places.read(&games[0].play.opening, None).piles;
    before_the_first_take.dedup();
    if before_the_first_take.len() > nim.seats.len() {
        return Err(Miss::Lost("A reply to some other question was taken for a move."));
    }
    let longest = games.iter().max_by_key(|game| game.play.turns.len()).unwrap_or(first);
    let screens: Vec<_> = asking(longest).into_iter().map(|it| longest.run.lines(it)).collect();
    let mut turn_lines = TurnLines::learn(&screens);
    // A prompt that names only the second player, at the first move, may name who is next.
    let opens = |game: &Played| turn_lines.asked(&game.run.lines(0..game.run.first_move() + 1));
    turn_lines.are_sure &= games.iter().any(|game| opens(game) == Some(Who::Person(0)));
    let has_two_people =
        matches!(&screens[..], [one, two, ..] if turn_lines.asked(one) != turn_lines.asked(two));

    let mut board = Board::new(nim.clone(), places, turn_lines);
    board.nim.seats = seats(&board, &games, has_two_people)?;
    let reread =
        games.iter().map(|game| Played { play: game.play.reread(&board), run: game.run.clone() });
    let reread: Vec<_> = reread.collect();
    let steps = reread
        .iter()
        .flat_map(|game| game.steps().map(|(at, step)| (step, &game.play.turns[at].numbers)));
    board.places.learn(&board.nim, &steps.collect::<Vec<_>>());
    Ok((board, Introductions::new(nim, &games)))
}

const NO_PILE: Miss = Miss::Lost("No number was seen to go down as stones were taken.");

/// The last screen of a game may be the first of another, so it is left out.
fn screens_of(Played { play, .. }: &Played) -> Vec<&Numbers> {
    let in_game = &play.turns[..play.turns.len().saturating_sub(usize::from(play.is_over()))];
    [&play.opening].into_iter().chain(in_game.iter().map(|turn| &turn.numbers)).collect()
}

/// The assignment's seats, unless others explain the games far better.
fn seats(board: &Board, games: &[Played], has_two_people: bool) -> Result<Vec<Seat>, Miss> {
    use Seat::{Asked, Computer, Drawn};
    let own = &board.nim.seats;
    let credit = |seats: &[Seat], strategy| {
        let nim = Nim { seats: seats.to_vec(), strategy, ..board.nim.clone() };
        let board = Board::new(nim, board.places.clone(), TurnLines::default());
        let credit = |game: &Played| {
            let play = game.play.reread(&board);
            let best = play.readings.agreed(|_| ()).and(play.readings.best())?;
            // Other seats explain nothing if they leave the people's own takes miscounted.
            let mut takes = best.steps.iter().zip(&play.turns);
            let adds_up = takes.all(|(step, turn)| step.taken.is_none_or(|it| it == turn.take()));
            (adds_up || seats == own).then_some(best.credit)
        };
        games.iter().filter_map(credit).reduce(|a, b| a + b)
    };
    let all: [&[Seat]; 4] =
        [&[Asked, Drawn, Computer], &[Asked, Asked, Computer], &[Asked, Computer], &[Asked, Asked]];
    let others = all.into_iter().filter(|it| it != own && (it[1] == Asked || !has_two_people));
    let best = others.filter_map(|it| Some((credit(it, None)?, it))).max_by_key(|it| it.0);
    // A mistake in counting can make one move look like another seat's, but not this many.
    let own_credit = credit(own, None);
    match best.filter(|it| it.0 >= own_credit.unwrap_or(0) + 8 * games.len() as i32) {
        // The computer's strategy shows whether it moves before the person whose take is drawn.
        Some((_, usual @ [_, Drawn, _])) if own.len() == 3 => {
            let orders = [&[Asked, Computer, Drawn], usual];
            let best = orders.into_iter().max_by_key(|it| credit(it, board.nim.strategy.clone()));
            Ok(best.unwrap_or(usual).to_vec())
        }
        Some((_, seats)) => Err(Miss::OtherGame(seats.to_vec())),
        None if own_credit.is_some() => Ok(own.clone()),
        None => Err(Miss::Lost("The pile could not be followed from move to move.")),
    }
}

fn another_game(seats: &[Seat], Played { run, .. }: &Played) -> Verdict {
    let (who, fitting) = match seats {
        [_, Seat::Computer] => ("one person plays against the computer", "`humans = 1`"),
        [_, _] => ("two people play, with no computer", "`computer = \"none\"`, such as `sticks`"),
        _ => ("two people and the computer play", "`humans = 2` and a `computer`, such as `nim`"),
    };
    Verdict::unknown(
        format!("This is another game: {who}."),
        run.excerpt_since(run.now().saturating_sub(4)),
    )
    .advising(format!("It would fit an assignment with {fitting}."))
}
