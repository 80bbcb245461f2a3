//! The rules `computer` and `winner`, judged on a game that has been played.

use std::collections::BTreeSet;

use super::sitting::Sitting;
use super::story::Story;
use crate::check::cast::{COMPUTER_NAME, Cast, Who, who_is};
use crate::check::claims::{Claim, claims};
use crate::check::guide::{Arrival, Visit};
use crate::check::mark::Mark;
use crate::check::themes::{Theme, is_number, shape, words};
use crate::nim::Strategy;
use crate::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taker {
    Person(Who),
    Computer,
}

/// A mark for each of the computer's moves that could be seen.
pub fn computer_moves(game: &Sitting, visit: &Visit) -> Vec<Mark> {
    let Some(story) = game.sure_story().filter(|_| game.has_two_movers()) else {
        return Vec::new();
    };
    let mut marks = Vec::new();
    for (at, chapter) in story.chapters.iter().enumerate().filter(|(_, chapter)| chapter.is_shown) {
        let (pile, rule) = (chapter.after_person, Strategy::classic_take(chapter.after_person));
        let took = |take: &str| {
            let why = format!(
                "With {} left the computer took {take}; the rule gives {rule}.",
                count(pile, "stone")
            );
            Mark::fail(why, game.excerpt(visit, at))
        };
        match chapter.computer_take {
            Some(take) if take == rule => marks.push(Mark::pass("")),
            // Only the end of the game shows this take, so the ending must bear it out.
            Some(take) if take == pile && !is_computers_win(game, visit) => {}
            Some(take) => marks.push(took(&take.to_string())),
            None if !chapter.is_in_order && has_one_lapse_a_round(story) => {
                marks.push(took("none"))
            }
            None => {}
        }
    }
    marks
}

/// Whether a computer that lets its turn go by is the only break in the order of turns.
fn has_one_lapse_a_round(story: &Story) -> bool {
    story
        .chapters
        .iter()
        .all(|chapter| chapter.is_shown && (chapter.is_in_order || chapter.computer_take.is_none()))
        && story
            .chapters
            .iter()
            .enumerate()
            .filter(|(_, it)| it.computer_take.is_some())
            .map(|(at, _)| at % 2)
            .collect::<BTreeSet<_>>()
            .len()
            <= 1
}

fn is_computers_win(game: &Sitting, visit: &Visit) -> bool {
    let has_broken = matches!(game.arrival, Arrival::Broke(_));
    !has_broken && Announcement::of(game, visit).singled_out().is_none()
}

/// Who took the last stone, and whether the program said so.
pub fn winner(game: &Sitting, visit: &Visit) -> (Option<Taker>, Mark) {
    let (Some(story), true) = (game.sure_story(), game.moves() > 0) else {
        return (None, visit.impasse());
    };
    let last = game.moves() - 1;
    if !game.has_two_movers() {
        let why = "The turns did not go round two people and the computer.";
        return (None, Mark::unknown(why, game.excerpt(visit, last)));
    }
    let (ending, said) = (game.excerpt(visit, last), Announcement::of(game, visit));
    if let Arrival::Broke(cause) = &game.arrival {
        let why = format!("When the last stone was taken, {cause}; the rule names the winner.");
        let has_no_winner = story.pile == 0 && !said.has_any();
        if has_no_winner {
            return (None, Mark::fail(why, ending));
        } else if story.pile > 0 {
            return (None, visit.impasse());
        }
    }
    if !game.is_over() {
        let why =
            "The last stone was taken and another move was asked for; the rule names the winner.";
        let is_empty = story.pile == 0 && game.arrival == Arrival::Move;
        let shows_none = game.piles_in(visit.interview.screen(), &visit.cast).contains(&0);
        return (
            None,
            if is_empty && shows_none { Mark::fail(why, ending) } else { visit.impasse() },
        );
    }

    let chapter = story.chapters[last];
    let is_forced = story.pile == 1
        && story.since_computer < 2
        && said.singled_out().is_some()
        && said.singled_out() == game.mover(last + 1);
    if story.pile > 0 && !is_forced {
        let why = format!(
            "The game ended with {} left; the rule has someone take the last.",
            count(story.pile, "stone")
        );
        return (None, Mark::fail(why, ending));
    }
    let taker = match chapter.computer_take {
        _ if is_forced => game.mover(last + 1).map(Taker::Person),
        Some(take)
            if take != Strategy::classic_take(chapter.after_person)
                && !is_computers_win(game, visit) =>
        {
            None
        }
        Some(_) => Some(Taker::Computer),
        None => game.mover(last).map(Taker::Person),
    };
    let mark = match taker {
        Some(Taker::Person(who)) => said.for_person(who, ending),
        Some(Taker::Computer) => said.for_computer(&computers_words(game, visit, story), ending),
        None => Mark::unknown("The program does not show whose turn it is.", ending),
    };
    (taker, mark)
}

