//! The minimal finite automaton that accepts the completions of one line.
//!
//! A prefix matters to the rest of the line only through its number of ones and its last two digits.
//! Prefixes that allow the same suffixes share a state, so a filled line has one state throughout.

use std::collections::HashMap;

use crate::takuzu::cell::Digit;
use crate::takuzu::solve::marks::{Marks, Mask};

/// The state after a 0 and after a 1, if the line can then still be completed.
type Transitions = [Option<u8>; 2];

/// For each cell, the transitions of each state before it. The first and the last state are 0.
pub struct Automaton(pub Vec<Vec<Transitions>>);

/// The state of each kind of prefix: its length, its number of ones and its last two digits.
type Memo = HashMap<(usize, u32, Mask), Option<u8>>;

impl Automaton {
    /// The line must have a completion.
    pub fn new(marks: &Marks, length: usize) -> Self {
        let mut automaton = Self(vec![Vec::new(); length]);
        automaton.state(0, 0, marks, &mut Memo::new());
        automaton
    }

    /// The bits that hold a state before cell `index`, or after the last cell.
    pub fn bits(&self, index: usize) -> u32 {
        let states = self.0.get(index).map_or(1, Vec::len);
        states.next_power_of_two().ilog2()
    }

    /// The state after `length` digits, the last of which is the lowest bit of `prefix`.
    fn state(&mut self, prefix: Mask, length: usize, marks: &Marks, memo: &mut Memo) -> Option<u8> {
        let (ones, last_two) = (prefix.count_ones(), prefix & 0b11);
        if length == self.0.len() {
            return (length.abs_diff(2 * ones as usize) <= 1).then_some(0);
        }
        if let Some(&state) = memo.get(&(length, ones, last_two)) {
            return state;
        }
        let transitions = Digit::BOTH.map(|digit| {
            let makes_triple = length >= 2 && last_two == 0b11 * digit as Mask;
            let is_allowed = !makes_triple && marks.get(length) != Some(digit.other());
            is_allowed.then(|| self.state(prefix << 1 | digit as Mask, length + 1, marks, memo))?
        });
        let states = &mut self.0[length];
        if transitions != [None; 2] && !states.contains(&transitions) {
            states.push(transitions);
        }
        let state = states.iter().position(|&known| known == transitions);
        let state = state.map(|state| state as u8);
        memo.insert((length, ones, last_two), state);
        state
    }
}
