//! Reads a minefield in any ordinary saved form. An input holds one field, which is a rectangle.
//!
//! ```text
//! lines -> scan (the header, and all rows) -> with_size or without_size -> a table of signs
//! ```
//!
//! All rows are held before any is judged, because the last one can change what the first one means.

mod rows;
mod scan;
mod with_size;
mod without_size;

use scan::Scan;

use super::signs::{MOST_CELLS, Signs, grid};
use crate::Grid;
use crate::mines::field::Sign;
use crate::text::numbering::{SHORTEST_COUNT, counts_up};
use crate::text::table::{ForeignRules, Row, Separator, Spacing, size_or_row};
use crate::text::{Error, Input, Place, Result};

/// The rows below some line. They can be walked more than once.
trait RowList<'a>: Iterator<Item = Row<'a>> + Clone {}
impl<'a, T: Iterator<Item = Row<'a>> + Clone> RowList<'a> for T {}

pub fn read(input: Input) -> Result<Grid<Sign>> {
    let scan = Scan::of(input)?;
    let table = size_or_row(&scan.header, |above, size| match size {
        Some(size) => with_size::read(&scan, scan.rows.below(above), size),
        None => without_size::read(&scan, scan.rows.below(above)),
    });
    let table = table.map_err(|error| scan.explain(error))?;
    drop(scan);
    Ok(grid(table.cols(), table.cells))
}

/// The rules among `rows` that are written unlike the other rows. Most files have none.
fn foreign_rules<'a>(rows: impl RowList<'a>) -> ForeignRules {
    match rows.clone().any(Row::could_be_rule) {
        true => ForeignRules::among::<Signs>(rows),
        false => ForeignRules::default(),
    }
}

/// Whether `row` is like `1.0,,`: one flag with a decimal, or three packed cells with padding.
fn is_lone_decimal(row: Row) -> bool {
    // Tabs before a packed row are an indent, but commas are not.
    let may_be_indented = row.layout.separator == Separator::Tab;
    let signs = row.signs.len() - if may_be_indented { row.margin() } else { 0 };
    row.layout.has_numbers && signs == 1
}

/// Reads a row like `1.0,,` as three packed cells. Other rows stay as they are.
fn decimal_as_packed(mut row: Row) -> Row {
    const SPELLINGS: &[u8] = b"0.01.02.03.04.05.06.07.08.09.0";
    if is_lone_decimal(row) {
        let digit = usize::from(row.signs[row.margin()] - b'0');
        row.signs = &SPELLINGS[3 * digit..][..3];
        (row.layout.spacing, row.layout.trailing) = (Spacing::Packed, 0);
    }
    row
}

/// Whether these `signs` could number the rows or the columns: 0, 1, 2 or 1, 2, 3, and so on.
fn could_be_numbering(signs: impl Iterator<Item = u8> + Clone) -> bool {
    counts_up(signs.map(digit), SHORTEST_COUNT)
}

/// Whether `row` is like `3 3 2` for a field of 3 by 3. Minesweeper's files start with the rows, the
/// columns and the number of mines.
fn is_size_and_count(row: Row, size: [usize; 2]) -> bool {
    let numbers: Option<Vec<i32>> = row.signs.iter().take(4).copied().map(digit).collect();
    let starts_with_size = |numbers: Vec<i32>| match numbers[..] {
        [rows, cols, _] => [rows as usize, cols as usize] == size,
        _ => false,
    };
    !row.is_packed() && numbers.is_some_and(starts_with_size)
}

fn digit(sign: u8) -> Option<i32> {
    sign.is_ascii_digit().then(|| i32::from(sign - b'0'))
}

fn past_the_limit(place: Place) -> Error {
    let cause = format!("the grid is past the limit of {MOST_CELLS} cells");
    Error::at(place, cause)
}
