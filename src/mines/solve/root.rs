//! The root node of a component's tree: a cutting-plane loop with primal heuristics.
//!
//! Each *round* adds cuts, solves the relaxation and rounds its solution. That lowers the upper
//! bound and raises the incumbent, and on most components the two meet before there is any need to
//! branch. A round that hardly lowers the bound is a *stall*. The root then tries dearer ways to a
//! better incumbent.

use std::ops::RangeInclusive;

use super::bound::certificate::{Certificate, rough_duals};
use super::bound::counting;
use super::bound::cuts::add_cuts;
use super::bound::pdhg::{MOST_ITERATIONS, ROUGH_ITERATIONS, relax};
use super::component::{Answer, Component, Filling, MINE, count};
use super::effort::{Conflicts, Rounds};
use super::heuristic::rins::rins;
use super::heuristic::rounding::{greedy, round};
use super::probe::Probe;
use super::simplex::Simplex;
use super::technique::{Context, Report, Technique};
use crate::rng::Rng;

/// A round that lowers the bound by less is a stall. A large component has more to gain, so it is
/// asked for one more mine for every [`CELLS_PER_MINE_GAINED`] cells.
const LEAST_GAIN: i64 = MINE / 2;
const CELLS_PER_MINE_GAINED: i64 = 10_000;
/// A round is idle if at its pace the bound would need more rounds than this to reach the
/// incumbent.
const MOST_ROUNDS_AHEAD: i64 = 40;
/// The first cuts are sums of at most so many constraints, which keeps the relaxation cheap. Each
/// round allows a few more, because the short cuts run out.
const FIRST_TERMS: usize = 80;
const MORE_TERMS_PER_ROUND: usize = 4;
/// A later round has more cuts and less to gain, so its duals have to be more precise.
const MORE_ITERATIONS_PER_ROUND: usize = 2;
/// What the root's probe can find, it finds soon.
const PROBE_CONFLICTS: Conflicts = Conflicts(100);

pub struct Root {
    pub component: Component,
    pub incumbent: Filling,
    /// The number of mines to beat. It is the incumbent's, unless only a higher count is of use.
    pub cutoff: usize,
    pub upper_bound: usize,
    pub rng: Rng,
    pub rounds: Rounds,
    pub idle_rounds: Rounds,
    pub stalls: usize,
    /// The certificate's total after the last round, and the lowest after any round.
    last_total: i64,
    lowest_total: i64,
}

impl Root {
    /// A root that has no relaxation to start from, and so takes the greedy filling.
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
            rounds: Rounds(0),
            idle_rounds: Rounds(0),
            stalls: 0,
            last_total: i64::MAX,
            lowest_total: i64::MAX,
        }
    }

    /// Looks only for a number of mines in the range `wanted`: fewer are of no use, and more are
    /// not needed.
    pub fn aim_at(&mut self, wanted: RangeInclusive<usize>) {
        self.cutoff = self.cutoff.max(wanted.start().saturating_sub(1));
        self.refute(wanted.end() + 1);
    }

    /// Makes one round, and tells whether it was a stall that left a gap.
    pub fn round(&mut self, context: Context) -> bool {
        if counting::suits(&self.component) {
            self.offer(counting::solve(&self.component, context));
            self.upper_bound = self.cutoff;
            return false;
        }
        let Rounds(earlier) = self.rounds;
        self.rounds.0 += 1;
        // A cut is chosen to exclude the relaxation's solution, so the first round can have none.
        if earlier > 0 {
            let terms =
                (FIRST_TERMS + MORE_TERMS_PER_ROUND * earlier).min(context.effort.most_terms);
            add_cuts(&mut self.component, terms, &mut self.rng, context);
        }
        let iterations = ROUGH_ITERATIONS + MORE_ITERATIONS_PER_ROUND * earlier;
        relax(
            &mut self.component,
            iterations.min(MOST_ITERATIONS),
            context,
        );

        let certificate = Certificate::new(&self.component);
        self.refute(certificate.mines() + 1);
        if !self.is_solved() {
            self.offer(round(&self.component, &self.component.primal));
        }
        self.note_progress(certificate.total)
    }

    /// Counts the round that ended with this `total` as idle or as a stall. Tells if it was a
    /// stall.
    fn note_progress(&mut self, total: i64) -> bool {
        let still_to_gain = total - self.cutoff as i64 * MINE;
        let is_idle = self.lowest_total - total < still_to_gain / MOST_ROUNDS_AHEAD;
        let expected = LEAST_GAIN + MINE * self.component.cells() as i64 / CELLS_PER_MINE_GAINED;
        let is_stall = !self.is_solved() && self.last_total - total < expected;
        self.idle_rounds.0 += usize::from(is_idle);
        self.stalls += usize::from(is_stall);
        (self.last_total, self.lowest_total) = (total, self.lowest_total.min(total));
        is_stall
    }

    /// Asks a probe whether the upper bound can be reached.
    pub fn probe(&mut self, context: Context) {
        let certificate = Certificate::new(&self.component);
        let mut probe = Probe::new(&self.component, &certificate, self.upper_bound, context);
        match probe.search(PROBE_CONFLICTS) {
            Answer::Found(filling) => self.offer(filling),
            Answer::Refuted => self.upper_bound -= 1,
            Answer::GaveUp => {}
        }
    }

    /// If the first stall has found no cut, the relaxation is probably exact. One of its corners is
    /// then a fullest filling, but rounding the middle of all best solutions can miss it.
    fn try_corner(&mut self, context: Context) {
        if self.stalls == 1 && !self.component.has_cuts() && !self.is_solved() {
            let corner = Simplex::solve(&self.component, context).map(|it| it.primal());
            if let Some(corner) = corner {
                self.offer(round(&self.component, &corner));
            }
        }
    }

    /// Keeps a legal filling unless it has fewer mines. An equal one gives heuristics a fresh
    /// start.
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

impl Technique for Root {
    fn step(&mut self, context: Context) -> Report {
        let gap = self.gap();
        context.statistics.rounds.add(1);
        if !self.round(context) {
            return Report::BoundsTightened;
        }
        // The bound has stalled, so the incumbent may be what falls short. The cheapest try is
        // first.
        if self.component.size() <= context.effort.largest_to_probe {
            self.probe(context);
        }
        self.try_corner(context);
        if !self.is_solved() {
            rins(self, context);
        }
        if self.gap() < gap {
            Report::BoundsTightened
        } else {
            Report::Searching
        }
    }
}
