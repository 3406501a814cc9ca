//! How a table's rows are written, which decides whether their empty fields are cells or padding.

use std::borrow::Cow;

use super::row::{Alphabet, EMPTY_FIELD, MISSING, Row, Separator, Spacing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// The width that a size line states.
    pub stated: Option<usize>,
    pub empties: Empties,
    pub cells: Cells,
    /// Set if some row is a sheet's: the weakest separator that then ends a cell in every row.
    pub delimiter: Option<Separator>,
    /// Whether commas or semicolons occur, so that a line of tabs is just blank.
    has_commas: bool,
}

/// How a table writes an empty cell. Only in the last way is an empty field at the end of a row a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Empties {
    Signs,
    /// It has none, and would need a sign.
    Absent,
    Fields,
}

/// How the first written row sets its cells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Packed,
    Separated,
    /// Packed even in fields like `1.0` and `-1`, since all rows then fit.
    AllPacked,
}

impl Style {
    /// The style of `rows`. `follows_empty_sign` says that an earlier table of the file had one.
    pub fn of<'a, A: Alphabet>(
        rows: impl Iterator<Item = Row<'a>> + Clone,
        stated: Option<usize>,
        follows_empty_sign: bool,
    ) -> Self {
        let written = rows.clone().filter(|row| row.is_written());
        let any = |test: &dyn Fn(Row) -> bool| written.clone().any(test);
        let first = (written.clone().next()).or_else(|| rows.clone().find(|row| !row.is_comment()));
        let weakest = [Separator::Tab, Separator::Comma][usize::from(A::IS_BINARY)];
        let has_fields = any(&|Row { signs, layout, .. }| {
            layout.spacing == Spacing::Delimited && signs.len() > 1 && layout.separator >= weakest
        });
        let width = stated.or(first.map(|row| packed(row).len()));
        let is_all_packed = !has_fields
            && any(&|row| matches!(row.layout.spacing, Spacing::Decimals | Spacing::MinusOnes))
            && (stated.is_some() || any(&|row| row.layout.spacing != Spacing::MinusOnes))
            && !any(&|row| Some(packed(row).len()) != width);
        let is_ragged = |row: Row| {
            first.is_some_and(|first| first.signs.len() != row.signs.len())
                || row.signs.contains(&EMPTY_FIELD)
        };
        let has = |sign| any(&|row| row.signs.contains(&sign));
        let has_sign = [b'.', b'-', b'_'].into_iter().any(has) || A::IS_BINARY && has(b'2');
        let empties = if has_sign || has(MISSING) && !any(&is_ragged) {
            Empties::Signs
        } else if is_all_packed
            || any(&|row| row.signs.len() > 1 && !row.layout.is_delimited())
            || (follows_empty_sign && !any(&is_ragged))
        {
            Empties::Absent
        } else {
            Empties::Fields
        };
        Self {
            stated,
            empties,
            cells: match first.map(|row| row.layout.spacing) {
                _ if is_all_packed => Cells::AllPacked,
                None | Some(Spacing::Packed) => Cells::Packed,
                Some(_) => Cells::Separated,
            },
            delimiter: has_fields.then_some(weakest),
            has_commas: (rows.clone()).any(|row| row.layout.separator == Separator::Comma),
        }
    }

    /// The same style under another size line, or none.
    pub fn stating(self, stated: Option<usize>) -> Self {
        Self { stated, ..self }
    }

    pub fn is_separated(self) -> bool {
        self.cells == Cells::Separated
    }

    pub fn is_blank(self, row: Row) -> bool {
        let is_sheet_row = (row.layout.separator == Separator::Comma) == self.has_commas;
        row.is_comment() || !(row.is_written() || self.empties == Empties::Fields && is_sheet_row)
    }

    /// The cells that `row` writes out.
    pub fn signs(self, row: Row<'_>) -> Cow<'_, [u8]> {
        if self.cells == Cells::AllPacked {
            packed(row)
        } else if self.stated == Some(1) && row.layout.separator != Separator::Comma {
            // In a table of one column no tab separates cells, so leading tabs are an indent.
            row.signs.trim_ascii_start().into()
        } else {
            row.signs.into()
        }
    }

    /// The cells in `row`. Empty fields past the stated width are padding in any style.
    pub fn width(self, row: Row) -> usize {
        let signs = self.signs(row).len();
        let fields =
            signs + usize::from(self.empties == Empties::Fields) * row.layout.trailing as usize;
        self.stated.map_or(fields, |cols| cols.clamp(signs, fields))
    }

    /// Whether `row` is like `10,` among rows like `1,0`. Elsewhere that is a packed row from a sheet.
    pub fn is_crowded(self, Row { signs, layout, .. }: Row) -> bool {
        let has_delimiter = (self.delimiter).is_some_and(|weakest| layout.separator >= weakest);
        has_delimiter && layout.spacing == Spacing::Packed && signs.len() > 1
    }

    /// Whether `row` has spaces, in a table that has no other way to write an empty cell.
    pub fn may_have_spaces_for_cells(self, row: Row) -> bool {
        row.layout.separator == Separator::Space && self.empties != Empties::Signs
    }
}

/// The signs of `row`, with each field that could be several cells as those.
fn packed(row: Row<'_>) -> Cow<'_, [u8]> {
    let written = row.signs.iter().filter(|&&sign| sign != EMPTY_FIELD);
    let spelled = |&sign: &u8| [sign, b'1'].into_iter().take(1 + usize::from(sign == b'-'));
    match row.layout.spacing {
        Spacing::Decimals => written.flat_map(|&sign| [sign, b'.', b'0']).collect(),
        Spacing::MinusOnes => written.flat_map(spelled).collect(),
        _ => row.signs.into(),
    }
}
