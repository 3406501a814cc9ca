//! The smallest finite automaton that accepts exactly the completions of one line.
//!
//! The automaton reads a line digit by digit. To know how the line may go on, it needs only the
//! number of ones so far and the last two digits. Beginnings that allow the same continuations
//! share a state. So a line that is already full has just one state at each cell.

use std::collections::HashMap;

use crate::takuzu::cell::Digit;
use crate::takuzu::solve::line_bits::{LineBits, Mask};

/// The state after a 0 and after a 1, if the line can then still be completed.
type Transitions = [Option<u8>; 2];

/// For each cell, the transitions of each state that can come before it. States are numbered anew
/// for each cell. The only state before the first cell is 0, and so is the only one after the last.
pub struct Automaton(pub Vec<Vec<Transitions>>);

/// The states that are known, by the length of a prefix, its number of ones and its last two
/// digits.
type Memo = HashMap<(usize, u32, Mask), Option<u8>>;

impl Automaton {
    /// The line must have a completion.
    pub fn new(bits: &LineBits, length: usize) -> Self {
        let mut automaton = Self(vec![Vec::new(); length]);
        automaton.state(0, 0, bits, &mut Memo::new());
        automaton
    }

    /// How many bits it takes to store a state before cell `index`. The index may be the line's
    /// length.
    pub fn bits(&self, index: usize) -> u32 {
        let states = self.0.get(index).map_or(1, Vec::len);
        states.next_power_of_two().ilog2()
    }

    /// The state after the first `length` digits, or `None` if the line cannot be completed from
    /// there. `prefix` holds those digits, the last one in its lowest bit.
    fn state(
        &mut self,
        prefix: Mask,
        length: usize,
        bits: &LineBits,
        memo: &mut Memo,
    ) -> Option<u8> {
        let (ones, last_two) = (prefix.count_ones(), prefix & 0b11);
        if length == self.0.len() {
            let is_balanced = length.abs_diff(2 * ones as usize) <= 1;
            return is_balanced.then_some(0);
        }
        if let Some(&state) = memo.get(&(length, ones, last_two)) {
            return state;
        }
        let transitions = Digit::BOTH.map(|digit| {
            let makes_triple = length >= 2 && last_two == 0b11 * digit as Mask;
            if makes_triple || bits.get(length) == Some(digit.other()) {
                return None;
            }
            self.state((prefix << 1) | digit as Mask, length + 1, bits, memo)
        });
        // Prefixes with the same transitions allow the same continuations, so they share a state. A
        // prefix without any transition is a dead end, and gets none.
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
