//! The record of one run: what the program printed, and what was typed.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use anstream::adapter::strip_str;
use memchr::memmem;

use super::subject::Stop;
use crate::check::compare::{Line, People};
use crate::check::prompt::{Kind, Prompt, Reply};
use crate::check::wording::is_number;
use crate::text::{shorten, visible_bytes};

/// Only a flood comes near these, and reading all of one would take minutes.
const MOST_LINES_READ: usize = 300;
const MOST_BYTES_READ_IN_A_LINE: usize = 1200;

#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub screens: Vec<Screen>,
    pub stop: Option<Stop>,
    /// The stop, if it is surely the program's fault.
    pub breakdown: Option<Breakdown>,
    pub people: People,
    /// The pile or the shift, if one was asked for.
    pub number_given: Option<i64>,
    /// The route that was followed, less the replies that were refused on the way.
    pub route: Route,
    pub(super) forks: Vec<Fork>,
}

/// What was printed in one go, the prompt that it ends in, and the reply.
#[derive(Clone, Debug)]
pub struct Screen {
    pub bytes: Vec<u8>,
    /// Without colours and control codes.
    pub text: String,
    pub prompt: Rc<Prompt>,
    pub kind: Kind,
    /// The same whenever this prompt comes again.
    pub identity: String,
    /// What was meant, and the line that was typed for it.
    pub reply: Option<(Reply, String)>,
}

/// A crash or a loop after a reply that the program offered, or took at that prompt before.
#[derive(Clone, Debug)]
pub struct Breakdown(pub(super) String);

/// A way through a program's prompts: which option to take at each fork, if not the first.
pub type Route = BTreeMap<String, usize>;

/// A place where a run could have done something else.
#[derive(Clone, Debug)]
pub(super) struct Fork {
    pub name: String,
    pub options: usize,
    /// Whether the wording gave little ground for the first option.
    pub is_guess: bool,
}

impl Breakdown {
    pub fn cause(&self) -> &str {
        &self.0
    }
}

impl Screen {
    /// Its prompt is still to be read.
    pub(super) fn new(output: &[u8]) -> Self {
        // `system("cls")` and `system("pause")` only make `sh` complain here.
        let without_noise = |line: &'_ [u8]| match memmem::find(line, b"sh: ") {
            Some(at) if line.ends_with(b"not found\n") && at > 0 => [&line[..at], b"\n"].concat(),
            Some(_) if line.ends_with(b"not found\n") => Vec::new(),
            _ => line.to_vec(),
        };
        let bytes: Vec<_> =
            output.split_inclusive(|&byte| byte == b'\n').flat_map(without_noise).collect();
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let text = strip_str(&text.replace('\t', "  ")).to_string();
        let lines = cut(text.split('\n').map(without_middle).collect(), MOST_LINES_READ);
        let (prompt, identity, reply) = Default::default();
        Self { text: lines.join("\n"), bytes, prompt, kind: Kind::Silent, identity, reply }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.reply, Some((Reply::Move, _)))
    }

    /// Whether its wording gives no clue to what it asks for.
    pub fn is_unclear(&self) -> bool {
        matches!(self.kind, Kind::Other | Kind::Silent)
    }

    /// As it looked on a terminal, but with `\xNN` for what cannot be printed.
    fn shown(&self) -> Vec<String> {
        let mut text = String::new();
        for chunk in self.bytes.utf8_chunks() {
            let valid = chunk.valid().replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
            text += &visible_bytes(strip_str(&valid).to_string().as_bytes(), &['\n']);
            text += &visible_bytes(chunk.invalid(), &[]);
        }
        let mut lines: Vec<_> = text.split('\n').map(|line| shorten(line, 200)).collect();
        if let (Some(last), Some((_, reply))) = (lines.last_mut(), &self.reply) {
            *last += &format!("«{reply}»");
        }
        lines.retain(|line| !line.trim().is_empty());
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}

impl Recording {
    /// The number of the screen that is showing now.
    pub fn now(&self) -> usize {
        self.screens.len().saturating_sub(1)
    }

    pub fn last(&self) -> &Screen {
        &self.screens[self.now()]
    }

    /// The screen that asked for the first move, or else the last.
    pub fn first_move(&self) -> usize {
        self.screens.iter().position(Screen::is_move).unwrap_or(self.now())
    }

    /// The screens that were answered on the way, with anything but a move.
    pub fn answered(&self) -> impl Iterator<Item = &Screen> + Clone {
        self.screens.iter().filter(|screen| screen.reply.is_some() && !screen.is_move())
    }

    /// Whether a move was made, and every prompt was understood and got its likeliest reply.
    pub fn is_understood(&self) -> bool {
        self.screens.iter().find(|it| it.is_move()).is_some_and(|it| it.kind == Kind::Move)
            && !self.answered().any(Screen::is_unclear)
            && self.route.values().all(|&choice| choice == 0)
    }

