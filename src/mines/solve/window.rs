//! Decides near a cell whether a fullest filling can have a mine there.
//!
//! Yes, if the witness can be rearranged inside a window around the cell. No, if a mine there
//! loses more inside the window than a fullest filling loses in all. For that proof the limits
//! that reach out of the window keep their prices, which are taken off the worth of its cells. The
//! window's terms of the [loss](super::bound) are then its old bound minus the worth of its mines,
//! and cuts and new prices show how little that worth can be.

use std::collections::BTreeSet;

use super::bound::{Bound, MINE};
use super::crew::Crew;
use super::cut::cut;
use super::knob;
use super::lists::Lists;
use super::part::Part;
use super::probe::Probe;
use super::relax::relax;
use crate::rng::Rng;

pub struct Windows<'a> {
    part: &'a Part,
    bound: &'a Bound,
    limits_around: Lists,
}

impl<'a> Windows<'a> {
    pub fn new(part: &'a Part, bound: &'a Bound) -> Self {
        let limits_around = part.limits.transposed(part.limits.len(), part.cells());
        Self { part, bound, limits_around }
    }

    /// About `size` open cells, the fewest flags away from `cell`, in reading order.
    pub fn around(&self, cell: usize, size: usize, probe: &Probe) -> Vec<u32> {
        let (mut found, mut queue) = (BTreeSet::from([cell as u32]), vec![cell as u32]);
        let mut next = 0;
        while let Some(&cell) = queue.get(next) && queue.len() < size {
            next += 1;
            let limits = self.limits_around[cell as usize].iter().map(|&limit| limit as usize);
            let near = limits.filter(|&limit| limit < self.part.flags).flat_map(|flag| &self.part.limits[flag]);
            queue.extend(near.filter(|&&cell| probe.settled(cell as usize).is_none() && found.insert(cell)));
        }
        found.into_iter().collect()
    }

    /// Whether a mine in the first of `cells` loses more than `budget`.
    pub fn refutes(&self, cells: &[u32], budget: i64, probe: &Probe, crew: &Crew) -> bool {
        let mut window = self.window(cells, probe);
        let before = Bound::new(&window).total;
        // A bonus on the cell raises the worth of the fillings that mine it by just that much.
        window.worths[0] += MINE as i32;
        let mut rng = Rng::new(cells[0].into());
        let mut last = i64::MIN / 2;
        for round in 0..knob("XROUNDS", 12.0) as usize {
            relax(&mut window, 3, knob("XSTEPS", 40.0) as usize, crew);
            let loss = before - (Bound::new(&window).total - MINE);
            if loss > budget {
                return true;
            }
            if round > 2 && (loss - last) * (knob("XHOPE", 20.0) as i64) < budget - loss { break; }
            last = loss;
            cut(&mut window, round, &mut rng, crew);
        }
        false
    }

    fn window(&self, cells: &[u32], probe: &Probe) -> Part {
        let (part, mut window) = (self.part, Part::new());
        for &cell in cells {
            window.add_cell(cell, part.shares[cell as usize]);
        }
        let limits = cells.iter().flat_map(|&cell| &self.limits_around[cell as usize]);
        for limit in limits.map(|&limit| limit as usize).collect::<BTreeSet<_>>() {
            let with = |value| part.limits[limit].iter().filter(move |&&cell| probe.settled(cell as usize) == value);
            let inside: Vec<u32> = with(None).filter_map(|cell| Some(cells.binary_search(cell).ok()? as u32)).collect();
            if inside.len() == with(None).count() {
                window.add_limit(inside, part.room[limit] - with(Some(true)).count() as u32, part.prices[limit]);
                window.flags += usize::from(limit < part.flags);
            } else {
                inside.iter().for_each(|&cell| window.worths[cell as usize] -= self.bound.prices[limit] as i32);
            }
        }
        window
    }
}
