//! Solves a narrow part outright, by dynamic programming along its length.
//!
//! On a long regular strip the bound can be a little too high everywhere, and branching drowns in
//! the combinations. But the cells behind a sweep matter to those ahead only through the room that
//! they leave in a few flags. Of the beginnings that leave the same room, only the fullest can lead
//! to a fullest filling. The steps that extend those form a layered graph, whose paths from end to
//! end are exactly the fullest fillings.

use std::cmp::Reverse;

use super::lists::Lists;
use super::part::{Filling, Part};

/// The room left in each flag that has cells on both sides of the sweep, in four bits each.
type Rooms = u128;
const SLOTS: u32 = Rooms::BITS / 4;
/// Bounds the memory.
const MOST_STEPS: usize = 4_000_000;

/// A value for one cell, between the beginnings numbered `from` and `to` in their layers.
struct Step {
    from: u32,
    to: u32,
    mine: bool,
}

/// The first fullest filling, unless more than `widest` beginnings have to be kept at some point.
pub fn sweep(part: &Part, widest: usize) -> Option<Filling> {
    let flags_around = part.limits.transposed(part.flags, part.cells());
    let far_end = *spread(part, &flags_around, 0).last()?;
    let order = spread(part, &flags_around, far_end);
    let mut layers = steps(part, &flags_around, &order, widest)?;

    for layer in (1..layers.len()).rev() {
        keep_joined(&mut layers, layer - 1, layer);
    }
    let mut layer_of = vec![0; order.len()];
    for (layer, &cell) in order.iter().enumerate() {
        layer_of[cell] = layer;
    }
    // In reading order, a cell gets a mine if a path that is left has one.
    let choose = |layer: usize| {
        let mine = layers[layer].iter().any(|step| step.mine);
        layers[layer].retain(|step| step.mine == mine);
        (layer + 1..layers.len()).all(|later| keep_joined(&mut layers, later, later - 1));
        (0..layer)
            .rev()
            .all(|earlier| keep_joined(&mut layers, earlier, earlier + 1));
        mine
    };
    Some(layer_of.into_iter().map(choose).collect())
}

/// All cells, those the fewest flags away from `start` first.
fn spread(part: &Part, flags_around: &Lists, start: usize) -> Vec<usize> {
    let (mut order, mut is_new) = (Vec::new(), vec![true; part.cells()]);
    let mut next = 0;
    for seed in (start..part.cells()).chain(0..start) {
        order.extend(std::mem::take(&mut is_new[seed]).then_some(seed));
        while let Some(&cell) = order.get(next) {
            next += 1;
            let near = flags_around[cell]
                .iter()
                .flat_map(|&flag| &part.limits[flag as usize]);
            let near = near.map(|&cell| cell as usize);
            order.extend(near.filter(|&cell| std::mem::take(&mut is_new[cell])));
        }
    }
    order
}

/// For each cell in `order`, the steps that lead to a beginning that is worth keeping.
fn steps(
    part: &Part,
    flags_around: &Lists,
    order: &[usize],
    widest: usize,
) -> Option<Vec<Vec<Step>>> {
    let mut to_come: Vec<usize> = part.limits.iter().map(<[u32]>::len).collect();
    let mut free: Vec<u32> = (0..SLOTS).map(|slot| 4 * slot).collect();
    let mut shifts = vec![None; part.flags];
    let mut beginnings: Vec<(Rooms, usize)> = vec![(0, 0)];
    let (mut layers, mut kept) = (Vec::new(), 0);
    for &cell in order {
        let (mut entering, mut flags) = (0, Vec::new());
        for flag in flags_around[cell].iter().map(|&flag| flag as usize) {
            if shifts[flag].is_none() {
                shifts[flag] = Some(free.pop()?);
                entering |= Rooms::from(part.room[flag]) << shifts[flag]?;
            }
            to_come[flag] -= 1;
            flags.push((shifts[flag]?, to_come[flag] as Rooms));
        }
        // Room beyond the cells to come is of no use. So a flag's slot is zero after its last cell.
        let after = |rooms: Rooms, mine: bool| {
            flags
                .iter()
                .try_fold(rooms | entering, |rooms, &(shift, to_come)| {
                    let room = (rooms >> shift & 15).checked_sub(mine.into())?.min(to_come);
                    Some(rooms & !(15 << shift) | room << shift)
                })
        };
        let mut longer = Vec::new();
        for (&(rooms, mines), from) in beginnings.iter().zip(0..) {
            for mine in [false, true] {
                let mines = Reverse(mines + usize::from(mine));
                longer.extend(after(rooms, mine).map(|rooms| (rooms, mines, from, mine)));
            }
        }
        longer.sort_unstable();

        let mut layer = Vec::new();
        beginnings.clear();
        for (alike, to) in longer.chunk_by(|a, b| a.0 == b.0).zip(0..) {
            let (rooms, most, ..) = alike[0];
            beginnings.push((rooms, most.0));
            let fullest = alike.iter().take_while(|other| other.1 == most);
            layer.extend(fullest.map(|&(_, _, from, mine)| Step { from, to, mine }));
        }
        kept += layer.len();
        if beginnings.len() > widest || kept > MOST_STEPS {
            return None;
        }
        layers.push(layer);
        free.extend(flags.iter().filter(|flag| flag.1 == 0).map(|flag| flag.0));
    }
    Some(layers)
}

/// Drops the steps of `layer` that join no step of the `next` one, on either side of it. Tells
/// whether there were any.
fn keep_joined(layers: &mut [Vec<Step>], layer: usize, next: usize) -> bool {
    let end = |step: &Step, is_earlier| if is_earlier { step.to } else { step.from };
    let mut joints: Vec<u32> = layers[next]
        .iter()
        .map(|step| end(step, next < layer))
        .collect();
    joints.sort_unstable();
    let before = layers[layer].len();
    layers[layer].retain(|step| joints.binary_search(&end(step, layer < next)).is_ok());
    layers[layer].len() < before
}
