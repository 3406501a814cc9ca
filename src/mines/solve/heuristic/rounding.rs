//! Greedy rounding: a mine wherever one still fits.

use crate::grid::Grid;
use crate::mines::field::Sign;
use crate::mines::solve::component::{Component, Filling};
use crate::mines::solve::lists::Lists;

/// Tries the cells with the largest `values` first.
pub fn round(component: &Component, values: &[f32]) -> Filling {
    // A counting sort into a few grades is quicker than an exact sort, and rounds as well.
    const GRADES: usize = 64;
    let grade = |&value: &f32| ((1.0 - value) * GRADES as f32) as u32;
    let by_value = Lists::grouped(GRADES + 1, values.iter().map(grade).zip(0..));
    fill(
        component,
        by_value.iter().flatten().map(|&cell| cell as usize),
    )
}

/// Tries the cells in reading order.
pub fn greedy(component: &Component) -> Filling {
    fill(component, 0..component.cells())
}

/// Tries the cells in the given order.
pub fn fill(component: &Component, order: impl Iterator<Item = usize>) -> Filling {
    let flags_around = component.flags_around();
    let mut capacity = component.capacity[..component.flags.len()].to_vec();
    let mut filling = vec![false; component.cells()];
    for cell in order {
        let flags = flags_around[cell].iter().map(|&flag| flag as usize);
        if flags.clone().all(|flag| capacity[flag] > 0) {
            flags.for_each(|flag| capacity[flag] -= 1);
            filling[cell] = true;
        }
    }
    filling
}

/// [`greedy`] on a whole field that has no mines yet, for when time may run out during presolve.
pub fn greedy_field(field: &Grid<Sign>) -> Grid<Sign> {
    const PLENTY: u8 = u8::MAX;
    let mut signs = field.cells().to_vec();
    let capacity_of = |sign: &Sign| match *sign {
        Sign::Bound(capacity) => capacity,
        _ => PLENTY,
    };
    let mut capacity: Vec<u8> = signs.iter().map(capacity_of).collect();
    let (rows, cols) = (field.rows(), field.cols());
    for (row, signs) in signs.chunks_mut(cols).enumerate() {
        let near_rows = row.saturating_sub(1)..rows.min(row + 2);
        for (col, sign) in signs.iter_mut().enumerate() {
            // At the edge of the field a column is tested twice, which does no harm.
            let (left, right) = (col.saturating_sub(1), (cols - 1).min(col + 1));
            let has_capacity = |row| {
                [left, col, right]
                    .iter()
                    .all(|col| capacity[row * cols + col] > 0)
            };
            if *sign == Sign::Empty && near_rows.clone().all(has_capacity) {
                *sign = Sign::Mine;
                for row in near_rows.clone() {
                    capacity[row * cols..][left..=right]
                        .iter_mut()
                        .for_each(|capacity| *capacity -= 1);
                }
            }
        }
    }
    Grid::from_cells(cols, signs)
}
