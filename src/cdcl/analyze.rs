//! Conflict analysis: finds a clause to learn, by the rule of the first unique implication point.
//!
//! It starts with the literals that violate a constraint, which cannot all be true. If one of them
//! is replaced by its antecedents (the literals that forced it), the new set still cannot all be
//! true. The analysis keeps replacing the most recent literal, until just one literal of the
//! current level is left. That literal is the first unique implication point (UIP).
//!
//! The learned clause says that at least one of the remaining literals is false.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::Literal;
use super::theory::Theory;
use super::trail::{Reason, Trail};
use super::vsids::Vsids;

/// Tells which literals forced which. The edges are not stored, but worked out when they are
/// needed.
pub struct ImplicationGraph<'a, T: Theory> {
    pub trail: &'a Trail<T::Constraint>,
    pub clauses: &'a Clauses,
    pub theory: &'a T,
}

impl<T: Theory> ImplicationGraph<'_, T> {
    /// Returns the clause to learn, sorted from its highest level to its lowest, and raises the
    /// activity of the variables that took part. `seen` is false for every variable, before and
    /// after.
    pub fn analyze(
        &self,
        conflict: Reason<T::Constraint>,
        seen: &mut [bool],
        vsids: &mut Vsids,
    ) -> Vec<Literal> {
        let (mut involved, mut antecedents) = (Vec::new(), Vec::new());
        let mut latest_first = self.trail.literals().iter().rev().copied();
        // The number of literals of the current level that are in the set and not yet replaced.
        let mut in_last_level = 0;
        self.explain(conflict, None, &mut antecedents);
        let uip = loop {
            for literal in antecedents.drain(..) {
                // A literal of level 0 is always true, so the clause can do without it.
                if self.level(literal) > 0 && !seen[literal.variable()] {
                    seen[literal.variable()] = true;
                    vsids.bump(literal.variable());
                    involved.push(literal);
                    in_last_level += usize::from(self.level(literal) == self.trail.level());
                }
            }
            let latest = latest_first.find(|literal| seen[literal.variable()]);
            let latest = latest.expect("the last decision led to the conflict");
            in_last_level -= 1;
            if in_last_level == 0 {
                break latest;
            }
            let reason = self.trail.assignment(latest).reason;
            self.explain(reason, Some(latest), &mut antecedents);
        };
        vsids.decay();

        // The other literals of the current level were replaced, so only the earlier ones remain.
        let mut clause = vec![!uip];
        for &literal in &involved {
            let is_earlier = self.level(literal) < self.trail.level();
            if is_earlier && !self.is_redundant(literal, seen, &mut antecedents) {
                clause.push(!literal);
            }
        }
        for literal in involved {
            seen[literal.variable()] = false;
        }
        clause.sort_by_key(|&literal| Reverse(self.level(literal)));
        clause
    }

    /// Clause minimisation: the clause can do without a literal whose antecedents all took part
    /// too.
    fn is_redundant(&self, literal: Literal, seen: &[bool], scratch: &mut Vec<Literal>) -> bool {
        let reason = self.trail.assignment(literal).reason;
        match reason {
            Reason::None => return false,
            Reason::Constraint(constraint) if !T::is_cheap_to_explain(constraint) => return false,
            _ => self.explain(reason, Some(literal), scratch),
        }
        let mut antecedents = scratch.drain(..);
        antecedents.all(|literal| seen[literal.variable()] || self.level(literal) == 0)
    }

    /// Adds to `antecedents` the literals that made `reason` force `implied`. If `implied` is
    /// `None`, it adds the literals that violate `reason`.
    fn explain(
        &self,
        reason: Reason<T::Constraint>,
        implied: Option<Literal>,
        antecedents: &mut Vec<Literal>,
    ) {
        match reason {
            Reason::None => {}
            Reason::Clause(id) => {
                // A clause forces one of its literals when all the others are false.
                let literals = self.clauses.literals(id).iter();
                let others = literals.filter(|&&literal| Some(literal) != implied);
                antecedents.extend(others.map(|&literal| !literal));
            }
            Reason::Constraint(constraint) => {
                (self.theory).explain(constraint, implied, self.trail, antecedents);
            }
        }
    }

    fn level(&self, literal: Literal) -> usize {
        self.trail.assignment(literal).level as usize
    }
}
