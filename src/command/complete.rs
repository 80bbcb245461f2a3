//! What could come next on a half-typed line, and how to colour it.

use super::cipher::CIPHERS;
use super::rps::BOTS;
use super::table::{Flag, Kind, PLAYER, Slot, command_words, find_flag, starting_with};
use super::words::{Scan, Token, scan};
use super::{Expecting, Span, Spec};
use crate::rps::Gesture;
use crate::text::{Tone, is_blank};

/// The words that mean something at the present prompt.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub expecting: Expecting,
    /// The answers to the open question, or the legal moves at a turn.
    pub answers: Vec<String>,
    pub strategies: Vec<String>,
}

/// How far a command has got.
struct Progress {
    /// The commands that it may still turn out to be.
    specs: Vec<&'static Spec>,
    needs_game: bool,
    words: usize,
    flags: Vec<&'static Flag>,
    wants_value: Option<Slot>,
}

impl Vocabulary {
    /// Where the last word of `typed` starts, and the words that it could become.
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let Some((done, mut start)) = self.finished_tokens(typed) else {
            return (typed.len(), Vec::new());
        };
        let mut progress = Progress::of(&done);
        if let (Some(progress), Some((name, _))) = (&mut progress, typed[start..].split_once('=')) {
            progress.add(&Token::Flag {
                span: 0..0,
                name: name.trim_start_matches('-').to_lowercase(),
                value: None,
            });
            start += name.len() + 1;
        }
        let partial = typed[start..].to_lowercase();
        let mut words = match progress {
            Some(progress) => self.next_words(&progress, &partial),
            None if done.is_empty() => self.first_words(&partial),
            None => Vec::new(),
        };
        words.retain(|word| word.starts_with(&partial));
        (start, words)
    }

    /// The usage of what is still to come after `typed`, such as `CIPHER TEXT`.
    pub fn outline(&self, typed: &str) -> Option<String> {
        let scan = scan(typed);
        if self.expecting == Expecting::Phrase || scan.end < typed.len() {
            return None;
        }
        let progress = Progress::of(&scan.tokens)?;
        let labels: Vec<_> = match progress.wants_value {
            Some((label, _)) => vec![label.to_owned()],
            None if progress.needs_game => vec![progress.games().join("|")],
            None => progress.specs[0]
                .slots
                .iter()
                .skip(progress.words)
                .map(|(label, _)| label.to_string())
                .collect(),
        };
        let mut outline = labels.join(" ");
        if outline.matches('[').count() != outline.matches(']').count() {
            outline.pop();
        }
        let space = if typed.ends_with(is_blank) { "" } else { " " };
        (!outline.is_empty()).then(|| format!("{space}{outline}"))
    }

    /// The tokens before the word being typed, and where that word starts.
    fn finished_tokens(&self, typed: &str) -> Option<(Vec<Token>, usize)> {
        let Scan { mut tokens, end, .. } = scan(typed);
        if self.expecting == Expecting::Phrase || end < typed.len() {
            return None;
        }
        let start = tokens
            .pop_if(|last| last.span().end == typed.len())
            .map_or(typed.len(), |last| last.span().start);
        Some((tokens, start))
    }

    fn first_words(&self, partial: &str) -> Vec<String> {
        // What the prompt asks for comes before the commands that start the same way.
        if self.answers.iter().any(|answer| answer.starts_with(partial)) {
            return self.answers.clone();
        }
        owned(command_words())
    }

    fn next_words(&self, progress: &Progress, partial: &str) -> Vec<String> {
        let spec = progress.specs[0];
        let slot = spec.slots.get(progress.words);
        match (progress.wants_value, slot) {
            (Some((_, kind)), _) => self.words_of(kind),
            _ if progress.needs_game => owned(progress.games()),
            (None, Some(&(_, kind))) if !partial.starts_with('-') => self.words_of(kind),
            _ => {
                let is_open = |flag: &&&Flag| ***flag == PLAYER || !progress.flags.contains(flag);
                spec.flags.iter().filter(is_open).map(|flag| format!("--{}", flag.name)).collect()
            }
        }
    }

    fn words_of(&self, kind: Kind) -> Vec<String> {
        match kind {
            Kind::Free => Vec::new(),
            Kind::Move if self.expecting == Expecting::Move => {
                [&self.answers[..], &self.strategies].concat()
            }
            Kind::Move | Kind::Strategy => self.strategies.clone(),
            Kind::Gesture => owned(Gesture::ALL.map(Gesture::name)),
            Kind::Bot => owned(BOTS.names()),
            Kind::Cipher => owned(CIPHERS.names()),
            Kind::Topic => owned(command_words()),
        }
    }
}

