//! How a table's rows are written, which decides whether their empty fields are cells or padding.

use std::borrow::Cow;

use super::row::{Alphabet, DECIMAL, EMPTY_FIELD, Row, crowded_field};
use crate::text::error::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// The width that a size line states.
    stated: Option<usize>,
    /// Whether the table has a sign for an empty cell.
    pub has_empty_sign: bool,
    /// Whether the empty fields that end a row are padding, and not cells.
    is_padded: bool,
    /// Whether each cell of the first written row has a field of its own.
    pub is_separated: bool,
    /// Whether some row has a delimiter between two cells.
    pub has_fields: bool,
    /// Whether commas or semicolons occur, so that a line of tabs is just blank.
    has_commas: bool,
    /// Whether `1.0,,` is a packed row of three cells.
    pub(super) packs_decimals: bool,
    /// Whether tabs are blanks to a packed row.
    groups: bool,
}

impl Style {
    /// The style of `rows`. `follows_empty_sign` says that an earlier table of the file had one.
    pub fn of<'a>(
        rows: impl Iterator<Item = Row<'a>> + Clone,
        alphabet: &Alphabet,
        stated: Option<usize>,
        follows_empty_sign: bool,
    ) -> Self {
        let written = rows.clone().filter(|row| !row.signs.is_empty());
        let any = |test: &dyn Fn(Row) -> bool| written.clone().any(test);
        let first = written.clone().next();
        let has_fields = any(&|row| {
            let is_delimited = row.layout.is_delimited && !row.layout.may_be_packed;
            is_delimited && row.signs.len() > 1 && (row.layout.has_comma || !alphabet.groups)
        });
        let packed_width = stated.or(first.map(|row| packed(row).len()));
        let packs_decimals = !has_fields
            && any(&|row| row.layout.may_be_packed)
            && !any(&|row| Some(packed(row).len()) != packed_width);
        let has_empty_sign =
            any(&|row| alphabet.empties.iter().any(|sign| row.signs.contains(sign)));
        let is_ragged = |row: Row| {
            first.is_some_and(|first| first.signs.len() != row.signs.len())
                || row.signs.contains(&EMPTY_FIELD)
        };
        let first = first.or_else(|| rows.clone().find(|row| !row.is_comment()));
        Self {
            stated,
            has_empty_sign,
            is_padded: has_empty_sign
                || packs_decimals
                || any(&|row| row.signs.len() > 1 && !row.layout.is_delimited)
                || (follows_empty_sign && !any(&is_ragged)),
            is_separated: first.is_some_and(|row| row.layout.is_separated) && !packs_decimals,
            has_fields,
            has_commas: rows.clone().any(|row| row.layout.has_comma),
            packs_decimals,
            groups: alphabet.groups,
        }
    }

    /// The same style under a size line of `cols`.
    pub fn stating(self, cols: usize) -> Self {
        Self {
            stated: Some(cols),
            ..self
        }
    }

    /// The same style without a size line.
    pub fn unstated(self) -> Self {
        Self {
            stated: None,
            ..self
        }
    }

    pub fn is_blank(self, row: Row) -> bool {
        row.is_comment()
            || row.signs.is_empty() && (self.is_padded || row.layout.has_comma != self.has_commas)
    }

    /// The cells that `row` writes out.
    pub fn signs(self, row: Row<'_>) -> Cow<'_, [u8]> {
        // In a table of one column no tab separates cells, so leading tabs are an indent.
        let is_indented = self.stated == Some(1) && !row.layout.has_comma;
        match (self.packs_decimals, is_indented) {
            (true, _) => packed(row),
            (false, true) => row.signs.trim_ascii_start().into(),
            (false, false) => row.signs.into(),
        }
    }

    /// The cells in `row`. Empty fields past the stated width are padding in any style.
    pub fn width(self, row: Row) -> usize {
        let signs = self.signs(row).len();
        let trailing = if self.is_padded {
            0
        } else {
            row.layout.trailing
        };
        let fields = signs + trailing as usize;
        self.stated.map_or(fields, |cols| cols.clamp(signs, fields))
    }

    /// Refuses `10,` among rows like `1,0`. Elsewhere it is a packed row from a spreadsheet.
    pub(super) fn check_fields(self, row: Row) -> Result<()> {
        let has_delimiter = row.layout.has_comma || (row.layout.has_tab && !self.groups);
        match self.has_fields && has_delimiter && !row.layout.is_separated && row.signs.len() > 1 {
            true => Err(crowded_field(
                row.start(),
                &String::from_utf8_lossy(row.signs),
            )),
            false => Ok(()),
        }
    }
}

/// The signs of `row`, with each decimal as the three cells that it could be.
fn packed(row: Row<'_>) -> Cow<'_, [u8]> {
    if !row.layout.may_be_packed {
        return row.signs.into();
    }
    let cells = |&sign: &u8| {
        let length = if sign & DECIMAL == 0 { 1 } else { 3 };
        [sign & !DECIMAL, b'.', b'0'].into_iter().take(length)
    };
    let written = row.signs.iter().filter(|&&sign| sign != EMPTY_FIELD);
    written.flat_map(cells).collect()
}
