//! Turns a tight partition into the constraints that every fullest filling obeys.
//!
//! Each block must keep as many mines as the witness has in it. For a block that one flag limits,
//! that says all there is to know. For any other it says too little, so the block is relaxed and
//! cut. Its [certificate](crate::mines::solve::bound::certificate) then says which cells are fixed
//! and which flags must be full. The slack of that certificate belongs to the block alone, so a gap
//! in one part of the field weakens no question elsewhere.

use std::cmp::Reverse;

use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::bound::cuts::add_cuts;
use crate::mines::solve::bound::pdhg::{FINE_ITERATIONS, relax};
use crate::mines::solve::component::{Component, MINE};
use crate::mines::solve::partition::Partition;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::probe::Encoding;
use crate::mines::solve::technique::Context;
use crate::rng::Rng;

/// A round of cuts that gains less is a stall. A slack below this is not worth another round.
const LEAST_GAIN: i64 = MINE / 10;
/// With a whole mine of slack, a probe cannot tell a fullest filling from one with a mine less. The
/// cutting then goes on for this many stalls. With less slack, it ends at the first stall.
const STALLS: usize = 2;
/// The hard cells of a large block are dear, so it gets one more stall for every so many cells.
const CELLS_PER_EXTRA_STALL: usize = 2000;

pub struct Prepared {
    pub encoding: Encoding,
    /// How far the bounds of all blocks together lie above the maximum, in fixed point.
    pub slack: i64,
}

/// The `component` keeps the cuts and the duals of the blocks, as a start for later searches.
pub fn encode(
    component: &mut Component,
    partition: &Partition,
    witness: &[bool],
    context: Context,
) -> Prepared {
    let field = Indexed::new(component);
    let mines_in = |cells: &[u32]| cells.iter().filter(|&&cell| witness[cell as usize]).count();
    let (simple, mut others): (Vec<_>, Vec<_>) =
        (partition.blocks.iter()).partition(|cells| is_simple(cells, mines_in(cells), &field));

    // The largest come first, so that no thread ends up alone with one.
    others.sort_by_key(|cells| Reverse(cells.len()));
    let certify = |cells: &[u32]| {
        let (mut block, mines) = (field.window(cells, |_| false), mines_in(cells));
        let certificate = tighten(&mut block, mines, context);
        (block, certificate, mines)
    };
    let certified = context.pool.map(others, |cells| cells.len(), certify);

    let (mut encoding, mut slack) = (Encoding::of_flags(component, context), 0);
    for cells in simple {
        encoding.require_in_cells(cells, mines_in(cells));
    }
    // The blocks have taken over the old cuts, and bring back those that are still of use.
    component.keep_cuts(|_, _| false);
    for (block, certificate, mines) in &certified {
        encoding.require_in_block(
            block,
            |cell| block.origins[cell] as usize,
            certificate,
            *mines,
        );
        component.learn_from(block);
        slack += certificate.slack_at(*mines);
    }
    Prepared { encoding, slack }
}

/// Whether the block of these `cells` is all mines, or one flag alone shows that no more fit.
fn is_simple(cells: &[u32], mines: usize, field: &Indexed) -> bool {
    let is_the_limit = |flag: usize| {
        let beside = &field.component.constraints[flag];
        field.component.capacity[flag] as usize == mines
            && cells.iter().all(|cell| beside.contains(cell))
    };
    mines == cells.len() || field.flags_around(cells[0]).any(is_the_limit)
}

/// Cuts for as long as that helps: the nearer the bound is to `mines`, the more cells are fixed.
fn tighten(block: &mut Component, mines: usize, context: Context) -> Certificate {
    let mut rng = Rng::new(block.constraints.size() as u64);
    let (mut stalls, mut last_total) = (0, i64::MAX);
    loop {
        relax(block, FINE_ITERATIONS, context);
        let certificate = Certificate::new(block);
        let slack = certificate.slack_at(mines);
        stalls += usize::from(last_total - certificate.total < LEAST_GAIN);
        let patience = match slack < MINE {
            true => 1,
            false => STALLS + block.cells() / CELLS_PER_EXTRA_STALL,
        };
        if stalls >= patience || slack < LEAST_GAIN || context.is_late() {
            return certificate;
        }
        last_total = certificate.total;
        add_cuts(block, context.effort.most_terms, &mut rng, context);
    }
}
