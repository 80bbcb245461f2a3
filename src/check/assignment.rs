//! An assignment: a version of a game, and the rules that earn marks. It is read from TOML.

use super::drive::Answer;
use super::form::{Entry, Form, Mistake};
use super::game::{Computer, Encrypt, Game, Nim, Rps};
use super::marks::Points;
use super::rule::Rule;
use super::{encrypt, nim, rps};
use crate::nim::Rules;
use crate::nim::formula::Formula;
use crate::text::list;

pub const BUILT_IN: [(&str, &str); 6] = [
    ("nim", include_str!("assignments/nim.toml")),
    ("rps", include_str!("assignments/rps.toml")),
    ("encrypt", include_str!("assignments/encrypt.toml")),
    ("sticks", include_str!("assignments/sticks.toml")),
    ("rps-computer", include_str!("assignments/rps-computer.toml")),
    ("caesar", include_str!("assignments/caesar.toml")),
];

/// Beyond these, the games that a check must play would take minutes.
const MOST_STONES: i64 = 200;
const LARGEST_TAKE: i64 = 20;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub(super) game: Game,
    pub marks: Vec<(&'static str, Points)>,
    /// The marks that are always the marker's to give, such as those for style.
    pub by_hand: Vec<(String, Points)>,
    pub(super) answers: Vec<Answer>,
    /// What the marks do not cover.
    pub left_to_marker: Option<String>,
}

/// The grammar of formulas is the shell's, so it is handed in.
pub type ReadFormula = fn(&str) -> Result<Formula, String>;

impl Assignment {
    pub fn parse(text: &str, read_formula: ReadFormula) -> Result<Self, Mistake> {
        let mut form = Form::parse(text)?;
        let mut marks = form.table("marks")?;
        let (game, marks) = match form.choice("game", &["nim", "rps", "encrypt"])? {
            Some("nim") => {
                let game = read_nim(&mut form, marks.has("greeting"), read_formula)?;
                let marks = read_marks(&mut marks, &nim::rules(), &game)?;
                (Game::Nim(game), marks)
            }
            Some("rps") => {
                let game = read_rps(&mut form)?;
                let marks = read_marks(&mut marks, &rps::rules(), &game)?;
                (Game::Rps(game), marks)
            }
            Some(_) => {
                let game = read_encrypt(&mut form)?;
                let marks = read_marks(&mut marks, &encrypt::rules(), &game)?;
                (Game::Encrypt(game), marks)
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
        Ok(Self { game, marks, by_hand, answers, left_to_marker })
    }

    /// What the rules are worth, without the marks given by hand.
    pub fn out_of(&self) -> Points {
        self.marks.iter().map(|&(_, worth)| worth).sum()
    }

    pub fn rules(&self) -> Vec<&'static str> {
        self.marks.iter().map(|&(rule, _)| rule).collect()
    }
}

fn read_humans(form: &mut Form) -> Result<usize, Mistake> {
    Ok(if form.choice("humans", &["2", "1"])? == Some("1") { 1 } else { 2 })
}

fn read_nim(
    form: &mut Form,
    has_greeting: bool,
    read_formula: ReadFormula,
) -> Result<Nim, Mistake> {
    let (standard, piles) = (Rules::STANDARD, Rules::STANDARD.opening_piles());
    let takes = format!("a number from 2 to {LARGEST_TAKE}");
    let is_take = |take: &i64| (2..=LARGEST_TAKE).contains(take);
    let max_take = form.value("max-take", &takes, |it| it.parse().ok().filter(is_take))?;
    let max_take = max_take.unwrap_or(standard.max_take as i64);

    // A game must last a few moves for its pile to be followed.
    let fewest = max_take + 2;
    let choices =
        format!("a number from {fewest} to {MOST_STONES}, a range that ends at one, or \"asked\"");
    let stones = form.value("stones", &choices, |typed| {
        let (least, most) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least @ 1..), Ok(most @ ..=MOST_STONES)) if most >= fewest.max(least) => {
                Some(Some(least..=most))
            }
            _ => (typed == "asked").then_some(None),
        }
    })?;
    let mut nim = Nim {
        humans: read_humans(form)?,
        computer: Computer::Classic,
        stones: stones.unwrap_or(Some(*piles.start() as i64..=*piles.end() as i64)),
        max_take,
        misere: form.choice("misere", &["false", "true"])? == Some("true"),
        has_greeting,
    };
    if let Some(entry) = form.take("computer") {
        nim.computer = read_computer(&entry.text()?, &nim, read_formula)
            .map_err(|problem| entry.mistake(problem))?;
    }
    match nim.seats() {
        1 => Err(form.mistake_at("humans", "one human needs a computer to play against")),
        3 if nim.misere => Err(form.mistake_at(
            "misere",
            "misère is for two players; add `humans = 1` or `computer = \"none\"`",
        )),
        _ => Ok(nim),
    }
}

