//! Which earlier cells a deduction, or a contradiction, really needs.
//!
//! The search learns from this, and `--steps` shortens its proofs with it.

use super::marks::{Marks, Mask, indices};
use super::state::{Fact, Reason, State};
use crate::takuzu::cell::{Digit, Line, Position};

impl State {
    /// Calls `add` with the facts that make a line's rule, `reason`, force `fact`; or with no fact,
    /// those that break the rule. `age` tells the order in which cells were filled: 0 for those
    /// that are beyond doubt, which are left out.
    pub fn causes(
        &self,
        fact: Option<Fact>,
        reason: Reason,
        age: impl Fn(Position) -> u32,
        mut add: impl FnMut(Fact),
    ) {
        let Some(line) = reason.line() else {
            return;
        };
        let limit = fact.map_or(u32::MAX, |fact| age(fact.position()));
        let is_earlier = |line: Line, index| age(line.at(index)) < limit;
        let mut blame = |line: Line, cells: Mask| {
            for position in indices(cells).map(|index| line.at(index)) {
                if (1..limit).contains(&age(position))
                    && let Some(digit) = self.get(position)
                {
                    add(Fact::new(position, digit));
                }
            }
        };

        // The line with the opposite of `fact` breaks the rule.
        let mut marks = *self.marks(line);
        let own = fact.map(|fact| (line.index_of(fact.position()), fact.digit));
        if let Some((index, digit)) = own {
            marks.unset(index, digit);
            marks.set(index, digit.other());
        }
        let own = own.map(|(index, _)| index);
        match reason {
            Reason::Balance(_, digit) => {
                let aged = indices(marks.filled()).filter(|&index| Some(index) != own);
                let aged = aged.map(|index| (age(line.at(index)), index));
                blame(line, needed_to_lack(marks, digit, aged.collect(), limit));
            }
            Reason::Twin(_) => {
                let everything = marks.filled() | marks.empty;
                let known = indices(marks.filled()).filter(|&index| is_earlier(line, index));
                let known = known.fold(0, |cells: Mask, index| cells | 1 << index);
                blame(line, known);
                for twin in self.agreeing(line, known) {
                    blame(twin, everything);
                }
            }
            _ => {
                let is_cause = |start: &usize| {
                    let mut three = *start..start + 3;
                    own.is_none_or(|own| three.contains(&own))
                        && three.all(|index| Some(index) == own || is_earlier(line, index))
                };
                let mut starts = indices(marks.triples(Digit::Zero) | marks.triples(Digit::One));
                blame(
                    line,
                    starts.find(is_cause).map_or(0, |start| 0b111 << start),
                );
            }
        }
    }
}

/// The cells without which the line would not lack `digit`. Of the `aged` cells, it forgets those
/// from `limit` on, and then each that it can do without, youngest first.
fn needed_to_lack(mut marks: Marks, digit: Digit, mut aged: Vec<(u32, usize)>, limit: u32) -> Mask {
    aged.retain(|&(age, _)| age > 0);
    aged.sort_unstable();
    for (age, index) in aged.into_iter().rev() {
        let mut without = marks;
        without.unset(index, marks.get(index).unwrap_or(digit));
        if age >= limit || without.lacks(digit) {
            marks = without;
        }
    }
    marks.filled()
}
