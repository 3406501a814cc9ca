//! Explains a deduction or a conflict: finds its *antecedents*, the earlier cells that it needs.
//!
//! Propagation records only which rule of which line applied. The cells are worked out here, and
//! only when somebody asks (lazy explanation). The search learns its clauses from them, and
//! `--steps` uses them to leave needless steps out of a proof.
//!
//! A cell is left out only if the rule still applies without it, so the explanation is always
//! valid.

use super::line_bits::{LineBits, Mask, indices};
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::{Digit, Line, Position};

impl State {
    /// Calls `add` with each literal that made the rule `reason` force `literal`. If `literal` is
    /// `None`, it gives the literals that break the rule.
    ///
    /// `age` numbers the cells in the order in which they were filled, so a higher number is later.
    /// It gives 0 for a cell that is never undone. Such a cell is always there, so it is not
    /// reported.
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
        // Only cells that were filled before `literal` can have caused it.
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

        // A literal was forced because its opposite breaks the rule. So we write that opposite in a
        // copy of the line, and then explain a broken rule in both cases.
        let mut bits = *self.line(line);
        let own = literal.map(|literal| (line.index_of(literal.position()), literal.digit));
        if let Some((index, digit)) = own {
            bits.unset(index, digit);
            bits.set(index, digit.other());
        }
        let own = own.map(|(index, _)| index);
        match reason {
            Reason::Balance(_, digit) => {
                let aged = indices(bits.filled()).filter(|&index| Some(index) != own);
                let aged = aged.map(|index| (age(line.at(index)), index));
                add_cells(line, minimal_shortage(bits, digit, aged.collect(), limit));
            }
            Reason::Duplicate(_) => {
                // The cause is what was known of this line, and all of each line that it could
                // copy.
                let everything = bits.filled() | bits.empty;
                let known = indices(bits.filled()).filter(|&index| is_earlier(line, index));
                let known = known.fold(0, |cells: Mask, index| cells | 1 << index);
                add_cells(line, known);
                for lookalike in self.agreeing(line, known) {
                    add_cells(lookalike, everything);
                }
            }
            _ => {
                // The cause is one triple: it includes the forced cell, and its other cells came
                // earlier.
                let is_cause = |start: &usize| {
                    let mut three = *start..start + 3;
                    own.is_none_or(|own| three.contains(&own))
                        && three.all(|index| Some(index) == own || is_earlier(line, index))
                };
                let mut starts = indices(bits.triples(Digit::Zero) | bits.triples(Digit::One));
                if let Some(start) = starts.find(is_cause) {
                    add_cells(line, 0b111 << start);
                }
            }
        }
    }
}

/// Shrinks the filled cells of a line that has too few of `digit` left, to a set that still shows
/// that shortage and from which no cell can be dropped.
///
/// `aged` holds the age and the index of each cell that may be dropped. Those from `limit` on were
/// filled too late to be a cause. The others are tried from the latest to the earliest, because a
/// clause about early cells lets the search jump further back.
fn minimal_shortage(
    mut bits: LineBits,
    digit: Digit,
    mut aged: Vec<(u32, usize)>,
    limit: u32,
) -> Mask {
    aged.retain(|&(age, _)| age > 0);
    aged.sort_unstable();
    for (age, index) in aged.into_iter().rev() {
        let mut without = bits;
        without.unset(index, bits.get(index).unwrap_or(digit));
        if age >= limit || without.lacks(digit) {
            bits = without;
        }
    }
    bits.filled()
}
