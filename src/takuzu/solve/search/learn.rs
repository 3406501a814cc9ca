//! From a contradiction to a clause that prevents it.
//!
//! The contradiction's causes cannot all hold. Replace the youngest by its own causes, until just
//! one is left from after the last decision. Then one of the remaining facts must be false.

use super::Search;
use super::clauses::Clause;
use crate::takuzu::solve::state::{Fact, Reason, State};

impl Search {
    /// The clause's first fact is the one that it forces, and its second is the youngest other.
    pub(super) fn analyse(&mut self, state: &State, conflict: Reason) -> Clause {
        let decided = self.decisions[self.decisions.len() - 1];
        let (mut older, mut causes) = (Vec::new(), Vec::new());
        let mut seen = vec![false; state.trail.len()];
        let (mut recent, mut next) = (0, state.trail.len());
        self.causes(state, None, conflict, &mut causes);
        let last = loop {
            for cause in causes.drain(..) {
                let at = self.trail_index(cause);
                if !std::mem::replace(&mut seen[at], true) {
                    self.agenda.bump(self.cell(cause.position()));
                    if at >= decided {
                        recent += 1
                    } else {
                        older.push(at)
                    }
                }
            }
            next = seen[..next]
                .iter()
                .rposition(|&seen| seen)
                .expect("a cause is left");
            let (fact, reason) = state.trail[next];
            recent -= 1;
            if recent == 0 {
                break next;
            }
            self.causes(state, Some(fact), reason, &mut causes);
        };
        self.agenda.age();

        // A fact adds nothing if its causes are in the clause too.
        older.retain(|&at| {
            let (fact, reason) = state.trail[at];
            if matches!(reason, Reason::Assumed | Reason::Balance(..)) {
                return true;
            }
            causes.clear();
            self.causes(state, Some(fact), reason, &mut causes);
            !causes.iter().all(|&cause| seen[self.trail_index(cause)])
        });
        older.push(last);
        older.sort_unstable_by(|a, b| b.cmp(a));
        Clause {
            glue: older
                .chunk_by(|&a, &b| self.depth(a) == self.depth(b))
                .count(),
            facts: older
                .iter()
                .map(|&at| state.trail[at].0.opposite())
                .collect(),
        }
    }

    fn causes(&self, state: &State, fact: Option<Fact>, reason: Reason, causes: &mut Vec<Fact>) {
        let age = |position| self.ages[self.cell(position)];
        if let Reason::Clause(id) = reason {
            let others = self.clauses.all[id]
                .facts
                .iter()
                .filter(|&&other| Some(other) != fact);
            causes.extend(
                others
                    .filter(|other| age(other.position()) > 0)
                    .map(|other| other.opposite()),
            );
        } else {
            state.causes(fact, reason, age, causes);
        }
    }

    pub(super) fn trail_index(&self, fact: Fact) -> usize {
        self.ages[self.cell(fact.position())] as usize - 1
    }

    /// The number of decisions up to the fact at `trail_index`.
    pub(super) fn depth(&self, trail_index: usize) -> usize {
        self.decisions
            .partition_point(|&decided| decided <= trail_index)
    }
}
