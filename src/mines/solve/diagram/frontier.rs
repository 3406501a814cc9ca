//! The frontier of a sweep: the flags that have both decided and undecided cells.
//!
//! Each has a slot of a few bits in a [`State`](super::state::State) for the capacity that it has
//! left. A slot is zero after its flag's last cell, and is then given to another flag.

use super::state::KEY_BITS;
use crate::mines::solve::bound::certificate::Certificate;
use crate::mines::solve::component::Component;

/// What deciding one cell does to a state.
pub struct Transition {
    pub cell: usize,
    pub reduced_cost: i64,
    /// The capacities of the flags for which this is the first cell, each in its slot.
    pub entering: u128,
    pub flags: Vec<Slot>,
}

/// A flag beside the cell, and its place in a state.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The lowest bit of the slot, which stands for one unit of capacity.
    pub unit: u128,
    /// All bits of the slot.
    pub mask: u128,
    /// The most capacity that the flag's undecided cells can use, times `unit`.
    pub usable: u128,
    pub dual: i64,
    /// The flag's first undecided cell in reading order.
    pub next_cell: Option<usize>,
}

/// The transition for each cell of `order`, unless the frontier does not fit in a state.
pub fn transitions(
    component: &Component,
    certificate: &Certificate,
    order: &[u32],
) -> Option<Vec<Transition>> {
    let flags_around = component.flags_around();
    let mut is_decided = vec![false; component.cells()];
    let mut masks = vec![0; component.flags.len()];
    let mut free = KEY_BITS;
    let transition = |&cell: &u32| {
        let cell = cell as usize;
        is_decided[cell] = true;
        let (mut entering, mut flags) = (0, Vec::new());
        for flag in flags_around[cell].iter().map(|&flag| flag as usize) {
            let capacity = u128::from(component.capacity[flag]);
            // A flag joins the frontier at its first cell.
            if masks[flag] == 0 {
                masks[flag] = take_slot(&mut free, capacity)?;
                entering |= capacity << masks[flag].trailing_zeros();
            }
            let unit = 1 << masks[flag].trailing_zeros();
            let cells = component.constraints[flag]
                .iter()
                .map(|&cell| cell as usize);
            let mut undecided = cells.filter(|&cell| !is_decided[cell]);
            flags.push(Slot {
                unit,
                mask: masks[flag],
                usable: unit * capacity.min(undecided.clone().count() as u128),
                dual: certificate.duals[flag],
                next_cell: undecided.next(),
            });
        }
        for leaving in flags.iter().filter(|slot| slot.next_cell.is_none()) {
            free |= leaving.mask;
        }
        Some(Transition {
            cell,
            reduced_cost: certificate.reduced_costs[cell],
            entering,
            flags,
        })
    };
    order.iter().map(transition).collect()
}

/// The lowest run of `free` bits that can hold `capacity`.
fn take_slot(free: &mut u128, capacity: u128) -> Option<u128> {
    let bits = capacity.max(1).ilog2() + 1;
    // A bit stays set if it and the next ones, as many as are needed, are all free.
    let starts = (0..bits).fold(*free, |starts, bit| starts & *free >> bit);
    let mask = ((1_u128 << bits) - 1).checked_shl(starts.trailing_zeros())?;
    *free &= !mask;
    Some(mask)
}
