//! One step of the dynamic programme: extend each state by a cell, merge, and drop the dominated.
//!
//! Capacity beyond a flag's undecided cells is of no use, and is written off at once. So more
//! states merge, and their slack shows early.
//!
//! Take two states that differ by one unit of capacity in one flag. If the looser is no worse, it
//! dominates: every completion of the other fits it too. If the tighter is better by a mine, it
//! dominates: it fits every completion of the other, less at most one mine beside that flag. A
//! state only yields to one with more mines, or with as many and more capacity, so one survives.
//!
//! A state is looked for in one place of a hash table. A collision only costs a merge, and in
//! return the loops have no branch to mispredict.

use std::hint::select_unpredictable;

use super::frontier::{Slot, Transition};
use super::state::{State, hash, value_of};
use super::tie_break::TieBreak;
use crate::mines::solve::component::MINE;

const PLACES_PER_STATE: usize = 8;

pub struct Layer {
    pub states: Vec<State>,
    children: Vec<State>,
    /// Per hash, the last state that had it.
    table: Vec<u32>,
    is_dominated: Vec<bool>,
}

impl Layer {
    pub fn new(states: Vec<State>) -> Self {
        Self {
            states,
            children: Vec::new(),
            table: Vec::new(),
            is_dominated: Vec::new(),
        }
    }

    /// Decides one more cell. A mine adds `weight` to a value, and sets `mark` in a history.
    pub fn extend(&mut self, step: &Transition, weight: i128, mark: u32) {
        let units: u128 = step.flags.iter().map(|slot| slot.unit).sum();
        let if_empty = value_of(-step.reduced_cost.max(0));
        let if_mine = value_of(step.reduced_cost.min(0)) + weight;
        let most = 2 * self.states.len() + 1;
        if self.children.len() < most {
            self.children.resize(most, State::default());
        }
        let children = &mut self.children[..];
        let mut length = 0;
        for state in &self.states {
            let word = state.word | step.entering;
            let (mut wasted, mut slack, mut fits) = (0, 0, true);
            for slot in &step.flags {
                let capacity = word & slot.mask;
                fits &= capacity != 0;
                let is_wasted = capacity > slot.usable;
                wasted += select_unpredictable(is_wasted, slot.unit, 0);
                slack += select_unpredictable(is_wasted, slot.dual, 0);
            }
            let value = state.value + if_empty - value_of(slack);
            children[length] = State {
                word: word - wasted,
                value,
            };
            length += usize::from(value >= 0);
            let value = state.value + if_mine;
            children[length] = State {
                word: word.wrapping_sub(units) | u128::from(mark),
                value,
            };
            length += usize::from(fits & (value >= 0));
        }
        self.merge(length);
    }

    /// Of the first `count` children, keeps the best for each key.
    fn merge(&mut self, count: usize) {
        let places = (PLACES_PER_STATE * count).next_power_of_two();
        self.table.clear();
        self.table.resize(places, 0);
        let (table, children) = (&mut self.table[..], &mut self.children[..]);
        let mut length = 0;
        for index in 0..count {
            let child = children[index];
            let entry = &mut table[hash(child.key(), places)];
            let rival = children[*entry as usize];
            let is_new = (rival.key() != child.key()) | (length == 0);
            *entry = select_unpredictable(is_new, length, *entry);
            // A loser is written past the end.
            let wins = is_new | (child.value > rival.value);
            children[select_unpredictable(wins, *entry, length) as usize] = child;
            length += u32::from(is_new);
        }
        self.states.clear();
        self.states.extend_from_slice(&children[..length as usize]);
    }

    /// Compares the states along these flags. Must follow [`Self::extend`].
    pub fn drop_dominated(&mut self, flags: &[Slot], ties: &TieBreak) {
        self.is_dominated.clear();
        self.is_dominated.resize(self.states.len(), false);
        let (states, table, is_dominated) = (
            &self.states[..],
            &self.table[..],
            &mut self.is_dominated[..],
        );
        for slot in flags {
            let Some(next_cell) = slot.next_cell else {
                continue;
            };
            let one_mine = value_of(MINE) + ties.greatest_weight_from(next_cell);
            for (index, looser) in states.iter().enumerate() {
                let key = looser.key().wrapping_sub(slot.unit);
                let other = table[hash(key, table.len())] as usize;
                let tighter = &states[other];
                let is_pair = (tighter.key() == key) & (looser.word & slot.mask != 0);
                let lead = tighter.value - (looser.value - value_of(slot.dual));
                is_dominated[other] |= is_pair & (lead <= 0);
                is_dominated[index] |= is_pair & (lead >= one_mine);
            }
        }
        let mut length = 0;
        for (index, &is_dominated) in self.is_dominated.iter().enumerate() {
            self.states[length] = self.states[index];
            length += usize::from(!is_dominated);
        }
        self.states.truncate(length);
    }
}
