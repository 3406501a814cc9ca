//! Unit propagation over the learned clauses, with two watched literals.
//!
//! A clause forces a literal only when all its other literals are false. As long as two of its
//! literals are not false, nothing can happen. So each clause *watches* two literals, which it
//! keeps in its first two places, and it is visited only when one of those becomes false.

use std::ops::Range;

use super::literal::Literal;
use super::trail::{Reason, Trail};

struct Clause {
    /// Where its literals stand in the vector that all clauses share.
    literals: Range<usize>,
    /// The literal block distance (LBD): how many different levels its literals had when it was
    /// learned. A clause with a low LBD tends to be useful again.
    lbd: usize,
}

pub struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each literal, the clauses that watch it. Each comes with a *blocker*, another literal of
    /// that clause. If the blocker is true, the clause is satisfied and need not be read.
    watches: Vec<Vec<(u32, Literal)>>,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            clauses: Vec::new(),
            literals: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
        }
    }

    pub fn count(&self) -> usize {
        self.clauses.len()
    }

    /// The length of all clauses together.
    pub fn size(&self) -> usize {
        self.literals.len()
    }

    pub(super) fn literals(&self, id: u32) -> &[Literal] {
        &self.literals[self.clauses[id as usize].literals.clone()]
    }

    /// Adds a clause of two or more literals, and gives its id.
    pub(super) fn add(&mut self, literals: &[Literal], lbd: usize) -> u32 {
        let (id, start) = (self.clauses.len() as u32, self.literals.len());
        self.watches[literals[0].index()].push((id, literals[1]));
        self.watches[literals[1].index()].push((id, literals[0]));
        self.literals.extend(literals);
        let literals = start..self.literals.len();
        self.clauses.push(Clause { literals, lbd });
        id
    }

    /// Assigns what the clauses force now that `falsified` is false. Fails with a clause whose
    /// literals have all become false.
    pub(super) fn propagate<C: Copy>(
        &mut self,
        falsified: Literal,
        trail: &mut Trail<C>,
    ) -> Result<(), Reason<C>> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut outcome = Ok(());
        // The closure returns whether the clause goes on watching `falsified`.
        watches.retain_mut(|&mut (id, ref mut blocker)| {
            if outcome.is_err() || trail.is_true(*blocker) {
                return true;
            }
            let literals = &mut self.literals[self.clauses[id as usize].literals.clone()];
            // Put the false literal second, so that the other watched literal comes first.
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            *blocker = other;
            if trail.is_true(other) {
                return true;
            }
            // If the clause has another literal that is not false, it watches that one instead.
            let is_not_false = |&at: &usize| !trail.is_true(!literals[at]);
            if let Some(next) = (2..literals.len()).find(is_not_false) {
                literals.swap(1, next);
                self.watches[literals[1].index()].push((id, other));
                return false;
            }
            // Only `other` can still satisfy the clause.
            if trail.is_unassigned(other) {
                trail.assign(other, Reason::Clause(id));
            } else {
                outcome = Err(Reason::Clause(id));
            }
            true
        });
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// Forgets about half of the clauses, because each one slows propagation down. It keeps those
    /// with the lowest LBD, and among equals the newest.
    ///
    /// The `trail` must be at level 0 and fully propagated. Then no clause is needed as a reason
    /// any more, and each clause that is not satisfied has two unassigned literals to watch.
    pub fn reduce<C: Copy>(&mut self, trail: &Trail<C>) {
        let mut clauses = std::mem::take(&mut self.clauses);
        let all = std::mem::take(&mut self.literals);
        let literals = |clause: &Clause| all[clause.literals.clone()].iter().copied();
        self.watches.iter_mut().for_each(Vec::clear);
        let half = clauses.len() / 2;
        // What holds at level 0 holds for good, so a satisfied clause is of no further use.
        clauses.retain(|clause| !literals(clause).any(|literal| trail.is_true(literal)));
        // The sort is stable, so reversing first puts the newest in front among equals.
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.lbd);
        for clause in clauses.iter().take(half).rev() {
            let open = literals(clause).filter(|&literal| trail.is_unassigned(literal));
            self.add(&Vec::from_iter(open), clause.lbd);
        }
    }
}
