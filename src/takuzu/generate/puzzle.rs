//! Makes a puzzle of a given level by erasing cells from a full board, greedily.
//!
//! It draws a full board and a random order of its cells. In that order, it erases each cell that
//! the level's rules can deduce from the givens that remain. If an easier level can solve the
//! result, it starts again. The puzzle has exactly one solution, because the rules deduce every
//! erased cell.
//!
//! Deducing from scratch for each cell would take quadratic time, so the work is shared by divide
//! and conquer. While the first half of the cells is decided, the whole second half is still given.
//! What follows from that half is therefore deduced only once. The same goes for the second half
//! and the cells that the first half kept, and so on within each half.

use super::four_by_four;
use super::full_board::{full_board, shuffled_cells};
use crate::grid::Grid;
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Puzzle;
use crate::takuzu::solve::{Level, Literal, Progress, Reason, State};
use crate::watch::Watch;

/// The smallest size at which a puzzle can need the rules of `level`.
pub fn smallest_size(level: Level, distinct: bool) -> usize {
    match (level, distinct) {
        (Level::Easy, _) => 2,
        (_, true) => 4,
        (_, false) => 6,
    }
}

/// Makes a puzzle with one solution. `size` must be even, and at least the [`smallest_size`].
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
        eraser.erase(&shuffled_cells(size, rng));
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
    /// The cells that cannot be erased. They become the givens of the puzzle.
    kept: Vec<Position>,
    watch: &'a Watch,
}

impl Eraser<'_> {
    /// Decides which of `cells` to keep. The state must hold what follows from all the other
    /// givens.
    fn erase(&mut self, cells: &[Position]) {
        match cells {
            // The other givens already force all these cells, so they are all erased.
            _ if knows(&self.state, cells) => {}
            [cell] => self.kept.push(*cell),
            _ => {
                self.watch.report(|| Progress::Givens(self.kept.len()));
                let (early, late) = cells.split_at(cells.len() / 2);
                let before = self.kept.len();
                self.erase_given(early, late);
                let kept_early = self.kept[before..].to_vec();
                self.erase_given(late, &kept_early);
            }
        }
    }

    /// Adds `givens` and what follows from them, decides on `cells`, and then restores the state.
    fn erase_given(&mut self, cells: &[Position], givens: &[Position]) {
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
        self.erase(cells);
        self.state.undo(before);
    }
}

fn knows(state: &State, cells: &[Position]) -> bool {
    cells.iter().all(|&position| state.get(position).is_some())
}
