//! Zero-half cuts (Caprara and Fischetti): constraints that every legal filling obeys, but the
//! relaxation's primal values do not.
//!
//! Add up some constraints, halve the sum, and round down on both sides. As mines are whole, the
//! result holds for every legal filling. From `a+b <= 1`, `b+c <= 1` and `a+c <= 1` comes
//! `a+b+c <= 1`, which forbids half a mine in each cell.
//!
//! Any choice of constraints gives a true cut. [`parity`] only guesses which choices are violated.

mod parity;

use crate::mines::solve::component::{Component, weighted};
use crate::mines::solve::effort::CUTTING;
use crate::mines::solve::technique::Context;
use crate::rng::Rng;

/// No cuts are added to a component whose constraints list so many cells, which bounds its memory.
const MOST_ENTRIES: usize = 12_000_000;
/// Primal values within this distance of a constraint's capacity count as filling it.
const TOLERANCE: f32 = 0.02;
/// A cut with more cells slows the relaxation down by more than it gains.
const LONGEST_CUT: usize = 400;

/// Replaces the cuts that have fallen idle by new ones, each from a sum of at most so many `terms`.
pub fn add_cuts(component: &mut Component, terms: usize, rng: &mut Rng, context: Context) {
    context.work.add(CUTTING * component.constraints.size());
    let mut candidates = parity::promising_sums(component, terms, rng);
    candidates.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    let old = component.constraints.len();
    // Per constraint, how many of the new cuts were made from it.
    let mut uses = vec![0; old];
    for sum in candidates.iter().map(|candidate| &candidate.constraints) {
        // Cuts from much the same constraints say much the same.
        let overlap: usize = sum.iter().map(|&term| uses[term as usize]).sum();
        if overlap > sum.len() || component.constraints.size() > MOST_ENTRIES {
            continue;
        }
        let (cells, capacity) = halve(component, sum);
        let is_violated = component.used(&cells) > capacity as f32 + TOLERANCE;
        if is_violated && cells.len() <= LONGEST_CUT {
            sum.iter().for_each(|&term| uses[term as usize] += 1);
            component.add_constraint(cells, capacity, 0.0);
        }
    }
    context
        .statistics
        .cuts
        .add(component.constraints.len() - old);
    component
        .keep_cuts(|component, cut| component.has_dual(cut) || component.slack(cut) < TOLERANCE);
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
