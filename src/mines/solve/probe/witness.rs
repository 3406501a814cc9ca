//! Local repair of a witness: an optimal filling that is to get a mine in some cell.
//!
//! The witness supplies the saved phases. Only variables that share a constraint with a change are
//! decided, and the rest of the witness stays as it is. Every flag that gains a mine is then checked
//! in full, so the result is legal, and a change costs time for its surroundings alone.

use super::search::Probe;
use crate::cdcl::{Literal, Reason};
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::{Component, count};
use crate::mines::solve::technique::Context;

impl<'a> Probe<'a> {
    /// A probe for other fillings with as many mines as `witness`.
    pub fn following(
        component: &Component,
        certificate: &Certificate,
        witness: &[bool],
        context: Context<'a>,
    ) -> Self {
        let mut probe = Self::new(component, certificate, count(witness), context);
        probe.follow(witness);
        probe.has_witness = true;
        probe
    }

    pub fn follow(&mut self, witness: &[bool]) {
        self.phases[..self.cells].copy_from_slice(witness);
    }

    pub fn witness(&self) -> &[bool] {
        &self.phases[..self.cells]
    }

    /// Whether an optimal filling has a mine in `cell`, if that can be told. It is the new witness.
    pub fn try_mine(&mut self, cell: usize, conflict_limit: usize) -> Option<bool> {
        if self.phases[cell] || self.fixed(cell).is_some() {
            return Some(self.phases[cell]);
        }
        self.cdcl.vsids.clear();
        let answer = match self.solve(Some(Literal::new(cell, true)), conflict_limit) {
            Some(true) => self.adopt_changes().then_some(true),
            other => other,
        };
        self.undo_decisions();
        answer.or(self.fixed(cell))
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

    /// The global constraint has not seen the undecided cells, so this first counts the mines.
    fn adopt_changes(&mut self) -> bool {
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
