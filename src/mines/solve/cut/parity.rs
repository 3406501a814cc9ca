//! Finds sums of limits that promise a cut, by Gaussian elimination modulo 2.
//!
//! Halving gains half a mine if the sum has an odd room. It loses half of the sum's slack, and a
//! cell that is counted an odd number of times must be evened out by `cell <= 1` or `0 <= cell`,
//! whose slack counts too. So a cut bites if all that slack stays under one mine.
//!
//! The cells are eliminated one by one, those in few sums first, which keeps the sums short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::mines::solve::part::{Part, fraction, weighted};
use crate::rng::Rng;

/// A sum with more slack would bite too little, and is dropped.
const MOST_SLACK: f32 = 0.8;
/// A cell whose share is this near to whole is evened out from the start.
const NEARLY_WHOLE: f32 = 0.02;
/// The slack that is worth paying for a pivot with one entry less.
const COST_PER_ENTRY: f32 = 0.003;

pub struct Candidate {
    pub limits: Vec<u32>,
    /// Roughly how far the shares lie beyond its cut.
    pub depth: f32,
}

/// A sum of terms, modulo 2. The terms are the limits, and after them one per cell to even it out.
#[derive(Default)]
struct Sum {
    terms: Vec<u32>,
    odd_cells: Vec<u32>,
    odd_room: bool,
    slack: f32,
}

struct System {
    limits: usize,
    /// Per term.
    slacks: Vec<f32>,
    /// Per limit.
    sizes: Vec<f32>,
    sums: Vec<Sum>,
    /// Per cell, the sums in which it is odd, and some in which it was.
    holders: Vec<Vec<u32>>,
    reach: usize,
    scratch: Vec<u32>,
    found: Vec<Candidate>,
}

/// No sum has more than `reach` terms.
pub fn promising_sums(part: &Part, reach: usize, rng: &mut Rng) -> Vec<Candidate> {
    let mut system = System::new(part, reach);
    // Chance makes each round find other sums.
    let delays: Vec<usize> = (0..part.cells()).map(|_| rng.below(4)).collect();
    let turn =
        |cell: usize, holders: usize| Reverse(((holders + delays[cell]) as u32, cell as u32));
    let held = system
        .holders
        .iter()
        .enumerate()
        .filter(|(_, sums)| !sums.is_empty());
    let mut queue: BinaryHeap<_> = held.map(|(cell, sums)| turn(cell, sums.len())).collect();
    while let Some(due @ Reverse((_, cell))) = queue.pop() {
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
    fn new(part: &Part, reach: usize) -> Self {
        let limits = part.limits.len();
        let mut slacks: Vec<f32> = (0..limits)
            .map(|limit| part.slack(limit).max(0.0))
            .collect();
        slacks.extend(part.shares.iter().map(|&share| fraction(share)));
        let mut sums = Vec::new();
        let mut holders = vec![Vec::new(); part.cells()];
        for (limit, cells) in part.limits.iter().enumerate() {
            if slacks[limit] >= MOST_SLACK {
                continue;
            }
            let mut odd_cells = Vec::new();
            let mut odd_room = part.room[limit] % 2 == 1;
            for (cell, _) in weighted(cells).filter(|(_, times)| times % 2 == 1) {
                odd_room ^= part.shares[cell] > 0.5;
                if slacks[limits + cell] < NEARLY_WHOLE {
                    slacks[limit] += slacks[limits + cell];
                } else {
                    odd_cells.push(cell as u32);
                    holders[cell].push(sums.len() as u32);
                }
            }
            if !odd_cells.is_empty() {
                sums.push(Sum {
                    terms: vec![limit as u32],
                    odd_cells,
                    odd_room,
                    slack: slacks[limit],
                });
            }
        }
        Self {
            limits,
            slacks,
            sizes: part.limits.iter().map(|cells| cells.len() as f32).collect(),
            sums,
            holders,
            reach,
            scratch: Vec::new(),
            found: Vec::new(),
        }
    }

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
        let evening = self.limits + cell as usize;
        let mut pivot = Sum {
            terms: vec![evening as u32],
            odd_cells: vec![cell],
            odd_room: false,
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

    fn add(&mut self, pivot: &Sum, index: u32) {
        let sum = &mut self.sums[index as usize];
        toggle(&mut sum.terms, &pivot.terms, &mut self.scratch);
        sum.slack = sum
            .terms
            .iter()
            .map(|&term| self.slacks[term as usize])
            .sum();
        if sum.slack >= MOST_SLACK || sum.terms.len() > self.reach {
            *sum = Sum::default();
            return;
        }
        toggle(&mut sum.odd_cells, &pivot.odd_cells, &mut self.scratch);
        sum.odd_room ^= pivot.odd_room;
        let mut slack = sum.slack;
        for &cell in &sum.odd_cells {
            slack += self.slacks[self.limits + cell as usize];
        }
        for &cell in &pivot.odd_cells {
            if sum.odd_cells.contains(&cell) {
                self.holders[cell as usize].push(index);
            }
        }
        if sum.odd_room && slack < MOST_SLACK {
            let limits = &sum.terms[..sum
                .terms
                .partition_point(|&term| (term as usize) < self.limits)];
            let size: f32 = limits.iter().map(|&limit| self.sizes[limit as usize]).sum();
            self.found.push(Candidate {
                limits: limits.to_vec(),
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
