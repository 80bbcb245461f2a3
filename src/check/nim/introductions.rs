//! The rules `intro`, `greeting` and `name-case`.

use super::play::Played;
use super::version::{NAME_HOLE, Nim};
use crate::check::compare::Line;
use crate::check::drive::{Recording, Screen};
use crate::check::prompt::{Kind, Reply};
use crate::check::verdict::{Case, Grade, Proof, Verdict};

pub struct Introductions {
    humans: usize,
    greeting: String,
    /// The first has the names in proper case, and each of the others in another lettering.
    runs: Vec<Recording>,
}

impl Introductions {
    pub fn new(nim: &Nim, games: &[Played]) -> Self {
        let runs = games.iter().take(4).map(|game| game.run.clone()).collect();
        Self { humans: nim.humans, greeting: nim.greeting.clone(), runs }
    }

    /// Where no game was found, the introductions may not be over, so only a pass is sure.
    pub fn without_a_game(&self) -> Vec<(&'static str, Verdict)> {
        let all = [
            ("greeting", self.greeting()),
            ("name-case", self.name_case()),
            ("intro", self.intro()),
        ];
        all.into_iter().filter(|(_, verdict)| verdict.grade == Grade::Pass).collect()
    }

    pub fn intro(&self) -> Verdict {
        const WORDS_IN_A_DESCRIPTION: usize = 6;
        let run = &self.runs[0];
        let questions: Vec<_> = run.screens[..run.first_move()].iter().collect();
        // A start menu or a pause is not yet a question.
        let is_lead_in =
            |it: &&&Screen| matches!(it.kind, Kind::Pause | Kind::Menu | Kind::Again | Kind::Other);
        let first = questions.iter().take_while(is_lead_in).count();
        let mut told = run.lines(0..first + 1);
        let question = told.pop().filter(|it| it.sentences().count() > 1);
        let case = Case::new("The start", "a description of the game", run.opening(first));
        let description = match told.iter().map(|line| line.words().len()).sum() {
            WORDS_IN_A_DESCRIPTION.. => case.pass("it gave a description"),
            0 if question.is_none() => {
                case.fail(Proof::Absence("it asked its first question at once".into()))
            }
            _ => case.unknown("there were only a few words"),
        };

        let case = Case::new(
            "The start",
            "a name and an ID from each person",
            run.opening(run.first_move()),
        );
        let is_double = |it: &&Screen| it.kind == Kind::NameAndId || it.is_unclear();
        let could_ask: usize = run
            .answered()
            .map(|it| if is_double(&it) { 2 } else { usize::from(it.kind != Kind::Pause) })
            .sum();
        let asked = if run.people.names.len().min(run.people.ids.len()) >= self.humans {
            case.pass("each was asked")
        } else if could_ask < 2 * self.humans {
            case.fail(Proof::Absence("there were too few questions for that".into()))
        } else {
            case.unknown("not all were recognised")
        };
        Verdict::of(
            [description, asked],
            "A description came first, and names and IDs were asked for.",
        )
    }

    pub fn greeting(&self) -> Verdict {
        let run = &self.runs[0];
        let names = self.names_of_people(run);
        let case = |person: usize| {
            let name = names.get(person).map_or(NAME_HOLE, |it| it.as_str());
            let expected = format!("\"{}\"", self.greeting.replace(NAME_HOLE, name));
            let case = Case::new(
                format!("The name of person {}", person + 1),
                expected,
                run.opening(run.first_move()),
            );
            let lines = lines_with(run, name);
            if let Some(line) = lines.iter().find(|line| self.greets(line, name)) {
                case.pass(format!("it said {}", line.quoted()))
            } else if person >= names.len()
                && run
                    .answered()
                    .any(|it| !is_name(it) && !matches!(it.kind, Kind::Id | Kind::Pause))
            {
                case.unknown("no question for it was recognised")
            } else {
                let words: Vec<_> =
                    self.greeting.to_lowercase().split(' ').map(str::to_owned).collect();
                let shared =
                    |line: &&Line| line.words().iter().filter(|it| words.contains(it)).count();
                let nearest = lines.iter().rev().max_by_key(shared).filter(|line| shared(line) > 0);
                let got = nearest.map(|line| format!("it said {}", line.quoted()));
                case.fail(Proof::Absence(got.unwrap_or("there was no such greeting".into())))
            }
        };
        Verdict::of((0..self.humans).map(case), "Each person got the exact sentence.")
    }

    pub fn name_case(&self) -> Verdict {
        let case = |run: &Recording, typed: &String| {
            let (start, rest) = typed.split_at(typed.ceil_char_boundary(1));
            let proper = start.to_uppercase() + &rest.to_lowercase();
            let case = Case::new(
                format!("The name \"{typed}\""),
                format!("\"{proper}\""),
                run.opening(run.first_move()),
            );
            // The greeting is what counts. Another line may echo the name, or shout it.
            let mut lines = lines_with(run, typed);
            let greeting = lines.iter().position(|line| self.greets(line, typed));
            lines = greeting.map_or(lines.clone(), |at| vec![lines[at].clone()]);
            let is_a_name = greeting.is_some()
                || (run.people.names.len() == self.humans
                    && run.answered().filter(|it| is_name(it)).all(|it| !it.is_unclear()));
            match (lines.iter().find(|line| line.text.contains(&proper)), lines.first()) {
                (Some(line), _) => case.pass(format!("it said {}", line.quoted())),
                (None, Some(line)) if is_a_name => {
                    case.fail(Proof::Absence(format!("it said {}", line.quoted())))
                }
                (None, Some(line)) => case.unknown(format!("it said {}", line.quoted())),
                (None, None) => case.unknown("it was never printed"),
            }
        };
        let runs = self.runs[1..].iter();
        let cases =
            runs.flat_map(|run| self.names_of_people(run).into_iter().map(move |it| case(run, it)));
        Verdict::of(cases, "Names came back in proper case, however they were typed.")
    }

    /// The name's own letter case is another rule's affair. A surname may follow it.
    fn greets(&self, line: &Line, name: &str) -> bool {
        let (before, after) = self.greeting.split_once(NAME_HOLE).unwrap_or_default();
        let follows = |rest: &str| {
            rest.starts_with(after)
                || rest.strip_prefix(" Smith").is_some_and(|it| it.starts_with(after))
        };
        line.text.match_indices(before).any(|(at, _)| {
            let shown = line.text[at + before.len()..].split_at_checked(name.len());
            shown.is_some_and(|(shown, rest)| shown.eq_ignore_ascii_case(name) && follows(rest))
        })
    }

    /// One name may also have gone to a question about something else.
    fn names_of_people<'a>(&self, run: &'a Recording) -> Vec<&'a String> {
        let mut names: Vec<_> = run.people.names.iter().collect();
        names.sort_by_key(|name| !lines_with(run, name).iter().any(|line| self.greets(line, name)));
        names.truncate(self.humans);
        names
    }
}

fn is_name(screen: &Screen) -> bool {
    matches!(screen.reply, Some((Reply::Name | Reply::NameAndId(_), _)))
}

fn lines_with(run: &Recording, name: &str) -> Vec<Line> {
    let mut lines = run.lines_since(0);
    lines.retain(|line| line.text.to_lowercase().contains(&name.to_lowercase()));
    lines
}
