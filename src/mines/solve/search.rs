//! The fullest filling of one part.
//!
//! A search holds the best filling so far and a ceiling that no filling exceeds. Each round tries
//! to raise the one and to lower the other, and the search is over when they meet. The cheap means
//! come first. Branching comes last, with an allowance that keeps growing until it suffices.

use super::bound::{Bound, MINE, rough_bound};
use super::branch::branch;
use super::crew::Crew;
use super::cut::cut;
use super::part::{Answer, Filling, Part, count};
use super::probe::Probe;
use super::relax::relax;
use super::repair::repair;
use super::round::{fill, round};
use super::sweep::sweep;
use crate::rng::Rng;

/// The dead ends after which a probe gives up.
const PATIENCE: usize = 100;
/// On a larger part a probe seldom succeeds, and repairs do its work.
const LARGEST_TO_PROBE: usize = 1000;

pub struct Search {
    pub part: Part,
    pub best: Filling,
    pub rng: Rng,
    /// The fewest mines that would be news.
    target: usize,
    /// The most mines that are still possible.
    ceiling: usize,
    /// The bound's total after the last round.
    last_total: i64,
    rounds: usize,
    /// The rounds in which the bound hardly moved.
    stalls: usize,
    /// A quick search is part of a repair. It ends each round after the probe.
    is_quick: bool,
}

impl Search {
    /// One round of the whole method.
    pub fn round(&mut self, crew: &Crew) {
        if self.rounds > 0 {
            cut(&mut self.part, self.rounds, &mut self.rng, crew);
        }
        relax(&mut self.part, 3, 40 + 2 * self.rounds.min(200), crew);
        self.rounds += 1;

        let bound = Bound::new(&self.part);
        self.ceiling = self.ceiling.min(bound.mines());
        if !self.is_over() {
            self.offer(round(&self.part, &self.part.shares));
        }
        if self.is_over() || !self.stalls_at(&bound) {
            return;
        }

        if self.is_quick || self.part.cells() <= LARGEST_TO_PROBE {
            let answer = Probe::new(&self.part, &bound, self.ceiling).search(PATIENCE, crew);
            self.learn(self.ceiling, answer);
        }
        if self.is_over() || self.is_quick {
            return;
        }

        let repaired = repair(&self.part, &self.best, self.stalls, &mut self.rng, crew);
        self.offer(repaired);

        // The exhaustive means start afresh each time, so their waits double and their allowances grow.
        if self.is_over() || self.stalls < 2 || !self.stalls.is_power_of_two() {
            return;
        }
        let widest = |budget| self.allowance_for_sweeping(budget);
        if self.learn(self.target, sweep(&self.part, self.target, widest, crew)) {
            // What a sweep finds is fullest.
            self.ceiling = self.target - 1;
        }

        if let Some(nodes) = self.allowance_for_branching() {
            while !self.is_over()
                && self.learn(self.target, branch(&self.part, self.target, nodes, crew))
            {
            }
        }
    }

    pub fn new(part: Part) -> Self {
        let greedy = fill(&part, 0..part.cells());
        Self::improving(part, greedy)
    }

    pub fn improving(part: Part, start: Filling) -> Self {
        Self {
            target: count(&start) + 1,
            ceiling: rough_bound(&part).min(part.cells()),
            best: start,
            rng: Rng::new(part.limits.size() as u64),
            part,
            last_total: i64::MAX,
            rounds: 0,
            stalls: 0,
            is_quick: false,
        }
    }

    pub fn quick(mut self) -> Self {
        self.is_quick = true;
        self
    }

    /// Looks only for a filling with `mines` mines, in a part that is relaxed and has no fuller one.
    pub fn aiming_at(mut self, mines: usize) -> Self {
        self.target = self.target.max(mines);
        self.ceiling = self.ceiling.min(mines);
        self.last_total = 0;
        self
    }

    /// Goes on until it is over, but for no more than `rounds` rounds.
    pub fn run(mut self, rounds: usize, crew: &Crew) -> Self {
        while !self.is_over() && self.rounds < rounds {
            self.round(crew);
        }
        self
    }

    /// How many counts of mines are neither reached nor ruled out.
    pub fn doubt(&self) -> usize {
        (self.ceiling + 1).saturating_sub(self.target)
    }

    pub fn is_over(&self) -> bool {
        self.doubt() == 0
    }

    /// Keeps a legal filling unless it has fewer mines. An equal one gives repairs a fresh start.
    pub fn offer(&mut self, filling: Filling) {
        if count(&filling) >= count(&self.best) {
            self.target = self.target.max(count(&filling) + 1);
            self.best = filling;
        }
    }

    /// Takes the answer to whether `mines` mines fit, and tells whether there was one.
    fn learn(&mut self, mines: usize, answer: Answer) -> bool {
        match answer {
            Answer::Found(filling) => self.offer(filling),
            Answer::Refuted => self.ceiling = mines - 1,
            Answer::GaveUp => return false,
        }
        true
    }

    fn stalls_at(&mut self, bound: &Bound) -> bool {
        let gain = std::mem::replace(&mut self.last_total, bound.total) - bound.total;
        let is_stall = gain < MINE / 2 + MINE * self.part.cells() as i64 / 10_000;
        self.stalls += usize::from(is_stall);
        is_stall
    }

    /// A sweep with little to lose mostly gets through, so from its second try it may go all out.
    fn allowance_for_sweeping(&self, budget: i64) -> usize {
        if self.stalls > 2 && budget < 3 * MINE / 2 {
            usize::MAX
        } else {
            1000 * self.stalls
        }
    }

    /// Large parts get few nodes: theirs are dear and they need far more, so cuts serve them better.
    fn allowance_for_branching(&self) -> Option<usize> {
        let nodes = (2e10 * self.stalls as f64 / (self.part.cells() as f64).powi(3)) as usize;
        (nodes >= 50).then_some(nodes)
    }
}
