//! A rectangle of cells in one flat vector, row after row.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A rectangle of at least one cell, indexed by `(row, col)` from 0.
///
/// ```
/// use rooster::Grid;
///
/// let grid = Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5, 6]])?;
/// assert_eq!((grid.rows(), grid.cols()), (2, 3));
/// assert_eq!(grid[(1, 0)], 4);
/// assert!(grid.iter().eq(&[1, 2, 3, 4, 5, 6]));
/// # Ok::<(), rooster::ShapeError>(())
/// ```
///
/// # Panics
///
/// Indexing panics if the row or the column lies outside the grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    cols: usize,
    cells: Vec<T>,
}

/// The reason why [`Grid::from_rows`] refused its rows, or why
/// [`Route::from_positions`](crate::manhattan::Route::from_positions) refused its positions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShapeError(pub(crate) String);

impl<T> Grid<T> {
    /// Builds a grid from its rows, top to bottom.
    ///
    /// # Errors
    ///
    /// If there is no cell, or if the rows differ in length.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Result<Self, ShapeError> {
        let cols = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != cols) {
            let found = rows[row].len();
            return Err(ShapeError(format!(
                "row {row} has length {found}, but row 0 has length {cols}"
            )));
        }
        if cols == 0 {
            return Err(ShapeError("a grid needs at least one cell".into()));
        }
        Ok(Self::from_cells(cols, rows.into_iter().flatten().collect()))
    }

    /// Builds a grid from its cells in reading order.
    pub(crate) fn from_cells(cols: usize, cells: Vec<T>) -> Self {
        assert!(
            !cells.is_empty() && cells.len().is_multiple_of(cols),
            "the cells fill whole rows"
        );
        Self { cols, cells }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All cells in reading order: row after row, each from left to right.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The index of a cell in the flat vector.
    fn offset(&self, (row, col): (usize, usize)) -> usize {
        // Saturating arithmetic keeps a huge row from wrapping around to a valid index.
        let offset = row.saturating_mul(self.cols).saturating_add(col);
        assert!(
            col < self.cols && offset < self.cells.len(),
            "({row}, {col}) lies outside the grid"
        );
        offset
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, at: (usize, usize)) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, at: (usize, usize)) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ShapeError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_ragged_and_empty_rows() {
        let ragged = Grid::from_rows(vec![vec![1, 2], vec![3]]).unwrap_err();
        assert_eq!(
            ragged.to_string(),
            "row 1 has length 1, but row 0 has length 2"
        );
        assert!(Grid::<u8>::from_rows(vec![]).is_err());
        assert!(Grid::<u8>::from_rows(vec![vec![]]).is_err());
    }

    #[test]
    #[should_panic(expected = "outside the grid")]
    fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
        let _ = Grid::from_cells(2, vec![1, 2, 3, 4])[(0, 2)];
    }
}
