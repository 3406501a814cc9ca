//! Lexicographic optimisation: from some optimum to the first one in reading order.
//!
//! Walk the cells in order, holding an optimum as a witness. A cell gets a mine if any optimum that
//! agrees with the cells before it has one there, and that is exactly what makes the result the
//! first. Where the witness has a mine, it is the proof. Where it has none, a probe finds a new
//! witness, or shows that there is none. If it gives up, the cell is *hard*: a narrow diagram or a
//! [`question`] decides it, and the walk goes on with the components that are left.

mod question;

use super::bound::certificate::Certificate;
use super::bound::{counting, cuts::add_cuts, pdhg::relax};
use super::component::{Component, Filling, MINE, count};
use super::diagram::{Routes, sweep_narrow};
use super::heuristic::rounding::greedy;
use super::presolve::split::split;
use super::probe::Probe;
use super::technique::Context;
use crate::rng::Rng;

/// Replaces the optimum `witness` by the first one.
pub fn make_first(whole: &Component, witness: &mut Filling, context: Context) {
    let (mut components, mut routes) = (split(whole, |_| None), Routes::new());
    while let Some(mut component) = components.pop() {
        let mut filling = component.take_from(witness);
        if counting::suits(&component, context) {
            filling = counting::solve(&component, context);
        } else if !take_greedy(&component, &mut filling) {
            let certificate = tighten(&mut component, count(&filling), context);
            let pieces = walk(&component, &certificate, &mut filling, &mut routes, context);
            components.extend(component.rebased(pieces));
        }
        component.put_back(&filling, witness);
    }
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

/// Cuts as long as that helps: the nearer the bound is to `mines`, the more cells their reduced
/// costs fix.
fn tighten(component: &mut Component, mines: usize, context: Context) -> Certificate {
    let worthwhile = MINE * context.effort.least_tightening as i64 / 100;
    let mut rng = Rng::new(component.constraints.size() as u64);
    let (mut rounds_due, mut last_total) = (context.effort.tightening_rounds, i64::MAX);
    loop {
        relax(component, context.effort.fine_iterations, context);
        let certificate = Certificate::new(component);
        let has_stalled = rounds_due == 0 && last_total - certificate.total < worthwhile;
        if has_stalled || certificate.slack_at(mines) < worthwhile {
            return certificate;
        }
        (rounds_due, last_total) = (rounds_due.saturating_sub(1), certificate.total);
        add_cuts(component, context.effort.most_terms, &mut rng, context);
    }
}

/// Fixes the cells up to the first hard one, and returns the components that are left.
fn walk(
    component: &Component,
    certificate: &Certificate,
    witness: &mut Filling,
    routes: &mut Routes,
    context: Context,
) -> Vec<Component> {
    let mut probe = Probe::following(component, certificate, witness, context);
    let is_hard = |cell| {
        let answer = probe.try_mine(cell, context.effort.cell_conflicts);
        answer.inspect(|_| probe.fix(cell)).is_none()
    };
    let has_hard_cell = (0..component.cells()).any(is_hard);
    witness.copy_from_slice(probe.witness());
    if !has_hard_cell {
        return Vec::new();
    }

    // That cell is the first of the first component that is left.
    context.statistics.hard_cells.add(1);
    let mut pieces = split(component, |cell| probe.fixed(cell));
    let piece = pieces.remove(0);
    let filling = piece.take_from(witness);
    let mines = count(&filling);
    let (filling, settled) = sweep_narrow(&piece, mines, context).unwrap_or_else(|| {
        let with_mine = question::ask(&piece, mines, routes, context);
        (with_mine.unwrap_or(filling), 1)
    });
    piece.put_back(&filling, witness);
    let rest = split(&piece, |cell| (cell < settled).then_some(filling[cell]));
    pieces.extend(piece.rebased(rest));
    pieces
}
