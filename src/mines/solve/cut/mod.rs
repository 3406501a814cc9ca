//! Adds limits that every legal filling obeys, but the relaxation's shares do not.
//!
//! Add up some limits, halve the sum, and round down on both sides. As mines are whole, the result
//! holds for every legal filling. From `a+b <= 1`, `b+c <= 1` and `a+c <= 1` comes `a+b+c <= 1`,
//! which forbids half a mine in each cell. These are the zero-half cuts of Caprara and Fischetti.
//!
//! Any choice of limits gives a true cut. [`parity`] only guesses which choices bite.

mod parity;

use super::crew::Crew;
use super::part::{Part, weighted};
use super::tally::Event;
use crate::rng::Rng;

/// No cuts are added to a part whose limits list so many cells, which bounds its memory.
const MOST_ENTRIES: usize = 12_000_000;
const LONGEST: usize = 400;
/// Shares within this distance of a limit's room count as filling it.
const TOLERANCE: f32 = 0.02;

/// Replaces the cuts that have fallen idle by new ones. Later `rounds` look for longer cuts.
pub fn cut(part: &mut Part, rounds: usize, rng: &mut Rng, crew: &Crew) {
    let mut candidates = parity::promising_sums(part, 80 + 4 * rounds.min(25), rng);
    candidates.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    let old = part.limits.len();
    let mut uses = vec![0; old];
    for limits in candidates.iter().map(|candidate| &candidate.limits) {
        // Cuts from much the same limits say much the same.
        let overlap: usize = limits.iter().map(|&limit| uses[limit as usize]).sum();
        if 2 * overlap > limits.len() || part.limits.size() > MOST_ENTRIES {
            continue;
        }
        let (cells, room) = halve(part, limits);
        if cells.len() <= LONGEST && part.used(&cells) > room as f32 + TOLERANCE {
            limits.iter().for_each(|&limit| uses[limit as usize] += 1);
            part.add_limit(cells, room, 0.0);
        }
    }
    crew.tally.add(Event::Cut, part.limits.len() - old);
    part.keep_cuts(|part, cut| part.is_priced(cut) || part.slack(cut) < TOLERANCE);
}

/// The cells and the room of half the sum of `limits`.
fn halve(part: &Part, limits: &[u32]) -> (Vec<u32>, u32) {
    let limits = limits.iter().map(|&limit| limit as usize);
    let mut room: u32 = limits.clone().map(|limit| part.room[limit]).sum();
    let mut sum: Vec<u32> = limits
        .flat_map(|limit| &part.limits[limit])
        .copied()
        .collect();
    sum.sort_unstable();
    let mut cells = Vec::new();
    for (cell, mut times) in weighted(&sum) {
        // Rounding down would waste most of this cell's share, so add `cell <= 1` instead.
        if times % 2 == 1 && part.shares[cell] > 0.5 {
            times += 1;
            room += 1;
        }
        cells.extend(std::iter::repeat_n(cell as u32, times / 2));
    }
    (cells, room / 2)
}
