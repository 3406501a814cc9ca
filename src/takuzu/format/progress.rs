//! The progress line in words.

use std::fmt;

use crate::takuzu::solve::Progress;

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Searching(open) => write!(f, "searching, {open} cells open"),
            Self::Solving(row) => write!(f, "solving row {}", row + 1),
            Self::Counting(row, rows) => write!(f, "counting row {} of {rows}", row + 1),
            Self::Solutions(count) => write!(f, "{count} solutions so far"),
            Self::Steps(count) => write!(f, "{count} steps so far"),
            Self::Givens(count) => write!(f, "{count} givens so far"),
        }
    }
}
