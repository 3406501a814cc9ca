//! How a table's rows are written. That decides whether empty fields at their ends are cells.

use super::alphabet::Alphabet;
use super::row::{EMPTY_FIELD, MISSING, Row, Separator, Spacing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub empties: Empties,
    /// Whether the first row gives each cell its own field.
    pub is_separated: bool,
    /// Whether some row has several cells between delimiters, as a spreadsheet saves them.
    pub is_sheet: bool,
    /// Whether commas or semicolons occur. A line of tabs is then just blank.
    has_commas: bool,
}

/// How a table writes an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Empties {
    /// With a sign, as in `3,.,4,,`. The empty fields at the end are padding.
    Signs,
    /// It has none, and would need a sign, as in `3 1 4`.
    Absent,
    /// As an empty field, as in `3,,4,,`. Only here are the empty fields at the end cells.
    Fields,
}

impl Style {
    pub fn of<'a, A: Alphabet>(rows: impl Iterator<Item = Row<'a>> + Clone) -> Self {
        let written = || rows.clone().filter(|row| row.is_written());
        let is_delimited = |row: Row| row.layout.spacing == Spacing::Delimited;
        let has_sign = |row: Row| A::EMPTY_SIGNS.iter().any(|sign| row.signs.contains(sign));
        // In `NaN,1,` above `2,NaN,` the word is the sign for empty, and the last comma is padding.
        let has_word = || written().any(|row| row.signs.contains(&MISSING));
        let empties = if written().any(has_sign) || (has_word() && !is_ragged(written())) {
            Empties::Signs
        } else if written().any(|row| row.signs.len() > 1 && !is_delimited(row)) {
            Empties::Absent
        } else {
            Empties::Fields
        };
        let first = (written().next()).or_else(|| rows.clone().find(|row| !row.is_comment()));
        Self {
            empties,
            is_separated: first.is_some_and(|row| !row.is_packed()),
            is_sheet: written().any(|row| row.signs.len() > 1 && is_delimited(row)),
            has_commas: (rows.clone()).any(|row| row.layout.separator == Separator::Comma),
        }
    }

    /// Whether `row` is no row at all: a comment, or `,,,` where empty fields are no cells.
    pub fn is_blank(self, row: Row) -> bool {
        let is_like_the_others = (row.layout.separator == Separator::Comma) == self.has_commas;
        let is_empty_cells = self.empties == Empties::Fields && is_like_the_others;
        row.is_comment() || !(row.is_written() || is_empty_cells)
    }

    /// The cells in `row`, if no size line says that it has fewer.
    pub fn cells_in(self, row: Row) -> usize {
        match self.empties {
            Empties::Fields => row.fields(),
            Empties::Signs | Empties::Absent => row.signs.len(),
        }
    }

    /// Whether `row` is like `10,` among rows like `1,0`. Among packed rows it would be two cells.
    pub fn is_crowded(self, row: Row) -> bool {
        let has_delimiter = row.layout.separator >= Separator::Tab;
        self.is_sheet && has_delimiter && row.is_packed() && row.signs.len() > 1
    }

    /// Whether `row` has spaces, in a table that has no other way to write an empty cell.
    pub fn may_have_spaces_for_cells(self, row: Row) -> bool {
        row.layout.separator == Separator::Space && self.empties != Empties::Signs
    }
}

/// Whether some empty field in these `written` rows must be a cell: it stands before a sign, or its
/// row ends sooner than another.
pub fn is_ragged<'a>(mut written: impl Iterator<Item = Row<'a>> + Clone) -> bool {
    let length = written.clone().next().map(|row| row.signs.len());
    written.any(|row| Some(row.signs.len()) != length || row.signs.contains(&EMPTY_FIELD))
}
