//! The CDCL loop: propagate, learn from a conflict, or else decide.
//!
//! A probe is meant to be short: it never restarts or forgets a clause, and gives up at a conflict
//! limit, which proves nothing.

use super::constraints::Constraints;
use super::encode::Encoding;
use crate::cdcl::{Cdcl, Literal};
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::{Answer, Component, fraction};
use crate::mines::solve::effort::{Conflicts, PROBING};
use crate::mines::solve::lists::Lists;
use crate::mines::solve::technique::Context;

/// A probe gives up when its clauses have so many literals, which bounds its memory.
const MOST_LEARNED: usize = 2_000_000;
/// For the first order of decisions, the cells are sorted into so many ranks by their fraction.
const RANKS: usize = 10;

pub struct Probe<'a> {
    pub(super) cells: usize,
    pub(super) constraints: Constraints,
    pub(super) cdcl: Cdcl<u32>,
    /// The saved phases: per variable, the value that a decision gives it.
    pub(super) phases: Vec<bool>,
    /// Whether the phases are an optimal filling, which needs repair only around a change.
    pub(super) has_witness: bool,
    context: Context<'a>,
}

impl<'a> Probe<'a> {
    /// A probe for fillings of `component` with at least so many `mines`.
    pub fn new(
        component: &Component,
        certificate: &Certificate,
        mines: usize,
        context: Context<'a>,
    ) -> Self {
        let mut encoding = Encoding::of_flags(component, context);
        encoding.require_in_block(component, |cell| cell, certificate, mines);
        Self::encoded(component, encoding, context)
    }

    pub(super) fn encoded(component: &Component, encoding: Encoding, context: Context<'a>) -> Self {
        let constraints = encoding.finish();
        let mut phases: Vec<bool> = component.primal.iter().map(|&value| value > 0.5).collect();
        phases.resize(constraints.variables(), false);
        // The slack variables come first, and then the cells whose primal value is nearest to
        // whole.
        let rank = |&value: &f32| 1 + (2.0 * RANKS as f32 * fraction(value)) as u32;
        let ranks = component
            .primal
            .iter()
            .map(rank)
            .chain(std::iter::repeat(0));
        let order = Lists::grouped(RANKS + 2, ranks.zip(0..phases.len() as u32));
        let mut cdcl = Cdcl::new(order.into_items());
        constraints.falsify_oversized(&mut cdcl.trail);
        Self {
            cells: component.cells(),
            constraints,
            cdcl,
            phases,
            has_witness: false,
            context,
        }
    }

    /// Looks for a filling that satisfies the constraints, and gives up at the `limit`.
    pub fn search(&mut self, limit: Conflicts) -> Answer {
        let outcome = self.solve(None, limit);
        let is_mine = |cell| self.fixed(cell) == Some(true);
        let answer = match outcome {
            Some(true) => Answer::Found((0..self.cells).map(is_mine).collect()),
            Some(false) => Answer::Refuted,
            None => Answer::GaveUp,
        };
        self.undo_decisions();
        answer
    }

    /// The value that `cell` is known to have in every filling that is still in question.
    pub fn fixed(&self, cell: usize) -> Option<bool> {
        self.cdcl.trail.value(cell)
    }

    /// What propagation would fix with this value in the open `cell`, unless it meets a conflict.
    pub fn look_ahead(&mut self, cell: usize, mine: bool) -> Option<Vec<Option<bool>>> {
        self.cdcl.trail.decide(Literal::new(cell, mine));
        let is_possible = self.cdcl.propagate(&mut self.constraints).is_ok();
        let fixed = is_possible.then(|| (0..self.cells).map(|cell| self.fixed(cell)).collect());
        self.undo_decisions();
        fixed
    }

    /// How much `cell` had to do with the latest conflicts.
    pub fn activity(&self, cell: usize) -> f64 {
        self.cdcl.vsids.activity(cell)
    }

    /// Whether the constraints can be satisfied under the `assumption`, or `None` at a limit. The
    /// trail then holds the solution.
    pub(super) fn solve(
        &mut self,
        assumption: Option<Literal>,
        Conflicts(mut conflicts_left): Conflicts,
    ) -> Option<bool> {
        // The length of the trail that has been compared with the witness.
        let mut compared = self.cdcl.trail.literals().len();
        loop {
            let before = self.cdcl.trail.propagated().len();
            let outcome = self.cdcl.propagate(&mut self.constraints);
            let assigned = self.cdcl.trail.literals().len() - before;
            self.context.work.add(PROBING * assigned);
            if let Err(conflict) = outcome {
                self.context.statistics.conflicts.add(1);
                if self.cdcl.trail.level() == 0 {
                    return Some(false);
                }
                self.cdcl.learn(conflict, &mut self.constraints);
                compared = compared.min(self.cdcl.trail.propagated().len());
                conflicts_left = conflicts_left.saturating_sub(1);
                continue;
            }
            if assumption.is_some_and(|literal| self.cdcl.trail.is_true(!literal)) {
                return Some(false);
            }
            if conflicts_left == 0 || self.cdcl.clauses.size() > MOST_LEARNED {
                return None;
            }
            if self.has_witness {
                self.queue_neighbours_of_changes(compared);
                compared = self.cdcl.trail.literals().len();
            }
            // The assumption is the first decision, also after a backjump has undone it.
            let pending = assumption.filter(|&literal| !self.cdcl.trail.is_true(literal));
            match pending.or_else(|| self.next_decision()) {
                Some(literal) => self.cdcl.trail.decide(literal),
                None => return Some(true),
            }
        }
    }

    /// Makes the search decide the neighbours of each literal, from position `start` of the trail
    /// on, that departs from the witness.
    fn queue_neighbours_of_changes(&mut self, start: usize) {
        for &literal in &self.cdcl.trail.literals()[start..] {
            if literal.value() != self.phases[literal.variable()] {
                for variable in self.constraints.neighbours(literal) {
                    self.cdcl.vsids.insert(variable);
                }
            }
        }
    }

    fn next_decision(&mut self) -> Option<Literal> {
        let variable = std::iter::from_fn(|| self.cdcl.vsids.pop())
            .find(|&variable| self.cdcl.trail.value(variable).is_none())?;
        Some(Literal::new(variable, self.phases[variable]))
    }

    pub(super) fn undo_decisions(&mut self) {
        self.cdcl.backjump(0, &mut self.constraints);
    }
}
