//! Conflict-driven clause learning (CDCL): backtracking that remembers why each dead end failed.
//!
//! | Term | Meaning |
//! |---|---|
//! | literal | a Boolean variable with a value, such as "x is false" |
//! | clause | a set of literals of which at least one must be true |
//! | decision | a literal that the search guesses |
//! | level | the number of decisions in force; what holds at level 0 needs no guess |
//! | propagation | assigning the literals that the constraints and the clauses force |
//! | antecedents | the earlier literals that forced a literal |
//! | conflict | a constraint or a clause that is violated |
//!
//! The search makes a decision and propagates it. On a conflict, [`analyze`] finds the few literals
//! that caused it. The search learns a clause that forbids that combination, and jumps back to the
//! earliest level at which the clause forces something. Plain backtracking would meet the same
//! conflict again under every unrelated decision.
//!
//! Each learned clause follows from the constraints, so it removes no solution. A conflict at level
//! 0 therefore proves that there is none.
//!
//! This module knows no puzzle. The caller supplies its constraints as a [`Theory`], and runs the
//! main loop: it chooses what to decide, when to restart and when to give up.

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

/// The state of a search. A value of type `C` identifies one constraint of the theory.
pub struct Cdcl<C> {
    pub trail: Trail<C>,
    pub clauses: Clauses,
    pub vsids: Vsids,
    /// Scratch space for conflict analysis.
    seen: Vec<bool>,
}

impl<C: Copy> Cdcl<C> {
    /// `order` lists all variables. Until the first conflict they are decided in that order.
    pub fn new(order: Vec<u32>) -> Self {
        Self {
            trail: Trail::new(order.len()),
            clauses: Clauses::new(order.len()),
            seen: vec![false; order.len()],
            vsids: Vsids::new(order),
        }
    }

    /// Assigns every literal that the theory and the clauses force, or fails with a conflict.
    pub fn propagate(&mut self, theory: &mut impl Theory<Constraint = C>) -> Result<(), Reason<C>> {
        while let Some(literal) = self.trail.next_to_propagate() {
            let outcome = theory.propagate(literal, &mut self.trail);
            outcome.map_err(Reason::Constraint)?;
            self.clauses.propagate(!literal, &mut self.trail)?;
        }
        Ok(())
    }

    /// Learns a clause from a conflict above level 0, jumps back, and assigns the literal that the
    /// clause forces there.
    pub fn learn(&mut self, conflict: Reason<C>, theory: &mut impl Theory<Constraint = C>) {
        let graph = ImplicationGraph {
            trail: &self.trail,
            clauses: &self.clauses,
            theory,
        };
        let clause = graph.analyze(conflict, &mut self.seen, &mut self.vsids);
        let level = |literal: Literal| self.trail.assignment(literal).level as usize;
        // The clause is sorted from its highest level down. At the level of its second literal, all
        // literals but the first are false, so that is where it forces the first.
        let (target, reason) = match clause[..] {
            [_, second, ..] => {
                let lbd = clause.chunk_by(|&a, &b| level(a) == level(b)).count();
                let id = self.clauses.add(&clause, lbd);
                (level(second), Reason::Clause(id))
            }
            // A clause of one literal holds whatever is decided, so it need not be stored.
            _ => (0, Reason::None),
        };
        self.backjump(target, theory);
        self.trail.assign(clause[0], reason);
    }

    /// Undoes the levels higher than `level`.
    pub fn backjump(&mut self, level: usize, theory: &mut impl Theory<Constraint = C>) {
        let undone = self.trail.above(level);
        if !undone.is_empty() {
            // These variables lose their values, so they can be decided again.
            for literal in undone {
                self.vsids.insert(literal.variable());
            }
            theory.undo(self.trail.literals().len() - undone.len(), &self.trail);
            self.trail.backjump(level);
        }
    }
}
