//! The rule `winner`: the game ends when it should, and its last words follow the winner.

use super::play::Played;
use super::record::Recorded;
use super::version::{Nim, Seat};
use crate::check::compare::{Claim, Line, Routine, Said, Who, claims};
use crate::check::drive::Arrival;
use crate::check::verdict::{Case, Grade, Proof, Verdict};
use crate::text::count;

struct Ending<'a> {
    game: &'a Played,
    /// What happened, as the start of a sentence.
    deed: String,
    last_mover: Who,
    winner: Who,
    /// Whether it is known who that was, in the program's own terms.
    is_sure: bool,
    left: i64,
    /// What was printed after the last move and not before, less the question that follows.
    news: Vec<Line>,
}

pub fn judge(recorded: &Recorded) -> Verdict {
    let endings: Vec<_> =
        recorded.games.iter().filter_map(|game| Ending::of(recorded, game)).collect();
    let mut cases: Vec<_> = endings.iter().map(|it| it.case(&recorded.nim, &endings)).collect();
    // An ending that could not be read is made up for by the same one, read in another game.
    let passed: Vec<_> = cases.iter().filter(|it| it.passes()).map(|it| it.typed.clone()).collect();
    cases.retain(|case| {
        case.grade != Grade::Unknown
            || !passed.contains(&case.typed)
            || case.got.starts_with("it said")
    });
    Verdict::of(cases, "The right player was named in every ending.")
}

impl<'a> Ending<'a> {
    fn of(Recorded { nim, names_seats, .. }: &Recorded, game: &'a Played) -> Option<Self> {
        let (Played { play, run }, last) = (game, game.play.turns.len().checked_sub(1)?);
        let (turn, step) = (&play.turns[last], game.step(last)?);
        // A move after the game is over changes nothing.
        let unasked = step.moves(nim).take_while(|it| !nim.must_end_at(it.pile)).last();
        let (seat, pile, take) = match unasked {
            Some(made) => (made.seat, made.pile, made.take),
            None => (Seat::Asked, step.before, step.taken?),
        };
        let left = pile - take;
        if play.is_on() && !nim.must_end_at(left) {
            return None;
        }
        let moves =
            (0..last).filter(|&it| game.step(it).is_none_or(|it| it.taken.is_some())).count();
        let asked =
            turn.asked.filter(|_| nim.humans == 2).unwrap_or(Who::Person(moves % nim.asked()));
        let other = |who| match who {
            Who::Person(seat) if nim.humans == 2 => Who::Person(usize::from(seat == 0)),
            Who::Computer => Who::Person(0),
            _ => Who::Computer,
        };
        let last_mover = match seat {
            Seat::Asked => asked,
            Seat::Drawn => other(asked),
            Seat::Computer => Who::Computer,
        };
        let has_lost = nim.must_end_at(left) && !nim.is_won_by_leaving(left);
        let (mover, stones) = (run.people.name(last_mover), |it: i64| count(it as usize, "stone"));
        let deed = match (left, take) {
            (1.., _) => format!("{} left by {mover}", stones(left)),
            (_, ..=1) => format!("The last stone taken by {mover}"),
            _ => format!("The last {} taken by {mover}", stones(take)),
        };
        // The result may be told as soon as the last take is forced.
        let telling = &play.turns[last.saturating_sub(usize::from(nim.may_end_at(step.before)))..];
        let lines: Vec<_> = telling.iter().flat_map(|it| it.lines.clone()).collect();
        let mut news = Routine::of(&run.lines(0..telling[0].screens.0 + 1)).news(&lines);
        news.retain(|line| {
            line.text != run.last().prompt.last_line()
                || !line.text.contains('?')
                || line.sentences().count() > 2
                || !claims(std::slice::from_ref(line)).is_empty()
        });
        Some(Self {
            game,
            deed,
            last_mover,
            winner: if has_lost { other(last_mover) } else { last_mover },
            is_sure: nim.humans == 1
                || seat == Seat::Computer
                || (*names_seats && turn.asked.is_some()),
            left,
            news,
        })
    }

    fn case(&self, nim: &Nim, all: &[Self]) -> Case {
        let Played { play, run } = self.game;
        let (last, winner) = (play.turns.len() - 1, run.people.name(self.winner));
        let is_early = !nim.may_end_at(self.left);
        let expected =
            if is_early { "the game to go on".into() } else { format!("{winner} as the winner") };
        let case =
            Case::new(&self.deed, expected, self.game.dialogue(last.saturating_sub(1), last));
        let is_at_a_take =
            || run.screens.iter().any(|it| it.is_move() && it.identity == run.last().identity);
        let has_stopped = play.arrival == Arrival::Ended || !claims(&self.news).is_empty();
        match (play.arrival, &run.breakdown) {
            (Arrival::Move, _) if is_at_a_take() => {
                case.fail(Proof::Arithmetic("it asked for another take".into()))
            }
            (Arrival::Broke, Some(breakdown)) if is_early || self.claims().is_empty() => {
                case.fail(Proof::Breakdown(breakdown.clone()))
            }
            (Arrival::Stuck, _) => case,
            _ if is_early && has_stopped => case.fail(Proof::Arithmetic("the game ended".into())),
            _ if is_early => case,
            _ => match self.proof(nim, all) {
                Some(proof) => case.fail(proof),
                None if self.is_credited(nim) => case.pass(self.printed()),
                None => case.unknown(self.printed()).asking(self.question(all)),
            },
        }
    }

