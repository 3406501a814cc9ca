//! The simplex method: a corner of the linear relaxation, which can be moved a little at a time.
//!
//! [PDHG](super::bound::pdhg) ends in the middle of all best solutions, and passes over the whole
//! component for any change. The [`dual`] simplex method ends in a corner, where most cells and
//! most duals are whole numbers, and after a change it works only near that change. In return it
//! slows down badly where the corner is fractional over a wide area. So every call has a limit on
//! its work.
//!
//! Rounding errors cannot make an answer wrong: a refutation needs a [`certificate`] in integers,
//! and a filling is checked against the flags by whoever takes it.

mod certificate;
mod dual;
mod tableau;

use certificate::RunningCertificate;
use dual::{DualSimplex, Status, TOLERANCE};

use super::component::Component;
use super::effort::{PIVOTING, Work};
use super::technique::Context;

/// What an entry of the tableau takes, with its place in a column and the room to grow.
const BYTES_PER_ENTRY: usize = 32;
/// Flags are added in batches of so many, so that the pivots of one batch stay in the cache.
const BATCH: usize = 2500;
/// The objective must fall this far below a whole number before the certificate is asked to agree.
const MARGIN: f64 = 0.01;

pub struct Simplex<'a> {
    component: &'a Component,
    method: DualSimplex,
    certificate: RunningCertificate,
}

impl<'a> Simplex<'a> {
    /// Solves the relaxation of the flags of `component`, unless that takes too much work or
    /// memory. Cuts are left out, because they would fill the tableau.
    pub fn solve(component: &'a Component, context: Context) -> Option<Self> {
        let mut simplex = Self {
            component,
            method: DualSimplex::new(component.cells()),
            certificate: RunningCertificate::new(component),
        };
        let flags = component.flags.len();
        // Each batch earns its own allowance, so a hopeless field is given up in its first batch.
        let mut allowed = 0;
        for start in (0..flags).step_by(BATCH) {
            for flag in start..flags.min(start + BATCH) {
                let cells = &component.constraints[flag];
                simplex
                    .method
                    .add_constraint(cells, component.capacity[flag]);
                allowed += context.effort.pivoting_per_entry * cells.len();
            }
            let (status, work) =
                context.metered(|context| simplex.pivot_down_to(0, allowed, context));
            if status != Status::Optimal || context.is_late() {
                return None;
            }
            allowed = allowed.saturating_sub(work);
        }
        Some(simplex)
    }

    /// Pivots until the relaxation is solved, its bound is below `mines`, or the `limit` is spent.
    /// The status is [`Status::Pivoted`] in the last two cases.
    fn pivot_down_to(&mut self, mines: usize, limit: Work, context: Context) -> Status {
        let start = self.method.tableau.entries_visited;
        let spent = |method: &DualSimplex| PIVOTING * (method.tableau.entries_visited - start);
        let mut status = Status::Pivoted;
        while status == Status::Pivoted
            && self.method.objective > mines as f64 - MARGIN
            && spent(&self.method) < limit
            && self.method.tableau.entries * BYTES_PER_ENTRY < context.memory
        {
            status = self.method.pivot();
        }
        context.work.add(spent(&self.method));
        status
    }

    /// Solves the relaxation again after cells were held, and tells whether it still allows so many
    /// `mines`. A `false` is proved. There is no answer if the `limit` is spent first.
    pub fn reaches(&mut self, mines: usize, limit: Work, context: Context) -> Option<bool> {
        let status = self.pivot_down_to(mines, limit, context);
        while let Some(constraint) = self.method.next_repriced() {
            let dual = self.method.dual(constraint);
            self.certificate.set_dual(self.component, constraint, dual);
        }
        if self.certificate.refutes(mines) {
            Some(false)
        } else {
            (status == Status::Optimal).then_some(true)
        }
    }

    /// Holds `cell` at this value, until it is held at another.
    pub fn hold(&mut self, cell: usize, mine: bool) {
        self.method.hold(cell, mine);
        self.certificate.hold(cell, mine);
    }

    /// Whether the corner has a mine in `cell`, unless it has a fraction of one.
    pub fn whole_value(&self, cell: usize) -> Option<bool> {
        let value = self.method.value(cell);
        ((value - value.round()).abs() < TOLERANCE).then_some(value > 0.5)
    }

    pub fn primal(&self) -> Vec<f32> {
        let value = |cell| self.method.value(cell).clamp(0.0, 1.0) as f32;
        (0..self.component.cells()).map(value).collect()
    }

    /// One dual for each constraint. Those of the cuts are zero.
    pub fn duals(&self) -> Vec<f32> {
        let dual = |constraint| self.method.dual(constraint).max(0.0) as f32;
        let mut duals: Vec<f32> = (0..self.component.flags.len()).map(dual).collect();
        duals.resize(self.component.constraints.len(), 0.0);
        duals
    }
}
