//! Refutes a board by showing that not even fractions could complete it.
//!
//! Taking 0 wherever possible drives a board to where a whole group of columns needs one more 1
//! than the rows can give. Clauses are hopeless at such counting, and linear arithmetic is not.
//!
//! Let each empty cell hold a value from 0 to 1, and descend on the sum of the squared amounts by
//! which the rules are missed. At any point, weigh each rule by its miss. No solution misses any
//! rule, so if the weighted miss is positive for all values of the cells, there is no solution.

use std::ops::Range;

use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::solve::marks::{Mask, indices};
use crate::takuzu::solve::state::{Fact, State};
use crate::watch::{OutOfTime, Watch};

/// A cell is in at most eight sums, and each is divided by its number of cells, so this step is safe.
const STEP: f64 = 1.0 / 8.0;
/// Far above the rounding error in a proof.
const MARGIN: f64 = 1e-7;

/// That the ones among some empty cells number from `least` to `most`.
struct Sum {
    members: Range<usize>,
    least: f64,
    most: f64,
    scale: f64,
}

pub struct Relaxation {
    cells: Vec<Position>,
    sums: Vec<Sum>,
    members: Vec<usize>,
    values: Vec<f64>,
    /// The values carried on by their momentum, where the next gradient is taken.
    ahead: Vec<f64>,
    momentum_steps: f64,
    is_decided: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Impossible,
    /// Fractions all but complete the board, so no proof will come.
    Possible,
}

impl Relaxation {
    pub fn new(state: &State) -> Self {
        let cells: Vec<Position> = state.empty_cells().collect();
        let (mut sums, mut members) = (Vec::new(), Vec::new());
        for line in state.lines() {
            let marks = state.marks(line);
            let mut add = |stretch: Mask, least: u32, most: u32| {
                let (start, ones) = (
                    members.len(),
                    (stretch & marks.with(Digit::One)).count_ones(),
                );
                let open = indices(stretch & marks.empty);
                members
                    .extend(open.map(|index| cells.partition_point(|&cell| cell < line.at(index))));
                if members.len() > start {
                    sums.push(Sum {
                        members: start..members.len(),
                        least: f64::from(least) - f64::from(ones),
                        most: f64::from(most) - f64::from(ones),
                        scale: 1.0 / (members.len() - start) as f64,
                    });
                }
            };
            let all = marks.empty | marks.filled();
            let length = all.count_ones();
            add(all, length / 2, length.div_ceil(2));
            (2..length).for_each(|end| add(0b111 << (end - 2), 1, 2));
        }
        let values = vec![0.5; cells.len()];
        Self {
            cells,
            sums,
            members,
            ahead: values.clone(),
            values,
            momentum_steps: 0.0,
            is_decided: false,
        }
    }

    /// Each cell with the digit that its value is nearest to.
    pub fn rounded(&self) -> impl Iterator<Item = Fact> {
        let digits = self
            .values
            .iter()
            .map(|&value| Digit::BOTH[usize::from(value > 0.5)]);
        self.cells
            .iter()
            .zip(digits)
            .map(|(&cell, digit)| Fact::new(cell, digit))
    }

    /// Goes on for about `work` visits to a cell. Gives its finding only once.
    pub fn descend(&mut self, work: usize, watch: &Watch) -> Result<Option<Finding>, OutOfTime> {
        let mut gradient = vec![0.0; self.cells.len()];
        let steps = if self.is_decided {
            0
        } else {
            work / self.cells.len().max(1)
        };
        for _ in 0..steps {
            watch.check()?;
            let miss = self.miss(&mut gradient);
            // The weighted miss is linear in the values, so it is least with each at 0 or 1.
            let gain = |(&slope, &value): (&f64, &f64)| slope * value - slope.min(0.0);
            let least_miss = miss - gradient.iter().zip(&self.ahead).map(gain).sum::<f64>();
            self.step(&gradient);
            self.is_decided = least_miss > MARGIN || miss < MARGIN;
            if self.is_decided {
                return Ok(Some(if least_miss > MARGIN {
                    Finding::Impossible
                } else {
                    Finding::Possible
                }));
            }
        }
        Ok(None)
    }

    /// The sum of the squared misses. `gradient` becomes half its gradient.
    fn miss(&self, gradient: &mut [f64]) -> f64 {
        gradient.fill(0.0);
        let mut total = 0.0;
        for sum in &self.sums {
            let members = &self.members[sum.members.clone()];
            let ones: f64 = members.iter().map(|&cell| self.ahead[cell]).sum();
            let miss = ones - ones.clamp(sum.least, sum.most);
            total += miss * miss * sum.scale;
            members
                .iter()
                .for_each(|&cell| gradient[cell] += miss * sum.scale);
        }
        total
    }

    /// Nesterov's accelerated descent, which drops its momentum when that points uphill.
    fn step(&mut self, gradient: &[f64]) {
        let momentum = self.momentum_steps / (self.momentum_steps + 3.0);
        let mut uphill = 0.0;
        for ((value, ahead), slope) in self.values.iter_mut().zip(&mut self.ahead).zip(gradient) {
            let next = (*ahead - STEP * slope).clamp(0.0, 1.0);
            uphill += (*ahead - next) * (next - *value);
            (*value, *ahead) = (next, next + momentum * (next - *value));
        }
        self.momentum_steps = if uphill > 0.0 {
            0.0
        } else {
            self.momentum_steps + 1.0
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::rng::Rng;
    use crate::takuzu::puzzle::Puzzle;
    use crate::takuzu::solve::is_solvable;

    #[test]
    fn refutes_most_boards_without_a_solution_and_no_others() {
        let (mut rng, watch) = (Rng::new(1), Watch::unlimited());
        let (mut solvable, mut unsolvable, mut refuted) = (0, 0, 0);
        for _ in 0..400 {
            // Boards this small are solved without the search.
            let (rows, cols) = (4 + rng.below(5), 4 + rng.below(5));
            let cells = (0..rows * cols).map(|_| Digit::BOTH.get(rng.below(8)).copied());
            let puzzle = Puzzle {
                givens: Grid::from_cells(cols, cells.collect()),
                distinct: false,
            };
            let finding = Relaxation::new(&State::new(&puzzle)).descend(1 << 20, &watch);
            if is_solvable(&puzzle, &watch) == Ok(true) {
                assert_eq!(finding, Ok(Some(Finding::Possible)), "{puzzle:?}");
                solvable += 1;
            } else if puzzle.broken_rule().is_none() {
                unsolvable += 1;
                refuted += usize::from(finding == Ok(Some(Finding::Impossible)));
            }
        }
        assert!(
            solvable > 50 && 2 * refuted > unsolvable.max(20),
            "{solvable} {unsolvable} {refuted}"
        );
    }
}
