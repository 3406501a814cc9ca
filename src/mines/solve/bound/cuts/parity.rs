//! Separation by Gaussian elimination modulo 2: finds sums of constraints that promise a cut.
//!
//! Here the *slack* of a constraint is the capacity that the primal values leave unused. If a sum
//! has an odd capacity, then halving it and rounding down gains half a mine. But it loses half of
//! the sum's slack. A cell that the sum counts an odd number of times must first be *evened out*,
//! by adding `cell <= 1` or `0 <= cell`, and the slack of that counts too. So the primal values
//! violate the cut if all this slack together stays under one mine.
//!
//! Only parities matter, so adding two sums that both hold a cell an odd number of times cancels
//! it. The cells are cancelled one by one. Those in few sums come first, which keeps the sums
//! short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::mines::solve::component::{Component, fraction, weighted};
use crate::rng::Rng;

/// A sum with more slack would be violated too little, and is dropped.
const MOST_SLACK: f32 = 0.8;
/// A cell whose primal value is this near to whole is evened out from the start.
const NEARLY_WHOLE: f32 = 0.02;
/// The slack that is worth paying for a pivot with one entry less.
const COST_PER_ENTRY: f32 = 0.003;
/// Chance delays a cell's turn, as if it were in up to so many more sums.
const DELAYS: usize = 4;

pub struct Candidate {
    pub constraints: Vec<u32>,
    /// Roughly how far the primal values lie beyond its cut.
    pub depth: f32,
}

/// A sum of terms, modulo 2. The terms are numbered: first come the constraints, and then for each
/// cell the bound that evens it out.
#[derive(Default)]
struct Sum {
    terms: Vec<u32>,
    odd_cells: Vec<u32>,
    odd_capacity: bool,
    slack: f32,
}

struct System {
    /// The number of constraints, which is also the first term that evens out a cell.
    constraints: usize,
    /// The slack of each term.
    slacks: Vec<f32>,
    /// The number of cells in each constraint.
    sizes: Vec<f32>,
    sums: Vec<Sum>,
    /// Per cell, the sums that hold it an odd number of times. Some may have cancelled it since.
    holders: Vec<Vec<u32>>,
    most_terms: usize,
    scratch: Vec<u32>,
    found: Vec<Candidate>,
}

/// Sums of at most `most_terms` constraints whose half the primal values are likely to violate.
pub fn promising_sums(component: &Component, most_terms: usize, rng: &mut Rng) -> Vec<Candidate> {
    let mut system = System::new(component, most_terms);
    // Chance makes each round find other sums.
    let delays: Vec<usize> = (0..component.cells()).map(|_| rng.below(DELAYS)).collect();
    let turn =
        |cell: usize, holders: usize| Reverse(((holders + delays[cell]) as u32, cell as u32));
    let held = system
        .holders
        .iter()
        .enumerate()
        .filter(|(_, sums)| !sums.is_empty());
    let mut queue: BinaryHeap<_> = held.map(|(cell, sums)| turn(cell, sums.len())).collect();
    while let Some(due @ Reverse((_, cell))) = queue.pop() {
        // A cell that has got into more sums since it was queued goes back into the queue.
        let now = turn(cell as usize, system.count_holders(cell));
        if now < due {
            queue.push(now);
        } else {
            system.eliminate(cell);
        }
    }
    system.found
}

impl System {
    fn new(component: &Component, most_terms: usize) -> Self {
        let constraints = component.constraints.len();
        let mut slacks: Vec<f32> = (0..constraints)
            .map(|constraint| component.slack(constraint).max(0.0))
            .collect();
        slacks.extend(component.primal.iter().map(|&value| fraction(value)));
        let mut sums = Vec::new();
        let mut holders = vec![Vec::new(); component.cells()];
        for (constraint, cells) in component.constraints.iter().enumerate() {
            if slacks[constraint] >= MOST_SLACK {
                continue;
            }
            let mut odd_cells = Vec::new();
            let mut odd_capacity = component.capacity[constraint] % 2 == 1;
            for (cell, _) in weighted(cells).filter(|(_, times)| times % 2 == 1) {
                // A cell that is nearer to 1 is evened out by `cell <= 1`, which adds to the
                // capacity.
                odd_capacity ^= component.primal[cell] > 0.5;
                if slacks[constraints + cell] < NEARLY_WHOLE {
                    slacks[constraint] += slacks[constraints + cell];
                } else {
                    odd_cells.push(cell as u32);
                    holders[cell].push(sums.len() as u32);
                }
            }
            if !odd_cells.is_empty() {
                sums.push(Sum {
                    terms: vec![constraint as u32],
                    odd_cells,
                    odd_capacity,
                    slack: slacks[constraint],
                });
            }
        }
        Self {
            constraints,
            slacks,
            sizes: component
                .constraints
                .iter()
                .map(|cells| cells.len() as f32)
                .collect(),
            sums,
            holders,
            most_terms,
            scratch: Vec::new(),
            found: Vec::new(),
        }
    }

