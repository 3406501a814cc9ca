//! One reading of rows as a rectangle.

use super::row::{DECIMAL, EMPTY_FIELD, Row, SPACE_ADVICE};
use super::style::Style;
use crate::text::error::{Error, Place, Result, counted};

/// What a reading expects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// `None` for as many as there are.
    pub rows: Option<usize>,
    pub cols: usize,
    /// The line that says so: a size line, or the first row.
    pub line: u64,
}

pub struct Table {
    pub cols: usize,
    /// The signs in reading order, with [`EMPTY_FIELD`] for an empty field.
    pub cells: Vec<u8>,
    pub first_line: u64,
    pub last_line: u64,
    pub style: Style,
    /// Whether the rows are equally long, with spaces in different places and no sign for empty.
    pub(super) is_drawn_with_spaces: bool,
    /// Whether every written row is like `1.0,,`.
    pub(super) has_only_decimals: bool,
}

impl Table {
    /// Takes `rows` until `shape` is full, and leaves the rest to the caller. `end` is where they end.
    pub fn fit<'a>(
        rows: impl Iterator<Item = Row<'a>> + Clone,
        style: Style,
        shape: Shape,
        end: Place,
    ) -> Result<Self> {
        let (mut cells, mut count) = (Vec::new(), 0);
        let mut edges: Option<(Row, Row)> = None;
        for row in rows.clone() {
            if Some(count) == shape.rows && !row.is_comment() {
                break;
            }
            check_comment(row, shape.cols, style)?;
            if style.is_blank(row) {
                continue;
            }
            let first = edges.map_or(row, |(first, _)| first);
            style.check_fields(row)?;
            if style.width(row) != shape.cols {
                return Err(wrong_width(first, row, style, shape));
            }
            cells.extend(style.signs(row).iter().map(|sign| sign & !DECIMAL));
            (count, edges) = (count + 1, Some((first, row)));
            cells.resize(count * shape.cols, EMPTY_FIELD);
        }
        let Some((first, last)) = edges.filter(|_| count >= shape.rows.unwrap_or(0)) else {
            let expected = format!("row {} of {}", count + 1, shape.rows.unwrap_or(1));
            return Err(Error::expected(end, expected, "the end of the input"));
        };

        let mut own = rows.filter(|&row| row.line <= last.line && !style.is_blank(row));
        // If every row has a `#` that may be a cell, nothing tells how wide the table is.
        if let (None, Some(hash)) = (shape.rows, first.layout.hash)
            && own.clone().all(|row| row.layout.hash.is_some())
        {
            return Err(hash.error(first.line));
        }
        let span = |row: Row| (row.layout.indent, row.layout.end);
        Ok(Self {
            cols: shape.cols,
            cells,
            first_line: first.line,
            last_line: last.line,
            style,
            is_drawn_with_spaces: has_spaces_for_cells(style, first)
                && own
                    .clone()
                    .all(|row| row.layout.length == first.layout.length)
                && own.clone().any(|row| span(row) != span(first)),
            has_only_decimals: style.packs_decimals && own.all(|row| row.layout.may_be_packed),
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
}

/// Refuses a line that, with its `#` as a cell, looks just like the rows around it.
fn check_comment(row: Row, cols: usize, style: Style) -> Result<()> {
    let is_like_a_row = row.layout.hash.filter(|hash| {
        (hash.signs as usize..=(hash.signs + hash.trailing) as usize).contains(&cols)
            && hash.is_separated == style.is_separated
    });
    is_like_a_row.map_or(Ok(()), |hash| Err(hash.error(row.line)))
}

fn wrong_width(first: Row, row: Row, style: Style, shape: Shape) -> Error {
    // A `#` may have cut this row short, or the one that set the width.
    let suspects = [first, row]
        .into_iter()
        .skip(usize::from(first.line != shape.line));
    let mut hashes = suspects.filter_map(|row| Some(row.layout.hash?.error(row.line)));
    let found = style.width(row);
    let place = Place::line(row.line)
        .right((row.layout.end as usize + usize::from(found < shape.cols)).saturating_sub(1));
    let source = if first.line == shape.line {
        "as on"
    } else {
        "by the size on"
    };
    let expected = format!(
        "{}, {source} line {}",
        counted(shape.cols, "cell"),
        shape.line
    );
    let error = Error::expected(place, expected, found);
    match hashes.next() {
        Some(hash) => hash,
        None if has_spaces_for_cells(style, first) || has_spaces_for_cells(style, row) => {
            error.with_advice(SPACE_ADVICE)
        }
        None => error,
    }
}

/// Whether `row` has spaces, in a table that has no other way to write an empty cell.
fn has_spaces_for_cells(style: Style, row: Row) -> bool {
    row.layout.has_space && !(style.has_empty_sign || row.layout.has_comma || row.layout.has_tab)
}
