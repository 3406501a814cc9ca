//! How a table's rows are written, which decides whether their empty fields are cells or padding.

use std::borrow::Cow;

use super::row::{Alphabet, EMPTY_FIELD, Row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// The width that a size line states.
    pub(super) stated: Option<usize>,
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
    pub fn of<'a, A: Alphabet>(
        rows: impl Iterator<Item = Row<'a>> + Clone,
        stated: Option<usize>,
        follows_empty_sign: bool,
    ) -> Self {
        let written = rows.clone().filter(|row| !row.signs.is_empty());
        let any = |test: &dyn Fn(Row) -> bool| written.clone().any(test);
        let first = (written.clone().next()).or_else(|| rows.clone().find(|row| !row.is_comment()));
        let has_fields = any(&|row| {
            let is_delimited = row.layout.is_delimited && !row.layout.may_be_packed;
            is_delimited && row.signs.len() > 1 && (row.layout.has_comma || !A::GROUPS)
        });
        let packs_decimals = !has_fields
            && any(&|row| row.layout.may_be_packed)
            && !any(&|row| {
                Some(packed(row).len()) != stated.or(first.map(|row| packed(row).len()))
            });
        let has_empty_sign = any(&|row| A::EMPTIES.iter().any(|sign| row.signs.contains(sign)));
        let is_ragged = |row: Row| {
            first.is_some_and(|first| first.signs.len() != row.signs.len())
                || row.signs.contains(&EMPTY_FIELD)
        };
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
            groups: A::GROUPS,
        }
    }

    /// The same style under another size line, or none.
    pub fn stating(self, stated: Option<usize>) -> Self {
        Self { stated, ..self }
    }

    pub fn is_blank(self, row: Row) -> bool {
        row.is_comment()
            || row.signs.is_empty() && (self.is_padded || row.layout.has_comma != self.has_commas)
    }

    /// The cells that `row` writes out.
    pub(super) fn signs(self, row: Row<'_>) -> Cow<'_, [u8]> {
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
        let fields = signs + usize::from(!self.is_padded) * row.layout.trailing as usize;
        self.stated.map_or(fields, |cols| cols.clamp(signs, fields))
    }

    /// Whether `row` is like `10,` among rows like `1,0`. Elsewhere that is a packed row from a sheet.
    pub(super) fn is_crowded(self, row: Row) -> bool {
        let has_delimiter = row.layout.has_comma || (row.layout.has_tab && !self.groups);
        self.has_fields && has_delimiter && !row.layout.is_separated && row.signs.len() > 1
    }

    /// Whether `row` has spaces, in a table that has no other way to write an empty cell.
    pub(super) fn may_have_spaces_for_cells(self, row: Row) -> bool {
        row.layout.has_space && !(self.has_empty_sign || row.layout.has_comma || row.layout.has_tab)
    }
}

/// The signs of `row`, with each decimal as the three cells that it could be.
fn packed(row: Row<'_>) -> Cow<'_, [u8]> {
    let written = row.signs.iter().filter(|&&sign| sign != EMPTY_FIELD);
    match row.layout.may_be_packed {
        true => written.flat_map(|&sign| [sign, b'.', b'0']).collect(),
        false => row.signs.into(),
    }
}
