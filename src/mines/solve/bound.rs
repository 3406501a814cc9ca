//! Turns any prices into an upper bound, in exact integers.
//!
//! Let a cell's *profit* be its worth, one mine, minus the prices of its limits. The mines of any
//! filling are then the profits of its mined cells, plus each price times the room in use. So
//!
//! ```text
//! mines = total - loss
//! total = price x room, over all limits  +  all positive profits
//! loss  = price x unused room  +  positive profits left empty  +  negative profits mined
//! ```
//!
//! No term of the loss is negative in a legal filling, so none holds more than `total` mines. The
//! identity holds for all prices, so rounding them can weaken the bound but never falsify it.

use super::part::Part;

/// One mine, in fixed point.
pub const MINE: i64 = 1 << 20;

pub struct Bound {
    pub total: i64,
    pub prices: Vec<i64>,
    pub profits: Vec<i64>,
}

impl Bound {
    pub fn new(part: &Part) -> Self {
        // No useful price comes near the cap, which rules out overflow.
        let fixed = |&price: &f32| ((price * MINE as f32 + 0.5) as i64).clamp(0, 16 * MINE);
        Self::at(part, part.prices.iter().map(fixed).collect())
    }

    fn at(part: &Part, prices: Vec<i64>) -> Self {
        let mut profits = part.worths.clone();
        let mut total = 0;
        for ((cells, &room), &price) in part.limits.iter().zip(&part.room).zip(&prices) {
            total += price * i64::from(room);
            for &cell in cells {
                profits[cell as usize] -= price;
            }
        }
        total += profits.iter().map(|&profit| profit.max(0)).sum::<i64>();
        Self {
            total,
            prices,
            profits,
        }
    }

    /// No legal filling holds more mines.
    pub fn mines(&self) -> usize {
        (self.total / MINE) as usize
    }

    /// The loss that a filling with so many mines has.
    pub fn loss_at(&self, mines: usize) -> i64 {
        self.total - mines as i64 * MINE
    }
}

/// A rough bound without a relaxation: each flag pays an equal share for its busiest cell.
pub fn rough_bound(part: &Part) -> usize {
    let mut flags_around = vec![0_u8; part.cells()];
    let flags = || part.limits.iter().take(part.flags);
    flags()
        .flatten()
        .for_each(|&cell| flags_around[cell as usize] += 1);
    let price = |cells: &[u32]| {
        let busiest = cells.iter().map(|&cell| flags_around[cell as usize]).max();
        MINE / i64::from(busiest.unwrap_or(1))
    };
    Bound::at(part, flags().map(price).collect()).mines()
}
