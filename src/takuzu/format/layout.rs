//! What a puzzle's rows must look like.

use crate::text::cells::{EMPTY_FIELD, Row};
use crate::text::{Error, Place};

/// What empty fields mean.
#[derive(Clone, Copy)]
pub struct Style {
    /// Whether those that end a row are padding, and not cells.
    padded: bool,
    /// Whether commas or semicolons separate the cells, so that a line of tabs is just blank.
    punctuated: bool,
}

impl Style {
    /// The style of `rows`, in a file that is `signed` if it had a sign for empty before them.
    pub fn of(rows: &[&Row], signed: bool) -> Self {
        let written = || rows.iter().filter(|row| !row.signs.is_empty());
        let needs_no_empty_field = |row: &&Row| {
            (!row.delimited && row.signs.len() > 1)
                || row.signs.iter().any(|sign| b".-_2".contains(sign))
        };
        let width = written().next().map(|row| row.signs.len());
        let is_written_out =
            |row: &&Row| Some(row.signs.len()) == width && !row.signs.contains(&EMPTY_FIELD);
        Self {
            padded: written().any(needs_no_empty_field)
                || (signed && written().all(is_written_out)),
            punctuated: rows.iter().any(|row| is_punctuated(row)),
        }
    }

    pub fn is_blank(self, row: &Row) -> bool {
        row.signs.is_empty() && (self.padded || is_punctuated(row) != self.punctuated)
    }

    /// The cells in `row`. Empty fields past the `stated` width are padding.
    pub fn width(self, row: &Row, stated: Option<usize>) -> usize {
        let trailing = if self.padded { 0 } else { row.trailing };
        let fields = row.signs.len() + trailing;
        stated.map_or(fields, |stated| stated.clamp(row.signs.len(), fields))
    }

    /// Whether `row` is one like `1,,1,`, which only looks like a size without its empty fields.
    pub fn is_sparse_row(row: &Row) -> bool {
        (row.trailing > 0 && !row.signs.contains(&b'2')) || row.signs.contains(&EMPTY_FIELD)
    }
}

fn is_punctuated(row: &Row) -> bool {
    matches!(row.delimiter, Some(',' | ';'))
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    /// Whether a size line says so, and not the first row.
    pub stated: bool,
    /// The line that says so.
    pub line: u64,
}

impl Shape {
    pub fn wrong_width(self, row: &Row, width: usize) -> Error {
        let place = if row.signs.is_empty() {
            row.start
        } else {
            row.end
        };
        Error::expected(place, self.expected(self.cols, "cells"), width)
    }

    pub fn too_few_rows(self, place: Place, count: usize) -> Error {
        let error = Error::expected(place, self.expected(self.rows, "rows"), count);
        match self.stated {
            true => error,
            false => error.with_advice("a rectangle needs a first line ROWS COLS"),
        }
    }

    pub fn row_too_many(self, place: Place) -> Error {
        Error::expected(place, self.expected(self.rows, "rows"), "one more")
            .with_advice("this is a row too many, or the start of a puzzle with too few")
    }

    fn expected(self, count: usize, things: &str) -> String {
        let source = if self.stated {
            "size"
        } else {
            "width of the row"
        };
        format!("{count} {things} (the {source} on line {})", self.line)
    }
}
