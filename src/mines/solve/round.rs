//! A quick legal filling: a mine wherever one still fits, the largest shares first.

use super::lists::Lists;
use super::part::{Filling, Part};

pub fn round(part: &Part) -> Filling {
    const GRADES: u32 = 64;
    let grade = |&share: &f32| ((1.0 - share) * GRADES as f32) as u32;
    let by_share = Lists::grouped(GRADES as usize + 1, part.shares.iter().map(grade).zip(0..));
    let of_cell = part.limits.transposed(part.cells());
    let mut room = part.room[..part.flags].to_vec();
    let mut filling = vec![false; part.cells()];
    for &cell in by_share.iter().flatten() {
        let limits = of_cell[cell].iter().map(|&limit| limit as usize);
        let flags = limits.take_while(|&limit| limit < part.flags);
        if flags.clone().all(|flag| room[flag] > 0) {
            flags.for_each(|flag| room[flag] -= 1);
            filling[cell] = true;
        }
    }
    filling
}
