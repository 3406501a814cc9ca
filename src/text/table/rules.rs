//! Lines like `------`, which are a row of empty cells or a rule that someone drew.

use super::alphabet::Alphabet;
use super::row::{EMPTY_FIELD, MISSING, Row};

const RULE_SIGNS: [u8; 2] = [b'-', b'_'];

impl Row<'_> {
    /// Whether the row is several dashes, or several underscores, and nothing else.
    pub fn could_be_rule(self) -> bool {
        let [first, _, ..] = self.signs else {
            return false;
        };
        RULE_SIGNS.contains(first)
            && self.signs.iter().all(|sign| sign == first)
            && !self.layout.has_numbers
    }

    /// Whether the row is like `----`, as people draw a rule. `- - - -` is not.
    pub fn is_drawn_like_a_rule(self) -> bool {
        self.is_packed() && self.could_be_rule()
    }
}

/// Recognises rules that are written unlike the other rows: `---` below `3.4` or below `3,-,4`, but
/// not below `3-4`.
#[derive(Clone, Copy, Default)]
pub struct ForeignRules {
    /// For each of [`RULE_SIGNS`], whether the other rows use it.
    is_used: [bool; 2],
    /// Whether the other rows have an empty cell.
    has_empties: bool,
    /// Whether the other rows give each cell its own field.
    is_separated: bool,
}

impl ForeignRules {
    pub fn among<'a, A: Alphabet>(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut found = Self::default();
        for row in rows.filter(|row| row.is_written() && !row.could_be_rule()) {
            for (sign, is_used) in RULE_SIGNS.iter().zip(&mut found.is_used) {
                *is_used |= row.signs.contains(sign);
            }
            let mut empties = A::EMPTY_SIGNS.iter().chain(&[EMPTY_FIELD, MISSING]);
            found.has_empties |= empties.any(|sign| row.signs.contains(sign));
            found.is_separated |= !row.is_packed();
        }
        found
    }

    pub fn contains(self, row: Row) -> bool {
        if !row.could_be_rule() {
            return false;
        }
        let has_own_sign = self.has_empties && !self.is_used[usize::from(row.signs[0] == b'_')];
        let has_own_spacing = self.is_separated && row.is_packed();
        has_own_sign || has_own_spacing
    }
}
