//! Conflict-driven search.

use std::ops::Not;

use super::super::knob;
use super::super::lists::Lists;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, PartialOrd, Ord)]
pub struct Lit(u32);

impl Lit {
    pub fn new(var: usize, value: bool) -> Self {
        Self(2 * var as u32 + u32::from(value))
    }
    fn var(self) -> usize {
        self.0 as usize / 2
    }
    fn value(self) -> bool {
        self.0 % 2 == 1
    }
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub enum Answer<T> {
    Found(T),
    Refuted,
    GaveUp,
}

pub struct Rules {
    terms: Lists<(Lit, i32)>,
    most: Vec<i64>,
    scratch: Vec<(Lit, i32)>,
}

impl Rules {
    pub fn new() -> Self {
        Self {
            terms: Lists::new(),
            most: Vec::new(),
            scratch: Vec::new(),
        }
    }
    pub fn at_most(&mut self, most: i64, terms: impl IntoIterator<Item = (Lit, i64)>) {
        self.scratch
            .extend(terms.into_iter().map(|(lit, w)| (lit, w as i32)));
        self.scratch.sort_by_key(|&(_, w)| -w);
        self.terms.push(self.scratch.drain(..));
        self.most.push(most);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Choice,
    Rule(u32),
    Clause(u32),
}

#[derive(Clone, Copy)]
struct Step {
    level: u32,
    position: u32,
    reason: Reason,
}

struct Clause {
    lits: Vec<Lit>,
    glue: u32,
    used: bool,
}

pub struct Engine {
    rules: Rules,
    /// Room left, less the heaviest weight.
    spare: Vec<(i64, i64)>,
    occurs: Lists<(u32, i32)>,
    clauses: Vec<Clause>,
    watches: Vec<Vec<(u32, Lit)>>,
    holds: Vec<bool>,
    steps: Vec<Step>,
    trail: Vec<Lit>,
    levels: Vec<usize>,
    done: usize,
    pub hopes: Vec<bool>,
    pub conflicts: u64,
    failed: bool,
    seen: Vec<bool>,
    heap: Heap,
    capacity: usize,
}

impl Engine {
    pub fn new(rules: Rules, hopes: Vec<bool>, order: &[usize]) -> Self {
        let vars = hopes.len();
        let pairs = rules
            .terms
            .iter()
            .zip(0..)
            .flat_map(|(terms, rule)| terms.iter().map(move |&(lit, w)| (lit.0, (rule, w))));
        let mut engine = Self {
            occurs: Lists::grouped(2 * vars, pairs),
            spare: rules
                .terms
                .iter()
                .zip(&rules.most)
                .map(|(t, &m)| (m, t.first().map_or(0, |t| t.1.into())))
                .collect(),
            rules,
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * vars],
            holds: vec![false; 2 * vars],
            steps: vec![
                Step {
                    level: 0,
                    position: 0,
                    reason: Reason::Choice
                };
                vars
            ],
            trail: Vec::new(),
            levels: Vec::new(),
            done: 0,
            hopes,
            conflicts: 0,
            failed: false,
            seen: vec![false; vars],
            heap: Heap::new(order),
            capacity: 2000,
        };
        for rule in 0..engine.spare.len() {
            engine.failed |= engine.spare[rule].0 < 0;
            engine.enforce(rule, i64::MAX);
        }
        engine.failed |= engine.propagate().is_some();
        engine
    }

    pub fn value(&self, var: usize) -> Option<bool> {
        let lit = Lit::new(var, true);
        (!self.is_open(lit)).then(|| self.holds[lit.index()])
    }

    fn is_open(&self, lit: Lit) -> bool {
        !(self.holds[lit.index()] | self.holds[(!lit).index()])
    }

    pub fn assert(&mut self, lit: Lit) {
        if self.is_open(lit) {
            self.assign(lit, Reason::Choice);
            self.failed |= self.propagate().is_some();
        }
        self.failed |= !self.holds[lit.index()];
    }

    fn assign(&mut self, lit: Lit, reason: Reason) {
        self.holds[lit.index()] = true;
        self.steps[lit.var()] = Step {
            level: self.levels.len() as u32,
            position: self.trail.len() as u32,
            reason,
        };
        self.trail.push(lit);
    }

