//! Draws a random full board with a random walk (a Markov chain), which needs no search.
//!
//! ```text
//! 0 . . 1        1 . . 0
//! . . . .   ->   . . . .
//! 1 . . 0        0 . . 1
//! ```
//!
//! Switching the corners of such a rectangle keeps every line's balance. The walk starts from a
//! checkerboard, tries random rectangles, and keeps each switch that makes no triple.

use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Puzzle;

/// Enough tries to leave no trace of the checkerboard. Changing this changes every seed's puzzle.
pub const TRIES_PER_CELL: usize = 150;
/// The lengths that a rectangle's side may have. Short ones are drawn most often, because corners
/// that lie far apart can seldom be switched without making a triple.
const SIDES: [usize; 8] = [1, 1, 1, 1, 1, 2, 2, 3];

/// With `distinct`, the walk goes on until no two rows and no two columns are equal.
pub fn full_board(size: usize, distinct: bool, rng: &mut Rng) -> Grid<Digit> {
    let phase = rng.below(2);
    let cells = (0..size * size).map(|cell| Digit::BOTH[(cell / size + cell % size + phase) % 2]);
    let mut board = Grid::from_cells(size, cells.collect());
    for _ in 0..TRIES_PER_CELL * size * size {
        try_switch(&mut board, rng);
    }
    while distinct && has_equal_lines(&board) {
        (0..size * size).for_each(|_| try_switch(&mut board, rng));
    }
    board
}

/// All cells of a square, in a random order.
pub fn shuffled_cells(size: usize, rng: &mut Rng) -> Vec<Position> {
    let mut cells: Vec<Position> = (0..size * size)
        .map(|cell| (cell / size, cell % size))
        .collect();
    rng.shuffle(&mut cells);
    cells
}

fn has_equal_lines(board: &Grid<Digit>) -> bool {
    let cells = board.cells().iter().copied().map(Some).collect();
    let puzzle = Puzzle {
        givens: Grid::from_cells(board.cols(), cells),
        distinct: true,
    };
    puzzle.broken_rule().is_some()
}

/// Draws two rows, or two columns, as opposite sides of a rectangle. The board wraps around, so
/// that cells at its edges change as often as those in the middle.
pub fn two_lines(size: usize, rng: &mut Rng) -> (usize, usize) {
    let first = rng.below(size);
    (first, (first + SIDES[rng.below(SIDES.len())]) % size)
}

fn try_switch(board: &mut Grid<Digit>, rng: &mut Rng) {
    let size = board.cols();
    let ((top, bottom), (left, right)) = (two_lines(size, rng), two_lines(size, rng));
    let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
    let [a, b, c, d] = corners.map(|corner| board[corner]);
    // Using `&` instead of `&&` saves branches whose outcome is random.
    let corners_alternate = (a != b) & (b != c) & (c != d);
    if corners_alternate {
        flip(board, corners);
        if corners.iter().any(|&corner| is_in_triple(board, corner)) {
            flip(board, corners);
        }
    }
}

fn flip(board: &mut Grid<Digit>, corners: [Position; 4]) {
    for corner in corners {
        board[corner] = board[corner].other();
    }
}

fn is_in_triple(board: &Grid<Digit>, (row, col): Position) -> bool {
    // Where three neighbours can start so that they include `index` and stay on the board.
    let starts = |index: usize| index.saturating_sub(2)..(index + 1).min(board.cols() - 2);
    let equal = |three: [Position; 3]| three.iter().all(|&cell| board[cell] == board[(row, col)]);
    starts(col).any(|c| equal([(row, c), (row, c + 1), (row, c + 2)]))
        || starts(row).any(|r| equal([(r, col), (r + 1, col), (r + 2, col)]))
}
