//! Variable ordering by sifting, as for binary decision diagrams, with simulated annealing.
//!
//! A layer's width is modelled as a product over the frontier: each flag gives a factor for the
//! capacities that it can have left. Sifting takes a cell out of the order, and puts it back where
//! the layers are narrowest in sum. Any order is correct, so the model need not be exact.

use crate::mines::solve::component::Component;
use crate::mines::solve::lists::Lists;
use crate::rng::Rng;

/// Rows, columns and both diagonals.
const DIRECTIONS: [[i64; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];
/// How far one sifting can move a cell.
const REACH: usize = 16;
/// At first a move may cost so many times the width at the cell's position.
const FIRST_TEMPERATURE: f64 = 20.0;

pub struct Order<'a> {
    component: &'a Component,
    flags_around: Lists,
    pub cells: Vec<u32>,
    positions: Vec<usize>,
    /// The modelled width before each position, and after the last.
    widths: Vec<f64>,
}

/// One order for each direction, the cheapest first.
pub fn straight_lines(component: &Component) -> Vec<Order<'_>> {
    let mut lines = Vec::from(DIRECTIONS.map(|direction| Order::straight(component, direction)));
    lines.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    lines
}

impl<'a> Order<'a> {
    /// A straight line that moves in `direction`.
    fn straight(component: &'a Component, direction: [i64; 2]) -> Self {
        let mut cells: Vec<u32> = (0..component.cells() as u32).collect();
        cells.sort_by_key(|&cell| {
            let [row, col] = component.places[cell as usize].map(i64::from);
            direction[0] * row + direction[1] * col
        });
        let mut order = Self {
            component,
            flags_around: component.flags_around(),
            positions: vec![0; cells.len()],
            widths: vec![1.0; cells.len() + 1],
            cells,
        };
        order.note_positions(0..order.cells.len());
        for at in 0..order.cells.len() {
            order.widths[at + 1] = order.widths[at] * order.growths(order.cells[at], at, at)[0];
        }
        order
    }

    pub fn cost(&self) -> f64 {
        self.widths.iter().sum()
    }

    /// Sifts each cell so many times, while the temperature falls to zero.
    pub fn anneal(&mut self, passes: usize) {
        let mut rng = Rng::new(passes as u64);
        for pass in (0..passes).rev() {
            let temperature = FIRST_TEMPERATURE * pass as f64 / passes as f64;
            for cell in 0..self.cells.len() as u32 {
                self.sift(cell, temperature, &mut rng);
            }
        }
    }

    /// Moves `cell` to the cheapest position nearby. The `temperature` adds noise to each cost, so
    /// that the order can get out of a local minimum.
    fn sift(&mut self, cell: u32, temperature: f64, rng: &mut Rng) {
        const GRAINS: usize = 1 << 16;
        let from = self.positions[cell as usize];
        let (low, high) = (
            from.saturating_sub(REACH),
            (from + REACH).min(self.cells.len() - 1),
        );
        let growths = self.growths(cell, low, high);
        let grain = temperature * self.widths[from] / GRAINS as f64;
        // Each step to the right takes the cell out of one more layer.
        let (mut cost, mut best, mut to) = (0.0, f64::MAX, from);
        for (at, growth) in (low..=high).zip(growths) {
            let without_cell = if at <= from {
                self.widths[at]
            } else {
                self.widths[at + 1] / growth
            };
            let noisy = cost + without_cell - grain * rng.below(GRAINS) as f64;
            if noisy < best {
                (best, to) = (noisy, at);
            }
            cost += without_cell * (1.0 - growth);
        }
        // The layers between the two positions lose the cell, or gain it.
        if to > from {
            (from + 1..=to)
                .for_each(|at| self.widths[at] = self.widths[at + 1] / growths[at - low]);
            self.cells[from..=to].rotate_left(1);
        } else {
            (to..from)
                .rev()
                .for_each(|at| self.widths[at + 1] = self.widths[at] * growths[at - low]);
            self.cells[to..=from].rotate_right(1);
        }
        self.note_positions(from.min(to)..from.max(to) + 1);
    }

    /// For each position from `low` to `high`, the factor by which `cell` would widen the layer
    /// there.
    fn growths(&self, cell: u32, low: usize, high: usize) -> [f64; 2 * REACH + 1] {
        let from = self.positions[cell as usize];
        let mut growths = [1.0; 2 * REACH + 1];
        for flag in self.flags_around[cell as usize]
            .iter()
            .map(|&flag| flag as usize)
        {
            let cells = &self.component.constraints[flag];
            // `decided` counts the flag's other cells before `low`. `changes` has a bit for each
            // later position at which one more of them is decided.
            let (mut decided, mut changes) = (0, 0_u64);
            for other in cells.iter().filter(|&&other| other != cell) {
                let at = self.positions[*other as usize];
                match at + usize::from(at < from) {
                    passed if passed <= low => decided += 1,
                    passed if passed <= high => changes |= 1 << (passed - low),
                    _ => {}
                }
            }
            let factor =
                |decided| factor(cells.len(), self.component.capacity[flag] as usize, decided);
            let mut growth = factor(decided + 1) / factor(decided);
            growths[0] *= growth;
            while changes != 0 {
                decided += 1;
                let before = std::mem::replace(&mut growth, factor(decided + 1) / factor(decided));
                growths[changes.trailing_zeros() as usize] *= growth / before;
                changes &= changes - 1;
            }
        }
        // So far each entry holds only the change from the position before it.
        (1..=high - low).for_each(|at| growths[at] *= growths[at - 1]);
        growths
    }

    fn note_positions(&mut self, positions: std::ops::Range<usize>) {
        positions.for_each(|at| self.positions[self.cells[at] as usize] = at);
    }
}

/// The factor by which a flag widens a layer, when so many of its `cells` are `decided`. It is the
/// number of capacities that the flag can have left, raised to the power 0.6. The power is below 1
/// because neighbouring flags share cells, so not all combinations occur.
fn factor(cells: usize, capacity: usize, decided: usize) -> f64 {
    const POWERS: [f64; 5] = [1.0, 1.52, 1.93, 2.3, 2.63];
    POWERS[decided
        .min(cells - decided)
        .min(capacity)
        .min(cells.saturating_sub(capacity))]
}
