//! Frontier dynamic programming, which builds a decision diagram one layer at a time.
//!
//! On a regular field the bound can be a little too high everywhere, and branching drowns in the
//! combinations. A *sweep* avoids that. It decides the cells one by one, and follows all partial
//! fillings at once. The decided cells matter to the others only through the capacity that they
//! leave in the flags of the [`frontier`]. So of all partial fillings that leave the same capacity,
//! one [`state`] keeps the best.
//!
//! A state is dropped once it has taken more [slack](super::bound::certificate) than a filling with
//! enough mines has in all, or when another state dominates it ([`layer`]). Neither loses the best
//! filling, so what is left after the last cell is optimal.
//!
//! A *beam* is a sweep that keeps only a few of the best states. It proves nothing, but it can find
//! a filling much sooner. [`tie_break`] makes a sweep's filling the first in its leading cells.

mod frontier;
mod layer;
mod order;
mod plan;
mod saved;
mod state;
mod sweep;
mod tie_break;

use plan::Plan;
pub use saved::SavedOrders;
use sweep::Sweep;

use super::component::{Component, Filling};
use super::effort::Width;
use super::task::Goal;
use super::technique::{Context, Report, Technique};

/// No sweep has been seen to end if the [model](order), which knows no pruning, gives it more
/// states.
const HOPELESS_STATES: usize = 70_000_000_000;
/// Only the exact sweep can prove anything, so it passes so many states for each state of a beam.
const SWEPT_PER_BEAMED: usize = 20;
/// Each beam is wider by one part in so many of all earlier beams, so every order gets a wide one.
const BEAM_GROWTH: usize = 4;
/// A sweep is nearly done if it has less than so many times its work so far ahead of it.
const FORESIGHT: usize = 10;

/// A search for a filling with so many mines, in a component that holds no more.
pub struct Diagram {
    plan: Plan,
    mines: usize,
    /// The exact sweep, while it is paused between two steps.
    sweep: Option<Sweep>,
    /// The states that exact sweeps have passed since the orders were last chosen.
    swept: usize,
    /// The states that beams were allowed to keep.
    beamed: usize,
    /// The number of beams so far, which tells whose turn it is among the orders.
    beams: usize,
}

impl Diagram {
    /// Fails if the diagram would be hopelessly wide.
    pub fn new(component: &Component, saved: &SavedOrders, context: Context) -> Option<Self> {
        let mut plan = Plan::straight(component, HOPELESS_STATES, context)?;
        plan.reuse(saved, context);
        Some(Self {
            plan,
            mines: 0,
            sweep: None,
            swept: 0,
            beamed: 0,
            beams: 0,
        })
    }

    pub fn save_orders(&self) -> Option<SavedOrders> {
        self.plan.save()
    }

    /// Starts again, for another number of mines.
    pub fn aim(&mut self, mines: usize) {
        (self.mines, self.sweep) = (mines, None);
        // The beams of the best orders run again at once, because they may find the new number.
        (self.beams, self.beamed) = (0, self.beamed / 2);
    }

    /// Gives up the sweep along straight lines, and looks for better orders.
    fn anneal(&mut self, context: Context) -> Report {
        (self.sweep, self.swept) = (None, 0);
        let found = self.plan.anneal(self.mines, context);
        // Annealing has tried out each order with a beam.
        self.beams = self.plan.orders.len();
        found.map_or(Report::Searching, Report::Found)
    }

    /// Runs one beam. The orders take turns: where one runs into a dead end, another often does
    /// not.
    fn beam(&mut self, context: Context) -> Report {
        let plan = &self.plan;
        let order = &plan.orders[self.beams % plan.orders.len()];
        let growth = self.beamed / BEAM_GROWTH / plan.cells();
        let width = Width(context.effort.trial_width.0 + growth);
        let beam = plan.beam(order, self.mines, width, context);
        self.beams += 1;
        self.beamed += width.states(plan.cells());
        let found = beam.and_then(|beam| beam.filling);
        found.map_or(Report::Searching, Report::Found)
    }

    /// Takes the exact sweep a few cells further.
    fn sweep(&mut self, context: Context) -> Report {
        if self.sweep.is_none() {
            self.sweep = self.plan.start(&self.plan.orders[0], self.mines, Goal::Any);
        }
        let Some(sweep) = self.sweep.as_mut().filter(|sweep| sweep.fits(context)) else {
            // A better order may fit. If there is none, the sweep waits for more memory.
            return match self.plan.is_annealed {
                true => Report::OutOfMemory,
                false => self.anneal(context),
            };
        };
        self.swept += sweep.advance(context);
        if sweep.is_finished() {
            let best = self.sweep.take().and_then(|sweep| sweep.best_path());
            return best.map_or(Report::Refuted, |(filling, _)| Report::Found(filling));
        }
        let states_ahead = sweep.width() * (self.plan.cells() - sweep.depth());
        match states_ahead < FORESIGHT * self.swept {
            true => Report::NearlyDone,
            false => Report::Searching,
        }
    }
}

impl Technique for Diagram {
    fn step(&mut self, context: Context) -> Report {
        let is_annealed = self.plan.is_annealed;
        let is_wide = self.swept > context.effort.straight_width.states(self.plan.cells());
        let is_beam_due = self.beamed * SWEPT_PER_BEAMED <= self.swept;
        if is_wide && !is_annealed {
            self.anneal(context)
        } else if is_beam_due && is_annealed {
            self.beam(context)
        } else {
            self.sweep(context)
        }
    }
}

/// Sweeps a component whose maximum is `mines`, unless it is too wide. Returns a fullest filling,
/// and the number of leading cells in which that is sure to agree with the first.
pub fn sweep_narrow(
    component: &Component,
    mines: usize,
    context: Context,
) -> Option<(Filling, usize)> {
    let most_states = context.effort.narrow_width.states(component.cells());
    let plan = Plan::straight(component, most_states, context)?;
    let mut sweep = plan.start(&plan.orders[0], mines, Goal::First)?;
    while !sweep.is_finished() {
        if !sweep.fits(context) {
            return None;
        }
        sweep.advance(context);
    }
    sweep.best_path()
}
