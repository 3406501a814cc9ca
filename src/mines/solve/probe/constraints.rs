//! Pseudo-Boolean constraints: the weights of the true literals add up to at most a capacity.
//!
//! Each constraint keeps track of its *slack*, which is the weight that it can still take. A
//! literal that weighs more than the slack must be false, and a negative slack is a conflict.

use std::cmp::Reverse;
use std::ops::Range;

use crate::cdcl::{Literal, Reason, Theory, Trail};
use crate::mines::solve::lists::Lists;

/// A literal and its weight.
type Term = (Literal, u32);

/// After a decision, a longer constraint is only checked for conflicts. Otherwise one decision
/// would assign literals all over a large block, far from where they could matter.
const LONGEST_TO_PROPAGATE: usize = 8000;

pub struct Constraints {
    /// The terms of each constraint, the heaviest first.
    terms: Lists<Term>,
    capacities: Vec<i64>,
    /// Per literal, its constraints and its weight in each.
    occurrences: Lists<(u32, u32)>,
    /// Per constraint, its slack after the propagated literals, and its greatest weight.
    slacks: Vec<(i64, i64)>,
    /// The constraints from this one on are budgets, which may span a whole block.
    first_budget: usize,
}

impl Constraints {
    pub fn variables(&self) -> usize {
        self.occurrences.len() / 2
    }

    /// The variables that share a constraint with `literal`, other than a budget.
    pub fn neighbours(&self, literal: Literal) -> impl Iterator<Item = usize> {
        let occurrences = self.occurrences[literal.index()].iter();
        let constraints = occurrences.map(|&(constraint, _)| constraint as usize);
        let local = constraints.filter(|&constraint| constraint < self.first_budget);
        local
            .flat_map(|constraint| &self.terms[constraint])
            .map(|(literal, _)| literal.variable())
    }

    /// Makes false the literals that exceed a capacity by themselves.
    pub fn falsify_oversized(&self, trail: &mut Trail<u32>) {
        for ((terms, &capacity), constraint) in self.terms.iter().zip(&self.capacities).zip(0..) {
            falsify_heavier(terms, capacity, constraint, trail);
        }
    }
}

impl Theory for Constraints {
    type Constraint = u32;

    /// Updates every slack, even after a violation, so that undoing stays simple.
    fn propagate(&mut self, literal: Literal, trail: &mut Trail<u32>) -> Result<(), u32> {
        let mut outcome = Ok(());
        for &(constraint, weight) in &self.occurrences[literal.index()] {
            let (before, heaviest) = self.slacks[constraint as usize];
            let slack = before - i64::from(weight);
            self.slacks[constraint as usize].0 = slack;
            if slack < 0 {
                outcome = outcome.and(Err(constraint));
            } else if slack < heaviest && outcome.is_ok() {
                let mut terms = &self.terms[constraint as usize];
                if terms.len() > LONGEST_TO_PROPAGATE && trail.level() > 0 {
                    continue;
                }
                if before < heaviest {
                    // The terms that exceeded the earlier slack have been made false already.
                    terms = &terms[terms.partition_point(|term| i64::from(term.1) > before)..];
                }
                falsify_heavier(terms, slack, constraint, trail);
            }
        }
        outcome
    }

    fn undo(&mut self, length: usize, trail: &Trail<u32>) {
        for literal in &trail.propagated()[length..] {
            for &(constraint, weight) in &self.occurrences[literal.index()] {
                self.slacks[constraint as usize].0 += i64::from(weight);
            }
        }
    }

    /// The reason is a set of earlier true literals that overfill the constraint, together with the
    /// one that was ruled out. Taking the heaviest first keeps that set small.
    fn explain(
        &self,
        constraint: u32,
        implied: Option<Literal>,
        trail: &Trail<u32>,
        antecedents: &mut Vec<Literal>,
    ) {
        let position = |literal| trail.assignment(literal).position as usize;
        // Only a literal that was true before the implied one can be part of its reason.
        let end = implied.map_or(trail.propagated().len(), position);
        let occurrences = implied.map_or(&[][..], |literal| &self.occurrences[(!literal).index()]);
        let own = occurrences.iter().find(|&&(other, _)| other == constraint);
        let own_weight = own.map_or(0, |&(_, weight)| i64::from(weight));
        let mut slack = self.capacities[constraint as usize] - own_weight;
        for &(literal, weight) in &self.terms[constraint as usize] {
            if slack < 0 {
                break;
            }
            if trail.is_true(literal) && position(literal) < end {
                slack -= i64::from(weight);
                antecedents.push(literal);
            }
        }
    }
}

/// Makes false the unassigned `terms` of `constraint` that weigh more than `slack`.
fn falsify_heavier(terms: &[Term], slack: i64, constraint: u32, trail: &mut Trail<u32>) {
    for &(literal, _) in terms.iter().take_while(|term| i64::from(term.1) > slack) {
        if trail.is_unassigned(literal) {
            trail.assign(!literal, Reason::Constraint(constraint));
        }
    }
}

/// Collects constraints, and then builds the index from each literal to those that hold it.
pub struct Builder {
    variables: usize,
    terms: Lists<Term>,
    capacities: Vec<i64>,
    budgets: Vec<(i64, Vec<(Literal, i64)>)>,
    scratch: Vec<Term>,
}

impl Builder {
    pub fn new(variables: usize) -> Self {
        Self {
            variables,
            terms: Lists::default(),
            capacities: Vec::new(),
            budgets: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn add_variables(&mut self, count: usize) -> Range<usize> {
        self.variables += count;
        self.variables - count..self.variables
    }

    pub fn at_most(&mut self, capacity: i64, terms: impl IntoIterator<Item = (Literal, i64)>) {
        debug_assert!(capacity >= 0);
        // A lighter weight only loosens the constraint, so the cap can lose no filling.
        let capped = |(literal, weight)| (literal, u32::try_from(weight).unwrap_or(u32::MAX));
        self.scratch.extend(terms.into_iter().map(capped));
        self.scratch.sort_by_key(|&(_, weight)| Reverse(weight));
        self.terms.push(self.scratch.drain(..));
        self.capacities.push(capacity);
    }

    /// Like [`Self::at_most`], for a constraint whose variables do not count as neighbours.
    pub fn add_budget(&mut self, capacity: i64, terms: Vec<(Literal, i64)>) {
        self.budgets.push((capacity, terms));
    }

    pub fn finish(mut self) -> Constraints {
        let first_budget = self.capacities.len();
        for (capacity, terms) in std::mem::take(&mut self.budgets) {
            self.at_most(capacity, terms);
        }
        let occurrences = self.terms.iter().zip(0..).flat_map(|(terms, constraint)| {
            let terms = terms.iter();
            terms.map(move |&(literal, weight)| (literal.index() as u32, (constraint, weight)))
        });
        let heaviest = |terms: &[Term]| terms.first().map_or(0, |&(_, weight)| weight.into());
        let capacities = self.capacities.iter().copied();
        Constraints {
            occurrences: Lists::grouped(2 * self.variables, occurrences),
            slacks: capacities.zip(self.terms.iter().map(heaviest)).collect(),
            terms: self.terms,
            capacities: self.capacities,
            first_budget,
        }
    }
}
