//! An assignment: a version of a game, and the rules that earn marks. It is read from TOML.

use super::drive::Answer;
use super::encrypt::Encrypt;
use super::form::{Entry, Form, Mistake};
use super::marks::Points;
use super::nim::{Nim, ReadFormula};
use super::rps::Rps;
use super::rule::Game;
use crate::text::list;

pub const BUILT_IN: [(&str, &str); 6] = [
    ("nim", include_str!("assignments/nim.toml")),
    ("rps", include_str!("assignments/rps.toml")),
    ("encrypt", include_str!("assignments/encrypt.toml")),
    ("sticks", include_str!("assignments/sticks.toml")),
    ("rps-computer", include_str!("assignments/rps-computer.toml")),
    ("caesar", include_str!("assignments/caesar.toml")),
];

#[derive(Clone, Debug)]
pub struct Assignment {
    pub(super) game: AnyGame,
    pub marks: Vec<(&'static str, Points)>,
    /// The marks that are always the marker's to give, such as those for style.
    pub by_hand: Vec<(String, Points)>,
    pub(super) answers: Vec<Answer>,
    /// What the marks do not cover.
    pub left_to_marker: Option<String>,
    /// What it was read from, and with.
    source: (Form, ReadFormula),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Nim(Nim),
    Rps(Rps),
    Encrypt(Encrypt),
}

impl Assignment {
    pub fn parse(text: &str, read_formula: ReadFormula) -> Result<Self, Mistake> {
        Self::read(Form::parse(text)?, read_formula)
    }

    /// The same but for one key, if that makes an assignment.
    pub(super) fn with(&self, key: &str, value: &str) -> Option<Self> {
        Self::read(self.source.0.with(key, value), self.source.1).ok()
    }

    fn read(mut form: Form, read_formula: ReadFormula) -> Result<Self, Mistake> {
        let (source, marks) = ((form.clone(), read_formula), form.table("marks")?);
        let (marks, game) = match form.choice("game", &["nim", "rps", "encrypt"])? {
            Some("nim") => {
                let game = Nim::read(&mut form, marks.has("greeting"), read_formula)?;
                (read_marks(&marks, &game)?, AnyGame::Nim(game))
            }
            Some("rps") => {
                let game = Rps::read(&mut form)?;
                (read_marks(&marks, &game)?, AnyGame::Rps(game))
            }
            Some(_) => {
                let game = Encrypt::read(&mut form)?;
                (read_marks(&marks, &game)?, AnyGame::Encrypt(game))
            }
            None => return Err(Mistake::anywhere("say `game = \"nim\"`, \"rps\" or \"encrypt\"")),
        };
        let by_hand = read_by_hand(&form.table("by-hand")?, &marks)?;
        let answers = form.table("answers")?.entries().into_iter().map(|entry| {
            Answer::new(&entry.key, &entry.text()?).map_err(|problem| entry.mistake(problem))
        });
        let answers = answers.collect::<Result<_, _>>()?;
        let left_to_marker = form.take("left-to-marker").map(|entry| entry.text()).transpose()?;
        form.refuse_the_rest()?;
        Ok(Self { game, marks, by_hand, answers, left_to_marker, source })
    }

    pub fn rules(&self) -> Vec<&'static str> {
        self.marks.iter().map(|&(rule, _)| rule).collect()
    }
}

fn read_marks<G: Game>(marks: &Form, game: &G) -> Result<Vec<(&'static str, Points)>, Mistake> {
    let table = G::rules();
    let possible = table.iter().filter(|rule| (rule.obstacle)(game).is_none());
    let choices = list(possible.map(|rule| rule.name), "or");
    let mut found = Vec::new();
    for entry in marks.entries() {
        let refusal = |problem: String| entry.mistake(format!("{problem}; choose {choices}"));
        let rule = table.iter().find(|rule| entry.is_called(rule.name));
        let rule = rule.ok_or_else(|| refusal(format!("there is no rule `{}`", entry.key)))?;
        if let Some(obstacle) = (rule.obstacle)(game) {
            return Err(refusal(format!("`{}` cannot apply, as {obstacle}", rule.name)));
        }
        if found.iter().any(|&(name, _)| name == rule.name) {
            return Err(entry.mistake(format!("`{}` is given twice", rule.name)));
        }
        found.push((rule.name, read_worth(&entry)?));
    }
    if found.is_empty() {
        let problem = format!("no rule is listed under [marks]; choose {choices}");
        return Err(Mistake::anywhere(problem));
    }
    Ok(found)
}

