//! Which rows and columns of a stretch make up its first puzzle.
//!
//! A size line says how many. Without one the puzzle is a square, as wide as its first row.

use super::context::{Context, Earlier, Sides};
use super::second_readings;
use super::sheet::Sheet;
use super::start::first_row;
use super::stretch::Stretch;
use super::window::Stop;
use crate::takuzu::format::found::square_side;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::header::{SizeLine, side};
use crate::text::table::{Row, SPACE_ADVICE, Separator, Table, Width};
use crate::text::table::{first_column, refuse_lost_row, refuse_second_readings, title_margin};
use crate::text::{Error, Result};

pub fn read<'a>(
    stretch: Stretch<'a>,
    size: Option<SizeLine>,
    context: Context<'a>,
) -> Result<Table> {
    let stated = size.map(checked_size).transpose()?;
    let sheet = &Sheet::new(stretch, stated.map(|(height, _)| height), context);
    let Some((height, width)) = stated else {
        return read_square(sheet);
    };
    if is_on_one_line(sheet, height, width.cols) {
        return read_one_line(sheet, width);
    }
    let table = read_rows(sheet, height, width)?;
    second_readings::one_row_more(sheet, &table, true)?;
    refuse_lost_row(&table, context.header, context.signs)?;
    Ok(table)
}

fn checked_size(size: SizeLine) -> Result<(usize, Width)> {
    let side = |count| side(count, LARGEST_SIDE, size.place);
    Ok((
        side(size.rows)?,
        Width::stated(side(size.cols)?, size.place),
    ))
}

/// The puzzle without a size line.
fn read_square(sheet: &Sheet) -> Result<Table> {
    let width = Width::of_first(sheet.body.iter().copied(), sheet.style)?;
    let width = width.ok_or_else(|| sheet.ended("a row"))?;
    let Some(side) = square_side(width.cols) else {
        return read_square_in_rows(sheet, width);
    };
    if is_whole_input(sheet) {
        return read_one_line(sheet, Width::stated(side, width.place));
    }
    let advice = (side >= 4).then_some("if each line is a whole grid, use --lines");
    read_square_in_rows(sheet, width).map_err(|error| error.with_any_advice(advice))
}

/// The square whose first row has so many `fields`, unless the rows have a second reading.
fn read_square_in_rows(sheet: &Sheet, fields: Width) -> Result<Table> {
    let width = without_padding(sheet, fields)?;
    let height = side(width.cols as i64, LARGEST_SIDE, width.place)?;
    let table = read_rows(sheet, height, width)?;
    second_readings::one_row_more(sheet, &table, false)?;
    let (rows, titles) = (sheet.body.iter().copied(), &sheet.context.header.titles);
    refuse_second_readings(&table, rows, titles, sheet.context.signs)?;
    second_readings::empty_columns(sheet, &table, fields.cols)?;
    second_readings::empty_edges(sheet, &table)?;
    Ok(table)
}

/// Whether the input has one row, such as `1.1......00....0`, and nothing else. `10 10` alone is a
/// size that lacks its rows.
fn is_whole_input(sheet: &Sheet) -> bool {
    sheet.context.earlier == Earlier::Nothing
        && sheet.context.header.size.is_none()
        && sheet.context.header.underline.is_none()
        && matches!(sheet.stretch.stop, Stop::EndOfInput)
        && sheet.body.len() == 1
}

/// Whether the first row has all the cells of a puzzle of this size, as `1..0` has under the size 2.
fn is_on_one_line(sheet: &Sheet, height: usize, cols: usize) -> bool {
    sheet.body.first().is_some_and(|&row| {
        // `,,,1` above another row could be a row of a puzzle of 2 by 2, with a margin.
        let margin = if sheet.body.len() > 1 {
            row.margin()
        } else {
            0
        };
        (2..row.signs.len() - margin).contains(&cols) && sheet.style.cells_in(row) == height * cols
    })
}

/// Reads the first row as a whole puzzle, and cuts it into rows of this `width`.
fn read_one_line(sheet: &Sheet, width: Width) -> Result<Table> {
    let whole = Width {
        cols: sheet.style.cells_in(sheet.body[0]),
        is_stated: false,
        ..width
    };
    let mut table = Table::fill(sheet.rows_from(0), sheet.style, whole, 1)?;
    table.width.cols = side(width.cols as i64, LARGEST_SIDE, width.place)?;
    Ok(table)
}

/// The width of a square whose first row has so many `fields`. It is smaller if all rows have empty
/// fields at an end that cannot be cells: the side would be odd, as with `1,,1,,`, or the input
/// ends too soon.
fn without_padding(sheet: &Sheet, fields: Width) -> Result<Width> {
    let is_allowed = |side: usize| side.is_multiple_of(2) || sheet.context.sides == Sides::Any;
    let has_ended = matches!(sheet.stretch.stop, Stop::EndOfInput);
    let narrower = match sheet.body.len() {
        count if count < fields.cols && has_ended => count,
        _ => fields.cols - usize::from(!is_allowed(fields.cols)),
    };
    if (2..fields.cols).contains(&narrower) && is_allowed(narrower) {
        let rows = sheet.body.iter().take(fields.cols);
        let alike = rows.take_while(|&&row| sheet.style.cells_in(row) == fields.cols);
        let margin = alike
            .clone()
            .filter(|row| row.is_written())
            .map(|row| row.margin())
            .min();
        let fits = |row: &Row| row.signs.len() <= narrower + margin.unwrap_or(0);
        if alike.clone().all(fits) && alike.count() >= narrower {
            return Ok(Width::stated(narrower, fields.place));
        }
    }
    let has_space = |row: &Row| row.layout.separator == Separator::Space;
    if fields.cols == 1 && sheet.body.len() > 1 && sheet.body.iter().any(has_space) {
        // Where spaces stand for empty cells, a row of one digit is no square by itself.
        let cause = format!("this row has only one cell; {SPACE_ADVICE}");
        return Err(Error::at(fields.place, cause));
    }
    Ok(fields)
}

/// Takes `height` rows, without the spacers above them and the empty fields to their left.
fn read_rows(sheet: &Sheet, height: usize, width: Width) -> Result<Table> {
    let start = first_row(sheet, height, width)?;
    let rows = sheet.body.iter().copied().skip(start).take(height);
    let header = sheet.context.header;
    let margins_above = [
        header.size.map_or(0, |size| size.margin),
        title_margin(&header.titles, rows.clone()),
        sheet.context.previous.margin,
    ];
    let likely_margin = margins_above
        .into_iter()
        .find(|&margin| margin > 0)
        .unwrap_or(0);
    let is_moved_down = start > 0 || header.is_moved_down();
    let margin = match width.is_stated {
        true => first_column(rows, sheet.style, width.cols, likely_margin, is_moved_down)?,
        false => 0,
    };
    let width = Width { margin, ..width };
    let table = Table::fill(sheet.rows_from(start), sheet.style, width, height)?;
    if table.rows() < height {
        let advice = "a rectangle, or a sheet with padding, needs a first line ROWS COLS";
        let has_ended = matches!(sheet.stretch.stop, Stop::EndOfInput);
        let lacks_size = has_ended && sheet.context.header.size.is_none();
        let error = sheet.ended(&format!("row {} of {height}", table.rows() + 1));
        return Err(error.with_any_advice(lacks_size.then_some(advice)));
    }
    Ok(table)
}
