//! The fullest filling of one part.
//!
//! A search holds the best filling so far and a ceiling that no filling exceeds. Each round tries
//! to raise the one and to lower the other, and the search is over when they meet. The cheap means
//! come first. Branching comes last, but its allowance doubles, so it is sure to end the search.

use super::bound::{Bound, MINE, rough_bound};
use super::branch::branch;
use super::crew::Crew;
use super::cut::cut;
use super::knob;
use super::part::{Answer, Filling, Part, count};
use super::probe::probe;
use super::relax::relax;
use super::repair::repair;
use super::round::{fill, round};
use crate::rng::Rng;

pub struct Search {
    pub part: Part,
    pub best: Filling,
    /// The fewest mines that would be news.
    target: usize,
    /// The most mines that are still possible.
    ceiling: usize,
    rounds: usize,
    /// The rounds in which the cuts had stalled.
    stalls: usize,
    last_total: i64,
    pub rng: Rng,
    pub nested: bool, pub level: usize,
}

impl Search {
    pub fn new(part: Part) -> Self {
        let start = fill(&part, 0..part.cells());
        Self::improving(part, start)
    }

    pub fn improving(part: Part, start: Filling) -> Self {
        Self {
            target: count(&start) + 1,
            ceiling: if knob("ROUGH", 1.0) > 0.0 { rough_bound(&part).min(part.cells()) } else { part.cells() },
            best: start,
            rounds: 0,
            stalls: 0,
            last_total: i64::MAX,
            rng: Rng::new(part.limits.size() as u64),
            part,
            nested: false, level: 0,
        }
    }

    /// Looks only for a filling with `mines` mines, where none is known to have more.
    pub fn aiming_at(mut self, mines: usize) -> Self {
        self.target = self.target.max(mines);
        self.ceiling = self.ceiling.min(mines);
        self.last_total = 0;
        self
    }

    /// How many more mines than the best filling there may be.
    pub fn doubt(&self) -> usize {
        (self.ceiling + 1).saturating_sub(self.target)
    }

    pub fn is_over(&self) -> bool {
        self.doubt() == 0
    }

    /// Goes on for at most `rounds` rounds.
    pub fn run(mut self, rounds: usize, crew: &Crew) -> Self {
        while !self.is_over() && self.rounds < rounds {
            self.round(crew);
        }
        self
    }

    pub fn round(&mut self, crew: &Crew) {
        let t0 = std::time::Instant::now();
        if self.rounds > 0 {
            cut(&mut self.part, self.rounds, &mut self.rng, crew);
        }
        let t1 = t0.elapsed();
        let steps = knob("STEPS", 40.0) as usize + self.rounds * knob("STEPUP", 2.0) as usize;
        relax(
            &mut self.part,
            knob("LAPS", 3.0) as usize,
            steps.min(500),
            crew,
        );
        let t2 = t0.elapsed();
        let bound = Bound::new(&self.part);
        self.ceiling = self.ceiling.min(bound.mines());
        if !self.is_over() && knob("ROUND", 1.0) > 0.0 {
            self.offer(round(&self.part, &self.part.shares));
        }
        self.rounds += 1;

        let gain = std::mem::replace(&mut self.last_total, bound.total) - bound.total;
        let (mut t3, mut t4) = (t2, t2);
        if gain
            < ((knob("STALL", 0.5) + knob("STALLN", 0.0) * self.part.cells() as f32 / 1000.0)
                * MINE as f32) as i64
        {
            self.stalls += 1;
            if !self.is_over()
                && knob("PROBE", 1.0) > 0.0
                && (self.nested || self.stalls % 4 == 0 && knob("P4", 0.0) > 0.0 || self.part.cells() < knob("PROBEMAX", 1000.0) as usize)
            {
                let answer = probe(
                    &self.part,
                    &bound,
                    self.ceiling,
                    knob("PATIENCE", 100.0) as usize,
                    crew,
                );
                self.learn(self.ceiling, answer);
            }
            t3 = t0.elapsed();
            if !self.is_over() && self.level < knob("RINS", 1.0) as usize {
                let filling = repair(&self.part, &self.best, self.stalls, self.level, &mut self.rng, crew);
                self.offer(filling);
            }
            t4 = t0.elapsed();
            while !self.is_over()
                && !self.nested
                && let Some(nodes) = self.nodes_for_branching()
            {
                let answer = branch(&self.part, self.target, nodes, crew);
                if !self.learn(self.target, answer) {
                    break;
                }
            }
        }
        if !self.nested && knob("V", 1e9) <= self.part.cells() as f32 {
            let part = &self.part;
            eprintln!(
                "n {} rows {}+{} nnz {} | U {:.3} x {:.3} ceil {} best {} | cut {t1:.1?} lp {:.1?} probe {:.1?} rins {:.1?} branch {:.1?}",
                part.cells(),
                part.flags,
                part.limits.len() - part.flags,
                part.limits.size(),
                bound.total as f64 / MINE as f64,
                part.shares.iter().map(|&s| s as f64).sum::<f64>(),
                self.ceiling,
                count(&self.best),
                t2 - t1,
                t3 - t2,
                t4 - t3,
                t0.elapsed() - t4
            );
        }
    }

    /// Branching pays on small parts. On large ones each node costs as much as a round of cuts.
    fn nodes_for_branching(&self) -> Option<usize> {
        let allowance = knob("ALLOW", 2e10) as f64 * self.stalls as f64 / (self.part.cells() as f64).powi(3);
        let is_due = self.stalls >= knob("EVERY", 2.0) as usize && self.stalls.is_power_of_two();
        Some(allowance as usize).filter(|&nodes| is_due && nodes >= knob("MINNODES", 50.0) as usize)
    }

    /// Keeps a legal filling unless it has fewer mines than the best.
    pub fn offer(&mut self, filling: Filling) {
        if count(&filling) >= count(&self.best) + knob("STRICT", 0.0) as usize {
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
}
