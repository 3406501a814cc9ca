//! Minefields as text.

mod answer;
mod draw;
mod lp;
mod signs;
mod stats;
mod steps;
mod strict;

use std::io::{self, Write};

pub use answer::{Answer, read_answer};
pub use draw::draw;
pub use lp::write_lp;
pub use signs::{MOST_CELLS, character};
use signs::{Signs, grid};
pub use stats::{progress, stats};
pub use steps::{MOST_STEPS, write_steps};
pub use strict::{admit, read_strict};

use super::field::Sign;
use crate::Grid;
use crate::text::{self, Input};

/// A field in any ordinary form, and the warnings about it.
pub fn read(input: Input) -> text::Result<(Grid<Sign>, Vec<String>)> {
    let table = text::table::rectangle(input, Signs::Flags)?;
    Ok((grid(table.cols, table.cells), table.warnings))
}

/// Writes the rows, packed.
pub fn write(out: &mut impl Write, field: &Grid<Sign>) -> io::Result<()> {
    let mut line = Vec::with_capacity(field.cols() + 1);
    for row in 0..field.rows() {
        line.clear();
        line.extend(field.row(row).iter().copied().map(character));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
