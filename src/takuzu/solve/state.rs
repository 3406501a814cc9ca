//! A partly filled board, with a *trail*: the list of moves so far, by which they can be undone.
//!
//! Each cell is stored twice, in its row and in its column. A rule can then treat both alike.

use super::line_bits::{LineBits, Mask, indices};
use crate::grid::Grid;
use crate::takuzu::cell::{Digit, Line, Position};
use crate::takuzu::puzzle::{Cells, Puzzle};

/// The statement that a certain cell holds a certain digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Literal {
    row: u8,
    col: u8,
    pub digit: Digit,
}

impl Literal {
    pub fn new((row, col): Position, digit: Digit) -> Self {
        Self {
            row: row as u8,
            col: col as u8,
            digit,
        }
    }

    pub fn position(self) -> Position {
        (self.row.into(), self.col.into())
    }

    pub fn opposite(self) -> Self {
        Self {
            digit: self.digit.other(),
            ..self
        }
    }
}

/// The rule that forced a literal, or that a conflict violates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// A guess, or a deduction that does not come from the rules of one line.
    Assumed,
    /// Otherwise the line would hold three equal digits side by side.
    Triple(Line),
    /// Otherwise the line would need more of the digit than it may hold.
    Balance(Line, Digit),
    /// Otherwise the line would equal a finished one.
    Duplicate(Line),
}

impl Reason {
    pub fn line(self) -> Option<Line> {
        match self {
            Self::Triple(line) | Self::Balance(line, _) | Self::Duplicate(line) => Some(line),
            Self::Assumed => None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct State {
    pub rows: Vec<LineBits>,
    pub cols: Vec<LineBits>,
    pub distinct: bool,
    /// The cells that were filled in after the givens, oldest first.
    pub trail: Vec<(Literal, Reason)>,
    /// The lines that have changed since they were last checked for triples.
    pub(super) unchecked_triples: LineSet,
    /// The lines that have been checked for triples, but not yet for balance.
    pub(super) unchecked_balance: LineSet,
}

impl State {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rows, cols) = (puzzle.givens.rows(), puzzle.givens.cols());
        let mut state = Self {
            rows: vec![LineBits::new(cols); rows],
            cols: vec![LineBits::new(rows); cols],
            distinct: puzzle.distinct,
            trail: Vec::with_capacity(rows * cols),
            unchecked_triples: LineSet::all(rows, cols),
            unchecked_balance: LineSet::default(),
        };
        for row in 0..rows {
            for (col, cell) in puzzle.givens.row(row).iter().enumerate() {
                if let Some(digit) = *cell {
                    state.rows[row].set(col, digit);
                    state.cols[col].set(row, digit);
                }
            }
        }
        state
    }

    pub fn line(&self, line: Line) -> &LineBits {
        match line {
            Line::Row(row) => &self.rows[row],
            Line::Column(col) => &self.cols[col],
        }
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..self.rows.len())
            .map(Line::Row)
            .chain((0..self.cols.len()).map(Line::Column))
    }

    pub fn get(&self, (row, col): Position) -> Option<Digit> {
        self.rows[row].get(col)
    }

    /// Whether `literal` is true or false, if its cell is filled.
    pub fn holds(&self, literal: Literal) -> Option<bool> {
        self.get(literal.position())
            .map(|digit| digit == literal.digit)
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Position> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, bits)| indices(bits.empty).map(move |col| (row, col)))
    }

    pub fn first_empty(&self) -> Option<Position> {
        self.empty_cells().next()
    }

    pub fn is_full(&self) -> bool {
        self.rows.iter().all(|row| row.empty == 0)
    }

    pub fn cells(&self) -> Cells {
        let cols = self.cols.len();
        let mut cells = Vec::with_capacity(self.rows.len() * cols);
        for row in &self.rows {
            cells.extend((0..cols).map(|col| row.get(col)));
        }
        Grid::from_cells(cols, cells)
    }

    /// Fills an empty cell.
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let (row, col) = literal.position();
        self.rows[row].set(col, literal.digit);
        self.cols[col].set(row, literal.digit);
        self.trail.push((literal, reason));
        self.unchecked_triples.insert(Line::Row(row));
        self.unchecked_triples.insert(Line::Column(col));
    }

    /// Writes `digit` in the empty `cells` of `line`.
    pub fn fill(&mut self, line: Line, cells: Mask, digit: Digit, reason: Reason) {
        for index in indices(cells) {
            self.assign(Literal::new(line.at(index), digit), reason);
        }
    }

    /// Undoes all but the first `length` moves of the trail. The board must have been fully
    /// propagated at that point, because no line is checked again.
    pub fn undo(&mut self, length: usize) {
        for (literal, _) in self.trail.drain(length..) {
            let (row, col) = literal.position();
            self.rows[row].unset(col, literal.digit);
            self.cols[col].unset(row, literal.digit);
        }
        (self.unchecked_triples, self.unchecked_balance) = Default::default();
    }
}

/// A set of rows and columns, with a bit for each.
#[derive(Debug, Clone, Copy, Default)]
pub struct LineSet {
    rows: Mask,
    cols: Mask,
}

impl LineSet {
    fn all(rows: usize, cols: usize) -> Self {
        Self {
            rows: (1 << rows) - 1,
            cols: (1 << cols) - 1,
        }
    }

    pub fn insert(&mut self, line: Line) {
        match line {
            Line::Row(row) => self.rows |= 1 << row,
            Line::Column(col) => self.cols |= 1 << col,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows | self.cols == 0
    }

    pub fn lines(self) -> impl Iterator<Item = Line> {
        indices(self.rows)
            .map(Line::Row)
            .chain(indices(self.cols).map(Line::Column))
    }
}
