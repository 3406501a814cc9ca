//! Quick legal fillings: a mine wherever one still fits.

use super::lists::Lists;
use super::part::{Filling, Part};
use crate::Grid;
use crate::mines::Sign;

/// Tries the cells with the largest shares first.
pub fn round(part: &Part, shares: &[f32]) -> Filling {
    const GRADES: usize = 64;
    let grade = |&share: &f32| ((1.0 - share) * GRADES as f32) as u32;
    let by_share = Lists::grouped(GRADES + 1, shares.iter().map(grade).zip(0..));
    fill(part, by_share.iter().flatten().map(|&cell| cell as usize))
}

/// Tries the cells in the given order.
pub fn fill(part: &Part, order: impl Iterator<Item = usize>) -> Filling {
    let flags_around = part.limits.transposed(part.flags, part.cells());
    let mut room = part.room[..part.flags].to_vec();
    let mut filling = vec![false; part.cells()];
    for cell in order {
        let flags = flags_around[cell].iter().map(|&flag| flag as usize);
        if flags.clone().all(|flag| room[flag] > 0) {
            flags.for_each(|flag| room[flag] -= 1);
            filling[cell] = true;
        }
    }
    filling
}

/// The same on a whole field that has no mines yet, for when time may run out before reduction.
pub fn fill_in_reading_order(field: &Grid<Sign>) -> Vec<Sign> {
    const PLENTY: u8 = u8::MAX;
    let mut signs = field.cells().to_vec();
    let room_on = |sign: &Sign| match *sign {
        Sign::Bound(room) => room,
        _ => PLENTY,
    };
    let mut room: Vec<u8> = signs.iter().map(room_on).collect();
    let (rows, cols) = (field.rows(), field.cols());
    for (row, signs) in signs.chunks_mut(cols).enumerate() {
        let near_rows = row.saturating_sub(1)..rows.min(row + 2);
        for (col, sign) in signs.iter_mut().enumerate() {
            let (left, right) = (col.saturating_sub(1), (cols - 1).min(col + 1));
            let has_room = |row| {
                [left, col, right]
                    .iter()
                    .all(|col| room[row * cols + col] > 0)
            };
            if *sign == Sign::Empty && near_rows.clone().all(has_room) {
                *sign = Sign::Mine;
                for row in near_rows.clone() {
                    room[row * cols..][left..=right]
                        .iter_mut()
                        .for_each(|room| *room -= 1);
                }
            }
        }
    }
    signs
}
