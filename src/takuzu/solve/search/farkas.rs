//! A Farkas certificate: a sum of multiples of the rules that no completion of the board can meet.
//!
//! The duals are rounded to integers before anything is added up, and such a sum holds in every
//! solution, whatever the multiples. So an error in floating point can only make the proof fail.

use crate::takuzu::cell::Digit;

/// A dual of 1 becomes this integer. Each saturates at 32 bits, so no sum overflows 64.
const UNIT: f32 = (1 << 30) as f32;

/// The cells of a line or a triple, by their numbers in reading order. Half of them are 1, rounded
/// either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    pub start: usize,
    pub stride: usize,
    pub length: usize,
}

/// Whether the `duals` prove that `cells` have no completion. A positive dual takes the upper
/// bound on the ones of its stretch, and a negative one the lower.
pub fn refutes(cells: &[Option<Digit>], duals: impl Iterator<Item = (Stretch, f32)>) -> bool {
    // The sum is: coefficients . cells <= bound.
    let (mut coefficients, mut bound) = (vec![0; cells.len()], 0);
    for (stretch, dual) in duals {
        let multiple = i64::from((dual * UNIT) as i32);
        bound += multiple * ((stretch.length as i64 + i64::from(multiple > 0)) / 2);
        for nth in 0..stretch.length {
            coefficients[stretch.start + nth * stretch.stride] += multiple;
        }
    }
    let least = |(cell, coefficient): (&Option<Digit>, i64)| {
        cell.map_or(coefficient.min(0), |digit| coefficient * digit as i64)
    };
    cells.iter().zip(coefficients).map(least).sum::<i64>() > bound
}
