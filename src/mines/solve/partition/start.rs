//! The corner of the relaxation from which a partition starts.
//!
//! The [simplex](crate::mines::solve::simplex) can use only one thread. So a large component is
//! solved in *bands* of rows, side by side. Each band is solved with a margin above and below it,
//! so that its own part comes out nearly as it would in the whole. Where two bands disagree, a few
//! more blocks are short at first. That is no fault, because any partition gives a true bound.

use std::ops::Range;

use crate::mines::solve::component::Component;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::simplex::Simplex;
use crate::mines::solve::technique::Context;

/// The tableau of a band with more cells would fall out of the cache.
const LARGEST_BAND: usize = 30_000;
/// The height of a margin, if the component is about square.
const MARGIN_ROWS: usize = 8;

/// Gives `component` the primal values and the duals of a corner, unless the simplex gives up.
pub fn move_to_corner(component: &mut Component, context: Context) -> Option<()> {
    let cells = component.cells();
    let count = cells.div_ceil(LARGEST_BAND);
    let margin = MARGIN_ROWS * cells.isqrt();
    let bands: Vec<_> = (0..count)
        .map(|band| cells * band / count..cells * (band + 1) / count)
        .collect();

    let (field, context) = (Indexed::new(component), context.shared_by(count));
    let solve = |band: Range<usize>| {
        let with_margin = band.start.saturating_sub(margin)..cells.min(band.end + margin);
        let mut window = field.window(&Vec::from_iter(with_margin.map(|cell| cell as u32)), |_| {
            false
        });
        let corner = Simplex::solve(&window, context).map(|it| (it.primal(), it.duals()));
        (window.primal, window.duals) = corner?;
        Some((band, window))
    };
    let solved: Option<Vec<_>> = context
        .pool
        .map(bands, Range::len, solve)
        .into_iter()
        .collect();

    let solved = solved?;
    component.duals.fill(0.0);
    for (band, window) in solved {
        let is_own = |cell: u32| band.contains(&(cell as usize));
        for (&cell, &value) in window.origins.iter().zip(&window.primal) {
            if is_own(cell) {
                component.primal[cell as usize] = value;
            }
        }
        // A flag belongs to the band of its first cell.
        for (place, &dual) in window.flags.iter().zip(&window.duals) {
            let flag = component
                .flags
                .binary_search(place)
                .expect("a window has no other flags");
            if is_own(component.constraints[flag][0]) {
                component.duals[flag] = dual;
            }
        }
    }
    Some(())
}
