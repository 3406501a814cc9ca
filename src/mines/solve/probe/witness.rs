//! Local repair of a witness: a fullest filling that is to get a mine in some cell.
//!
//! The witness supplies the saved phases. Only variables that share a constraint with a change are
//! decided, and the rest of the witness stays as it is. Every flag that gains a mine is then
//! checked in full, so the result is legal, and a change costs time for its surroundings alone.

use super::encode::Encoding;
use super::search::Probe;
use crate::cdcl::{Literal, Reason};
use crate::mines::solve::component::Component;
use crate::mines::solve::effort::Conflicts;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::technique::Context;

impl<'a> Probe<'a> {
    /// A probe for other fullest fillings than `witness`. They must all satisfy the `encoding`.
    pub fn following(
        component: &Component,
        encoding: Encoding,
        witness: &[bool],
        context: Context<'a>,
    ) -> Self {
        let mut probe = Self::encoded(component, encoding, context);
        probe.phases[..probe.cells].copy_from_slice(witness);
        probe.has_witness = true;
        probe
    }

    pub fn witness(&self) -> &[bool] {
        &self.phases[..self.cells]
    }

    /// Looks for a witness with a mine in `cell`. Returns true if it has found one or has proved
    /// that there is none, and false if it gave up.
    pub fn try_mine(&mut self, cell: usize, limit: Conflicts) -> bool {
        if self.phases[cell] || self.fixed(cell).is_some() {
            return true;
        }
        // With no variable waiting for a decision, the search decides only around what it changes.
        self.cdcl.vsids.clear();
        let is_answered = match self.solve(Some(Literal::new(cell, true)), limit) {
            Some(true) => self.adopt_solution(),
            Some(false) => true,
            None => false,
        };
        self.undo_decisions();
        is_answered || self.fixed(cell).is_some()
    }

    /// Keeps the witness's value in `cell` for good.
    pub fn fix(&mut self, cell: usize) {
        let literal = Literal::new(cell, self.phases[cell]);
        if self.cdcl.trail.is_unassigned(literal) {
            self.cdcl.trail.assign(literal, Reason::None);
        }
        let outcome = self.cdcl.propagate(&mut self.constraints);
        let is_possible = outcome.is_ok() && self.cdcl.trail.is_true(literal);
        assert!(is_possible, "the witness satisfies every constraint");
    }

    /// Takes the `filling` of a `window` into the witness, if that gives a witness again.
    pub fn try_adopting(&mut self, window: &Component, filling: &[bool], field: &Indexed) -> bool {
        self.try_flipping(&window.differences(filling, self.witness()), field)
    }

    /// Turns over these `cells` of the witness, if it stays legal and as full, and keeps what is
    /// fixed.
    pub fn try_flipping(&mut self, cells: &[u32], field: &Indexed) -> bool {
        let removed = cells.iter().filter(|&&cell| self.phases[cell as usize]);
        2 * removed.count() == cells.len()
            && cells
                .iter()
                .all(|&cell| self.fixed(cell as usize).is_none())
            && field.try_flipping(cells, &mut self.phases)
    }

    /// Takes the solution on the trail as the witness, unless it has fewer mines. That can happen
    /// because a budget has not seen the cells that were left undecided.
    fn adopt_solution(&mut self) -> bool {
        let assigned = self.cdcl.trail.above(0).iter();
        let on_cells = assigned.filter(|literal| literal.variable() < self.cells);
        let gain = |literal: &Literal| {
            i64::from(literal.value()) - i64::from(self.phases[literal.variable()])
        };
        let is_optimal = on_cells.clone().map(gain).sum::<i64>() == 0;
        if is_optimal {
            on_cells.for_each(|literal| self.phases[literal.variable()] = literal.value());
        }
        is_optimal
    }
}