impl Progress {
    fn of(tokens: &[Token]) -> Option<Self> {
        let (Token::Word(first), rest) = tokens.split_first()? else {
            return None;
        };
        let specs = starting_with(&first.keyword());
        let needs_game = specs.first()?.game().is_some();
        let mut progress =
            Self { specs, needs_game, words: 0, flags: Vec::new(), wants_value: None };
        for token in rest {
            progress.add(token);
            progress.specs.first()?;
        }
        Some(progress)
    }

    fn add(&mut self, token: &Token) {
        match (token, self.wants_value.take()) {
            (Token::Word(_), Some(_)) => {}
            (Token::Word(word), None) if self.needs_game => {
                self.specs.retain(|spec| spec.game() == Some(&word.keyword()));
                self.needs_game = false;
            }
            (Token::Word(_), None) => self.words += 1,
            (Token::Flag { name, value, .. }, _) => {
                let flag = find_flag(&self.specs, name);
                self.flags.extend(flag);
                self.wants_value = flag.and_then(|flag| flag.value).filter(|_| value.is_none());
            }
        }
    }

    fn games(&self) -> Vec<&'static str> {
        self.specs.iter().filter_map(|spec| spec.game()).collect()
    }
}

fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(str::to_owned).collect()
}

/// The parts of a line that have a tone, in order.
pub fn highlight(line: &str, expecting: Expecting) -> Vec<(Span, Tone)> {
    if expecting == Expecting::Phrase {
        return Vec::new();
    }
    if !expecting.is_question() && line.starts_with('#') {
        return vec![(0..line.len(), Tone::Quiet)];
    }
    let Scan { tokens, end, error } = scan(line);
    let specs = Progress::of(&tokens[..tokens.len().min(1)])
        .map(|progress| progress.specs)
        .unwrap_or_default();
    let tone = |index: usize, token: &Token| {
        // A word is not wrong while it is still being typed.
        let wrong =
            (token.span().end < line.len() && !expecting.is_question()).then_some(Tone::Bad);
        match token {
            Token::Word(word) if word.quoted => Some(Tone::Good),
            Token::Word(_) if index == 0 && !specs.is_empty() => Some(Tone::Command),
            Token::Word(word) if index == 0 && !word.bytes.iter().all(u8::is_ascii_digit) => wrong,
            Token::Word(word)
                if index == 1 && specs.iter().any(|spec| spec.game() == Some(&word.keyword())) =>
            {
                Some(Tone::Command)
            }
            Token::Word(_) => None,
            Token::Flag { name, .. } => find_flag(&specs, name).map(|_| Tone::Drawing).or(wrong),
        }
    };
    let mut marks: Vec<_> = tokens
        .iter()
        .enumerate()
        .filter_map(|(index, token)| Some((token.span(), tone(index, token)?)))
        .collect();
    if end < line.len() {
        marks.push((end..line.len(), if error.is_some() { Tone::Warning } else { Tone::Quiet }));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_a_turn() -> Vocabulary {
        Vocabulary {
            expecting: Expecting::Move,
            answers: owned(["1", "2"]),
            strategies: owned(["classic", "ёж"]),
        }
    }

    #[track_caller]
    fn completes(typed: &str, start: usize, words: &[&str]) {
        assert_eq!(at_a_turn().complete(typed), (start, owned(words.iter().copied())));
    }

    #[test]
    fn completes_commands_flags_and_what_is_legal_now() {
        completes("", 0, &["1", "2"]);
        completes("EN", 0, &["encrypt", "end"]);
        completes("new ", 4, &["nim", "rps"]);
        completes("take ", 5, &["1", "2", "classic", "ёж"]);
        completes("new nim --misere --m", 17, &["--max-take"]);
        completes("new rps --bot s", 14, &["shark"]);
        completes("new nim --bot=c", 14, &["classic"]);
        completes("encrypt --shift 3 v", 18, &["vigenere"]);
        completes("encrypt caesar \"--d", 19, &[]);
        completes("new chess --", 10, &[]);
    }

    #[test]
    fn places_are_in_bytes() {
        completes("take ё", 5, &["ёж"]);
        completes("encrypt not 名ё --d", 18, &["--debug"]);
    }

    #[test]
    fn outlines_what_is_still_to_come() {
        let outline = |typed| at_a_turn().outline(typed);
        assert_eq!(outline("decrypt").as_deref(), Some(" CIPHER TEXT"));
        assert_eq!(outline("encrypt not ").as_deref(), Some("TEXT"));
        assert_eq!(outline("new nim --bot ").as_deref(), Some("STRATEGY"));
        assert_eq!(outline("rps r p"), None);
    }

    #[test]
    fn highlights_by_meaning() {
        let marks = highlight("crack '名' --hex --x # c", Expecting::Command);
        let tones = [Tone::Command, Tone::Good, Tone::Drawing, Tone::Bad, Tone::Quiet];
        assert_eq!(
            marks,
            [0..5, 6..11, 12..17, 18..21, 22..25].into_iter().zip(tones).collect::<Vec<_>>()
        );
    }
}
