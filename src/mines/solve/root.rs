//! The root node of a component's tree: a cutting-plane loop with primal heuristics.
//!
//! Each round cuts, relaxes and rounds. That lowers the upper bound and raises the incumbent, and
//! on most components the two meet before there is any need to branch.

use super::bound::certificate::{Certificate, rough_bound};
use super::bound::counting;
use super::bound::cuts::add_cuts;
use super::bound::pdhg::{ROUGH, relax_on};
use super::component::{Answer, Component, Filling, MINE, count};
use super::context::Context;
use super::heuristic::rounding::{greedy, round};
use super::probe::Probe;
use crate::rng::Rng;

/// The conflicts after which a probe gives up.
const CONFLICT_LIMIT: usize = 100;
/// Later rounds have more cuts and less to gain, so they relax for more iterations.
const MORE_PER_ROUND: usize = 2;
const MOST_ITERATIONS: usize = 440;

pub struct Root {
    pub component: Component,
    pub incumbent: Filling,
    /// The number of mines to beat: the incumbent's, unless only a higher count is of use.
    pub cutoff: usize,
    pub upper_bound: usize,
    pub rng: Rng,
    pub rounds: usize,
    /// The certificate's total after the last round.
    last_total: i64,
}

impl Root {
    pub fn greedy(component: Component) -> Self {
        let incumbent = greedy(&component);
        Self::new(component, incumbent)
    }

    pub fn new(component: Component, incumbent: Filling) -> Self {
        Self {
            cutoff: count(&incumbent),
            upper_bound: rough_bound(&component).min(component.cells()),
            incumbent,
            rng: Rng::new(component.constraints.size() as u64),
            component,
            rounds: 0,
            last_total: i64::MAX,
        }
    }

    /// Looks only for `mines` mines, in a component that is relaxed already and holds no more.
    pub fn aiming_at(mut self, mines: usize) -> Self {
        self.cutoff = self.cutoff.max(mines.saturating_sub(1));
        self.upper_bound = self.upper_bound.min(mines);
        self.last_total = 0;
        self
    }

    /// One round. Returns the certificate if the bound has stalled while a gap remains.
    pub fn round(&mut self, context: Context) -> Option<Certificate> {
        if counting::suits(&self.component) {
            self.offer(counting::solve(&self.component, context.recorder));
            self.upper_bound = self.cutoff;
            return None;
        }
        if self.rounds > 0 {
            add_cuts(&mut self.component, self.rounds, &mut self.rng, context);
        }
        let iterations = (ROUGH + MORE_PER_ROUND * self.rounds).min(MOST_ITERATIONS);
        relax_on(context.pool, &mut self.component, iterations);
        self.rounds += 1;

        let certificate = Certificate::new(&self.component);
        self.upper_bound = self.upper_bound.min(certificate.mines());
        if !self.is_solved() {
            self.offer(round(&self.component, &self.component.primal));
        }
        let gain = std::mem::replace(&mut self.last_total, certificate.total) - certificate.total;
        (!self.is_solved() && self.is_stall(gain)).then_some(certificate)
    }

    /// A round should gain half a mine, and one more for every 10,000 cells.
    fn is_stall(&self, gain: i64) -> bool {
        gain < MINE / 2 + MINE * self.component.cells() as i64 / 10_000
    }

    /// Asks a probe whether the upper bound can be reached.
    pub fn probe(&mut self, certificate: &Certificate, context: Context) {
        let conflicts = &context.recorder.conflicts;
        let mut probe = Probe::new(&self.component, certificate, self.upper_bound, conflicts);
        match probe.search(CONFLICT_LIMIT) {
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

    pub fn gap(&self) -> usize {
        self.upper_bound.saturating_sub(self.cutoff)
    }

    pub fn is_solved(&self) -> bool {
        self.gap() == 0
    }
}
