//! Zero-half cuts (Caprara and Fischetti): constraints that every legal filling obeys, but the
//! relaxation's primal values do not.
//!
//! Add up some constraints, halve the sum, and round down on both sides. As mines are whole, the
//! result holds for every legal filling. From `a+b <= 1`, `b+c <= 1` and `a+c <= 1` comes
//! `a+b+c <= 1`, which forbids half a mine in each cell.
//!
//! Any choice of constraints gives a true cut. [`parity`] only guesses which choices are violated.

mod parity;

use std::ops::Range;

use crate::mines::solve::component::{Component, weighted};
use crate::mines::solve::effort::CUTTING;
use crate::mines::solve::technique::Context;
use crate::rng::Rng;

/// No cuts are added to a component whose constraints list so many cells, which bounds its memory.
const MOST_ENTRIES: usize = 12_000_000;
/// Primal values within this distance of a constraint's capacity count as filling it.
const TOLERANCE: f32 = 0.02;
/// From so many cells on, a second thread gains more than a seam loses.
const CELLS_FOR_TWO_BANDS: usize = 1500;

/// Replaces the cuts that have fallen idle by new ones. Later `rounds` look for longer cuts.
pub fn add_cuts(component: &mut Component, rounds: usize, rng: &mut Rng, context: Context) {
    let effort = context.effort;
    let terms = (effort.first_terms + effort.more_terms * rounds).min(effort.most_terms);
    let bands = bands(component.cells(), rng);
    let search = |(band, mut rng)| parity::promising_sums(component, band, terms, &mut rng);
    context.work.add(CUTTING * component.constraints.size());
    let found = context.pool.map(bands, |(band, _)| band.len(), search);
    let mut candidates: Vec<_> = found.into_iter().flatten().collect();
    candidates.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    let old = component.constraints.len();
    let mut uses = vec![0; old];
    for constraints in candidates.iter().map(|candidate| &candidate.constraints) {
        // Cuts from much the same constraints say much the same.
        let overlap: usize = constraints
            .iter()
            .map(|&constraint| uses[constraint as usize])
            .sum();
        if overlap > constraints.len() || component.constraints.size() > MOST_ENTRIES {
            continue;
        }
        let (cells, capacity) = halve(component, constraints);
        if cells.len() <= effort.longest_cut && component.used(&cells) > capacity as f32 + TOLERANCE
        {
            constraints
                .iter()
                .for_each(|&constraint| uses[constraint as usize] += 1);
            component.add_constraint(cells, capacity, 0.0);
        }
    }
    let added = component.constraints.len() - old;
    context.statistics.cuts.add(added);
    component
        .keep_cuts(|component, cut| component.has_dual(cut) || component.slack(cut) < TOLERANCE);
}

/// A large component is searched in two halves, for two threads. The seam moves from round to round.
fn bands(cells: usize, rng: &mut Rng) -> Vec<(Range<usize>, Rng)> {
    let mut ends = vec![0, cells];
    if cells >= CELLS_FOR_TWO_BANDS {
        ends.insert(1, 2 * cells / 5 + rng.below(cells / 5));
    }
    let band = |ends: &[usize]| (ends[0]..ends[1], Rng::new(rng.below(1 << 30) as u64));
    ends.windows(2).map(band).collect()
}

/// The cells and the capacity of half the sum of `constraints`.
fn halve(component: &Component, constraints: &[u32]) -> (Vec<u32>, u32) {
    let constraints = constraints.iter().map(|&constraint| constraint as usize);
    let mut capacity: u32 = constraints
        .clone()
        .map(|constraint| component.capacity[constraint])
        .sum();
    let mut sum: Vec<u32> = constraints
        .flat_map(|constraint| &component.constraints[constraint])
        .copied()
        .collect();
    sum.sort_unstable();
    let mut cells = Vec::new();
    for (cell, mut times) in weighted(&sum) {
        // Rounding down would waste most of this cell's primal value, so add `cell <= 1` instead.
        if times % 2 == 1 && component.primal[cell] > 0.5 {
            times += 1;
            capacity += 1;
        }
        cells.extend(std::iter::repeat_n(cell as u32, times / 2));
    }
    (cells, capacity / 2)
}
