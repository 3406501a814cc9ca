//! Frontier dynamic programming, which builds a decision diagram one layer at a time.
//!
//! On a regular field the bound can be a little too high everywhere, and branching drowns in the
//! combinations. But the decided cells matter to the others only through the capacity that they
//! leave in the flags of the [`frontier`]. Of the partial fillings that leave the same, a
//! [`state`] keeps only the best. A state is dropped once it has taken more
//! [slack](super::bound::certificate) than a filling with enough mines has in all, or when another
//! dominates it ([`layer`]). What is left after the last cell is optimal.
//!
//! [`tie_break`] makes that optimum the first in its leading cells.

mod frontier;
mod layer;
mod order;
mod plan;
mod state;
mod sweep;
mod tie_break;

use plan::Plan;
pub use plan::Routes;
use sweep::Sweep;

use super::component::{Component, Filling};
use super::task::Goal;
use super::technique::{Context, Gain, Technique};

/// A search for a filling with so many mines, in a component that holds no more.
pub struct Diagram {
    pub plan: Plan,
    mines: usize,
    sweep: Option<Sweep>,
    /// The states that have passed a cell in exact sweeps, and those that beams were allowed.
    swept: usize,
    beamed: usize,
    beams: usize,
}

impl Diagram {
    /// Fails if it would be hopelessly wide.
    pub fn new(component: &Component, routes: &Routes, context: Context) -> Option<Self> {
        let mut plan = Plan::straight(component, context.effort.hopeless_states, context)?;
        if !routes.is_empty() {
            plan.follow(routes, context);
        }
        Some(Self {
            plan,
            mines: 0,
            sweep: None,
            swept: 0,
            beamed: 0,
            beams: 0,
        })
    }

    /// The best beams run again, as they may find the new number of mines at once.
    pub fn aim(&mut self, mines: usize) {
        (self.mines, self.sweep, self.beams, self.beamed) = (mines, None, 0, self.beamed / 2);
    }

    fn anneal(&mut self, context: Context) -> Gain {
        (self.sweep, self.swept) = (None, 0);
        let found = self.plan.anneal(self.mines, context);
        self.beams = self.plan.orders.len();
        found.map_or(Gain::Nothing, Gain::Filling)
    }

    /// The orders take turns: where one runs into a dead end, another often does not.
    fn beam(&mut self, context: Context) -> Gain {
        let (plan, effort) = (&self.plan, context.effort);
        let width = effort.trial_width + self.beamed / effort.beam_growth / plan.cells();
        let order = &plan.orders[self.beams % plan.orders.len()];
        let beam = plan.beam(order, self.mines, width, context);
        (self.beams, self.beamed) = (self.beams + 1, self.beamed + width * plan.cells());
        let found = beam.and_then(|(_, found)| found);
        found.map_or(Gain::Nothing, Gain::Filling)
    }

    fn sweep(&mut self, context: Context) -> Gain {
        let start = || self.plan.start(&self.plan.orders[0], self.mines, Goal::Any);
        let sweep = self.sweep.take().or_else(start);
        let Some(mut sweep) = sweep.filter(|sweep| sweep.fits(context)) else {
            return match self.plan.is_annealed {
                true => Gain::Impasse,
                false => self.anneal(context),
            };
        };
        self.swept += sweep.advance(context);
        if sweep.is_finished() {
            let best = sweep.best_path();
            return best.map_or(Gain::Refutation, |(filling, _)| Gain::Filling(filling));
        }
        let ahead = sweep.width() * (self.plan.cells() - sweep.depth());
        self.sweep = Some(sweep);
        match ahead < context.effort.foresight * self.swept {
            true => Gain::Progress,
            false => Gain::Nothing,
        }
    }
}

impl Technique for Diagram {
    fn step(&mut self, context: Context) -> Gain {
        let (effort, is_annealed) = (context.effort, self.plan.is_annealed);
        if !is_annealed && self.swept > effort.straight_width * self.plan.cells() {
            self.anneal(context)
        } else if is_annealed && self.beamed * effort.beam_parts <= self.swept {
            self.beam(context)
        } else {
            self.sweep(context)
        }
    }
}

/// If the component is narrow: an optimum of `mines` mines, and in how many leading cells it agrees
/// with the first.
pub fn sweep_narrow(
    component: &Component,
    mines: usize,
    context: Context,
) -> Option<(Filling, usize)> {
    let most = context.effort.narrow_width * component.cells();
    let plan = Plan::straight(component, most, context)?;
    let mut sweep = plan.start(&plan.orders[0], mines, Goal::First)?;
    while !sweep.is_finished() {
        sweep.fits(context).then(|| sweep.advance(context))?;
    }
    sweep.best_path()
}
