//! A quick search for a filling with a given number of mines, at fixed prices.
//!
//! [`loss`] turns the count into local [`rules`]. The probe supposes one choice after another from
//! its [`Agenda`], and the [`trail`] deduces what follows. At a dead end it [`learn`]s a clause and
//! steps back. Every filling with enough mines obeys the rules, so a refutation is a proof.

mod learn;
mod loss;
mod rules;
mod trail;
mod witness;

use learn::Learner;
use rules::Fact;
use trail::Trail;

use super::bound::Bound;
use super::crew::Crew;
use super::lists::Lists;
use super::part::{Answer, Part, fraction};
use super::tally::Event;
use crate::agenda::Agenda;

/// A probe that has learnt clauses with so many facts gives up, which bounds its memory.
const MOST_LEARNT: usize = 2_000_000;

pub struct Probe {
    cells: usize,
    trail: Trail,
    agenda: Agenda,
    learner: Learner,
    /// Per choice, what is tried first.
    hopes: Vec<bool>,
    /// Whether the hopes are a fullest filling, which only needs mending where it is disturbed.
    has_witness: bool,
}

impl Probe {
    pub fn new(part: &Part, bound: &Bound, mines: usize) -> Self {
        let rules = loss::rules(part, bound, mines);
        let mut hopes: Vec<bool> = part.shares.iter().map(|&share| share > 0.5).collect();
        hopes.resize(rules.choices(), false);
        // Full limits come first, and then the cells of which the relaxation is surest.
        let doubt = |&share: &f32| 1 + (20.0 * fraction(share)) as u32;
        let ranks = part.shares.iter().map(doubt).chain(std::iter::repeat(0));
        let order = Lists::grouped(12, ranks.zip(0..rules.choices() as u32));
        Self {
            cells: part.cells(),
            learner: Learner::new(rules.choices()),
            trail: Trail::new(rules),
            agenda: Agenda::new(order.into_items()),
            hopes,
            has_witness: false,
        }
    }

    /// Gives up after so many dead ends as it has `patience`.
    pub fn search(&mut self, patience: usize, crew: &Crew) -> Answer {
        let outcome = self.pursue(None, patience, crew);
        let is_mine = |cell| self.settled(cell) == Some(true);
        let answer = match outcome {
            Some(true) => Answer::Found((0..self.cells).map(is_mine).collect()),
            Some(false) => Answer::Refuted,
            None => Answer::GaveUp,
        };
        self.back_to(0);
        answer
    }

    /// What holds for `cell` in every filling that is still in question.
    pub fn settled(&self, cell: usize) -> Option<bool> {
        self.trail.value(cell)
    }

    /// What would be settled with this value in the open `cell`, unless that breaks a rule.
    pub fn suppose(&mut self, cell: usize, mine: bool) -> Option<Vec<Option<bool>>> {
        self.trail.suppose(Fact::new(cell, mine));
        let is_possible = self.trail.deduce().is_ok();
        let settled = is_possible.then(|| (0..self.cells).map(|cell| self.settled(cell)).collect());
        self.back_to(0);
        settled
    }

    /// How much `cell` had to do with the latest dead ends.
    pub fn blame(&self, cell: usize) -> f64 {
        self.agenda.blame(cell)
    }

    /// Whether the rules and the `wish` can be met, if that can be told. The trail then says how.
    fn pursue(&mut self, wish: Option<Fact>, mut patience: usize, crew: &Crew) -> Option<bool> {
        let mut noticed = self.trail.facts().len();
        loop {
            if let Err(broken) = self.trail.deduce() {
                crew.tally.add(Event::DeadEnd, 1);
                if self.trail.depth() == 0 {
                    return Some(false);
                }
                let (clause, depth) = self.learner.lesson(&self.trail, broken, &mut self.agenda);
                self.back_to(depth);
                noticed = noticed.min(self.trail.facts().len());
                self.trail.learn(clause);
                patience = patience.saturating_sub(1);
                continue;
            }
            if wish.is_some_and(|wish| self.trail.holds(!wish)) {
                return Some(false);
            }
            if patience == 0 || self.trail.learnt() > MOST_LEARNT {
                return None;
            }
            if self.has_witness {
                self.notice_disturbances(noticed);
                noticed = self.trail.facts().len();
            }
            let unmet = wish.filter(|&wish| !self.trail.holds(wish));
            match unmet.or_else(|| self.next_guess()) {
                Some(guess) => self.trail.suppose(guess),
                None => return Some(true),
            }
        }
    }

    fn next_guess(&mut self) -> Option<Fact> {
        let choice = std::iter::from_fn(|| self.agenda.pop())
            .find(|&choice| self.trail.value(choice).is_none())?;
        Some(Fact::new(choice, self.hopes[choice]))
    }

    fn back_to(&mut self, depth: usize) {
        self.trail
            .back_to(depth, |fact| self.agenda.insert(fact.choice()));
    }
}
