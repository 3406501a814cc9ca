//! The [certificate](crate::mines::solve::bound::certificate) of a simplex, kept up to date.
//!
//! The simplex computes in floating point, so its word alone refutes nothing. This adds up the
//! bound that its duals give, in exact integers. A question changes only a few duals, so only their
//! terms are added again.

use crate::mines::solve::component::Component;

/// One mine, in fixed point. It is fine enough that a million rounded duals lose next to nothing.
const UNIT: i64 = 1 << 32;

pub struct RunningCertificate {
    total: i64,
    duals: Vec<i64>,
    reduced_costs: Vec<i64>,
    held: Vec<Option<bool>>,
}

impl RunningCertificate {
    /// All duals start at zero, which allows a mine in every cell.
    pub fn new(component: &Component) -> Self {
        Self {
            total: UNIT * component.cells() as i64,
            duals: vec![0; component.constraints.len()],
            reduced_costs: vec![UNIT; component.cells()],
            held: vec![None; component.cells()],
        }
    }

    /// Whether every legal filling that agrees with the held cells has fewer than `mines` mines.
    pub fn refutes(&self, mines: usize) -> bool {
        self.total < UNIT * mines as i64
    }

    pub fn hold(&mut self, cell: usize, mine: bool) {
        self.total -= self.term(cell);
        self.held[cell] = Some(mine);
        self.total += self.term(cell);
    }

    pub fn set_dual(&mut self, component: &Component, constraint: usize, dual: f64) {
        // Any dual from zero up gives a true bound. The cap rules out overflow.
        let dual = ((dual * UNIT as f64).round() as i64).clamp(0, 16 * UNIT);
        let rise = dual - std::mem::replace(&mut self.duals[constraint], dual);
        self.total += rise * i64::from(component.capacity[constraint]);
        for cell in component.constraints[constraint]
            .iter()
            .map(|&cell| cell as usize)
        {
            self.total -= self.term(cell);
            self.reduced_costs[cell] -= rise;
            self.total += self.term(cell);
        }
    }

    /// The most that `cell` can add to the total.
    fn term(&self, cell: usize) -> i64 {
        match self.held[cell] {
            Some(mine) => self.reduced_costs[cell] * i64::from(mine),
            None => self.reduced_costs[cell].max(0),
        }
    }
}