    fn enforce(&mut self, rule: usize, before: i64) {
        let spare = self.spare[rule].0;
        let terms = &self.rules.terms[rule];
        let start = if before >= self.spare[rule].1 {
            0
        } else {
            terms.partition_point(|&(_, w)| i64::from(w) > before)
        };
        for &(lit, w) in &terms[start..] {
            if i64::from(w) <= spare {
                break;
            }
            if !(self.holds[lit.index()] | self.holds[(!lit).index()]) {
                self.holds[(!lit).index()] = true;
                self.steps[lit.var()] = Step {
                    level: self.levels.len() as u32,
                    position: self.trail.len() as u32,
                    reason: Reason::Rule(rule as u32),
                };
                self.trail.push(!lit);
            }
        }
    }

    fn propagate(&mut self) -> Option<Reason> {
        while let Some(&lit) = self.trail.get(self.done) {
            self.done += 1;
            let mut conflict = None;
            for k in 0..self.occurs[lit.index()].len() {
                let (rule, w) = self.occurs[lit.index()][k];
                let (spare, heaviest) = &mut self.spare[rule as usize];
                let before = *spare;
                *spare -= i64::from(w);
                if *spare < 0 {
                    conflict = conflict.or(Some(Reason::Rule(rule)));
                } else if *spare < *heaviest && conflict.is_none() {
                    self.enforce(rule as usize, before);
                }
            }
            if let Some(conflict) = conflict.or_else(|| self.visit_clauses(!lit)) {
                return Some(conflict);
            }
        }
        None
    }

    fn visit_clauses(&mut self, failed: Lit) -> Option<Reason> {
        if self.watches[failed.index()].is_empty() {
            return None;
        }
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let mut conflict = None;
        watches.retain_mut(|(clause, blocker)| {
            if conflict.is_some() || self.holds[blocker.index()] {
                return true;
            }
            let lits = &mut self.clauses[*clause as usize].lits;
            if lits[0] == failed {
                lits.swap(0, 1);
            }
            *blocker = lits[0];
            if self.holds[blocker.index()] {
                return true;
            }
            if let Some(k) = (2..lits.len()).find(|&k| !self.holds[(!lits[k]).index()]) {
                lits.swap(1, k);
                self.watches[lits[1].index()].push((*clause, *blocker));
                return false;
            }
            if self.holds[(!*blocker).index()] {
                conflict = Some(Reason::Clause(*clause));
            } else {
                self.assign(*blocker, Reason::Clause(*clause));
            }
            true
        });
        self.watches[failed.index()] = watches;
        conflict
    }

    fn backtrack(&mut self, level: usize) {
        let Some(&start) = self.levels.get(level) else {
            return;
        };
        for &lit in &self.trail[start..self.done] {
            for &(rule, w) in &self.occurs[lit.index()] {
                self.spare[rule as usize].0 += i64::from(w);
            }
        }
        for lit in self.trail.drain(start..) {
            self.holds[lit.index()] = false;
            self.hopes[lit.var()] = lit.value();
            self.heap.insert(lit.var());
        }
        self.done = start;
        self.levels.truncate(level);
    }

    /// The literals that hold and together forced `forced`, or a dead end.
    fn explain(&self, reason: Reason, forced: Option<Lit>, out: &mut Vec<Lit>) {
        match reason {
            Reason::Choice => {}
            Reason::Clause(c) => out.extend(
                self.clauses[c as usize]
                    .lits
                    .iter()
                    .filter(|&&l| Some(l) != forced)
                    .map(|&l| !l),
            ),
            Reason::Rule(rule) => {
                let mut left = self.rules.most[rule as usize];
                let mut before = self.done as u32;
                if let Some(lit) = forced {
                    before = self.steps[lit.var()].position;
                    left -= self.occurs[(!lit).index()]
                        .iter()
                        .find(|o| o.0 == rule)
                        .map_or(0, |o| i64::from(o.1));
                }
                for &(lit, w) in &self.rules.terms[rule as usize] {
                    if left < 0 {
                        break;
                    }
                    if self.holds[lit.index()] && self.steps[lit.var()].position < before {
                        left -= i64::from(w);
                        out.push(lit);
                    }
                }
                debug_assert!(left < 0);
            }
        }
    }

