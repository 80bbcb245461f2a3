//! The commands that undo some layers, in the words of the shell that they are shown in.

use crate::cipher::Cipher;
use crate::command::flags_of;
use crate::text::{is_printable, quote, to_hex};

/// A longer text is not shown in quotes.
pub const MOST_CHARACTERS_QUOTED: usize = 400;

/// The commands still quote it if it and all that they make of it come to no more than this.
const MOST_CHARACTERS_IN_ALL: usize = 1_000;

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

impl TargetShell {
    /// The commands for `layers`, in order. `hex` says that `text` was given as hex.
    pub(super) fn commands(&self, layers: &[Cipher], text: &[u8], hex: bool) -> Vec<String> {
        let fits = || !hex && self.quoted(text).is_some() && fits_in_commands(layers, text);
        let is_long = is_long(text) && !fits();
        let hex_flag = if hex { " --hex" } else { "" };
        let program = if matches!(self, Self::Parlor) { "" } else { "parlor " };
        let quoted_key = |key: &str| match self {
            Self::Parlor => quote(key.as_bytes()),
            Self::System { .. } => system_quoted(key),
        };
        let mut commands: Vec<_> = layers
            .iter()
            .map(|layer| format!("{program}decrypt {}", flags_of(layer, quoted_key)))
            .collect();
        match self {
            Self::System { file } if is_long || file.is_some() => {
                let file = file.as_deref().map_or("FILE".to_owned(), file_name);
                commands[0] += &format!("{hex_flag} < {file}");
                return vec![commands.join(" | ")];
            }
            Self::Parlor if is_long => {
                commands[0] += &format!("{hex_flag} TEXT");
                for command in &mut commands[1..] {
                    *command += " RESULT";
                }
            }
            _ => {
                let mut text = text.to_vec();
                for (depth, (command, layer)) in commands.iter_mut().zip(layers).enumerate() {
                    let quoted = if hex && depth == 0 { None } else { self.quoted(&text) };
                    *command += " ";
                    *command += &quoted.unwrap_or_else(|| format!("--hex {}", to_hex(&text)));
                    text = layer.decrypt(&text).unwrap_or_default();
                }
            }
        }
        commands
    }

    /// `text` as an argument. The system's shells agree on no way to write what cannot be printed.
    fn quoted(&self, text: &[u8]) -> Option<String> {
        if matches!(self, Self::Parlor) {
            return Some(quote(text));
        }
        let is_copied_whole = |text: &&str| {
            is_printable(text) && !text.contains(|c: char| c != ' ' && c.is_whitespace())
        };
        let text = str::from_utf8(text).ok().filter(is_copied_whole)?;
        let no_more_flags = if text.starts_with("--") { "-- " } else { "" };
        Some(format!("{no_more_flags}{}", system_quoted(text)))
    }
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
