//! Lagrangian relaxation: any duals give an upper bound, here in exact integers.
//!
//! Think of a constraint's dual as the price of a unit of its capacity. A cell's *reduced cost* is
//! one mine minus the duals of its constraints. The mines of any filling are then
//! the reduced costs of its mined cells, plus each dual times the capacity in use. So
//!
//! ```text
//! mines = total - slack
//! total = dual x capacity, over all constraints  +  all positive reduced costs
//! slack = dual x unused capacity  +  positive reduced costs left empty  +  negative ones mined
//! ```
//!
//! No term of the slack is negative in a legal filling, so none holds more than `total` mines. The
//! identity holds for all duals, so rounding them can weaken the bound but never falsify it.

use crate::mines::solve::component::{Component, MINE};

/// The terms of that identity, in fixed point.
pub struct Certificate {
    pub total: i64,
    pub duals: Vec<i64>,
    pub reduced_costs: Vec<i64>,
}

impl Certificate {
    pub fn new(component: &Component) -> Self {
        // No useful dual comes near the cap, which rules out overflow.
        let fixed = |&dual: &f32| ((dual * MINE as f32 + 0.5) as i64).clamp(0, 16 * MINE);
        let duals: Vec<i64> = component.duals.iter().map(fixed).collect();
        let mut reduced_costs = vec![MINE; component.cells()];
        let mut total = 0;
        for (constraint, cells) in component.constraints.iter().enumerate() {
            let dual = duals[constraint];
            total += dual * i64::from(component.capacity[constraint]);
            for &cell in cells {
                reduced_costs[cell as usize] -= dual;
            }
        }
        total += reduced_costs.iter().filter(|&&cost| cost > 0).sum::<i64>();
        Self {
            total,
            duals,
            reduced_costs,
        }
    }

    /// No legal filling holds more mines.
    pub fn mines(&self) -> usize {
        (self.total / MINE) as usize
    }

    /// The slack that a filling with so many mines has.
    pub fn slack_at(&self, mines: usize) -> i64 {
        self.total - mines as i64 * MINE
    }
}

/// Duals for a first bound, without any relaxation. A flag's dual is 1 divided by the most flags
/// that any of its cells lies beside, so that no cell costs more than one mine.
pub fn rough_duals(component: &Component) -> Vec<f32> {
    let mut flags_around = vec![0_u8; component.cells()];
    for &cell in component.constraints.iter().flatten() {
        flags_around[cell as usize] += 1;
    }
    let dual = |cells: &[u32]| {
        let busiest = cells.iter().map(|&cell| flags_around[cell as usize]).max();
        1.0 / f32::from(busiest.unwrap_or(1))
    };
    component.constraints.iter().map(dual).collect()
}
