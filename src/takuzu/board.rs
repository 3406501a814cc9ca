//! The exercise's board.
//!
//! The rules hold before each move, and a move changes one row and one column. So only those two
//! lines need to be judged.

use std::fmt;

use super::cell::{Digit, Position, sign};
use super::rules;

/// A board that refuses every move that breaks a rule. Rows and columns count from 1.
///
/// ```
/// use rooster::takuzu::{Digit, Takuzu};
///
/// let mut board = Takuzu::new(2);
/// assert_eq!(board.size(), 2);
/// assert!(board.set_cell(1, 1, "0"));
/// assert!(!board.set_cell(1, 2, "0")); // a full row needs as many ones as zeros
/// assert!(board.set_cell(1, 2, "1"));
///
/// assert_eq!(board.get_cell(1, 2), Some(Digit::One));
/// assert_eq!(board.get_row(1), [Some(Digit::Zero), Some(Digit::One)]);
/// assert_eq!(board.get_column(1), [Some(Digit::Zero), None]);
/// assert!(board.is_empty(2, 1) && !board.is_completed());
/// assert_eq!(board.to_string(), "╔══╗\n║01║\n║..║\n╚══╝");
/// ```
///
/// Reading outside the board panics. Writing there is a refused move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Takuzu {
    rows: usize,
    cols: usize,
    /// The cells in reading order.
    cells: Vec<Option<Digit>>,
    /// Kept up to date by each move, so that `is_completed` need not look at the whole board.
    empty_cells: usize,
}

/// Why [`Takuzu::try_set_cell`] refused a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The board has no such cell.
    OutsideBoard,
    /// The value is neither `"0"` nor `"1"`.
    NotADigit,
    /// The row would hold three equal digits side by side.
    TripleInRow,
    /// The column would hold three equal digits above each other.
    TripleInColumn,
    /// The row would be full, with more of one digit than of the other.
    UnbalancedRow,
    /// The column would be full, with more of one digit than of the other.
    UnbalancedColumn,
}

impl Takuzu {
    /// An empty board of `size` rows and `size` columns. One of odd size can never be completed.
    ///
    /// # Panics
    ///
    /// If `size * size` cells exceed the address space.
    pub fn new(size: usize) -> Self {
        Self::rectangle(size, size)
    }

    pub(super) fn rectangle(rows: usize, cols: usize) -> Self {
        let cells = vec![None; rows.saturating_mul(cols)];
        Self {
            rows,
            cols,
            empty_cells: cells.len(),
            cells,
        }
    }

    /// The number of rows. The board has just as many columns.
    pub fn size(&self) -> usize {
        self.rows
    }

    /// The digit in a cell, or `None` if it is empty.
    ///
    /// # Panics
    ///
    /// If `row` or `col` is not from 1 to the [size](Self::size).
    pub fn get_cell(&self, row: usize, col: usize) -> Option<Digit> {
        match self.position(row, col) {
            Some(position) => self.at(position),
            None => panic!("({row}, {col}) lies outside the board, which counts from 1"),
        }
    }

    /// The cells of a row, from left to right.
    ///
    /// # Panics
    ///
    /// If `row` is not from 1 to the [size](Self::size), on a board that has cells.
    pub fn get_row(&self, row: usize) -> Vec<Option<Digit>> {
        (1..=self.cols).map(|col| self.get_cell(row, col)).collect()
    }

    /// The cells of a column, from top to bottom.
    ///
    /// # Panics
    ///
    /// If `col` is not from 1 to the [size](Self::size), on a board that has cells.
    pub fn get_column(&self, col: usize) -> Vec<Option<Digit>> {
        (1..=self.rows).map(|row| self.get_cell(row, col)).collect()
    }

    /// Whether a cell holds no digit.
    ///
    /// # Panics
    ///
    /// If `row` or `col` is not from 1 to the [size](Self::size).
    pub fn is_empty(&self, row: usize, col: usize) -> bool {
        self.get_cell(row, col).is_none()
    }

