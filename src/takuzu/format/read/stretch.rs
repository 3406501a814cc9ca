//! The rows from the top of a puzzle onwards. They may run on into the next puzzles.

use super::window::{Held, Stop, Window};
use crate::text::header::SizeLine;
use crate::text::table::{Row, Separator, Spacing};
use crate::text::{Error, Lines};

pub struct Stretch<'a> {
    pub rows: Vec<Row<'a>>,
    pub stop: Stop<'a>,
    lines: &'a Lines,
}

impl<'a> Stretch<'a> {
    /// The rows that `window` holds below line `above`.
    pub fn below(window: &'a Window, above: u64, size: Option<SizeLine>) -> Self {
        let (held, stop) = window.rows_below(above);
        let packed_until = last_packed_line(held, size).unwrap_or(0);
        let row = |held: &'a Held| match held.number() <= packed_until {
            true => held.packed_row(),
            false => held.row(),
        };
        let mut rows = Vec::with_capacity(held.len());
        rows.extend(held.iter().filter_map(row));
        Self {
            rows,
            stop,
            lines: window.lines(),
        }
    }

    /// The error for rows that end where `expected` should come.
    pub fn ended(&self, expected: &str) -> Error {
        match self.stop {
            Stop::Fault(fault) => fault.clone(),
            Stop::Enough | Stop::EndOfInput => self.lines.ended(expected),
        }
    }
}

/// `-1 -1` is two empty cells, or a packed row of four that a blank splits. `1.0,,` is one cell or
/// three. They are packed if all rows of the puzzle then fit, and some row or the size asks for it:
/// `-1 -1` above `-- 0-`. In that case, this gives the puzzle's last line.
fn last_packed_line(held: &[Held], size: Option<SizeLine>) -> Option<u64> {
    let written = held
        .iter()
        .filter(|held| held.row().is_some_and(Row::is_written));
    let has_numbers = |held: &Held| held.row().is_some_and(|row| row.layout.has_numbers);
    if !held.iter().any(has_numbers) {
        return None;
    }
    let is_decoration = |held: &&Held| held.row().is_some_and(Row::is_drawn_like_a_rule);
    let first = written
        .clone()
        .find(|held| !is_decoration(held))?
        .packed_row()?;
    let (height, cols) = match size {
        Some(size) => (size.rows as usize, size.cols as usize),
        None => (first.signs.len(), first.signs.len()),
    };
    let puzzle = written.skip_while(is_decoration).take(height);
    let fits = |row: Row| {
        let is_sheet_row =
            row.layout.spacing == Spacing::Delimited && row.layout.separator == Separator::Comma;
        row.signs.len() == cols && !is_sheet_row
    };
    let all_fit = puzzle
        .clone()
        .all(|held| held.packed_row().is_some_and(fits));
    let is_asked_for = size.is_some() || !puzzle.clone().all(has_numbers);
    puzzle
        .last()
        .map(Held::number)
        .filter(|_| all_fit && is_asked_for)
}
