//! marks.csv, for a spreadsheet.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use super::record::Record;
use super::standing::{Score, Standing, Totals};
use crate::text::visible;

/// Without it, Excel does not take a file for UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn csv(record: &Record) -> Result<Vec<u8>> {
    let mut sheet =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(BYTE_ORDER_MARK.to_vec());
    let mut headings = vec!["student".to_owned()];
    headings.extend(record.rule_labels());
    headings.extend(["total", "undecided", "out_of", "note", "id"].map(str::to_owned));
    headings.extend(record.marked_parts().map(|(_, part)| record.label(part, "file")));
    sheet.write_record(headings.iter().map(|heading| as_text(heading)))?;

    for (number, student) in record.students() {
        let standings = record.standings(number);
        let Totals { total, undecided, out_of } = Totals::of(&standings);
        let mut row = vec![as_text(&student.name)];
        row.extend(standings.iter().flat_map(|it| &it.scores).map(Score::cell));
        row.extend([total, undecided, out_of].map(|marks| marks.to_string()));
        row.push(as_text(&note(&standings)));
        row.push(as_text(student.id.as_deref().unwrap_or_default()));
        row.extend(standings.iter().map(|it| as_text(it.file().unwrap_or_default())));
        sheet.write_record(row)?;
    }
    Ok(sheet.into_inner()?)
}

fn note(standings: &[Standing]) -> String {
    if let [only] = standings {
        return only.note();
    }
    let notes = standings.iter().map(|it| (&it.part.name, it.note())).filter(|it| !it.1.is_empty());
    notes.map(|(part, note)| format!("{part}: {note}")).collect::<Vec<_>>().join(" ")
}

/// A spreadsheet would run `=1+1`, and turn `007` or `3-4` into something else. An apostrophe in
/// front keeps such a cell as text. A plain student number is left as it is, for looking up.
fn as_text(text: &str) -> String {
    // Where cells are split at semicolons too, a formula after one would be a cell of its own.
    let text = visible(text);
    let hides_formula = text.split(';').skip(1).any(is_formula);
    let text = if hides_formula { text.replace(';', ",") } else { text.into_owned() };
    let is_plain_number =
        text.len() < 12 && text.parse::<u64>().is_ok_and(|it| it.to_string() == text);
    let looks_numeric = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    if is_formula(&text) || (looks_numeric && !is_plain_number) { format!("'{text}") } else { text }
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        let cells = ["=1+1", "@x", "007", "3-4", "1e5", "a;=1", "a;b", "41007"].map(as_text);
        assert_eq!(cells, ["'=1+1", "'@x", "'007", "'3-4", "'1e5", "a,=1", "a;b", "41007"]);
    }
}
