//! Learned clauses: sets of facts of which at least one holds.
//!
//! A clause matters only when all but one of its facts are false. So it watches just its first two,
//! and is looked at only when one of those becomes false.

use crate::takuzu::solve::state::{Fact, Reason, State};

const FIRST_MOST: usize = 2000;
const MORE_EACH_TIME: usize = 100;

pub struct Clause {
    pub facts: Vec<Fact>,
    /// The number of decisions that its facts went back to. Fewer is more useful.
    pub glue: usize,
}

pub struct Clauses {
    all: Vec<Clause>,
    /// The number at which they are next thinned out.
    most: usize,
    /// For each fact, the clauses that watch it, each with a fact that may well satisfy it.
    watchers: Vec<Vec<(u32, Fact)>>,
    cols: usize,
}

impl Clauses {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            all: Vec::new(),
            most: FIRST_MOST,
            watchers: vec![Vec::new(); 2 * rows * cols],
            cols,
        }
    }

    pub fn facts(&self, id: usize) -> &[Fact] {
        &self.all[id].facts
    }

    /// Adds a clause of two or more facts.
    pub fn add(&mut self, clause: Clause) -> Reason {
        let id = self.all.len();
        self.watch(id, clause.facts[0], clause.facts[1]);
        self.watch(id, clause.facts[1], clause.facts[0]);
        self.all.push(clause);
        Reason::Clause(id)
    }

    /// Fills what the clauses force now that `falsified` is false.
    pub fn propagate(&mut self, falsified: Fact, state: &mut State) -> Result<(), Reason> {
        let key = self.key(falsified);
        let mut watchers = std::mem::take(&mut self.watchers[key]);
        let mut outcome = Ok(());
        watchers.retain_mut(|(id, other)| {
            if outcome.is_err() || state.holds(*other) == Some(true) {
                return true;
            }
            let id = *id as usize;
            let facts = &mut self.all[id].facts;
            if facts[0] == falsified {
                facts.swap(0, 1);
            }
            *other = facts[0];
            let holds = state.holds(*other);
            if holds == Some(true) {
                return true;
            }
            if let Some(open) = (2..facts.len()).find(|&nth| state.holds(facts[nth]) != Some(false))
            {
                facts.swap(1, open);
                let watched = facts[1];
                self.watch(id, watched, *other);
                return false;
            }
            match holds {
                None => state.assign(*other, Reason::Clause(id)),
                Some(_) => outcome = Err(Reason::Clause(id)),
            }
            true
        });
        self.watchers[key] = watchers;
        outcome
    }

    /// If there are many, drops the less useful half and all that `state` satisfies. No decision
    /// may be standing.
    pub fn tidy(&mut self, state: &State) {
        if self.all.len() < self.most {
            return;
        }
        self.most += MORE_EACH_TIME;
        let mut clauses = std::mem::take(&mut self.all);
        self.watchers.iter_mut().for_each(Vec::clear);
        let keep = clauses.len() / 2;
        clauses.retain(|clause| {
            clause
                .facts
                .iter()
                .all(|&fact| state.holds(fact) != Some(true))
        });
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.glue);
        for mut clause in clauses.into_iter().take(keep).rev() {
            clause.facts.retain(|&fact| state.holds(fact).is_none());
            self.add(clause);
        }
    }

    fn watch(&mut self, id: usize, watched: Fact, other: Fact) {
        let key = self.key(watched);
        self.watchers[key].push((id as u32, other));
    }

    fn key(&self, fact: Fact) -> usize {
        let (row, col) = fact.position();
        2 * (row * self.cols + col) + fact.digit as usize
    }
}
