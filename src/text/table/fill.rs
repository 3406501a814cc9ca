//! Puts rows into a table, and checks that they are equally wide.

use super::line::{SPACE_ADVICE, crowded_field};
use super::row::{EMPTY_FIELD, Row, Spacing};
use super::style::Style;
use crate::text::{Error, Place, Result, counted};

/// The cells for which room is made beforehand. A size line alone must not cost much memory.
const MOST_RESERVED: usize = 10_000;

pub struct Table {
    pub width: Width,
    pub style: Style,
    /// The signs in reading order, with [`EMPTY_FIELD`] for an empty field.
    pub cells: Vec<u8>,
    /// The lines of the first row and of the last.
    pub first_line: u64,
    pub last_line: u64,
}

/// How many cells each row must have.
#[derive(Debug, Clone, Copy)]
pub struct Width {
    pub cols: usize,
    /// Where the size line or the first row stands. An error about a row's width points there.
    pub place: Place,
    /// Whether the width is known beforehand. Empty fields past it are then padding.
    pub is_stated: bool,
    /// The empty fields to the left of the cells.
    pub margin: usize,
}

impl Width {
    pub fn stated(cols: usize, place: Place) -> Self {
        Self {
            cols,
            place,
            is_stated: true,
            margin: 0,
        }
    }

    /// The width of the first of `rows`. `None` if there is no row.
    pub fn of_first<'a>(rows: impl Iterator<Item = Row<'a>>, style: Style) -> Result<Option<Self>> {
        let mut cut_short = None;
        for row in rows.filter(|&row| !style.is_blank(row)) {
            if !row.may_be_cut_short() {
                return Ok(Some(Self {
                    cols: style.cells_in(row),
                    place: row.start(),
                    is_stated: false,
                    margin: 0,
                }));
            }
            cut_short.get_or_insert(row);
        }
        cut_short.map_or(Ok(None), |row| Err(row.hash_error()))
    }

    /// The cells that `row` has in a table of this width.
    pub fn cells_in(self, row: Row, style: Style) -> usize {
        match self.is_stated {
            true => self.cols.clamp(row.signs.len(), style.cells_in(row)),
            false => style.cells_in(row),
        }
    }
}

impl Table {
    /// Takes `rows` until it has `height` of them. The caller checks for too few or too many.
    pub fn fill<'a>(
        rows: impl Iterator<Item = Row<'a>>,
        style: Style,
        width: Width,
        height: usize,
    ) -> Result<Self> {
        let mut table = Self {
            width,
            style,
            cells: Vec::with_capacity(width.cols.saturating_mul(height).min(MOST_RESERVED)),
            first_line: u64::MAX,
            last_line: 0,
        };
        let (mut count, mut has_spaces) = (0, false);
        for row in rows.map(|row| row.without_first(width.margin)) {
            if count == height && !row.is_comment() {
                break;
            } else if table.fits_with_hash(row) {
                return Err(row.hash_error());
            } else if style.is_blank(row) {
                continue;
            } else if style.is_crowded(row) {
                let field = String::from_utf8_lossy(row.signs);
                return Err(crowded_field(row.start(), &field));
            }
            has_spaces |= style.may_have_spaces_for_cells(row);
            if width.cells_in(row, style) != width.cols {
                let advice = has_spaces.then_some(SPACE_ADVICE);
                return Err(table.wrong_width(row).with_any_advice(advice));
            }
            count += 1;
            (table.first_line, table.last_line) = (table.first_line.min(row.line), row.line);
            table.cells.extend_from_slice(row.signs);
            table.cells.resize(count * width.cols, EMPTY_FIELD);
        }
        Ok(table)
    }

    pub fn cols(&self) -> usize {
        self.width.cols
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols()
    }

    pub fn size(&self) -> [usize; 2] {
        [self.rows(), self.cols()]
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.cols()..][..self.cols()]
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = u8> + Clone {
        self.cells[col..].iter().step_by(self.cols()).copied()
    }

    /// Whether the last row is like `,,,` or `---`, which could also stand below the table.
    pub fn could_end_in_spacer(&self) -> bool {
        let last_row = self.row(self.rows() - 1);
        (last_row.iter()).all(|sign| matches!(*sign, EMPTY_FIELD | b'-' | b'_'))
    }

    /// Whether `row`, with its `#` as a cell, looks just like the other rows: `#.4` above `2.2`.
    fn fits_with_hash(&self, row: Row) -> bool {
        row.layout.with_hash.is_some_and(|row| {
            let widths = row.signs..=row.signs + row.trailing;
            let is_separated = row.spacing != Spacing::Packed;
            widths.contains(&(self.cols() as u32)) && is_separated == self.style.is_separated
        })
    }

    fn wrong_width(&self, row: Row) -> Error {
        if row.layout.with_hash.is_some() {
            return row.hash_error();
        }
        let found = self.width.cells_in(row, self.style);
        // The error points at the last cell of a long row, and just past that of a short one.
        let column = (row.layout.end as usize + usize::from(found < self.cols())).saturating_sub(1);
        let source = if self.width.is_stated {
            "by the size"
        } else {
            "as"
        };
        let cells = counted(self.cols(), "cell");
        let expected = format!("{cells}, {source} on line {}", self.width.place.line);
        Error::expected(Place::line(row.line).right(column), expected, found)
    }
}
