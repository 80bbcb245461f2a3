//! The table that `--debug` adds.

use crate::text::{Align, Line, columns, is_unprintable, quote};

/// A row for each byte. `signed` adds the value that a signed `char` prints in C.
pub fn table(before: &[u8], after: &[u8], signed: bool) -> Vec<Line> {
    // An encoding makes one side longer than the other.
    let length = before.len().max(after.len());
    let side = |bytes: &[u8]| {
        let codes = |(character, byte): (String, &u8)| {
            [character, byte.to_string(), format!("{byte:02x}"), format!("{byte:08b}")]
        };
        let mut rows: Vec<_> = characters(bytes).into_iter().zip(bytes).map(codes).collect();
        rows.resize(length, Default::default());
        rows
    };
    let mut rows = Vec::new();
    for (place, (old, new)) in side(before).into_iter().zip(side(after)).enumerate() {
        let mut cells = [&old[..], &["→".to_owned()], &new[..]].concat();
        if signed {
            cells.push(after[place].cast_signed().to_string());
        }
        rows.push(cells.into_iter().map(Line::from).collect());
    }
    let heading =
        ["Char", "Dec", "Hex", "Binary", "", "Char", "Dec", "Hex", "Binary", "Signed char"];
    let (left, right) = (Align::Left, Align::Right);
    let aligns = [left, right, right, left, left, left, right, right, left, right];
    columns(&aligns, &heading[..if signed { 10 } else { 9 }], rows)
}

/// A label for each byte. A character of several bytes stands at its first.
fn characters(bytes: &[u8]) -> Vec<String> {
    let escaped = |byte: &u8| quote(&[*byte]).replace('"', "");
    let Ok(text) = str::from_utf8(bytes) else {
        let label =
            |byte: &u8| if byte.is_ascii() { characters(&[*byte]) } else { vec![escaped(byte)] };
        return bytes.iter().flat_map(label).collect();
    };
    let labels = |c: char| match c {
        ' ' => vec!["space".to_owned()],
        _ if is_unprintable(c) || c.is_whitespace() => {
            c.to_string().as_bytes().iter().map(escaped).collect()
        }
        _ => [c.to_string()].into_iter().chain((1..c.len_utf8()).map(|_| "…".to_owned())).collect(),
    };
    text.chars().flat_map(labels).collect()
}
