//! Classroom ciphers and encodings, and the means to break them. None protects anything.
//!
//! Each part uses only those after it:
//!
//! 1. `crack`, which compares the guesses of all the ciphers.
//! 2. `families`, with a file for each cipher, and their catalogue.
//! 3. `loss` and `family`, which say what the ciphers have in common.
//! 4. `search`, the algorithms that look for keys, and `english`, which scores their results.
//! 5. The ways to change a text: `engine`, `letter_groups`, `shuffle`, `code_table`, `encoding`.
//! 6. What those are made of: `square`, `matrix` and `tokens`.

mod code_table;
mod crack;
mod encoding;
mod engine;
mod english;
mod families;
mod family;
mod letter_groups;
mod loss;
mod matrix;
mod search;
mod shuffle;
mod square;
mod tokens;

pub use crack::{Clues, Cracked, Decryption, Profile, crack, is_written_in};
pub use engine::Engine;
pub use english::with_words_restored;
pub use families::FAMILIES;
pub use families::caesar::{CAESAR, shifting};
pub use families::polybius::POLYBIUS;
pub use families::substitution::SUBSTITUTION;
pub use families::xor::{NOT, not};
pub use family::{Cipher, Family, KeyError, KeyForm, Keying, Kind, Secret, readable, undo};
pub use loss::Loss;
pub use search::{Crib, MOST_BYTES_TRANSPOSED};
pub use shuffle::{Direction, Scope};
pub use tokens::{read_pairs, visible_symbols};
