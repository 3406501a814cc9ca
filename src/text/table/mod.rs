//! Grids of one-character cells, and what stands above any table, decided once for every program.
//!
//! A program gives its [`Alphabet`] and its [`Shape`], and gets tables:
//!
//! ```text
//! row (one line) -> reader (holds them) -> scan, top (titles, the size line) -> style (padding or
//! cells) -> extent (how many rows and columns) -> fit -> doubt (the second readings that are left)
//! ```

mod doubt;
mod extent;
mod fit;
mod reader;
mod row;
mod scan;
mod size;
mod style;
mod titles;
mod top;

pub use doubt::{counts_up, mistyped_row, warning};
pub use reader::{LONGEST_LINE, Reader, Shape};
pub use row::{Alphabet, Layout};
pub use scan::Next;
pub use size::{SizeKind, SizeLine, side, square_side};
pub use titles::{Titles, is_rule, is_title};
pub use top::Top;

use super::{Input, Result};

/// The one table of an input. Its first row could be a size and a count, as Minesweeper's files start.
pub fn rectangle(input: Input, alphabet: impl Alphabet) -> Result<fit::Table> {
    let mut reader = Reader::new(input, alphabet, Shape::Rectangle);
    let (top, _) = reader.top(|_| false);
    let first = reader.texts.pop().filter(|_| top.start.size.is_none());
    let line = first.as_ref().map_or(0, |line| line.start.line);
    let size = first.and_then(|line| size::with_count(&line));
    let advice = size.map(|_| format!("if line {line} is ROWS COLS COUNT, remove COUNT"));
    while reader.read().is_some() {}
    if let Some(fault) = reader.fault.take() {
        let advice = advice.filter(|_| fault.line() == Some(line));
        return Err(top.titles.name_list(fault.with_any_advice(advice)));
    }
    let mut table = (reader.table(&top)).map_err(|error| error.with_any_advice(advice))?;
    if (line, size) == (table.place.line, Some([table.rows() - 1, table.cols]))
        && table.row(0).take(3).all(|sign| sign != row::EMPTY_FIELD)
    {
        let doubt = "this line is read as a row, but could be ROWS COLS COUNT";
        let cure = "if so, remove its third number, and otherwise put a size line above it";
        table.warn(line, doubt, cure);
    }
    Ok(table)
}
