//! Chooses the order of a sweep, on which its width depends by orders of magnitude.
//!
//! A narrow component takes the best straight line. For a wide one each direction is annealed, and
//! a narrow beam runs it from either end. The more slack the states that a beam drops have left,
//! the more of them an exact sweep would have to follow.

use super::frontier::transitions;
use super::order::{Order, straight_lines};
use super::state::MOST_SLACK;
use super::sweep::Sweep;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::pdhg::relax;
use crate::mines::solve::component::{Component, Filling, MINE};
use crate::mines::solve::effort::SIFTING;
use crate::mines::solve::task::Goal;
use crate::mines::solve::technique::Context;

/// Each mine of slack makes a layer about so many times as wide.
const GROWTH_PER_MINE: f64 = 20.0;
/// A narrow beam is noisy, so the modelled cost of an order counts too, to this power.
const TRUST_IN_MODEL: f64 = 0.8;

/// Annealed orders as places in the field, so that they also serve a component that is much alike.
pub type Routes = Vec<Vec<[u32; 2]>>;

/// A component without its cuts, which the frontier cannot follow, and orders for its cells.
pub struct Plan {
    component: Component,
    certificate: Certificate,
    /// The most promising first.
    pub orders: Vec<Vec<u32>>,
    pub is_annealed: bool,
}

impl Plan {
    /// Fails if the modelled cost of every straight line is above `most` states.
    pub fn straight(component: &Component, most: usize, context: Context) -> Option<Self> {
        let order = straight_lines(component).swap_remove(0);
        (order.cost() <= most as f64).then(|| {
            let mut component = component.clone();
            component.keep_cuts(|_, _| false);
            // Duals that counted on the cuts are a bad start without them.
            component.duals.fill(0.0);
            relax(&mut component, context.effort.fine_iterations, context);
            Self {
                certificate: Certificate::new(&component),
                component,
                orders: vec![order.cells],
                is_annealed: false,
            }
        })
    }

    pub fn cells(&self) -> usize {
        self.component.cells()
    }

    /// Looks for better orders for a sweep for `mines` mines, and returns a filling if it meets one.
    pub fn anneal(&mut self, mines: usize, context: Context) -> Option<Filling> {
        self.refine_duals(context);
        let (effort, cells) = (context.effort, self.cells());
        let mut lines = straight_lines(&self.component);
        let most = lines[0].cost() * effort.costliest_line as f64;
        lines.retain(|line| line.cost() <= most);
        let try_out = |mut order: Order| {
            order.anneal(effort.sifting_passes);
            context.work.add(SIFTING * effort.sifting_passes * cells);
            let weight = order.cost().powf(TRUST_IN_MODEL);
            let backwards = order.cells.iter().rev().copied().collect();
            [order.cells, backwards].map(|order| {
                let (work, filling) = self.beam(&order, mines, effort.trial_width, context)?;
                Some((work * weight, order, filling))
            })
        };
        let trials = context.pool.map(lines, |_| cells, try_out);
        let mut trials: Vec<_> = trials.into_iter().flatten().flatten().collect();
        trials.sort_by(|a, b| a.0.total_cmp(&b.0));
        let found = trials.iter_mut().filter_map(|trial| trial.2.take()).max();
        if !trials.is_empty() {
            self.orders = trials.into_iter().map(|trial| trial.1).collect();
        }
        found
    }

    /// Writes its orders into `routes`, if they are annealed.
    pub fn leave(&self, routes: &mut Routes) {
        let place = |&cell: &u32| self.component.places[cell as usize];
        let route = |order: &Vec<u32>| order.iter().map(place).collect();
        if self.is_annealed {
            *routes = self.orders.iter().map(route).collect();
        }
    }

    /// Takes its orders from `routes`. A cell that those lack goes with a cell of one of its flags.
    pub fn follow(&mut self, routes: &Routes, context: Context) {
        self.refine_duals(context);
        let component = &self.component;
        let order = |route: &Vec<[u32; 2]>| {
            let mut ranks = vec![None; component.cells()];
            for (rank, place) in route.iter().enumerate() {
                if let Ok(cell) = component.places.binary_search(place) {
                    ranks[cell] = Some(rank);
                }
            }
            for cells in component.constraints.iter() {
                let known = cells.iter().find_map(|&cell| ranks[cell as usize]);
                for &cell in cells {
                    ranks[cell as usize] = ranks[cell as usize].or(known);
                }
            }
            let mut order: Vec<u32> = (0..component.cells() as u32).collect();
            order.sort_by_key(|&cell| ranks[cell as usize]);
            order
        };
        self.orders = routes.iter().map(order).collect();
    }

    fn refine_duals(&mut self, context: Context) {
        relax(&mut self.component, context.effort.most_iterations, context);
        (self.certificate, self.is_annealed) = (Certificate::new(&self.component), true);
    }

    /// A restricted sweep: a guess at the work of the exact one, and a filling with at least
    /// `mines` mines if it finds one. It breaks ties, as an early witness saves the walk questions.
    pub fn beam(
        &self,
        order: &[u32],
        mines: usize,
        width: usize,
        context: Context,
    ) -> Option<(f64, Option<Filling>)> {
        let mut sweep = self.start(order, mines, Goal::First)?;
        let mut work = 0.0;
        while !sweep.is_finished() {
            let visited = sweep.advance(context) as f64;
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
