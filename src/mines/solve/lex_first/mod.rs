//! Lexicographic optimisation: from some optimum to the first one in reading order.
//!
//! Walk the cells in order, holding an optimum as a witness. A cell gets a mine if any optimum that
//! agrees with the cells before it has one there, and that is exactly what makes the result the
//! first. Where the witness has a mine, it is the proof. Where it has none, a probe or a window
//! finds a new witness, or shows that there is none. If both give up, the whole relaxation or a
//! whole search decides, and the walk goes on with the components into which the rest has fallen.
//!
//! A decision diagram finds the first optimum of a component outright. It takes turns with those
//! whole searches, with an allowance that grows with the rounds that they have cost.

mod rearrange;
pub mod refute;
mod window;

use rearrange::rearrange;
use refute::refute_first_cell;
use window::Windows;

use super::bound::certificate::Certificate;
use super::bound::counting;
use super::bound::cuts::add_cuts;
use super::bound::pdhg::{FINE, relax_on};
use super::component::{Component, Filling, MINE, count};
use super::context::Context;
use super::diagram::Diagram;
use super::heuristic::rounding::greedy;
use super::presolve::split::split;
use super::probe::Probe;
use super::task::Goal;
use crate::rng::Rng;

/// The conflicts that the probe may meet for each cell, before a window is opened.
const CONFLICT_LIMIT: usize = 100;
/// The cells of the first window: about eight flags in each direction.
const SMALLEST_WINDOW: usize = 300;

/// Replaces the optimum `witness` by the first one.
pub fn make_first(component: &Component, witness: &mut Filling, context: Context) {
    let mut walk = Walk {
        conflict_limit: CONFLICT_LIMIT,
        smallest_window: SMALLEST_WINDOW,
        uses_diagrams: true,
        rounds: 0,
        context,
    };
    walk.finish(component, witness);
}

/// No legal filling comes before the greedy one. If it is as full as the witness, it is the first.
pub fn take_greedy(component: &Component, witness: &mut Filling) -> bool {
    let greedy = greedy(component);
    let is_optimal = count(&greedy) == count(witness);
    if is_optimal {
        *witness = greedy;
    }
    is_optimal
}

pub struct Walk<'a> {
    /// The conflicts that the probe may meet for each cell.
    pub conflict_limit: usize,
    pub smallest_window: usize,
    pub uses_diagrams: bool,
    /// The rounds of all whole searches so far.
    pub rounds: usize,
    pub context: Context<'a>,
}

impl Walk<'_> {
    pub fn finish(&mut self, whole: &Component, witness: &mut Filling) {
        let mut components = split(whole, |_| None);
        while let Some(mut component) = components.pop() {
            let mut filling = component.take_from(witness);
            for mut piece in self.advance(&mut component, &mut filling) {
                piece.rebase(&component);
                components.push(piece);
            }
            component.put_back(&filling, witness);
        }
    }

    /// Fixes at least the first cell, and returns the components that are left.
    fn advance(&mut self, component: &mut Component, witness: &mut Filling) -> Vec<Component> {
        if take_greedy(component, witness) {
            return Vec::new();
        }
        if counting::suits(component) {
            *witness = counting::solve(component, self.context.recorder);
            return Vec::new();
        }
        let certificate = tighten(component, count(witness), self.context);
        // A bound that is a mine too high fixes nothing, so each cell would take a whole search.
        if certificate.mines() > count(witness)
            && let Some(first) = self.sweep(&mut Diagram::default(), component, witness, 1)
        {
            *witness = first;
            return Vec::new();
        }
        self.walk(component, &certificate, witness)
    }

    fn walk(
        &mut self,
        component: &Component,
        certificate: &Certificate,
        witness: &mut Filling,
    ) -> Vec<Component> {
        let conflicts = &self.context.recorder.conflicts;
        let mut probe = Probe::following(component, certificate, witness, conflicts);
        let windows = Windows::new(component, certificate, self.smallest_window, self.context);
        let is_hard = |cell| {
            let answer = probe.try_mine(cell, self.conflict_limit);
            let answer = answer.or_else(|| windows.try_mine(cell, &mut probe));
            answer.inspect(|_| probe.fix(cell)).is_none()
        };
        let has_hard_cell = (0..component.cells()).any(is_hard);
        witness.copy_from_slice(probe.witness());
        if !has_hard_cell {
            return Vec::new();
        }

        // That cell is the first of the first component that is left.
        let mut pieces = split(component, |cell| probe.fixed(cell));
        let mut piece = pieces.remove(0);
        let mut filling = piece.take_from(witness);
        if !self.decide_first_cell(&mut piece, &mut filling) {
            let mut rest = split(&piece, |cell| (cell == 0).then_some(filling[0]));
            rest.iter_mut().for_each(|rest| rest.rebase(&piece));
            pieces.append(&mut rest);
        }
        piece.put_back(&filling, witness);
        pieces
    }

    /// Gives `witness` a mine in its first cell if any optimum has one there. Tells whether a
    /// diagram has made it the first optimum on the way.
    fn decide_first_cell(&mut self, component: &mut Component, witness: &mut Filling) -> bool {
        if refute_first_cell(component, count(witness) as i64 * MINE, self.context) {
            return false;
        }
        let mut fixed = vec![None; component.cells()];
        fixed[0] = Some(true);
        let (mut diagram, mut first) = (Diagram::default(), None);
        let with_mine = rearrange(component, &fixed, witness, self.context, |_| {
            self.rounds += 1;
            if self.rounds.is_power_of_two() {
                first = self.sweep(&mut diagram, component, witness, self.rounds);
            }
            first.is_none()
        });
        let is_first = first.is_some();
        if let Some(filling) = first.or(with_mine) {
            *witness = filling;
        }
        is_first
    }

    fn sweep(
        &self,
        diagram: &mut Diagram,
        component: &Component,
        witness: &[bool],
        effort: usize,
    ) -> Option<Filling> {
        if !self.uses_diagrams {
            return None;
        }
        diagram.prepare(component, count(witness), effort, self.context.pool);
        diagram
            .sweep(count(witness), Goal::First, self.context)
            .found()
    }
}

/// Cuts as long as that helps: the nearer the bound is to `mines`, the more cells their reduced
/// costs fix. A large component has many cells to gain from that, so it gets more rounds.
fn tighten(component: &mut Component, mines: usize, context: Context) -> Certificate {
    const WORTHWHILE: i64 = MINE / 10;
    const SIDE_PER_EXTRA_ROUND: usize = 10;
    let mut rng = Rng::new(component.constraints.size() as u64);
    let mut rounds_due = component.cells().isqrt() / SIDE_PER_EXTRA_ROUND;
    let mut last_total = i64::MAX;
    loop {
        relax_on(context.pool, component, FINE);
        let certificate = Certificate::new(component);
        let has_stalled = rounds_due == 0 && last_total - certificate.total < WORTHWHILE;
        if has_stalled || certificate.slack_at(mines) < WORTHWHILE {
            return certificate;
        }
        (rounds_due, last_total) = (rounds_due.saturating_sub(1), certificate.total);
        add_cuts(component, usize::MAX, &mut rng, context);
    }
}
