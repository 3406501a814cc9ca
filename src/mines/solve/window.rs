//! Decides near a cell whether a fullest filling can have a mine there.
//!
//! Yes, if the witness can be rearranged inside a window around the cell. No, if a mine there
//! loses more inside the window than a fullest filling loses in all. For that proof the limits
//! that reach out of the window keep their prices, which are taken off the worth of its cells. The
//! window's terms of the [loss](super::bound) are then its old bound minus the worth of its mines,
//! and new cuts and prices show how small that worth must be.

use std::collections::BTreeSet;

use super::bound::{Bound, MINE};
use super::complete::rearrange;
use super::crew::Crew;
use super::cut::cut;
use super::lists::Lists;
use super::part::{Part, count};
use super::probe::Probe;
use super::relax::relax;
use super::tally::Event;
use crate::rng::Rng;

const ROUNDS: usize = 16;

pub struct Windows<'a> {
    part: &'a Part,
    bound: &'a Bound,
    smallest: usize,
    limits_around: Lists,
}

impl<'a> Windows<'a> {
    pub fn new(part: &'a Part, bound: &'a Bound, smallest: usize) -> Self {
        let limits_around = part.limits.transposed(part.limits.len(), part.cells());
        Self {
            part,
            bound,
            smallest,
            limits_around,
        }
    }

    /// Like [`Probe::try_mine`], for the first open cell, in ever larger windows.
    pub fn try_mine(&self, cell: usize, probe: &mut Probe, crew: &Crew) -> Option<bool> {
        let sizes = [1, 3, 9].map(|times| times * self.smallest);
        for size in sizes
            .into_iter()
            .filter(|size| 3 * size < self.part.cells() - cell)
        {
            crew.tally.add(Event::Window, 1);
            let cells = self.open_cells_around(cell, size, probe);
            let budget = self.bound.loss_at(count(probe.witness()));
            if loses_more(self.window(&cells, probe), budget, crew) {
                return Some(false);
            }
            let mut settled: Vec<_> = probe.witness().iter().copied().map(Some).collect();
            cells.iter().for_each(|&cell| settled[cell as usize] = None);
            settled[cell] = Some(true);
            if let Some(filling) = rearrange(self.part, &settled, probe.witness(), 3, crew) {
                probe.follow(&filling);
                return Some(true);
            }
        }
        None
    }

    /// About `size` of them, the fewest flags away, in reading order. They include all that share
    /// a flag with `cell`, so the witness's mines outside them leave room for one in `cell`.
    fn open_cells_around(&self, cell: usize, size: usize, probe: &Probe) -> Vec<u32> {
        let (mut found, mut queue) = (BTreeSet::from([cell as u32]), vec![cell as u32]);
        let mut next = 0;
        while let Some(&cell) = queue.get(next)
            && queue.len() <= size
        {
            next += 1;
            let limits = self.limits_around[cell as usize]
                .iter()
                .map(|&limit| limit as usize);
            let flags = limits.filter(|&limit| limit < self.part.flags);
            let near = flags.flat_map(|flag| &self.part.limits[flag]);
            queue.extend(
                near.filter(|&&cell| probe.fixed(cell as usize).is_none() && found.insert(cell)),
            );
        }
        found.into_iter().collect()
    }

    fn window(&self, cells: &[u32], probe: &Probe) -> Part {
        let (part, mut window) = (self.part, Part::new());
        for &cell in cells {
            window.add_cell(cell, part.shares[cell as usize]);
        }
        let limits = cells
            .iter()
            .flat_map(|&cell| &self.limits_around[cell as usize]);
        for limit in limits.map(|&limit| limit as usize).collect::<BTreeSet<_>>() {
            let with = |value| {
                let cells = part.limits[limit].iter();
                cells.filter(move |&&cell| probe.fixed(cell as usize) == value)
            };
            let number = |cell| Some(cells.binary_search(cell).ok()? as u32);
            let inside: Vec<u32> = with(None).filter_map(number).collect();
            if inside.len() == with(None).count() {
                let room = part.room[limit] - with(Some(true)).count() as u32;
                window.add_limit(inside, room, part.prices[limit]);
                window.flags += usize::from(limit < part.flags);
            } else {
                for cell in inside {
                    window.worths[cell as usize] -= self.bound.prices[limit];
                }
            }
        }
        window
    }
}

/// Whether a mine in the window's first cell is sure to lose more than `budget`.
fn loses_more(mut window: Part, budget: i64, crew: &Crew) -> bool {
    let before = Bound::new(&window).total;
    // A bonus on that cell raises the worth of the fillings that mine it by just that much.
    window.worths[0] += MINE;
    let mut rng = Rng::new(window.origins[0].into());
    let mut last_loss = 0;
    for round in 0..ROUNDS {
        relax(&mut window, 3, 40, crew);
        let loss = before - (Bound::new(&window).total - MINE);
        let is_hopeless = round > 2 && 40 * (loss - last_loss) < budget - loss;
        if loss > budget || is_hopeless {
            return loss > budget;
        }
        last_loss = loss;
        cut(&mut window, round, &mut rng, crew);
    }
    false
}
