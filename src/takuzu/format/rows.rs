//! A puzzle in rows: as large as its size line says, or else square.

use super::found::{Found, side, side_of_square};
use super::held::{Entry, Held};
use super::signs::Signs;
use crate::text::table::{Row, SPACE_ADVICE, Shape, SizeLine, Start, Style, Table, Top};
use crate::text::{Error, Line, Result};

/// Reads the puzzle below `top`, and lets go of its lines.
pub fn read(held: &mut Held, top: &Top) -> Result<Found> {
    let table = top.read(|start| fit(held, top, start));
    let table = table.map_err(|error| error.with_any_advice(top.advice()))?;

    held.follows_empty_sign |= table.style.has_empty_sign;
    held.entries.drain(..held.below(table.first_line - 1));
    let own = held.entries.drain(..held.below(table.last_line));
    let rows = own.filter(|entry| entry.row().is_some_and(|row| !row.is_comment()));
    let lines = rows.map(|entry| entry.line);
    let mut found = Found::from_cells(&table.cells, table.cols, table.place, lines, held.signs)?;
    found.warnings = table.warnings;
    Ok(found)
}

/// One reading. All cells may stand on one line, if that has a size above it or is the whole input.
fn fit(held: &mut Held, top: &Top, start: Start) -> Result<Table> {
    let title = top.titles.last.as_ref();
    let (stated, first) = (start.size.map(shape).transpose()?, held.below(start.below));
    let written = held.reach(first, 1);
    let written = held.rows(&written).last();
    let (written, signs) = written.map_or((0, 0), |row| (row.line, row.signs.len()));
    // The style is that of as many rows as the puzzle has at least.
    let (rows, cols) = stated.map(|size| (size.rows, size.cols)).unzip();
    let own = held.reach(first, rows.flatten().unwrap_or(signs.max(1)));
    let style = Style::of::<Option<Signs>>(held.rows(&own), cols, held.follows_empty_sign);
    let end = |expected: &str| held.cause(&own).unwrap_or(held.lines.ended(expected));
    let line = Shape::of(held.rows(&own), style.stating(None), &end);

    let (mut line, cols, place) = match (stated, line) {
        (Some(size), Ok(line))
            if line.place.line == written
                && (2..signs).contains(&size.cols)
                && size.rows.map(|rows| rows * size.cols) == Some(line.cols) =>
        {
            (line, size.cols, size.place)
        }
        (Some(size), _) => return in_rows(held, first, style, size, title),
        (None, Err(error)) => return Err(error),
        (None, Ok(line)) => match side_of_square(line.cols, line.place)? {
            // `10 10` alone is a size that lacks its rows.
            Some(cols) if top.start.size.is_none() && held.is_only_row(line.place.line) => {
                (line, cols, line.place)
            }
            cols => {
                let advice = "if each line is a whole puzzle, use --lines";
                return in_rows(held, first, style, line, title)
                    .map_err(|error| error.with_any_advice((cols > Some(3)).then_some(advice)));
            }
        },
    };
    line.rows = Some(1);
    let end = |expected: &str| held.lines.ended(expected);
    let mut table = Table::fit(held.rows(&own), style.stating(None), line, &end)?;
    (table.cols, table.place) = (cols, place);
    Ok(table)
}

fn shape(size: SizeLine) -> Result<Shape> {
    let place = size.place;
    let (rows, cols) = (Some(side(size.rows, place)?), side(size.cols, place)?);
    Ok(Shape { rows, cols, place })
}

/// Reads the rows from `first` on. A `shape` without rows is square.
fn in_rows(
    held: &mut Held,
    first: usize,
    style: Style,
    mut shape: Shape,
    title: Option<&Line>,
) -> Result<Table> {
    let is_stated = shape.rows.is_some();
    let rows = side(shape.rows.unwrap_or(shape.cols) as i64, shape.place)?;
    let own = held.reach(first, rows + 1);
    // Where spaces stand for empty cells, a row of one digit is no puzzle by itself.
    let has_spaces = || held.rows(&own).any(|row| row.layout.has_space);
    if !is_stated && rows == 1 && own.len() > 1 && has_spaces() {
        return Err(Error::at(shape.place, "this row has only one cell").with_advice(SPACE_ADVICE));
    }
    shape.rows = Some(rows);
    let advice = (!is_stated)
        .then_some("a rectangle, or a sheet with padding, needs a first line ROWS COLS");
    let ended = |expected: &str| held.lines.ended(expected).with_any_advice(advice);
    let end = |expected: &str| held.cause(&own).unwrap_or(ended(expected));
    let mut table = Table::fit(held.rows(&own), style, shape, &end)?;
    refuse_one_more(held, &table)?;
    if !is_stated {
        let follows_title = title.is_some() && !table.is_written(0);
        let could_be_smaller = |r: usize, c| follows_title || r.max(c) + 2 <= rows;
        table.doubt(held.rows(&own), title, held.signs, could_be_smaller)?;
    }
    Ok(table)
}

/// Rows right below a puzzle that are too few for another put it in doubt. So does a line of empty
/// fields, if one like it above may have been no row.
fn refuse_one_more(held: &mut Held, table: &Table) -> Result<()> {
    let next = held.below(table.last_line);
    let style = table.style.stating(Some(table.cols));
    let is_all_written = (0..table.rows()).all(|row| table.is_written(row));
    let one_more = held.get(next).and_then(Entry::row).filter(|&row| {
        let is_blank = style.is_blank(row) || (row.signs.is_empty() && is_all_written);
        row.line == table.last_line + 1 && !is_blank && style.width(row) == table.cols
    });
    let Some(place) = one_more.map(Row::start) else {
        return Ok(());
    };
    let below = held.reach(next, table.cols);
    if held.rows(&below).filter(|row| !row.is_comment()).count() >= table.cols {
        return Ok(());
    }
    let advice = match is_all_written {
        true => "this is a row too many, or the start of a puzzle with too few",
        false => "a line of empty fields counts as a row: remove it if it is none",
    };
    Err(Error::expected(place, format!("{} rows", table.rows()), "one more").with_advice(advice))
}
