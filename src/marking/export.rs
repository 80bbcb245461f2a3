//! A course site's export of its grades, as the site wrote it or as Excel saved it again.
//!
//! Cells are kept as bytes, so that those which parlor does not fill stay as they were in any
//! encoding.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use csv::{ReaderBuilder, Terminator, WriterBuilder};

use super::sheet::BYTE_ORDER_MARK;
use crate::text::{decoded, is_blank, list, trim};

pub const MOODLE: &str = "moodle";
const CANVAS: &str = "canvas";

type Cells = Vec<Vec<u8>>;

pub struct Export {
    pub site: &'static str,
    pub lines: Vec<Line>,
    /// The most that the site gives.
    pub maximum: f64,
    rows: Vec<Cells>,
    column: usize,
    has_decimal_comma: bool,
    delimiter: u8,
    has_byte_order_mark: bool,
}

/// One student's.
pub struct Line {
    pub id: String,
    pub name: String,
    pub grade: String,
    row: usize,
}

/// Where a site keeps things.
struct Layout {
    site: &'static str,
    /// The row of the headings.
    top: usize,
    id: usize,
    name: usize,
}

impl Export {
    /// `column` is the heading of the grades, if the marker has named it.
    pub fn read(bytes: &[u8], column: Option<&str>) -> Result<Self> {
        ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a workbook or a zip; save it as CSV");
        let mut text = Vec::new();
        decoded(bytes).read_to_end(&mut text)?;
        let split = |&delimiter: &u8| {
            let rows = rows(&text, delimiter)?;
            Some((canvas(&rows).or_else(|| moodle(&rows))?, rows, delimiter))
        };
        let (layout, rows, delimiter) = b",;\t".iter().find_map(split).context(
            "it is neither Moodle's grading worksheet, with `Participant 41` in its first column, \
             nor Canvas's gradebook, with columns `Student` and `ID`",
        )?;
        let id = |row: usize| id(layout.site, &cell(&rows[row], layout.id));
        let ids = (layout.top + 1..rows.len()).filter_map(|row| Some((row, id(row)?)));
        let ids: Vec<_> = ids.collect();
        let headings = &rows[layout.top];
        let (column, maximum) = if layout.site == CANVAS {
            canvas_column(&rows[layout.top..], column)?
        } else {
            let students: Vec<_> = ids.iter().map(|&(row, _)| &rows[row]).collect();
            moodle_column(headings, &students, column)?
        };
        let line = |(row, id): (usize, String)| {
            let cells = &rows[row];
            let is_whole = cells.iter().skip(headings.len()).all(Vec::is_empty);
            ensure!(is_whole, "the row of student {id} has more cells than there are headings");
            Ok(Line { id, name: cell(cells, layout.name), grade: cell(cells, column), row })
        };
        let lines = ids.into_iter().map(line).collect::<Result<Vec<_>>>()?;
        let has_comma = |cell: &str| cell.contains(',') && number(cell).is_some();
        let has_decimal_comma = has_comma(&maximum) || lines.iter().any(|it| has_comma(&it.grade));
        Ok(Self {
            site: layout.site,
            has_decimal_comma,
            maximum: number(&maximum).filter(|&most| most > 0.0).with_context(|| {
                let heading = cell(headings, column);
                format!("the maximum of `{heading}` is `{maximum}`, and not a number above 0")
            })?,
            has_byte_order_mark: !bytes.starts_with(&text[..2]),
            lines,
            rows,
            column,
            delimiter,
        })
    }

    pub fn set_grade(&mut self, line: usize, grade: f64) {
        let point = if self.has_decimal_comma { "," } else { "." };
        let cells = &mut self.rows[self.lines[line].row];
        cells.resize(cells.len().max(self.column + 1), Vec::new());
        cells[self.column] = grade.to_string().replace('.', point).into();
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { b"" };
        let mut writer = WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .terminator(Terminator::CRLF)
            .from_writer(start.to_vec());
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        Ok(writer.into_inner()?)
    }
}

fn rows(text: &[u8], delimiter: u8) -> Option<Vec<Cells>> {
    let mut builder = ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text);
    let rows = reader.into_byte_records();
    rows.map(|row| Some(row.ok()?.iter().map(<[u8]>::to_vec).collect())).collect()
}

