//! From a contradiction to a clause that prevents it.
//!
//! The contradiction's causes cannot all hold. Replace the youngest by its own causes, until just
//! one is left from after the last decision. Then one of the remaining facts must be false.

use super::Search;
use super::clauses::Clause;
use crate::takuzu::solve::state::{Fact, Reason, State};

impl Search {
    /// Learns a clause, and goes back to where it forces a cell.
    pub(super) fn learn(&mut self, state: &mut State, conflict: Reason) {
        let culprits = self.culprits(state, conflict);
        let facts: Vec<Fact> = culprits
            .iter()
            .map(|&at| state.trail[at].0.opposite())
            .collect();
        let forced = facts[0];
        let (depth, reason) = match culprits.get(1) {
            Some(&second) => {
                let glue = culprits
                    .chunk_by(|&a, &b| self.depth(a) == self.depth(b))
                    .count();
                (self.depth(second), self.clauses.add(Clause { facts, glue }))
            }
            None => (0, Reason::Assumed),
        };
        self.backjump(state, depth);
        state.assign(forced, reason);
    }

    /// The trail indices of facts that cannot all hold, youngest first. Only that one comes after
    /// the last decision.
    fn culprits(&mut self, state: &State, conflict: Reason) -> Vec<usize> {
        let decided = self.decisions[self.decisions.len() - 1];
        let (mut involved, mut causes) = (Vec::new(), Vec::new());
        let mut is_involved = vec![false; state.trail.len()];
        let (mut recent, mut youngest) = (0, state.trail.len());
        self.causes(state, None, conflict, &mut causes);
        loop {
            for at in causes.drain(..).map(|cause| self.trail_index(cause)) {
                if !std::mem::replace(&mut is_involved[at], true) {
                    involved.push(at);
                    recent += usize::from(at >= decided);
                }
            }
            youngest = (0..youngest)
                .rfind(|&at| is_involved[at])
                .expect("the last decision had a part in it");
            if recent == 1 {
                break;
            }
            recent -= 1;
            let (fact, reason) = state.trail[youngest];
            self.causes(state, Some(fact), reason, &mut causes);
        }
        self.chooser
            .blame(involved.iter().map(|&at| state.trail[at].0.position()));

        // A fact adds nothing if its causes are in the clause too. Those of a balance cost too much.
        let mut is_implied = |at: usize| {
            let (fact, reason) = state.trail[at];
            matches!(reason, Reason::Triple(_) | Reason::Clause(_)) && {
                causes.clear();
                self.causes(state, Some(fact), reason, &mut causes);
                causes
                    .iter()
                    .all(|&cause| is_involved[self.trail_index(cause)])
            }
        };
        involved.retain(|&at| at == youngest || (at < decided && !is_implied(at)));
        involved.sort_unstable_by(|a, b| b.cmp(a));
        involved
    }

    fn causes(&self, state: &State, fact: Option<Fact>, reason: Reason, causes: &mut Vec<Fact>) {
        let age = |position| self.ages[position];
        if let Reason::Clause(id) = reason {
            let is_cause = |&&other: &&Fact| Some(other) != fact && age(other.position()) > 0;
            causes.extend(
                self.clauses
                    .facts(id)
                    .iter()
                    .filter(is_cause)
                    .map(|other| other.opposite()),
            );
        } else {
            state.causes(fact, reason, age, causes);
        }
    }

    fn trail_index(&self, fact: Fact) -> usize {
        self.ages[fact.position()] as usize - 1
    }

    /// The number of decisions up to the fact at `trail_index`.
    fn depth(&self, trail_index: usize) -> usize {
        self.decisions
            .partition_point(|&decided| decided <= trail_index)
    }
}
