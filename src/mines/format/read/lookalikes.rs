//! Rows and columns that look like something else than flags: a rule, a decimal, numbering or a size.

use super::rows::RowList;
use crate::mines::format::signs::Signs;
use crate::text::numbering::{SHORTEST_COUNT, counts_up};
use crate::text::table::{ForeignRules, Row, Separator, Spacing};

/// The rules among `rows` that are written unlike the other rows. Most files have none.
pub fn foreign_rules<'a>(rows: impl RowList<'a>) -> ForeignRules {
    match rows.clone().any(Row::could_be_rule) {
        true => ForeignRules::among::<Signs>(rows),
        false => ForeignRules::default(),
    }
}

/// Whether `row` is like `1.0,,`: one flag with a decimal, or three packed cells with padding.
pub fn is_lone_decimal(row: Row) -> bool {
    // Tabs before a packed row are an indent, but commas are not.
    let may_be_indented = row.layout.separator == Separator::Tab;
    let signs = row.signs.len() - if may_be_indented { row.margin() } else { 0 };
    row.layout.has_numbers && signs == 1
}

/// Reads a row like `1.0,,` as three packed cells. Other rows stay as they are.
pub fn decimal_as_packed(mut row: Row) -> Row {
    const SPELLINGS: &[u8] = b"0.01.02.03.04.05.06.07.08.09.0";
    if is_lone_decimal(row) {
        let digit = usize::from(row.signs[row.margin()] - b'0');
        row.signs = &SPELLINGS[3 * digit..][..3];
        (row.layout.spacing, row.layout.trailing) = (Spacing::Packed, 0);
    }
    row
}

/// Whether these `signs` could number the rows or the columns: 0, 1, 2 or 1, 2, 3, and so on.
pub fn could_be_numbering(signs: impl Iterator<Item = u8> + Clone) -> bool {
    counts_up(signs.map(digit), SHORTEST_COUNT)
}

/// Whether `row` is like `3 3 2` for a field of 3 by 3. Minesweeper's files start with the rows, the
/// columns and the number of mines.
pub fn is_size_and_count(row: Row, size: [usize; 2]) -> bool {
    let numbers: Option<Vec<i32>> = row.signs.iter().take(4).copied().map(digit).collect();
    let starts_with_size = |numbers: Vec<i32>| match numbers[..] {
        [rows @ 1..=9, cols, _] => [rows as usize, cols as usize] == size,
        _ => false,
    };
    !row.is_packed() && !row.layout.has_numbers && numbers.is_some_and(starts_with_size)
}

pub fn digit(sign: u8) -> Option<i32> {
    sign.is_ascii_digit().then(|| i32::from(sign - b'0'))
}