/// With single spaces, and none at its ends.
fn cell(row: &Cells, column: usize) -> String {
    let text = String::from_utf8_lossy(row.get(column).map_or(&[], Vec::as_slice));
    text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn headed(headings: &Cells, name: &str) -> Option<usize> {
    (0..headings.len()).find(|&at| cell(headings, at).to_lowercase() == trim(name).to_lowercase())
}

/// A grade has at most two decimals, so `1,000` is not taken for 1.
pub fn number(cell: &str) -> Option<f64> {
    let is_grouped = cell.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    let is_plain = cell.starts_with(|c: char| c.is_ascii_digit()) && !is_grouped;
    cell.replace(',', ".").parse().ok().filter(|number: &f64| is_plain && number.is_finite())
}

/// Canvas's is a number alone. Moodle's follows a word for "Participant".
fn id(site: &str, cell: &str) -> Option<String> {
    // A spreadsheet may have given the whole column decimals.
    let cell = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let has_word = !word.is_empty() && !word.contains(|c: char| c.is_ascii_digit());
    let is_id = if site == MOODLE { has_word } else { word.is_empty() };
    Some(cell[word.len()..].to_owned()).filter(|digits| is_id && !digits.is_empty())
}

fn canvas(rows: &[Cells]) -> Option<Layout> {
    rows.iter().enumerate().find_map(|(top, headings)| {
        let name = headed(headings, "Student").or(headed(headings, "LastName"))?;
        Some(Layout { site: CANVAS, top, id: headed(headings, "ID")?, name })
    })
}

/// An assignment is headed with its name and its number, as in `Nim (1234)`.
fn canvas_column(rows: &[Cells], wanted: Option<&str>) -> Result<(usize, String)> {
    let headings = &rows[0];
    let title = |column: usize| {
        let heading = cell(headings, column);
        let (title, number) = heading.strip_suffix(')')?.rsplit_once(" (")?;
        number.parse::<u64>().is_ok().then(|| (column, title.to_lowercase()))
    };
    let assignments: Vec<_> = (0..headings.len()).filter_map(title).collect();
    ensure!(!assignments.is_empty(), "it has no assignment, with a heading such as `Nim (1234)`");
    let is_wanted = |(column, title): &&(usize, String)| {
        wanted.is_none_or(|it| headed(headings, it) == Some(*column) || it.to_lowercase() == *title)
    };
    let [&(column, _)] = assignments.iter().filter(is_wanted).collect::<Vec<_>>()[..] else {
        let choices = assignments.iter().map(|it| format!("`{}`", cell(headings, it.0)));
        bail!("name one of its assignments with --column: {}", list(choices, "or"));
    };
    let points = rows.iter().find(|row| headed(row, "Points Possible").is_some());
    Ok((column, cell(points.context("it has no row `Points Possible`")?, column)))
}

/// The headings are in the marker's language, so the worksheet is also known by its shape.
fn moodle(rows: &[Cells]) -> Option<Layout> {
    let is_wide = |row: &Cells| row.iter().filter(|cell| !cell.is_empty()).count() > 3;
    let in_english = |(top, row)| Some((top, headed(row, "Identifier")?));
    let by_shape = || Some((rows.iter().position(is_wide)?, 0));
    let (top, column) = rows.iter().enumerate().find_map(in_english).or_else(by_shape)?;
    let name = headed(&rows[top], "Full name").unwrap_or(column + 1);
    let has_student = rows[top + 1..].iter().any(|row| id(MOODLE, &cell(row, column)).is_some());
    has_student.then_some(Layout { site: MOODLE, top, id: column, name })
}

/// The grades stand just before the maximum, which is the same number in every row.
fn moodle_column(
    headings: &Cells,
    students: &[&Cells],
    wanted: Option<&str>,
) -> Result<(usize, String)> {
    let has_shape = |&column: &usize| {
        let maximum = number(&cell(students[0], column + 1));
        students.iter().map(|row| (cell(row, column), cell(row, column + 1))).all(
            |(grade, most)| {
                maximum.is_some_and(|it| number(&most) == Some(it))
                    && (grade.is_empty() || number(&grade).is_some())
            },
        )
    };
    let shaped: Vec<_> = (0..headings.len()).filter(has_shape).collect();
    let column = match (headed(headings, wanted.unwrap_or("Grade")), wanted, &shaped[..]) {
        (Some(column), ..) | (None, None, &[column]) => column,
        (None, Some(wanted), _) => bail!("it has no column `{wanted}`"),
        (None, None, _) => bail!("it is not clear which column has the grades; give --column"),
    };
    let maximum = headed(headings, "Maximum grade").unwrap_or(column + 1);
    ensure!(maximum != column, "`{}` is not the column of the grades", cell(headings, column));
    Ok((column, cell(students[0], maximum)))
}