    /// Of two people, `you` is most likely the one who has just moved. There are no ties.
    fn claims(&self) -> Vec<Claim> {
        let mut claims = claims(&self.news);
        claims.retain(|claim| claim.said != Said::Tie);
        let typist = self
            .game
            .play
            .turns
            .last()
            .and_then(|it| it.asked)
            .filter(|_| self.last_mover == Who::Computer);
        let you = if self.game.run.people.is_one_human {
            Who::Person(0)
        } else {
            typist.unwrap_or(self.last_mover)
        };
        for claim in &mut claims {
            match &mut claim.said {
                Said::Wins(who) | Said::Loses(who) if *who == Who::You => *who = you,
                _ => {}
            }
        }
        claims
    }

    /// The line that says most about who won: a wrong claim, any claim, or else the first.
    fn verdict_line(&self) -> Option<Line> {
        let claims = self.claims().into_iter();
        let claim = claims.min_by_key(|it| it.said.fits(Some(self.winner)));
        claim.map(|it| it.line).or(self.news.first().cloned())
    }

    fn printed(&self) -> String {
        let said = self.verdict_line().map(|line| format!("it said {}", line.quoted()));
        said.unwrap_or("it said nothing new".into())
    }

    fn persons(&self) -> Vec<Who> {
        let mut persons: Vec<_> = self.news.iter().flat_map(Line::persons).collect();
        persons.sort();
        persons.dedup();
        persons
    }

    /// Where in the order of typing the IDs are that it shows.
    fn ids_shown(&self) -> impl Iterator<Item = usize> {
        let is_shown = |id: &String| {
            self.news.iter().any(|it| it.text.to_lowercase().contains(&id.to_lowercase()))
        };
        let ids = &self.game.run.people.ids;
        (0..ids.len()).filter(move |&at| is_shown(&ids[at]))
    }

    /// Among three, a loser says nothing of who won. With no word of winning, it is enough to name
    /// only the winner, where that is who moved last.
    fn is_credited(&self, nim: &Nim) -> bool {
        let (claims, persons) = (self.claims(), self.persons());
        let names_winner =
            claims.iter().any(|it| nim.seats.len() == 2 || it.said == Said::Wins(self.winner));
        let is_alone = !nim.is_misere()
            && nim.humans == 2
            && !self.news.is_empty()
            && if self.winner == Who::Computer {
                persons.len() != 1
            } else {
                persons == [self.winner]
            };
        let lacks_id =
            nim.is_coursework && self.winner != Who::Computer && self.ids_shown().next().is_none();
        claims.iter().all(|it| it.said.fits(Some(self.winner)))
            && (names_winner || is_alone)
            && !lacks_id
    }

    fn proof(&self, nim: &Nim, all: &[Self]) -> Option<Proof> {
        let run = &self.game.run;
        let is_whole = |it: &&Self| it.is_sure && nim.may_end_at(it.left) && it.game.play.is_over();
        let rivals = || all.iter().filter(is_whole).filter(|it| it.winner != self.winner);
        let text = |it: &Self| it.news.iter().map(|line| line.tokens.clone()).collect::<Vec<_>>();
        // Two people may both be told `You lose`, each after their own move.
        let may_say_you = |it: &Self| {
            nim.humans == 2
                && self.persons().is_empty()
                && self.winner != Who::Computer
                && it.winner != Who::Computer
        };
        let statement = |it: &Self| {
            let seated = all
                .iter()
                .filter(is_whole)
                .flat_map(|it| [it.last_mover, it.winner])
                .collect::<Vec<_>>();
            let claims = claims(&it.news);
            let mut wrong = claims
                .iter()
                .filter(|claim| claim.said != Said::Tie && !claim.said.fits(Some(it.winner)));
            wrong.find_map(|claim| claim.statement(&seated))
        };
        let is_always_stated =
            all.iter().filter(|it| it.deed == self.deed).all(|it| statement(it).is_some());
        let needs_id =
            nim.is_coursework && self.winner != Who::Computer && run.people.ids.len() >= nim.humans;
        let has_wrong_id = |it: &Self| {
            it.ids_shown().next().is_some()
                && it.winner != Who::Computer
                && it.ids_shown().next().cmp(&self.ids_shown().next())
                    != it.winner.cmp(&self.winner)
        };
        if self.news.is_empty() && self.game.play.is_over() {
            Some(Proof::Absence("no winner was named".into()))
        } else if !self.is_sure {
            None
        } else if let Some(statement) = statement(self).filter(|_| is_always_stated) {
            Some(Proof::Statement(statement))
        } else if needs_id && self.ids_shown().next().is_none() {
            Some(Proof::Absence("the winner's ID was not given".into()))
        } else if needs_id && rivals().any(has_wrong_id) && self.ids_shown().count() == 1 {
            Some(Proof::Comparison("the ID that it gave was the other person's".into()))
        } else if let Some(rival) = rivals().find(|it| text(it) == text(self) && !may_say_you(it)) {
            let rival = run.people.name(rival.winner);
            (!self.is_credited(nim))
                .then(|| Proof::Comparison(format!("{}, just as when {rival} won", self.printed())))
        } else {
            None
        }
    }

    /// It quotes one ending for each winner, so that one answer settles them all.
    fn question(&self, all: &[Self]) -> String {
        let mut winners: Vec<_> = all.iter().map(|it| it.winner).collect();
        winners.sort();
        winners.dedup();
        let told = winners.iter().filter_map(|&winner| {
            let of_winner = all.iter().filter(|it| it.winner == winner);
            let ending = of_winner
                .min_by_key(|it| it.claims().iter().all(|claim| claim.said.fits(Some(winner))))?;
            Some(format!(
                "When {} had won, it printed {}.",
                self.game.run.people.name(winner),
                ending.verdict_line()?.cited()
            ))
        });
        format!("{} Does that name the right player?", told.collect::<Vec<_>>().join(" "))
    }
}
