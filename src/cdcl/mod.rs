//! Conflict-driven clause learning (CDCL), for any problem that can explain its deductions.
//!
//! Decide a literal and propagate. On a conflict, [`analyze`] which few literals caused it, learn
//! a clause that forbids them, and jump back to where that clause first implies something. Plain
//! backtracking would meet the same conflict again under every unrelated decision. Each learned
//! clause follows from the constraints, so a conflict at level 0 proves that there is no solution.
//!
//! The problem supplies its constraints as a [`Theory`], and runs the loop: what to decide, when to
//! restart and when to give up.

mod analyze;
mod clauses;
mod literal;
mod theory;
mod trail;
mod vsids;

pub use literal::Literal;
pub use theory::Theory;
pub use trail::{Reason, Trail};
pub use vsids::Vsids;

use analyze::ImplicationGraph;
use clauses::Clauses;

/// `C` names a constraint of the theory.
pub struct Cdcl<C> {
    pub trail: Trail<C>,
    pub clauses: Clauses,
    pub vsids: Vsids,
    /// Scratch space for conflict analysis.
    seen: Vec<bool>,
}

impl<C: Copy> Cdcl<C> {
    /// `order` lists all variables, as they are to be decided until the first conflict.
    pub fn new(order: Vec<u32>) -> Self {
        Self {
            trail: Trail::new(order.len()),
            clauses: Clauses::new(order.len()),
            seen: vec![false; order.len()],
            vsids: Vsids::new(order),
        }
    }

    /// Assigns all that the theory and the clauses imply, or fails with a conflict.
    pub fn propagate(&mut self, theory: &mut impl Theory<Constraint = C>) -> Result<(), Reason<C>> {
        while let Some(literal) = self.trail.next_to_propagate() {
            let outcome = theory.propagate(literal, &mut self.trail);
            outcome.map_err(Reason::Constraint)?;
            self.clauses.propagate(!literal, &mut self.trail)?;
        }
        Ok(())
    }

    /// Learns a clause from a conflict above level 0, backjumps, and assigns what it implies there.
    pub fn learn(&mut self, conflict: Reason<C>, theory: &mut impl Theory<Constraint = C>) {
        let graph = ImplicationGraph {
            trail: &self.trail,
            clauses: &self.clauses,
            theory,
        };
        let clause = graph.analyze(conflict, &mut self.seen, &mut self.vsids);
        let level = |literal: Literal| self.trail.assignment(literal).level as usize;
        let (target, reason) = match clause[..] {
            [_, second, ..] => {
                let lbd = clause.chunk_by(|&a, &b| level(a) == level(b)).count();
                let id = self.clauses.add(&clause, lbd);
                (level(second), Reason::Clause(id))
            }
            _ => (0, Reason::None),
        };
        self.backjump(target, theory);
        self.trail.assign(clause[0], reason);
    }

    /// Undoes the levels higher than `level`.
    pub fn backjump(&mut self, level: usize, theory: &mut impl Theory<Constraint = C>) {
        let undone = self.trail.above(level);
        if !undone.is_empty() {
            for literal in undone {
                self.vsids.insert(literal.variable());
            }
            theory.undo(self.trail.literals().len() - undone.len(), &self.trail);
            self.trail.backjump(level);
        }
    }
}