    /// Whether every cell holds a digit.
    pub fn is_completed(&self) -> bool {
        self.empty_cells == 0
    }

    /// Writes `value` in a cell, empty or not, if it is `"0"` or `"1"` and the rules still hold
    /// afterwards. Tells whether it did.
    pub fn set_cell(&mut self, row: usize, col: usize, value: &str) -> bool {
        self.try_set_cell(row, col, value).is_ok()
    }

    /// Like [`set_cell`](Self::set_cell), but gives the reason for a refusal.
    ///
    /// ```
    /// use rooster::takuzu::{Refusal, Takuzu};
    ///
    /// let mut board = Takuzu::new(6);
    /// board.try_set_cell(1, 1, "1")?;
    /// board.try_set_cell(2, 1, "1")?;
    /// assert_eq!(board.try_set_cell(3, 1, "1"), Err(Refusal::TripleInColumn));
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first [`Refusal`] that applies. The board is then unchanged.
    pub fn try_set_cell(&mut self, row: usize, col: usize, value: &str) -> Result<(), Refusal> {
        let position = self.position(row, col).ok_or(Refusal::OutsideBoard)?;
        let digit = Digit::parse(value).ok_or(Refusal::NotADigit)?;
        self.judge(position, digit)?;
        self.put(position, Some(digit));
        Ok(())
    }

    /// Tells whether the rules allow a move, without making it.
    pub(super) fn judge(&self, (row, col): Position, digit: Digit) -> Result<(), Refusal> {
        let (mut across, mut down) = (self.get_row(row + 1), self.get_column(col + 1));
        (across[col], down[row]) = (Some(digit), Some(digit));
        if rules::triple(&across).is_some() {
            Err(Refusal::TripleInRow)
        } else if rules::triple(&down).is_some() {
            Err(Refusal::TripleInColumn)
        } else if rules::is_unbalanced(&across) {
            Err(Refusal::UnbalancedRow)
        } else if rules::is_unbalanced(&down) {
            Err(Refusal::UnbalancedColumn)
        } else {
            Ok(())
        }
    }

    /// Turns a row and a column that count from 1 into a [`Position`], if the board has that cell.
    pub(super) fn position(&self, row: usize, col: usize) -> Option<Position> {
        ((1..=self.rows).contains(&row) && (1..=self.cols).contains(&col))
            .then(|| (row - 1, col - 1))
    }

    pub(super) fn at(&self, (row, col): Position) -> Option<Digit> {
        self.cells[row * self.cols + col]
    }

    /// Changes a cell without checking the rules.
    pub(super) fn put(&mut self, (row, col): Position, cell: Option<Digit>) {
        let old = std::mem::replace(&mut self.cells[row * self.cols + col], cell);
        self.empty_cells += usize::from(cell.is_none());
        self.empty_cells -= usize::from(old.is_none());
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn cols(&self) -> usize {
        self.cols
    }
}

/// The board in its frame, without a final newline.
impl fmt::Display for Takuzu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = "═".repeat(self.cols);
        writeln!(f, "╔{edge}╗")?;
        // `chunks` does not take a length of 0, which a board of size 0 would ask for.
        for row in self.cells.chunks(self.cols.max(1)) {
            let signs: String = row.iter().map(|&cell| sign(cell)).collect();
            writeln!(f, "║{signs}║")?;
        }
        write!(f, "╚{edge}╝")
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutsideBoard => "the board has no such cell",
            Self::NotADigit => "the value is neither 0 nor 1",
            Self::TripleInRow => "the row would hold three equal digits side by side",
            Self::TripleInColumn => "the column would hold three equal digits above each other",
            Self::UnbalancedRow => "the full row would not hold as many zeros as ones",
            Self::UnbalancedColumn => "the full column would not hold as many zeros as ones",
        })
    }
}

impl std::error::Error for Refusal {}
