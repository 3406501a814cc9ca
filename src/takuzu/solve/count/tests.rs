//! Compares each bulk method with enumeration.

use super::race::Race;
use super::{meet, transfer};
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::{Level, Order, Solutions, State};
use crate::watch::Watch;

fn empty(rows: usize, cols: usize, distinct: bool) -> Puzzle {
    let givens = Grid::from_cells(cols, vec![None; rows * cols]);
    Puzzle { givens, distinct }
}

/// Givens that one random symmetry maps onto themselves, unless they contradict each other.
fn symmetric_puzzle(rows: usize, cols: usize, distinct: bool, rng: &mut Rng) -> Puzzle {
    let mut puzzle = empty(rows, cols, distinct);
    let [mirror, swap, flip] = [(); 3].map(|()| rng.below(2) == 1);
    for _ in 0..(rows * cols).saturating_sub(30) / 3 + rng.below(3) {
        let (row, col, digit) = (rng.below(rows), rng.below(cols), rng.below(2));
        let image_row = if flip { rows - 1 - row } else { row };
        let image_col = if mirror { cols - 1 - col } else { col };
        puzzle.givens[(row, col)] = Some(Digit::BOTH[digit]);
        puzzle.givens[(image_row, image_col)] = Some(Digit::BOTH[digit ^ usize::from(swap)]);
    }
    puzzle
}

#[test]
fn the_bulk_methods_count_what_enumeration_does() {
    let (watch, mut rng, mut solvable) = (Watch::unlimited(), Rng::new(1), 0);
    let shapes = (2..=8).flat_map(|rows| (1..=7).map(move |cols| (rows, cols)));
    for (rows, cols) in shapes.chain([(12, 5), (4, 11)]) {
        for distinct in [false, true, true, true] {
            let puzzle = symmetric_puzzle(rows, cols, distinct, &mut rng);
            let mut state = State::new(&puzzle);
            if state.propagate(Level::Medium).is_err() {
                continue;
            }
            let mut solutions = Solutions::new(&puzzle, Order::Any, &watch);
            let expected = (0..).find(|_| solutions.advance() == Ok(false));
            solvable += usize::from(expected > Some(0));
            // Enumeration of a board with millions of solutions lets the bulk method win.
            let endless = Solutions::new(&empty(8, 8, false), Order::Any, &watch);
            let race = &mut Race::start(endless, None, &watch).unwrap();
            let found = if distinct {
                let batch = [2 + expected.unwrap() as usize / 20, meet::BATCH][rng.below(2)];
                meet::count(&state.rows, cols, batch, race).unwrap()
            } else {
                let count = transfer::count(&state.rows, &state.cols, race);
                count.unwrap().unwrap().to_u64()
            };
            assert_eq!(found, expected, "{puzzle:?}");
        }
    }
    assert!(solvable > 100, "only {solvable} puzzles had a solution");
}
