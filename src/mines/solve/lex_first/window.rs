//! Local subproblems: decides in a window around a cell whether an optimum can have a mine there.
//!
//! Yes, if the witness can be rearranged inside the window. No, if a mine there takes more
//! [slack](crate::mines::solve::bound::certificate) inside the window than an optimum has in all.
//! That proof is a Lagrangian relaxation: the constraints that reach out of the window keep their
//! duals, which are taken off the objective of its cells. The window's slack is then its old bound
//! minus the objective of its mines, and new cuts and duals show how small that objective must be.

use std::collections::BTreeSet;

use super::rearrange::rearrange;
use super::refute::refute_first_cell;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::{Component, count};
use crate::mines::solve::context::Context;
use crate::mines::solve::lists::Lists;
use crate::mines::solve::probe::Probe;

/// The windows around a cell, as multiples of the smallest.
const SCALES: [usize; 3] = [1, 3, 9];
/// A window is only worth opening in a component that is so many times as large.
const LEAST_RATIO: usize = 3;
/// The rounds to look for a witness with a mine in the cell.
const ROUNDS_TO_REARRANGE: usize = 3;

pub struct Windows<'a> {
    component: &'a Component,
    certificate: &'a Certificate,
    smallest: usize,
    context: Context<'a>,
    constraints_around: Lists,
}

impl<'a> Windows<'a> {
    pub fn new(
        component: &'a Component,
        certificate: &'a Certificate,
        smallest: usize,
        context: Context<'a>,
    ) -> Self {
        let constraints_around = component
            .constraints
            .transposed(component.constraints.len(), component.cells());
        Self {
            component,
            certificate,
            context,
            smallest,
            constraints_around,
        }
    }

    /// Like [`Probe::try_mine`], for the first open cell, in ever larger windows.
    pub fn try_mine(&self, cell: usize, probe: &mut Probe) -> Option<bool> {
        let sizes = SCALES.map(|times| times * self.smallest);
        for size in sizes
            .into_iter()
            .filter(|size| LEAST_RATIO * size < self.component.cells() - cell)
        {
            self.context.recorder.windows.add(1);
            let cells = self.open_cells_around(cell, size, probe);
            let budget = self.certificate.slack_at(count(probe.witness()));
            let mut window = self.window(&cells, probe);
            let needed = Certificate::new(&window).total - budget;
            if refute_first_cell(&mut window, needed, self.context) {
                return Some(false);
            }
            let mut fixed: Vec<_> = probe.witness().iter().copied().map(Some).collect();
            cells.iter().for_each(|&cell| fixed[cell as usize] = None);
            fixed[cell] = Some(true);
            if let Some(filling) = rearrange(
                self.component,
                &fixed,
                probe.witness(),
                self.context,
                |search| search.root.rounds < ROUNDS_TO_REARRANGE,
            ) {
                probe.follow(&filling);
                return Some(true);
            }
        }
        None
    }

    /// About `size` of them, the fewest flags away, in reading order. They include all that share
    /// a flag with `cell`, so the witness's mines outside them leave capacity for one in `cell`.
    fn open_cells_around(&self, cell: usize, size: usize, probe: &Probe) -> Vec<u32> {
        let (mut found, mut queue) = (BTreeSet::from([cell as u32]), vec![cell as u32]);
        let mut next = 0;
        while let Some(&cell) = queue.get(next)
            && queue.len() <= size
        {
            next += 1;
            let constraints = self.constraints_around[cell as usize]
                .iter()
                .map(|&constraint| constraint as usize);
            let flags = constraints.filter(|&constraint| constraint < self.component.flags);
            let near = flags.flat_map(|flag| &self.component.constraints[flag]);
            queue.extend(
                near.filter(|&&cell| probe.fixed(cell as usize).is_none() && found.insert(cell)),
            );
        }
        found.into_iter().collect()
    }

    fn window(&self, cells: &[u32], probe: &Probe) -> Component {
        let (component, mut window) = (self.component, Component::default());
        for &cell in cells {
            window.copy_cell(component, cell as usize);
        }
        let constraints = cells
            .iter()
            .flat_map(|&cell| &self.constraints_around[cell as usize]);
        for constraint in constraints
            .map(|&constraint| constraint as usize)
            .collect::<BTreeSet<_>>()
        {
            let with = |value| {
                let cells = component.constraints[constraint].iter();
                cells.filter(move |&&cell| probe.fixed(cell as usize) == value)
            };
            let number = |cell| Some(cells.binary_search(cell).ok()? as u32);
            let inside: Vec<u32> = with(None).filter_map(number).collect();
            if inside.len() == with(None).count() {
                let capacity = component.capacity[constraint] - with(Some(true)).count() as u32;
                window.add_constraint(inside, capacity, component.duals[constraint]);
                window.flags += usize::from(constraint < component.flags);
            } else {
                for cell in inside {
                    window.objective[cell as usize] -= self.certificate.duals[constraint];
                }
            }
        }
        window
    }
}