fn read_computer(typed: &str, nim: &Nim, read_formula: ReadFormula) -> Result<Computer, String> {
    let formula = match typed.trim().to_lowercase().as_str() {
        "classic" => return Ok(Computer::Classic),
        "any" => return Ok(Computer::Any),
        "none" => return Ok(Computer::None),
        _ => read_formula(typed).map_err(|problem| {
            format!("`computer` is \"classic\", \"any\", \"none\" or a formula. {problem}")
        })?,
    };
    let is_legal = |&pile: &i64| {
        formula.value(pile, nim.max_take).is_ok_and(|take| nim.legal_takes(pile).contains(&take))
    };
    let largest = nim.stones.as_ref().map_or(MOST_STONES, |stones| *stones.end());
    // In misère nobody need take the last stone.
    match (1 + i64::from(nim.misere)..=largest).find(|pile| !is_legal(pile)) {
        Some(pile) => Err(format!("on a pile of {pile} this formula gives no legal take")),
        None => Ok(Computer::Formula(formula)),
    }
}

fn read_rps(form: &mut Form) -> Result<Rps, Mistake> {
    Ok(Rps {
        humans: read_humans(form)?,
        foul_plays_rock: form.choice("foul", &["rock", "refused"])? != Some("refused"),
    })
}

fn read_encrypt(form: &mut Form) -> Result<Encrypt, Mistake> {
    let choices = "a number from -1000 to 1000 that moves the letters, or \"asked\"";
    let shift = form.value("shift", choices, |typed| match typed.parse::<i64>() {
        Ok(shift @ -1000..=1000) if shift % 26 != 0 => Some(Some(shift)),
        _ => (typed == "asked").then_some(None),
    })?;
    Ok(Encrypt {
        shift: shift.unwrap_or(Some(1)),
        shifts_symbols: form.choice("symbols", &["shifted", "kept"])? != Some("kept"),
        keeps_case: form.choice("case", &["kept", "any"])? != Some("any"),
    })
}

fn read_marks<G, E>(
    marks: &mut Form,
    table: &[Rule<G, E>],
    game: &G,
) -> Result<Vec<(&'static str, Points)>, Mistake> {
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

    fn parse(text: &str) -> Result<Assignment, String> {
        let two = |source: &str| source.parse().map(Formula::Number).map_err(|_| "No.".into());
        Assignment::parse(text, two).map_err(|mistake| mistake.to_string())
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
        assert_eq!(coursework.out_of().to_string(), "24");
        assert!(BUILT_IN.iter().all(|(_, text)| parse(text).is_ok()));
    }

    #[test]
    fn a_file_may_be_typed_loosely_and_keeps_its_order() {
        let loose = "Game\u{a0}= “Nim”\r\nMax_Take = '4'\r\nstones = \"10 – 15\"\r\n\r\n\
                     [Marks]\r\nWinner = 0.5\r\ntakes = 2";
        let assignment = parse(loose).unwrap();
        assert!(matches!(&assignment.game, Game::Nim(nim)
            if nim.max_take == 4 && nim.stones == Some(10..=15)));
        assert_eq!(assignment.rules(), ["winner", "takes"]);
        assert_eq!(assignment.out_of().to_string(), "2.5");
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
        refuses("game = nim", takes, "line 1: ");
    }
}
