//! Input for the dialogue, up to a full board.
//!
//! Any part of a full board obeys the rules, so its cells can be played in any order.

use super::full_board::{full_board, shuffled_cells};
use crate::rng::Rng;
use crate::takuzu::board::{Refusal, Takuzu};
use crate::takuzu::cell::{Digit, Position};

/// The random moves that are tried for a refusal of the wanted kind.
const TRIES: usize = 60;

/// A cell, and the number that is typed as its digit.
pub type Move = (Position, usize);

/// One move for each cell, with `mistakes` refused moves among them.
pub fn script(size: usize, mistakes: usize, rng: &mut Rng) -> Vec<Move> {
    let solution = full_board(size, false, rng);
    let cells = shuffled_cells(size, rng);
    let mut mistakes_before = vec![0; cells.len()];
    for _ in 0..mistakes {
        // The later of two moments, since an emptier board has fewer rules to break.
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

/// A move that makes a triple, one that unbalances a full line, or one with a digit from 2 to 9.
fn mistake(board: &Takuzu, rng: &mut Rng) -> Move {
    const TRIPLE: &[Refusal] = &[Refusal::TripleInRow, Refusal::TripleInColumn];
    const BALANCE: &[Refusal] = &[Refusal::UnbalancedRow, Refusal::UnbalancedColumn];
    let any_cell = |rng: &mut Rng| (rng.below(board.cols()), rng.below(board.cols()));
    // A kind that the board does not offer falls to the next.
    for kind in [BALANCE, TRIPLE].into_iter().skip(rng.below(5) / 2) {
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