    /// Drops the sums that have cancelled `cell` from its holders, and counts the others.
    fn count_holders(&mut self, cell: u32) -> usize {
        let holders = &mut self.holders[cell as usize];
        holders.retain(|&sum| self.sums[sum as usize].odd_cells.contains(&cell));
        holders.sort_unstable();
        holders.dedup();
        holders.len()
    }

    /// Cancels `cell` everywhere with the cheapest sum that holds it, or else by evening it out.
    fn eliminate(&mut self, cell: u32) {
        let holders = std::mem::take(&mut self.holders[cell as usize]);
        let evening = self.constraints + cell as usize;
        let mut pivot = Sum {
            terms: vec![evening as u32],
            odd_cells: vec![cell],
            odd_capacity: false,
            slack: self.slacks[evening],
        };
        let cost =
            |sum: &Sum| sum.slack + COST_PER_ENTRY * (sum.terms.len() + sum.odd_cells.len()) as f32;
        let cheapest = holders
            .iter()
            .map(|&sum| (cost(&self.sums[sum as usize]), sum as usize));
        if let Some((least, sum)) = cheapest.min_by(|a, b| a.0.total_cmp(&b.0))
            && least < cost(&pivot)
        {
            std::mem::swap(&mut pivot, &mut self.sums[sum]);
        }
        for sum in holders {
            self.add(&pivot, sum);
        }
    }

    /// Adds the `pivot` to the sum at `index`, and notes the result if it promises a cut.
    fn add(&mut self, pivot: &Sum, index: u32) {
        let sum = &mut self.sums[index as usize];
        toggle(&mut sum.terms, &pivot.terms, &mut self.scratch);
        sum.slack = sum
            .terms
            .iter()
            .map(|&term| self.slacks[term as usize])
            .sum();
        if sum.slack >= MOST_SLACK || sum.terms.len() > self.most_terms {
            *sum = Sum::default();
            return;
        }
        toggle(&mut sum.odd_cells, &pivot.odd_cells, &mut self.scratch);
        sum.odd_capacity ^= pivot.odd_capacity;
        // To be halved now, the sum would have to even out all its odd cells.
        let mut slack = sum.slack;
        for &cell in &sum.odd_cells {
            slack += self.slacks[self.constraints + cell as usize];
        }
        for &cell in &pivot.odd_cells {
            if sum.odd_cells.contains(&cell) {
                self.holders[cell as usize].push(index);
            }
        }
        if sum.odd_capacity && slack < MOST_SLACK {
            let constraints = &sum.terms[..sum
                .terms
                .partition_point(|&term| (term as usize) < self.constraints)];
            let size: f32 = constraints
                .iter()
                .map(|&constraint| self.sizes[constraint as usize])
                .sum();
            self.found.push(Candidate {
                constraints: constraints.to_vec(),
                depth: (1.0 - slack) / size.sqrt(),
            });
        }
    }
}

/// Adds `other` to `set` modulo 2. Both are sorted.
fn toggle(set: &mut Vec<u32>, other: &[u32], scratch: &mut Vec<u32>) {
    scratch.resize(scratch.len().max(set.len() + other.len()), 0);
    let (mut i, mut j, mut length) = (0, 0, 0);
    while let (Some(&a), Some(&b)) = (set.get(i), other.get(j)) {
        // An item that is in both lists is written but not counted, which avoids a branch.
        scratch[length] = a.min(b);
        length += usize::from(a != b);
        i += usize::from(a <= b);
        j += usize::from(b <= a);
    }
    for &item in set[i..].iter().chain(&other[j..]) {
        scratch[length] = item;
        length += 1;
    }
    set.clear();
    set.extend_from_slice(&scratch[..length]);
}
