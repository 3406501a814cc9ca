//! One reading of rows as a rectangle.

use super::row::{EMPTY_FIELD, Row, SPACE_ADVICE, crowded_field};
use super::style::Style;
use crate::text::error::{Error, Place, Result, counted};

/// Words the error for rows that end too soon, given what was expected.
pub type End<'a> = &'a dyn Fn(&str) -> Error;

/// What a reading expects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// `None` for as many as there are.
    pub rows: Option<usize>,
    pub cols: usize,
    /// What says so: a size line, or a row.
    pub place: Place,
}

impl Shape {
    /// As wide as the first of `rows` that has no `#` in a field of its own, which may have cut it
    /// short.
    pub fn of<'a>(
        rows: impl Iterator<Item = Row<'a>> + Clone,
        style: Style,
        end: End,
    ) -> Result<Self> {
        let mut rows = rows.filter(|&row| !style.is_blank(row));
        let is_whole = |row: &Row| row.layout.with_hash.is_none_or(|other| !other.is_separated);
        let Some(row) = rows.clone().find(is_whole) else {
            let cut_short = rows.next().map(|row| row.layout.hash_error(row.line));
            return Err(cut_short.unwrap_or_else(|| end("a row")));
        };
        let (rows, cols, place) = (None, style.width(row), row.start());
        Ok(Self { rows, cols, place })
    }
}

pub struct Table {
    pub cols: usize,
    /// The signs in reading order, with [`EMPTY_FIELD`] for an empty field.
    pub cells: Vec<u8>,
    /// That of its shape.
    pub place: Place,
    pub first_line: u64,
    pub last_line: u64,
    pub style: Style,
    pub warnings: Vec<String>,
}

impl Table {
    /// Takes `rows` until `shape` is full, and leaves the rest to the caller.
    pub fn fit<'a>(
        rows: impl Iterator<Item = Row<'a>>,
        style: Style,
        shape: Shape,
        end: End,
    ) -> Result<Self> {
        let (mut cells, mut count, mut has_spaces) = (Vec::new(), 0, false);
        let (mut first_line, mut last_line) = (u64::MAX, 0);
        for row in rows {
            if Some(count) == shape.rows && !row.is_comment() {
                break;
            } else if let Some(other) = row.layout.with_hash
                && (other.signs..=other.signs + other.trailing).contains(&(shape.cols as u32))
                && other.is_separated == style.is_separated
            {
                // With its `#` as a cell, it looks just like the rows around it.
                return Err(row.layout.hash_error(row.line));
            } else if style.is_blank(row) {
                continue;
            } else if style.is_crowded(row) {
                let field = String::from_utf8_lossy(row.signs);
                return Err(crowded_field(row.start(), &field));
            }
            has_spaces |= style.may_have_spaces_for_cells(row);
            if style.width(row) != shape.cols {
                let advice = has_spaces.then_some(SPACE_ADVICE);
                return Err(wrong_width(row, style, shape).with_any_advice(advice));
            }
            (count, first_line, last_line) = (count + 1, first_line.min(row.line), row.line);
            cells.extend_from_slice(&style.signs(row));
            cells.resize(count * shape.cols, EMPTY_FIELD);
        }
        if let Some(rows) = shape.rows.filter(|&rows| count < rows) {
            return Err(end(&format!("row {} of {rows}", count + 1)));
        }
        Ok(Self {
            cols: shape.cols,
            cells,
            place: shape.place,
            first_line,
            last_line,
            style,
            warnings: Vec::new(),
        })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = u8> + Clone {
        self.cells[row * self.cols..][..self.cols].iter().copied()
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = u8> + Clone {
        self.cells[col..].iter().step_by(self.cols).copied()
    }

    /// Whether `row` has more than empty fields.
    pub fn is_written(&self, row: usize) -> bool {
        self.row(row).any(|sign| sign != EMPTY_FIELD)
    }
}

fn wrong_width(row: Row, style: Style, shape: Shape) -> Error {
    if row.layout.with_hash.is_some() {
        return row.layout.hash_error(row.line);
    }
    let found = style.width(row);
    let column = (row.layout.end as usize + usize::from(found < shape.cols)).saturating_sub(1);
    let source = style.stated.map_or("as", |_| "by the size");
    let cells = counted(shape.cols, "cell");
    let expected = format!("{cells}, {source} on line {}", shape.place.line);
    Error::expected(Place::line(row.line).right(column), expected, found)
}
