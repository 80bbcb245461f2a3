//! One game of Nim: typing takes, and keeping track of what came of them.

use std::cell::OnceCell;

use super::follow::{Reading, Readings, Step};
use super::places::{Numbers, Places, TurnLines};
use super::steer::Position;
use super::version::Nim;
use crate::check::compare::{Line, Who};
use crate::check::drive::{Arrival, Recording, Run};
use crate::nim::heaps::HeapSolver;

/// A program's game, with its own seats, and where it shows things.
pub struct Board {
    pub nim: Nim,
    pub places: Places,
    pub turn_lines: TurnLines,
    solver: OnceCell<Option<HeapSolver>>,
}

/// What a person typed, and what was printed until someone was asked again.
#[derive(Clone)]
pub struct Turn {
    pub typed: String,
    /// Whether it was meant to be refused.
    pub is_wrong: bool,
    /// The screen that asked, and the last screen of what followed.
    pub screens: (usize, usize),
    /// Whom it asked, if it said, and whom it asked next.
    pub asked: Option<Who>,
    pub next_asked: Option<Who>,
    pub lines: Vec<Line>,
    pub numbers: Numbers,
}

#[derive(Clone)]
pub struct Play {
    pub opening: Numbers,
    /// The opening pile that was typed, or that the assignment fixes.
    expected: Option<i64>,
    first_asked: Option<Who>,
    pub turns: Vec<Turn>,
    pub readings: Readings,
    pub arrival: Arrival,
    /// Whether another game began without a question. The arrival is then `Again` all the same.
    pub has_restarted: bool,
}

/// A game, with the run that it was played in.
pub struct Played {
    pub play: Play,
    pub run: Recording,
}

impl Board {
    pub fn new(nim: Nim, places: Places, turn_lines: TurnLines) -> Self {
        Self { nim, places, turn_lines, solver: OnceCell::new() }
    }

    /// The take that wins against one opponent, if any does.
    pub fn winning_take(&self, pile: i64) -> Option<i64> {
        let rules = &self.nim.rules;
        let solver = self.solver.get_or_init(|| HeapSolver::new(rules.clone()).ok()).as_ref()?;
        let pile = usize::try_from(pile).ok().filter(|&pile| pile <= rules.opening[0])?;
        solver.winning_moves(&[pile]).last().map(|it| it.take as i64)
    }
}

impl Turn {
    /// What is no number takes nothing.
    pub fn take(&self) -> i64 {
        self.typed.parse().unwrap_or(0)
    }
}

impl Play {
    pub fn begin(board: &Board, run: &mut Run) -> Self {
        let arrival = run.advance();
        let mut lines = run.lines_since(run.start_of_game);
        let first_asked = board.turn_lines.asked(&lines);
        lines.splice(..0, run.number_given.map(|pile| run.people.line(&format!("typed {pile}"))));
        let opening = Numbers::of(&lines, !run.last().text.ends_with('\n'));
        let (turns, readings) = Default::default();
        let fixed = board.nim.stones.as_ref().filter(|it| it.start() == it.end());
        let expected = run.number_given.or(fixed.map(|it| *it.start()));
        Self { opening, expected, first_asked, turns, readings, arrival, has_restarted: false }
    }

    pub fn is_on(&self) -> bool {
        self.arrival == Arrival::Move
    }

    pub fn is_over(&self) -> bool {
        matches!(self.arrival, Arrival::Again | Arrival::Ended)
    }

    /// The pile and the turn, as far as can be told.
    pub fn position(&self, board: &Board) -> Option<Position> {
        let shown = || board.places.read(&self.opening, None).piles.pop().or(self.expected);
        match self.readings.best() {
            Some(best) => Some(Position { turn: best.turn, pile: best.pile }),
            None => {
                shown().filter(|_| self.turns.is_empty()).map(|pile| Position { turn: 0, pile })
            }
        }
    }

    pub fn take(&mut self, board: &Board, run: &mut Run, take: i64) {
        let nim = &board.nim;
        let others = (nim.seats.len() - nim.asked()) as i64 * nim.largest_take();
        let may_end =
            self.position(board).is_some_and(|it| nim.may_end_at(it.pile - take - others));
        self.type_in(board, run, &take.to_string(), false, may_end);
    }

    pub fn try_wrong(&mut self, board: &Board, run: &mut Run, typed: &str) {
        self.type_in(board, run, typed, true, false);
    }

    fn type_in(
        &mut self,
        board: &Board,
        run: &mut Run,
        typed: &str,
        is_wrong: bool,
        may_end: bool,
    ) {
        if !self.is_on() {
            return;
        }
        let screen = run.now();
        self.arrival = run.play(typed, may_end);
        let lines = run.lines_since(screen + 1);
        // A refusal need not say again whose turn it is.
        let asked = self
            .turns
            .last()
            .map_or(self.first_asked, |it| it.next_asked.or(it.asked.filter(|_| it.is_wrong)));
        self.turns.push(Turn {
            typed: typed.to_owned(),
            is_wrong,
            screens: (screen, run.now()),
            asked,
            next_asked: board.turn_lines.asked(&lines).filter(|_| self.is_on()),
            numbers: Numbers::of(&lines, self.is_on() && !run.last().text.ends_with('\n')),
            lines,
        });
        self.follow(board, self.turns.len() - 1);
    }

