//! The lines at the top of a file that may give the size.

use super::MOST_CELLS;
use crate::text::{Error, Place, Result, is_delimiter, is_separator, numbers};

/// `ROWS COLS`, within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn new(rows: u64, cols: u64) -> std::result::Result<Self, String> {
        if rows == 0 || cols == 0 {
            Err(format!(
                "expected at least one row and one column, found the size {rows} by {cols}"
            ))
        } else if rows.saturating_mul(cols) > MOST_CELLS as u64 {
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

    pub fn at(place: Place, rows: u64, cols: u64) -> Result<Self> {
        Self::new(rows, cols).map_err(|cause| Error::at(place, cause))
    }
}

/// Two numbers at the top of a file.
#[derive(Debug, Clone, Copy)]
pub struct SizeLine {
    pub place: Place,
    pub rows: u64,
    pub cols: u64,
    /// Whether they are the size even if the rows do not fit.
    pub certain: bool,
}

impl SizeLine {
    pub fn certain(place: Place, rows: u64, cols: u64) -> Self {
        Self {
            certain: true,
            ..Self::possible(place, rows, cols)
        }
    }

    pub fn possible(place: Place, rows: u64, cols: u64) -> Self {
        Self {
            place,
            rows,
            cols,
            certain: false,
        }
    }

    pub fn both_readings(self) -> String {
        let Self {
            place, rows, cols, ..
        } = self;
        format!(
            "line {} is read as the size, {rows} by {cols}; if it holds flags, put a size line above it",
            place.line
        )
    }
}

/// What the first line of data says about the size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// `3 6`: the size, whatever follows.
    Size(u64, u64),
    /// `3,6,,,,`: the size if the rows fit, and otherwise a row.
    Padded(u64, u64),
    /// `3`: the same, if the next line has one number too.
    Half(u64),
    Row,
}

impl Opening {
    pub fn of(line: &str) -> Self {
        let data = line.split('#').next().unwrap_or_default();
        let numbers = data.trim_start_matches(is_separator);
        let before = &data[..data.len() - numbers.len()];
        let between = numbers
            .trim_end_matches(is_separator)
            .matches(is_delimiter)
            .count();
        let after = numbers.matches(is_delimiter).count() - between;
        // Padding comes last: an empty field before the numbers is a cell.
        let indented = between == 0 && !before.contains([',', ';']);
        if before.contains(is_delimiter) && !indented {
            return Self::Row;
        }
        match (numbers::sizes(line).as_deref(), between, after) {
            (Some(&[rows, cols]), 0, _) | (Some(&[rows, cols]), 1, 0) => Self::Size(rows, cols),
            (Some(&[rows, cols]), 1, _) => Self::Padded(rows, cols),
            (Some(&[number]), ..) => Self::Half(number),
            _ => Self::Row,
        }
    }
}
