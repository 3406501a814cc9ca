//! Answers a question by the [simplex](crate::mines::solve::simplex), starting from its last
//! corner.
//!
//! Hold the cell at 1, and pivot. If the bound falls below the maximum, the answer is no. If it
//! stays, and the new corner is whole where it differs from the witness around the cell, that part
//! of the corner makes a new witness. Where the relaxation is exact, one of the two always happens,
//! mostly after a pivot or two. A probe would need many conflicts there, because the reason for a
//! no is a count over a wide area.

use std::collections::HashSet;

use crate::mines::solve::component::count;
use crate::mines::solve::effort::Work;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::probe::Probe;
use crate::mines::solve::simplex::Simplex;
use crate::mines::solve::technique::Context;

/// After so much work on one cell, a search in a window is likely to be cheaper.
const PIVOTING_PER_CELL: Work = 3_000_000;

pub struct Corner<'a> {
    field: &'a Indexed<'a>,
    simplex: Simplex<'a>,
    maximum: usize,
    /// The cells before this one are held at their final values.
    held: usize,
}

impl<'a> Corner<'a> {
    /// Fails if the simplex gives up, or if its bound is a whole mine too high to refute anything.
    pub fn new(field: &'a Indexed<'a>, witness: &[bool], context: Context) -> Option<Self> {
        let (mut simplex, maximum) = (Simplex::solve(field.component, context)?, count(witness));
        (simplex.reaches(maximum + 1, 0, context) == Some(false)).then_some(Self {
            field,
            simplex,
            maximum,
            held: 0,
        })
    }

    /// Tells whether the question about `cell` is answered. If so, the probe's witness has the
    /// answer.
    pub fn try_mine(&mut self, cell: usize, probe: &mut Probe, context: Context) -> bool {
        // The walk has decided these cells since the last question, which may have held one
        // wrongly.
        for earlier in std::mem::replace(&mut self.held, cell)..cell {
            self.simplex.hold(earlier, probe.witness()[earlier]);
        }
        self.simplex.hold(cell, true);
        match self
            .simplex
            .reaches(self.maximum, PIVOTING_PER_CELL, context)
        {
            Some(true) => (self.differences_around(cell, probe.witness()))
                .is_some_and(|cells| probe.try_flipping(&cells, self.field)),
            Some(false) => true,
            None => false,
        }
    }

    /// The cells in which the corner differs from the witness, as far as flags tie them to `cell`.
    /// Fails if the corner has a fraction in one of them.
    fn differences_around(&self, cell: usize, witness: &[bool]) -> Option<Vec<u32>> {
        let (mut cells, mut seen) = (vec![cell as u32], HashSet::from([cell as u32]));
        let mut visited = 0;
        while let Some(&next) = cells.get(visited) {
            visited += 1;
            let flags = self.field.flags_around(next);
            for &other in flags.flat_map(|flag| &self.field.component.constraints[flag]) {
                let differs = self.simplex.whole_value(other as usize)? != witness[other as usize];
                if differs && seen.insert(other) {
                    cells.push(other);
                }
            }
        }
        Some(cells)
    }
}
