//! Solves the linear relaxation, in which a cell may hold any fraction of a mine.
//!
//! Cells and limits bargain. A cell's share grows while the prices of its limits add up to less
//! than one mine; a limit's price grows while its cells' shares exceed its room. This is the
//! primal-dual hybrid gradient method. On its own it circles the optimum, so each step is doubled
//! and then pulled back towards an anchor (reflected Halpern iteration), which moves at intervals.
//!
//! Nothing here needs to be exact: any prices give a true [bound](super::bound).

use super::knob;
use super::lists::Lists;
use super::part::Part;

/// So many lists are summed side by side, which the compiler turns into vector instructions.
const LANES: usize = 8;
type Lanes<T> = [T; LANES];

/// Improves the part's shares and prices by `laps` runs of `steps` steps.
pub fn relax(part: &mut Part, laps: usize, steps: usize) {
    let of_cell = part.limits.transposed(part.cells());
    let (cell_order, limit_order) = (Order::new(&of_cell), Order::new(&part.limits));
    // Steps this small converge (Pock and Chambolle), whatever weight each limit is given.
    let power = knob("POW", 0.5);
    let weights: Vec<f32> = (part
        .limits
        .iter()
        .map(|l| (l.len().max(4) as f32 / 4.0).powf(-power)))
    .collect();
    let omega = knob("OMEGA", 1.0);
    let mut cells = Side::new(&of_cell, &cell_order, &limit_order, |cell| {
        let limits = of_cell[cell].iter();
        let weight: f32 = limits.map(|&limit| weights[limit as usize]).sum();
        (part.shares[cell], 1.0, -1.0 / omega / weight.max(0.1))
    });
    let mut limits = Side::new(&part.limits, &limit_order, &cell_order, |limit| {
        let step = omega * weights[limit] / part.limits[limit].len() as f32;
        (part.prices[limit], part.room[limit] as f32, step)
    });
    for _ in 0..laps {
        for step in 1..=steps {
            let pull = 1.0 / (step + 1) as f32;
            cells.step(&limits.value, 1.0, pull, true);
            limits.step(&cells.ahead, f32::MAX, pull, false);
        }
        cells.move_anchor();
        limits.move_anchor();
    }
    cell_order.read(&cells.value, &mut part.shares);
    limit_order.read(&limits.value, &mut part.prices);
}

/// Lists sorted by length, so that those which share their lanes are about equally long.
struct Order {
    lists: Vec<u32>,
    positions: Vec<u32>,
}

impl Order {
    fn new(lists: &Lists) -> Self {
        let lengths = lists.iter().map(|list| list.len() as u32);
        let longest = lengths.clone().max().unwrap_or(0);
        let by_length = Lists::grouped(longest as usize + 1, lengths.zip(0..));
        let lists: Vec<u32> = by_length.iter().flatten().copied().collect();
        let mut positions = vec![0; lists.len()];
        for (&list, position) in lists.iter().zip(0..) {
            positions[list as usize] = position;
        }
        Self { lists, positions }
    }

    /// A position past the last list, whose value stays zero.
    fn padding(&self) -> usize {
        self.lists.len()
    }

    fn read(&self, sorted: &[Lanes<f32>], values: &mut [f32]) {
        for (value, &position) in values.iter_mut().zip(&self.positions) {
            *value = sorted.as_flattened()[position as usize];
        }
    }
}

/// The cells with their shares, or the limits with their prices.
struct Side {
    /// The positions on the other side that each one sums.
    partners: Lists<Lanes<u32>>,
    /// The sum at which each one is content.
    goal: Vec<Lanes<f32>>,
    rate: Vec<Lanes<f32>>,
    value: Vec<Lanes<f32>>,
    /// The value after a doubled step.
    ahead: Vec<Lanes<f32>>,
    /// The value after a plain step.
    plain: Vec<Lanes<f32>>,
    anchor: Vec<Lanes<f32>>,
}

impl Side {
    fn new(
        lists: &Lists,
        order: &Order,
        other: &Order,
        describe: impl Fn(usize) -> (f32, f32, f32),
    ) -> Self {
        let zeros = vec![[0.0; LANES]; (order.padding() / LANES + 1).next_power_of_two()];
        let (mut value, mut goal, mut rate) = (zeros.clone(), zeros.clone(), zeros);
        let mut partners = Lists::new();
        let mut block = Vec::new();
        for (index, members) in order.lists.chunks(LANES).enumerate() {
            block.clear();
            for (lane, &member) in members.iter().enumerate() {
                let list = &lists[member as usize];
                block.resize(list.len(), [other.padding() as u32; LANES]);
                for (lanes, &partner) in block.iter_mut().zip(list) {
                    lanes[lane] = other.positions[partner as usize];
                }
                (value[index][lane], goal[index][lane], rate[index][lane]) =
                    describe(member as usize);
            }
            partners.push(block.iter().copied());
        }
        Self {
            partners,
            goal,
            rate,
            ahead: value.clone(),
            plain: value.clone(),
            anchor: value.clone(),
            value,
        }
    }

    #[inline(always)]
    fn step(&mut self, other: &[Lanes<f32>], most: f32, pull: f32, _keep: bool) {
        // The length is a power of two: masking changes no position, but saves the bounds checks.
        let other = other.as_flattened();
        let mask = other.len().checked_sub(1).unwrap();
        for (sums, partners) in self.ahead.iter_mut().zip(self.partners.iter()) {
            let mut sum = [0.0; LANES];
            for positions in partners {
                for lane in 0..LANES {
                    sum[lane] += other[positions[lane] as usize & mask];
                }
            }
            *sums = sum;
        }
        let n = self.partners.len() * LANES;
        let value = &mut self.value.as_flattened_mut()[..n];
        let ahead = &mut self.ahead.as_flattened_mut()[..n];
        let plain = &mut self.plain.as_flattened_mut()[..n];
        let anchor = &self.anchor.as_flattened()[..n];
        let goal = &self.goal.as_flattened()[..n];
        let rate = &self.rate.as_flattened()[..n];
        for i in 0..n {
            let moved = value[i] + rate[i] * (ahead[i] - goal[i]);
            let moved = if moved > 1e-12 { moved } else { 0.0 };
            plain[i] = if moved < most { moved } else { most };
            ahead[i] = 2.0 * plain[i] - value[i];
            value[i] = ahead[i] + pull * (anchor[i] - ahead[i]);
        }
    }

    fn move_anchor(&mut self) {
        self.value.copy_from_slice(&self.plain);
        self.anchor.copy_from_slice(&self.plain);
    }
}