fn read_by_hand(
    by_hand: &Form,
    marks: &[(&str, Points)],
) -> Result<Vec<(String, Points)>, Mistake> {
    let mut found: Vec<(String, Points)> = Vec::new();
    for entry in by_hand.entries() {
        let name = entry.key.to_lowercase().replace(['_', ' '], "-");
        if name.is_empty() || !name.chars().all(|it| it.is_alphanumeric() || it == '-') {
            return Err(entry.mistake("name a mark with letters, digits and hyphens"));
        }
        if marks.iter().any(|it| it.0 == name) || found.iter().any(|it| it.0 == name) {
            return Err(entry.mistake(format!("`{name}` is given twice")));
        }
        found.push((name, read_worth(&entry)?));
    }
    Ok(found)
}

fn read_worth(entry: &Entry) -> Result<Points, Mistake> {
    let worth = entry.text()?.parse().ok().and_then(Points::new);
    worth.ok_or_else(|| {
        entry.mistake("a mark is a number from 0 to 1000, with at most two decimals")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::formula::Formula;

    fn parse(text: &str) -> Result<Assignment, String> {
        let two = |source: &str| source.parse().map(Formula::Number).map_err(|_| "No.".into());
        Assignment::parse(text, two).map_err(|mistake| mistake.to_string())
    }

    fn out_of(assignment: &Assignment) -> String {
        assignment.marks.iter().map(|&(_, worth)| worth).sum::<Points>().to_string()
    }

    #[track_caller]
    fn refuses(settings: &str, rules: &str, message: &str) {
        let refusal = parse(&format!("{settings}\n[marks]\n{rules}")).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }

    #[test]
    fn the_nim_coursework_has_the_defaults_and_24_marks() {
        let coursework = parse(BUILT_IN[0].1).unwrap();
        assert_eq!(coursework.game, parse("game = 'nim'\nmarks.greeting = 1").unwrap().game);
        assert_eq!(out_of(&coursework), "24");
        assert!(BUILT_IN.iter().all(|(_, text)| parse(text).is_ok()));
    }

    #[test]
    fn a_file_may_be_typed_loosely_and_keeps_its_order() {
        let loose = "Game\u{a0}= “Nim”\r\nMax_Take = '4'\r\nstones = \"10 – 15\"\r\n\r\n\
                     [Marks]\r\nWinner = 0.5\r\ntakes = 2";
        let assignment = parse(loose).unwrap();
        assert!(matches!(&assignment.game, AnyGame::Nim(nim)
            if nim.legal_takes(9) == [1, 2, 3, 4] && nim.stones == Some(10..=15)));
        assert_eq!(assignment.rules(), ["winner", "takes"]);
        assert_eq!(out_of(&assignment), "2.5");
    }

    #[test]
    fn a_mistake_is_refused_with_its_line_and_the_choices() {
        let (nim, takes) = (|more| format!("game = 'nim'\n{more}"), "takes = 1");
        refuses("game = 'go'", takes, "line 1: `game` is nim, rps or encrypt, not \"go\"");
        refuses(&nim("run = 'a.py'"), takes, "line 2: there is no key `run` here; choose marks,");
        refuses(&nim("stones = '9-5'"), takes, "line 2: `stones` is a number from 5 to 200");
        refuses(&nim("misere = true"), takes, "line 2: misère is for two players");
        refuses(&nim("computer = '2'"), takes, "line 2: on a pile of 1 this formula");
        refuses(&nim("computer = 'none'"), "computer = 1", "line 4: `computer` cannot apply");
        refuses(&nim(""), "foul = 1", "line 4: there is no rule `foul`; choose greeting,");
        refuses(&nim(""), "takes = -1", "line 4: a mark is a number");
        refuses(&nim(""), "", "no rule is listed");
        refuses(&nim("takes = 'most'"), takes, "line 2: `takes` is \"any\", \"half\",");
        refuses(&nim("takes = '1,3,4'"), takes, "on a pile of 3 the classic strategy");
        refuses(&nim("takes = 'half'\nmax-take = 3"), takes, "line 3: give `takes` or `max-take`");
        refuses(&nim("greeting = 'Hello!'"), takes, "line 2: `greeting` needs <Name> once");
        refuses("game = nim # Nim", takes, "line 1: text needs quotes: write `game = \"nim\"`");
        refuses(
            &nim("stones = 20-50"),
            takes,
            "line 2: text needs quotes: write `stones = \"20-50",
        );
    }
}