    /// A screen that got a number with no word to say what it does. That may have set the largest
    /// take, the rounds or the shift, or between two moves have been a move itself.
    pub fn guessed_number(&self) -> Option<&Screen> {
        let in_game = self.first_move()..self.screens.iter().rposition(Screen::is_move)?;
        let is_guess = |&(at, screen): &(usize, &Screen)| {
            let Some((Reply::Text(key), _)) = &screen.reply else { return false };
            let is_labelled =
                screen.prompt.items.iter().any(|it| it.has_key(key) && !it.label.is_empty());
            is_number(key)
                && (screen.is_unclear() || (in_game.contains(&at) && !is_labelled))
                && self.forks.iter().any(|fork| fork.name == screen.identity)
        };
        self.screens.iter().enumerate().find(is_guess).map(|(_, screen)| screen)
    }

    /// The route that takes the next likeliest reply at each of `screens`.
    pub fn with_next_reply<'a>(&self, screens: impl IntoIterator<Item = &'a Screen>) -> Route {
        let next =
            |it: &Screen| (it.identity.clone(), self.route.get(&it.identity).unwrap_or(&0) + 1);
        self.route.clone().into_iter().chain(screens.into_iter().map(next)).collect()
    }

    pub fn text(&self, screens: Range<usize>) -> String {
        let screens = self.screens.iter().take(screens.end).skip(screens.start);
        screens.map(|screen| screen.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn text_since(&self, screen: usize) -> String {
        self.text(screen..self.screens.len())
    }

    pub fn lines(&self, screens: Range<usize>) -> Vec<Line> {
        self.people.lines(&self.text(screens))
    }

    pub fn lines_since(&self, screen: usize) -> Vec<Line> {
        self.lines(screen..self.screens.len())
    }

    /// The prompt of the first screen, and all that followed up to the end of the last.
    pub fn excerpt(&self, screens: Range<usize>) -> Vec<String> {
        let screens = &self.screens[screens.start..screens.end.min(self.screens.len())];
        let mut lines: Vec<String> = Vec::new();
        for (at, screen) in screens.iter().enumerate() {
            let shown = screen.shown();
            let keep = if at == 0 && screens.len() > 1 { 2 } else { shown.len() };
            lines.extend_from_slice(&shown[shown.len().saturating_sub(keep)..]);
        }
        abridged(lines)
    }

    /// All from the start to the end of this screen.
    pub fn opening(&self, screen: usize) -> Vec<String> {
        abridged(self.screens.iter().take(screen + 1).flat_map(Screen::shown).collect())
    }

    pub fn excerpt_since(&self, screen: usize) -> Vec<String> {
        self.excerpt(screen.min(self.now())..self.screens.len())
    }

    /// The last prompt that was answered, and what came of it.
    pub fn ending(&self) -> Vec<String> {
        self.excerpt_since(self.now().saturating_sub(1))
    }

    pub fn whole(&self) -> Vec<String> {
        // Only a flood, or the hundreds of games that sample the pile, come near this.
        const MOST: usize = 600;
        let mut lines = cut(self.screens.iter().flat_map(Screen::shown).collect(), MOST);
        lines.extend(self.stop.iter().map(|stop| format!("({})", stop.cause())));
        lines
    }
}

fn without_middle(line: &str) -> String {
    const HALF: usize = MOST_BYTES_READ_IN_A_LINE / 2;
    if line.len() <= MOST_BYTES_READ_IN_A_LINE {
        return line.to_owned();
    }
    let (start, end) = (line.floor_char_boundary(HALF), line.ceil_char_boundary(line.len() - HALF));
    format!("{} … {}", &line[..start], &line[end..])
}

/// Short enough to show under a verdict. Lines of mere decoration are the first to go.
pub fn abridged(mut lines: Vec<String>) -> Vec<String> {
    const MOST: usize = 15;
    if lines.len() > MOST {
        lines.retain(|line| line.contains(|c: char| c.is_alphanumeric() || c == '«'));
    }
    cut(lines, MOST)
}

/// What came of a reply is at the end, so most of that is kept.
fn cut(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most {
        let (start, left_out) = (most / 3, lines.len() + 1 - most);
        lines.splice(start..start + left_out, [format!("… {left_out} lines …")]);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_code_is_shown() {
        let mut screen = Screen::new(b"\x1b[2J\x1b[31mRed\x07\x1b]0;title\x07 \xc2\x9b\xff\n> ");
        screen.reply = Some((Reply::Move, "2".into()));
        assert_eq!(screen.shown(), [r"Red \xc2\x9b\xff", "> «2»"]);
    }
}
