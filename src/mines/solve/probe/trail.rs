//! The facts that are supposed or deduced so far, in order, each with its reason.
//!
//! A rule forbids every fact that would overdraw it. A learnt clause says that one of its facts
//! holds; it watches its first two, and is only looked at when one of those fails.

use super::rules::{Fact, Rules};
use crate::mines::solve::lists::Lists;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// Supposed, or established for good.
    Given,
    Rule(u32),
    Clause(u32),
}

/// How a choice got its value.
#[derive(Clone, Copy)]
pub struct Step {
    /// How many suppositions came before it, itself included.
    pub depth: u32,
    pub position: u32,
    pub reason: Reason,
}

/// The facts themselves, apart from what deduces them.
struct Record {
    facts: Vec<Fact>,
    holds: Vec<bool>,
    steps: Vec<Step>,
    /// The position of each supposition.
    forks: Vec<usize>,
}

impl Record {
    fn is_open(&self, fact: Fact) -> bool {
        !(self.holds[fact.index()] | self.holds[(!fact).index()])
    }

    fn add(&mut self, fact: Fact, reason: Reason) {
        let (depth, position) = (self.forks.len() as u32, self.facts.len() as u32);
        self.steps[fact.choice()] = Step {
            depth,
            position,
            reason,
        };
        self.holds[fact.index()] = true;
        self.facts.push(fact);
    }

    /// Forbids the open `terms`, heaviest first, that weigh more than `spare`.
    fn forbid(&mut self, terms: &[(Fact, u32)], spare: i64, rule: u32) {
        for &(fact, _) in terms
            .iter()
            .take_while(|&&(_, weight)| i64::from(weight) > spare)
        {
            if self.is_open(fact) {
                self.add(!fact, Reason::Rule(rule));
            }
        }
    }
}

pub struct Trail {
    record: Record,
    /// The first so many facts are booked against the rules.
    booked: usize,
    rules: Rules,
    /// Per rule, the weight that it can still take, and its heaviest.
    spare: Vec<(i64, i64)>,
    clauses: Lists<Fact>,
    /// Per fact, the clauses that watch it.
    watchers: Vec<Vec<u32>>,
}