/// The words that come with each of the computer's moves and no other, such as its name.
fn computers_words(game: &Sitting, visit: &Visit, story: &Story) -> BTreeSet<String> {
    let words_after = |at: usize| -> BTreeSet<_> {
        let screens = game.screen_of(at) + 1..game.screen_of(at + 1) + 1;
        visit.cast.words(&visit.interview.exchanges.text(screens)).into_iter().collect()
    };
    let (own, others): (Vec<_>, Vec<_>) =
        (0..game.moves() - 1).partition(|&at| story.chapters[at].computer_take.is_some());
    let mut words =
        own.into_iter().map(words_after).reduce(|all, next| &all & &next).unwrap_or_default();
    others.into_iter().for_each(|at| words = &words - &words_after(at));
    words.retain(|word| word.len() > 2 && word != "the");
    words
}

/// What was printed after the last move, less the lines that are like those after other moves.
struct Announcement<'a> {
    cast: &'a Cast,
    lines: Vec<String>,
    /// All that was printed after the last move.
    text: String,
    people: Vec<Who>,
}

impl<'a> Announcement<'a> {
    fn of(game: &Sitting, visit: &'a Visit) -> Self {
        let (cast, last) = (&visit.cast, game.screen_of(game.moves() - 1));
        let shape_of = |line: &str| shape(&cast.words(line)).join(" ").replace("@1", "@0");
        let earlier = visit.interview.exchanges.text(game.screen_of(0) + 1..last + 1);
        let routine: BTreeSet<_> = earlier.lines().map(shape_of).collect();
        let text = visit.text_since(last + 1);
        let is_news = |line: &&str| !routine.contains(&shape_of(line)) && !words(line).is_empty();
        let lines = text.lines().filter(is_news).map(str::to_owned).collect();
        let mut people: Vec<_> = [0, 1].iter().filter_map(|&chapter| game.mover(chapter)).collect();
        people.sort_unstable();
        Self { cast, lines, text, people: if people.len() == 2 { people } else { vec![0, 1] } }
    }

    fn name(&self, who: Who) -> &str {
        self.cast.names.get(who).map_or("a person", String::as_str)
    }

    fn id(&self, who: Who) -> Option<&String> {
        self.cast.ids.get(self.people.iter().position(|&person| person == who)?)
    }

    fn has_id(&self, who: Who) -> bool {
        self.id(who).is_some_and(|id| self.text.to_lowercase().contains(&id.to_lowercase()))
    }

    /// The lines that are no score.
    fn sentences(&self) -> Vec<Vec<String>> {
        let is_count = |word: &String| is_number(word) && word.len() < 4;
        let is_score = |words: &Vec<String>| {
            let is_counted = |pair: &[String]| {
                pair.iter().any(is_count)
                    && pair.iter().any(|word| Theme::Wins.is_in(word) || Theme::Losses.is_in(word))
            };
            words.windows(2).any(is_counted) && !Theme::Praise.is_among(words)
        };
        let lines = self.lines.iter().flat_map(|line| line.split_inclusive(['.', '!']));
        lines.map(|line| self.cast.words(line)).filter(|words| !is_score(words)).collect()
    }

