//! Reads a minefield in any ordinary saved form. An input holds one field, which is a rectangle.
//!
//! ```text
//! lines -> scan (the header, and all rows) -> with_size or without_size -> a table of signs
//! ```
//!
//! All rows are held before any is judged, because the last one can change what the first one means.

mod lookalikes;
mod rows;
mod scan;
mod with_size;
mod without_size;

use scan::Scan;

use super::signs::grid;
use crate::Grid;
use crate::mines::field::Sign;
use crate::text::table::size_or_row;
use crate::text::{Input, Result};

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
