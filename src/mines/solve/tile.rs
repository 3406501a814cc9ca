//! Improves a part that is too large to search as a whole.
//!
//! Seams of two rows and two columns keep their mines. No flag reaches across such a seam, so the
//! tiles between them are searched on their own. The next time the seams lie elsewhere.

use super::crew::Crew;
use super::repair::refill;
use super::search::Search;

const SIDE: usize = 64;

/// Works on one stretch of at most `most` cells. The part's origins are places in the field.
pub fn improve(search: &mut Search, cols: usize, most: usize, crew: &Crew) {
    let (part, rng) = (&search.part, &mut search.rng);
    let length = (most / 4).max(1);
    let start = rng.below(part.cells().div_ceil(length)) * length;
    let (down, across) = (rng.below(SIDE), rng.below(SIDE));
    let keep = |cell: usize| {
        let place = part.origins[cell] as usize;
        !(start..start + length).contains(&cell)
            || (place / cols + down) % SIDE < 2
            || (place % cols + across) % SIDE < 2
    };
    let filling = refill(part, &search.best, keep, 1, crew);
    search.offer(filling);
}
