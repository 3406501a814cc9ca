//! The smallest automaton that reads the completions of one line.
//!
//! All that matters of a line's start is its number of ones and its last two digits. Starts that
//! allow the same endings then share one state, so a filled line has a single state throughout.

use std::collections::HashMap;

use crate::takuzu::cell::Digit;
use crate::takuzu::solve::marks::Marks;

/// The state after a 0 and after a 1, if the line can then still be completed.
pub type Moves = [Option<u8>; 2];

/// For each cell, the moves of each state before it. State 0 is the start.
pub struct Automaton(pub Vec<Vec<Moves>>);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Start {
    length: usize,
    ones: usize,
    last_two: [Option<Digit>; 2],
}

impl Automaton {
    /// `None` if the line cannot be completed.
    pub fn new(marks: &Marks, length: usize) -> Option<Self> {
        let mut automaton = Self(vec![Vec::new(); length]);
        automaton.state(Start::default(), marks, &mut HashMap::new())?;
        Some(automaton)
    }

    /// The bits that hold a state before cell `index`, or after the last cell.
    pub fn bits(&self, index: usize) -> u32 {
        self.0
            .get(index)
            .map_or(0, |states| states.len().next_power_of_two().ilog2())
    }

    fn state(
        &mut self,
        start: Start,
        marks: &Marks,
        known: &mut HashMap<Start, Option<u8>>,
    ) -> Option<u8> {
        let Start {
            length,
            ones,
            last_two,
        } = start;
        if length == self.0.len() {
            return ((2 * ones).abs_diff(length) <= 1).then_some(0);
        }
        if let Some(&state) = known.get(&start) {
            return state;
        }
        let moves = Digit::BOTH.map(|digit| {
            let next = Start {
                length: length + 1,
                ones: ones + digit as usize,
                last_two: [last_two[1], Some(digit)],
            };
            let is_allowed =
                marks.get(length) != Some(digit.other()) && last_two != [Some(digit); 2];
            is_allowed.then(|| self.state(next, marks, known)).flatten()
        });
        let states = &mut self.0[length];
        if moves != [None; 2] && !states.contains(&moves) {
            states.push(moves);
        }
        let state = states
            .iter()
            .position(|known| *known == moves)
            .map(|state| state as u8);
        known.insert(start, state);
        state
    }
}
