//! Minefields as text.

mod answer;
mod draw;
mod lp;
mod read;
mod signs;
mod stats;
mod steps;
mod strict;

use std::io::{self, Write};

pub use answer::{Answer, read_answer};
pub use draw::draw;
pub use lp::write_lp;
pub use read::read;
pub use signs::{MOST_CELLS, character};
pub use stats::{progress, stats};
pub use steps::{MOST_STEPS, write_steps};
pub use strict::{admit, read_strict};

use super::field::Sign;
use crate::Grid;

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
