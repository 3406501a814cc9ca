//! Checks a Farkas certificate: a proof that a board has no solution, made by adding up its rules.
//!
//! Each rule is an inequality, such as "these three cells hold at most two ones". Multiply each by
//! a number, its *dual*, and add them all up. Every solution satisfies that sum, whatever the
//! numbers are. So if no way to fill the empty cells satisfies it, there is no solution.
//!
//! The duals are rounded to integers before anything is added, so the check is exact. An error in
//! floating point can make a proof fail, but can never make a false proof pass.

use crate::takuzu::cell::Digit;

/// The integer that stands for a dual of 1. A scaled dual is cut off at 32 bits, so no sum
/// overflows 64.
const UNIT: f32 = (1 << 30) as f32;

/// The cells of one rule: a row, a column, or three neighbours. With the cells numbered in reading
/// order, they are `start`, `start + stride` and so on. Half of them must be 1, rounded up or down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    pub start: usize,
    pub stride: usize,
    pub length: usize,
}

/// Whether the `duals` prove that `cells` cannot be completed. A positive dual multiplies the rule
/// "at most so many ones" of its stretch, and a negative one the rule "at least so many ones".
pub fn refutes(cells: &[Option<Digit>], duals: impl Iterator<Item = (Stretch, f32)>) -> bool {
    // The summed rule says: the coefficients of the cells that hold a 1 add up to at most `bound`.
    let (mut coefficients, mut bound) = (vec![0; cells.len()], 0);
    for (stretch, dual) in duals {
        let multiple = i64::from((dual * UNIT) as i32);
        let ones = if multiple > 0 {
            stretch.length.div_ceil(2)
        } else {
            stretch.length / 2
        };
        bound += multiple * ones as i64;
        for nth in 0..stretch.length {
            coefficients[stretch.start + nth * stretch.stride] += multiple;
        }
    }
    // The sum is lowest if each empty cell with a negative coefficient gets a 1, and the others a
    // 0.
    let least = |(cell, coefficient): (&Option<Digit>, i64)| {
        cell.map_or(coefficient.min(0), |digit| coefficient * digit as i64)
    };
    cells.iter().zip(coefficients).map(least).sum::<i64>() > bound
}