    fn has_any(&self) -> bool {
        self.sentences()
            .iter()
            .any(|words| Theme::Win.is_among(words) || Theme::Praise.is_among(words))
    }

    /// The one person who is said to win, or else the one whose ID is given.
    fn singled_out(&self) -> Option<Who> {
        let claims = claims(&self.sentences());
        let is_winner =
            |who: &Who| claims.iter().any(|claim| matches!(claim, Claim::Wins(it, _) if it == who));
        let is_loser = |who: &Who| {
            claims.iter().any(|claim| matches!(claim, Claim::Loses(it, _) if it == who))
        };
        let only = |chosen: Vec<Who>| (chosen.len() == 1).then(|| chosen[0]);
        let people = || self.people.iter().copied();
        only(people().filter(is_winner).collect()).or_else(|| {
            only(people().filter(|who| self.has_id(*who) && !is_loser(who)).collect())
                .filter(|who| people().all(|other| other == *who || !self.has_id(other)))
        })
    }

    fn for_person(&self, who: Who, dialogue: Vec<String>) -> Mark {
        let name = self.name(who);
        let fail = |what: String| {
            Mark::fail(format!("{name} took the last stone, but {what}."), dialogue.clone())
        };
        let is_named = self.lines.iter().any(|line| self.cast.named_in(line).contains(&who));
        match (self.singled_out(), self.id(who)) {
            (Some(other), _)
                if other != who
                    && self.has_id(other)
                    && self.lines.iter().all(|line| !self.cast.named_in(line).contains(&other)) =>
            {
                fail(format!("the ID that was given is {}'s", self.name(other)))
            }
            (Some(other), _) if other != who => {
                fail(format!("{} was named as the winner", self.name(other)))
            }
            _ if !is_named && who < self.cast.names.len() => fail("was not named".into()),
            (_, Some(id)) if !self.has_id(who) => fail(format!("their ID, {id}, was not given")),
            (_, None) if self.cast.names.len() == 2 && self.cast.ids.is_empty() => {
                fail("no ID was asked for or given".into())
            }
            (Some(_), Some(_)) => Mark::pass(""),
            _ => Mark::unknown(
                format!(
                    "{name} took the last stone, and it is not clear who was named as the winner."
                ),
                dialogue,
            ),
        }
    }

    fn for_computer(&self, own_words: &BTreeSet<String>, dialogue: Vec<String>) -> Mark {
        let fail = |what: String| {
            Mark::fail(format!("The computer took the last stone, but {what}."), dialogue.clone())
        };
        let sentences = self.sentences();
        let is_about_computer = |words: &Vec<String>| {
            let themes = [Theme::Computer, Theme::Speaker, Theme::Win, Theme::Praise, Theme::Lose];
            themes.iter().any(|theme| theme.is_among(words))
                || words.iter().any(|word| {
                    word == "i"
                        || own_words.contains(word)
                        || word.eq_ignore_ascii_case(COMPUTER_NAME)
                })
        };
        let is_question =
            |words: &Vec<String>| words.is_empty() || Theme::PlayAgain.is_among(words);
        if let Some(who) = self.singled_out() {
            fail(format!("{} was named as the winner", self.name(who)))
        } else if sentences.iter().any(|words| {
            is_about_computer(words) && !words.iter().all(|word| who_is(word).is_some())
        }) {
            Mark::pass("")
        } else if sentences.iter().all(is_question) && sentences.len() >= self.lines.len() {
            fail("no winner was named".into())
        } else {
            Mark::unknown(
                "The computer took the last stone, and it is not clear who was named as the winner.",
                dialogue,
            )
        }
    }
}
