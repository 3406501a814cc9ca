//! Probing around a witness: a fullest filling that is to get a mine in some cell.
//!
//! Only choices that share a rule with a change are looked at, and the rest of the witness stays
//! as it is. Every flag that gains a mine is then checked in full, so the result is legal, and a
//! change costs time for its surroundings alone.

use super::Probe;
use super::rules::Fact;
use crate::mines::solve::bound::Bound;
use crate::mines::solve::crew::Crew;
use crate::mines::solve::part::{Part, count};

impl Probe {
    /// A probe for other fillings that are as full as `witness`.
    pub fn following(part: &Part, bound: &Bound, witness: &[bool]) -> Self {
        let mut probe = Self::new(part, bound, count(witness));
        probe.follow(witness);
        probe.has_witness = true;
        probe
    }

    pub fn follow(&mut self, witness: &[bool]) {
        self.hopes[..self.cells].copy_from_slice(witness);
    }

    pub fn witness(&self) -> &[bool] {
        &self.hopes[..self.cells]
    }

    /// Whether a fullest filling has a mine in `cell`, if that can be told. It is the new witness.
    pub fn try_mine(&mut self, cell: usize, patience: usize, crew: &Crew) -> Option<bool> {
        if self.hopes[cell] || self.settled(cell).is_some() {
            return Some(self.hopes[cell]);
        }
        self.agenda.clear();
        let answer = match self.pursue(Some(Fact::new(cell, true)), patience, crew) {
            Some(true) => self.adopt_changes().then_some(true),
            other => other,
        };
        self.back_to(0);
        answer.or(self.settled(cell))
    }

    /// Keeps the witness's value in `cell` for good.
    pub fn settle(&mut self, cell: usize) {
        self.trail.establish(Fact::new(cell, self.hopes[cell]));
    }

    /// Puts on the agenda whatever shares a rule with a new fact that departs from the witness.
    pub(super) fn notice_disturbances(&mut self, since: usize) {
        for &fact in &self.trail.facts()[since..] {
            if fact.value() != self.hopes[fact.choice()] {
                for choice in self.trail.rules().neighbours(fact) {
                    self.agenda.insert(choice);
                }
            }
        }
    }

    /// The loss of the undisturbed cells was not watched, so this first counts the mines.
    fn adopt_changes(&mut self) -> bool {
        let supposed = self.trail.supposed().iter();
        let on_cells = supposed.filter(|fact| fact.choice() < self.cells);
        let gain = |fact: &Fact| i64::from(fact.value()) - i64::from(self.hopes[fact.choice()]);
        let is_as_full = on_cells.clone().map(gain).sum::<i64>() == 0;
        if is_as_full {
            on_cells.for_each(|fact| self.hopes[fact.choice()] = fact.value());
        }
        is_as_full
    }
}
