//! Progress reports, as values. Their words are in `format`.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// A search restarts with so many empty cells.
    Searching(usize),
    /// The first row with an empty cell, from 0.
    Solving(usize),
    /// The row that a count has in hand, from 0, and the number of rows.
    Counting(usize, usize),
    /// So many solutions are counted.
    Solutions(u64),
    /// So many steps are explained.
    Steps(usize),
    /// So many givens are kept for a new puzzle.
    Givens(usize),
}
