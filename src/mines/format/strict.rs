//! The strict form: `ROWS COLS`, then packed rows of `.` and digits.

use super::size::{MOST_CELLS, Size};
use crate::text::{Result, Strict};

pub fn read_strict(strict: &mut Strict) -> Result<()> {
    let start = strict.place();
    let rows = strict.number(1..=MOST_CELLS as i64)?;
    strict.expect(b' ')?;
    let cols = strict.number(1..=MOST_CELLS as i64)?;
    let size = Size::at(start, rows, cols)?;
    strict.expect(b'\n')?;
    for _ in 0..size.rows {
        for _ in 0..size.cols {
            strict.one_of(b".0123456789", "'.' or a digit")?;
        }
        strict.expect(b'\n')?;
    }
    Ok(())
}
