//! The exercise's rules for one row or column. They judge only the digits that are there, and do
//! not ask whether the line can still be completed.

use super::cell::Digit;

/// The index of the first three equal digits that stand side by side, if there are any.
pub fn triple(line: &[Option<Digit>]) -> Option<usize> {
    line.windows(3)
        .position(|three| three[0].is_some() && three[0] == three[1] && three[1] == three[2])
}

pub fn count(line: &[Option<Digit>], digit: Digit) -> usize {
    line.iter().filter(|&&cell| cell == Some(digit)).count()
}

/// Whether the line is full and holds more of one digit than of the other.
pub fn is_unbalanced(line: &[Option<Digit>]) -> bool {
    !line.contains(&None) && 2 * count(line, Digit::One) != line.len()
}
