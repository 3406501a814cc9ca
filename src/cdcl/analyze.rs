//! Conflict analysis, up to the first unique implication point (first UIP).
//!
//! The literals that violate a constraint cannot all be true. Replacing one by its antecedents
//! keeps that so. The latest is replaced until only one of the last level is left, the UIP. The
//! negations of what remains are the learned clause.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::Literal;
use super::theory::Theory;
use super::trail::{Reason, Trail};
use super::vsids::Vsids;

/// Which literals implied which.
pub struct ImplicationGraph<'a, T: Theory> {
    pub trail: &'a Trail<T::Constraint>,
    pub clauses: &'a Clauses,
    pub theory: &'a T,
}

impl<T: Theory> ImplicationGraph<'_, T> {
    /// The learned clause, from its highest level to its lowest. Bumps the variables that took
    /// part. `seen` is false for every variable, before and after.
    pub fn analyze(
        &self,
        conflict: Reason<T::Constraint>,
        seen: &mut [bool],
        vsids: &mut Vsids,
    ) -> Vec<Literal> {
        let (mut involved, mut antecedents) = (Vec::new(), Vec::new());
        let mut latest_first = self.trail.literals().iter().rev().copied();
        let mut in_last_level = 0;
        self.explain(conflict, None, &mut antecedents);
        let uip = loop {
            for literal in antecedents.drain(..) {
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

    /// Clause minimisation: a literal adds nothing if all its antecedents took part too.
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

    fn explain(
        &self,
        reason: Reason<T::Constraint>,
        implied: Option<Literal>,
        antecedents: &mut Vec<Literal>,
    ) {
        match reason {
            Reason::None => {}
            Reason::Clause(id) => {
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
