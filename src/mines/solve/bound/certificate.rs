//! Lagrangian relaxation: any duals give an upper bound, here in exact integers.
//!
//! Think of a constraint's dual as the price of a unit of its capacity. A cell's *reduced cost* is
//! its objective, one mine, minus the duals of its constraints. The mines of any filling are then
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

pub struct Certificate {
    pub total: i64,
    pub duals: Vec<i64>,
    pub reduced_costs: Vec<i64>,
}

impl Certificate {
    pub fn new(component: &Component) -> Self {
        // No useful dual comes near the cap, which rules out overflow.
        let fixed = |&dual: &f32| ((dual * MINE as f32 + 0.5) as i64).clamp(0, 16 * MINE);
        Self::at(component, component.duals.iter().map(fixed).collect())
    }

    fn at(component: &Component, duals: Vec<i64>) -> Self {
        let mut reduced_costs = component.objective.clone();
        let mut total = 0;
        for ((cells, &capacity), &dual) in component
            .constraints
            .iter()
            .zip(&component.capacity)
            .zip(&duals)
        {
            total += dual * i64::from(capacity);
            for &cell in cells {
                reduced_costs[cell as usize] -= dual;
            }
        }
        total += reduced_costs
            .iter()
            .map(|&reduced_cost| reduced_cost.max(0))
            .sum::<i64>();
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

/// A rough bound without a relaxation: a flag's dual is one over the flags around its busiest cell.
pub fn rough_bound(component: &Component) -> usize {
    let mut flags_around = vec![0_u8; component.cells()];
    let flags = || component.constraints.iter().take(component.flags);
    flags()
        .flatten()
        .for_each(|&cell| flags_around[cell as usize] += 1);
    let dual = |cells: &[u32]| {
        let busiest = cells.iter().map(|&cell| flags_around[cell as usize]).max();
        MINE / i64::from(busiest.unwrap_or(1))
    };
    Certificate::at(component, flags().map(dual).collect()).mines()
}