impl Trail {
    pub fn new(rules: Rules) -> Self {
        let unset = Step {
            depth: 0,
            position: 0,
            reason: Reason::Given,
        };
        let mut record = Record {
            facts: Vec::new(),
            holds: vec![false; 2 * rules.choices()],
            steps: vec![unset; rules.choices()],
            forks: Vec::new(),
        };
        let mut spare = Vec::new();
        for ((terms, &most), rule) in rules.terms.iter().zip(&rules.most).zip(0..) {
            debug_assert!(most >= 0);
            record.forbid(terms, most, rule);
            spare.push((most, terms.first().map_or(0, |&(_, weight)| weight.into())));
        }
        Self {
            record,
            booked: 0,
            spare,
            clauses: Lists::new(),
            watchers: vec![Vec::new(); 2 * rules.choices()],
            rules,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn facts(&self) -> &[Fact] {
        &self.record.facts
    }

    /// The facts that rest on a supposition.
    pub fn supposed(&self) -> &[Fact] {
        self.record
            .forks
            .first()
            .map_or(&[], |&start| &self.record.facts[start..])
    }

    pub fn depth(&self) -> usize {
        self.record.forks.len()
    }

    pub fn holds(&self, fact: Fact) -> bool {
        self.record.holds[fact.index()]
    }

    pub fn value(&self, choice: usize) -> Option<bool> {
        let yes = Fact::new(choice, true);
        (!self.record.is_open(yes)).then(|| self.holds(yes))
    }

    pub fn step(&self, fact: Fact) -> Step {
        self.record.steps[fact.choice()]
    }

    /// The length of all learnt clauses together.
    pub fn learnt(&self) -> usize {
        self.clauses.size()
    }

    pub fn suppose(&mut self, fact: Fact) {
        self.record.forks.push(self.record.facts.len());
        self.record.add(fact, Reason::Given);
    }

    /// Adds for good a fact that is known to be possible.
    pub fn establish(&mut self, fact: Fact) {
        if self.record.is_open(fact) {
            self.record.add(fact, Reason::Given);
        }
        let is_possible = self.deduce().is_ok() && self.holds(fact);
        assert!(is_possible, "the witness obeys every rule");
    }

    /// Adds a clause whose first fact is open. The others fail, and the second failed last.
    pub fn learn(&mut self, clause: Vec<Fact>) {
        let index = self.clauses.len() as u32;
        self.record.add(clause[0], Reason::Clause(index));
        if let [first, second, ..] = clause[..] {
            self.watchers[first.index()].push(index);
            self.watchers[second.index()].push(index);
        }
        self.clauses.push(clause);
    }

    /// Keeps the first `depth` suppositions with what follows from them.
    pub fn back_to(&mut self, depth: usize, mut undone: impl FnMut(Fact)) {
        let Some(&start) = self.record.forks.get(depth) else {
            return;
        };
        for fact in &self.record.facts[start..self.booked] {
            for &(rule, weight) in &self.rules.uses[fact.index()] {
                self.spare[rule as usize].0 += i64::from(weight);
            }
        }
        for fact in self.record.facts.drain(start..) {
            self.record.holds[fact.index()] = false;
            undone(fact);
        }
        self.booked = start;
        self.record.forks.truncate(depth);
    }

    /// Adds all that follows, or fails with the rule or clause that is broken.
    pub fn deduce(&mut self) -> Result<(), Reason> {
        while let Some(&fact) = self.record.facts.get(self.booked) {
            self.booked += 1;
            self.book(fact)?;
            self.tell_watchers(!fact)?;
        }
        Ok(())
    }

    /// Books against every rule, even after one is broken, so that undoing stays simple.
    fn book(&mut self, fact: Fact) -> Result<(), Reason> {
        let mut result = Ok(());
        for &(rule, weight) in &self.rules.uses[fact.index()] {
            let (before, heaviest) = self.spare[rule as usize];
            let spare = before - i64::from(weight);
            self.spare[rule as usize].0 = spare;
            if spare < 0 {
                result = result.and(Err(Reason::Rule(rule)));
            } else if spare < heaviest && result.is_ok() {
                let mut terms = &self.rules.terms[rule as usize];
                if before < heaviest {
                    terms =
                        &terms[terms.partition_point(|&(_, weight)| i64::from(weight) > before)..];
                }
                self.record.forbid(terms, spare, rule);
            }
        }
        result
    }

    fn tell_watchers(&mut self, failed: Fact) -> Result<(), Reason> {
        let mut next = 0;
        while let Some(&index) = self.watchers[failed.index()].get(next) {
            let (clause, record) = (&mut self.clauses[index as usize], &mut self.record);
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            if !record.holds[clause[0].index()] {
                if let Some(other) =
                    (2..clause.len()).find(|&at| !record.holds[(!clause[at]).index()])
                {
                    clause.swap(1, other);
                    self.watchers[clause[1].index()].push(index);
                    self.watchers[failed.index()].swap_remove(next);
                    continue;
                }
                if !record.is_open(clause[0]) {
                    return Err(Reason::Clause(index));
                }
                record.add(clause[0], Reason::Clause(index));
            }
            next += 1;
        }
        Ok(())
    }

    /// Adds to `causes` earlier facts that left no way around `forced`, or that broke `reason`.
    pub fn explain(&self, reason: Reason, forced: Option<Fact>, causes: &mut Vec<Fact>) {
        match reason {
            Reason::Given => {}
            Reason::Clause(clause) => {
                let others = self.clauses[clause as usize]
                    .iter()
                    .filter(|&&fact| Some(fact) != forced);
                causes.extend(others.map(|&fact| !fact));
            }
            Reason::Rule(rule) => {
                let end = forced.map_or(self.booked as u32, |fact| self.step(fact).position);
                let uses = forced.map_or(&[][..], |fact| &self.rules.uses[(!fact).index()]);
                let own = uses.iter().find(|&&(other, _)| other == rule);
                let mut spare = self.rules.most[rule as usize]
                    - own.map_or(0, |&(_, weight)| i64::from(weight));
                for &(fact, weight) in &self.rules.terms[rule as usize] {
                    if spare < 0 {
                        break;
                    }
                    if self.holds(fact) && self.step(fact).position < end {
                        spare -= i64::from(weight);
                        causes.push(fact);
                    }
                }
            }
        }
    }
}
