//! Minefields as text.

mod answer;
mod draw;
mod layout;
mod lp;
mod read;
mod readings;
mod size;
mod strict;
mod title;

use std::hint::select_unpredictable;
use std::io::{self, Write};

pub use answer::{Answer, read_answer};
pub use draw::draw;
pub use lp::write_lp;
pub use read::read;
pub use size::Size;
pub use strict::read_strict;

use super::Sign;
use crate::Grid;

/// The largest field.
pub const MOST_CELLS: usize = 25_000_000;
/// Room for the widest row with every cell quoted, as in `"3", `.
const LONGEST_LINE: u64 = 6 * MOST_CELLS as u64;
/// The ways to write an empty cell.
const EMPTY_SIGNS: &[u8] = b".-_";

/// A field as it was read.
pub struct Field {
    pub grid: Grid<Sign>,
    pub warning: Option<String>,
}

/// The sign that a cell's character stands for. Whatever is no digit and no `*` is empty.
fn sign(character: u8) -> Sign {
    match character {
        b'0'..=b'9' => Sign::Bound(character - b'0'),
        b'*' => Sign::Mine,
        _ => Sign::Empty,
    }
}

pub fn character(sign: Sign) -> u8 {
    // Without branches: on a random field they would take most of the time.
    let bound = if let Sign::Bound(bound) = sign {
        bound
    } else {
        0
    };
    let plain = select_unpredictable(matches!(sign, Sign::Mine), b'*', b'.');
    select_unpredictable(matches!(sign, Sign::Bound(_)), b'0' + bound, plain)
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
