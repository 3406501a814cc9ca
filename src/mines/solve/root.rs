//! The root node of a component's tree: a cutting-plane loop with primal heuristics.
//!
//! Each round cuts, relaxes and rounds. That lowers the upper bound and raises the incumbent, and
//! on most components the two meet before there is any need to branch.

use super::bound::certificate::{Certificate, rough_duals};
use super::bound::counting;
use super::bound::cuts::add_cuts;
use super::bound::pdhg::relax;
use super::component::{Answer, Component, Filling, MINE, count};
use super::heuristic::rounding::{greedy, round};
use super::probe::Probe;
use super::technique::Context;
use crate::rng::Rng;

pub struct Root {
    pub component: Component,
    pub incumbent: Filling,
    /// The number of mines to beat: the incumbent's, unless only a higher count is of use.
    pub cutoff: usize,
    pub upper_bound: usize,
    pub rng: Rng,
    pub rounds: usize,
    pub stalls: usize,
    /// The certificate's total after the last round.
    last_total: i64,
}

impl Root {
    pub fn greedy(mut component: Component) -> Self {
        component.duals = rough_duals(&component);
        Self::new(greedy(&component), component)
    }

    pub fn new(incumbent: Filling, component: Component) -> Self {
        Self {
            cutoff: count(&incumbent),
            upper_bound: Certificate::new(&component).mines().min(component.cells()),
            incumbent,
            rng: Rng::new(component.constraints.size() as u64),
            component,
            rounds: 0,
            stalls: 0,
            last_total: i64::MAX,
        }
    }

    /// Looks only for `mines` mines, as there can be no more.
    pub fn aim_at(&mut self, mines: usize) {
        (self.cutoff, self.last_total) = (self.cutoff.max(mines.saturating_sub(1)), 0);
        self.refute(mines + 1);
    }

    /// One round. Tells whether the bound has stalled while a gap remains.
    pub fn round(&mut self, context: Context) -> bool {
        if counting::suits(&self.component, context) {
            self.offer(counting::solve(&self.component, context));
            self.upper_bound = self.cutoff;
            return false;
        }
        if self.rounds > 0 {
            add_cuts(&mut self.component, self.rounds, &mut self.rng, context);
        }
        let effort = context.effort;
        let iterations = effort.rough_iterations + effort.more_iterations * self.rounds;
        let iterations = iterations.min(effort.most_iterations);
        relax(&mut self.component, iterations, context);
        self.rounds += 1;

        let certificate = Certificate::new(&self.component);
        self.refute(certificate.mines() + 1);
        if !self.is_solved() {
            self.offer(round(&self.component, &self.component.primal));
        }
        let gain = std::mem::replace(&mut self.last_total, certificate.total) - certificate.total;
        let due = effort.least_gain + self.component.cells() / effort.cells_per_gain;
        let has_stalled = !self.is_solved() && gain < MINE * due as i64 / 100;
        self.stalls += usize::from(has_stalled);
        has_stalled
    }

    /// Asks a probe whether the upper bound can be reached.
    pub fn probe(&mut self, context: Context) {
        let certificate = Certificate::new(&self.component);
        let mut probe = Probe::new(&self.component, &certificate, self.upper_bound, context);
        match probe.search(context.effort.root_conflicts) {
            Answer::Found(filling) => self.offer(filling),
            Answer::Refuted => self.upper_bound -= 1,
            Answer::GaveUp => {}
        }
    }

    /// Keeps a legal filling unless it has fewer mines. An equal one gives heuristics a fresh start.
    pub fn offer(&mut self, filling: Filling) {
        if count(&filling) >= count(&self.incumbent) {
            self.cutoff = self.cutoff.max(count(&filling));
            self.incumbent = filling;
        }
    }

    /// Notes that no filling has so many mines.
    pub fn refute(&mut self, mines: usize) {
        self.upper_bound = self.upper_bound.min(mines - 1);
    }

    pub fn gap(&self) -> usize {
        self.upper_bound.saturating_sub(self.cutoff)
    }

    pub fn is_solved(&self) -> bool {
        self.gap() == 0
    }
}
