//! Large-neighbourhood search on tiles, for a component that is too large to relax as a whole.
//!
//! Seams of two rows and two columns keep their mines. No flag reaches across such a seam, so the
//! tiles between them are searched on their own. The next time the seams lie elsewhere.

use super::rins::search_neighbourhood;
use crate::mines::solve::effort::Rounds;
use crate::mines::solve::root::Root;
use crate::mines::solve::technique::Context;

const SIDE: usize = 64;
const SEAM: usize = 2;

/// Improves the tiles in a random stretch of the component. The stretch has a quarter of the `most`
/// cells that fit in memory, because the search makes copies of it.
pub fn improve(root: &mut Root, most: usize, context: Context) {
    let length = (most / 4).max(1);
    let start = root.rng.below(root.component.cells().div_ceil(length)) * length;
    let (down, across) = (root.rng.below(SIDE), root.rng.below(SIDE));
    let keep = |cell: usize| {
        let [row, col] = root.component.places[cell].map(|at| at as usize);
        !(start..start + length).contains(&cell)
            || (row + down) % SIDE < SEAM
            || (col + across) % SIDE < SEAM
    };
    root.offer(search_neighbourhood(root, keep, Rounds(1), context));
}
