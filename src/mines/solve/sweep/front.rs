//! The front of a sweep: the flags that have cells on both sides of it.
//!
//! Each has a slot of four bits for the room that it has left. Room beyond its cells to come is of
//! no use, and is written off at once. So more beginnings look alike, their loss shows early, and a
//! slot is zero after its flag's last cell, ready for another.

use crate::mines::solve::bound::Bound;
use crate::mines::solve::lists::Lists;
use crate::mines::solve::part::Part;

pub type Rooms = u128;
const SLOTS: u32 = Rooms::BITS / 4;

/// What a beginning leaves to the cells ahead, and the least loss of any filling that starts so.
#[derive(Clone, Copy, Default)]
pub struct Beginning {
    pub rooms: Rooms,
    pub loss: i64,
}

/// The front as it passes one cell.
pub struct Front {
    pub cell: usize,
    /// The room of the flags for which this is the first cell.
    entering: Rooms,
    around: Vec<Slot>,
}

struct Slot {
    flag: usize,
    shift: u32,
    to_come: u8,
}

impl Front {
    /// The beginning that is one cell longer, if the flags have room for it.
    pub fn pass(&self, before: Beginning, mine: bool, bound: &Bound) -> Option<Beginning> {
        let profit = bound.profits[self.cell];
        let regret = if mine { -profit } else { profit };
        let mut rooms = before.rooms | self.entering;
        let mut loss = before.loss + regret.max(0);
        for slot in &self.around {
            let room = ((rooms >> slot.shift) as u8 & 15).checked_sub(mine.into())?;
            let useless = room.saturating_sub(slot.to_come);
            rooms -= Rooms::from(useless + u8::from(mine)) << slot.shift;
            loss += i64::from(useless) * bound.prices[slot.flag];
        }
        Some(Beginning { rooms, loss })
    }
}

/// A front for each cell, from one far end of `part` to the other, unless the slots run out.
pub fn fronts(part: &Part) -> Option<Vec<Front>> {
    let flags_around = part.limits.transposed(part.flags, part.cells());
    let far_end = *spread(part, &flags_around, part.cells().checked_sub(1)?).last()?;
    let mut to_come: Vec<usize> = part.limits.iter().map(<[u32]>::len).collect();
    let mut free: Vec<u32> = (0..SLOTS).map(|slot| 4 * slot).collect();
    let mut shifts = vec![None; part.flags];
    let front = |cell: usize| {
        let (mut entering, mut around) = (0, Vec::new());
        for flag in flags_around[cell].iter().map(|&flag| flag as usize) {
            if shifts[flag].is_none() {
                shifts[flag] = Some(free.pop()?);
                entering |= Rooms::from(part.room[flag]) << shifts[flag]?;
            }
            to_come[flag] -= 1;
            around.push(Slot {
                flag,
                shift: shifts[flag]?,
                to_come: to_come[flag] as u8,
            });
        }
        let leaving = around.iter().filter(|slot| slot.to_come == 0);
        free.extend(leaving.map(|slot| slot.shift));
        Some(Front {
            cell,
            entering,
            around,
        })
    };
    let order = spread(part, &flags_around, far_end);
    order.into_iter().map(front).collect()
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
