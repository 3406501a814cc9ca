//! The second readings that come from a puzzle's shape. Each is refused, with the way to settle it.

use super::context::{Earlier, Sides};
use super::sheet::Sheet;
use super::window::{Stop, could_be_spacer};
use crate::takuzu::format::signs::Signs;
use crate::text::table::{Alphabet, EMPTY_FIELD, Empties, Margins, Row, Table};
use crate::text::{Ambiguity, Error, Result};

/// Looks at the row right below the puzzle, if too few follow for another puzzle. `1..0` is a row too
/// many. `,,,` is padding. `----` is a rule, unless it ends the input and the puzzle has a row like it,
/// which could be the one that does not count.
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
    let is_like_the_rows = next.is_written() && !sheet.rules.contains(next);
    let ends_input = matches!(sheet.stretch.stop, Stop::EndOfInput);
    let is_own_rule =
        |row: &Row| (table.first_line..next.line).contains(&row.line) && row.could_be_rule();
    if has_size || !is_like_the_rows || !ends_input || !sheet.body.iter().any(is_own_rule) {
        return Ok(());
    }
    Err(Ambiguity::new(next.line, "this line")
        .or_size("a rule", table.size(), table.first_line)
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
    let ambiguity = || Ambiguity::new(top, "the empty columns");
    let ambiguity = if fields >= cols + 2 {
        let is_odd = sheet.context.sides == Sides::Even && fields % 2 == 1;
        ambiguity().or_size("padding", [rows, cols], top).or_size(
            "empty cells",
            [rows, fields - usize::from(is_odd)],
            top,
        )
    } else if is_padded_batch(sheet, table, fields) {
        // A size is offered only if the rows divide into puzzles of that size.
        match sheet.body.len().is_multiple_of(rows - 2) {
            true => ambiguity().or_size("padding", [rows - 2, cols - 2], top),
            false => ambiguity().or_edit("padding", "remove them"),
        }
        .or_size("empty cells", [rows, cols], top)
    } else if let Some(side) = side_shown_by_sign(table) {
        ambiguity()
            .or_size("padding", [side, side], top)
            .or_edit("empty cells", "write all of them in the same way")
    } else {
        return Ok(());
    };
    Err(ambiguity.refuse())
}

/// The side of a smaller square, if `table` took empty fields for cells and then met a sign for empty,
/// which makes them padding: `0,1,,` and `1,0,,` above `0,1,,` and `.,0,,` could be two puzzles.
fn side_shown_by_sign(table: &Table) -> Option<usize> {
    let has_sign = || (<Option<Signs>>::EMPTY_SIGNS.iter()).any(|sign| table.cells.contains(sign));
    if table.style.empties != Empties::Fields || !has_sign() {
        return None;
    }
    Some(Margins::of(table).cols.end).filter(|&side| side > 1 && side + 2 <= table.cols())
}

/// Whether more rows follow `table`, and all would fit with two columns fewer, as `,1,,0,1,` does.
fn is_padded_batch(sheet: &Sheet, table: &Table, fields: usize) -> bool {
    let has_more_rows = sheet.body.len() > table.rows();
    if sheet.style.empties != Empties::Fields || table.cols() <= 4 || !has_more_rows {
        return false;
    }
    let written = || {
        sheet
            .body
            .iter()
            .filter(|row| row.is_written() && !row.could_be_rule())
    };
    let left = written().map(|row| row.margin()).min().unwrap_or(0);
    let right = written().map(|row| row.layout.trailing).min().unwrap_or(0);
    written().all(|row| row.fields() == fields)
        && left + right as usize + table.cols() >= fields + 2
}

/// The empty edges of a square are cells, except in three cases.
///
/// - A square that is two smaller would hold all givens: `1,,,` and `0,,,` above two empty rows.
/// - The first row is empty and stands below a title, or the puzzle starts in the second column. That
///   row could be a spacer, because a spreadsheet does not save an empty last row.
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
        // A size line can say in which row a puzzle starts, but not in which column, nor what the
        // rows below the square are.
        let has_more_rows = sheet.body.len() > side;
        if has_more_rows || (margins.cols.start > 0 && margins.cols.len() < smaller) {
            return Err(ambiguity.or_edit("padding", "remove it").refuse());
        }
        let mut own_rows = sheet.body.iter().filter(|row| row.line >= top);
        let first = own_rows.nth(margins.rows.start.min(side - smaller));
        let line = first.map_or(top, |row| row.line);
        Err(ambiguity
            .or_size("padding", [smaller, smaller], line)
            .refuse())
    } else if (has_title || table.width.margin > 0) && starts_at_top && margins.rows.start > 0 {
        Err(ambiguity
            .or_edit("a spacer", "move it below the last row")
            .refuse())
    } else {
        Ok(())
    }
}
