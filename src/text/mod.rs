//! Text as it is shown: safe to print, marked up by meaning, and laid out.

mod decode;
mod escape;
mod hex;
mod layout;
mod line;
mod number;
mod wording;

pub use decode::decoded;
#[cfg(unix)]
pub use escape::plain;
pub use escape::{is_blank, is_printable, is_unprintable, quote, trim, visible, visible_bytes};
pub use hex::{HexError, HexReader, to_hex};
pub use layout::{Align, WIDTH, bar, columns, shorten, shorten_start, width, wrap, wrap_indented};
pub use line::{Line, Tone};
pub use number::{is_digit, number};
#[cfg(unix)]
pub use wording::some_of;
pub use wording::{count, list, nearest, percent, percent_to, thousands};
