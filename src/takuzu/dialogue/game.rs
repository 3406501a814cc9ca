//! The two games that the dialogue can play: the exercise's empty board, and a puzzle with givens.

use super::{dutch, hint};
use crate::takuzu::cell::{Digit, Line, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::{Refusal, Takuzu};

pub trait Game {
    fn board(&self) -> &Takuzu;

    /// Makes a move as it was typed, or says in Dutch why not.
    fn play(&mut self, row: usize, col: usize, digit: &str) -> Result<(), String>;

    /// A hint for the next move, or `None` if this game gives no hints.
    fn hint(&self) -> Option<String> {
        None
    }
}

impl Game for Takuzu {
    fn board(&self) -> &Takuzu {
        self
    }

    fn play(&mut self, row: usize, col: usize, digit: &str) -> Result<(), String> {
        self.try_set_cell(row, col, digit)
            .map_err(|refusal| dutch::refusal(refusal, (row, col), digit))
    }
}

pub struct GivenPuzzle {
    puzzle: Puzzle,
    board: Takuzu,
    /// The player's digits on the board, oldest first.
    entries: Vec<(Position, Digit)>,
}

impl GivenPuzzle {
    pub fn new(puzzle: Puzzle) -> Self {
        let cols = puzzle.givens.cols();
        let mut board = Takuzu::rectangle(puzzle.givens.rows(), cols);
        for (index, &cell) in puzzle.givens.cells().iter().enumerate() {
            board.put((index / cols, index % cols), cell);
        }
        Self {
            puzzle,
            board,
            entries: Vec::new(),
        }
    }

    /// If the row or the column through this cell is full and equals another one, returns both
    /// lines.
    fn equal_lines(&self, (row, col): Position) -> Option<(Line, Line)> {
        let cells = |line| match line {
            Line::Row(row) => self.board.get_row(row + 1),
            Line::Column(col) => self.board.get_column(col + 1),
        };
        let crossing = [
            (Line::Row(row), self.board.rows()),
            (Line::Column(col), self.board.cols()),
        ];
        crossing.into_iter().find_map(|(line, count)| {
            let own = cells(line);
            if own.contains(&None) {
                return None;
            }
            let mut others = (0..count).map(|nth| line.parallel(nth));
            let equal = others.find(|&other| other != line && cells(other) == own)?;
            Some((line, equal))
        })
    }
}

impl Game for GivenPuzzle {
    fn board(&self) -> &Takuzu {
        &self.board
    }

    fn play(&mut self, row: usize, col: usize, digit: &str) -> Result<(), String> {
        let outside = || dutch::refusal(Refusal::OutsideBoard, (row, col), digit);
        let position = self.board.position(row, col).ok_or_else(outside)?;
        if self.puzzle.givens[position].is_some() {
            return Err(dutch::given(row, col));
        }
        let old = self.board.at(position);
        match digit {
            "." => self.board.put(position, None),
            _ => self.board.play(row, col, digit)?,
        }
        if self.puzzle.distinct
            && let Some((line, other)) = self.equal_lines(position)
        {
            self.board.put(position, old);
            return Err(dutch::equal(line, other));
        }
        // A digit that replaces another counts as the newest entry, and an erased one is forgotten.
        self.entries.retain(|&(entered, _)| entered != position);
        self.entries
            .extend(self.board.at(position).map(|digit| (position, digit)));
        Ok(())
    }

    fn hint(&self) -> Option<String> {
        Some(hint::hint(&self.puzzle, &self.entries))
    }
}
