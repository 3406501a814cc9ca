//! Unit propagation over learned clauses, with two watched literals.
//!
//! A clause implies something only when all its literals but one are false. So it watches just its
//! first two, and is visited only when one of those becomes false.

use std::ops::Range;

use super::literal::Literal;
use super::trail::{Reason, Trail};

struct Clause {
    literals: Range<usize>,
    /// Literal block distance: the number of levels that it spanned. Fewer is more useful.
    lbd: usize,
}

pub struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// Per literal, the clauses that watch it. Each comes with a blocker: another of its literals,
    /// which saves the visit if it is true.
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

    /// Assigns what the clauses imply now that `falsified` is false, or fails with a false clause.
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
        watches.retain_mut(|&mut (id, ref mut blocker)| {
            if outcome.is_err() || trail.is_true(*blocker) {
                return true;
            }
            let literals = &mut self.literals[self.clauses[id as usize].literals.clone()];
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            *blocker = other;
            if trail.is_true(other) {
                return true;
            }
            if let Some(next) = (2..literals.len()).find(|&at| !trail.is_true(!literals[at])) {
                literals.swap(1, next);
                self.watches[literals[1].index()].push((id, other));
                return false;
            }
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

    /// Keeps the more useful half, by LBD and then by youth. The `trail` is at level 0 and fully
    /// propagated, so no reason is needed again, and an unsatisfied clause has two open literals.
    pub fn reduce<C: Copy>(&mut self, trail: &Trail<C>) {
        let mut clauses = std::mem::take(&mut self.clauses);
        let all = std::mem::take(&mut self.literals);
        let literals = |clause: &Clause| all[clause.literals.clone()].iter().copied();
        self.watches.iter_mut().for_each(Vec::clear);
        let half = clauses.len() / 2;
        clauses.retain(|clause| !literals(clause).any(|literal| trail.is_true(literal)));
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.lbd);
        for clause in clauses.iter().take(half).rev() {
            let open = literals(clause).filter(|&literal| trail.is_unassigned(literal));
            self.add(&Vec::from_iter(open), clause.lbd);
        }
    }
}
