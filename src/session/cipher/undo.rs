//! The commands that undo some layers, in the words of the shell that they are shown in.

use std::slice;

use crate::cipher::{Cipher, Decryption, undo};
use crate::command::flags_of;
use crate::text::{Line, Tone, WIDTH, is_blank, is_printable, quote, shorten, to_hex};

/// A longer text is not shown in quotes.
pub const MOST_CHARACTERS_QUOTED: usize = 400;

/// The commands still quote it if it and all that they make of it come to no more than this.
const MOST_CHARACTERS_IN_ALL: usize = 1_000;

/// A text of more lines than this would crowd the answer off the screen.
const MOST_LINES_QUOTED: usize = 8;

fn characters(text: &[u8]) -> usize {
    str::from_utf8(text).map_or(text.len(), |text| text.chars().count())
}

pub fn is_long(text: &[u8]) -> bool {
    characters(text) > MOST_CHARACTERS_QUOTED
}

fn fits_in_commands(layers: &[Cipher], text: &[u8]) -> bool {
    let (mut total, mut text) = (characters(text), text.to_vec());
    for layer in layers {
        if total > MOST_CHARACTERS_IN_ALL {
            break;
        }
        text = layer.decrypt(&text).unwrap_or_default();
        total += characters(&text);
    }
    total <= MOST_CHARACTERS_IN_ALL
}

#[derive(Clone, Debug)]
pub enum TargetShell {
    Parlor,
    /// The system's shell, with the name of the file that the text came from, if it is known.
    System {
        file: Option<String>,
    },
}

pub struct Commands<'a> {
    pub shell: &'a TargetShell,
    /// Whether the text was given as hex.
    pub hex: bool,
}

impl Commands<'_> {
    /// The commands that give the plain text of `decryption`, and what they leave alone.
    pub fn lines(&self, decryption: &Decryption, indent: &str) -> Vec<Line> {
        let mut lines = Vec::new();
        let kept = decryption.part.kept().into_iter().map(<[u8]>::trim_ascii);
        let kept = Vec::from_iter(kept.filter(|it| !it.is_empty()).map(quote)).join(", ");
        if !kept.is_empty() {
            lines.push(Line::toned(Tone::Quiet, shorten(&format!("Kept:   {kept}"), 2 * WIDTH)));
        }
        if !decryption.layers.is_empty() && !decryption.changes_nothing() {
            for command in self.commands(decryption) {
                let command = format!("{indent}{command}");
                lines.extend(command.split('\n').map(|line| Line::toned(Tone::Command, line)));
            }
        }
        lines
    }

    fn are_for_system(&self) -> bool {
        matches!(self.shell, TargetShell::System { .. })
    }

    fn commands(&self, Decryption { part, layers, .. }: &Decryption) -> Vec<String> {
        let (text, is_system) = (part.text(), self.are_for_system());
        let command = |layer| {
            if is_system {
                format!("parlor decrypt {}", flags_of(layer, system_quoted))
            } else {
                format!("decrypt {}", flags_of(layer, |key| quote(key.as_bytes())))
            }
        };
        let mut commands = Vec::from_iter(layers.iter().map(command));
        let is_file =
            part.is_whole() && matches!(self.shell, TargetShell::System { file: Some(_) });
        if let Some(arguments) = self.arguments(layers, &text).filter(|_| !is_file) {
            return commands
                .iter()
                .zip(arguments)
                .map(|(it, text)| format!("{it} {text}"))
                .collect();
        }
        commands[0] += if self.hex { " --hex" } else { "" };
        let TargetShell::System { file } = self.shell else {
            commands[0] += if part.is_whole() { " TEXT" } else { " PART" };
            commands[1..].iter_mut().for_each(|command| *command += " RESULT");
            return commands;
        };
        let file = file.as_deref().map_or("FILE".to_owned(), file_name);
        let (kept, pieces) = (part.kept(), &part.pieces);
        let is_in_one_run = kept[1..pieces.len()].iter().all(|it| it.trim_ascii().is_empty());
        if part.is_whole() {
            commands[0] += &format!(" < {file}");
        } else if is_in_one_run && !self.hex {
            let (start, end) = (pieces[0].start, pieces[pieces.len() - 1].end);
            let unwrap = if pieces.len() > 1 { r" | tr -d '\r\n'" } else { "" };
            commands.insert(0, format!("head -c {end} < {file} | tail -c {}{unwrap}", end - start));
        } else {
            commands[0] += " < PART";
        }
        vec![commands.join(" | ")]
    }

    /// The text that each of `layers` decrypts, as an argument, unless that would be too long.
    fn arguments(&self, layers: &[Cipher], text: &[u8]) -> Option<Vec<String>> {
        if is_long(text) && !fits_in_commands(layers, text) {
            return None;
        }
        let (mut arguments, mut text) = (Vec::new(), text.to_vec());
        let is_system = self.are_for_system();
        for (depth, layer) in layers.iter().enumerate() {
            let result = |text: &[u8]| tidied(&undo(&layers[depth..], text));
            if is_system && result(&tidied(&text)) == result(&text) {
                text = tidied(&text);
            }
            let as_text = str::from_utf8(&text).ok().filter(|text| can_be_copied(text));
            arguments.push(match as_text {
                Some(text) if is_system && text.lines().count() > MOST_LINES_QUOTED => return None,
                Some(text) if is_system && text.starts_with("--") => {
                    format!("-- {}", system_quoted(text))
                }
                Some(text) if is_system => system_quoted(text),
                None if depth == 0 && (is_system || self.hex) && is_long(&text) => return None,
                // The system's shells agree on no way to write what cannot be printed.
                None if is_system || (self.hex && depth == 0) => format!("--hex {}", to_hex(&text)),
                _ => quote(&text),
            });
            text = undo(slice::from_ref(layer), &text);
        }
        Some(arguments)
    }
}

fn can_be_copied(text: &str) -> bool {
    text.split([' ', '\n']).all(|word| is_printable(word) && !word.contains(is_blank))
}

/// `text` with plain spaces and line breaks, and with no line break at its end.
fn tidied(text: &[u8]) -> Vec<u8> {
    let Ok(text) = str::from_utf8(text) else {
        return text.to_vec();
    };
    let text = text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n");
    text.replace(|c| c != '\n' && is_blank(c), " ").into_bytes()
}

fn system_quoted(text: &str) -> String {
    if text.contains(['"', '\\', '$', '`', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

fn file_name(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c));
    if is_plain { name.to_owned() } else { system_quoted(name) }
}