    fn learn(&mut self, conflict: Reason) {
        let level = self.levels.len() as u32;
        let mut causes = Vec::new();
        let mut clause = vec![Lit::default()];
        let mut marked = Vec::new();
        let mut pending = 0;
        let mut position = self.trail.len();
        let (mut reason, mut forced) = (conflict, None);
        loop {
            if let Reason::Clause(c) = reason {
                self.clauses[c as usize].used = true;
            }
            self.explain(reason, forced, &mut causes);
            for lit in causes.drain(..) {
                let step = self.steps[lit.var()];
                if step.level > 0 && !self.seen[lit.var()] {
                    self.seen[lit.var()] = true;
                    marked.push(lit.var());
                    self.heap.bump(lit.var());
                    if step.level == level {
                        pending += 1
                    } else {
                        clause.push(!lit)
                    }
                }
            }
            position = self.trail[..position]
                .iter()
                .rposition(|l| self.seen[l.var()])
                .unwrap();
            let lit = self.trail[position];
            pending -= 1;
            if pending == 0 {
                clause[0] = !lit;
                break;
            }
            (reason, forced) = (self.steps[lit.var()].reason, Some(lit));
        }
        let first = clause[0];
        clause.retain(|&lit| lit == first || !self.is_implied(!lit, 0, &mut causes, &mut marked));
        for var in marked {
            self.seen[var] = false;
        }
        clause.sort_unstable_by_key(|l| std::cmp::Reverse(self.steps[l.var()].level));
        let glue = clause
            .chunk_by(|a, b| self.steps[a.var()].level == self.steps[b.var()].level)
            .count() as u32;
        self.backtrack(
            clause
                .get(1)
                .map_or(0, |l| self.steps[l.var()].level as usize),
        );
        self.heap.decay();
        if clause.len() == 1 {
            return self.assign(first, Reason::Choice);
        }
        self.assign(first, Reason::Clause(self.clauses.len() as u32));
        self.keep(Clause {
            lits: clause,
            glue,
            used: true,
        });
    }

    fn is_implied(
        &mut self,
        lit: Lit,
        depth: u32,
        stack: &mut Vec<Lit>,
        marked: &mut Vec<usize>,
    ) -> bool {
        let reason = self.steps[lit.var()].reason;
        if reason == Reason::Choice || depth > 3 {
            return false;
        }
        let base = stack.len();
        self.explain(reason, Some(lit), stack);
        while stack.len() > base {
            let cause = stack.pop().unwrap();
            if self.steps[cause.var()].level == 0 || self.seen[cause.var()] {
                continue;
            }
            if !self.is_implied(cause, depth + 1, stack, marked) {
                stack.truncate(base);
                return false;
            }
            self.seen[cause.var()] = true;
            marked.push(cause.var());
        }
        true
    }

    fn keep(&mut self, clause: Clause) {
        let (index, a, b) = (self.clauses.len() as u32, clause.lits[0], clause.lits[1]);
        self.watches[a.index()].push((index, b));
        self.watches[b.index()].push((index, a));
        self.clauses.push(clause);
    }

    fn forget(&mut self) {
        let mut clauses = std::mem::take(&mut self.clauses);
        self.watches.iter_mut().for_each(Vec::clear);
        clauses.retain(|c| !c.lits.iter().any(|l| self.holds[l.index()]));
        clauses.sort_by_key(|c| (c.glue > 3 && !c.used, c.glue, c.lits.len()));
        clauses.truncate(self.capacity / 2);
        self.capacity += 300;
        for mut clause in clauses {
            clause.used = false;
            clause.lits.retain(|&l| self.is_open(l));
            self.keep(clause);
        }
    }

