//! Chooses the order of a sweep, on which its width depends by orders of magnitude.
//!
//! A narrow component takes the best straight line. For a wide one, the line in each direction is
//! [annealed](super::order), and a narrow beam tries it out from either end. The beam also shows
//! how wide an exact sweep would be: the more slack the states that it drops have left, the more of
//! them an exact sweep would have to follow.

use super::frontier::transitions;
use super::order::{Order, straight_lines};
use super::saved::SavedOrders;
use super::state::MOST_SLACK;
use super::sweep::Sweep;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::pdhg::{FINE_ITERATIONS, MOST_ITERATIONS, relax};
use crate::mines::solve::component::{Component, Filling, MINE};
use crate::mines::solve::effort::{SIFTING, Width};
use crate::mines::solve::task::Goal;
use crate::mines::solve::technique::Context;

/// Each mine of slack makes a layer about so many times as wide.
const GROWTH_PER_MINE: f64 = 20.0;
/// A narrow beam is noisy, so the modelled cost of an order counts too, raised to this power.
const TRUST_IN_MODEL: f64 = 0.8;
/// Annealing cannot save a direction whose line costs so many times as much as the best line.
const COSTLIEST_LINE: f64 = 1000.0;
/// Annealing moves each cell so many times. More would make an order hardly narrower.
const SIFTING_PASSES: usize = 40;

/// A component, with orders for its cells. It has no cuts, because the frontier cannot follow them.
pub struct Plan {
    component: Component,
    certificate: Certificate,
    /// The most promising order comes first.
    pub orders: Vec<Vec<u32>>,
    pub is_annealed: bool,
}

/// What a beam has found out.
pub struct Beam {
    /// A guess at the work of an exact sweep in the same order.
    exact_work: f64,
    /// A filling with enough mines, if the beam has kept one.
    pub filling: Option<Filling>,
}

impl Plan {
    /// Fails if the modelled cost of every straight line is above `most_states`.
    pub fn straight(component: &Component, most_states: usize, context: Context) -> Option<Self> {
        let order = straight_lines(component).swap_remove(0);
        if order.cost() > most_states as f64 {
            return None;
        }
        let mut component = component.clone();
        component.keep_cuts(|_, _| false);
        // Duals that counted on the cuts are a bad start without them.
        component.duals.fill(0.0);
        relax(&mut component, FINE_ITERATIONS, context);
        Some(Self {
            certificate: Certificate::new(&component),
            component,
            orders: vec![order.cells],
            is_annealed: false,
        })
    }

    pub fn cells(&self) -> usize {
        self.component.cells()
    }

    /// Takes over the `saved` orders instead of annealing, if they suit this component.
    pub fn reuse(&mut self, saved: &SavedOrders, context: Context) {
        if let Some(orders) = saved.adapted_to(&self.component) {
            self.orders = orders;
            self.prepare_for_wide_sweep(context);
        }
    }

    /// The orders, if they are annealed and so worth keeping.
    pub fn save(&self) -> Option<SavedOrders> {
        (self.is_annealed).then(|| SavedOrders::new(&self.orders, &self.component))
    }

    /// A wide sweep is worth the best duals, because any slack that they waste makes it wider.
    fn prepare_for_wide_sweep(&mut self, context: Context) {
        relax(&mut self.component, MOST_ITERATIONS, context);
        (self.certificate, self.is_annealed) = (Certificate::new(&self.component), true);
    }

    /// Looks for better orders for a sweep for `mines` mines, and returns a filling if it meets
    /// one.
    pub fn anneal(&mut self, mines: usize, context: Context) -> Option<Filling> {
        self.prepare_for_wide_sweep(context);
        let mut lines = straight_lines(&self.component);
        let most = lines[0].cost() * COSTLIEST_LINE;
        lines.retain(|line| line.cost() <= most);
        let try_out = |line| self.try_out(line, mines, context);
        let trials = context.pool.map(lines, |_| self.cells(), try_out);
        let mut trials: Vec<_> = trials.into_iter().flatten().collect();
        trials.sort_by(|(_, a), (_, b)| a.exact_work.total_cmp(&b.exact_work));

        let (orders, beams): (Vec<_>, Vec<_>) = trials.into_iter().unzip();
        if !orders.is_empty() {
            self.orders = orders;
        }
        // The greatest filling has the earliest mines, which saves the walk some questions.
        beams.into_iter().filter_map(|beam| beam.filling).max()
    }

    /// Anneals a straight `line`, and runs a beam along it forwards and backwards.
    fn try_out(&self, mut line: Order, mines: usize, context: Context) -> Vec<(Vec<u32>, Beam)> {
        line.anneal(SIFTING_PASSES);
        context.work.add(SIFTING * SIFTING_PASSES * self.cells());
        let weight = line.cost().powf(TRUST_IN_MODEL);
        let backwards = line.cells.iter().rev().copied().collect();
        let run = |order: Vec<u32>| {
            let mut beam = self.beam(&order, mines, context.effort.trial_width, context)?;
            beam.exact_work *= weight;
            Some((order, beam))
        };
        [line.cells, backwards]
            .into_iter()
            .filter_map(run)
            .collect()
    }

    /// Runs a beam of this `width` for at least so many `mines`. Fails where [`Self::start`] does.
    pub fn beam(
        &self,
        order: &[u32],
        mines: usize,
        width: Width,
        context: Context,
    ) -> Option<Beam> {
        // It breaks ties, because a witness with early mines saves the walk some questions.
        let mut sweep = self.start(order, mines, Goal::First)?;
        let mut exact_work = 0.0;
        while !sweep.is_finished() {
            let states = sweep.advance(context) as f64;
            let dropped_slack = sweep.restrict(width.0).unwrap_or(0) as f64 / MINE as f64;
            exact_work += states * GROWTH_PER_MINE.powf(dropped_slack);
        }
        let filling = sweep.best_path().map(|(filling, _)| filling);
        Some(Beam {
            exact_work,
            filling,
        })
    }

    /// A sweep for at least `mines` mines, unless the frontier or the slack does not fit in a
    /// state.
    pub fn start(&self, order: &[u32], mines: usize, goal: Goal) -> Option<Sweep> {
        let transitions = transitions(&self.component, &self.certificate, order)?;
        let horizon = if goal == Goal::First { order.len() } else { 0 };
        let slack = self.certificate.slack_at(mines);
        (slack < MOST_SLACK).then(|| Sweep::new(transitions, slack, horizon))
    }
}