    /// Reads the whole game again, with other places or other seats.
    pub fn reread(&self, board: &Board) -> Self {
        let mut play = Self { readings: Readings::default(), ..self.clone() };
        for turn in 0..self.turns.len() {
            if turn < play.turns.len() {
                play.follow(board, turn);
            }
        }
        play
    }

    fn follow(&mut self, Board { nim, places, .. }: &Board, at: usize) {
        let (turn, before) = (&self.turns[at], self.readings.best().map(Reading::last_shown));
        let (shown, take) = (places.read(&turn.numbers, before), turn.take());
        if at == 0 {
            self.readings = Readings::opening(nim, &places.read(&self.opening, None), take, &shown);
        }
        // A pile that has grown only a little is more likely a number that was misread.
        let opening = self.readings.best().map_or(0, |it| it.opening);
        let may_open = |pile: i64| {
            2 * pile > opening
                || nim.stones.as_ref().is_some_and(|it| pile + nim.largest_take() >= *it.start())
        };
        if shown.next_games_pile.is_some_and(may_open) {
            self.turns.truncate(at + 1);
            (self.arrival, self.has_restarted) = (Arrival::Again, true);
        }
        let ends_game = self.is_over() && at + 1 == self.turns.len();
        self.readings.advance(nim, take, &shown, ends_game);
    }

    /// Plays as `choose` says. It stops when that gives no take, when the game ends, or when the
    /// game should have ended.
    pub fn play_with(
        &mut self,
        board: &Board,
        run: &mut Run,
        mut choose: impl FnMut(Position) -> Option<i64>,
    ) {
        let smallest = board.nim.smallest_take();
        if self.turns.is_empty() {
            let position = self.position(board).filter(|it| it.pile > 2 * smallest + 4);
            self.take(board, run, position.and_then(&mut choose).unwrap_or(smallest));
        }
        while self.is_on()
            && let Some(best) = self.readings.best()
        {
            let stalls = best.steps.iter().filter(|step| step.after() >= step.before).count();
            let seems_refused = match &best.steps[..] {
                [.., Step { taken: None, .. }] => true,
                [.., one, other] => !one.is_shown && !other.is_shown,
                _ => false,
            };
            let position = Position { turn: best.turn, pile: best.pile };
            if board.nim.must_end_at(position.pile) || stalls > 12 {
                return;
            }
            let Some(take) = choose(position) else { return };
            self.take(board, run, if seems_refused { smallest } else { take });
        }
    }

    /// Plays until a person is at `goal`, and tells whether one is.
    pub fn steer_to(
        &mut self,
        board: &Board,
        run: &mut Run,
        goal: Position,
        variety: usize,
    ) -> bool {
        let (nim, mut moves) = (&board.nim, variety);
        // A computer that plays well lets only good play come near the end with a choice.
        let plays_well = nim.seats.len() == 2 && nim.has_computer() && variety % 2 == 1;
        self.play_with(board, run, |position| {
            moves += variety;
            let best = plays_well.then(|| board.winning_take(position.pile)).flatten();
            let best =
                best.filter(|take| nim.strategy.is_none() && position.pile - take > goal.pile);
            best.or_else(|| position.take_towards(goal, nim, moves)).filter(|_| position != goal)
        });
        self.is_on() && self.position(board) == Some(goal)
    }

    /// Plays to the end in few moves.
    pub fn finish(&mut self, board: &Board, run: &mut Run) {
        self.play_with(board, run, |position| board.nim.legal_takes(position.pile).pop());
    }

    pub fn played_in(self, run: Run) -> Played {
        Played { play: self, run: run.finish() }
    }
}

impl Played {
    /// What came of a turn, if that is beyond doubt.
    pub fn step(&self, turn: usize) -> Option<Step> {
        self.play.readings.agreed(|reading| reading.steps[turn])
    }

    pub fn steps(&self) -> impl Iterator<Item = (usize, Step)> {
        (0..self.play.turns.len()).filter_map(|turn| Some((turn, self.step(turn)?)))
    }

    pub fn ends_at(&self, turn: usize) -> bool {
        self.play.is_over() && turn + 1 == self.play.turns.len()
    }

    /// The dialogue from the first of these turns to the end of the last.
    pub fn dialogue(&self, first: usize, last: usize) -> Vec<String> {
        let turns = &self.play.turns;
        self.run.excerpt(turns[first].screens.0..turns[last].screens.1 + 1)
    }
}
