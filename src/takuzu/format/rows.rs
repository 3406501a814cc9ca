//! One reading of the held rows as a puzzle.

use super::found::{Found, side, side_of_square};
use super::held::{Held, Kind};
use crate::text::table::{EMPTY_FIELD, Row, Shape, Style, Table, doubts};
use crate::text::{Error, Line, Place, Result};

/// What a size line says.
#[derive(Debug, Clone, Copy)]
pub struct Stated {
    pub rows: usize,
    pub cols: usize,
    pub place: Place,
}

pub struct Rows {
    pub found: Found,
    /// The index after its last line.
    pub end: usize,
    pub has_empty_sign: bool,
}

/// The style of the puzzle whose rows come at `start`.
pub fn style_ahead(
    held: &mut Held,
    start: usize,
    size: Option<Stated>,
    follows_empty_sign: bool,
) -> Style {
    let end = held.reach(start, 1);
    let width = held
        .rows(start, end)
        .last()
        .map_or(1, |row| row.signs.len().max(1));
    let end = held.reach(start, size.map_or(width, |size| size.rows));
    Style::of(
        held.rows(start, end),
        &held.alphabet,
        size.map(|size| size.cols),
        follows_empty_sign,
    )
}

/// Reads the puzzle at `start`: as large as its `size` says, or else square. Its cells may stand on one
/// line if that has a size above it, or is the whole input.
pub fn read_rows(
    held: &mut Held,
    start: usize,
    size: Option<Stated>,
    title: Option<&Line>,
    follows_empty_sign: bool,
    is_first: bool,
) -> Result<Rows> {
    let mut style = style_ahead(held, start, size, follows_empty_sign);
    let first_end = held.reach(start, 1);
    let first = held
        .rows(start, first_end)
        .enumerate()
        .find(|&(_, row)| !style.is_blank(row));
    let (first, width, is_spaced) = first.map_or((first_end, 0, false), |(nth, row)| {
        (
            start + nth,
            style.unstated().width(row),
            row.layout.has_space,
        )
    });
    let place = size.map_or(held.get(first).place(), |size| size.place);
    let one_line = match size {
        Some(Stated { rows, cols, .. }) => {
            let is_whole = held
                .get(first)
                .row()
                .is_some_and(|row| style.width(row) > cols || row.signs.is_empty());
            (is_whole && width == rows * cols).then_some(cols)
        }
        None => side_of_square(width, place)?.filter(|_| {
            let end = held.reach(first + 1, 1);
            is_first
                && matches!(held.get(end).kind, Kind::End)
                && held.rows(first + 1, end).all(Row::is_comment)
        }),
    };
    let (rows, cols) = match (one_line, size) {
        (Some(_), _) => {
            style = style.unstated();
            (1, width)
        }
        (None, Some(size)) => (size.rows, size.cols),
        (None, None) => (width, width),
    };
    let advise = |error: Error| match side_of_square(width, place) {
        Ok(Some(4..)) if size.is_none() => {
            error.with_advice("if each line is a whole puzzle, use --lines")
        }
        _ => error,
    };
    side(rows as u64, place).map_err(advise)?;

    let shape = Shape {
        rows: Some(rows),
        cols,
        line: place.line,
    };
    let end = held.reach(start, rows + 1);
    let after = held.get(end).place();
    if cols == 1 && is_spaced && size.is_none() && one_line.is_none() {
        // Where spaces stand for empty cells, a row of one digit is no puzzle by itself.
        Table::fit(
            held.rows(start, end),
            style,
            Shape {
                rows: None,
                ..shape
            },
            after,
        )?;
    }
    let table = Table::fit(held.rows(start, end), style, shape, after).map_err(|error| {
        let entry = held.get(end);
        match (&entry.kind, entry.fault()) {
            _ if error.line() != Some(after.line) => advise(error),
            (Kind::Whole(_), _) => Error::expected(after, format!("{rows} rows"), "another puzzle"),
            (Kind::End, _) if size.is_none() => {
                advise(error.with_advice("a rectangle needs a first line ROWS COLS"))
            }
            (Kind::End, _) | (_, None) => error,
            (_, Some(fault)) => fault,
        }
    })?;
    let end = start
        + held
            .rows(start, end)
            .take_while(|row| row.line <= table.last_line)
            .count();
    refuse_one_more(held, end, &table)?;

    let lines = held
        .entries
        .range(start..end)
        .filter(|entry| entry.row().is_some_and(|row| !row.is_comment()));
    let lines = lines.map(|entry| &entry.line);
    let mut found = Found::from_cells(
        &table.cells,
        one_line.unwrap_or(cols),
        place,
        lines,
        &held.alphabet,
    )?;
    if size.is_none() && one_line.is_none() {
        let follows_title = title.is_some() && table.row(0).all(|sign| sign == EMPTY_FIELD);
        let could_be_smaller = |r: usize, c| follows_title || r.max(c) + 2 <= rows;
        found.warnings = doubts(&table, title, &held.alphabet, could_be_smaller);
    }
    Ok(Rows {
        found,
        end,
        has_empty_sign: style.has_empty_sign,
    })
}

/// Rows right below a puzzle that are too few for another put it in doubt. So does a line of empty
/// fields, if one like it above may have been no row.
fn refuse_one_more(held: &mut Held, next: usize, table: &Table) -> Result<()> {
    let style = table.style;
    let is_all_written =
        || (0..table.rows()).all(|row| table.row(row).any(|sign| sign != EMPTY_FIELD));
    let entry = held.get(next);
    let is_one_more = entry.row().is_some_and(|row| {
        let is_blank = style.is_blank(row) || (row.signs.is_empty() && is_all_written());
        row.line == table.last_line + 1
            && !is_blank
            && style.stating(table.cols).width(row) == table.cols
    });
    if !is_one_more {
        return Ok(());
    }
    let (place, end) = (entry.place(), held.reach(next, table.cols));
    if held.rows(next, end).filter(|row| !row.is_comment()).count() >= table.cols {
        return Ok(());
    }
    let advice = match is_all_written() {
        true => "this is a row too many, or the start of a puzzle with too few",
        false => "a line of empty fields counts as a row: remove it if it is none",
    };
    Err(Error::expected(place, format!("{} rows", table.rows()), "one more").with_advice(advice))
}
