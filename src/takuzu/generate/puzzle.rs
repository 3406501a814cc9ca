//! Greedy erasure, by divide and conquer: a puzzle with one solution, of a given level.
//!
//! The definition: draw a full board and an order of its cells. In that order, erase each cell that
//! the level's rules can deduce from the givens that remain. If the level below solves the result,
//! start again. A puzzle that rules can solve has one solution.
//!
//! Deducing anew for each cell would take quadratic time. But all cells of the first half share
//! what follows from the second half, and the other way round, and so on within each half.

use super::four_by_four;
use super::full_board::{full_board, shuffled_cells};
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::{Level, Literal, Progress, Reason, State};
use crate::watch::Watch;

/// No smaller puzzle needs `level`.
pub fn smallest_size(level: Level, distinct: bool) -> usize {
    match (level, distinct) {
        (Level::Easy, _) => 2,
        (_, true) => 4,
        (_, false) => 6,
    }
}

/// `size` is even, and at least the [`smallest_size`].
pub fn puzzle(size: usize, level: Level, distinct: bool, rng: &mut Rng, watch: &Watch) -> Puzzle {
    let empty = Puzzle {
        givens: Grid::from_cells(size, vec![None; size * size]),
        distinct,
    };
    if (size, level) == (four_by_four::SIZE, Level::Hard) {
        four_by_four::skip_to_hard(rng);
    }
    loop {
        let solution = &full_board(size, distinct, rng);
        let mut eraser = Eraser {
            state: State::new(&empty),
            solution,
            level,
            kept: Vec::new(),
            watch,
        };
        eraser.thin(&shuffled_cells(size, rng));
        let mut puzzle = empty.clone();
        for position in eraser.kept {
            puzzle.givens[position] = Some(solution[position]);
        }
        let is_solved_at = |level| {
            let mut state = State::new(&puzzle);
            state.deduce(level, solution, &State::is_full);
            state.is_full()
        };
        if !level.below().is_some_and(is_solved_at) {
            return puzzle;
        }
    }
}

struct Eraser<'a> {
    state: State,
    solution: &'a Grid<Digit>,
    level: Level,
    kept: Vec<Position>,
    watch: &'a Watch,
}

impl Eraser<'_> {
    /// Decides on `cells`, when the state holds all that follows from the other givens.
    fn thin(&mut self, cells: &[Position]) {
        match cells {
            _ if knows(&self.state, cells) => {}
            [cell] => self.kept.push(*cell),
            _ => {
                self.watch.report(|| Progress::Givens(self.kept.len()));
                let (early, late) = cells.split_at(cells.len() / 2);
                let before = self.kept.len();
                self.thin_given(early, late);
                let kept_early = self.kept[before..].to_vec();
                self.thin_given(late, &kept_early);
            }
        }
    }

    fn thin_given(&mut self, cells: &[Position], givens: &[Position]) {
        let before = self.state.trail.len();
        for &position in givens {
            if self.state.get(position).is_none() {
                self.state.assign(
                    Literal::new(position, self.solution[position]),
                    Reason::Assumed,
                );
            }
        }
        if self.state.trail.len() > before {
            self.state
                .deduce(self.level, self.solution, &|state| knows(state, cells));
        }
        self.thin(cells);
        self.state.undo(before);
    }
}

fn knows(state: &State, cells: &[Position]) -> bool {
    cells.iter().all(|&position| state.get(position).is_some())
}
