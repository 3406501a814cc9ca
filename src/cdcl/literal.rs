//! Literals, numbered so that they can index a table.

use std::ops::Not;

/// A Boolean variable with one of its two values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Literal(u32);

impl Literal {
    pub fn new(variable: usize, value: bool) -> Self {
        Self(2 * variable as u32 + u32::from(value))
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn value(self) -> bool {
        self.0 % 2 == 1
    }

    /// A number that is unique to this literal, and less than twice the number of variables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
