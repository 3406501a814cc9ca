//! How a puzzle's rows are written, which decides what their empty fields mean.

use crate::text::Result;
use crate::text::cells::{EMPTY_FIELD, Row, crowded};

#[derive(Clone, Copy)]
pub struct Style {
    /// Whether the empty fields that end a row are padding, and not cells.
    padded: bool,
    /// Whether commas or semicolons separate the cells, so that a line of tabs is just blank.
    punctuated: bool,
    /// Whether each cell of the first written row has a field of its own.
    pub separated: bool,
    /// Whether some row has commas or semicolons between its cells.
    has_fields: bool,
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
            separated: written().next().is_some_and(|row| row.separated),
            has_fields: written()
                .any(|row| is_punctuated(row) && row.signs.len() > 1 && row.delimited),
            punctuated: rows.iter().any(|row| is_punctuated(row)),
        }
    }

    pub fn is_blank(self, row: &Row) -> bool {
        row.signs.is_empty() && (self.padded || is_punctuated(row) != self.punctuated)
    }

    /// Refuses `10,` among rows like `1,0`. Elsewhere it is a packed row from a spreadsheet.
    pub fn check_fields(self, row: &Row) -> Result<()> {
        match self.has_fields && is_punctuated(row) && !row.separated && row.signs.len() > 1 {
            true => Err(crowded(row.start, &row.signs)),
            false => Ok(()),
        }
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
