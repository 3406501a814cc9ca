//! The walk over one component: each question goes to the cheapest technique that can answer it.
//!
//! The probe answers nearly all questions by looking at a few cells. If it fails where the
//! relaxation is nearly exact without any cut, the simplex joins in. A cell that neither can answer
//! is *hard*, and gets a search of its own. Each answer goes back into the probe, and the walk goes
//! on.
//!
//! Many hard cells are a sign that the probe's duals are out of date. So once they have cost as
//! much as preparing the probe did, the walk stops, and starts afresh on what is left.

use super::corner::Corner;
use super::prepare;
use super::question::Question;
use crate::mines::solve::component::{Component, MINE};
use crate::mines::solve::effort::{Conflicts, Work};
use crate::mines::solve::partition::Partition;
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::probe::Probe;
use crate::mines::solve::subproblem::Subsolver;
use crate::mines::solve::technique::Context;

/// Once the simplex has joined, it is cheaper than all but the shortest probes.
const CONFLICTS_BEFORE_PIVOTING: Conflicts = Conflicts(2);
/// Reading the clock costs as much as an easy question, so it is read only once in so many cells.
const CELLS_BETWEEN_CHECKS: usize = 1024;

pub struct Walk<'a> {
    context: Context<'a>,
    subsolver: Subsolver,
    /// A simplex that was of no use on a component is not tried again on what is left of it.
    simplex_has_failed: bool,
}

impl<'a> Walk<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self {
            context,
            subsolver: Subsolver::new(Work::MAX),
            simplex_has_failed: false,
        }
    }

    /// Decides cells in reading order, and returns the components that are left open. Fails if the
    /// time runs out.
    pub fn decide(
        &mut self,
        component: &mut Component,
        partition: &Partition,
        witness: &mut [bool],
    ) -> Option<Vec<Component>> {
        let context = self.context;
        let (prepared, preparing) =
            context.metered(|context| prepare::encode(component, partition, witness, context));
        let mut probe = Probe::following(component, prepared.encoding, witness, context);
        let field = Indexed::new(component);
        // Cuts fill the simplex's tableau, and then a pivot costs more than it saves.
        let is_nearly_exact = prepared.slack < MINE && !component.has_cuts();

        let (mut corner, mut searching) = (None, 0);
        for cell in 0..component.cells() {
            if cell % CELLS_BETWEEN_CHECKS == 0 && context.is_late() {
                return None;
            }
            let mut is_answered = self.ask_quickly(cell, &mut probe, &mut corner);
            if !is_answered && is_nearly_exact && corner.is_none() && !self.simplex_has_failed {
                corner = Corner::new(&field, probe.witness(), context);
                self.simplex_has_failed = corner.is_none();
                is_answered = corner.is_some() && self.ask_quickly(cell, &mut probe, &mut corner);
            }
            if !is_answered {
                context.statistics.hard_cells.add(1);
                let (settled, work) = context.metered(|context| {
                    let (field, probe, subsolver) = (&field, &mut probe, &mut self.subsolver);
                    Question {
                        cell,
                        field,
                        partition,
                        probe,
                        subsolver,
                        context,
                    }
                    .settle()
                });
                settled?;
                searching += work;
            }
            // The witness now has a mine in the cell if any fullest filling has one.
            probe.fix(cell);
            if searching > preparing {
                break;
            }
        }
        witness.copy_from_slice(probe.witness());
        Some(split(component, |cell| probe.fixed(cell)))
    }

    /// Puts the question to the probe, and to the simplex if it has joined. Tells if it is
    /// answered.
    fn ask_quickly(&self, cell: usize, probe: &mut Probe, corner: &mut Option<Corner>) -> bool {
        let is_answered = corner.as_mut().is_some_and(|corner| {
            probe.try_mine(cell, CONFLICTS_BEFORE_PIVOTING)
                || corner.try_mine(cell, probe, self.context)
        });
        is_answered || probe.try_mine(cell, self.context.effort.cell_conflicts)
    }
}
