//! Classroom ciphers and encodings, and the means to break them. None protects anything.
//!
//! Each part uses only those after it: `crack`; `families`, with a file for each and
//! their catalogue; `family`, which says what they have in common; `search`; and last
//! `english` and the three ways to change a text, `engine`, `shuffle` and `encoding`.

mod crack;
mod encoding;
mod engine;
mod english;
mod families;
mod family;
mod search;
mod shuffle;

pub use crack::{Clues, Cracked, Decryption, Profile, crack};
pub use engine::Engine;
pub use english::with_words_restored;
pub use families::FAMILIES;
pub use families::caesar::shifting;
pub use families::substitution::SUBSTITUTION;
pub use families::xor::{NOT, not};
pub use family::{Cipher, Family, KeyError, KeyForm, Keying, Kind, Loss, Secret};
pub use search::{KnownLetters, MOST_BYTES_TRANSPOSED};
pub use shuffle::{Direction, Scope};
