//! The size of a field, and its limit.

use crate::text::{Error, Place, Result};

/// The largest field.
pub const MOST_CELLS: usize = 25_000_000;

/// `ROWS COLS`, within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn new(rows: i64, cols: i64) -> std::result::Result<Self, String> {
        if rows < 1 || cols < 1 {
            Err(format!(
                "expected at least one row and one column, found the size {rows} by {cols}"
            ))
        } else if rows.saturating_mul(cols) > MOST_CELLS as i64 {
            Err(format!("the size is past the limit of {MOST_CELLS} cells"))
        } else {
            Ok(Self {
                rows: rows as usize,
                cols: cols as usize,
            })
        }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn at(place: Place, rows: i64, cols: i64) -> Result<Self> {
        Self::new(rows, cols).map_err(|cause| Error::at(place, cause))
    }
}
