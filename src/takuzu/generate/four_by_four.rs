//! A shortcut for the hard 4x4 puzzle, which skips the attempts that would fail.
//!
//! Only one attempt in thousands gives a hard puzzle of this size. We cannot simply try something
//! else, because a seed's puzzle depends on every random number that was drawn before it. So this
//! module replays the attempts with the same random numbers, but much faster. A board is a `u16`
//! with a bit for each cell, and two facts hold at this size: a balanced line never has a triple,
//! and the hard rules solve every puzzle that has exactly one solution.

use std::hint::select_unpredictable;

use super::full_board::{TRIES_PER_CELL, shuffled_cells, two_lines};
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::State;

pub const SIZE: usize = 4;
const CELLS: usize = SIZE * SIZE;
const ALL_CELLS: u16 = u16::MAX;

/// Advances `rng` to the start of the first attempt that gives a hard puzzle with distinct lines.
pub fn skip_to_hard(rng: &mut Rng) {
    let is_solution = |&board: &u16| puzzle(board, ALL_CELLS).broken_rule().is_none();
    let has_balanced_rows =
        |&board: &u16| (0..SIZE).all(|row| (board >> (SIZE * row) & 0xF).count_ones() == 2);
    let solutions = Vec::from_iter(
        (0..=ALL_CELLS)
            .filter(has_balanced_rows)
            .filter(is_solution),
    );
    loop {
        // The attempt draws from a copy. If it succeeds, `rng` still stands at its start.
        let mut ahead = rng.clone();
        let checkerboard = [0x5A5A, 0xA5A5][ahead.below(2)];
        let mut board = walk(checkerboard, TRIES_PER_CELL * CELLS, &mut ahead);
        while !solutions.contains(&board) {
            board = walk(board, CELLS, &mut ahead);
        }
        // Erase each cell in turn, unless a second solution would then fit the givens.
        let mut givens = ALL_CELLS;
        for cell in shuffled_cells(SIZE, &mut ahead) {
            let fewer = givens ^ bit(cell);
            let fitting = solutions
                .iter()
                .filter(|&other| (other ^ board) & fewer == 0);
            if fitting.count() == 1 {
                givens = fewer;
            }
        }
        // The puzzle is hard if the easy and the medium rules get stuck.
        let mut state = State::new(&puzzle(board, givens));
        if state.settle().is_ok() && !state.is_full() {
            return;
        }
        *rng = ahead;
    }
}

/// The random walk of [`full_board`](super::full_board), on a board of bits.
fn walk(board: u16, tries: usize, rng: &mut Rng) -> u16 {
    (0..tries).fold(board, |board, _| {
        let ((top, bottom), (left, right)) = (two_lines(SIZE, rng), two_lines(SIZE, rng));
        let diagonal = bit((top, left)) | bit((bottom, right));
        let antidiagonal = bit((bottom, left)) | bit((top, right));
        let corners = diagonal | antidiagonal;
        let ones = board & corners;
        let can_switch = (ones == diagonal) | (ones == antidiagonal);
        // The outcome is random, so the processor would often mispredict an `if` here.
        board ^ select_unpredictable(can_switch, corners, 0)
    })
}

fn bit((row, col): Position) -> u16 {
    1 << (SIZE * row + col)
}

/// The puzzle that shows the digits of `board` in the cells of `givens`.
fn puzzle(board: u16, givens: u16) -> Puzzle {
    let cell = |at| (givens >> at & 1 == 1).then(|| Digit::BOTH[usize::from(board >> at & 1)]);
    Puzzle {
        givens: Grid::from_cells(SIZE, (0..CELLS).map(cell).collect()),
        distinct: true,
    }
}
