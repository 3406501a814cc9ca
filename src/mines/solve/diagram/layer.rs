//! One step of the dynamic programme: extend each state by a cell, merge, and drop the dominated.
//!
//! A flag cannot use more capacity than it has undecided cells, so the rest is written off at once.
//! That makes more states merge, and shows their slack early.
//!
//! Take two states that differ only in one flag, where the *looser* state has one more unit of
//! capacity than the *tighter*. Either of them may *dominate* the other, which is then dropped:
//!
//! - The looser one does if it is no worse, because every way to finish the tighter one fits it
//!   too.
//! - The tighter one does if it is a mine better. It can be finished in the same way as the looser
//!   one, if need be with one mine less beside that flag.
//!
//! A state only yields to one with more mines, or with as many and more capacity. So states cannot
//! drop each other in a circle, and a best one survives.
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
        // Both children of a state are always written, and `length` moves on only past one that
        // stays.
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
            // An empty cell may leave a flag more capacity than it can still use.
            let value = state.value + if_empty - value_of(slack);
            children[length] = State {
                word: word - wasted,
                value,
            };
            length += usize::from(value >= 0);
            // A mine takes a unit from each flag, and fits only if each has one.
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

    /// Compares the states that differ in one of these `flags`. It must directly follow
    /// [`Self::extend`], whose hash table it uses.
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
                // How far the tighter state is ahead, once the price of the extra unit is left out.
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
