//! Adds limits that every legal filling obeys, but the relaxation's shares do not.
//!
//! Add up some limits, halve the sum, and round down on both sides. As mines are whole, the result
//! holds for every legal filling. From `a+b <= 1`, `b+c <= 1` and `a+c <= 1` comes `a+b+c <= 1`,
//! which forbids half a mine in each cell. These are the zero-half cuts of Caprara and Fischetti.
//!
//! Any choice of limits gives a true cut. [`parity`] only guesses which choices bite.

mod parity;

use std::collections::HashSet;

use super::crew::Crew;
use super::knob;
use super::part::{Part, weighted};
use super::tally::Event;
use crate::rng::Rng;

/// No cuts are added to a part whose limits list so many cells, which bounds its memory.
const MOST_ENTRIES: usize = 20_000_000;

/// Replaces the cuts that have fallen idle by new ones. Later `rounds` look for longer cuts.
pub fn cut(part: &mut Part, rounds: usize, rng: &mut Rng, crew: &Crew) {
    if knob("CUT", 1.0) == 0.0 { return; }
    let reach = knob("REACH", 80.0) as usize + rounds * knob("REACHUP", 4.0) as usize;
    let mut candidates = parity::promising_sums(part, reach.min(200), rng);
    candidates.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    // Cuts from the same limits say nearly the same, so each limit serves only a few.
    let (old, mut seen) = (part.limits.len(), HashSet::new());
    let mut uses = vec![0; old];
    let crowd = knob("CROWD", 0.5);
    for limits in candidates.iter().map(|candidate| &candidate.limits) {
        let crowding: usize = limits.iter().map(|&limit| uses[limit as usize]).sum();
        if crowding as f32 > crowd * limits.len() as f32
            || part.limits.size() > MOST_ENTRIES
            || !seen.insert(limits)
        {
            continue;
        }
        let (cells, room) = halve(part, limits);
        if cells.len() <= knob("MAXLEN", 400.0) as usize
            && part.used(&cells) > room as f32 + knob("EXCESS", 0.02)
        {
            limits.iter().for_each(|&limit| uses[limit as usize] += 1);
            part.add_limit(cells, room, 0.0);
        }
    }
    crew.tally.add(Event::Cut, part.limits.len() - old);
    let idle = knob("IDLE", 0.02);
    part.keep_cuts(|part, cut| part.prices[cut] > 1e-4 || part.slack(cut) < idle);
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
