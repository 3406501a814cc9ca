//! Fast-forwarding to a hard 4x4 puzzle, on boards of sixteen bits.
//!
//! Only one attempt in thousands gives one, and a seed's bytes depend on every draw before it. So the
//! attempts that fail are replayed here with the same draws, and two shortcuts that hold at this size:
//! a balanced line has no triple, and the hard rules solve every puzzle that has one solution.

use std::hint::select_unpredictable;

use super::full_board::{TRIES_PER_CELL, shuffled_cells, two_lines};
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::State;

pub const SIZE: usize = 4;
const CELLS: usize = SIZE * SIZE;

/// Moves `rng` on to the first attempt whose puzzle, with distinct lines, is hard.
pub fn skip_to_hard(rng: &mut Rng) {
    let is_solution = |&board: &u16| puzzle(board, !0).broken_rule().is_none();
    let has_balanced_rows =
        |&board: &u16| (0..SIZE).all(|row| (board >> (SIZE * row) & 0xF).count_ones() == 2);
    let solutions = Vec::from_iter((0..=!0).filter(has_balanced_rows).filter(is_solution));
    loop {
        let mut ahead = rng.clone();
        let checkerboard = [0x5A5A, 0xA5A5][ahead.below(2)];
        let mut board = walk(checkerboard, TRIES_PER_CELL * CELLS, &mut ahead);
        while !solutions.contains(&board) {
            board = walk(board, CELLS, &mut ahead);
        }
        let mut givens = !0;
        for cell in shuffled_cells(SIZE, &mut ahead) {
            let fewer = givens ^ bit(cell);
            let fitting = solutions
                .iter()
                .filter(|&other| (other ^ board) & fewer == 0);
            if fitting.count() == 1 {
                givens = fewer;
            }
        }
        let mut state = State::new(&puzzle(board, givens));
        if state.settle().is_ok() && !state.is_full() {
            return;
        }
        *rng = ahead;
    }
}

fn walk(board: u16, tries: usize, rng: &mut Rng) -> u16 {
    (0..tries).fold(board, |board, _| {
        let ((top, bottom), (left, right)) = (two_lines(SIZE, rng), two_lines(SIZE, rng));
        let falling = bit((top, left)) | bit((bottom, right));
        let rising = bit((bottom, left)) | bit((top, right));
        let ones = board & (falling | rising);
        board ^ select_unpredictable((ones == falling) | (ones == rising), falling | rising, 0)
    })
}

fn bit((row, col): Position) -> u16 {
    1 << (SIZE * row + col)
}

fn puzzle(board: u16, givens: u16) -> Puzzle {
    let cell = |at| (givens >> at & 1 == 1).then(|| Digit::BOTH[usize::from(board >> at & 1)]);
    Puzzle {
        givens: Grid::from_cells(SIZE, (0..CELLS).map(cell).collect()),
        distinct: true,
    }
}
