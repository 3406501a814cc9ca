//! How far a long computation has come. The module `format` turns these values into text.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// A search restarts, and the board has this many empty cells.
    Searching(usize),
    /// The first solution is known up to this row, counted from 0.
    Solving(usize),
    /// The row that a count has reached, from 0, and the number of rows.
    Counting(usize, usize),
    /// This many solutions have been counted.
    Solutions(u64),
    /// This many steps have been explained.
    Steps(usize),
    /// This many givens have been kept for a new puzzle.
    Givens(usize),
}
