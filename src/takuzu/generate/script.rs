//! Makes a script for the dialogue: moves that fill the board, with refused ones in between.
//!
//! Any part of a legal full board obeys the rules, so its cells can be played in any order.

use super::full_board::{full_board, shuffled_cells};
use crate::rng::Rng;
use crate::takuzu::board::{Refusal, Takuzu};
use crate::takuzu::cell::{Digit, Position};

/// How many random moves are tried in search of one that is refused for the wanted reason.
const TRIES: usize = 60;

/// A cell, and the number that is typed as its digit.
pub type Move = (Position, usize);

/// One move for each cell, with `mistakes` refused moves among them.
pub fn script(size: usize, mistakes: usize, rng: &mut Rng) -> Vec<Move> {
    let solution = full_board(size, false, rng);
    let cells = shuffled_cells(size, rng);
    let mut mistakes_before = vec![0; cells.len()];
    for _ in 0..mistakes {
        // We take the later of two random moments, since a fuller board has more rules to break.
        mistakes_before[rng.below(cells.len()).max(rng.below(cells.len()))] += 1;
    }

    let mut board = Takuzu::new(size);
    let mut moves = Vec::new();
    for (cell, mistakes) in cells.into_iter().zip(mistakes_before) {
        moves.extend((0..mistakes).map(|_| mistake(&board, rng)));
        moves.push((cell, solution[cell] as usize));
        board.put(cell, Some(solution[cell]));
    }
    moves
}

/// Draws a refused move: it makes a triple, unbalances a full line, or has a digit from 2 to 9.
fn mistake(board: &Takuzu, rng: &mut Rng) -> Move {
    const TRIPLE: &[Refusal] = &[Refusal::TripleInRow, Refusal::TripleInColumn];
    const BALANCE: &[Refusal] = &[Refusal::UnbalancedRow, Refusal::UnbalancedColumn];
    let any_cell = |rng: &mut Rng| (rng.below(board.cols()), rng.below(board.cols()));
    // Two draws in five start with BALANCE, two with TRIPLE, and one goes straight to a bad digit.
    // If the board offers no mistake of one kind, the next kind is tried.
    let kinds_to_skip = rng.below(5) / 2;
    for kind in [BALANCE, TRIPLE].into_iter().skip(kinds_to_skip) {
        for _ in 0..TRIES {
            let (cell, digit) = (any_cell(rng), Digit::BOTH[rng.below(2)]);
            if board
                .judge(cell, digit)
                .is_err_and(|refusal| kind.contains(&refusal))
            {
                return (cell, digit as usize);
            }
        }
    }
    (any_cell(rng), 2 + rng.below(8))
}
