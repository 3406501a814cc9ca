//! One reading of rows as a rectangle.

use super::row::{EMPTY_FIELD, Row, SPACE_ADVICE, Spacing, crowded_field};
use super::style::Style;
use crate::text::{Error, Line, Place, Result, counted};

pub struct Table {
    pub cols: usize,
    /// The signs in reading order, with [`EMPTY_FIELD`] for an empty field.
    pub cells: Vec<u8>,
    /// That of what tells its width: a size line, or a row.
    pub place: Place,
    pub(super) first_line: u64,
    pub(super) last_line: u64,
    pub(super) style: Style,
    /// Those of a square.
    pub lines: Vec<Line>,
    pub warnings: Vec<String>,
}

impl Table {
    pub(super) fn new(cols: usize, place: Place, style: Style) -> Self {
        Self {
            cols,
            cells: Vec::new(),
            place,
            first_line: u64::MAX,
            last_line: 0,
            style,
            lines: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Takes `rows` until it has `height` of them, and leaves the rest to the caller.
    pub(super) fn fill<'a>(
        &mut self,
        rows: impl Iterator<Item = Row<'a>>,
        height: usize,
    ) -> Result<()> {
        let (style, mut count, mut has_spaces) = (self.style, 0, false);
        for row in rows {
            if count == height && !row.is_comment() {
                break;
            } else if let Some((signs, trailing, spacing)) = row.layout.with_hash
                && (signs..=signs + trailing).contains(&(self.cols as u32))
                && (spacing != Spacing::Packed) == style.is_separated()
            {
                // With its `#` as a cell, it looks just like the rows around it.
                return Err(row.hash_error());
            } else if style.is_blank(row) {
                continue;
            } else if style.is_crowded(row) {
                let field = String::from_utf8_lossy(row.signs);
                return Err(crowded_field(row.start(), &field));
            }
            has_spaces |= style.may_have_spaces_for_cells(row);
            if style.width(row) != self.cols {
                let advice = has_spaces.then_some(SPACE_ADVICE);
                return Err(self.wrong_width(row).with_any_advice(advice));
            }
            count += 1;
            (self.first_line, self.last_line) = (self.first_line.min(row.line), row.line);
            self.cells.extend_from_slice(&style.signs(row));
            self.cells.resize(count * self.cols, EMPTY_FIELD);
        }
        Ok(())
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

    fn wrong_width(&self, row: Row) -> Error {
        if row.layout.with_hash.is_some() {
            return row.hash_error();
        }
        let found = self.style.width(row);
        let column = (row.layout.end as usize + usize::from(found < self.cols)).saturating_sub(1);
        let source = self.style.stated.map_or("as", |_| "by the size");
        let cells = counted(self.cols, "cell");
        let expected = format!("{cells}, {source} on line {}", self.place.line);
        Error::expected(Place::line(row.line).right(column), expected, found)
    }
}
