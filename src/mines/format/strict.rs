//! The strict form: `ROWS COLS`, then packed rows of `.` and digits.

use super::signs::MOST_CELLS;
use crate::text::{self, Error, Place, Strict};

pub fn admit(rows: usize, cols: usize) -> Result<(), String> {
    let fits = (rows.saturating_mul(cols) <= MOST_CELLS).then_some(());
    fits.ok_or_else(|| format!("the size is past the limit of {MOST_CELLS} cells"))
}

pub fn read_strict(strict: &mut Strict) -> text::Result<()> {
    let rows = strict.number(1..=MOST_CELLS as i64)? as usize;
    strict.expect(b' ')?;
    let cols = strict.number(1..=MOST_CELLS as i64)? as usize;
    admit(rows, cols).map_err(|cause| Error::at(Place::START, cause))?;
    strict.expect(b'\n')?;
    for _ in 0..rows {
        for _ in 0..cols {
            strict.one_of(b".0123456789", "'.' or a digit")?;
        }
        strict.expect(b'\n')?;
    }
    Ok(())
}
