//! Frontier dynamic programming, which builds a decision diagram one layer at a time.
//!
//! On a regular field the bound can be a little too high everywhere, and branching drowns in the
//! combinations. But the decided cells matter to the others only through the capacity that they
//! leave in the flags of the [`frontier`]. Of the partial fillings that leave the same, a
//! [`state`] keeps only the best. A state is dropped once it has taken more
//! [slack](super::bound::certificate) than a filling with enough mines has in all, or when another
//! dominates it ([`layer`]). What is left after the last cell is optimal.
//!
//! [`tie_break`] makes that optimum the first in its leading cells. Those are then fixed, and what
//! remains is swept again.

mod frontier;
mod layer;
mod order;
mod plan;
mod state;
mod sweep;
mod tie_break;

use plan::Plan;
use sweep::Sweep;

use super::component::{Answer, Component, Filling, count};
use super::context::Context;
use super::pool::Pool;
use super::presolve::split::restrict;
use super::task::Goal;

/// Below this effort only a narrow diagram is tried: a few hundred states, in a straight order.
const EFFORT_FOR_WIDE: usize = 4;
const NARROW_WIDTH: usize = 300;
/// The work for each unit of effort. It takes a few times as long as the root does between stalls,
/// because a field that stalls so often is mostly solved by its diagram.
const WORK_PER_EFFORT: usize = 3_000_000;
/// No sweep is begun above these modelled costs: per cell if narrow, and in all if wide. The model
/// knows no pruning, so they are far above what a sweep may do.
const NARROW_COST: f64 = 1100.0;
const WIDE_COST: f64 = 7e10;
/// A beam gets one part in so many of the allowance.
const BEAM_SHARE: usize = 16;

/// A diagram of one component, which works within an allowance and can be resumed.
#[derive(Default)]
pub struct Diagram {
    plan: Option<Box<Plan>>,
    is_annealed: bool,
    /// The sweep under way, and the mines that it asks for.
    paused: Option<Box<(Sweep, usize)>>,
    /// The work that it may still do, in states times cells.
    allowance: usize,
}

impl Diagram {
    /// Grants work in proportion to `effort`, and chooses an order for a sweep for `mines` mines.
    /// Returns a filling with that many if it meets one.
    pub fn prepare(
        &mut self,
        component: &Component,
        mines: usize,
        effort: usize,
        pool: &Pool,
    ) -> Option<Filling> {
        let (cells, is_wide) = (component.cells(), effort >= EFFORT_FOR_WIDE);
        let (allowance, most_cost) = match is_wide {
            true => (WORK_PER_EFFORT * effort, WIDE_COST),
            false => (NARROW_WIDTH * cells, NARROW_COST * cells as f64),
        };
        self.allowance = allowance;
        if self.plan.is_none() {
            self.plan = Plan::straight(component, most_cost).map(Box::new);
        }
        let plan = self
            .plan
            .as_mut()
            .filter(|_| is_wide && !self.is_annealed)?;
        (self.is_annealed, self.paused) = (true, None);
        plan.improve(mines, pool)
    }

    /// A filling with at least `mines` mines, if a beam through a wide diagram finds one.
    pub fn beam(&self, mines: usize, pool: &Pool) -> Option<Filling> {
        let plan = self.plan.as_ref().filter(|_| self.is_annealed)?;
        let width = self.allowance / BEAM_SHARE / plan.order.len();
        plan.beam(&plan.order, mines, width, pool)?.1
    }

    /// An optimum, if it has at least `mines` mines.
    pub fn sweep(&mut self, mines: usize, goal: Goal, context: Context) -> Answer {
        let Some(plan) = &self.plan else {
            return Answer::GaveUp;
        };
        let paused = self.paused.take().filter(|paused| paused.1 == mines);
        let resumed = paused.map(|paused| paused.0);
        let Some(mut sweep) = resumed.or_else(|| plan.start(&plan.order, mines, goal)) else {
            return Answer::GaveUp;
        };
        while !sweep.is_finished() {
            if self.allowance == 0 || !sweep.fits(context.diagram_memory) {
                self.paused = Some(Box::new((sweep, mines)));
                return Answer::GaveUp;
            }
            self.allowance = self.allowance.saturating_sub(sweep.advance(context.pool));
        }
        let Some((filling, settled)) = sweep.best_path() else {
            return Answer::Refuted;
        };
        drop(sweep);
        match goal {
            Goal::Any => Answer::Found(filling),
            Goal::First => {
                complete(plan, filling, settled, context).map_or(Answer::GaveUp, Answer::Found)
            }
        }
    }
}

/// The first optimum, from one that agrees with it in the first `settled` cells. Each sweep keeps
/// the order and has fewer cells, so it is no wider than the first.
fn complete(
    whole: &Plan,
    mut filling: Filling,
    mut settled: usize,
    context: Context,
) -> Option<Filling> {
    while settled < filling.len() {
        let rest = restrict(&whole.component, |cell| {
            (cell < settled).then_some(filling[cell])
        });
        let order = whole
            .order
            .iter()
            .filter_map(|cell| cell.checked_sub(settled as u32));
        let plan = Plan::new(rest, order.collect());
        let mut sweep = plan.start(&plan.order, count(&filling[settled..]), Goal::First)?;
        while !sweep.is_finished() {
            sweep
                .fits(context.diagram_memory)
                .then(|| sweep.advance(context.pool))?;
        }
        let (rest, more) = sweep.best_path()?;
        filling[settled..].copy_from_slice(&rest);
        settled += more;
    }
    Some(filling)
}
