//! Chooses the order of a sweep, on which its width depends by orders of magnitude.
//!
//! A narrow component takes the best straight line. For a wide one each direction is annealed, and
//! a narrow beam runs it from either end. The more slack the states that a beam drops have left,
//! the more of them an exact sweep would have to follow.

use super::frontier::transitions;
use super::order::{DIRECTIONS, Order};
use super::state::MOST_SLACK;
use super::sweep::Sweep;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::pdhg::{FINE, relax};
use crate::mines::solve::component::{Component, Filling, MINE, count};
use crate::mines::solve::pool::Pool;
use crate::mines::solve::task::Goal;

/// Iterations for the duals of a wide diagram, where each hundredth of a mine in slack costs time.
const PRECISE: usize = 5 * FINE;
/// The width of the beam that tries out an order.
const TRIAL_WIDTH: usize = 100;
/// So narrow a beam is noisy, so the modelled cost counts too, to this power.
const TRUST_IN_MODEL: f64 = 0.3;

/// A component without its cuts, which the frontier cannot follow, and an order for its cells.
pub struct Plan {
    pub component: Component,
    pub order: Vec<u32>,
    certificate: Certificate,
}

impl Plan {
    /// Fails if the modelled cost of every straight line is above `most`.
    pub fn straight(component: &Component, most: f64) -> Option<Self> {
        let orders = DIRECTIONS
            .iter()
            .map(|&direction| Order::straight(component, direction));
        let order = orders.min_by(|a, b| a.cost().total_cmp(&b.cost()))?;
        (order.cost() <= most).then(|| Self::new(component.clone(), order.cells))
    }

    pub fn new(mut component: Component, order: Vec<u32>) -> Self {
        component.keep_cuts(|_, _| false);
        relax(&mut component, FINE);
        Self {
            certificate: Certificate::new(&component),
            component,
            order,
        }
    }

    /// Looks for a better order for a filling with `mines` mines, and returns the best that it meets.
    pub fn improve(&mut self, mines: usize, pool: &Pool) -> Option<Filling> {
        relax(&mut self.component, PRECISE);
        self.certificate = Certificate::new(&self.component);
        let cells = self.component.cells();
        let trials = pool.map(
            DIRECTIONS.to_vec(),
            |_| cells,
            |direction| {
                let mut order = Order::straight(&self.component, direction);
                order.anneal();
                let backwards = order.cells.iter().rev().copied().collect();
                let weight = order.cost().powf(TRUST_IN_MODEL);
                [order.cells, backwards].map(|order| {
                    let (work, filling) = self.beam(&order, mines, TRIAL_WIDTH, &Pool::new(1))?;
                    Some((work * weight, order, filling))
                })
            },
        );
        let mut trials: Vec<_> = trials.into_iter().flatten().flatten().collect();
        trials.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.order.clone_from(&trials.first()?.1);
        trials
            .into_iter()
            .filter_map(|trial| trial.2)
            .max_by_key(|filling| count(filling))
    }

    /// A restricted sweep: a guess at the work of the exact one, and a filling with at least
    /// `mines` mines if it finds one.
    pub fn beam(
        &self,
        order: &[u32],
        mines: usize,
        width: usize,
        pool: &Pool,
    ) -> Option<(f64, Option<Filling>)> {
        /// Each mine of slack makes a layer about so many times as wide.
        const GROWTH_PER_MINE: f64 = 7.0;
        let mut sweep = self.start(order, mines, Goal::Any)?;
        let mut work = 0.0;
        while !sweep.is_finished() {
            let visited = sweep.advance(pool) as f64;
            let slack = sweep.restrict(width).unwrap_or(0) as f64 / MINE as f64;
            work += visited * GROWTH_PER_MINE.powf(slack);
        }
        Some((work, sweep.best_path().map(|(filling, _)| filling)))
    }

    /// A sweep for at least `mines` mines, unless the frontier or the slack outgrows a state.
    pub fn start(&self, order: &[u32], mines: usize, goal: Goal) -> Option<Sweep> {
        let transitions = transitions(&self.component, &self.certificate, order)?;
        let horizon = if goal == Goal::First { order.len() } else { 0 };
        let slack = self.certificate.slack_at(mines);
        (slack < MOST_SLACK).then(|| Sweep::new(transitions, slack, horizon))
    }
}
