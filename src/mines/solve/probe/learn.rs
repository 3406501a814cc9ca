//! What a dead end teaches.
//!
//! The facts that broke a rule cannot hold together. Replacing a deduced fact by its causes keeps
//! that true. This goes on until only one fact stems from the last supposition, and the lesson is
//! a clause: one of these facts must fail. The search then returns to where the clause first
//! bites, past all the suppositions that had nothing to do with it.

use std::cmp::Reverse;

use super::rules::Fact;
use super::trail::{Reason, Trail};
use crate::agenda::Agenda;

pub struct Learner {
    /// Per choice, the last dead end in which it had a part.
    involved_in: Vec<usize>,
    dead_ends: usize,
}

impl Learner {
    pub fn new(choices: usize) -> Self {
        Self {
            involved_in: vec![0; choices],
            dead_ends: 0,
        }
    }

    /// The clause, and the depth at which it forces its first fact.
    pub fn lesson(
        &mut self,
        trail: &Trail,
        broken: Reason,
        agenda: &mut Agenda,
    ) -> (Vec<Fact>, usize) {
        self.dead_ends += 1;
        agenda.age();
        let depth = |fact: Fact| trail.step(fact).depth as usize;
        let (mut clause, mut causes) = (Vec::new(), Vec::new());
        let mut latest_first = trail.facts().iter().rev().copied();
        let mut recent = 0;
        trail.explain(broken, None, &mut causes);
        let culprit = loop {
            for fact in causes.drain(..) {
                if depth(fact) == 0 || self.is_involved(fact) {
                    continue;
                }
                self.involved_in[fact.choice()] = self.dead_ends;
                agenda.bump(fact.choice());
                if depth(fact) == trail.depth() {
                    recent += 1;
                } else {
                    clause.push(!fact);
                }
            }
            let latest = latest_first.find(|&fact| self.is_involved(fact));
            let latest = latest.expect("the last supposition led to the dead end");
            recent -= 1;
            if recent == 0 {
                break latest;
            }
            trail.explain(trail.step(latest).reason, Some(latest), &mut causes);
        };
        clause.push(!culprit);
        clause.sort_by_key(|&fact| Reverse(depth(fact)));
        let bites_at = clause.get(1).map_or(0, |&fact| depth(fact));
        (clause, bites_at)
    }

    fn is_involved(&self, fact: Fact) -> bool {
        self.involved_in[fact.choice()] == self.dead_ends
    }
}
