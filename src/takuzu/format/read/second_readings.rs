//! The second readings that come from a puzzle's shape. Each is refused, with the way to settle it.

use super::spacers::could_be_spacer;
use super::square::Sheet;
use super::window::Stop;
use super::{Earlier, Sides};
use crate::text::table::{EMPTY_FIELD, Empties, Margins, Row, Table, is_at_b2};
use crate::text::{Ambiguity, Error, Result};

/// The refusal of a puzzle that could start on either of two `lines`, because a row like `,,,` is its
/// first row or a spacer.
pub fn spacer_or_row(sheet: &Sheet, [first, last]: [u64; 2], size: [usize; 2]) -> Error {
    let ambiguity = Ambiguity::new(first, "this empty row");
    // In a sheet that starts at B2, a size line would leave open where the puzzle lies.
    let would_size_help =
        sheet.context.header.size.is_none() && !is_at_b2(sheet.body.iter().copied(), size[1]);
    match would_size_help {
        true => ambiguity
            .or_size("a spacer", size, last)
            .or_size("a row", size, first),
        false => ambiguity
            .or_edit("a spacer", "remove it")
            .or_edit("a row", "remove the empty rows below the puzzle"),
    }
    .refuse()
}

/// Looks at the row right below the puzzle, if too few follow for another puzzle. `1..0` is a row too
/// many. `,,,` is padding, unless a row like it in the puzzle could be the one that does not count.
pub fn one_row_more(sheet: &Sheet, table: &Table, has_size: bool) -> Result<()> {
    let below = |row: &&Row| row.line > table.last_line && !row.is_comment();
    let Some(&next) = sheet.body.iter().find(below) else {
        return Ok(());
    };
    let is_as_wide = sheet.fits(next, table.cols());
    let is_enough = sheet.stretch.rows.iter().filter(below).count() >= table.cols();
    if next.line != table.last_line + 1 || !is_as_wide || is_enough {
        return Ok(());
    }
    let expected = format!("{} rows", table.rows());
    if !could_be_spacer(next) {
        let advice = "this is a row too many, or the start of a grid with too few";
        return Err(Error::expected(next.start(), expected, "one more").with_advice(advice));
    }
    let mut own = sheet
        .body
        .iter()
        .filter(|row| (table.first_line..=table.last_line).contains(&row.line));
    if has_size || sheet.rules.contains(next) || !own.any(|&row| could_be_spacer(row)) {
        return Ok(());
    }
    Err(Ambiguity::new(next.line, "this empty row")
        .or_size("padding", table.size(), table.first_line)
        .or_edit(
            "the last row",
            "remove the empty row above it that is no part of the puzzle",
        )
        .refuse())
}

/// Two or more empty columns are padding or cells. `1,,,` above `,1,,` is a puzzle of 2 by 2 or of 2
/// by 4. Twelve rows of six `fields` that all have two empty ones at their ends are three puzzles or two.
pub fn empty_columns(sheet: &Sheet, table: &Table, fields: usize) -> Result<()> {
    let (top, [rows, cols]) = (table.first_line, table.size());
    let written = || sheet.body.iter().filter(|row| row.is_written());
    let is_padded_batch =
        sheet.style.empties == Empties::Fields && cols > 4 && sheet.body.len() > rows && {
            let left = written().map(|row| row.margin()).min().unwrap_or(0);
            let right = written().map(|row| row.layout.trailing).min().unwrap_or(0);
            left + right as usize >= 2 && written().all(|&row| sheet.style.cells_in(row) == cols)
        };
    let (padding, cells) = if fields >= cols + 2 {
        let is_odd = sheet.context.sides == Sides::Even && fields % 2 == 1;
        ([rows, cols], [rows, fields - usize::from(is_odd)])
    } else if is_padded_batch {
        ([rows - 2, cols - 2], [rows, cols])
    } else {
        return Ok(());
    };
    Err(Ambiguity::new(top, "the empty columns")
        .or_size("padding", padding, top)
        .or_size("empty cells", cells, top)
        .refuse())
}

/// The empty edges of a square are cells, except in three cases.
///
/// - A square that is two smaller would hold all givens: `1,,,` and `0,,,` above two empty rows.
/// - The first row is empty and stands below a title. It could be a spacer, because a spreadsheet does
///   not save an empty last row.
/// - The whole square is empty, and is not all of the input.
pub fn empty_edges(sheet: &Sheet, table: &Table) -> Result<()> {
    let (top, side) = (table.first_line, table.cols());
    let has_title = sheet.context.header.titles.last.is_some();
    if table.cells.iter().all(|&sign| sign == EMPTY_FIELD) {
        let is_first = sheet.context.earlier == Earlier::Nothing;
        let is_last = matches!(sheet.stretch.stop, Stop::EndOfInput)
            && !sheet.body.iter().any(|row| row.is_written());
        if has_title || (is_first && is_last) {
            return Ok(());
        }
        return Err(Ambiguity::new(top, "these empty rows")
            .or_edit("padding", "remove them")
            .or_size("a puzzle without givens", table.size(), top)
            .refuse());
    }
    let margins = Margins::of(table);
    let Some((line, edge)) = margins.first_edge(table) else {
        return Ok(());
    };
    let ambiguity = Ambiguity::new(line, edge).or_size("empty cells", table.size(), top);
    let inner = margins.rows.len().max(margins.cols.len());
    let starts_at_top = sheet.body.first().is_some_and(|row| row.line == top);
    if inner + 2 <= side {
        let smaller = inner.next_multiple_of(2);
        // A size line can say in which row a puzzle starts, but not in which column.
        if margins.cols.start > 0 && margins.cols.len() < smaller {
            return Err(ambiguity.or_edit("padding", "remove it").refuse());
        }
        let mut own_rows = sheet.body.iter().filter(|row| row.line >= top);
        let first = own_rows.nth(margins.rows.start.min(side - smaller));
        let line = first.map_or(top, |row| row.line);
        Err(ambiguity
            .or_size("padding", [smaller, smaller], line)
            .refuse())
    } else if has_title && starts_at_top && margins.rows.start > 0 {
        Err(ambiguity
            .or_edit("a spacer", "move it below the last row")
            .refuse())
    } else {
        Ok(())
    }
}
