//! In which row a puzzle starts, if the first rows could be spacers.
//!
//! The batch tells which starts are possible. The rules here strike out the unlikely ones, and if
//! several remain the file is refused.

use super::sheet::Sheet;
use super::spacers::{Batch, Joint};
use super::window::Stop;
use crate::text::header::SizeLine;
use crate::text::table::{Row, Width, is_at_b2};
use crate::text::{Ambiguity, Error, Result};

/// The number of spacers above the puzzle: one, if `,,,` stands above four rows of four.
pub fn first_row(sheet: &Sheet, height: usize, width: Width) -> Result<usize> {
    let starts_like_a_spacer =
        (sheet.body.first()).is_some_and(|&row| is_like_a_spacer(sheet, row));
    if !starts_like_a_spacer || (is_paragraph(sheet, height) && !starts_with_underline(sheet)) {
        return Ok(0);
    }
    let is_in_batch = |&&row: &&Row| sheet.fits(row, width.cols) || sheet.rules.contains(row);
    let rows = &sheet.body[..sheet.body.iter().take_while(is_in_batch).count()];
    let batch = batch_of(sheet, rows, height);
    let mut starts = batch.starts();
    leave_out_rules(sheet, rows, height, &mut starts);

    // A puzzle without givens is the same wherever it starts.
    let is_one_empty_puzzle = !batch.spacers.contains(&false) && rows.len() < 2 * height;
    match starts[..] {
        // Nothing fits. Filling the table will name the row at fault.
        [] => Ok(0),
        [start] => Ok(start),
        _ if is_one_empty_puzzle => Ok(0),
        [first, ..] if is_below_size(sheet, rows, width.cols) => Ok(first),
        [first, .., last] => {
            let lines = [first, last].map(|start| rows[start.min(rows.len() - 1)].line);
            Err(spacer_or_row(sheet, lines, [height, width.cols]))
        }
    }
}

/// Whether `row` could be a spacer: `,,,`, `----`, or `- - - -` among rows like `1 . . 0`.
fn is_like_a_spacer(sheet: &Sheet, row: Row) -> bool {
    !row.is_written() || row.is_drawn_like_a_rule() || sheet.rules.contains(row)
}

fn starts_with_underline(sheet: &Sheet) -> bool {
    sheet.context.header.underline == Some(sheet.body[0].line)
}

/// Whether a first row like `----` and the rows below it make a whole puzzle, and a blank line follows.
fn is_paragraph(sheet: &Sheet, height: usize) -> bool {
    let first = sheet.body[0];
    let is_plain_row = first.is_written() && !sheet.rules.contains(first);
    let lines_down = |nth: usize| Some((sheet.body.get(nth)?.line - first.line) as usize);
    is_plain_row
        && lines_down(height - 1) == Some(height - 1)
        && lines_down(height).is_some_and(|lines| lines > height)
}

fn batch_of(sheet: &Sheet, rows: &[Row], height: usize) -> Batch {
    let is_all_held = rows.len() == sheet.body.len();
    Batch {
        spacers: rows
            .iter()
            .map(|&row| is_like_a_spacer(sheet, row))
            .collect(),
        height,
        is_cut_off: is_all_held && matches!(sheet.stretch.stop, Stop::Enough),
        joint: match sheet.context.header.is_empty() {
            true => sheet.context.previous.joint,
            // A title or a size line starts a new batch.
            false => Joint::Unknown,
        },
    }
}

/// `----` is no row if the puzzle can do without it, and it underlines a title or the other rows are
/// like `1..0`. An underline stays possible as a row if a blank line ends the puzzle that it would start.
fn leave_out_rules(sheet: &Sheet, rows: &[Row], height: usize, starts: &mut Vec<usize>) {
    let is_rule = |&row: &Row| sheet.rules.contains(row);
    let has_rule = |&start: &usize| rows.iter().skip(start).take(height).any(is_rule);
    if !starts.iter().all(has_rule) {
        starts.retain(|start| !has_rule(start));
    }
    if starts_with_underline(sheet) && starts.len() > 1 && !is_paragraph(sheet, height) {
        starts.retain(|&start| start > 0);
    }
}

/// Whether a size line stands right above `rows`. The puzzle then starts as soon as it can.
fn is_below_size(sheet: &Sheet, rows: &[Row], cols: usize) -> bool {
    let header = sheet.context.header;
    let is_above_rows = |size: SizeLine| rows.iter().all(|row| row.line > size.place.line);
    header.ends_with_size()
        && header.size.is_some_and(is_above_rows)
        && !is_at_b2(rows.iter().copied(), cols)
}

/// Whether the givens fit in one puzzle, but the rows would make two, as four rows of four do between
/// two pairs of `,,,`. A size line holds for one puzzle, and would leave open what the other rows are.
fn has_padding_for_a_second_puzzle(sheet: &Sheet, height: usize) -> bool {
    let has_givens = |&row: &Row| !is_like_a_spacer(sheet, row);
    let first = sheet.body.iter().position(has_givens);
    let span = first.zip(sheet.body.iter().rposition(has_givens));
    sheet.body.len() >= 2 * height && span.is_some_and(|(first, last)| last - first < height)
}

/// The refusal of a puzzle that could start on either of two `lines`, because a row like `,,,` is its
/// first row or a spacer.
fn spacer_or_row(sheet: &Sheet, [first, last]: [u64; 2], size: [usize; 2]) -> Error {
    let ambiguity = Ambiguity::new(first, "this empty row");
    // In a sheet that starts at B2, a size line would leave open where the puzzle lies.
    let would_size_help = sheet.context.header.size.is_none()
        && !is_at_b2(sheet.body.iter().copied(), size[1])
        && !has_padding_for_a_second_puzzle(sheet, size[0]);
    match would_size_help {
        true => ambiguity
            .or_size("a spacer", size, last)
            .or_size("a row", size, first),
        false => ambiguity
            .or_edit("a spacer", "remove the empty rows above the puzzle")
            .or_edit("a row", "remove the empty rows below the puzzle"),
    }
    .refuse()
}