    pub fn solve(&mut self, wish: Option<Lit>, patience: u64) -> Answer<Vec<bool>> {
        let end = self.conflicts + patience;
        let gap = knob("RESTART", 50.0) as u64;
        let mut restarts = 1u64;
        let mut restart = self.conflicts + gap;
        let answer = loop {
            if self.failed {
                break Answer::Refuted;
            }
            if let Some(conflict) = self.propagate() {
                self.conflicts += 1;
                if self.levels.is_empty() {
                    self.failed = true
                } else {
                    self.learn(conflict)
                }
            } else if wish.is_some_and(|w| self.holds[(!w).index()]) {
                break Answer::Refuted;
            } else if self.conflicts >= end {
                break Answer::GaveUp;
            } else if self.conflicts >= restart {
                restarts += 1;
                restart = self.conflicts
                    + gap * (1 << restarts.trailing_zeros()).min(64).max(1).isqrt_like();
                self.backtrack(0);
            } else if self.levels.is_empty() && self.clauses.len() > self.capacity {
                self.forget();
            } else if let Some(lit) = wish.filter(|&w| self.is_open(w)).or_else(|| self.choose()) {
                self.levels.push(self.trail.len());
                self.assign(lit, Reason::Choice);
            } else {
                break Answer::Found(self.holds.chunks(2).map(|pair| pair[1]).collect());
            }
        };
        self.backtrack(0);
        answer
    }

    fn choose(&mut self) -> Option<Lit> {
        loop {
            let var = self.heap.pop()?;
            let lit = Lit::new(var, self.hopes[var]);
            if self.is_open(lit) {
                return Some(lit);
            }
        }
    }
}

trait Like {
    fn isqrt_like(self) -> u64;
}
impl Like for u64 {
    fn isqrt_like(self) -> u64 {
        self
    }
}

struct Heap {
    vars: Vec<u32>,
    slots: Vec<u32>,
    scores: Vec<f64>,
    bump: f64,
    growth: f64,
}
const ABSENT: u32 = u32::MAX;
impl Heap {
    fn new(order: &[usize]) -> Self {
        let mut slots = vec![0; order.len()];
        let mut scores = vec![0.0; order.len()];
        for (slot, &var) in order.iter().enumerate() {
            slots[var] = slot as u32;
            scores[var] = 1e-3 / (slot + 1) as f64;
        }
        Self {
            vars: order.iter().map(|&v| v as u32).collect(),
            slots,
            scores,
            bump: 1.0,
            growth: knob("GROWTH", 1.05).into(),
        }
    }
    fn insert(&mut self, var: usize) {
        if self.slots[var] == ABSENT {
            self.vars.push(var as u32);
            self.rise(var, self.vars.len() - 1);
        }
    }
    fn rise(&mut self, var: usize, mut slot: usize) {
        while slot > 0 && self.scores[self.vars[(slot - 1) / 2] as usize] < self.scores[var] {
            self.put(self.vars[(slot - 1) / 2] as usize, slot);
            slot = (slot - 1) / 2;
        }
        self.put(var, slot);
    }
    fn put(&mut self, var: usize, slot: usize) {
        self.vars[slot] = var as u32;
        self.slots[var] = slot as u32;
    }
    fn pop(&mut self) -> Option<usize> {
        let top = *self.vars.first()? as usize;
        let last = self.vars.pop()? as usize;
        self.slots[top] = ABSENT;
        if last != top {
            let mut slot = 0;
            while 2 * slot + 1 < self.vars.len() {
                let mut child = 2 * slot + 1;
                if child + 1 < self.vars.len() {
                    child += usize::from(
                        self.scores[self.vars[child + 1] as usize]
                            > self.scores[self.vars[child] as usize],
                    );
                }
                self.put(self.vars[child] as usize, slot);
                slot = child;
            }
            self.rise(last, slot);
        }
        Some(top)
    }
    fn bump(&mut self, var: usize) {
        self.scores[var] += self.bump;
        if self.slots[var] != ABSENT {
            self.rise(var, self.slots[var] as usize);
        }
    }
    fn decay(&mut self) {
        self.bump *= self.growth;
        if self.bump > 1e100 {
            self.scores.iter_mut().for_each(|s| *s *= 1e-100);
            self.bump *= 1e-100;
        }
    }
}
