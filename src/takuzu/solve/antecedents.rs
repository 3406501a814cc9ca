//! Lazy explanation: the earlier literals that a deduction, or a conflict, really needs.
//!
//! A cell is dropped only if the rule is still broken without it, so what remains is a valid reason.
//! The search learns from this, and `--steps` shortens its proofs with it.

use super::marks::{Marks, Mask, indices};
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::{Digit, Line, Position};

impl State {
    /// Calls `add` with the literals that make a line's rule, `reason`, force `literal`; or with no literal,
    /// those that break the rule. `age` tells the order in which cells were filled: 0 for those
    /// that are never undone, which are left out.
    pub fn antecedents(
        &self,
        literal: Option<Literal>,
        reason: Reason,
        age: impl Fn(Position) -> u32,
        mut add: impl FnMut(Literal),
    ) {
        let Some(line) = reason.line() else {
            return;
        };
        let limit = literal.map_or(u32::MAX, |literal| age(literal.position()));
        let is_earlier = |line: Line, index| age(line.at(index)) < limit;
        let mut add_cells = |line: Line, cells: Mask| {
            for position in indices(cells).map(|index| line.at(index)) {
                if (1..limit).contains(&age(position))
                    && let Some(digit) = self.get(position)
                {
                    add(Literal::new(position, digit));
                }
            }
        };

        // The line with the opposite of `literal` breaks the rule.
        let mut marks = *self.marks(line);
        let own = literal.map(|literal| (line.index_of(literal.position()), literal.digit));
        if let Some((index, digit)) = own {
            marks.unset(index, digit);
            marks.set(index, digit.other());
        }
        let own = own.map(|(index, _)| index);
        match reason {
            Reason::Balance(_, digit) => {
                let aged = indices(marks.filled()).filter(|&index| Some(index) != own);
                let aged = aged.map(|index| (age(line.at(index)), index));
                add_cells(line, minimal_shortage(marks, digit, aged.collect(), limit));
            }
            Reason::Duplicate(_) => {
                let everything = marks.filled() | marks.empty;
                let known = indices(marks.filled()).filter(|&index| is_earlier(line, index));
                let known = known.fold(0, |cells: Mask, index| cells | 1 << index);
                add_cells(line, known);
                for twin in self.agreeing(line, known) {
                    add_cells(twin, everything);
                }
            }
            _ => {
                let is_cause = |start: &usize| {
                    let mut three = *start..start + 3;
                    own.is_none_or(|own| three.contains(&own))
                        && three.all(|index| Some(index) == own || is_earlier(line, index))
                };
                let mut starts = indices(marks.triples(Digit::Zero) | marks.triples(Digit::One));
                add_cells(
                    line,
                    starts.find(is_cause).map_or(0, |start| 0b111 << start),
                );
            }
        }
    }
}

/// A minimal set of cells with which the line still lacks `digit`. Of the `aged` cells it drops
/// those from `limit` on, and then each that it can do without, youngest first.
fn minimal_shortage(
    mut marks: Marks,
    digit: Digit,
    mut aged: Vec<(u32, usize)>,
    limit: u32,
) -> Mask {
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
